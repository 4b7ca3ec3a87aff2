"""Requests and answers as the fake's handlers see them."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode


@dataclass
class Response:
    """`data` is sent as JSON, unless it is bytes."""

    status: int = 200
    data: Any = None
    headers: dict = field(default_factory=dict)


class Refusal(Exception):
    def __init__(self, status, message="Not Found", **headers):
        self.response = Response(status, {"message": message}, headers)


@dataclass
class Call:
    """`args` are the values of the route's braces, and `login` is the token's account."""

    fake: Any
    method: str
    path: str
    query: dict
    headers: Any
    raw: bytes
    body: Any = None
    token: str | None = None
    login: str | None = None
    args: dict = field(default_factory=dict)
    response: Response | None = None

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def repo(self):
        repo = self.fake.repositories.get(f"{self.args['owner']}/{self.args['repo']}".lower())
        if repo is None or (repo.private and not self.login):
            raise Refusal(404)
        return repo

    def page(self, items, shape=lambda item: item, key=None):
        """One page of a list, with GitHub's Link header."""
        size = min(int(self.query.get("per_page", 30)), self.fake.page_size)
        number, last = int(self.query.get("page", 1)), max(1, -(-len(items) // size))
        links = {"next": number + 1, "last": last} if number < last else {}
        link = ", ".join(
            f'<{self.fake.url}{self.path}?{urlencode(self.query | {"page": page})}>; rel="{relation}"'
            for relation, page in links.items()
        )
        shown = [shape(item) for item in items[(number - 1) * size : number * size]]
        return Response(200, {"total_count": len(items), key: shown} if key else shown, {"Link": link} if link else {})
