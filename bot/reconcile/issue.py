"""One pass: read the issue as it is now, work out what should be true, and make it so."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.errors import InputError
from bot.github.client import Client
from bot.github.errors import Deleted, GitHubError, Moved, NotFound
from bot.github.pacing import with_retries
from bot.github.payloads import IssueData
from bot.github.refs import IssueRef
from bot.github.repository import fetch_login
from bot.index import SimpleIndex
from bot.label import reassess
from bot.policy.changes import Changes
from bot.policy.command_text import APPROVALS
from bot.policy.decide import decide, measured_by
from bot.policy.follow_up.rechecks import with_quiet_rechecks
from bot.policy.gaps import with_gap_verdicts
from bot.policy.markers import is_marked
from bot.policy.runs import Step, advance
from bot.policy.snapshot import CLOSED, ReportAnalysis, Snapshot, Thread, TrustedAuthors, command_in, skip_reason
from bot.policy.state import DAY, State, fingerprint
from bot.reconcile.apply import Applied, apply
from bot.reconcile.approvals import prepare_approvals
from bot.reconcile.fetch import as_issue, fetch_comments, fetch_config, find_answers
from bot.reconcile.follow_up.owners import with_code_owners
from bot.reconcile.follow_up.rechecks import prepare_rechecks
from bot.reconcile.labels import fetch_available_labels, fetch_fields
from bot.reconcile.options import Options, PassOutcome
from bot.reconcile.reading import read_report
from bot.reconcile.run_status import fetch_run_status
from bot.reconcile.similar import with_similar
from bot.reconcile.snapshot import WriteAccess, fetch_snapshot
from bot.reconcile.workflow import MeasuringWorkflow

_DEFAULTS = Options()
_REPLAN = timedelta(minutes=15)
_POST_AGAIN = timedelta(hours=1)
_LOOK_AGAIN = timedelta(minutes=1)


def reconcile(client: Client, ref: IssueRef, options: Options = _DEFAULTS) -> PassOutcome:
    """Makes the issue's labels, fields, comments and runs what they should be. A second pass changes nothing.

    After `Unavailable` or `RateLimited`, run it again: each pass looks for what the last one may have written.
    """
    try:
        data = IssueData.read(client.request("GET", ref.path, follow=False).data)
    except NotFound:
        return PassOutcome(ref, "gone", "it does not exist, or the token cannot see it")
    except (Deleted, Moved) as error:
        return _cancel_orphans(client, _moved_or_deleted(client, ref, error), options)
    try:
        return _triage(client, data, options)
    except (Deleted, Moved) as error:
        return _moved_or_deleted(client, ref, error)


def reconcile_with_retries(client: Client, ref: IssueRef, options: Options = _DEFAULTS) -> PassOutcome:
    """For a caller with no queue of its own."""
    return with_retries(lambda: reconcile(client, ref, options))


def _moved_or_deleted(client: Client, ref: IssueRef, error: Deleted | Moved) -> PassOutcome:
    """A new repository has a config and a token of its own, so the caller decides whether to follow."""
    if isinstance(error, Deleted):
        return PassOutcome(ref, "gone", "it was deleted")
    try:
        moved_to = IssueData.read(client.get(ref.path)).ref
    except (NotFound, Deleted):
        return PassOutcome(ref, "gone", "it was moved to where the token cannot see it")
    return PassOutcome(ref, "moved", f"it is now {moved_to}", moved_to=moved_to)


def _cancel_orphans(client: Client, outcome: PassOutcome, options: Options) -> PassOutcome:
    """Stops the runs of a deleted or moved issue. Its state went with it, so they are found by name."""
    ref = outcome.ref
    try:
        # Raises `Moved` if the whole repository has moved. Its issues keep their runs then.
        client.request("GET", f"/repos/{ref.repository}", follow=False)
        config = options.config or fetch_config(client, ref.repository)
        dry_run = options.dry_run or config.github.dry_run
        workflow = MeasuringWorkflow(client, ref.repository, config.github.dispatch, options)
        listed = workflow.fetch_runs_since(options.now() - 2 * DAY)
        orphans = tuple(run.id for name, run in listed if name.ref.same(ref) and not run.completed)
        for run_id in () if dry_run else orphans:
            workflow.cancel(run_id)
    except (GitHubError, InputError) as error:
        if isinstance(error, GitHubError) and error.transient:
            raise
        return outcome
    return replace(outcome, changes=Changes(cancels=orphans), dry_run=dry_run)


def _triage(client: Client, data: IssueData, options: Options) -> PassOutcome:
    ref = data.ref
    skipped = PassOutcome(ref, "skipped", title=data.title, url=data.html_url, open=data.state == "open", data=data)
    if data.pull_request is not None:
        return replace(skipped, reason="it is a pull request")
    config = options.config or fetch_config(client, ref.repository)
    dry_run = options.dry_run or config.github.dry_run
    if not (dry_run or client.has_token):
        raise InputError(f"writing to {ref} needs a token; set GITHUB_TOKEN, and GITHUB_API_URL if not on github.com")
    workflow = MeasuringWorkflow(client, ref.repository, config.github.dispatch, options)
    reason = skip_reason(data, config)
    skipped = replace(skipped, reason=reason, config=config, dry_run=dry_run, runner_repository=workflow.repository)
    if reason and not data.comments:
        return skipped
    trusted = TrustedAuthors.of(config.github, options.login or fetch_login(client))
    comments = fetch_comments(client, ref)
    skipped = replace(skipped, comments=comments)
    issue, access = as_issue(data, comments), WriteAccess(client, ref.repository, dry_run)
    thread = Thread(data, comments, trusted, issue, fingerprint(issue.text))
    known = thread.stored or State()
    rechecks = reason == CLOSED and (known.is_rechecking(options.now()) or _check_approvals(access, thread, options))
    if reason and not (rechecks or known.next_look) and not any(run.active for run in known.runs):
        return replace(skipped, runs=known.runs)
    authors = () if thread.ours else (comment.user for comment in comments if is_marked(comment.body, "triage"))
    if author := next((user for user in authors if user.is_bot or access.check_user(user)), None):
        # Going on would post a second comment, and run again what was approved under the first.
        advice = f"add {author.login} to github.trusted_authors to take it over"
        return replace(skipped, reason=f"another account wrote its triage comment; {advice}")
    if reason:
        options = replace(options, commands=options.commands and rechecks, model_budget_left=False)
    if rechecks:
        skipped = replace(skipped, reason=None)
    if answers := find_answers(data, comments, config, lambda comment: access.check_user(comment.user)):
        thread = replace(thread, issue=as_issue(data, comments, answers), answers=answers)
    snapshot = fetch_snapshot(access, thread, config, options.now(), take_commands=options.commands)
    return _update(replace(workflow, options=options), access, snapshot, skipped)


def _check_approvals(access: WriteAccess, thread: Thread, options: Options) -> bool:
    """Whether a writer's approval waits for its answer."""
    known = thread.stored
    for comment in thread.comments if options.commands else ():
        is_answered = known.has_handled(comment.id) if known else bool(comment.reactions)
        command = None if is_answered else command_in(comment)
        if command and command.verb in APPROVALS and access.check_user(comment.user):
            return True
    return False


