"""A run's life: from what was seen of it to its next phase. Pure. Every active phase has a deadline."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.config.github import DispatchConfig
from bot.github.payloads import Job, WorkflowRun
from bot.github.results import BadResult, RunnerError
from bot.github.sighting import Sighting
from bot.github.state import Run
from bot.result import Result

# An attempt counts even if it failed before the dispatch, so these must outlast an outage: half an hour by default.
MAX_SENDS = 7
# GitHub ends a job at its time limit. Only a runner that has vanished is still "running" this much later.
_GRACE = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Step:
    """A run's new state, and what is to be done about it. `send` asks for a dispatch, `first` with a claim."""

    run: Run
    cancels: tuple[int, ...] = ()
    send: bool = False
    first: bool = False
    result: Result | None = None


def advance(run: Run, seen: Sighting, settings: DispatchConfig, now: datetime) -> Step:
    if not run.active:
        return Step(run if seen.result else run.but(posted=True), result=seen.result)
    if seen.found is None or seen.name is None:
        return _unseen(run, seen, settings, now)
    run = run.but(run_id=seen.found.id, url=seen.found.html_url, digest=seen.name.digest, limit=seen.name.minutes)
    step = _found(run, seen, seen.found, settings, now)
    if step.run.active and run.stop:
        step = stopped(step, now)
    elif not step.run.active and seen.job:
        step = replace(step, run=step.run.but(minutes=minutes_used(seen.job, now)))
    return replace(step, cancels=(*step.cancels, *seen.twins))


def stopped(step: Step, now: datetime) -> Step:
    """The step of a run that is to be cancelled."""
    run = step.run
    if not run.active:
        return step
    if run.run_id:
        left = (run.due - _GRACE - now) / timedelta(minutes=1) if run.phase == "running" and run.due else run.limit
        run = run.but(minutes=round(max(0, run.limit - left), 1))
        return Step(run.ended("cancelled"), (*step.cancels, run.run_id or 0))
    # One that may have been sent is still looked for, so that it can be cancelled on GitHub too.
    return Step(run.ended("cancelled") if step.send else run.but(stop=True))


def awaiting(run: Run, settings: DispatchConfig, now: datetime) -> Run:
    """A run that is about to be sent."""
    return run.but(due=now + timedelta(seconds=settings.settle_seconds))


def queued(run: Run, settings: DispatchConfig, since: datetime, *, offline: bool) -> Run:
    due = run.due if run.phase == "queued" else since + timedelta(minutes=settings.queue_minutes)
    return run.but(phase="queued", due=due, offline=offline)


def minutes_used(job: Job, now: datetime) -> float:
    return round(max(0, ((job.completed_at or now) - job.began) / timedelta(minutes=1)), 1) if job.began else 0


def _unseen(run: Run, seen: Sighting, settings: DispatchConfig, now: datetime) -> Step:
    overdue = run.due is None or now >= run.due
    if seen.trouble:
        return Step(run.ended("lost", str(seen.trouble)) if overdue else run)
    if run.run_id:
        sent = run.due - timedelta(minutes=settings.queue_minutes) if run.due else run.created_at
        young = now < sent + timedelta(seconds=settings.settle_seconds)
        return Step(run if young and run.phase == "queued" else run.ended("lost", "its run is gone"))
    if seen.claimed and not overdue:
        return Step(run)
    if run.stop or seen.withdrawn:
        return Step(run.ended("cancelled"))
    if run.digest is None or (seen.claimed and run.sends >= MAX_SENDS):
        return Step(run.ended("lost", "its run was not found"))
    return Step(awaiting(run.but(sends=run.sends + seen.claimed), settings, now), send=True, first=not seen.claimed)


def _found(run: Run, seen: Sighting, found: WorkflowRun, settings: DispatchConfig, now: datetime) -> Step:
    """The job decides, not the run: that is in progress during its report job, and cancelled if that is replaced."""
    job = seen.job
    conclusion = job.conclusion if job and job.conclusion else found.conclusion if found.completed else None
    if job is None or job.began is None:
        waiting = queued(run, settings, found.created_at, offline=seen.offline)
        return _not_begun(waiting, conclusion, (job and job.completed_at) or (found.updated_at if conclusion else now))
    interrupted = conclusion in ("cancelled", "timed_out")
    if seen.result and not (interrupted and seen.result.verdict == "failed"):
        return Step(_measured(run, seen.result), result=seen.result)
    if interrupted:
        return Step(run.ended("timed_out" if minutes_used(job, now) >= run.limit else "cancelled"))
    if isinstance(seen.trouble, BadResult | RunnerError):
        return Step(run.ended("bad_result" if isinstance(seen.trouble, BadResult) else "failed", str(seen.trouble)))
    due = job.began + timedelta(minutes=run.limit) + _GRACE
    if conclusion == "success":
        # The list of artifacts may lag.
        due = (job.completed_at or found.updated_at) + timedelta(seconds=settings.settle_seconds)
    if conclusion and (conclusion != "success" or now >= due):
        return Step(run.ended("failed", "the job ended without a result"))
    if now >= due:
        return Step(run.ended("timed_out"), (found.id,))
    return Step(run.but(phase="running", due=due, offline=False))


def _not_begun(run: Run, conclusion: str | None, waited_until: datetime) -> Step:
    if run.due and waited_until >= run.due:
        return Step(run.ended("no_runner"), () if conclusion or not run.run_id else (run.run_id,))
    if conclusion is None:
        return Step(run)
    return Step(run.ended("cancelled") if conclusion == "cancelled" else run.ended("failed", "the job did not start"))


def _measured(run: Run, result: Result) -> Run:
    aspect = result.lead.aspect if result.lead else "speed"
    return run.ended("measured").but(verdict=result.verdict, slowdown=result.slowdown, aspect=aspect)
