"""What speaks for and against a claim or a pair of figures as the loss, by the names in `rules/evidence.yml`."""

import math
from collections.abc import Iterator

from bot.parse.facts.candidates import Candidates
from bot.parse.facts.collect import Findings
from bot.parse.facts.slowdown.size import AGREES, Found, Size, apart, top
from bot.parse.figures.claims import FoundClaim
from bot.parse.figures.comparisons import LOSS, NOTABLE, FigurePair
from bot.parse.figures.figure import FoundIn
from bot.parse.lexicon import any_of, any_word
from bot.parse.patterns import pattern
from bot.parse.tokens import sides
from bot.parse.tokens.quantities import aspect_of
from bot.parse.tokens.vocabulary import Words
from bot.record import Aspect, Claim, Comparison, Evidence, Kind

FOUND_IN = {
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
_AN_AMOUNT_OF_WORK = pattern(rf"\b({any_of('amount_of_work')})(?: of |[ =]{{1,3}})(\d++)\b")
_SLIGHT = 1.1
# The factor from which a pair of figures is not what a claim speaks of.
_FAR = 2.0
# Beyond these a ratio needs a claim to back it: of figures that only look alike, and of any.
_TOO_LARGE_IF_UNSURE, _TOO_LARGE = 100.0, 400.0
_MOST_PAIRS = 2000


class SizeClues:
    def __init__(self, findings: Findings, kind: Kind) -> None:
        self.findings, self.kind, self.document = findings, kind, findings.document
        title = self.document.low[self.document.title]
        of_compiling = aspect_of(title) == "compile_time" or ("compil" in title and "time" in title)
        self.wanted: Aspect = "compile_time" if of_compiling else "speed"
        self.speaks_of_compiling = of_compiling or bool(_COMPILING.search(self.document.own_words))
        self.only_of_memory = aspect_of(title) == "memory" and not _OF_TIME.search(title.replace(" times ", " "))
        self.of_warming_up = of_compiling or bool(_WARM_UP.search(title))
        self.said_to_be_large = bool(_LARGE.search(title))
        self.candidates: Candidates[Size] = Candidates("slowdown", self.document)
        self.believed: list[Claim] = []
        self.contested: set[tuple[str | None, str | None]] = set()
        self.claimed_rivals: set[tuple[str | None, str]] = set()
        self.blamed = Words(_COMPARES.split(title)[0]).words
        self.floors = {found.claim for found in findings.claims if found.at_least}

    def weigh(self, pairs: list[FigurePair]) -> Found:
        claims = {found.claim: found for found in self.findings.claims if found.claim.aspect != "memory"}
        for claim, found in claims.items():
            self._add(claim, self._of_claim(found))
        self.believed = list(filter(self.candidates.is_ranked, claims))
        self._favour_worst([claim for claim in self.believed if claims[claim].plain] or self.believed[:1])

        losses = [pair for pair in pairs if pair.comparison.slowdown > LOSS and pair.comparison.aspect != "memory"]
        if self.believed and not losses:
            fitting = self.findings.comparer.bearing_out(max(map(top, self.believed)))
            losses = [pair for pair in fitting if pair.comparison.aspect != "memory"]
        losses = sorted(losses, key=lambda pair: -pair.comparison.slowdown)[:_MOST_PAIRS]
        distinct = {pair.comparison: pair for pair in reversed(losses)}
        self.contested = {(each.bad_name, each.good_name) for each in distinct if each.slowdown >= AGREES}
        self.claimed_rivals = {(it.good_name, it.bad_name) for it in distinct if it.bad_name and self._is_claimed(it)}
        for comparison, pair in distinct.items():
            self._add(comparison, self._of_pair(pair))
        self._favour_worst(list(distinct))
        largest = max((each.slowdown for each in distinct), default=math.inf)
        for claim in self.believed:
            if claims[claim].plain and claims[claim].worked_out and claim.slowdown > largest * AGREES:
                self.candidates.add(claim, "worked_out_from_unread_figures")
            if any(apart(claim, each) <= AGREES and self.candidates.is_ranked(each) for each in distinct):
                self.candidates.add(claim, "rounds_the_figures")
        return dict((*claims.items(), *distinct.items()))

    def _add(self, size: Size, clues: Iterator[tuple[str, Evidence | None]]) -> None:
        for clue, evidence in clues:
            self.candidates.add(size, clue, evidence)

    def _favour_worst(self, sizes: "list[Claim] | list[Comparison]") -> None:
        """Of those with the same clues."""
        alike = {self.candidates.scores[size]: size for size in sorted(sizes, key=top)}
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
        yield FOUND_IN[FoundIn.SENTENCE if typed else pair.source], comparison.evidence
        nearest = min(self.believed, key=lambda claim: _distance(comparison, claim), default=None)
        distance = _distance(comparison, nearest) if nearest else None
        backed, guessed = distance is not None and distance <= _FAR, not pair.sure or pair.labels_differ
        agreed = distance is not None and distance <= AGREES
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
            "different_work": self.kind == "regression" and _is_of_different_work(pair),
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
        return any(_distance(comparison, found.claim) <= AGREES for found in self.findings.claims)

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


def _is_of_different_work(pair: FigurePair) -> bool:
    """Whether the sentences name another device or another batch size for each figure."""
    if pair.source != FoundIn.SENTENCE or not pair.figures:
        return False
    good, bad = (figure.tags for figure in pair.figures)
    if good.device and bad.device and not good.device.overlaps(bad.device):
        return True
    one, other = (dict(_AN_AMOUNT_OF_WORK.findall(tags.setting)) for tags in (good, bad))
    return any(one[name] != other[name] for name in one.keys() & other.keys())


def _distance(comparison: Comparison, claim: Claim) -> float:
    """The factor by which a ratio lies outside a claimed range."""
    return max(claim.slowdown / comparison.slowdown, comparison.slowdown / top(claim), 1)
