"""The possible values of one fact, each scored by its clues.

`rules/evidence.yml` has a weight for each clue. `rules/fitted.yml` adjusts those, and weighs the wording.
"""

import math
import operator
from collections.abc import Callable, Container, Hashable, Iterable
from typing import Generic, Literal, TypeVar

from bot.catalogue import rules
from bot.parse.facts.fitted import weigh, weights_for
from bot.parse.zones.document import Document
from bot.record import Candidate, Evidence, ScoredFact

T = TypeVar("T", bound=Hashable)
Place = Evidence | int | None
"""Where a clue was seen: its evidence, or the index of its line."""
Signs = tuple[frozenset[str], int]
"""Signs that several values share, and whether they count for this one (1) or against it (-1)."""

_MOST_SHOWN = 5
_RIVALS_WITHIN = 2


def evidence_at(document: Document, place: Place) -> Evidence | None:
    return document.evidence(place) if isinstance(place, int) else place


class Candidates(Generic[T]):
    def __init__(self, about: ScoredFact | Literal["vendor"], document: Document) -> None:
        self.about, self.document = about, document
        table = rules("evidence")[about]
        self.needs: float = table["needs"]
        self.margin: float = table.get("margin", 0)
        self.spread: float = table.get("spread", 1)
        self.likely: float = table.get("likely", 0)
        self.sure: float = table.get("sure", 0.5)
        self._weights: dict[str, float] = table["clues"]
        self._final = set(table.get("final", ()))
        self._fitted = weights_for(about)
        self._weighed: dict[frozenset[str], float] = {}
        self.worded: dict[T, tuple[float, list[Signs]]] = {}
        """Each value's score before its wording, and its signs. The weights are fitted to this."""
        self._clues: dict[T, list[tuple[str, float, Place]]] = {}
        self.scores: dict[T, float] = {}

    def add(self, value: T, clue: str, place: Place = None, share: float = 1.0) -> None:
        self._count(value, clue, self._weights[clue] * share, place)

    def add_wording(self, value: T, signs: Iterable[str], *shared: Signs) -> None:
        """The last clue, which sums the fitted weights of these signs and of the other clues' names."""
        clues = self.clues_of(value)
        wording = [(frozenset([*signs, *clues]), 1), *shared] if self._final.isdisjoint(clues) else []
        self.worded[value] = self.scores.get(value, 0), wording
        for signs, _ in wording:
            if signs not in self._weighed:
                self._weighed[signs] = weigh(self._fitted, signs)
        if weight := sum([self._weighed[signs] * way for signs, way in wording]):
            self._count(value, "wording", weight, None)

    def _count(self, value: T, clue: str, weight: float, place: Place) -> None:
        self._clues.setdefault(value, []).append((clue, weight, place))
        self.scores[value] = self.scores.get(value, 0) + weight

    def add_once(self, value: T, clue: str, place: Place = None) -> None:
        if not self.has(value, clue):
            self.add(value, clue, place)

    def keep(self, values: Container[T]) -> None:
        for value in [value for value in self.scores if value not in values]:
            del self.scores[value], self._clues[value]

    def clues_of(self, value: T) -> list[str]:
        return [clue for clue, _, _ in self._clues.get(value, ())]

    def has(self, value: T, *clues: str) -> bool:
        return any(clue in clues for clue, _, _ in self._clues.get(value, ()))

    def ranked(self) -> list[T]:
        """Those with enough for them, the best first. Of equals, the one that was found first leads."""
        return sorted(filter(self.is_ranked, self.scores), key=self._rank)

    def is_ranked(self, value: T) -> bool:
        return self.scores[value] >= self.needs

    def close_call(self) -> list[T]:
        """The best and the rivals that it does not clearly beat; empty when it beats them all."""
        if not (ranked := self.ranked()):
            return []
        best, lead = ranked[0], self.scores[ranked[0]] - self.margin
        rivals = [other for other in ranked[1:] if self.scores[other] > lead]
        return [best, *rivals] if rivals else []

    def chance(self, holds: Callable[[T], bool]) -> float:
        """That the true value is one of which this holds. That none of them is true scores `needs`."""
        top = max([self.needs, *self.scores.values()])
        odds = {value: math.exp((score - top) / self.spread) for value, score in self.scores.items()}
        return sum(map(odds.__getitem__, filter(holds, odds))) / (
            sum(odds.values()) + math.exp((self.needs - top) / self.spread)
        )

    def is_sure(self, value: T) -> bool:
        """Where any number of values may be true: whether this one has the chance `sure`."""
        return self.scores[value] - self.needs >= self.spread * math.log(self.sure / (1 - self.sure))

    def best_by_clues(self) -> T | None:
        """The winner before any wording. Where there is none, a value that is not sure is worth no question."""
        best = max(self.worded, key=lambda value: self.worded[value][0], default=None)
        return best if best is not None and self.worded[best][0] >= self.needs else None

    def in_doubt(self, agree: Callable[[T, T], bool]) -> list[T]:
        """The best and its nearest rivals, unless it and those that agree with it are likely enough.

        That is `likely` where the clues alone choose it too, and `sure` where it takes the wording.
        """
        if not (ranked := self.ranked()):
            return []
        by_clues = self.best_by_clues()
        is_backed = by_clues is not None and agree(ranked[0], by_clues)
        if self.chance(lambda other: agree(ranked[0], other)) >= (self.likely if is_backed else self.sure):
            return []
        near = self.scores[ranked[0]] - _RIVALS_WITHIN * self.spread
        return [ranked[0], *(other for other in ranked if self.scores[other] > near and not agree(ranked[0], other))]

    def evidence(self, value: T) -> Evidence | None:
        """Where the weightiest clue for a value was seen."""
        placed = [(weight, place) for _, weight, place in self._clues[value] if place is not None]
        return evidence_at(self.document, max(placed, key=operator.itemgetter(0))[1]) if placed else None

    def best_few(self, count: int = _MOST_SHOWN) -> list[T]:
        return sorted(self.scores, key=self._rank)[:count]

    def listed(self, stated: Container[T], name: Callable[[T], str] = str) -> list[Candidate]:
        """The best few, as the record keeps them."""
        return [
            Candidate.model_validate(
                {
                    "about": self.about,
                    "value": name(value),
                    "score": round(self.scores[value], 2),
                    "stated": value in stated,
                    "clues": [
                        {"name": clue, "weight": round(weight, 2), "evidence": evidence_at(self.document, place)}
                        for clue, weight, place in self._clues[value]
                    ],
                }
            )
            for value in self.best_few()
        ]

    def _rank(self, value: T) -> float:
        return -self.scores[value]
