"""A sequential sign test that stays valid however often one looks.

A coin orders each pair, so where there is no effect a win is at most an even bet, whatever the machine's drift. The
evidence is the wealth of a gambler who bets on wins, and by Ville's inequality it reaches 20 at most 5% of the time.
"""

import statistics
from collections.abc import Sequence
from functools import cache

STAKES = (0.3, 0.6, 0.9)
THRESHOLD = 20


def evidence(wins: int, pairs: int) -> float:
    return statistics.fmean((1 + stake) ** wins * (1 - stake) ** (pairs - wins) for stake in STAKES)


@cache
def wins_needed(pairs: int, tests: int = 1) -> int:
    """The fewest wins that settle one of `tests` questions, which share the 5%. More than `pairs` if none would."""
    return next((wins for wins in range(pairs + 1) if evidence(wins, pairs) >= THRESHOLD * tests), pairs + 1)


def interval(ratios: Sequence[float], tests: int = 1) -> tuple[float, float] | None:
    """A 90% interval for the median: the margins that the test rejects in neither direction."""
    needed = wins_needed(len(ratios), tests)
    if needed > len(ratios):
        return None
    ordered = sorted(ratios)
    return ordered[-needed], ordered[needed - 1]
