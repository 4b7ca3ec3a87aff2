"""Figures in program output and in short labelled lines, gathered into series under the captions above them.

No log format is known by name. A line is a label and a figure; lines whose labels differ only by a counter are one series.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

from bot.parse import sentences
from bot.parse.code import is_statement
from bot.parse.columns import NOT_A_RESULT
from bot.parse.document import Document
from bot.parse.figures import Figure, Source, Tagger, Tags, without
from bot.parse.patterns import any_word, pattern
from bot.parse.quantities import (
    NUMBER,
    Measure,
    Quantity,
    aspect_of,
    find_labelled,
    find_quantities,
    measure_of_label,
    to_number,
    usable,
)
from bot.parse.sides import SIDE_WORD, is_listed_with, side_in_time
from bot.parse.versions import is_background

_DIGIT = pattern(r"\d")
_HAS_FIGURE = pattern(
    r"\d ?(?:[a-z]{1,12}+(?:/| per |_)[a-z]|[mun]?s(?:ec)?(?:ond)?s?\b|m(?:in|illi|icro|\b|\d)|nano|h(?:rs?|ours?|\d)?\b|[kmgt](?:i?b|flop|ops)|[fqrti]ps|x? ?[-=]>|k )"
)
_HAS_LABEL = pattern(
    r"time|laten|throughp|elapsed|durat|speed|took|cost|mem|per_sec|/s|[( _][mu]?s\)|_[mu]?s\b|[kmg]i?b\)|flops|fps|secs?\b|seconds"
)
_LONE_NUMBER = pattern(rf"(?:^|: {{0,30}}+)({NUMBER})\s*+$")
_ARROW = pattern(rf"(?<![\w.])({NUMBER})x? ?(?:->|=>) ?({NUMBER})x?(?![\w%]|[.,]\d)")
_BAR = pattern(r"\d%\||\[\d++:\d\d(?::\d\d)?[<,]")
_NOISE = pattern(
    r"\d++ loops?, best of \d++|\d{4}-\d\d-\d\d|\d++:\d\d(?::\d\d)?(?:[.,]\d++)?|\d++ ?/ ?\d++|\d++%|[-+]?\d*+\.\d++(?:e[-+]?\d++)?|\bnan\b|\|[^|a-z]*+\||pid=\d++|\[[=>. ]++\]"
)
_INTEGER = pattern(r"\d{1,12}")
_NOT_A_WORD = pattern(r"[^a-z0-9=]++")
_COUNTER = pattern(
    r"\b(?:epochs?|steps?|iter(?:ation)?s?|it|run|trial|round|repeat|rep|pass|loop|attempt|batch(?! ?size))\W{0,4}(\d{1,9})\b(?!\.\d)|^\W{0,3}(\d++) ?/ ?\d++"
)
_WARM_UP = pattern(r"warm[- ]?up|first (?:call|run|iter|step)|\bcold\b")
_NOT_MEASURED = pattern(
    r"(?:\b(?:eta|timeout|remaining|limit|capacity|budget|interval|sleep\w*+|std\w*+|dev|request rate|total (?:vram|ram|memory))\W{0,4}|± ?)$"
)
# Summed over threads, so no measure of how long anything took.
_CPU_SHARE = pattern(r"\s*+(?:cpu times:|(?:user|sys)\s++\d)")
_NAN_LOSS = pattern(r"loss\W{0,4}nan\b")
_FIELD_BREAK = pattern(r" \| | - |[,;] ")
_FILLER = any_word(
    r"v|version|release|nightly|commit|build|with|on|using|under|for|in|the|results?|output|logs?|is|and|git"
)
_TRAILING_BUILD = pattern(r"build: [0-9a-f]{7}")
_LONGEST_CAPTION = 14
_LONGEST_SETTING = 6
_LONGEST_LABEL = 140
_MOST_PER_LINE = 24
# From the end of a card's name to its memory, as in "A100-SXM4-80GB".
_TO_CAPACITY = 7


@dataclass(slots=True)
class _Reading:
    name: str
    label: str
    numbers: tuple[int, ...]
    counter: int | None
    quantity: Quantity
    tags: Tags
    line: int
    bar: bool


class LogReader:
    """Walks the document once. `captions` then holds the tags that stand over each table."""

    def __init__(self, document: Document, tagger: Tagger) -> None:
        self.document, self.tagger = document, tagger
        self.figures: list[Figure] = []
        self.captions: dict[int, Tags] = {}
        self._tags = Tags()
        self._unread: list[int] = []
        self._block: list[_Reading] = []
        self._figures_since_caption = False
        self._under_heading = False

    def read(self) -> "LogReader":
        tables = {grid.start: grid for grid in self.document.grids}
        for index, zone in enumerate(self.document.zones):
            line = self.document.low[index]
            if index in tables:
                self._table(index, tables[index].end)
            elif zone in ("prose", "output", "heading", "title"):
                self._line(index, line, spoken=zone != "output")
            elif zone == "python":
                self._code_line(index, line)
            elif zone in ("shell", "field"):
                self._unread.append(index)
        self._close_block()
        return self

    def _code_line(self, index: int, line: str) -> None:
        """People paste results as comments, and notebook sessions with the output between the cells."""
        statement, mark, comment = line.partition("#")
        if mark and _HAS_FIGURE.search(comment):
            self._line(index, f"{_NOT_A_WORD.sub(' ', statement).strip()[:60]}: {comment}".lstrip(": #"), spoken=False)
        elif "%time" in line or (mark and not statement.strip()):
            self._unread.append(index)
        elif line[:1].isalnum() and _HAS_FIGURE.search(line) and not is_statement(line):
            self._line(index, line, spoken=False)

    def _table(self, start: int, end: int) -> None:
        self._read_captions()
        self._close_block()
        self.captions[start] = self._tags
        self._figures_since_caption = True
        # llama-bench names its build below the table.
        for index in range(end, min(end + 2, len(self.document.low))):
            if _TRAILING_BUILD.match(line := self.document.low[index]):
                self.captions[start] = replace(self.tagger.read(line, index)[0].over(self._tags), setting="")

    def _line(self, index: int, line: str, spoken: bool) -> None:
        quantities = self._quantities(index, line)
        if not quantities:
            if index:
                self._unread.append(index)
            return
        self._read_captions()
        if sentences.is_sentence(line, quantities, spoken):
            self.figures += sentences.read_sentences(line, index, quantities, self.tagger, self._tags)
            self._unread += [index] if line.rstrip().endswith(":") else []
        else:
            self._block += self._readings(index, line, quantities)
        self._figures_since_caption = True

    def _quantities(self, index: int, line: str) -> list[Quantity]:
        if not _DIGIT.search(line) or _CPU_SHARE.match(line):
            return []
        found = find_quantities(line) if _HAS_FIGURE.search(line) else []
        if _HAS_LABEL.search(line):
            found += find_labelled(line, found)
        if not found:
            found = self._unitless(index, line)
        found = [q for q in found[:_MOST_PER_LINE] if not _NOT_MEASURED.search(line[max(q.start - 24, 0) : q.start])]
        if any(q.measure.unit == "B" or line[q.end - 2 : q.end] == "0s" for q in found):
            # A card's name can end like a figure, as in "Radeon 8060S" and "A100 80GB".
            names = self.tagger.devices.scan(line)
            found = [
                q
                for q in found
                if not any(
                    name.start <= q.start <= name.end + _TO_CAPACITY
                    for name in names
                    if q.measure.unit == "B" or q.start < name.end
                )
            ]
        return sorted(found, key=lambda quantity: quantity.start)

    def _unitless(self, index: int, line: str) -> list[Quantity]:
        """`70 -> 84`, or a number alone after a version: the report's subject has to say what is measured."""
        spans = []
        if "->" in line or "=>" in line:
            spans = [match.span(group) for match in _ARROW.finditer(line) for group in (1, 2)]
        elif line[-1:].isdigit() and len(line) < 100 and (lone := _LONE_NUMBER.search(line)):
            label = line[: lone.start()]
            tags, rest = self.tagger.read(label, index) if label else (Tags(), "")
            printed = self.document.zones[index] == "output" and not NOT_A_RESULT.search(label.replace("_", " "))
            # A number alone on its line with one or two decimals is more likely a version that heads what follows.
            fine = len(lone[1].partition(".")[2]) > (0 if label else 2)
            if fine and (printed or (tags.names_a_run and (tags.device or not self._name(rest)))):
                spans = [lone.span(1)]
        if not spans or any(
            found.start == spans[0][0]
            for found in self.tagger.versions.scan(line, index)
            if ":" in line or len(spans) > 1
        ):
            return []
        aspect = aspect_of(self.document.low[self.document.title])
        measure = self._unit_above(index) or Measure(better=None if aspect == "speed" else "lower", aspect=aspect)
        return [
            Quantity(value, measure, *span)
            for span in spans
            if usable(value := to_number(line[slice(*span)]) * measure.scale)
        ]

    def _unit_above(self, index: int) -> Measure | None:
        """The unit that a list's opening line gives, as in "TFLOPS at batch size 8:"."""
        openings = [line for line in self.document.low[max(index - 8, 0) : index] if line.endswith(":")]
        measure = measure_of_label(openings[-1][-100:]) if openings else None
        return measure if measure and measure.unit else None

    def _read_captions(self) -> None:
        """Takes in the lines without figures that lie above this one. They are read late, as most are never needed."""
        lines, self._unread = self._unread, []
        if len(lines) > 12:
            lines = lines[-12:]
            self._retag(Tags())
        for index in lines:
            self._caption(index)

    def _caption(self, index: int) -> None:
        line, zone = self.document.low[index], self.document.zones[index]
        if _TRAILING_BUILD.match(line) or _BAR.search(line) or (zone == "output" and len(line) > _LONGEST_LABEL):
            return
        if zone == "prose":
            line = line.rpartition(". ")[2]
        elif zone in ("python", "output") and "%time" in line:
            return self._retag(replace(self._tags, setting=self._name(line.partition("%time")[2].removeprefix("it"))))
        tags, rest = self.tagger.read(
            line, index, bare=line.strip(" :#").replace(".", "").isdigit() and "." in line and len(line.strip()) < 9
        )
        words = rest.split()
        spoken = zone in ("prose", "heading") and len(words) > _LONGEST_CAPTION
        if zone in ("shell", "field") or (zone == "output" and len(words) > _LONGEST_SETTING):
            tags = Tags(tuple(found for found in tags.versions if not is_background(found.subject)))
        elif len(words) > _LONGEST_SETTING:
            tags = replace(tags, side=side_in_time(rest))
        if zone == "output" and tags.device and tags.device.generic:
            tags = replace(tags, device=None)  # Start-up banners list what is not there, as in "TPU available: False".
        rivals = [found for found in tags.versions if found.subject in (None, tags.versions[0].subject)]
        if len(rivals) > 1 and len(words) <= _LONGEST_SETTING and is_listed_with(line[rivals[0].end : rivals[1].start]):
            tags, rivals = replace(tags, versions=tags.versions[:1]), rivals[:1]
        if len({found.value[:7] for found in rivals}) > 1:
            self._retag(Tags())
        elif tags.names_a_run and not (spoken and not line.rstrip().endswith(":")):
            fresh = self._figures_since_caption and bool(tags.device) == bool(self._tags.device)
            sizes = [word for word in self._name(rest).split() if not word.isalpha()] if len(words) <= 3 else []
            tags = tags if fresh and not tags.device else tags.over(self._tags)
            self._retag(replace(tags, setting=" ".join(sizes)))
            self._under_heading = zone == "heading"
        elif spoken or (zone == "heading" and not (self._under_heading and self._tags.names_a_run)):
            self._retag(Tags(setting="" if spoken else self._name(rest)))
        elif zone == "prose" and self._opens_another_run(index, words):
            self._retag(Tags(setting=self._name(rest)))
        elif zone not in ("shell", "field") and (name := self._name(rest)) and self._is_setting(line, name, zone):
            self._retag(replace(self._tags, setting=name))

    def _opens_another_run(self, index: int, words: list[str]) -> bool:
        """Words between two fenced blocks, such as "With the patch:", head a run of their own."""
        fenced = any("```" in line for line in self.document.lines[index + 1 : index + 3])
        return (
            fenced
            and self._figures_since_caption
            and len(words) > 2
            and not (self._under_heading and self._tags.names_a_run)
        )

    def _is_setting(self, line: str, name: str, zone: str) -> bool:
        line = line.strip()
        marked = (
            line.endswith(":")
            or line[0] in "([#"
            or "=" in line.strip("=")
            or zone == "heading"
            or (zone == "output" and line.isidentifier())
        )
        return marked and len(name.split()) <= _LONGEST_SETTING and not _COUNTER.search(line)

    def _retag(self, tags: Tags) -> None:
        if tags != self._tags:
            self._close_block()
        self._tags, self._figures_since_caption = tags, False

    def _name(self, text: str) -> str:
        """A label's words without those that only name a version or a side."""
        words = _NOT_A_WORD.sub(" ", _FILLER.sub(" ", SIDE_WORD.sub(" ", text))).split()
        return " ".join(word for word in words if word.strip("="))[:120]

    def _readings(self, index: int, line: str, quantities: list[Quantity]) -> list[_Reading]:
        spans = [(quantity.start, quantity.end) for quantity in quantities]
        blanked = line
        for start, end in spans:
            blanked = blanked[:start] + " " * (end - start) + blanked[end:]
        counted, bar = _COUNTER.search(blanked), bool(_BAR.search(line))
        counter = int(counted[1] or counted[2][:9]) if counted else None
        tags = Tags() if bar or counted or spans[0][0] > _LONGEST_LABEL else self.tagger.read(blanked, index)[0]
        names = [
            (found.start, found.end)
            for found in (*tags.versions, *(self.tagger.devices.scan(blanked) if tags.device else ()))
        ]
        subjects = {found.subject for found in tags.versions}
        readings, previous = [], 0
        for quantity in quantities:
            text = without(blanked[: quantity.start], [span for span in names if span[0] < quantity.start])
            own = text[previous:] if len(text) > previous else ""
            if previous or counted:
                fields = _FIELD_BREAK.split(own)
                text = f"{_FIELD_BREAK.split(text)[0] if counted else ''} {fields[-1] if previous or len(fields) > 1 else ''}"
            words = self._name(_NOISE.sub(" ", text.partition("%|")[0] if bar else text)).split()
            label = " ".join(
                word for word in words if not (subjects and self.tagger.versions.subject_named(word) in subjects)
            )
            numbers = tuple(int(number) for number in _INTEGER.findall(label))
            name = " ".join(_INTEGER.sub("", label).split())
            if (aspect := aspect_of(name)) == "compile_time":
                quantity = replace(quantity, measure=replace(quantity.measure, aspect=aspect))
            readings.append(_Reading(name, label, numbers, counter, quantity, tags.over(self._tags), index, bar))
            previous = quantity.end
        return readings

    def _close_block(self) -> None:
        alike: dict[object, list[_Reading]] = {}
        for reading in self._block:
            tags, measure = reading.tags, reading.quantity.measure
            run = tuple(found.value for found in tags.versions), tags.side, tags.device
            alike.setdefault((reading.name, "it" if reading.bar else measure.unit, run), []).append(reading)
        group = self._block[0].line if self._block else 0
        for readings in alike.values():
            self.figures += [self._figure(run, group) for run in _runs(readings)]
        self._block = []

    def _figure(self, readings: list[_Reading], group: int) -> Figure:
        if readings[0].bar:
            # A bar's last state is its mean rate, and it turns from it/s to s/it at one second.
            readings = list({reading.counter: reading for reading in readings}.values())
            readings = [r for r in readings if r.quantity.measure.unit == readings[-1].quantity.measure.unit]
        first, stepped = readings[0], len(readings) > 1
        counted = stepped and (first.counter is not None or first.numbers != readings[1].numbers)
        source = Source.PROGRESS_BAR if first.bar else Source.STEPS if counted else Source.OUTPUT
        unnamed = first.quantity.measure.better is None and bool(first.name)
        return Figure(
            metric=first.name if stepped or first.counter is not None or first.bar else first.label,
            measure=first.quantity.measure,
            values=[reading.quantity.value for reading in readings],
            tags=first.tags,
            source=Source.PROGRESS_BAR if _WARM_UP.search(first.name) or unnamed else source,
            group=group,
            first=first.line,
            last=readings[-1].line,
            warmup=int(counted or len(readings) > 2),
            nan_loss=any(_NAN_LOSS.search(self.document.low[reading.line]) for reading in readings),
        )


def _runs(readings: list[_Reading]) -> list[list[_Reading]]:
    """Splits readings with the same words into series: anew where a counter starts again, and by size where sizes differ."""
    if readings[0].counter is not None:
        runs = [[readings[0]]]
        for previous, reading in pairwise(readings):
            if (reading.counter or 0) < (previous.counter or 0):
                runs.append([])
            runs[-1].append(reading)
        return runs
    leading = [reading.numbers[0] for reading in readings if reading.numbers]
    if (
        "=" not in readings[0].name
        and len(leading) == len(readings) > 2
        and all(after - before == 1 for before, after in pairwise(leading))
    ):
        return [readings]
    by_size: dict[tuple[int, ...], list[_Reading]] = {}
    for reading in readings:
        by_size.setdefault(reading.numbers, []).append(reading)
    return list(by_size.values())
