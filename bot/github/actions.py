"""The calls to GitHub Actions."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from bot.config.github import DispatchConfig
from bot.errors import TriageError
from bot.github.client import Client
from bot.github.dispatch import JOB, RunName
from bot.github.errors import Denied, GitHubError, NotFound, Rejected
from bot.github.fetch import default_branch
from bot.github.outcome import Options, Runners
from bot.github.payloads import Job, WorkflowRun


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def start_workflow(client: Client, repository: str, workflow: str, ref: str, inputs: Mapping[str, str]) -> int | None:
    """Sends a `workflow_dispatch`. Older Enterprise Servers do not tell the run's id."""
    return _dispatch(client, repository, workflow, ref, inputs)[0]


def _dispatch(
    client: Client, repository: str, workflow: str, ref: str, inputs: Mapping[str, str]
) -> tuple[int | None, str | None]:
    path = f"/repos/{repository}/actions/workflows/{workflow}/dispatches"
    body = {"ref": ref, "inputs": dict(inputs)}
    try:
        answer = client.post(path, body | {"return_run_details": True})
    except Rejected as error:
        if "return_run_details" not in str(error):
            raise
        answer = client.post(path, body)
    return (answer["workflow_run_id"], answer["html_url"]) if answer else (None, None)


def online_runners(client: Client, repository: str) -> Runners | None:
    """The labels of each online runner of the repository and its organization.

    None when no runner can be seen and a list is hidden from the token, since the runners may all be in that one.
    """
    runners, hidden = [], False
    for owner in (f"/repos/{repository}", f"/orgs/{repository.partition('/')[0]}"):
        try:
            runners += list(client.paginate(f"{owner}/actions/runners", "runners"))
        except Denied:
            hidden = True
        except NotFound:
            continue
    online = [[label["name"] for label in it["labels"]] for it in runners if it["status"] == "online"]
    return None if hidden and not runners else online


@dataclass(frozen=True)
class Workflow:
    """The measuring workflow of the issues in `home`."""

    home_client: Client
    home: str
    settings: DispatchConfig
    options: Options

    @property
    def repository(self) -> str:
        return self.settings.repository or self.home

    @cached_property
    def client(self) -> Client:
        if self.repository.lower() == self.home.lower() or not self.options.client_for:
            return self.home_client
        try:
            return self.options.client_for(self.repository)
        except GitHubError:
            raise
        except TriageError as error:
            raise Denied(str(error), 403) from None

    def branch(self) -> str:
        return self.settings.ref or default_branch(self.client, self.repository)

    def name_of(self, run: WorkflowRun) -> RunName | None:
        """None unless it is a dispatch of this workflow: a pull request can give a run any title."""
        file = run.path.partition("@")[0].rpartition("/")[2]
        ours = run.event == "workflow_dispatch" and file == self.settings.workflow
        return RunName.parse(run.display_title) if ours else None

    def runs_since(self, moment: datetime) -> Iterator[tuple[RunName, WorkflowRun]]:
        path = f"/repos/{self.repository}/actions/workflows/{self.settings.workflow}/runs"
        items = self.client.paginate(path, "workflow_runs", event="workflow_dispatch", created=f">={timestamp(moment)}")
        return ((name, run) for run in map(WorkflowRun.read, items) if (name := self.name_of(run)))

    def run(self, run_id: int) -> WorkflowRun | None:
        try:
            return WorkflowRun.read(self.client.get(self._path(run_id)))
        except NotFound:
            return None

    def job(self, run_id: int) -> Job | None:
        jobs = map(Job.read, self.client.paginate(f"{self._path(run_id)}/jobs", "jobs"))
        return next((job for job in jobs if job.name == JOB), None)

    def start(self, ref: str, inputs: Mapping[str, str]) -> tuple[int | None, str | None]:
        """The run's id and its page, where GitHub tells."""
        return _dispatch(self.client, self.repository, self.settings.workflow, ref, inputs)

    def cancel(self, run_id: int) -> None:
        """A run that has ended, or is gone, needs no cancelling."""
        with suppress(Rejected, NotFound):
            self.client.post(f"{self._path(run_id)}/cancel")

    def is_offline(self, labels: tuple[str, ...]) -> bool:
        """True only when the runners can be seen, and none that is online has all the labels."""
        runners = self.options.online_runners(self.repository) if self.options.online_runners else None
        needed = set(map(str.lower, labels))
        return runners is not None and not any(needed <= set(map(str.lower, runner)) for runner in runners)

    def _path(self, run_id: int) -> str:
        return f"/repos/{self.repository}/actions/runs/{run_id}"
