"""Chooses the size of the loss among the pairs of figures and the reporter's claims."""

import math
from dataclasses import dataclass
from functools import partial

from bot.parse.facts.candidates import Candidates
from bot.parse.facts.collect import Findings
from bot.parse.facts.slowdown.clues import FOUND_IN, SizeClues
from bot.parse.facts.slowdown.size import SAME, Size, apart, top
from bot.parse.facts.slowdown.wording import SizeWording
from bot.parse.figures.comparisons import FigurePair
from bot.record import Candidate, Claim, Comparison, Doubt, Hints, Kind

_DIFFERENT_SIZES = "The report's figures and words give different sizes for the loss."
_MAY_BE_NO_LOSS = "It is unclear whether the report gives the size of the loss."


@dataclass(frozen=True, slots=True)
class StatedLoss:
    """`worst` and `claim` are None where there is no such thing, and where the size is in doubt."""

    worst: Comparison | None
    claim: Claim | None
    doubts: list[Doubt]
    candidates: list[Candidate]


def read_loss(findings: Findings, pairs: list[FigurePair], kind: Kind, hints: Hints) -> StatedLoss:
    of_memory = next((found.claim for found in findings.claims if found.claim.aspect == "memory"), None)
    if kind not in ("regression", "gap") or "slowdown" in hints.absent:
        return StatedLoss(None, of_memory if kind in ("regression", "gap") else None, [], [])
    candidates = weigh_sizes(findings, pairs, kind)
    ranked = _ranked(candidates)
    claims = (size for size in ranked if size is ranked[0] or not candidates.has(size, "read_another_way"))
    claim = next((size for size in claims if isinstance(size, Claim)), of_memory)
    # The rules' own pair has its row's name, so it stands where the hint comes to the same.
    hinted = hints.slowdown or (hints.worst.slowdown if hints.worst else None)
    if hints.worst and hints.worst.aspect == "memory":
        return StatedLoss(
            None, Claim(slowdown=hints.worst.slowdown, aspect="memory", evidence=hints.worst.evidence), [], []
        )
    if (
        hinted
        and not hints.slowdown
        and ranked
        and isinstance(ranked[0], Comparison)
        and math.isclose(hinted, ranked[0].slowdown, rel_tol=0.005)
    ):
        return StatedLoss(ranked[0], claim, [], candidates.listed(ranked[:1], _describe))
    if hinted:
        evidence = hints.evidence.get("slowdown") or findings.document.evidence(findings.document.title)
        given = Claim(slowdown=hints.slowdown, evidence=evidence) if hints.slowdown else claim
        return StatedLoss(None if hints.slowdown else hints.worst, given, [], candidates.listed((), _describe))
    if rivals := candidates.in_doubt(partial(_agree, candidates)):
        options = list(dict.fromkeys(map(_describe, rivals)))[:3]
        doubt = Doubt(about="slowdown", note=_DIFFERENT_SIZES if len(options) > 1 else _MAY_BE_NO_LOSS, options=options)
        doubts = [doubt] if candidates.best_by_clues() else []
        return StatedLoss(None, of_memory, doubts, candidates.listed((), _describe))
    worst = ranked[0] if ranked and isinstance(ranked[0], Comparison) else None
    doubts = []
    if unbelieved := [
        size for size in candidates.best_few() if not ranked and candidates.has(size, "too_large_to_believe")
    ]:
        note = "The two figures are far apart, and nothing says that they measure the same work."
        doubts.append(Doubt(about="ratio", note=note, evidence=unbelieved[0].evidence))
    return StatedLoss(worst, claim, doubts, candidates.listed(ranked[:1], _describe))


def weigh_sizes(findings: Findings, pairs: list[FigurePair], kind: Kind) -> Candidates[Size]:
    clues = SizeClues(findings, kind)
    SizeWording(findings, kind, clues.candidates).weigh(clues.weigh(pairs), pairs)
    return clues.candidates


def _ranked(candidates: Candidates[Size]) -> list[Size]:
    """Where the best size was found in several ways, the one with the best clues has the names of its sides."""
    ranked = candidates.ranked()
    same = [size for size in ranked if math.isclose(top(size), top(ranked[0]), rel_tol=0.005)]
    return list(dict.fromkeys(sorted(same, key=lambda size: -candidates.worded[size][0])[:1] + ranked))


def _describe(size: Size) -> str:
    return f"{top(size):.3g}x"


def _agree(candidates: Candidates[Size], best: Size, other: Size) -> bool:
    """A smaller loss of known sides, or one found in the same way, is another case, and the worst one stands."""
    alike = candidates.clues_of(best)[0] == candidates.clues_of(other)[0] in FOUND_IN.values()
    another_case = alike or all(candidates.has(size, "sides_known") for size in (best, other))
    return apart(best, other) <= SAME or (another_case and top(other) < top(best))
