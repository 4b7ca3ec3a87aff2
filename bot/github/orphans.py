"""Stops the runs of an issue that was deleted or moved. Its state went with it, so they are found by name."""

from dataclasses import replace

from bot.errors import InputError
from bot.github.actions import Workflow
from bot.github.changes import Changes
from bot.github.client import Client
from bot.github.errors import GitHubError
from bot.github.fetch import fetch_config
from bot.github.outcome import Options, Outcome
from bot.github.state import DAY


def cancel_orphans(client: Client, outcome: Outcome, options: Options) -> Outcome:
    """No pass could post their results. One that cannot be cancelled ends at its own time limit."""
    ref = outcome.ref
    try:
        # Raises `Moved` if the whole repository has moved. Its issues keep their runs then.
        client.request("GET", f"/repos/{ref.repository}", follow=False)
        config = options.config or fetch_config(client, ref.repository)
        dry_run = options.dry_run or config.github.dry_run
        workflow = Workflow(client, ref.repository, config.github.dispatch, options)
        listed = workflow.runs_since(options.now() - 2 * DAY)
        orphans = tuple(run.id for name, run in listed if name.ref.same(ref) and not run.completed)
        for run_id in () if dry_run else orphans:
            workflow.cancel(run_id)
    except (GitHubError, InputError) as error:
        if isinstance(error, GitHubError) and error.transient:
            raise
        return outcome
    return replace(outcome, changes=Changes(cancels=orphans), dry_run=dry_run)
