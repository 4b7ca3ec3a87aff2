"""The signs of a claim or a pair of figures as the size of the loss, which `rules/fitted.yml` weighs."""

import math
from bisect import bisect
from collections.abc import Iterator

from bot.parse.facts.collect import Findings
from bot.parse.figures.claims import FoundClaim
from bot.parse.figures.comparisons import FigurePair
from bot.parse.figures.figure import ReportedFigure
from bot.parse.figures.guesses import UNIT_LEFT_OUT
from bot.parse.lexicon import any_word
from bot.parse.tokens.quantities import measure_of_label
from bot.parse.tokens.vocabulary import Words
from bot.parse.tokens.wording import Mark, signs_around, tokens_of
from bot.parse.zones.document import OWN_WORDS

_COMPARES = any_word("compared_with")
_PLAIN_WORDS = any_word("grammar", "filler", "slow", "performance", "speed", "time_label", "compared_with")
_SIZES = (1.05, 1.15, 1.5, 2.5, 5, 10, 30, 100)
_COUNTS = (1.5, 2.5, 3.5, 6.5, 15)
_MOST_BETWEEN, _NEAR = 5, 160
_CLAUSE = 60


class SizeWording:
    def __init__(self, findings: Findings) -> None:
        self._findings, self._document = findings, findings.document
        self._marks: dict[int, list[Mark]] = {}
        self._around: dict[tuple[int, tuple[int, int]], set[str]] = {}
        title = self._document.low[self._document.title]
        blamed, *rivals = (Words(_PLAIN_WORDS.sub(" ", part)).words for part in _COMPARES.split(title, 1))
        self._titled = {"blamed": blamed, "rival": rivals[0] - blamed if rivals else set()}
        self._title = f"title_compares_{bool(rivals)}"
        self._of_title = getattr(measure_of_label(title), "better", None)

    def of_claim(self, found: FoundClaim) -> set[str]:
        index, reading = found.claim.evidence.start - 1, found.reading
        signs = {f"as_{reading}", f"as_{reading}&{self._document.zones[index]}", f"as_{reading}&title_{self._of_title}"}
        signs |= {f"claim_of_{_band(found.claim.slowdown, _SIZES)}", f"claim&plain_{found.plain}"}
        signs |= {"claim_of_a_range"} if found.claim.high else set()
        if found.span:
            line = self._document.low[index]
            around = self._signs_around(index, found.span) | {f"is:{'+'.join(tokens_of(line, *found.span))}"}
            signs |= {f"size{sign}" for sign in around} | {f"{reading}{sign}" for sign in around}
        return signs

    def of_pair(self, pair: FigurePair) -> set[str]:
        comparison, count = pair.comparison, _band(len(self._findings.figures), _COUNTS)
        sort = f"{pair.source.name.lower()}_{'sided' if pair.sure else 'unsided'}"
        signs = {
            sort,
            f"{sort}&of_{_band(comparison.slowdown, _SIZES)}",
            f"{sort}&among_{count}",
            f"{sort}&{self._title}",
        }
        signs |= {f"{sort}&across_{comparison.across}", f"{sort}&in_{comparison.unit}"}
        signs |= {f"label:{word}" for word in tokens_of(comparison.label.lower(), 0, _CLAUSE)}
        if not pair.figures:
            return signs
        good, bad = pair.figures
        signs.update(self._layout(good, bad))
        for side, figure in (("good", good), ("bad", bad)):
            words = Words(self._label(figure)).words - Words(self._label(good if figure is bad else bad)).words
            signs |= {f"{side}_is_{name}" for name, titled in self._titled.items() if words & titled}
            signs.add(
                f"{side}_figure&said_{figure.side}&version_{bool(figure.tags.versions)}&device_{bool(figure.tags.device)}"
            )
            if self._is_typed(figure):
                bare = "bare" if figure.group == UNIT_LEFT_OUT else "figure"
                around = self._signs_around(figure.first, figure.span or (0, 0))
                signs |= {f"{role}{sign}" for sign in around for role in (side, bare)}
            else:
                signs |= {f"{side}_label:{word}" for word in tokens_of(self._label(figure), 0, _CLAUSE)}
        return signs

    def _is_typed(self, figure: ReportedFigure) -> bool:
        return bool(figure.span) and self._document.zones[figure.first] in OWN_WORDS

    def _label(self, figure: ReportedFigure) -> str:
        return f"{figure.metric} {figure.tags.setting}"

    def _layout(self, good: ReportedFigure, bad: ReportedFigure) -> Iterator[str]:
        first, last = sorted((good, bad), key=lambda figure: (figure.first, figure.span or ()))
        order, apart = "good_first" if first is good else "bad_first", _band(last.first - first.first + 1, _COUNTS)
        yield from (f"pair&{order}&apart_{apart}", f"pair&same_metric_{good.metric == bad.metric != ''}&apart_{apart}")
        yield f"pair&{self._document.zones[good.first]}&{self._document.zones[bad.first]}&together_{good.group == bad.group}"
        yield f"pair&same_unit_{good.measure.scale == bad.measure.scale}"
        if first.first == last.first and first.span and last.span and last.span[0] - first.span[1] < _NEAR:
            line = self._document.low[first.first]
            words = tokens_of(line, first.span[1], last.span[0], self._marks_in(first.first))
            yield from [f"between:{word}" for word in words]
            yield f"between_{_band(len(words), _COUNTS)}"
            yield from [f"{order}={'+'.join(words)}"] * (len(words) <= _MOST_BETWEEN)
        if self._is_typed(good) and self._is_typed(bad):
            one, other = (self._signs_around(figure.first, figure.span or (0, 0)) for figure in (good, bad))
            yield from [f"both{sign}" for sign in one & other if sign.count("<") + sign.count(">") == 1]

    def _signs_around(self, index: int, span: tuple[int, int]) -> set[str]:
        if (index, span) not in self._around:
            self._around[index, span] = signs_around(self._document.low[index], *span, self._marks_in(index), like="Q")
        return self._around[index, span]

    def _marks_in(self, index: int) -> list[Mark]:
        """A figure is Q, a version V and a device D."""
        if index not in self._marks:
            findings = self._findings
            marks = [(*figure.span, "Q") for figure in findings.figures if figure.first == index and figure.span]
            marks += [(use.mention.start, use.mention.end, "V") for use in findings.uses if use.mention.line == index]
            marks += [(name.start, name.end, "D") for name in findings.tagger.devices.scan(self._document.low[index])]
            self._marks[index] = sorted(marks)
        return self._marks[index]


def _band(value: float, limits: tuple[float, ...]) -> int:
    return bisect(limits, value) if math.isfinite(value) else len(limits)
