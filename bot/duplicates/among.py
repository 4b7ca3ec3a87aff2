"""Each report's duplicates among many, in time that grows with their number and not with its square."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Mapping
from itertools import islice

from bot.catalogue import rules
from bot.duplicates.compare import Likeness, Similar, Weights, chance, compare
from bot.duplicates.facts import SUBJECTS, causes_differ, kinship
from bot.duplicates.signature import Signature
from bot.duplicates.terms import key_of
from bot.duplicates.text import WeighedText, WordCounts, closeness, usual_counts

MOST_SUGGESTED = 3
SHORTLIST = 20
_RANKED = 80
# Of the reports that share a word, only so many on each side in time are looked at. Duplicates mostly come together.
_NEIGHBOURS = 15
_COMPARED = 20
_CLOSE = 0.6
"""Reports as close as this are not each other's rivals: a bug may be reported many times."""
_CROWD = slice(4, 9)
_BY_CHANCE = 0.2
_FACTS = frozenset({*SUBJECTS, "versions", "device"})


def _keys(text: WeighedText) -> dict[object, float]:
    """Every subject that `compare` knows leads to a shared key."""
    signature = text.signature
    names = (*signature.rows, *signature.causes, *(suspect[:7] for suspect in signature.suspects))
    facts = (*map(key_of, names), *signature.warnings)
    return dict([*text.weights.items(), *((it, 0.3) for it in signature.script[:8]), *((it, 2.0) for it in facts)])


class Reports:
    """Reports by issue number. A pair is judged beside the others, which show what is rare and who is closer."""

    def __init__(
        self, signatures: Mapping[int, Signature], counts: WordCounts | None = None, *, are_all: bool = True
    ) -> None:
        self._unseen_crowd = 0 if are_all else rules("duplicates")["unseen_crowd"]
        self._least_by_words = rules("duplicates")["least_chance" if are_all else "least_chance_by_words"]
        counts = (counts or usual_counts()).with_reports(signatures.values())
        self._texts = {number: WeighedText(signatures[number], counts) for number in sorted(signatures)}
        self._keys = {number: _keys(text) for number, text in self._texts.items()}
        self._holders: dict[object, list[int]] = defaultdict(list)
        for number, keys in self._keys.items():
            for key in keys:
                self._holders[key].append(number)
        self._nearest: dict[int, dict[int, float]] = {}
        for number, text in self._texts.items():
            nearest = (other for other, _ in self._sharing(number, _NEIGHBOURS).most_common(_COMPARED))
            self._nearest[number] = {it: min(_CLOSE, closeness(text, self._texts[it])) for it in nearest}

    def _sharing(self, number: int, neighbours: int) -> Counter[int]:
        """Other reports, by the weight of what they share with this one."""
        shared: dict[int, float] = defaultdict(float)
        for key, weight in self._keys[number].items():
            holders = self._holders[key]
            place = bisect_left(holders, number)
            for other in holders[max(0, place - neighbours) : place + neighbours + 1]:
                shared[other] += weight * self._keys[other][key]
        shared.pop(number, None)
        return Counter(shared)

    def asker(self, one: int, other: int) -> int:
        """The model is asked about a pair once: for the later issue, unless that is no performance report."""
        return max(one, other, key=lambda number: (self._texts[number].signature.is_report, number))

    def shortlist(self, number: int, allowed: Collection[int], first: Container[int] = ()) -> list[int]:
        """The likeliest of the `allowed` issues, for the model to choose among. Only measurements rule one out.

        Those in `first` get a place whatever their words. Of many, only those that share a word are ranked.
        """
        ours = self._texts[number]
        pool = allowed if len(allowed) <= _RANKED else (it for it, _ in self._sharing(number, _RANKED).most_common())
        eligible = (it for it in pool if it != number and it in allowed and self.asker(number, it) == number)
        ranks = {
            other: closeness(ours, theirs) + kinship(ours.signature, theirs.signature)
            for other in islice(eligible, _RANKED)
            if not causes_differ(ours.signature, (theirs := self._texts[other]).signature)
        }
        return sorted(ranks, key=lambda other: (other not in first, -ranks[other], other))[:SHORTLIST]

    def _crowd(self, number: int) -> float:
        """How much it is like many others, as one of a popular topic is."""
        loose = sorted((it for it in self._nearest[number].values() if it < _CLOSE), reverse=True)
        return max(0, sum(loose[_CROWD]) / (_CROWD.stop - _CROWD.start) - _BY_CHANCE)

    def candidates(self, number: int) -> dict[int, Likeness]:
        """The reports that have a subject in common with this one."""
        found = {}
        for other, close in self._nearest[number].items():
            if likeness := compare(self._texts[number], self._texts[other]):
                behind = [max([close, *self._nearest[it].values()]) - close for it in (number, other)]
                rivals = (
                    it
                    for one in (number, other)
                    for third, it in self._nearest[one].items()
                    if third not in (number, other)
                )
                likeness.signs.update(
                    ahead=4 * max(0, close - max(rivals, default=close)),
                    closeness=2 * close,
                    behind=2 * sum(behind),
                    crowd=5 * (self._crowd(number) + self._crowd(other)) + self._unseen_crowd,
                )
                found[other] = likeness
        return found

    def duplicates_of(self, number: int, weights: Weights | None = None) -> tuple[Similar, ...]:
        """The likeliest few. Of equals, the oldest comes first."""
        found, settings = self.candidates(number), rules("duplicates")
        chances = {other: chance(it.signs, weights or settings["fitted"]) for other, it in found.items()}
        likely = sorted(
            (-it, other)
            for other, it in chances.items()
            if it >= (self._least_by_words if _FACTS.isdisjoint(found[other].signs) else settings["least_chance"])
        )
        return tuple(Similar(number=other, reason=found[other].reason) for _, other in likely[:MOST_SUGGESTED])
