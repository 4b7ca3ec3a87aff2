"""Issues from JSON: GitHub's issue object, a webhook payload, `gh issue view --json`, or just a title and a body."""

import re
from typing import Any

from bot.errors import InputError
from bot.issue import MAINTAINERS, Issue
from bot.policy.markers import is_marked

_ADDRESS = re.compile(r"/([\w.-]+/[\w.-]+)/(issues|pulls?)/\d+/?$")


def issue_from_json(data: object) -> Issue:
    """Raises InputError, with a message that goes on from the name of the place: "is a pull request; ..."."""
    if not isinstance(data, dict):
        raise InputError('is not a JSON object; give one with a "title" and a "body"')
    wrapped = isinstance(data.get("issue"), dict)
    issue = data["issue"] if wrapped else data
    url = _string(issue.get("html_url")) or _string(issue.get("url"))
    address = _ADDRESS.search(url[-300:]) if url else None
    if issue.get("pull_request") is not None or (address and address[2] != "issues"):
        raise InputError("is a pull request; give an issue")
    title, body = _text(issue, "title"), _text(issue, "body")
    if not (title.strip() or body.strip()):
        raise InputError('has no "title" or "body"; give an issue, such as `gh issue view N --json title,body` prints')
    number = issue.get("number")
    comments = [data.get("comment")] if wrapped else issue.get("comments")
    return Issue(
        title=title,
        body=body,
        replies=_replies(issue, comments) if isinstance(comments, list) else (),
        maintainer_comments=_maintainer_comments(issue, comments) if isinstance(comments, list) else (),
        repository=address[1] if address else _named(data.get("repository") or data.get("repo"), "full_name"),
        number=number if type(number) is int else None,
        url=url,
        labels=_labels(issue.get("labels") or issue.get("maintainer_labels")),
    )


def _text(issue: dict[str, Any], key: str) -> str:
    value = issue.get(key)
    if value is not None and not isinstance(value, str):
        raise InputError(f'has a "{key}" that is not text; make it a JSON string')
    return _string(value) or ""


def _string(value: object) -> str | None:
    """JSON can spell half of a surrogate pair, which no output could then be written with."""
    if not isinstance(value, str):
        return None
    return value if value.isascii() else value.encode(errors="replace").decode()


def _named(value: object, key: str) -> str | None:
    return _string(value.get(key) if isinstance(value, dict) else value)


def _author(post: dict[str, Any]) -> str | None:
    return _named(post.get("user") or post.get("author"), "login")


def _replies(issue: dict[str, Any], comments: list[object]) -> tuple[str, ...]:
    reporter = _author(issue)
    if not reporter:
        return ()
    own = (_string(each.get("body")) for each in comments if isinstance(each, dict) and _author(each) == reporter)
    return tuple(filter(None, own))


def _maintainer_comments(issue: dict[str, Any], comments: list[object]) -> tuple[str, ...]:
    posts = [each for each in comments if isinstance(each, dict)]
    theirs = [
        each for each in posts if (each.get("author_association") or each.get("authorAssociation")) in MAINTAINERS
    ]
    if not theirs:
        return ()
    from bot.policy.command_text import read_command

    bodies = (_string(each.get("body")) for each in theirs if _author(each) != _author(issue))
    return tuple(body for body in bodies if body and not is_marked(body) and not read_command(body))


def _labels(labels: object) -> tuple[str, ...]:
    return tuple(filter(None, (_named(label, "name") for label in labels))) if isinstance(labels, list) else ()
