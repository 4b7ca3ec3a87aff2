"""Runner minutes spent and promised in the last 24 hours, from the runs API."""

from datetime import datetime, timedelta

from bot.github.actions import Workflow
from bot.github.runs import minutes_used
from bot.github.state import DAY


def minutes_left(workflow: Workflow, budget: int, needed: int, now: datetime) -> float:
    """What is left of the budget, exact enough to tell whether `needed` fits.

    A run that has not ended counts with its whole limit. An ended one counts from its dispatch to its end, and its job
    is asked for the time without the queue only while that would decide.
    """
    home = workflow.home.lower()
    runs = [(name, run) for name, run in workflow.runs_since(now - 2 * DAY) if name.ref.repository.lower() == home]
    promised = sum(name.minutes for name, run in runs if not run.completed)
    ended = {
        run.id: (run.updated_at - run.created_at) / timedelta(minutes=1)
        for _, run in runs
        if run.completed and run.updated_at > now - DAY
    }
    for run_id in sorted(ended, key=ended.__getitem__, reverse=True):
        if budget - promised - sum(ended.values()) >= needed:
            break
        job = workflow.job(run_id)
        ended[run_id] = minutes_used(job, now) if job else 0
    return budget - promised - sum(ended.values())
