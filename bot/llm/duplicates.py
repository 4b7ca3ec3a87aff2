"""Has the model pick a report's duplicates from a shortlist. It can see one cause behind two symptoms."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pydantic import ValidationError

from bot.duplicates.among import MOST_SUGGESTED
from bot.duplicates.compare import Similar
from bot.duplicates.facts import in_common
from bot.duplicates.signature import Signature
from bot.issue import Issue
from bot.llm.advisor import Advisor
from bot.llm.answer import LONGEST_TEXT, NOT_AS_ASKED, Choice, NoAnswerError
from bot.llm.prompt import Prompt
from bot.llm.spans import plain_excerpt
from bot.llm.templates import render
from bot.llm.vetting import QuoteFinder, fault_of_line
from bot.parse import parse
from bot.parse.report import document_of
from bot.record import Value

_EXCERPT_LIMIT = 1500
_FACTS_LIMIT = 400
_MOST_MATCHES = 8
_MATCH = {
    "number": {"type": "integer"},
    "quote": {"type": "string"},
    "against": {"type": "string"},
    "problem": {"type": "string"},
    "verdict": {"type": "string", "enum": ["duplicate", "related"]},
}
_SCHEMA = {
    "type": "object",
    "properties": {
        "matches": {
            "type": "array",
            "items": {"type": "object", "properties": _MATCH, "required": list(_MATCH), "additionalProperties": False},
        }
    },
    "required": ["matches"],
    "additionalProperties": False,
}


class ComparedIssue(NamedTuple):
    issue: Issue
    signature: Signature


class _Match(Value):
    number: int
    quote: str
    problem: str
    verdict: str


class _Reply(Value):
    matches: list[_Match]


def pick_duplicates(ours: ComparedIssue, others: Mapping[int, ComparedIssue], advisor: Advisor) -> tuple[Similar, ...]:
    """One call, or none where there are no `others`. Raises NoAnswerError.

    A pick counts only if it is one of `others` and quotes that issue.
    """
    if not others:
        return ()
    # In the order of their numbers, so that a change in their ranking alone costs no new call.
    shown = {number: _shown(others[number]) for number in sorted(others)}
    user = render("duplicates.j2", report=_shown(ours), others=shown)
    answer = advisor.answer(Prompt(render("duplicates-system.j2"), user, _SCHEMA, ("duplicate",)), _read)
    picked: dict[int, Similar] = {}
    named = {str(number): number for number in others}
    for choice in answer.choices:
        name, _, problem = choice.value.partition(" ")
        if (number := named.get(name)) is not None and _quotes(choice.quote, shown[number]):
            picked.setdefault(number, Similar(number=number, reason=_reason(problem, ours, others[number])))
    return tuple(picked.values())[:MOST_SUGGESTED]


def _quotes(quote: str, shown: Mapping[str, str]) -> bool:
    """The excerpt writes a table in a form of its own, so the issue's text would not do."""
    return QuoteFinder(Issue(title="", body=shown["excerpt"])).locate(quote) is not None


def _reason(problem: str, ours: ComparedIssue, theirs: ComparedIssue) -> str:
    """The model's words are marked as its own, and pass the checks of a summary."""
    problem = problem.rstrip(". ")
    is_fit = problem and not fault_of_line(problem, QuoteFinder(ours.issue), QuoteFinder(theirs.issue))
    judged = f"the model sees one problem ({problem})" if is_fit else "the model sees one problem"
    return "; ".join(filter(None, (judged, *in_common(ours.signature, theirs.signature).values())))[:300]


def _shown(one: ComparedIssue) -> dict[str, str]:
    """The excerpt may have no room for a dump, so its facts stand beside it."""
    signature = one.signature
    facts = {
        "measured cause": signature.causes[:3],
        "runs": [f"{name} {version}" for name, version in signature.seen_in.items()],
        "changed": [signature.package],
        "good": [signature.good],
        "bad": [signature.bad],
        "hardware": [signature.maker, *signature.families[:3]],
        "blames": signature.suspects[:3],
        "benchmark models": signature.rows[:8],
    }
    stated = (f"{name}: {joined}" for name, values in facts.items() if (joined := ", ".join(filter(None, values))))
    return {"excerpt": _excerpt(one.issue), "facts": "; ".join(stated)[:_FACTS_LIMIT]}


@lru_cache(maxsize=256)
def _excerpt(issue: Issue) -> str:
    """One issue is on many shortlists."""
    return plain_excerpt(document_of(issue), parse(issue), _EXCERPT_LIMIT)


def _read(text: str, _: Prompt) -> tuple[Choice, ...]:
    try:
        matches = _Reply.model_validate_json(text).matches
    except ValidationError:
        raise NoAnswerError(NOT_AS_ASKED) from None
    return tuple(
        Choice(
            about="duplicate",
            value=" ".join([str(match.number), *match.problem.split()])[:LONGEST_TEXT],
            quote=match.quote[:LONGEST_TEXT],
        )
        for match in matches[:_MOST_MATCHES]
        if match.verdict == "duplicate"
    )
