"""Turns the model's answer into hints. Only choices that are allowed, and quote or point into the report, count."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from bot.issue import Issue
from bot.llm.answer import About, Answer, Choice
from bot.llm.arithmetic import from_one_figure, from_two_sides
from bot.llm.questions import NONE, PAIRS, POINTED, QUOTED, questions
from bot.llm.spans import MARK, Excerpt, MarkedSpan
from bot.parse.zones.document import QUOTE_LENGTH, clean_lines, fold, strip_markup
from bot.record import Evidence, Hints, Record

_SHORTEST_QUOTE = 4
_LONGEST_SUMMARY = 160
_WORD = re.compile(r"\w+|%")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_FIGURE = re.compile(
    r"(?<![\w.])\d[\d.,]*[ -]?"
    r"(?:%|(?:x|times|fold|percent|[mun]?s|secs?|(?:milli)?seconds?|min\w*|hours?|[kmgt]i?b|it/s)\b)"
)
_PACKAGE = re.compile(r"[a-z][\w.+-]{0,39}")
# A model's name has a letter and a digit, which a span's number has not.
_DEVICE_NAME = re.compile(r"(?=.*[A-Za-z])(?=.*\d)[A-Za-z\d][A-Za-z\d -]{1,39}")
_ADDRESS = re.compile(r"://|www\.|@\w|#\d|\]\(|<[a-z/!]")


class QuoteFinder:
    """Finds quotes whatever their case, punctuation, markup and line breaks."""

    def __init__(self, issue: Issue) -> None:
        self._lines = clean_lines(issue.text)
        plain = [_plain(strip_markup(line)) for line in self._lines]
        self._text = "".join(plain)
        self._ends = list(accumulate(map(len, plain)))
        self.numbers = set(_NUMBER.findall(issue.text))

    def mentions(self, name: str) -> bool:
        return _plain(name).strip() in self._text

    def locate(self, quote: str, shortest: int = _SHORTEST_QUOTE) -> Evidence | None:
        """The evidence is in the report's own words, not the model's."""
        wanted = _plain(strip_markup(quote := MARK.sub("", quote))).strip()
        at = self._text.find(wanted)
        if at < 0 or len(wanted.encode()) < shortest:
            return None
        first, last = bisect_right(self._ends, at), bisect_right(self._ends, at + len(wanted) - 1)
        line = self._lines[first].strip()
        start = max(line.lower().find(quote.lower()), 0) if len(line) > QUOTE_LENGTH else 0
        return Evidence(start=first + 1, end=last + 1, quote=line[start : start + QUOTE_LENGTH])


@dataclass(frozen=True, slots=True)
class Advice:
    """`notes` name each choice that did not stand."""

    hints: Hints
    summary: str | None
    notes: list[str]


def vet(answer: Answer, excerpt: Excerpt, issue: Issue, record: Record) -> Advice:
    """`record` is the rules' reading, which the model was shown."""
    report, allowed = QuoteFinder(issue), questions()
    values: dict[str, Any] = {}
    evidence: dict[str, Evidence] = {}
    spans: dict[About, list[MarkedSpan]] = {}
    faults: dict[About, str] = {}
    for choice in (choice for choice in answer.choices if choice.about in allowed):
        about, value = choice.about, " ".join(choice.value.split())
        quoted = report.locate(choice.quote) if about in QUOTED else None
        if value.lower() == NONE and about not in ("kind", "summary"):
            values[about] = NONE
        elif about == "device" and _DEVICE_NAME.fullmatch(value) and (named := report.locate(value, shortest=2)):
            values[about], evidence[about] = value, named
        elif fault := _fault(choice, allowed[about], quoted, excerpt, report):
            faults[about] = fault
        elif about in POINTED:
            spans[about] = _pointed_at(value, excerpt)
            values[about], evidence[about] = _named(about, spans[about]), spans[about][0].evidence
        else:
            values[about] = value.lower() if about == "subject" else value
            evidence |= {about: quoted} if quoted else {}
    summary, meaning = values.pop("summary", None), values.pop("figures_are", None)
    if meaning == NONE:
        values["slowdown"] = NONE
    elif meaning and not _add_loss(values, evidence, meaning, spans, record):
        faults["figures_are"] = "the figures that it points at do not give a loss"
    absent = frozenset(name for name, value in values.items() if value == NONE)
    given = {name: value for name, value in values.items() if name not in absent}
    hints = Hints.model_validate(given | {"absent": absent, "evidence": evidence})
    notes = [
        f"The model's answer for {about.replace('_', ' ')} was dropped: {fault}." for about, fault in faults.items()
    ]
    return Advice(hints, summary, notes)


def _pointed_at(value: str, excerpt: Excerpt) -> list[MarkedSpan]:
    """Empty unless every number is that of a span."""
    numbers = re.split(r"[\s,{}]+", value.strip("{} "))
    return [excerpt.spans[number] for number in numbers] if excerpt.spans.keys() >= set(numbers) else []


def _named(about: About, spans: list[MarkedSpan]) -> str:
    return ",".join(span.device or span.text for span in spans) if about == "device" else spans[0].text


def _add_loss(
    values: dict[str, Any],
    evidence: dict[str, Evidence],
    meaning: str,
    spans: dict[About, list[MarkedSpan]],
    record: Record,
) -> bool:
    good, bad = spans.get("good_figure", []), spans.get("bad_figure", [])
    if meaning in PAIRS:
        values["worst"] = from_two_sides(good, bad, meaning, values.get("kind", record.kind) == "regression")
        return values["worst"] is not None
    if bad and (slowdown := from_one_figure(bad[-1], meaning)):
        values["slowdown"], evidence["slowdown"] = slowdown, bad[-1].evidence
    return "slowdown" in values


def _fault(
    choice: Choice, allowed: tuple[str, ...], quoted: Evidence | None, excerpt: Excerpt, report: QuoteFinder
) -> str | None:
    if choice.about in QUOTED and not quoted:
        return "its quote is not in the report"
    if choice.about in POINTED:
        spans = _pointed_at(choice.value, excerpt)
        fits = spans and all(bool(span.device) == (choice.about == "device") for span in spans)
        return None if fits else "it points at no such thing in the report"
    if choice.about == "subject":
        named = _PACKAGE.fullmatch(choice.value.lower()) and report.mentions(choice.value)
        return None if named else "it is not a name from the report"
    if choice.about != "summary":
        return None if choice.value in allowed else "it is not an allowed value"
    return fault_of_line(choice.value, report)


def fault_of_line(line: str, *reports: QuoteFinder) -> str | None:
    """Why a line in the model's own words about these reports cannot be shown."""
    summary = fold(line)
    if len(summary) > _LONGEST_SUMMARY or not summary.isprintable():
        return "it is not one short line"
    if _ADDRESS.search(summary):
        return "it holds a link, a mention or markup"
    if _FIGURE.search(summary) or not all(_is_stated(number, reports) for number in _NUMBER.findall(summary)):
        return "it gives a figure, and figures come only from code"
    return None


def _is_stated(number: str, reports: tuple[QuoteFinder, ...]) -> bool:
    """A summary may name a version or a device. 2.5 stands for the report's 2.5.1."""
    return any(stated == number or stated.startswith(f"{number}.") for report in reports for stated in report.numbers)


def _plain(text: str) -> str:
    return "".join(f"{word} " for word in _WORD.findall(text.lower()))
