"""Decides the kind of a report by four questions, each answered by the weights in `rules/kinds.yml`."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from bot.catalogue import rules
from bot.parse.facts.candidates import Place, evidence_at
from bot.parse.facts.collect import Findings
from bot.parse.facts.fitted import weigh, weights_for
from bot.parse.facts.kind.history import for_a_gap, for_a_regression, signs_of_a_change
from bot.parse.facts.kind.signs import clues_in, has_timings, pasted_signs, word_signs, words_of
from bot.parse.lazy import lazy
from bot.parse.lexicon import any_word
from bot.parse.zones.document import Document
from bot.record import Candidate, Clue, Doubt, Evidence, Hints, Kind

Question = Literal["performance", "hang", "warning", "regression"]

_MAY_BE_A_STALL = any_word("may_be_a_stall")
_OPEN_TOPIC = "The words leave open whether this is about performance."
_OPEN_HISTORY = "It is unclear whether an earlier version was faster."
_SHOW_A_CHANGE = ("a_good_version_is_likely", "time_lost_between_versions", "says_it_changed")
_SHOW_A_LOSS = (
    "time_lost_between_versions",
    "figures_lost_between_versions",
    "time_lost_between_settings",
    "size_claimed",
)


@dataclass(frozen=True, slots=True)
class KindDecision:
    """`changed` says that the report has a before and an after, as a hang or a warning may too."""

    kind: Kind
    changed: bool
    evidence: Evidence | None
    doubts: list[Doubt]
    candidates: list[Candidate]


def _odds(question: Question, signs: Iterable[str]) -> float:
    """The natural logarithm of the odds that the answer is yes."""
    weights = weights_for(question)
    return weights["=base"] / 100 + weigh(weights, signs)


class KindReader:
    def __init__(self, document: Document) -> None:
        self.document, self.words = document, words_of(document)
        self.topic, self.limits = self.words.topic, rules("kinds")["limits"]

    @lazy
    def in_words(self) -> set[str]:
        return word_signs(self.words)

    def signs_with(self, clues: Iterable[str]) -> set[str]:
        """All that is weighed of a report that is read in full, here and when the weights are fitted."""
        signs = {*self.in_words, *pasted_signs(self.words), *signs_of_a_change(self.document), *clues}
        # What changed between two versions may be a crash, a result or a cost.
        changed = signs.intersection(_SHOW_A_CHANGE)
        return signs | {f"{sign}*{clue}" for clue in changed for sign in signs if sign.startswith(("title@", "cues="))}

    @lazy
    def _has_figures(self) -> bool:
        return bool(self.document.grids) or has_timings(self.document)

    @lazy
    def is_ruled_out(self) -> bool:
        """By the title, or as a request. One that speaks of speed and has figures may yet be a report."""
        topic = self.topic
        return topic.final and (topic.title_objects or not self._has_figures)

    def is_clearly_other(self) -> bool:
        """Whether the words rule performance out and there are no figures that could overrule them."""
        if self.is_ruled_out:
            return True
        odds = _odds("performance", self.in_words)
        if odds < self.limits["read_with_figures"]:
            return True
        return odds < self.limits["read"] and not self._has_figures

    def stray_words(self) -> list[Candidate]:
        """The candidates for a report that is read no further. Stray words leave room for the model to differ."""
        title, topic = self.document.low[self.document.title], self.topic
        in_the_title = (
            topic.cue_in_title or not title.isascii() or (not topic.title_objects and _MAY_BE_A_STALL.search(title))
        )
        return list(_other_or_a_gap()) if in_the_title or topic.score > 0 else []

    def decide(self, findings: Findings, hints: Hints) -> KindDecision:
        """A close call gives the weaker statement: `other` before any problem, and `gap` before `regression`."""
        clues = clues_in(findings)
        signs = self.signs_with(clues)
        kind: Kind = "gap"
        for rare in ("hang", "warning"):
            if kind == "gap" and _odds(rare, signs) > 0:
                kind = rare
        evidence = self._evidence(kind, clues)
        odds, limits = _odds("performance", signs), self.limits
        doubts, rivals = [], (kind, "other")
        question: Question = "performance"
        if evidence is None or odds < self._odds_needed(kind, clues):
            kind, evidence = "other", None
            if odds > limits["performance"]["no"]:
                doubts.append(Doubt(about="kind", note=_OPEN_TOPIC, options=["other", rivals[0]]))
        elif kind == "gap":
            question, rivals, odds = "regression", ("regression", "gap"), _odds("regression", signs)
            if odds >= limits["regression"]["yes"]:
                kind = "regression"
            elif odds > limits["regression"]["no"] or ("called_a_regression" in clues and not any(for_a_gap(findings))):
                doubts.append(Doubt(about="kind", note=_OPEN_HISTORY, options=list(rivals)))
        if hints.kind or (hints.good and kind == "gap"):
            kind, doubts = hints.kind or "regression", []
            evidence = hints.evidence.get("kind") or evidence or self._evidence(kind, clues)
        changed = kind == "regression" or (kind in ("hang", "warning") and _is_dated(findings, hints))
        candidates = self._candidates(question, rivals, signs, clues, None if doubts else kind)
        return KindDecision(kind, changed, evidence, doubts, candidates)

    def _odds_needed(self, kind: Kind, clues: Mapping[str, Place]) -> float:
        """More where the weights stand alone, less where the title is plain.

        Durations and sizes in a sentence must be said to be a cost.
        """
        if self.topic.kind == "other":
            if "only_amounts_in_sentences" in clues and not self.words.speaks_of_a_cost:
                return math.inf
            if clues.keys().isdisjoint(_shown_by(kind)) or "quality" in self.words.body.spans:
                return float(self.limits["unsupported"])
        elif self.topic.sure and "title=slow" in self.in_words:
            return float(self.limits["title_says_slow"])
        return float(self.limits["performance"]["yes"])

    def _evidence(self, kind: Kind, clues: Mapping[str, Place]) -> Evidence | None:
        """The strongest cue, unless the cues are too weak to decide by and figures show more."""
        cue, line = self.words.cue_for(kind if kind in ("hang", "warning") else "slow") or ("", -1)
        found = next((evidence_at(self.document, clues[clue]) for clue in _shown_by(kind) if clue in clues), None)
        if line >= 0 and not (found and self.topic.kind == "other"):
            return self.document.evidence(line or self.document.title, near=cue.lower())
        return found or (self.document.evidence(self.document.title) if cue else None)

    def _candidates(
        self,
        question: Question,
        rivals: tuple[str, str],
        signs: set[str],
        clues: Mapping[str, Place],
        stated: Kind | None,
    ) -> list[Candidate]:
        """The two answers to the question that decided. Each has the clues for it, and all the words count as one."""
        weights = weights_for(question)
        weighed: list[tuple[str, float, Evidence | None]] = [
            ("topic_words", _odds(question, signs.difference(clues)), None)
        ]
        weighed += [
            (clue, weights.get(clue, 0) / 100, evidence_at(self.document, place)) for clue, place in clues.items()
        ]
        candidates = []
        for value, way in zip(rivals, (1, -1), strict=True):
            own = [Clue(name=name, weight=abs(weight), evidence=at) for name, weight, at in weighed if weight * way > 0]
            score = round(sum(clue.weight for clue in own), 2)
            candidates.append(Candidate(about="kind", value=value, score=score, stated=value == stated, clues=own))
        return sorted(candidates, key=lambda candidate: -candidate.score)


def _shown_by(kind: Kind) -> tuple[str, ...]:
    return ("warning_printed",) if kind == "warning" else _SHOW_A_LOSS


def _is_dated(findings: Findings, hints: Hints) -> bool:
    return bool(hints.good or hints.bad) or any(
        clue != "said_not_to_have_changed" for clue, _ in for_a_regression(findings)
    )


@cache
def _other_or_a_gap() -> list[Candidate]:
    """The same for every report, as neither clue has a place. The scores only put the two in order."""
    return [
        Candidate(
            about="kind", value=value, score=weight, stated=value == "other", clues=[Clue(name=clue, weight=weight)]
        )
        for value, clue, weight in (("other", "topic_words", 1.5), ("gap", "stray_words", 0.25))
    ]
