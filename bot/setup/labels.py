"""Finds the rules' labels among those that a repository has, under the same name or another."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from bot.config.rulebook import LabelSpec, Rulebook
from bot.resources import load_yaml

_EMOJI_CODE = re.compile(r"(?<!\w):[a-z_]+:")
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class LabelMap:
    """How the labels that the rules can give stand in one repository."""

    present: list[str]
    renames: dict[str, str]
    """From a rule's label to the repository's label for the same thing."""
    missing: list[LabelSpec]


def map_labels(rulebook: Rulebook, existing: Sequence[str]) -> LabelMap:
    """A wrong match would mislabel issues and notify the wrong people, so only a match that is alone counts."""
    have = {name.lower() for name in existing}
    declared = rulebook.declared()
    absent = [spec for spec in declared if spec.name.lower() not in have]
    free = {name: _meaning(name) for name in existing if rulebook.axis_of(name) is None}
    chosen_by_hand = {name.lower() for name in rulebook.renamed.values()}
    matches = {spec.name: _best(spec.name, free) for spec in absent if spec.name.lower() not in chosen_by_hand}
    claims = Counter(match for match in matches.values() if match)
    renames = {name: match[1] for name, match in matches.items() if match and _is_sole_claim(match, claims)}
    return LabelMap(
        present=[spec.name for spec in declared if spec.name.lower() in have],
        renames=renames,
        missing=[spec for spec in absent if spec.name not in renames],
    )


@dataclass(frozen=True)
class _Meaning:
    group: str | None
    value: str


def _best(name: str, free: dict[str, _Meaning]) -> tuple[int, str] | None:
    """The one label that is nearest, with its distance."""
    wanted = _meaning(name)
    ranked = sorted(
        (distance, label) for label, found in free.items() if (distance := _distance(wanted, found)) is not None
    )
    return ranked[0] if ranked and (len(ranked) == 1 or ranked[0][0] < ranked[1][0]) else None


def _is_sole_claim(match: tuple[int, str], claims: Counter[tuple[int, str]]) -> bool:
    distance, label = match
    return sum(count for (other, claimed), count in claims.items() if claimed == label and other <= distance) == 1


def _distance(wanted: _Meaning, found: _Meaning) -> int | None:
    """None when two labels differ in meaning."""
    if wanted.value != found.value:
        return None
    if wanted.group == found.group:
        return 0
    if wanted.group is None:
        return 1 if found.group == "topic" else None
    if found.group is None:
        # A bare "cuda" is about the hardware, not a new CUDA version, and a bare "high" could be anything.
        return None if wanted.group in ("dependency", "priority") else 1
    return 2 if found.group in _vocabulary()["overlaps"].get(wanted.group, ()) else None


def _meaning(name: str) -> _Meaning:
    vocabulary = _vocabulary()
    groups = {word: group for group, words in vocabulary["groups"].items() for word in words}
    words = _WORD.findall(_EMOJI_CODE.sub(" ", name.lower()))
    group = None
    if len(words) > 1 and words[0] in groups:
        group = groups[words.pop(0)]
    elif len(words) > 1 and groups.get(words[-1]) == "priority":
        group = groups[words.pop()]
    value = " ".join(words)
    return _Meaning(group, next((names[0] for names in vocabulary["synonyms"] if value in names), value))


@cache
def _vocabulary() -> Any:
    return load_yaml("rules/label-synonyms.yml")
