"""Issues, with their labels, fields, comments, events and reactions."""

import re
from datetime import datetime

from tests.support.fake_github import shapes
from tests.support.fake_github.repository_routes import REPO, must_push
from tests.support.fake_github.wire import Refusal, Response

ISSUE = REPO + "/issues/{number}"
COMMENT = REPO + "/issues/comments/{comment}"
BODY_LIMIT = 65_536


def install(fake):
    fake.route("GET", REPO + "/issues", list_issues)
    fake.route("GET", "/search/issues", search)
    fake.route("POST", REPO + "/issues", create_issue)
    fake.route("POST", "(?:/api)?/graphql", pin_issue)
    fake.route("GET", ISSUE, lambda call: shapes.issue(_issue(call)))
    fake.route("GET", REPO + "/pulls/{number}", get_pull_request)
    fake.route("PATCH", ISSUE, update_issue)
    fake.route("GET", ISSUE + "/events", list_events)
    fake.route("POST", ISSUE + "/labels", add_labels)
    fake.route("DELETE", ISSUE + "/labels/{name}", remove_label)
    fake.route("GET", ISSUE + "/issue-field-values", list_field_values)
    fake.route("POST", ISSUE + "/issue-field-values", set_field_values)
    fake.route("GET", ISSUE + "/comments", lambda call: call.page(_issue(call).comments, shapes.comment))
    fake.route("POST", ISSUE + "/comments", create_comment)
    fake.route("GET", REPO + "/issues/comments", list_repository_comments)
    fake.route("PATCH", COMMENT, update_comment)
    fake.route("DELETE", COMMENT, delete_comment)
    for subject in (ISSUE, COMMENT):
        fake.route("GET", subject + "/reactions", list_reactions)
        fake.route("POST", subject + "/reactions", react)


def _issue(call):
    issue = call.repo.issues.get(int(call.args["number"]))
    if issue is None:
        raise Refusal(404)
    if issue.deleted:
        raise Refusal(410, "This issue was deleted")
    if moved := issue.moved_to:
        rest = call.path.partition(f"/issues/{issue.number}")[2]
        raise Refusal(301, "Moved Permanently", Location=f"{call.fake.url}{moved.ref.path}{rest}")
    return issue


def _present(repo):
    return [issue for issue in repo.issues.values() if not issue.deleted and not issue.moved_to]


def _comment(call):
    number = int(call.args["comment"])
    for issue in _present(call.repo):
        for comment in issue.comments:
            if comment.id == number:
                return comment
    raise Refusal(404)


def _body(call):
    if len(call.body["body"]) > BODY_LIMIT:
        raise Refusal(422, "Body is too long (maximum is 65536 characters)")
    return call.body["body"]


def _labels(issue):
    return [shapes.label(issue.repo, name) for name in issue.labels]


def list_issues(call):
    state, labels = call.query.get("state", "open"), set(filter(None, call.query.get("labels", "").split(",")))
    issues = [it for it in _present(call.repo) if state in ("all", it.state) and labels <= set(it.labels)]
    issues = [it for it in issues if it.updated_at >= _since(call)]
    if call.query.get("sort") == "updated":
        issues.sort(key=lambda it: it.updated_at)
    return call.page(issues[::-1], shapes.issue)


def search(call):
    """The two forms of query that the bot sends, within GitHub's limits. The issues with the most terms come first.

    A hybrid search only matches words here.
    """
    kind = call.query.get("search_type", "lexical")
    form = r"([a-z\d_][a-z\d_. -]*)" if kind == "hybrid" else r'\(("[\w.-]+"(?: OR "[\w.-]+"){0,5})\)'
    query = re.fullmatch(rf"repo:(\S+) is:issue {form}", call.query["q"])
    if query is None or len(query[2]) > 256:
        raise Refusal(422, "Validation Failed")
    terms = [re.compile(rf"\b{re.escape(it.strip(chr(34)))}\b", re.IGNORECASE) for it in query[2].split() if it != "OR"]

    def score(issue):
        text = "\n".join((issue.title, issue.body, *(comment.body for comment in issue.comments)))
        return sum(bool(term.search(text)) for term in terms)

    scores = {it: score(it) for it in _present(call.fake.repositories[query[1].lower()]) if not it.pull_request}
    found = sorted(filter(scores.get, scores), key=scores.get, reverse=True)
    more = {"score": 1.0, "author_association": "NONE"}
    answer = call.page(found, lambda it: shapes.issue(it) | more, "items")
    answer.data |= {"incomplete_results": False, "search_type": kind}
    return answer


