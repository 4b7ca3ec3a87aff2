"""Chooses the size of the loss among the pairs of figures and the reporter's claims."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from bot.parse.facts.candidates import Candidates
from bot.parse.facts.collect import Findings
from bot.parse.facts.slowdown_wording import SizeWording
from bot.parse.figures.claims import FoundClaim
from bot.parse.figures.comparisons import LOSS, NOTABLE, FigurePair
from bot.parse.figures.figure import FoundIn
from bot.parse.figures.guesses import UNIT_LEFT_OUT, any_two, other_readings
from bot.parse.lexicon import any_word
from bot.parse.tokens import sides
from bot.parse.tokens.quantities import aspect_of
from bot.parse.tokens.vocabulary import Words
from bot.record import Aspect, Candidate, Claim, Comparison, Doubt, Evidence, Hints, Kind

_Size = Comparison | Claim

_FOUND_IN = {
    FoundIn.STEPS: "table_or_steps",
    FoundIn.OUTPUT: "printed_figures",
    FoundIn.SENTENCE: "figures_in_a_sentence",
    FoundIn.ASIDE: "progress_bar",
}
_COMPILING = any_word("compile_label", "compiling")
_COMPARES = any_word("compared_with")
_WARM_UP = any_word("warm_up")
_A_PART = any_word("a_part")
_OF_TIME = any_word("slow", "speed", "performance", "time_label", "time", "long", "gain", "regressed")
_LARGE = any_word("far_slower")
_SLIGHT = 1.1
# Factors between a pair of figures and a claim.
_AGREES, _FAR = 1.15, 2.0
# Beyond these a ratio needs a claim to back it: of figures that only look alike, and of any.
_TOO_LARGE_IF_UNSURE, _TOO_LARGE = 100.0, 400.0
_MOST_PAIRS = 2000
# Only so many of the best are weighed by their wording too.
_MOST_WORDED, _MOST_ROWS = 24, 1
_SAME = 1.03
# With a pair of this score, no others are tried.
_SETTLED = 6
_DIFFERENT_SIZES = "The report's figures and words give different sizes for the loss."
_MAY_BE_NO_LOSS = "It is unclear whether these figures give the size of the loss."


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
    ranked = candidates.ranked()
    claim = next((size for size in ranked if isinstance(size, Claim)), of_memory)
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
        return StatedLoss(None, of_memory, [doubt], candidates.listed((), _describe))
    worst = ranked[0] if ranked and isinstance(ranked[0], Comparison) else None
    doubts = []
    if unbelieved := [
        size for size in candidates.best_few() if not ranked and candidates.has(size, "too_large_to_believe")
    ]:
        note = "The two figures are far apart, and nothing says that they measure the same work."
        doubts.append(Doubt(about="ratio", note=note, evidence=unbelieved[0].evidence))
    return StatedLoss(worst, claim, doubts, candidates.listed(ranked[:1], _describe))


def weigh_sizes(findings: Findings, pairs: list[FigurePair], kind: Kind) -> Candidates[_Size]:
    return _Weigher(findings, kind).weigh(pairs)


def _top(size: _Size) -> float:
    return (size.high if isinstance(size, Claim) else None) or size.slowdown


def _describe(size: _Size) -> str:
    return f"{_top(size):.3g}x"


def _apart(one: _Size, other: _Size) -> float:
    return max(_top(one) / _top(other), _top(other) / _top(one))


def _agree(candidates: Candidates[_Size], best: _Size, other: _Size) -> bool:
    """A smaller loss of known sides, or one found in the same way, is another case, and the worst one stands."""
    alike = candidates.clues_of(best)[0] == candidates.clues_of(other)[0] in _FOUND_IN.values()
    another_case = alike or all(candidates.has(size, "sides_known") for size in (best, other))
    return _apart(best, other) <= _SAME or (another_case and _top(other) < _top(best))


def _stance(size: _Size, other: _Size) -> str:
    """How another likely size stands to this one."""
    apart = _apart(size, other)
    how = (
        "same"
        if apart <= _SAME
        else "near"
        if apart <= _AGREES
        else "larger"
        if _top(other) > _top(size)
        else "smaller"
    )
    return f"{how}_{type(other).__name__.lower()}"


class _Weigher:
    def __init__(self, findings: Findings, kind: Kind) -> None:
        self.findings, self.kind, self.document = findings, kind, findings.document
        title = self.document.low[self.document.title]
        of_compiling = aspect_of(title) == "compile_time" or ("compil" in title and "time" in title)
        self.wanted: Aspect = "compile_time" if of_compiling else "speed"
        self.speaks_of_compiling = of_compiling or bool(_COMPILING.search(self.document.own_words))
        self.only_of_memory = aspect_of(title) == "memory" and not _OF_TIME.search(title.replace(" times ", " "))
        self.of_warming_up = of_compiling or bool(_WARM_UP.search(title))
        self.said_to_be_large = bool(_LARGE.search(title))
        self.candidates: Candidates[_Size] = Candidates("slowdown", self.document)
        self.believed: list[Claim] = []
        self.contested: set[tuple[str | None, str | None]] = set()
        self.claimed_rivals: set[tuple[str | None, str]] = set()
        self.blamed = Words(_COMPARES.split(title)[0]).words
        self.floors = {found.claim for found in findings.claims if found.at_least}

    def weigh(self, pairs: list[FigurePair]) -> Candidates[_Size]:
        claims = {found.claim: found for found in self.findings.claims if found.claim.aspect != "memory"}
        for claim, found in claims.items():
            self._add(claim, self._of_claim(found))
        self.believed = list(filter(self._is_likely, claims))
        self._favour_worst([claim for claim in self.believed if claims[claim].plain] or self.believed[:1])

        losses = [pair for pair in pairs if pair.comparison.slowdown > LOSS and pair.comparison.aspect != "memory"]
        if self.believed and not losses:
            fitting = self.findings.comparer.bearing_out(max(map(_top, self.believed)))
            losses = [pair for pair in fitting if pair.comparison.aspect != "memory"]
        losses = sorted(losses, key=lambda pair: -pair.comparison.slowdown)[:_MOST_PAIRS]
        distinct = {pair.comparison: pair for pair in reversed(losses)}
        self.contested = {(each.bad_name, each.good_name) for each in distinct if each.slowdown >= _AGREES}
        self.claimed_rivals = {(it.good_name, it.bad_name) for it in distinct if it.bad_name and self._is_claimed(it)}
        for comparison, pair in distinct.items():
            self._add(comparison, self._of_pair(pair))
        self._favour_worst(list(distinct))
        largest = max((each.slowdown for each in distinct), default=math.inf)
        for claim in self.believed:
            if claims[claim].plain and claims[claim].worked_out and claim.slowdown > largest * _AGREES:
                self.candidates.add(claim, "worked_out_from_unread_figures")
        for claim in self.believed:
            if any(_apart(claim, each) <= _AGREES and self._is_likely(each) for each in distinct):
                self.candidates.add(claim, "rounds_the_figures")
        self._weigh_wording({**claims, **distinct, **self._guesses(pairs)})
        return self.candidates

    def _is_likely(self, size: _Size) -> bool:
        return self.candidates.scores[size] >= self.candidates.needs

    def _guesses(self, known: list[FigurePair]) -> dict[_Size, FoundClaim | FigurePair]:
        findings, guesses = self.findings, {}
        for found in other_readings(self.document, findings.claims):
            if found.claim not in self.candidates.scores:
                self.candidates.add(found.claim, "read_another_way", found.claim.evidence)
                guesses[found.claim] = found
        if any(self.candidates.scores.get(pair.comparison, 0) >= _SETTLED for pair in known):
            return guesses
        paired = {frozenset((pair.comparison.good, pair.comparison.bad)) for pair in known}
        for good, bad in any_two(self.document, findings.figures, findings.tagger):
            pair = findings.comparer.as_guessed(good, bad, "version" if self.kind == "regression" else "setting")
            size = pair.comparison
            if size.slowdown > LOSS and {size.good, size.bad} not in paired and size not in guesses:
                self.candidates.add(
                    size,
                    "unit_left_out" if UNIT_LEFT_OUT in (good.group, bad.group) else "any_two_figures",
                    size.evidence,
                )
                guesses[size] = pair
        return guesses

    def _weigh_wording(self, sizes: dict[_Size, FoundClaim | FigurePair]) -> None:
        wording, candidates = SizeWording(self.findings), self.candidates
        rows: Counter[object] = Counter()
        best = []
        for size in sorted(sizes, key=lambda size: (-candidates.scores[size], -_top(size))):
            clues = tuple(candidates.clues_of(size))
            rows[clues] += clues[0] in ("table_or_steps", "printed_figures", "progress_bar")
            best += [size] * (rows[clues] <= _MOST_ROWS)
        candidates.keep(best := best[:_MOST_WORDED])
        likely = list(filter(self._is_likely, best))
        lead, sorts = max(candidates.scores.values(), default=0), Counter(candidates.clues_of(size)[0] for size in best)
        for size in best:
            found = sizes[size]
            signs = wording.of_claim(found) if isinstance(found, FoundClaim) else wording.of_pair(found)
            sort = type(size).__name__.lower()
            signs |= {f"{self.kind}&{clue}" for clue in candidates.clues_of(size)}
            signs |= {f"{sort}&{_stance(size, other)}" for other in likely if other is not size}
            signs.add(f"{candidates.clues_of(size)[0]}&behind_{min(int(lead - candidates.scores[size]) // 2, 4)}")
            signs.add(
                f"{candidates.clues_of(size)[0]}&one_of_{min(sorts[candidates.clues_of(size)[0]], 16).bit_length()}"
            )
            candidates.add_wording(size, signs)

    def _add(self, size: _Size, clues: Iterator[tuple[str, Evidence | None]]) -> None:
        for clue, evidence in clues:
            self.candidates.add(size, clue, evidence)

    def _favour_worst(self, sizes: "list[Claim] | list[Comparison]") -> None:
        """Of those with the same clues."""
        alike = {self.candidates.scores[size]: size for size in sorted(sizes, key=_top)}
        for size in alike.values():
            self.candidates.add(size, "worst_of_its_kind")

    def _of_claim(self, found: FoundClaim) -> Iterator[tuple[str, Evidence | None]]:
        yield "claimed", found.claim.evidence
        if found.gainer is not None:
            names = tuple(self.findings.tagger.versions.scan(found.gainer, 1))
            side = self.findings.versions.side_of(names) or sides.side_in_time(found.gainer)
            yield (
                "only_expected" if found.expected else "gain_of_the_bad_version" if side == "bad" else "said_as_a_gain",
                None,
            )
        if found.of_a_feature and self.kind == "regression":
            yield "gain_of_a_feature", None
        if self.only_of_memory:
            yield "title_is_about_memory", None
        if self.kind == "regression" and self._names_a_device(found.rival):
            yield "against_another_device", None
        if found.of_a_workaround:
            yield "cost_of_a_workaround", None
        # The title of a report about speed needs no word for it.
        if found.loose and found.claim.evidence.start - 1 != self.document.title:
            yield "loosely_worded", None
        if found.claim.aspect != self.wanted:
            yield "of_another_cost", None

    def _names_a_device(self, words: str) -> bool:
        return bool(self.findings.tagger.devices.scan(words)) and not self.findings.tagger.versions.scan(words, 1)

    def _of_pair(self, pair: FigurePair) -> Iterator[tuple[str, Evidence | None]]:
        comparison = pair.comparison
        typed = pair.spoken and pair.source == FoundIn.OUTPUT
        yield _FOUND_IN[FoundIn.SENTENCE if typed else pair.source], comparison.evidence
        nearest = min(self.believed, key=lambda claim: _distance(comparison, claim), default=None)
        distance = _distance(comparison, nearest) if nearest else None
        backed, guessed = distance is not None and distance <= _FAR, not pair.sure or pair.labels_differ
        agreed = distance is not None and distance <= _AGREES
        # A claim agrees with some row of the same two columns.
        borne_out = (comparison.good_name, comparison.bad_name) in self.claimed_rivals
        # Under one version's heading, the second of two outputs is as likely of another setting.
        figures = self.findings.figures
        only_two = len(figures) == 2 and (
            figures[0].first == figures[1].first or not (pair.spoken or any(figure.side for figure in figures))
        )
        like_with_like = pair.sure and not pair.labels_differ and pair.source <= FoundIn.OUTPUT
        unrelated = self.kind == "regression" and not (pair.sure or backed or pair.contrasted or only_two)
        holds = {
            "sides_known": pair.sure,
            "slower_only_in_some_cases": not pair.sure and self._is_contested(comparison),
            "labels_differ": pair.labels_differ,
            "picked_from_many": pair.from_many and not backed,
            "agrees_with_a_claim": guessed and (agreed or borne_out) and nearest not in self.floors,
            "far_from_every_claim": guessed and nearest is not None and not (backed or borne_out),
            "bare_ratio_in_a_gap": self.kind == "gap" and comparison.across == "version" and comparison.good is None,
            "different_steps": unrelated,
            "different_places": unrelated and pair.figures and abs(pair.figures[0].first - pair.figures[1].first) > 1,
            "title_blames_its_label": pair.from_many and self._is_blamed(comparison),
            "too_large_to_believe": not (backed or self._is_claimed(comparison) or (like_with_like and comparison.unit))
            and comparison.slowdown
            > (
                _TOO_LARGE_IF_UNSURE
                if pair.labels_differ or (guessed and pair.source >= FoundIn.SENTENCE)
                else _TOO_LARGE
            ),
            "only_a_part_of_the_time": bool(_A_PART.search(comparison.label)),
            "only_the_warm_up": not self.of_warming_up and bool(_WARM_UP.search(comparison.label)),
            "title_is_about_memory": self.only_of_memory and not pair.sure,
            "within_noise": comparison.slowdown < NOTABLE,
            "too_small_for_the_words": comparison.slowdown < _SLIGHT and self.said_to_be_large and not agreed,
            "not_what_the_title_is_about": comparison.aspect != self.wanted,
            "compile_time_never_mentioned": comparison.aspect == "compile_time" and not self.speaks_of_compiling,
        }
        for clue in filter(holds.get, holds):
            yield clue, nearest.evidence if nearest and "claim" in clue else None

    def _is_claimed(self, comparison: Comparison) -> bool:
        """By any claim, however loosely worded."""
        return any(_distance(comparison, found.claim) <= _AGREES for found in self.findings.claims)

    def _is_contested(self, comparison: Comparison) -> bool:
        """Whether other figures have the two the other way round, and the title does not blame this one."""
        good, bad = comparison.good_name, comparison.bad_name
        if not (good and bad) or good == bad or (good, bad) not in self.contested:
            return False
        return not self._is_blamed(comparison)

    def _is_blamed(self, comparison: Comparison) -> bool:
        return not self.blamed.isdisjoint(
            Words(comparison.bad_name or "").words - Words(comparison.good_name or "").words
        )


def _distance(comparison: Comparison, claim: Claim) -> float:
    """The factor by which a ratio lies outside a claimed range."""
    return max(claim.slowdown / comparison.slowdown, comparison.slowdown / _top(claim), 1)
