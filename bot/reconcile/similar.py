"""Looks for earlier reports of the same problem, in a few requests however large the repository is."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from bot.duplicates.among import MOST_SUGGESTED, Reports
from bot.duplicates.facts import causes_differ
from bot.duplicates.signature import Signature, signature_of, speaks_of_a_cost
from bot.duplicates.text import rarest_terms
from bot.errors import TriageError
from bot.github.client import PAGE_SIZE, Client
from bot.github.errors import Deleted, GitHubError, NotFound
from bot.github.payloads import Comment, IssueData
from bot.github.refs import IssueRef
from bot.issue import Issue
from bot.llm import Advisor
from bot.llm.answer import NoAnswerError
from bot.llm.duplicates import ComparedIssue, pick_duplicates
from bot.llm.reproducer import MOST_REPAIRS
from bot.parse import parse
from bot.policy.decide import is_useful, measured_causes
from bot.policy.markers import is_marked
from bot.policy.runs import Step
from bot.policy.snapshot import ReportAnalysis, Snapshot, is_switched_off
from bot.policy.state import State, decode, fingerprint
from bot.reconcile.fetch import as_issue
from bot.reconcile.options import Options

# GitHub takes five operators in a query of 256 characters.
_TERMS = 5
_LONGEST_TERM = 40
_WORD = re.compile(r"\w[\w.-]*", re.ASCII)
_FOUND = 50
_READ = 10
_READ_ABOUT_A_COST = 25
"""It takes several reports to show that a topic is a popular one, and its words no sign of a duplicate."""
_GLANCE = 8000
_TITLE_LENGTH = 120


class _EarlierIssue(NamedTuple):
    data: IssueData
    signature: Signature
    found_by_meaning: bool


def with_similar(
    client: Client, snapshot: Snapshot, reading: ReportAnalysis, steps: Sequence[Step], options: Options
) -> ReportAnalysis:
    """It looks again only when what is compared has changed, and not at all where no comment would tell of it."""
    thread, record, mode = snapshot.thread, reading.assessment.record, snapshot.config.comment
    if record.kind == "other" or not snapshot.config.github.suggest_duplicates:
        return replace(reading, state=reading.state.replace(similar=(), signature=None, judged_title=None))
    is_wanted = mode == "always" or (mode == "when_useful" and is_useful(reading, snapshot.config))
    if not (thread.ours or is_wanted or snapshot.has_writer_command) or thread.data.state != "open":
        return reading
    causes = measured_causes(reading.state.with_runs(it.run for it in steps).runs)
    if not (ours := signature_of(thread.issue, record, causes)):
        return reading
    signature = fingerprint(str(thread.ref), ours.model_dump_json())
    if signature == reading.state.signature and not snapshot.relabel:
        return reading
    state, config = reading.state.replace(signature=signature), snapshot.config
    # Reading the report and repairing its script matter more, so some of the issue's calls are left for them.
    is_asked_for = snapshot.relabel and state.judged_title != fingerprint(thread.issue.title)
    calls = max(0, options.model_calls_left(config, state) - (0 if is_asked_for else MOST_REPAIRS))
    advisor = Advisor(config.llm, options.cache, max_calls=calls)
    asks = options.use_model and config.llm.enabled and not advisor.lacks_key
    earlier = _fetch_earlier(client, snapshot, ours, by_meaning=asks and calls > 0) if thread.ref.number > 1 else {}
    state = _with_suggestions(state, snapshot, ours, earlier, advisor if asks else None)
    if options.on_model_usage and advisor.usage.tokens:
        options.on_model_usage(advisor.usage.tokens)
    return replace(reading, state=state.replace(model_calls=state.model_calls + advisor.usage.calls))


def _with_suggestions(
    state: State, snapshot: Snapshot, ours: Signature, earlier: Mapping[int, _EarlierIssue], advisor: Advisor | None
) -> State:
    """Where the model cannot be asked again, its picks stand until the title changes: they beat the rules'."""
    thread, number, title = snapshot.thread, snapshot.thread.ref.number, fingerprint(snapshot.thread.issue.title)
    reports = Reports({other: it.signature for other, it in earlier.items()} | {number: ours}, are_all=False)
    allowed = {other for other, it in earlier.items() if not is_switched_off(it.data, snapshot.config)}
    if advisor and allowed:
        shortlist = reports.shortlist(number, allowed, [other for other, it in earlier.items() if it.found_by_meaning])
        others = {it: ComparedIssue(as_issue(earlier[it].data), earlier[it].signature) for it in shortlist}
        with suppress(NoAnswerError):
            picked = pick_duplicates(ComparedIssue(thread.issue, ours), others, advisor)
            return state.replace(similar=picked, judged_title=title)
    by_rules = reports.duplicates_of(number)
    if state.judged_title != title:
        return state.replace(similar=by_rules, judged_title=None)
    measured = [it for it in by_rules if set(ours.causes).intersection(earlier[it.number].signature.causes)]
    ruled_out = {other for other, it in earlier.items() if causes_differ(ours, it.signature)}
    both = {it.number: it for it in (*measured, *state.similar) if it.number not in ruled_out}
    return state.replace(similar=tuple(both.values())[:MOST_SUGGESTED])


