"""One pass: read the issue as it is now, work out what should be true, and make it so."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import TypeVar

from bot.errors import InputError
from bot.github.actions import Workflow
from bot.github.apply import apply
from bot.github.approvals import make_offers
from bot.github.changes import Changes
from bot.github.client import Client
from bot.github.decide import decide, measured_by
from bot.github.errors import Gone, Moved, NotFound, RateLimited, Unavailable
from bot.github.fetch import fetch_comments, fetch_config
from bot.github.orphans import cancel_orphans
from bot.github.outcome import Options, Outcome
from bot.github.payloads import IssueData
from bot.github.people import Trust, Writers
from bot.github.reading import Reading, read_report
from bot.github.refs import IssueRef
from bot.github.runs import Step, advance
from bot.github.sighting import sight
from bot.github.snapshot import Snapshot, Thread, observe, why_hands_off
from bot.github.state import State
from bot.github.vocabulary import available_labels, read_fields
from bot.index import SimpleIndex
from bot.label import reassess

Answer = TypeVar("Answer")
_DEFAULTS = Options()
_PAUSES = (1, 2, 5, 15)
_REPLAN = timedelta(minutes=15)
_LOOK_AGAIN = timedelta(minutes=1)


def reconcile(client: Client, ref: IssueRef, options: Options = _DEFAULTS) -> Outcome:
    """Makes the issue's labels, fields, comments and runs what they should be. A second pass changes nothing.

    After `Unavailable` or `RateLimited`, run it again: each pass looks for what the last one may have written.
    """
    try:
        data = IssueData.read(client.request("GET", ref.path, follow=False).data)
    except NotFound:
        return Outcome(ref, "gone", "it does not exist, or the token cannot see it")
    except (Gone, Moved) as error:
        return cancel_orphans(client, _departed(client, ref, error), options)
    try:
        return _triage(client, data, options)
    except (Gone, Moved) as error:
        return _departed(client, ref, error)


def reconcile_patiently(client: Client, ref: IssueRef, options: Options = _DEFAULTS) -> Outcome:
    """For a shell with no queue of its own."""
    return patiently(lambda: reconcile(client, ref, options))


def patiently(
    attempt: Callable[[], Answer], longest_wait: float = 120, sleep: Callable[[float], None] | None = None
) -> Answer:
    """Tries again after an outage, and after a rate limit that lifts within `longest_wait` seconds."""
    for pause in _PAUSES:
        try:
            return attempt()
        except Unavailable:
            (sleep or time.sleep)(pause)
        except RateLimited as limit:
            if limit.retry_after > longest_wait:
                raise
            (sleep or time.sleep)(limit.retry_after)
    return attempt()


def _departed(client: Client, ref: IssueRef, error: Gone | Moved) -> Outcome:
    """A new repository has a config and a token of its own, so the caller decides whether to follow."""
    if isinstance(error, Gone):
        return Outcome(ref, "gone", "it was deleted")
    try:
        moved_to = IssueData.read(client.get(ref.path)).ref
    except (NotFound, Gone):
        return Outcome(ref, "gone", "it was moved to where the token cannot see it")
    return Outcome(ref, "moved", f"it is now {moved_to}", moved_to=moved_to)


def _triage(client: Client, data: IssueData, options: Options) -> Outcome:
    ref = data.ref
    skipped = Outcome(ref, "skipped", title=data.title, url=data.html_url, open=data.state == "open")
    if data.pull_request is not None:
        return replace(skipped, reason="it is a pull request")
    config = options.config or fetch_config(client, ref.repository)
    dry_run = options.dry_run or config.github.dry_run
    if not (dry_run or client.has_token):
        raise InputError(f"writing to {ref} needs a token; set GITHUB_TOKEN, and GITHUB_API_URL if not on github.com")
    workflow = Workflow(client, ref.repository, config.github.dispatch, options)
    hands_off = why_hands_off(data, config)
    skipped = replace(skipped, reason=hands_off, config=config, dry_run=dry_run, runner_repository=workflow.repository)
    if hands_off and not data.comments:
        return skipped
    trust, writers = Trust.of(client, config.github, options.login), Writers(client, ref.repository, preview=dry_run)
    thread = Thread(data, fetch_comments(client, ref), trust, writers)
    known_runs = thread.stored.runs if thread.stored else ()
    if hands_off and not any(run.active for run in known_runs):
        return replace(skipped, runs=known_runs)
    if keeper := thread.other_keeper:
        # Going on would post a second comment, and run again what was approved under the first.
        advice = f"add {keeper.login} to github.trusted_authors to take it over"
        return replace(skipped, reason=f"another account wrote its triage comment; {advice}")
    if hands_off:
        options = replace(options, commands=False, model_budget_left=False)
    snapshot = observe(client, thread, config, options.now(), take_orders=options.commands)
    return _work(replace(workflow, options=options), snapshot, skipped)


def _work(workflow: Workflow, snapshot: Snapshot, skipped: Outcome) -> Outcome:
    client, options, thread, now = workflow.home_client, workflow.options, snapshot.thread, snapshot.now
    open_runs = [run for run in snapshot.state.runs if run.active or (run.phase == "measured" and not run.posted)]
    steps = [advance(run, sight(workflow, thread, run), workflow.settings, now) for run in open_runs]
    if not (options.asked or skipped.reason) and _is_paused(snapshot, steps):
        state, reason = snapshot.state, "its reporter has reached the cap on edits for the day"
        return replace(
            skipped, status="paused", reason=reason, runs=state.runs, next_check=_next_check(snapshot, state)
        )
    with SimpleIndex() as index:
        reading = read_report(snapshot, options, index)
        if reading is None:
            return replace(
                skipped, reason="the rules cannot tell if it is about performance; /triage relabel asks more"
            )
        offers = make_offers(workflow, snapshot, reading.plan, steps, index)
    reading = _fitted(client, snapshot, reading, steps)
    fields = read_fields(client, snapshot, reading.assessment.labels)
    decision = decide(snapshot, reading, steps, offers, fields, hands_off=bool(skipped.reason))
    state, draft = decision.state, decision.draft
    if not skipped.dry_run:
        state = apply(client, workflow, thread, decision, now)
    return replace(
        skipped,
        status="skipped" if skipped.reason else "done",
        assessment=draft.assessment if draft else reading.assessment,
        plan=reading.plan,
        comment=draft.body(state) if draft and state != decision.state else decision.body,
        changes=decision.changes,
        runs=state.runs,
        results={step.run.id: step.result for step in steps if step.result},
        model_tokens=reading.tokens,
        next_check=None if skipped.dry_run else _next_check(snapshot, state),
        warnings=tuple(_warnings(thread, decision.changes)),
    )


def _warnings(thread: Thread, changes: Changes) -> Iterator[str]:
    if thread.writers.blind:
        yield "commands are left out of this preview; only a token with push access can tell who may give them"
    if thread.trust.unlisted and changes.comment and not thread.ours:
        yield (
            f"the Action and the App skip an issue whose triage comment is by {thread.trust.unlisted}; "
            "if you use either, add that account to github.trusted_authors"
        )


def _is_paused(snapshot: Snapshot, steps: Sequence[Step]) -> bool:
    """Whether the pass has no other cause than an edit beyond the cap."""
    state = snapshot.state
    until = state.paused_until(snapshot.config.github.budgets.edits_per_day)
    news = any(step != Step(step.run) or step.run not in state.runs for step in steps)
    edited = state.report != snapshot.thread.report
    return bool(until and until > snapshot.now) and edited and not (news or snapshot.ordered)


def _fitted(client: Client, snapshot: Snapshot, reading: Reading, steps: Sequence[Step]) -> Reading:
    """The reading in the light of our measurements, and of the labels that the repository has."""
    issue, config, assessment = snapshot.thread.issue, snapshot.config, reading.assessment
    runs = {run.id: run for run in (*snapshot.state.runs, *(step.run for step in steps))}
    if measured := measured_by(list(runs.values()), reading.plan):
        assessment = reassess(assessment, issue, config, measured=measured)
    available = available_labels(client, snapshot, assessment.labels)
    return replace(reading, assessment=reassess(assessment, issue, config, measured=measured, available=available))


def _next_check(snapshot: Snapshot, state: State) -> datetime | None:
    now = snapshot.now
    moments = [run.due for run in state.runs if run.active]
    moments.append(state.paused_until(snapshot.config.github.budgets.edits_per_day))
    if state.basis is None:
        moments.append(now + _REPLAN)
    if any(run.active and not (run.url and run.due and run.due > now) for run in state.runs):
        moments.append(now + _LOOK_AGAIN)
    return min((moment for moment in moments if moment and moment > now), default=None)
