"""The fitted weights: those of the kind's questions in `rules/kinds.yml`, and of other facts in `rules/fitted.yml`."""

from collections.abc import Iterable
from functools import cache
from itertools import repeat

from bot.catalogue import rules


@cache
def weights_for(question: str) -> dict[str, int]:
    """In hundredths: whole numbers add up to the same in any order."""
    listed = rules("kinds")["fitted"].get(question) or rules("fitted")["fitted"].get(question, {})
    return {sign: weight for weight, signs in listed.items() for sign in signs.split()}


def weigh(weights: dict[str, int], signs: Iterable[str]) -> float:
    return sum(map(weights.get, signs, repeat(0))) / 100
