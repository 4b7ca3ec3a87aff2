"""Cuts a quote down to the words that show a fact, and leaves it out if there are none."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import filterfalse

from bot.parse.lexicon import written_out
from bot.record import Evidence

_LENGTH = 90
_LONGEST_LINE = 2000
_MOST_LINES = 60
_LINK = re.compile(r"!?\[([^][]{0,200})\]\([^()\s]{0,500}\)")
_MARKUP = re.compile(r"</?[a-z][^<>]{0,200}>|https?://\S+|\*\*|`|^[\s#>*|-]+|[\s|]+$")
_SENTENCE_END = re.compile(r" (?<=[^\W\d]{2}[.!?] )")
# Words are looked for in lower case, as patterns that ignore case are slow. These letters would lengthen or be missed.
_LIKE_ASCII = str.maketrans("İıſ", "iis")
_DENIAL_REACH = 20


def quoted(evidence: Evidence, words: Sequence[str], lines: Sequence[str]) -> Evidence:
    """`lines` are the report's. Only those that the evidence covers are searched."""
    own = lines[evidence.start - 1 : min(evidence.end, evidence.start + _MOST_LINES)]
    excerpts = (_excerpt(line[:_LONGEST_LINE], tuple(words)) for line in (*own, evidence.quote) if words)
    return Evidence(start=evidence.start, end=evidence.end, quote=next(filter(None, excerpts), ""))


def _excerpt(line: str, words: tuple[str, ...]) -> str | None:
    for sentence, low in _sentences(line):
        found = next(filterfalse(_is_denied, _any_of(words).finditer(low)), None)
        if found and not any(map(_is_denied, _any_of(written_out("@a_loss")).finditer(low))):
            return _around(sentence, found.start(), found.end())
    return None


# One line is often the evidence for several labels.
@lru_cache(maxsize=32)
def _sentences(line: str) -> list[tuple[str, str]]:
    """Each without markup, as written and in lower case."""
    line = _LINK.sub(r"\1", line) if "]" in line else line
    plain = " ".join(_MARKUP.sub(lambda found: " " * (found[0][0] in "<h"), line).split())
    sentences = _SENTENCE_END.split(plain)
    return [(each, (each if each.isascii() else each.translate(_LIKE_ASCII)).lower()) for each in sentences]


def _is_denied(found: re.Match[str]) -> bool:
    """A word right after a denial shows the opposite, and a sentence that denies a loss shows nothing."""
    return bool(_denial().search(found.string, max(0, found.start() - _DENIAL_REACH), found.start()))


def _around(sentence: str, start: int, end: int) -> str:
    """Whole words only, unless one is too long."""
    first = max(0, min((start + end - _LENGTH) // 2, len(sentence) - _LENGTH))
    last = first + _LENGTH
    if first:
        first = sentence.find(" ", first, start) + 1 or start
    if last < len(sentence):
        last = space if (space := sentence.rfind(" ", end, last)) > 0 else last
    return ("…" if first else "") + sentence[first:last] + ("…" if last < len(sentence) else "")


def _source(words: Sequence[str]) -> str:
    """Punctuation counts as a space, and a space may be missing."""
    return "|".join(r"[\W_]{0,3}".join(re.findall(r"[^\W_]+", word.lower())) or "(?!)" for word in words)


@lru_cache(maxsize=512)
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{_source(words)})")


@lru_cache(maxsize=1)
def _denial() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{_source(written_out('@not'))}) (?:an? |any |on |in |with |perf\w* )?$")
