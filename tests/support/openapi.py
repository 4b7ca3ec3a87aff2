"""GitHub's own OpenAPI description, as a check on calls to the fake."""

import json
import re
from pathlib import Path

from jsonschema import Draft4Validator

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
