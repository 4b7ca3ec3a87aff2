"""Works out what each column of a table holds, from its header and its cells."""

import re
from dataclasses import dataclass, replace
from statistics import fmean, median
from typing import Literal

from bot.parse.figures.figure import Tagger, Tags
from bot.parse.lexicon import any_of, any_word, phrases_of
from bot.parse.patterns import pattern
from bot.parse.tokens.quantities import (
    NUMBER,
    STOPWATCH,
    Measure,
    aspect_of,
    find_quantities,
    measure_of_label,
    measure_of_unit,
    stopwatch_seconds,
    to_number,
)
from bot.parse.tokens.sides import SIDE_WORD
from bot.parse.zones.document import RawTable, fold
from bot.record import Mode

ColumnRole = Literal["key", "value", "ratio", "percent", "ignored"]

_CELL = pattern(rf"[^\w+(\[<>-]{{0,4}}([-+]?) ?({NUMBER}) ?(%|x(?! ?\d| [a-z]{{1,3}} ?\d\d))?(?![\w.,])", re.UNICODE)
_MINUTES = pattern(r"^([\d.]++) ?m\b")
_TIME_CELL = pattern(r"^[\d.]++ ?[sh]\b|time")
_RANGE = pattern(r" ?- ?\d")
# A reading for each step, of which the first is warm-up.
_READINGS = pattern(r"\d{1,9}\.\d{1,20}(?: \d{1,9}\.\d{1,20}){2,200}")
# Several cases in one row. The worst of them counts.
_RATIO_RANGE = pattern(r"(\d{1,3}\.\d{1,9})x? ?- ?(\d{1,3}\.\d{1,9}) ?x(?! ?\d)")
# Headers of numbers that say what was run, not how it went.
_PARAMETER = pattern(
    r"(?:|[a-z]|#.*+|id|no\.?|idx|index|rank|bs|tp|pp|ngl|fa|mmap|n \w++|num .++"
    rf"|.*\b{any_of('parameter')}(?: \(.*+)?)$"
)
NOT_A_RESULT = any_word("not_a_result")
_RATIO = any_word("ratio")
_DIFFERENCE = any_word("difference")
_OVER = pattern(r"/|\bvs\b\.?|\bover\b")
_VERSUS = pattern(r"\b(?:vs|versus)\b")
_BACKEND = r"(?:xpu|cuda|cpu|rocm|mps|gpu|tpu)"
_TWO_BACKENDS = pattern(rf"\b{_BACKEND}(?: ?/ ?| vs\.? ){_BACKEND}\b")
_ARROW = pattern(r"\s*+(?:→|->|=>)\s*+")
_TIMES = pattern(r" ?[x×].*+")
_COMPILED = any_word("compiled")
_EAGER = pattern(r"\beager\b")
SPEEDUP = pattern(r"\bspeed ?up\b")
_STEM = pattern(r"[a-z][a-z0-9]*+|\d++")
_ONLY_NAMES_THE_RUN = set(phrases_of("names_a_run"))


@dataclass(slots=True)
class TableColumn:
    """`numbers` has one entry a row, None for a junk cell. Those of a value column are in its measure's unit."""

    index: int
    words: str
    role: ColumnRole
    numbers: list[float | None]
    measure: Measure
    tags: Tags
    stem: str = ""
    """The header without what names the run: the same for the columns that are to be compared."""
    mode: Mode | None = None
    bad_on_top: bool | None = None
    """For a ratio whose header spells it out, as in new/old."""

    @property
    def of_two_backends(self) -> bool:
        """Whether it sets one kind of hardware against another, as "XPU vs. CUDA" does."""
        return bool(_TWO_BACKENDS.search(self.words))


