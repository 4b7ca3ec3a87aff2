"""Makes untrusted text safe to show: in a GitHub comment it notifies nobody and formats nothing.

GitHub finds mentions, references and math in the rendered text, so a backslash does not stop them. It skips code, so
such words become code spans, and everything else is escaped. The results are for Markdown, table cells included, and
not for raw HTML such as a `<summary>` line.
"""

import re
import unicodedata

_NOT_PLAIN = re.compile(r"[^\n\t -~]")
_HIDDEN_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
_LIVE = re.compile(
    r"""[@$] | \#\d | gh-\d | :// | www\. | mailto: | xmpp: | :[\w+-]+: | (?:cve|ghsa)-\w
    | (?<![0-9a-z]) (?<!\d\.) [0-9a-f]{7}""",
    re.IGNORECASE | re.VERBOSE,
)
_MARKUP = re.compile(r"[\\`*\[\]|~#<>&]|(?<![^\W_])_|_(?![^\W_])")
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
_BLOCK_START = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=](?:[-+= ]|$)))")
# A table splits its cells before it reads code spans, and our markers are HTML comments.
_OUTSIDE_CODE = re.compile(r"(\||<(?=!--))")
_CLOSING_PUNCTUATION = ".,;)"
_BACKTICKS = re.compile(r"`+")
# GitHub draws or acts on some other languages: mermaid, math, geojson, stl, suggestion.
_LANGUAGES = frozenset({"python", "shell", "sh", "bash", "console", "json", "yaml", "diff", "text"})


def terminal(value: str) -> str:
    """The text with control, invisible and direction-changing characters spelled out. Lines and tabs stay."""
    return _NOT_PLAIN.sub(_spell_out, value.replace("\r\n", "\n").replace("\r", "\n"))


def text(value: str, limit: int | None = None) -> str:
    """One line of Markdown that reads as `value`, cut to `limit` characters."""
    line = " ".join(map(_word, _one_line(value, limit).split(" ")))
    return _BLOCK_START.sub(r"\1\\", line)


def code(value: str, limit: int | None = None) -> str:
    """`value` as inline code on one line, cut to `limit` characters."""
    parts = _OUTSIDE_CODE.split(_one_line(value, limit))
    return "".join(_escape(part) if index % 2 else _span(part) for index, part in enumerate(parts))


def fence(value: str, language: str = "text") -> str:
    """A fenced block that `value` cannot close. Put it at the start of a line, after a blank one."""
    body = terminal(value).rstrip("\n")
    ticks = "`" * max(3, _longest_ticks(body) + 1)
    return f"{ticks}{language if language in _LANGUAGES else 'text'}\n{body}\n{ticks}"


def _spell_out(match: re.Match[str]) -> str:
    character = match[0]
    return ascii(character)[1:-1] if unicodedata.category(character) in _HIDDEN_CATEGORIES else character


def _one_line(value: str, limit: int | None) -> str:
    line = terminal(" ".join(value.split()))
    return line if limit is None or len(line) <= limit else line[: limit - 1].rstrip() + "…"


def _word(word: str) -> str:
    if not _LIVE.search(word):
        return _escape(word)
    core = word.rstrip(_CLOSING_PUNCTUATION)
    return code(core) + word[len(core) :]


def _escape(value: str) -> str:
    return _MARKUP.sub(lambda match: _ENTITIES.get(match[0], "\\" + match[0]), value)


def _span(value: str) -> str:
    core = value.strip(" ")
    if not core:
        return value
    ticks = "`" * (_longest_ticks(core) + 1)
    pad = " " if "`" in core else ""
    return value.replace(core, f"{ticks}{pad}{core}{pad}{ticks}", 1)


def _longest_ticks(value: str) -> int:
    return max(map(len, _BACKTICKS.findall(value)), default=0)
