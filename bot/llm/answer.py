"""What the model said, in the form that is cached and kept in our comment."""

from typing import Literal

from bot.record import Value

About = Literal[
    "kind",
    "good",
    "bad",
    "module",
    "dtype",
    "device",
    "summary",
    "missing",
    "script",
    "vendor",
    "subject",
    "figures_are",
    "good_figure",
    "bad_figure",
    "duplicate",
]
UNKNOWN = "unknown"
LONGEST_TEXT = 200
NOT_AS_ASKED = "its reply was not the JSON that was asked for"


class Choice(Value):
    """One reply and the words of the report that support it. Both are untrusted, and are checked at every use."""

    about: About
    value: str
    quote: str


class Answer(Value):
    """`key` is a hash of the input, the prompt and the model."""

    version: Literal[1] = 1
    key: str
    choices: tuple[Choice, ...] = ()


class FailedScript(Value):
    """A script of the model's that did not run, and what was said about it. Both are untrusted."""

    script: str
    log: str


class NoAnswerError(Exception):
    """Why the model gave no answer. It is shown in public, so it never holds the provider's own message."""
