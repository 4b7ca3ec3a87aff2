"""From a SOURCE argument to issues, one at a time."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import PurePath
from typing import TextIO, TypeVar

from bot.cli.files import display_name, open_text
from bot.cli.issue_json import issue_from_json
from bot.errors import InputError, TriageError
from bot.github.refs import is_remote
from bot.issue import MAX_BYTES, Issue

MAX_JSON = 8 * MAX_BYTES
"""JSON can take six characters to write one, and has more in it than the report."""

Read = TypeVar("Read")
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_JSON_START = re.compile(r'\s*(\{\s*("|\}|$)|\[\s*(\{|\]?\s*$))')
_DECODER = json.JSONDecoder(strict=False)
_HEADING = re.compile(r"^#{1,6}\s+")


def read_source(source: str) -> Iterator[Issue | TriageError]:
    """The issues of a source, in order. What cannot be read is yielded as an error, so the rest is not lost."""
    try:
        if is_remote(source):
            from bot.github.locate import locate
            from bot.reconcile.fetch import fetch_issue

            yield fetch_issue(*locate(source))
        else:
            yield from read_file(source, issue_from_json)
    except TriageError as error:
        yield error


def read_file(path: str, convert: Callable[[object], Read]) -> Iterator[Read | Issue | TriageError]:
    """What `convert` makes of each JSON object of a file, or the one issue of a text file."""
    try:
        with open_text(path) as file:
            yield from _read_file(file, display_name(path), convert)
    except TriageError as error:
        yield error


def read_one(source: str) -> Issue:
    """The issue of a source that must hold exactly one."""
    first, *others = islice(read_source(source), 2)
    if isinstance(first, TriageError):
        raise first
    if others:
        raise InputError(f"{display_name(source)} holds several issues; give one")
    return first


def read_text(path: str | PurePath) -> str:
    """A whole text file of up to 1 MB, in any encoding."""
    with open_text(str(path)) as file:
        text = file.read(MAX_BYTES + 1)
    if len(text) > MAX_BYTES:
        raise _too_large(display_name(str(path)))
    return text


def _read_file(file: TextIO, name: str, convert: Callable[[object], Read]) -> Iterator[Read | Issue | InputError]:
    """The file's name says what it holds, or else its first line does."""
    suffix = PurePath(name.lower().removesuffix(".gz")).suffix
    is_text = suffix in (".md", ".txt")
    lines = _lines(file, MAX_BYTES if is_text else MAX_JSON, skip_long=not is_text)
    number, first = next(lines, (0, ""))
    if not number:
        raise InputError(f"{name} is empty; give a report, with its title on the first line")
    if not is_text and _is_one_a_line(first.lstrip(), suffix):
        yield _json_line(first, f"{name}, line {number},", convert)
        yield from (_json_line(line, f"{name}, line {number},", convert) for number, line in lines)
    elif suffix in _JSON_SUFFIXES or (not is_text and _JSON_START.match(first)):
        yield from _json_document("\n" * (number - 1) + first + file.read(MAX_JSON), name, convert)
    else:
        body = file.read(max(MAX_BYTES + 1 - len(first), 0))
        if len(first) + len(body) > MAX_BYTES:
            raise _too_large(name)
        yield Issue(_HEADING.sub("", first.strip()), body)


def _lines(file: TextIO, limit: int, *, skip_long: bool) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, numbered, and cut off just over `limit`. `skip_long` drops the rest of those."""
    for number, line in enumerate(iter(lambda: file.readline(limit + 1), ""), 1):
        if not line.isspace():
            yield number, line
        while skip_long and line and not line.endswith("\n"):
            line = file.readline(limit)


def _is_one_a_line(first: str, suffix: str) -> bool:
    """Exports are often misnamed: a list saved as .jsonl, or lines saved as .json."""
    if suffix in _JSON_SUFFIXES and suffix != ".json":
        return first.rstrip() not in ("[", "{") and not first.startswith("[{")
    try:
        return isinstance(json.loads(first), dict)
    except (ValueError, RecursionError):
        return False


def _json_line(line: str, place: str, convert: Callable[[object], Read]) -> Read | InputError:
    try:
        # Files that were joined with `cat` keep their byte order marks.
        return _issue(_decoded(line.removeprefix("\ufeff"), place, "put one issue on each line"), place, convert)
    except InputError as error:
        return error


def _json_document(text: str, name: str, convert: Callable[[object], Read]) -> Iterator[Read | InputError]:
    data = _decoded(text, name, "fix it or export it again")
    if not isinstance(data, list):
        yield _issue(data, name, convert)
    elif data:
        yield from (_issue(item, f"{name}, item {number},", convert) for number, item in enumerate(data, 1))
    else:
        raise InputError(f"{name} is an empty list; give at least one issue")


def _decoded(text: str, place: str, advice: str) -> object:
    if len(text) > MAX_JSON:
        raise InputError(f"{place} is too large; the limit is 1 MB a report, and many issues go in a .jsonl file")
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        position = f"line {error.lineno}" if "\n" in text.rstrip() else f"column {error.pos + 1}"
        cause = error.msg.removesuffix(" at")
        raise InputError(f"{place} is not valid JSON ({cause} at {position}); {advice}") from None
    except (ValueError, RecursionError):
        raise InputError(f"{place} has JSON too deep or a number too long for an issue; {advice}") from None


def _issue(data: object, place: str, convert: Callable[[object], Read]) -> Read | InputError:
    try:
        return convert(data)
    except InputError as error:
        return InputError(f"{place} {error}")


def _too_large(name: str) -> InputError:
    return InputError(f"{name} is over the limit of 1 MB; cut its logs down to the part that matters")
