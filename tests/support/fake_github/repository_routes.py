"""Accounts, repositories, files, labels and roles."""

import base64

from tests.support.fake_github import shapes
from tests.support.fake_github.wire import Refusal, Response

REPO = "/repos/{owner}/{repo}"
NO_PERMISSION = "Resource not accessible by integration"


def install(fake):
    fake.route("GET", "/user", get_user)
    fake.route("GET", REPO, lambda call: shapes.repository(call.repo, call.login))
    fake.route("GET", REPO + "/contents/{path*}", get_file)
    fake.route("GET", REPO + "/labels", list_labels)
    fake.route("POST", REPO + "/labels", create_label)
    fake.route("GET", REPO + "/labels/{name}", get_label)
    fake.route("GET", REPO + "/collaborators/{login}/permission", get_permission)
    fake.route("GET", REPO + "/issue-types", lambda call: [shapes.issue_type(name) for name in call.repo.types])
    fake.route("GET", "/orgs/{org}/issue-fields", list_fields)


def must_push(call):
    if not call.repo.can_push(call.login):
        raise Refusal(403, NO_PERMISSION)


def get_user(call):
    if not call.login:
        raise Refusal(401, "Requires authentication")
    if call.login.endswith("[bot]"):
        raise Refusal(403, NO_PERMISSION)
    return shapes.profile(call.fake, call.login)


def get_file(call):
    path = call.args["path"]
    if path not in call.repo.files:
        raise Refusal(404)
    content = call.repo.files[path]
    content = content.encode() if isinstance(content, str) else content
    url = call.fake.url + call.path
    return dict.fromkeys(("url", "git_url", "html_url", "download_url"), url) | {
        "type": "file",
        "encoding": "base64",
        "content": base64.encodebytes(content).decode(),
        "size": len(content),
        "name": path.rpartition("/")[2],
        "path": path,
        "sha": "0" * 40,
        "_links": dict.fromkeys(("self", "git", "html"), url),
    }


def list_labels(call):
    return call.page(list(call.repo.labels), lambda name: shapes.label(call.repo, name))


def get_label(call):
    if not (name := call.repo.label_named(call.args["name"])):
        raise Refusal(404)
    return shapes.label(call.repo, name)


def create_label(call):
    must_push(call)
    name, description = call.body["name"], call.body.get("description")
    if call.repo.label_named(name) or len(name) > 50 or len(description or "") > 100:
        raise Refusal(422, "Validation Failed")
    call.repo.labels[name] = {"color": call.body.get("color", "ededed"), "description": description}
    return Response(201, shapes.label(call.repo, name))


def get_permission(call):
    if not call.repo.can_push(call.login):
        raise Refusal(403, "Must have push access to view collaborator permission.")
    role = call.repo.roles.get(call.args["login"], "read")
    permission = {"maintain": "write", "triage": "read"}.get(role, role)
    return {"permission": permission, "role_name": role, "user": None}


def list_fields(call):
    for repo in call.fake.repositories.values():
        if repo.fields and repo.name.startswith(call.args["org"] + "/"):
            return [shapes.field(repo, name) for name in repo.fields]
    raise Refusal(404)