def with_arrows_split(grid: RawTable) -> RawTable:
    """A column of cells such as `31 -> 17` as two columns, the old figures and the new."""
    header, rows = list(grid.header), [(line, list(cells)) for line, cells in grid.rows]
    for index in reversed(range(len(header))):
        parts = [_ARROW.split(cells[index], 1) if ">" in fold(cells[index]) else [] for _, cells in rows]
        pairs = [len(pair) == 2 and all(_cell(fold(half))[0] is not None for half in pair) for pair in parts]
        if sum(pairs) * 2 > len(rows):
            name = SIDE_WORD.sub("", _ARROW.sub(" ", header[index].lower())).strip()
            # Speed-ups over a third thing compare as rates do.
            if all(_cell(fold(pair[0]))[1] == "x" for pair, is_pair in zip(parts, pairs, strict=True) if is_pair):
                name = f"{_RATIO.sub('', name)} speed"
                parts = [[_TIMES.sub("", half) for half in pair] for pair in parts]
            header[index : index + 1] = f"old {name}", f"new {name}"
            for (_, cells), pair, is_pair in zip(rows, parts, pairs, strict=True):
                cells[index : index + 1] = pair if is_pair else (cells[index], "")
    return replace(grid, header=header, rows=rows)


def _cell(text: str) -> tuple[float | None, str, Measure | None]:
    """A cell's leading number, its `%` or `x`, and its measure if it has a unit."""
    if not text[:6].strip("abcdefghijklmnopqrstuvwxyz_ "):
        return None, "", None
    if (
        not text[-1].isdigit()
        and (quantities := find_quantities(text[:60]))
        and quantities[0].start <= 2
        and text[0] not in "<>"
    ):
        return quantities[0].value, "", quantities[0].measure
    if STOPWATCH.fullmatch(text):
        return stopwatch_seconds(text), "", measure_of_unit("s")
    if _READINGS.fullmatch(text):
        return fmean(map(float, text.split()[1:])), "", None
    if ratios := _RATIO_RANGE.match(text):
        return max(map(to_number, ratios.groups()), key=lambda ratio: abs(ratio - 1)), "x", None
    if (found := _CELL.match(text)) and not _RANGE.match(text, found.end(2)):
        return to_number(found[2]) * (-1 if found[1] == "-" else 1), found[3] or "", None
    return None, "", None


def _mode(words: str) -> Mode | None:
    compiled = _COMPILED.search(words) and aspect_of(words) != "compile_time"
    return "eager" if _EAGER.search(words) else "compiled" if compiled else None


def _bad_on_top(words: str, tags: Tags) -> bool | None:
    if not _OVER.search(words):
        return None
    named = [match.lastgroup for match in SIDE_WORD.finditer(words)]
    if len(set(named)) == 2:
        return named[0] == "bad"
    ordered = [found for found in tags.versions if found.order]
    return ordered[0].rank > ordered[1].rank if len(ordered) == 2 else None


def _role(column: TableColumn, marks: list[str], has_units: bool, whole: bool) -> ColumnRole:
    words, numbers = column.words, [number for number in column.numbers if number is not None]
    percent = marks.count("%") * 2 > len(numbers) or "%" in words
    if NOT_A_RESULT.search(words) and not (percent and "loss" in words):
        return "ignored"
    if _COMPILED.search(words) and _EAGER.search(words):
        return "ratio"
    # "A100/PVC": nothing is left of the header once the devices are taken out.
    of_two_devices = "/" in words and not column.stem and not column.tags.names_a_run
    related = (
        column.bad_on_top is not None
        or bool(_RATIO.search(words))
        or of_two_devices
        or (column.of_two_backends and not (has_units or column.measure.unit))
        or bool(column.tags.side and _VERSUS.search(words))
    )
    if percent:
        if related and min(numbers) > 0 and median(numbers) > 50 and not _DIFFERENCE.search(words):
            column.numbers = [number and number / 100 for number in column.numbers]
            return "ratio"
        return "percent" if related or _DIFFERENCE.search(words) or min(numbers) < 0 else "ignored"
    if related or marks.count("x") * 2 > len(numbers):
        only_a_version = len(column.tags.versions) == 1 and not (related or column.stem)
        named = SPEEDUP.search(words) and (column.tags.side or column.tags.versions)
        one_run = column.bad_on_top is None and (named or only_a_version)
        return "value" if one_run else "ratio"
    if _DIFFERENCE.search(words):
        return "ignored"
    stem = " ".join(SIDE_WORD.sub(" ", words).split())
    if (
        whole
        and len(set(numbers)) * 2 <= len(numbers)
        and not ((column.measure.better and column.index) or column.tags.names_a_run)
    ):
        return "key"  # Whole numbers that keep coming back, whatever their header.
    if (
        _PARAMETER.match(stem)
        and (stem or not column.tags.names_a_run)
        and (whole or stem)
        and not _is_timed(column, has_units)
    ):
        return "key"
    return "value"