def _update(workflow: MeasuringWorkflow, access: WriteAccess, snapshot: Snapshot, skipped: PassOutcome) -> PassOutcome:
    client, options, thread, now = workflow.home_client, workflow.options, snapshot.thread, snapshot.now
    open_runs = [run for run in snapshot.state.runs if run.active or (run.phase == "measured" and not run.posted)]
    steps = [advance(run, fetch_run_status(workflow, thread, run), workflow.settings, now) for run in open_runs]
    steps = with_quiet_rechecks(with_gap_verdicts(steps), snapshot.state.runs)
    if not (options.asked or skipped.reason) and _is_paused(snapshot, steps):
        state, reason = snapshot.state, "its reporter has reached the cap on edits for the day"
        next_check = _next_check(snapshot, state)
        return replace(skipped, status="paused", reason=reason, runs=state.runs, next_check=next_check)
    with SimpleIndex() as index:
        reading = read_report(snapshot, options, index, [step.result for step in steps if step.result])
        if isinstance(reading, str):
            return replace(skipped, reason=reading)
        rechecks = prepare_rechecks(workflow, access, snapshot, reading.plan, steps, index)
        approvals = prepare_approvals(workflow, access, snapshot, reading.plan, steps, index, rechecks)
    reading = _reassessed(client, snapshot, reading, steps)
    reading = reading if skipped.reason else with_similar(client, snapshot, reading, steps, options)
    reading = with_code_owners(client, snapshot, reading, steps)
    fields = fetch_fields(client, snapshot, reading.assessment.labels)
    update = decide(snapshot, reading, steps, approvals, fields, skipped=bool(skipped.reason))
    if skipped.dry_run:
        applied = Applied(update.state, update.draft.body(update.state) if update.draft else None, update.changes)
    else:
        applied = apply(client, workflow, thread, update, now)
    state = applied.state
    return replace(
        skipped,
        status="skipped" if skipped.reason else "done",
        assessment=update.draft.assessment if update.draft else reading.assessment,
        plan=reading.plan,
        state=state,
        comment=applied.comment,
        changes=applied.changes,
        refusals=applied.refusals,
        runs=state.runs,
        results={step.run.id: step.result for step in steps if step.result},
        next_check=None if skipped.dry_run else _next_check(snapshot, state),
        warnings=tuple(_warnings(access, thread, update.changes)),
    )


