"""How alike two reports' words are. A word counts for more the fewer reports use it."""

import math
import sys
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache

from bot.catalogue import rules
from bot.duplicates.signature import Signature

_EVERYDAY = 0.2
"""The part of the scale of rarity that counts for nothing: words that about a third of reports use."""
_MOST = 60
_GRAM = 4
_IN_GRAMS = 30
_STRONGEST = 1.2
_SUBJECT = 0.15
"""The least weight, in both reports, of a word that says what they are about."""
_REPOST = 0.9


@dataclass(frozen=True)
class WordCounts:
    """How many of some reports use each term."""

    reports: int
    counts: Mapping[str, int]

    def with_reports(self, signatures: Collection[Signature]) -> "WordCounts":
        counts = Counter(self.counts)
        counts.update(key for one in signatures for key in one.terms)
        return WordCounts(self.reports + len(signatures), counts)

    def rarity(self, key: str) -> float:
        """From 0 to 1."""
        rarity = 1 - math.log(self.counts.get(key, 1)) / math.log(max(2, self.reports))
        return max(0, rarity - _EVERYDAY) / (1 - _EVERYDAY)


@cache
def usual_counts() -> WordCounts:
    """Those of the reports that the weights were fitted to. They tell a rare word where few reports are at hand."""
    fitted = rules("duplicates")["fitted"]
    counts = {key: count for count, keys in fitted["words"].items() for key in keys.split()}
    return WordCounts(fitted["reports"], counts)


def _weights(signature: Signature, counts: WordCounts) -> dict[str, float]:
    weights = {key: weight * counts.rarity(key) for key, (_, weight) in signature.terms.items()}
    return {key: weights[key] for key in sorted(weights, key=lambda key: -weights[key])[:_MOST] if weights[key]}


def rarest_terms(signature: Signature) -> dict[str, float]:
    """What to search for, as the report spells it, the weightiest first."""
    return {signature.terms[key][0]: weight for key, weight in _weights(signature, usual_counts()).items()}


def _unit(weights: Mapping[str, float]) -> dict[str, float]:
    length = math.hypot(*weights.values())
    return {key: weight / length for key, weight in weights.items()}


def _dot(ours: Mapping[str, float], theirs: Mapping[str, float]) -> float:
    return math.fsum([ours[key] * theirs[key] for key in ours.keys() & theirs.keys()])


class WeighedText:
    """A report's weightiest terms, and their runs of letters, in which `pool` meets `maxpool`."""

    def __init__(self, signature: Signature, counts: WordCounts) -> None:
        self.signature = signature
        self.weights = _weights(signature, counts)
        self.title = {key: self.weights[key] for key in signature.headline if key in self.weights}
        grams: dict[str, float] = {}
        for key, weight in list(self.weights.items())[:_IN_GRAMS]:
            starts = range(max(1, len(key) + 3 - _GRAM))
            for gram in (sys.intern(f"<{key}>"[start : start + _GRAM]) for start in starts):
                grams[gram] = max(grams.get(gram, 0), weight / math.sqrt(len(starts)))
        self.words, self.grams = _unit(self.weights), _unit(grams)


def closeness(a: WeighedText, b: WeighedText) -> float:
    """From 0 to 1."""
    return math.sqrt((_dot(a.words, b.words) + _dot(a.grams, b.grams)) / 2)


def _shared(a: WeighedText, b: WeighedText) -> dict[str, float]:
    both = (key for key in a.weights if key in b.weights)
    return {key: math.sqrt(min(_STRONGEST, a.weights[key]) * min(_STRONGEST, b.weights[key])) for key in both}


def subjects(a: WeighedText, b: WeighedText) -> list[str]:
    """The rare words of both as `a` spells them, the weightiest first, but for the mere parts of another."""
    shared = {key: weight for key, weight in _shared(a, b).items() if weight >= _SUBJECT}
    whole = (key for key in shared if not any(key in other and key != other for other in shared))
    return [a.signature.terms[key][0] for key in sorted(whole, key=lambda key: -shared[key])]


def _strongest(weights: Collection[float]) -> float:
    """The largest, and a little for the others."""
    return math.pow(math.fsum(weight**6 for weight in weights), 1 / 6)


def _title_share(one: WeighedText, keys: Collection[str]) -> float:
    total = sum(weight**2 for weight in one.title.values())
    return sum(weight**2 for key, weight in one.title.items() if key in keys) / (total or 1)


def text_signs(a: WeighedText, b: WeighedText) -> dict[str, float]:
    """By their names in `rules/duplicates.yml`. Each is about 1 at its strongest."""
    shared, sides = _shared(a, b), ((a, b), (b, a))
    in_titles = a.title.keys() & b.title.keys()
    further = {key: weight for key, weight in shared.items() if key not in in_titles}
    titles = set(a.signature.title), set(b.signature.title)
    overlap = 2 * len(titles[0] & titles[1]) / (sum(map(len, titles)) or 1)
    same_sentence = min(1, max(0, overlap - 0.2) / 0.4)
    unmentioned = [
        min(1, max((it for key, it in one.title.items() if key not in other.signature.terms), default=0))
        for one, other in sides
    ]
    told = shared.keys() | a.title.keys() | b.title.keys()
    own_story = min(_strongest([it for key, it in one.weights.items() if key not in told]) for one in (a, b))
    same_story = math.sqrt(sum(a.words[key] * b.words[key] for key in further)) / 0.6
    return {
        "title": max(_title_share(one, shared) for one in (a, b)),
        "title_in_body": math.sqrt(max(_title_share(one, further) for one in (a, b))),
        "repost": _dot(a.words, b.words) >= _REPOST,
        "other_title": same_sentence * min(unmentioned),
        "other_story": same_sentence * min(1, 2 * own_story) * max(0, 1 - same_story),
    }
