"""The part of a report that the model reads, with a number on each figure, version and device for it to point at."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from bot.catalogue import rules
from bot.parse.lexicon import any_of
from bot.parse.tokens.devices import DeviceScanner
from bot.parse.tokens.quantities import NUMBER_WORDS
from bot.parse.tokens.versions import WORDED_DATE
from bot.parse.zones.document import OWN_WORDS, Document, strip_markup
from bot.record import Evidence, Record

EXCERPT_LIMIT = 7000
"""In characters, before the numbers are put in."""
MARK = re.compile(r"\{\d+\}")
FRACTIONS: dict[str, float] = rules("numbers")["fractions"]

_TOKEN = re.compile(
    # A commit, or a build of llama.cpp.
    r"(?:\b|(?<=git)|(?<=[_g]))(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[0-9a-f]{7,40}\b|\bb\d{4,5}\b"
    r"|(?:(?<![\w.])|(?<=\d[x~])|(?<![\d.])(?=\d++\.\d|20\d{6}))\d++(?:[.,:/_-]\d++)*+"
    r"(?:\.?(?:dev|post|rc|[ab](?=\d))\d*+|\+[a-z][\w.]{0,60}(?<!\.))*+"
    rf"|\b(?:{'|'.join([*NUMBER_WORDS, *FRACTIONS])})\b",
    re.ASCII,
)
_RANGE = re.compile(r"([\d.,]++)[-/]([\d.,]++)")
_OF_A_DUMP = re.compile(
    r"(?:torch|vllm|transformers`?|jax)(?: version)? *:|gpu 0|gpu models|driver v|^apple m|marketing name|^rocm|name='"
)
_OF_A_SCRIPT = re.compile(r"cuda|xpu|mps|cpu|device|float|half|int\d|autocast|compile|time|#.*\d|^\s*+(?:import|from) ")
_OF_A_RESULT = re.compile(
    rf"\d.*(?:[mun]?s\b|sec|/s|flops|[mg]i?b\b|%)|{any_of('time_label', 'rate_label', 'warning')}"
)
_LONGEST = {"prose": 1500, "table": 400}
_LONGEST_LINE = 220
_MOST_SPANS = 400
_MOST_ALIKE = 6
_MOST_ROWS, _LEAST_LOST = 10, 3
_FIRST_LINES = 25


@dataclass(frozen=True, slots=True)
class MarkedSpan:
    """`text` is the span itself and `onward` the rest of its line, which may hold its unit."""

    text: str
    onward: str
    evidence: Evidence
    device: str | None = None


@dataclass(slots=True)
class Excerpt:
    text: str = ""
    spans: dict[str, MarkedSpan] = field(default_factory=dict)
    """By their number."""


def excerpt_of(document: Document, record: Record, first_reply: int | None = None) -> Excerpt:
    """The lines that matter most, in their order, up to the limit. `first_reply` is the index of a line."""
    excerpt, shown, previous = Excerpt(), [], -1
    # Names such as M1 count here without their context, as the model can tell.
    scanner = DeviceScanner({word for family in rules("devices")["families"] for word in family.get("needs", ())})
    for index, line in _chosen_lines(document, record, EXCERPT_LIMIT):
        if first_reply is not None and previous < first_reply <= index:
            shown.append("(the reporter's later comments)")
        elif any(document.zones[at] not in ("skip", "table") for at in range(previous + 1, index)):
            shown.append("…")
        unmarked = line.partition("#")[0] if document.zones[index] == "python" else ""
        shown.append(unmarked + _marked(line[len(unmarked) :], document, index, scanner, excerpt.spans))
        previous = index
    excerpt.text = "\n".join(shown)
    return excerpt


def plain_excerpt(document: Document, record: Record, limit: int) -> str:
    """The same without numbers to point at. One long paragraph cannot take all the room."""
    return "\n".join(line for _, line in _chosen_lines(document, record, limit, longest=limit // 2))


def _chosen_lines(document: Document, record: Record, room: int, longest: int | None = None) -> list[tuple[int, str]]:
    chosen = []
    for _, index, whole in sorted(_ranked_lines(document, record)):
        if len(line := whole[:longest]) < room:
            chosen.append((index, line))
            room -= len(line) + 1
    return sorted(chosen)


def _ranked_lines(document: Document, record: Record) -> Iterator[tuple[int, int, str]]:
    """The rank, index and text of each line worth showing. Rank 0 goes in first."""
    tabled = dict(_table_lines(document, record))
    timed = {series.evidence.start - 1 for series in record.series[:60]}
    facts = (record.change.good, record.change.bad, *record.devices)
    cited = {each.evidence.start - 1: each.evidence.quote for each in reversed(facts) if each}
    seen: Counter[tuple[str, str]] = Counter()
    in_zone: Counter[str] = Counter()
    for index, (zone, low) in enumerate(zip(document.zones, document.low, strict=True)):
        if (zone == "table" and index not in tabled) or (
            zone == "skip" and not (document.tasks > 1 and low.startswith("- ["))
        ):
            continue
        written = tabled.get(index) or document.lines[index][:3000]
        line = " ".join((written if zone in ("python", "shell", "output") else strip_markup(written)).split())
        line = _shortened(line, _LONGEST.get(zone, _LONGEST_LINE), cited.get(index, ""))
        shape = (zone, re.sub(r"[\d\W]+", "", line))
        if not line.strip("=-*#|+ "):
            continue
        if index in timed or zone == "heading":
            seen.clear()  # A new run begins.
        seen[shape] += 1
        in_zone[zone] += 1
        if index in timed or index in tabled or (index in cited and zone not in OWN_WORDS):
            yield 1, index, line
        elif (rank := _rank(zone, low, in_zone[zone])) is not None and seen[shape] <= _MOST_ALIKE:
            yield rank + 2 * (seen[shape] > 3), index, line


def _shortened(line: str, length: int, quote: str) -> str:
    """The words that a fact rests on stay, however far into the line they stand. Braces are kept for our numbers."""
    quote = " ".join(quote.split())
    beyond = quote in line and quote not in line[:length]
    return (f"{line[:length]} … {quote}" if beyond else line[:length]).replace("{", "(").replace("}", ")")


def _rank(zone: str, low: str, position: int) -> int | None:
    early = position <= _FIRST_LINES
    ranks = {
        "title": 0,
        "heading": 0 if early else 2,
        "prose": 0 if early else 2,
        "field": 1 if early else 3,
        "output": 2 if _OF_A_RESULT.search(low) or (early and len(low) < 80) else 3 if early else None,
        "shell": 2 if early else 4,
        "dump": 1 if _OF_A_DUMP.search(low) else None,
        "python": 2 if _OF_A_SCRIPT.search(low) and position <= 4 * _FIRST_LINES else 4 if early else None,
        "skip": 4 if early else None,
    }
    return ranks.get(zone)


def _table_lines(document: Document, record: Record) -> Iterator[tuple[int, str]]:
    """Each table's header with the rows at both extremes, as the rules may have its direction wrong."""
    lost = {row.evidence.start - 1: row.slowdown or 0 for table in record.tables for row in table.rows}
    for grid in document.grids:
        rows = sorted(grid.rows, key=lambda row: -lost.get(row[0], 0))
        del rows[_MOST_ROWS:-_LEAST_LOST]
        lines: dict[int, str] = {grid.start: " | ".join(grid.header)}
        for index, cells in rows:
            # An HTML table may stand on one line.
            lines[index] = f"{lines[index]} ‖ {' | '.join(cells)}" if index in lines else " | ".join(cells)
        yield from lines.items()


def _marked(line: str, document: Document, index: int, scanner: DeviceScanner, spans: dict[str, MarkedSpan]) -> str:
    low = line.lower() if len(line.lower()) == len(line) else line
    devices = {(found.start, found.end): found.hardware.name for found in scanner.scan(low)}
    whole = [*devices, *(date.span() for date in WORDED_DATE.finditer(low) if date[1] or date[3])]
    places = sorted([*whole, *(place for place in _places(low) if not any(a <= place[0] < b for a, b in whole))])
    pieces, done = [], 0
    for start, end in islice(places, _MOST_SPANS - len(spans)):
        text, number = low[start:end], str(len(spans) + 1)
        spans[number] = MarkedSpan(text, low[end:], document.evidence(index, near=text), devices.get((start, end)))
        pieces += [line[done:start], f"{{{number}}}"]
        done = start
    return "".join([*pieces, line[done:]])


def _places(low: str) -> Iterator[tuple[int, int]]:
    """A range such as 20-25 is two spans, and a date such as 03/11 one."""
    for token in _TOKEN.finditer(low):
        ends = _RANGE.fullmatch(low, *token.span())
        yield from (ends.span(1), ends.span(2)) if ends and not re.match(r"0\d", token[0]) else [token.span()]