def _fetch_earlier(
    client: Client, snapshot: Snapshot, ours: Signature, *, by_meaning: bool
) -> dict[int, _EarlierIssue]:
    """Reading a report is the costly part, so only those that share the most words are read."""
    names = dict.fromkeys((*ours.rows, *ours.suspects), 1.0) | rarest_terms(ours)
    weights = {name.lower().replace("_", ""): weight for name, weight in names.items()}

    def shared_words(data: IssueData) -> float:
        title, body = (text.lower().replace("_", "") for text in (data.title, data.body))
        return sum(weight * (2 * (word in title) + (word in body)) for word, weight in weights.items())

    ref = snapshot.thread.ref
    found = _fetch_candidates(client, ref, ours)
    alike = _fetch_by_meaning(client, ref, snapshot.thread.issue.title) if by_meaning else []
    # The search reads comments too, so its first finds may be those whose measurement blames the same code.
    measured = [data for data in found if data.comments][:MOST_SUGGESTED] if ours.causes else []
    found.sort(key=shared_words, reverse=True)
    costly = [it for it in found if speaks_of_a_cost(it.title[:300], f"{it.title}\n{it.body}"[:_GLANCE])]
    signatures = {}
    for data in {it.number: it for it in (*alike, *measured, *found[:_READ], *costly[:_READ_ABOUT_A_COST])}.values():
        causes = _fetch_causes(client, snapshot, data) if data in measured else ()
        if theirs := _signature(as_issue(data), tuple(snapshot.config.words.items()), causes):
            signatures[data.number] = _EarlierIssue(data, theirs, data in alike)
    return signatures


@lru_cache(maxsize=256)
def _signature(
    issue: Issue, words: tuple[tuple[str, tuple[str, ...]], ...], causes: tuple[str, ...]
) -> Signature | None:
    """The App and a backfill meet the same earlier reports for one issue after another."""
    return signature_of(issue, parse(issue, None, dict(words)), causes)


def _fetch_candidates(client: Client, ref: IssueRef, ours: Signature) -> list[IssueData]:
    """Those that a search for its rarest words finds, and the latest, since duplicates mostly come together.

    The search has a rate limit of its own, and lags behind new issues.
    """
    named = (*ours.causes[:2], *ours.suspects, *ours.rows)
    rare = rarest_terms(ours)
    words = (max(_WORD.findall(name.rpartition(":")[2]), key=len, default="").lower() for name in (*named[:3], *rare))
    terms = list(dict.fromkeys(word for word in words if 1 < len(word) <= _LONGEST_TERM))[:_TERMS]
    items = []
    if any_term := " OR ".join(f'"{term}"' for term in terms):
        query = f"repo:{ref.repository} is:issue ({any_term})"
        with suppress(GitHubError):
            items = client.get("/search/issues", q=query, per_page=_FOUND, advanced_search="true")["items"]
    items += client.get(f"/repos/{ref.repository}/issues", state="all", per_page=PAGE_SIZE)
    return _earlier_issues(items, ref)


def _fetch_by_meaning(client: Client, ref: IssueRef, title: str) -> list[IssueData]:
    """GitHub's hybrid search finds other words for one thing. Only the model could tell those from chance finds."""
    # In lower case and without signs, no word of a title is an operator or a qualifier.
    if words := " ".join(_WORD.findall(title.lower()))[:_TITLE_LENGTH]:
        query = f"repo:{ref.repository} is:issue {words}"
        with suppress(GitHubError):
            found = client.get("/search/issues", q=query, per_page=_READ, search_type="hybrid")
            return _earlier_issues(found["items"], ref)
    return []


def _earlier_issues(items: list[dict[str, Any]], ref: IssueRef) -> list[IssueData]:
    return [
        data
        for data in map(IssueData.read, {item["url"]: item for item in items}.values())
        if data.number < ref.number and data.ref.repository == ref.repository and data.pull_request is None
        if not is_marked(data.body, "digest")
    ]


def _fetch_causes(client: Client, snapshot: Snapshot, data: IssueData) -> tuple[str, ...]:
    try:
        comments = map(Comment.read, client.get(f"{data.ref.path}/comments", per_page=PAGE_SIZE))
    except (Deleted, NotFound):
        return ()
    # A newer release may have written it.
    with suppress(TriageError):
        states = (decode(State, it.body) for it in comments if snapshot.thread.trusted.wrote(it, "triage"))
        return measured_causes((next(states, None) or State()).runs)
    return ()
