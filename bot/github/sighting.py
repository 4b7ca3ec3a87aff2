"""Looks up what has become of a run."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.errors import TriageError
from bot.github.actions import Workflow
from bot.github.dispatch import RunName
from bot.github.errors import GitHubError
from bot.github.payloads import Job, WorkflowRun
from bot.github.people import our_reactions
from bot.github.results import BadResult, NoResult, RunnerError, fetch_result
from bot.github.snapshot import Thread
from bot.github.state import Run
from bot.result import Result

# Our clock and GitHub's may differ.
_SKEW = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Sighting:
    found: WorkflowRun | None = None
    name: RunName | None = None
    job: Job | None = None
    twins: tuple[int, ...] = ()
    """Unfinished runs of a dispatch that was sent twice."""
    claimed: bool = True
    """False proves that nothing was sent."""
    withdrawn: bool = False
    """Its approval has been deleted."""
    offline: bool = False
    result: Result | None = None
    trouble: TriageError | None = None


def sight(workflow: Workflow, thread: Thread, run: Run) -> Sighting:
    """Of a run that is active, or whose result is not posted yet."""
    try:
        if not run.active:
            return _with_result(Sighting(), workflow, thread, run)
        sighting = _find(workflow, thread, run)
        found, name = sighting.found, sighting.name
        if not found or not name:
            return sighting
        job = workflow.job(found.id)
        sighting = replace(sighting, job=job)
        if job and job.began:
            # The artifact is asked for even if the job seems to be running: its status may lag behind the report job.
            known = run.but(run_id=found.id, digest=name.digest)
            return _with_result(sighting, workflow, thread, known)
        return replace(sighting, offline=not found.completed and workflow.is_offline(run.labels))
    except GitHubError as error:
        if error.transient:
            raise
        return Sighting(trouble=error)


def _find(workflow: Workflow, thread: Thread, run: Run) -> Sighting:
    def is_it(name: RunName | None) -> bool:
        """Whatever repository its title names, since a run that we know by its id outlasts a rename."""
        if name is None or name.ref.number != thread.ref.number:
            return False
        return name.id == run.id and run.digest in (None, name.digest)

    listed = []
    if run.run_id is None or run.sends > 1:
        recent = workflow.runs_since(run.created_at - _SKEW)
        listed = [found for name, found in recent if name.ref.same(thread.ref) and is_it(name)]
    found = workflow.run(run.run_id) if run.run_id else min(listed, key=lambda it: it.id, default=None)
    if found and is_it(name := workflow.name_of(found)):
        return Sighting(found, name, twins=tuple(it.id for it in listed if it.id != found.id and not it.completed))
    if run.run_id:
        return Sighting()
    if run.comment and not thread.comment(run.comment):
        return Sighting(withdrawn=True)
    return Sighting(claimed=run.claim in our_reactions(workflow.home_client, thread.path_of(run.comment), thread.trust))


def _with_result(sighting: Sighting, workflow: Workflow, thread: Thread, run: Run) -> Sighting:
    try:
        with suppress(NoResult):
            return replace(sighting, result=fetch_result(workflow.client, workflow.repository, thread.ref, run))
    except (BadResult, RunnerError) as trouble:
        return replace(sighting, trouble=trouble)
    return sighting