def _warnings(access: WriteAccess, thread: Thread, changes: Changes) -> Iterator[str]:
    if access.unknown:
        yield "corrections and commands are left out of this preview; it takes push access to tell who may give them"
    if thread.trusted.unlisted and changes.comment and not thread.ours:
        yield (
            f"the Action and the App skip an issue whose triage comment is by {thread.trusted.unlisted}; "
            "if you use either, add that account to github.trusted_authors"
        )


def _is_paused(snapshot: Snapshot, steps: Sequence[Step]) -> bool:
    """Whether the pass has no other cause than an edit beyond the cap."""
    state = snapshot.state
    until = state.paused_until(snapshot.config.github.budgets.edits_per_day)
    news = any(step != Step(step.run) or step.run not in state.runs for step in steps)
    ours = snapshot.thread.ours
    is_corrected = ours and any(answer.updated_at > ours.updated_at for answer in snapshot.thread.answers)
    edited = state.report != snapshot.thread.report
    return bool(until and until > snapshot.now) and edited and not (news or snapshot.has_writer_command or is_corrected)


def _reassessed(client: Client, snapshot: Snapshot, reading: ReportAnalysis, steps: Sequence[Step]) -> ReportAnalysis:
    """The reading in the light of our measurements, and of the labels that the repository has."""
    issue, config, assessment = snapshot.thread.issue, snapshot.config, reading.assessment
    if measured := measured_by(snapshot.state.with_runs(step.run for step in steps).runs, reading.plan):
        assessment = reassess(assessment, issue, config, measured=measured)
    available = fetch_available_labels(client, snapshot, assessment.labels)
    return replace(reading, assessment=reassess(assessment, issue, config, measured=measured, available=available))


def _next_check(snapshot: Snapshot, state: State) -> datetime | None:
    now = snapshot.now
    moments = [run.due for run in state.runs if run.active]
    moments.append(state.paused_until(snapshot.config.github.budgets.edits_per_day))
    if state.next_look:
        moments.append(state.next_look if state.next_look > now else now + _REPLAN)
    if state.basis is None:
        moments.append(now + _REPLAN)
    if state.owes_result(now):
        moments.append(now + _POST_AGAIN)
    if any(run.active and not (run.url and run.due and run.due > now) for run in state.runs):
        moments.append(now + _LOOK_AGAIN)
    return min((moment for moment in moments if moment and moment > now), default=None)
