"""Runs a repository's workflows with act, on this machine, against the fake of GitHub."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.support.fake_github import TOKEN, Response, shapes

PROJECT = Path(__file__).parents[2]
ACTION = "acme/perf-triage@" + "1" * 40
HOSTED = "ubuntu-latest"
_SHIPPED = ("action.yml", "requirements.lock", "bot", "rules", "prompts", "reproducers")


def program(name):
    """A program that .ci/install/workflows.sh or the development lock installs."""
    folders = (PROJECT / ".tools/bin", Path(sys.executable).parent, os.environ["PATH"])
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    assert found, f"{name} is not installed; run .ci/install/workflows.sh"
    return found


def copy_action(target):
    """What a runner downloads of this project: no environment, and nothing installed."""
    target.mkdir(exist_ok=True)
    for name in _SHIPPED:
        if (PROJECT / name).is_dir():
            shutil.copytree(PROJECT / name, target / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(PROJECT / name, target)
    return target


@dataclass
class Log:
    """What act printed."""

    path: Path

    @property
    def entries(self):
        lines = self.path.read_text().splitlines(keepends=True)
        return [json.loads(line) for line in lines if line.startswith("{") and line.endswith("}\n")]

    @property
    def jobs(self):
        """How each job that started has ended."""
        ended = {entry["jobID"]: entry["jobResult"] for entry in self.entries if "jobResult" in entry}
        return {job: result for job, result in ended.items() if result != "skipped"}

    def commands(self, command):
        return [entry for entry in self.entries if entry.get("command") == command]

    @property
    def outputs(self):
        return {entry["name"]: entry["arg"] for entry in self.commands("set-output")}

    @property
    def summary(self):
        return "\n".join(entry["content"] for entry in self.commands("summary"))

    def __repr__(self):
        return "\n".join(dict.fromkeys(entry["msg"].rstrip() for entry in self.entries)) or self.path.read_text()


class Actions:
    """GitHub Actions for one repository of the fake. It has the hosted runner, and one with the label `runner`."""

    def __init__(self, repo, checkout, action, *, runner=None, secrets=None, environment=None):
        self.repo, self.checkout, self.action, self.runner = repo, checkout, action, runner
        self.secrets = {"GITHUB_TOKEN": TOKEN, **(secrets or {})}
        self.environment = environment or {}
        self.log = None
        repo.workflows["perf-triage.yml"] = lambda inputs: "perf-triage"

    def issue_event(self, action, issue):
        return self._act("perf-triage.yml", "issues", {"action": action, "issue": shapes.issue(issue)})

    def comment_event(self, comment):
        event = {"action": "created", "issue": shapes.issue(comment.issue), "comment": shapes.comment(comment)}
        return self._act("perf-triage.yml", "issue_comment", event)

    def schedule(self):
        return self._act("perf-triage.yml", "schedule", {"schedule": "23 * * * *"})

    def execute(self, run):
        """Carries out a dispatched run. The fake learns how `measure` ended from act's log, as the next job asks."""
        fake = self.repo.fake

        def follow(_call):
            if not run.job_conclusion and (ended := self.log.jobs.get("measure")):
                run.finish_job(conclusion=ended)

        def upload(call):
            run.upload(call.args["name"], {call.args["file"]: call.raw})
            return Response(204)

        fake.route("PUT", f"/_runner/runs/{run.id}/artifacts/{{name}}/{{file}}", upload, public=True)
        fake.before = follow
        run.start()
        log = self._act(run.workflow, "workflow_dispatch", {"inputs": run.inputs}, run.id)
        follow(None)
        fake.before = None
        run.finish(conclusion="failure" if "failure" in log.jobs.values() else "success")
        return log

    def _act(self, workflow, event_name, event, run_id=1):
        scratch = self.checkout.with_name(f"act-{self.repo.fake.next_id()}")
        scratch.mkdir()
        (scratch / "event.json").write_text(json.dumps({**event, "repository": shapes.repository(self.repo)}))
        path = f".github/workflows/{workflow}"
        stand_ins = {ACTION: self.action}
        for reference in re.findall(r"actions/upload-artifact@\w+", (self.checkout / path).read_text()):
            stand_ins[reference] = PROJECT / "tests/action/upload-artifact"
        variables = {
            "GITHUB_API_URL": self.repo.fake.url,
            "GITHUB_REPOSITORY": self.repo.name,
            "GITHUB_RUN_ID": run_id,
            "GITHUB_WORKFLOW_REF": f"{self.repo.name}/{path}@refs/heads/main",
        }
        command = [program("act"), event_name, "--workflows", path, "--eventpath", scratch / "event.json", "--json"]
        command += ["--action-offline-mode", "--action-cache-path", scratch, "--container-daemon-socket", "-"]
        command += ["--no-cache-server", "--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"]
        for option, values in (
            ("--platform", dict.fromkeys(filter(None, (HOSTED, self.runner)), "-self-hosted")),
            ("--local-repository", stand_ins),
            ("--env", variables),
            ("--secret", self.secrets),
        ):
            command += [f"{option}={name}={value}" for name, value in values.items()]
        environment = os.environ | {"ACT_DISABLE_VERSION_CHECK": "1"} | self.environment
        self.log = Log(scratch / "log")
        with self.log.path.open("w") as log:
            subprocess.run(
                command,
                cwd=self.checkout,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                timeout=900,
            )
        return self.log
