"""A candidate for the size of the loss, and how near two of them are."""

from bot.parse.figures.claims import FoundClaim
from bot.parse.figures.comparisons import FigurePair
from bot.record import Claim, Comparison

Size = Comparison | Claim
Found = dict[Size, FoundClaim | FigurePair]
"""Each with what it was made of."""

# Factors between two sizes.
SAME, AGREES = 1.03, 1.15


def top(size: Size) -> float:
    return (size.high if isinstance(size, Claim) else None) or size.slowdown


def apart(one: Size, other: Size) -> float:
    return max(top(one) / top(other), top(other) / top(one))
