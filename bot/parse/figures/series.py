"""Gathers labelled figures into series.

No log format is known by name. A line is a label and a figure, and lines whose labels differ only by a counter are one
series.
"""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.parse.figures.figure import FoundIn, ReportedFigure, Tagger, Tags, label_words
from bot.parse.lexicon import any_of, any_word
from bot.parse.patterns import pattern
from bot.parse.tokens.quantities import Quantity, aspect_of
from bot.parse.zones.document import Document

LONGEST_LABEL = 140

_PROGRESS_BAR = pattern(r"%(?<=\d%)\||\[\d++:\d\d(?::\d\d)?[<,]")
# What differs from line to line without being a counter: times of day, shares, losses, the bar itself.
_NOISE = pattern(
    r"(?=[-+.\dnp|\[])(?:\d++ loops?, best of \d++|\d{4}-\d\d-\d\d|\d++:\d\d(?::\d\d)?(?:[.,]\d++)?|\d++ ?/ ?\d++"
    r"|\d++%|[-+]?\d*+\.\d++(?:e[-+]?\d++)?|\bnan\b|\|[^|a-z]*+\||pid=\d++|\[[=>. ]++\])"
)
_BAR_START = pattern(r"\d++%\||\d++/\d++|\d++it ")
_LOG_PREFIX = pattern(r"\d:\d\d|\d-\d\d-")
_LONGEST_OPENING = 40
# Among more words than this, a number that names no product is no version.
_MOST_WORDS = 10
_MOST_HEADINGS, _FURTHEST_HEADING = 12, 16
_INTEGER = pattern(r"\d{1,12}")
COUNTER = pattern(rf"\b{any_of('counter')}\W{{0,12}}(\d{{1,9}})\b(?!\.\d)|^\W{{0,3}}(\d++) ?/ ?\d++", re.UNICODE)
_WARM_UP = any_word("warm_up")
_NAN_LOSS = pattern(r"loss\W{0,4}nan\b")
# No figure, but it ends a field as one does.
_A_ZERO = pattern(r": 0\.0 [a-z]++/s(?=,)")
_FIELD_BREAK = pattern(r" \| | - |[,;] ")


@dataclass(slots=True)
class LineFigure:
    """One figure of a line. `label` is its words, `name` the same without their `numbers`."""

    name: str
    label: str
    numbers: tuple[int, ...]
    counter: int | None
    quantity: Quantity
    tags: Tags
    line: int
    bar: bool


def is_a_bar(line: str) -> bool:
    return ("%" in line or "[" in line) and _PROGRESS_BAR.search(line) is not None


def read_line(line: str, index: int, quantities: list[Quantity], tagger: Tagger, caption: Tags) -> list[LineFigure]:
    blanked = _blanked(line, [(quantity.start, quantity.end) for quantity in quantities])
    counted, bar = COUNTER.search(blanked), is_a_bar(line)
    counter = int(counted[1] or counted[2][:9]) if counted else None
    # A bar or a counter is full of numbers, so only what stands before it can name the run.
    opening = _BAR_START.split(blanked)[0] if bar else blanked[: counted.start()] if counted else blanked
    in_reach = min(len(opening), quantities[0].start) <= (_LONGEST_OPENING if bar or counted else LONGEST_LABEL)
    tags = tagger.read(opening, index)[0] if in_reach and not (counted and _LOG_PREFIX.search(opening)) else Tags()
    if len(opening.split()) > _MOST_WORDS:
        tags = tags._replace(versions=tuple(found for found in tags.versions if found.subject or found.start < 5))
    names = [(found.start, found.end) for found in tags.versions]
    names += [(found.start, found.end) for found in tagger.devices.scan(blanked)] if tags.device else []
    blanked = _blanked(blanked, names)
    subjects = {found.subject for found in tags.versions} - {None}
    readings, previous = [], 0
    for quantity in quantities:
        text = blanked[: quantity.start]
        if not previous and "0.0 " in text and (idle := _A_ZERO.search(text)):
            previous = idle.end()
        if previous or counted:
            text = _own_field(text, previous, bool(counted))
        words = label_words(_NOISE.sub(" ", text.partition("%|")[0] if bar else text)).split()
        if subjects:
            words = [word for word in words if tagger.versions.subject_named(word) not in subjects]
        label = " ".join(words)
        numbers = tuple(map(int, _INTEGER.findall(label)))
        name = " ".join(_INTEGER.sub("", label).split()) if numbers else label
        previous = quantity.end
        if aspect_of(name) == "compile_time":
            quantity = quantity._replace(measure=quantity.measure._replace(aspect="compile_time"))
        readings.append(LineFigure(name, label, numbers, counter, quantity, tags.over(caption), index, bar))
    return readings


