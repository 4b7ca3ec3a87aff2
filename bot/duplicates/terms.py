"""The words that tell what a report is about, in a form in which two people's words can meet."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from bot.catalogue import identify, rules

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]{0,40}(?:[_-]{1,2}[A-Za-z0-9]{1,40}){0,8}")
# Of `scipy.linalg.expm`, people may or may not write the middle.
_QUALIFIER = re.compile(r"(?<=[a-z]\.)[a-z]{2,20}\.(?=[A-Za-z])")
_PART = re.compile(r"[A-Z]{2,}s?(?![a-z])\d*|[A-Za-z][a-z]*(?:\d[dD](?![a-z])|\d+)?")
_NOT_A_WORD = re.compile(r"[a-z]{0,2}\d+[a-z]{0,3}\d*|(?=.*\d)[0-9a-f]{7,}|(?:rocm|dev|post|cuda)\d.*")
_ENDING = re.compile(r"(?<=[a-z]{3})(ations?|ances?|ings?|ed|es|e|ly|(?<!s)s)$")
_DOUBLED = re.compile(r"(?<=[a-z]{2})([bgmnpt])\1$")
_NUMBERED = re.compile(r"(?<=[a-z]{3})\d{1,3}$")
_LONGEST_PHRASE = 4
_WORKLOAD = 0.5
"""For a model that people happen to run."""
_PLAIN = 0.5
"""For what may be any English word."""


class Term(NamedTuple):
    key: str
    spelling: str
    weight: float


@lru_cache(maxsize=50_000)
def term(name: str) -> str:
    """One form for `index_add_`, `torch.index_add` and `IndexAdd`, and for a word's endings."""
    bare = re.sub(r"[ _-]", "", re.split(r"\.|::", name)[-1].lower())
    return _DOUBLED.sub(r"\1", _ENDING.sub("", bare))


@cache
def pattern(name: str) -> re.Pattern[str]:
    """A pattern in `rules/duplicates.yml`."""
    return re.compile(rules("duplicates")[name], re.IGNORECASE | re.VERBOSE)


@cache
def _synonyms() -> dict[str, str]:
    """From each phrase's term to the first phrase of its group."""
    groups = [line.split(", ") for line in rules("duplicates")["synonyms"]]
    return {term(phrase): group[0] for group in groups for phrase in group}


def key_of(name: str) -> str:
    """The term that `terms_in` gives for a whole name."""
    return term(_synonyms().get(term(name), name))


@cache
def _series() -> frozenset[str]:
    """Such as the "RTX" of "RTX 4090"."""
    return frozenset(map(str.lower, rules("devices")["series"]))


@lru_cache(maxsize=50_000)
def _parts(name: str) -> tuple[str, ...]:
    """None of a device, a version or a hash, which are compared as facts."""
    if _NOT_A_WORD.fullmatch(name.lower()) or identify(name) or name.lower() in _series():
        return ()
    return tuple(_NUMBERED.sub("", part).lower() for part in _PART.findall(name))


def terms_in(line: str, *, is_code: bool = False) -> Iterator[Term]:
    """Names whole and in their parts, and for a synonym the phrase that stands for it."""
    for found in pattern("workloads").finditer(line):
        yield Term(term(found[1]), found[1], _WORKLOAD)
    words: list[str] = []
    weights: list[float] = []
    for name in _NAME.findall(_QUALIFIER.sub("", pattern("workloads").sub(" ", line))):
        parts = _parts(name)
        if len(parts) > 1:
            yield Term(key_of(name), name, 1)
        is_technical = is_code or (len(parts) > 1 and "-" not in name) or not name[1:].islower()
        words += parts
        weights += [1 if is_technical else _PLAIN] * len(parts)
    synonyms, start = _synonyms(), 0
    while start < len(words):
        sizes = range(min(_LONGEST_PHRASE, len(words) - start), 0, -1)
        size = next((size for size in sizes if term("".join(words[start : start + size])) in synonyms), 0)
        word = synonyms[term("".join(words[start : start + size]))] if size else words[start]
        if len(word) > 1 and not _NOT_A_WORD.fullmatch(word):
            yield Term(term(word), word, 1 if size else weights[start])
        start += size or 1