def _is_timed(column: TableColumn, has_units: bool) -> bool:
    """ "Time per step" and "tokens/s" end like parameters, and a model's size in GiB has a unit."""
    return column.measure.better is not None and (
        column.measure.aspect != "memory" or not has_units or "mem" in column.words
    )


def _holds_versions(words: str, cells: list[str], tagger: Tagger, first: bool) -> bool:
    """A column of releases such as 2.4 and 2.5 is made of numbers too."""
    names = _STEM.findall(words)
    headed = bool(names) and all(name in _ONLY_NAMES_THE_RUN or tagger.versions.subject_named(name) for name in names)
    leads_rows = first and len({cell.partition(".")[0] for cell in cells}) <= 2
    return (
        headed
        and all(len(cell.partition(".")[2].partition(".")[0]) <= 2 for cell in cells)
        and (
            leads_rows
            or not _ONLY_NAMES_THE_RUN.isdisjoint(names)
            or all(tagger.versions.scan(cell, 1) for cell in cells[:20])
        )
    )


def read_columns(grid: RawTable, tagger: Tagger) -> list[TableColumn]:
    columns = []
    has_times = any(_TIME_CELL.search(cell) for _, cells in grid.rows[:20] for cell in cells)
    for index, header in enumerate(grid.header):
        label = tagger.reword(fold(header))[:200]
        words = " ".join(label.replace("_", " ").split())
        cells = [fold(cells[index]) for _, cells in grid.rows]
        of_times = (measure_of_label(words) or Measure()).better == "lower" or (
            has_times and not _PARAMETER.match(words)
        )
        parsed = [_cell(_MINUTES.sub(r"\1min", cell) if of_times else cell) for cell in cells]
        numbers = [number for number, _, _ in parsed]
        count = sum(number is not None for number in numbers)
        if (
            not count
            or count * 2 < sum(len(cell) > 4 or cell[:1].isdigit() for cell in cells)
            or _holds_versions(words, cells, tagger, first=not index)
        ):
            columns.append(TableColumn(index, words, "key", numbers, Measure(), Tags()))
            continue
        tags, rest = tagger.read(label, grid.start, bare=True)
        measure = measure_of_label(rest) or Measure()
        united = next((found for _, _, found in parsed if found), None)
        names = [
            name
            for name in _STEM.findall(SIDE_WORD.sub(" ", rest.replace("_", " ")))
            if name not in _ONLY_NAMES_THE_RUN
        ]
        subjects = {found.subject for found in tags.versions}
        stem = " ".join(
            name for name in names if not (subjects - {None} and tagger.versions.subject_named(name) in subjects)
        )
        column = TableColumn(
            index, words, "value", numbers, measure, tags, stem, _mode(words), _bad_on_top(words, tags)
        )
        if united and measure.better is None:
            column.measure = united
        whole = all(number is None or number.is_integer() for number in numbers)
        column.role = _role(column, [mark for _, mark, _ in parsed], united is not None, whole)
        if column.role == "value":
            column.numbers = [number and number * (1 if own else measure.scale) for number, _, own in parsed]
            if united:
                aspect = measure.aspect if measure.aspect != "speed" else united.aspect
                column.measure = united._replace(aspect=aspect, scale=measure.scale)
            elif SPEEDUP.search(words):
                column.measure = Measure(better="higher")
        columns.append(column)
    return columns