def _blanked(line: str, spans: list[tuple[int, int]]) -> str:
    for start, end in spans:
        line = line[:start] + " " * (end - start) + line[end:]
    return line


def _own_field(text: str, previous: int, counted: bool) -> str:
    """In `Epoch 2 | Time: 5 s | Speed: 9 img/s`, a figure's label is the counter's field and its own."""
    fields = _FIELD_BREAK.split(text[previous:])
    own = fields[-1] if previous or len(fields) > 1 else ""
    return f"{_FIELD_BREAK.split(text)[0]} {own}" if counted else own


def gather(block: list[LineFigure], document: Document) -> list[ReportedFigure]:
    """The series among the readings under one caption."""
    alike: dict[object, list[LineFigure]] = {}
    for reading in block:
        tags, measure = reading.tags, reading.quantity.measure
        run = tuple(found.value for found in tags.versions), tags.side, tags.device
        alike.setdefault((reading.name, "it" if reading.bar else measure.unit, measure.first_of_two, run), []).append(
            reading
        )
    runs = (run for readings in alike.values() for run in _runs(readings))
    timed = {reading.line for reading in block}
    return [_figure(part, block[0].line, document) for run in runs for part in _by_heading(run, timed, document)]


def _by_heading(run: list[LineFigure], timed: set[int], document: Document) -> list[list[LineFigure]]:
    """One label under several short lines that differ, such as "on cpu" and "on gpu", measures several things.

    What a script prints on a runner is left whole: such lines may be its data, and differ from run to run.
    """
    if not (1 < len(run) <= _MOST_HEADINGS and run[0].counter is None and document.low[document.title]):
        return [run]
    headings = []
    for reading in run:
        above = range(reading.line - 1, max(reading.line - _FURTHEST_HEADING, 0), -1)
        line = next((document.low[at] for at in above if at not in timed and document.low[at].strip()), "")
        headings.append(label_words(_NOISE.sub(" ", line)))
    if len({_INTEGER.sub("", it) for it in headings} - {""}) < len(run) or any(it.count(" ") > 7 for it in headings):
        return [run]
    return [
        [replace(reading, tags=reading.tags._replace(setting=f"{reading.tags.setting} {heading}".strip()))]
        for reading, heading in zip(run, headings, strict=True)
    ]


def _figure(readings: list[LineFigure], group: int, document: Document) -> ReportedFigure:
    if readings[0].bar:
        # A bar's last state is its mean rate, and it turns from it/s to s/it at one second.
        readings = list({reading.counter: reading for reading in readings}.values())
        readings = [r for r in readings if r.quantity.measure.unit == readings[-1].quantity.measure.unit]
    first, stepped = readings[0], len(readings) > 1
    counted = stepped and (first.counter is not None or first.numbers != readings[1].numbers)
    source = FoundIn.ASIDE if first.bar else FoundIn.STEPS if counted else FoundIn.OUTPUT
    unnamed = first.quantity.measure.better is None and bool(first.name)
    return ReportedFigure(
        metric=first.name if stepped or (first.counter is not None and "batch" not in first.name) else first.label,
        measure=first.quantity.measure,
        values=[reading.quantity.value for reading in readings],
        tags=first.tags,
        source=FoundIn.ASIDE if _WARM_UP.search(first.name) or unnamed else source,
        group=group,
        first=first.line,
        last=readings[-1].line,
        warmup=int(counted or len(readings) > 2),
        nan_loss=any(_NAN_LOSS.search(document.low[reading.line]) for reading in readings),
        span=None if stepped else (first.quantity.start, first.quantity.end),
    )


def _counts_sizes(readings: list[LineFigure]) -> bool:
    """Batch 1, batch 8 and batch 32 are sizes and no steps."""
    counts = {reading.counter or 0 for reading in readings}
    return "batch" in readings[0].name and max(counts) > 2 and all(count.bit_count() == 1 for count in counts)


def _runs(readings: list[LineFigure]) -> list[list[LineFigure]]:
    """Splits readings with the same words: anew where a counter starts again, and by size where sizes differ."""
    if readings[0].counter is not None and not _counts_sizes(readings):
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
    by_size: dict[tuple[int, ...], list[LineFigure]] = {}
    for reading in readings:
        by_size.setdefault(reading.numbers, []).append(reading)
    return list(by_size.values())
