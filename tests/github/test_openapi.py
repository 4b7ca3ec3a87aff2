"""Holds our requests and the fake's answers to GitHub's own OpenAPI description."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft4Validator

from bot.github.actions import online_runners
from bot.github.errors import Gone, Moved
from bot.github.fetch import list_issues
from bot.github.sweep import waiting_issues
from tests.support.fake_github import BOT, Call, Response, shapes
from tests.support.scene import BODY, POOL, TITLE

pytestmark = pytest.mark.system
DESCRIPTION = Path(__file__).parents[2] / ".tools/openapi/api.github.com.json"


def with_nulls(node):
    """OpenAPI 3.0's `nullable`, as JSON Schema."""
    if node.get("nullable") is True:
        return {"anyOf": [{"type": "null"}, {key: value for key, value in node.items() if key != "nullable"}]}
    return node


class Description:
    def __init__(self):
        assert DESCRIPTION.exists(), "run .ci/install/openapi.sh first"
        self.document = json.loads(DESCRIPTION.read_bytes(), object_hook=with_nulls)
        # A literal segment wins over a parameter: /issues/comments is no issue's number.
        templates = sorted(self.document["paths"], key=lambda path: path.count("{"))
        self.paths = {re.sub(r"\{[^}]+\}", "[^/]+", path.replace("{path}", ".+")): path for path in templates}

    def problems(self, call):
        items = (
            self.document["paths"][path] for pattern, path in self.paths.items() if re.fullmatch(pattern, call.path)
        )
        operation = next((item[call.method.lower()] for item in items if call.method.lower() in item), None)
        if operation is None:
            yield "no such operation"
            return
        known = {self.resolved(parameter)["name"] for parameter in operation.get("parameters", ())}
        yield from (f"unknown parameter {name}" for name in call.query.keys() - known)
        request = operation.get("requestBody", {})
        if call.body is not None or request.get("required"):
            yield from self.mismatches(request, call.body)
        answer = operation["responses"].get(str(call.response.status))
        if answer is None:
            yield f"undescribed status {call.response.status}"
        elif "content" in self.resolved(answer):
            yield from self.mismatches(self.resolved(answer), call.response.data)

    def mismatches(self, part, data):
        schema = part["content"]["application/json"]["schema"] | {"components": self.document["components"]}
        return [f"{error.json_path}: {error.message[:200]}" for error in Draft4Validator(schema).iter_errors(data)]

    def resolved(self, node):
        if "$ref" not in node:
            return node
        _, _, kind, name = node["$ref"].split("/")
        return self.document["components"][kind][name]


@pytest.fixture(scope="module")
def description():
    return Description()


def tour(scene):
    """Uses every route of the fake."""
    fake, repo, client = scene.fake, scene.repo, scene.fake.client()
    fake.page_size = 5
    repo.types, repo.fields = ["Bug"], {"Team": [], "Priority": ["Urgent", "Medium"]}
    repo.runners = fake.organization_runners = [shapes.runner(POOL["labels"])]
    scene.issue.fields = {"Team": "kernels"}
    scene.measure(ratio=1.0)
    scene.configure(preset="torch-xpu-ops", github={"auto_run": True})
    scene.approve()
    scene.issue.comment(scene.comment.body, by=BOT)
    scene.say("/triage cancel")
    scene.issue.set_type(None)
    scene.comment.delete()
    scene.run_pass()
    scene.issue = repo.open_issue(TITLE, BODY, by="maintainer")
    scene.run_pass()
    scene.comment.delete()
    scene.run_pass(fake.client("maintainer"))
    waiting_issues(client, repo.name)
    online_runners(client, repo.name)
    repo.open_issue("A change", pull_request=True)
    list(list_issues(client, repo.name))
    client.post(f"/repos/{repo.name}/labels", {"name": "new", "color": "ededed"})
    client.get(f"/repos/{repo.name}/issue-types")
    client.get(f"/repos/{repo.name}/actions/workflows/triage-measure.yml")
    scene.issue.transfer(fake.add_repository("acme/other"))
    repo.issues[1].deleted = True
    for issue, error in ((scene.issue, Moved), (repo.issues[1], Gone)):
        with pytest.raises(error):
            client.request("GET", issue.ref.path, follow=False)


def test_every_route_of_the_fake_agrees_with_the_description(scene, description):
    tour(scene)
    calls = [call for call in scene.fake.log if not call.path.startswith("/_")]
    assert {f"{call}: {problem}" for call in calls for problem in description.problems(call)} == set()
    unused = [
        f"{method} {pattern.pattern}"
        for method, pattern, _, public in scene.fake.routes
        if not public and not any(call.method == method and pattern.fullmatch(call.path) for call in calls)
    ]
    assert unused == []


def test_the_check_finds_what_is_wrong(description):
    call = Call(None, "POST", "/repos/a/b/issues/1/comments", {"x": "1"}, {}, b"", {"text": "hi"})
    call.response = Response(201, {"id": "one"})
    found = "\n".join(description.problems(call))
    assert all(words in found for words in ("parameter x", "'body' is a required", "'one' is not of type 'integer'"))
