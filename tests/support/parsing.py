"""Shorthand for the parser's tests."""

import textwrap

from bot.issue import Issue
from bot.parse import parse

TITLE = "Performance regression: much slower now"


def read(body="", title=TITLE, **more):
    return parse(Issue(title, textwrap.dedent(body).strip("\n")), **more)


def read_file(text):
    title, _, body = text.partition("\n")
    return parse(Issue(title.lstrip("# "), body))
