"""Picks out the figures in one line that are measurements."""

from bot.parse.figures.columns import NOT_A_RESULT
from bot.parse.figures.figure import Tagger, Tags, label_words
from bot.parse.lexicon import any_of, any_word
from bot.parse.patterns import DIGIT, pattern
from bot.parse.tokens.devices import DeviceName
from bot.parse.tokens.quantities import (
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
from bot.parse.zones.document import Document

# Quick looks that spare most lines the full patterns.
HAS_FIGURE = pattern(
    r"\d ?+(?:[a-z][a-z]{0,11}+(?: ?/ ?| per | a (?=sec)|_)[a-z]|[mun]s(?:ec)?(?:ond)?s?\b|s(?:ec)?(?:ond)?s?\b|nano"
    r"|m(?:in|illi|icro|\b|\d)|h(?:rs?|ours?|\d)?\b|[kmgt](?:i?b|flop|ops)|[fqrti]ps|hz|x ?[-=]>| [-=]>|[-=]>|[km] )"
)
# Each choice begins with a fixed character, which lets the regex engine skip ahead.
_HAS_LABEL = pattern(
    r"time|laten|throughp|elapsed|durat|speed|took|cost|mem|per_s|s per |/s|_[mu]?s\b|flops|fps|hz|secs?\b|seconds"
    r"|ed in \d|\)(?:(?<=[( _]s\))|(?<=[( _][mu]s\))|(?<=[kmg]b\))|(?<=[kmg]ib\)))"
)

_LONE_NUMBER = pattern(rf"(?:^|: {{0,30}}+)({NUMBER})\s*+$")
_A_READING = pattern(r"\d{1,12}+(?:\.\d{1,12}+)?")
_RUNS = pattern(r": \[?(?:\d{1,12}+(?:\.\d{1,12}+)?, ){2,20}+\d{1,12}+(?:\.\d{1,12}+)?\]?$")
_ARROW = pattern(rf"(?<![\w./])({NUMBER})x? ?(?:->|=>) ?({NUMBER})x?(?![\w%]|[.,]\d)")
_FROM_TO = pattern(rf"\bfrom ~?({NUMBER}) ?(?:up |down )?to ~?({NUMBER})(?![\w%]|[.,]\d| ?(?:x\b|times\b|%))")
_SECOND_FIGURE = pattern(
    rf" (?:with|on|in|for|under) [^;:]{{1,40}}?\b(?:only|but|versus|vs\.?|against) (?:about |around |~)?({NUMBER})"
    r" (?:with|on|in|for|under) "
    rf"|(?: ?[-=]>|[^;:]{{1,60}}?\b(?:{any_of('takes')}|reaches|gets|gives|manages)(?: only| just)?)"
    rf" (?:about |around |~)?({NUMBER})(?:[.,;)](?!\d)|$| (?:with|on|now)\b)"
)
_MOVED = any_word("moved")
_A_PARAMETER = any_word("parameter", "not_a_result", "about_versions")
_WITH_SPREAD = pattern(rf"(?<![\w.])({NUMBER}) ?(?:±|\+/-) *+{NUMBER}")
_UNIT_STATED = pattern(r"\b(?:numbers|figures|values|times|timings) (?:\w++ )?(?:are in|are|in) ([^.,;:]{1,24})")
_NOT_MEASURED = pattern(rf"(?:\b{any_of('not_measured')}\W{{0,4}}|± ?)$")
# Times summed over threads, and downloads.
_NO_RESULT = pattern(
    r"\s*+(?:cpu times:|(?:user|sys)\s++\d|get:\d|downloading|fetched|using cached|(?:\[\d\] )?_\w*properties\()"
)
_MOST_PER_LINE = 24
# From the end of a card's name to its memory, as in "A100-SXM4-80GB".
_TO_CAPACITY = 7


def find_measurements(document: Document, tagger: Tagger, index: int, line: str) -> list[Quantity]:
    """The measurements in `line`, which is line `index` or a part of it, from left to right."""
    if not DIGIT.search(line) or _NO_RESULT.match(line):
        return []
    found = find_quantities(line) if HAS_FIGURE.search(line) else []
    if _HAS_LABEL.search(line):
        found += find_labelled(line, found)
    if ">" in line:
        found = _without_versions(line, index, found, tagger)
    if len(found) == 1 and (document.zones[index] == "prose" or ">" in line):
        found += _in_the_same_unit(line, found[0], tagger)
    if not (found := found or _unitless(document, tagger, index, line)):
        return []
    found = [q for q in found[:_MOST_PER_LINE] if not _NOT_MEASURED.search(line[max(q.start - 24, 0) : q.start])]
    if "cpu times:" in line:
        found = [quantity for quantity in found if "wall time" in line[: quantity.start]]
    if any(quantity.measure.unit == "B" or line[quantity.end - 2 : quantity.end] == "0s" for quantity in found):
        names = tagger.devices.scan(line)
        found = [quantity for quantity in found if not any(_is_part_of(name, quantity) for name in names)]
    return sorted(found, key=lambda quantity: quantity.start)


def _without_versions(line: str, index: int, found: list[Quantity], tagger: Tagger) -> list[Quantity]:
    """In "torch 2.4 -> 25 ms" the arrow leads from a version to its figure."""
    if len(found) != 2 or not line[found[0].end - 1].isdigit():
        return found
    is_a_version = any(name.start == found[0].start for name in tagger.versions.scan(line, index))
    return found[1:] if is_a_version and not 1 / 3 < found[1].value / found[0].value < 3 else found


def _in_the_same_unit(line: str, first: Quantity, tagger: Tagger) -> list[Quantity]:
    """The 480 of "600 TFLOPS with one version but only 480 with the other"."""
    bare = _SECOND_FIGURE.match(line, first.end)
    if bare is None:
        return []
    start, end = bare.span(bare.lastindex or 1)
    if any(name.start == start for name in tagger.versions.scan(line, 1)):
        return []
    if any(name.start <= start < name.end for name in tagger.devices.scan(line)):
        return []
    value = to_number(line[start:end]) * first.measure.scale
    return [Quantity(value, first.measure, start, end)] if 1 / 30 < value / first.value < 30 else []


def _is_part_of(name: DeviceName, quantity: Quantity) -> bool:
    """A card's name can end like a figure, as in "Radeon 8060S" and "A100 80GB"."""
    reach = _TO_CAPACITY if quantity.measure.unit == "B" else -1
    return name.start <= quantity.start <= name.end + reach


def _unitless(document: Document, tagger: Tagger, index: int, line: str) -> list[Quantity]:
    """`70 -> 84`, or a number alone after a label: the lines above or the title have to say what is measured."""
    stated, spans = _from_to(line) if "from " in line else (None, [])
    spans = spans or _other_bare_numbers(document, tagger, index, line)
    may_be_a_version = ":" in line or len(spans) > 1
    if not spans or (may_be_a_version and spans[0][0] in [found.start for found in tagger.versions.scan(line, index)]):
        return []
    aspect = aspect_of(document.low[document.title])
    unnamed = Measure(better=None if aspect == "speed" else "lower", aspect=aspect)
    measure = stated or _unit_above(document, index) or unnamed
    found = [Quantity(to_number(line[start:end]) * measure.scale, measure, start, end) for start, end in spans]
    return [quantity for quantity in found if usable(quantity.value)]


def _from_to(line: str) -> tuple[Measure | None, list[tuple[int, int]]]:
    """The numbers of "the time rose from 200 to 300", and what they measure if that is said."""
    measure, spans = _unit_stated(line), []
    everywhere = measure is not None
    for match in _FROM_TO.finditer(line):
        before = line[max(match.start() - 44, 0) : match.start()].rpartition(" and ")[2] + "from"
        moved = _MOVED.search(before)
        named = measure_of_label(before[: moved.start()]) if moved else None
        got_worse = moved and not moved[0].startswith(("went", "go")) and not _A_PARAMETER.search(before)
        if everywhere or named or got_worse:
            measure = measure or named
            spans += [match.span(1), match.span(2)]
    return measure, spans


def _other_bare_numbers(document: Document, tagger: Tagger, index: int, line: str) -> list[tuple[int, int]]:
    if "->" in line or "=>" in line:
        return [match.span(group) for match in _ARROW.finditer(line) for group in (1, 2)]
    if ("±" in line or "+/-" in line) and not NOT_A_RESULT.search(line) and document.zones[index] == "prose":
        return [match.span(1) for match in _WITH_SPREAD.finditer(line)]
    if ", " in line and (runs := _RUNS.search(line)) and tagger.read(line[: runs.start()], index)[0].versions:
        return [match.span() for match in _A_READING.finditer(line, runs.start())]
    return _lone_number(document, tagger, index, line)


def _lone_number(document: Document, tagger: Tagger, index: int, line: str) -> list[tuple[int, int]]:
    lone = _LONE_NUMBER.search(line) if line[-1:].isdigit() and len(line) < 100 else None
    if lone is None:
        return []
    label = line[: lone.start()]
    # A number alone on its line with one or two decimals is more likely a version that heads what follows.
    if len(lone[1].partition(".")[2]) <= (0 if label else 2):
        return []
    # Nobody types so many decimals: the line was pasted.
    printed = document.zones[index] == "output" or len(lone[1].partition(".")[2]) > 6
    if printed and not NOT_A_RESULT.search(label.replace("_", " ")):
        return [lone.span(1)]
    tags, rest = tagger.read(label, index) if label else (Tags(), "")
    return [lone.span(1)] if tags.names_a_run and (tags.device or not label_words(rest)) else []


def _unit_stated(line: str) -> Measure | None:
    """The unit that a paragraph gives once for all its figures, as in "times are in ms"."""
    measure = measure_of_label(found[1]) if (found := _UNIT_STATED.search(line)) else None
    return measure if measure and measure.unit else None


def _unit_above(document: Document, index: int) -> Measure | None:
    """The unit that a list's opening line gives, as in "TFLOPS at batch size 8:"."""
    openings = [line for line in document.low[max(index - 8, 0) : index] if line.endswith(":")]
    measure = measure_of_label(openings[-1][-100:]) if openings else None
    return measure if measure and measure.unit else None