def _since(call):
    return datetime.fromisoformat(call.query.get("since", "2000-01-01T00:00:00Z"))


def create_issue(call):
    return Response(201, shapes.issue(call.repo.open_issue(call.body["title"], _body(call), call.login)))


def pin_issue(call):
    """The one mutation that the bot sends. A repository has room for three pinned issues."""
    assert "pinIssue(" in call.body["query"]
    issues = (it for repo in call.fake.repositories.values() for it in repo.issues.values())
    issue = next(it for it in issues if f"N{it.id}" == call.body["variables"]["id"])
    if sum(it.pinned for it in issue.repo.issues.values()) >= 3:
        return {"data": {"pinIssue": None}, "errors": [{"message": "Maximum 3 pinned issues per repository"}]}
    issue.pinned = True
    return {"data": {"pinIssue": {"issue": {"number": issue.number}}}}


def get_pull_request(call):
    if not (issue := _issue(call)).pull_request:
        raise Refusal(404)
    return shapes.pull_request(issue)


def update_issue(call):
    """The bot may edit only a type, which is dropped in silence without push access, and the text of its digest."""
    issue = _issue(call)
    if set(call.body) == {"body"} and issue.body.startswith("<!-- perf-triage:digest"):
        must_push(call)
        issue.edit(_body(call))
        return shapes.issue(issue)
    if set(call.body) != {"type"} or call.body["type"] not in call.repo.types:
        raise Refusal(422, "Validation Failed")
    if call.repo.can_push(call.login):
        issue.set_type(call.body["type"], call.login)
    return shapes.issue(issue)


def list_events(call):
    return call.page(_issue(call).events, lambda event: shapes.event(call.repo, event))


def add_labels(call):
    issue = _issue(call)
    must_push(call)
    for name in call.body["labels"]:
        issue.add_label(name, call.login)
    return _labels(issue)


def remove_label(call):
    issue = _issue(call)
    must_push(call)
    name = call.repo.label_named(call.args["name"])
    if name not in issue.labels:
        raise Refusal(404, "Label does not exist")
    issue.remove_label(name, call.login)
    return _labels(issue)


def list_field_values(call):
    return [shapes.field_value(call.repo, name, value) for name, value in _issue(call).fields.items()]


def set_field_values(call):
    """Clears the fields that the request leaves out, as GitHub has been seen to."""
    must_push(call)
    fields = call.repo.fields
    values = {list(fields)[item["field_id"] - 1]: item["value"] for item in call.body["issue_field_values"]}
    if any(fields[name] and value not in fields[name] for name, value in values.items()):
        raise Refusal(422, "Validation Failed")
    _issue(call).fields = values
    return list_field_values(call)


def create_comment(call):
    issue = _issue(call)
    if issue.locked:
        raise Refusal(403, "Unable to create comment because issue is locked.")
    return Response(201, shapes.comment(issue.comment(_body(call), call.login)))


def update_comment(call):
    comment = _comment(call)
    if comment.by != call.login:
        must_push(call)
    comment.edit(_body(call))
    return shapes.comment(comment)


def delete_comment(call):
    comment = _comment(call)
    if comment.by != call.login:
        must_push(call)
    comment.delete(call.login)
    return Response(204)


def list_repository_comments(call):
    since, by_update = _since(call), call.query.get("sort") == "updated"
    comments = [it for issue in _present(call.repo) for it in issue.comments if it.updated_at >= since]
    comments.sort(key=lambda it: (by_update and it.updated_at, it.id), reverse=call.query.get("direction") == "desc")
    return call.page(comments, shapes.comment)


def _reactions(call):
    return (_comment(call) if "comment" in call.args else _issue(call)).reactions


def list_reactions(call):
    reactions = [pair for pair in _reactions(call) if call.query.get("content", pair[1]) == pair[1]]
    return call.page(reactions, lambda pair: shapes.reaction(call.fake, *pair))


def react(call):
    """201 for a new reaction, and 200 for one that this account had already left."""
    reactions, pair = _reactions(call), (call.login, call.body["content"])
    if pair[1] not in shapes.REACTIONS:
        raise Refusal(422, "Validation Failed")
    status = 200 if pair in reactions else 201
    if status == 201:
        reactions.append(pair)
    return Response(status, shapes.reaction(call.fake, *pair))
