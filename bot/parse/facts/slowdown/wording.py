"""Adds the other readings to the candidates for the loss, and gives each the signs that `rules/fitted.yml` weighs."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator

from bot.parse.facts.candidates import Candidates
from bot.parse.facts.collect import Findings
from bot.parse.facts.slowdown.size import AGREES, SAME, Found, Size, apart, top
from bot.parse.figures.claims import FoundClaim
from bot.parse.figures.comparisons import LOSS, FigurePair
from bot.parse.figures.figure import ReportedFigure
from bot.parse.figures.guesses import UNIT_LEFT_OUT, any_two, other_readings
from bot.parse.lexicon import any_word
from bot.parse.tokens.quantities import measure_of_label
from bot.parse.tokens.vocabulary import Words
from bot.parse.tokens.wording import Mark, signs_around, tokens_of
from bot.parse.zones.document import OWN_WORDS
from bot.record import Kind

_COMPARES = any_word("compared_with")
_PLAIN_WORDS = any_word("grammar", "filler", "slow", "performance", "speed", "time_label", "compared_with")
_SIZES = (1.05, 1.15, 1.5, 2.5, 5, 10, 30, 100)
_COUNTS = (1.5, 2.5, 3.5, 6.5, 15)
_MOST_BETWEEN, _NEAR = 5, 160
_CLAUSE = 60
_BEHIND = (2, 4, 6, 8)
_PRINTED = ("table_or_steps", "printed_figures", "progress_bar")
_MOST_WORDED = 16
# With a pair of this score, no others are tried.
_SETTLED = 6
# A larger loss needs a claim to back it.
_LARGEST_GUESS = 50
# The sides of the better and the worse figure, where the better one is of now.
_GAINED = (("bad", "good"), ("bad", None))


class SizeWording:
    def __init__(self, findings: Findings, kind: Kind, candidates: Candidates[Size]) -> None:
        self._findings, self._document, self._kind, self._candidates = findings, findings.document, kind, candidates
        self._marks: dict[int, list[Mark]] = {}
        self._around: dict[tuple[int, tuple[int, int]], set[str]] = {}
        title = self._document.low[self._document.title]
        blamed, *rivals = (Words(_PLAIN_WORDS.sub(" ", part)).words for part in _COMPARES.split(title, 1))
        self._titled = {"blamed": blamed, "rival": rivals[0] - blamed if rivals else set()}
        self._title = f"title_compares_{bool(rivals)}"
        self._of_title = getattr(measure_of_label(title), "better", None)

    def weigh(self, found: Found, pairs: list[FigurePair]) -> None:
        """`found` is what the clues have weighed, and `pairs` holds the figures that gained too."""
        candidates = self._candidates
        self._add_other_readings(found)
        if all(candidates.scores.get(pair.comparison, 0) < _SETTLED for pair in pairs):
            self._add_other_pairs(found, pairs)
        candidates.keep(best := self._best(found))
        likely, lead = list(filter(candidates.is_ranked, best)), max(candidates.scores.values(), default=0)
        sorts = Counter(candidates.clues_of(size)[0] for size in best)
        for size in best:
            made_of, clues = found[size], candidates.clues_of(size)
            signs = self._of_claim(made_of) if isinstance(made_of, FoundClaim) else self._of_pair(made_of)
            signs |= {f"{self._kind}&{clue}" for clue in clues}
            signs |= {_stance(size, other) for other in likely if other is not size}
            signs.add(f"{clues[0]}&behind_{bisect(_BEHIND, lead - candidates.scores[size])}")
            signs.add(f"{clues[0]}&one_of_{bisect(_COUNTS, sorts[clues[0]])}")
            candidates.add_wording(size, signs)

    def _add_other_readings(self, found: Found) -> None:
        for reading in other_readings(self._document, self._findings.claims):
            if found.setdefault(reading.claim, reading) is reading:
                self._candidates.add(reading.claim, "read_another_way", reading.claim.evidence)

    def _add_other_pairs(self, found: Found, known: list[FigurePair]) -> None:
        findings, paired = self._findings, {frozenset((pair.comparison.good, pair.comparison.bad)) for pair in known}
        largest = max([_LARGEST_GUESS, *(2 * top(found.claim) for found in findings.claims)])
        for good, bad in any_two(self._document, findings.figures, findings.tagger):
            gained = self._kind == "regression" and (good.side, bad.side) in _GAINED
            if LOSS < bad.cost / good.cost < largest and not gained and {good.steady, bad.steady} not in paired:
                pair = findings.comparer.as_guessed(good, bad, "version" if self._kind == "regression" else "setting")
                if found.setdefault(pair.comparison, pair) is pair:
                    clue = "unit_left_out" if UNIT_LEFT_OUT in (good.group, bad.group) else "any_two_figures"
                    self._candidates.add(pair.comparison, clue, pair.comparison.evidence)

    def _best(self, found: Found) -> list[Size]:
        """Rows that have the same clues have no wording to tell them apart, so the worst stands for all."""
        best: dict[object, Size] = {}
        for size in sorted(found, key=lambda size: (-self._candidates.scores[size], -top(size))):
            clues = tuple(self._candidates.clues_of(size))
            best.setdefault(clues if clues[0] in _PRINTED else size, size)
        return list(best.values())[:_MOST_WORDED]

    def _of_claim(self, found: FoundClaim) -> set[str]:
        index, reading = found.claim.evidence.start - 1, found.reading
        signs = {f"as_{reading}", f"as_{reading}&{self._document.zones[index]}", f"as_{reading}&title_{self._of_title}"}
        signs |= {f"claim_of_{bisect(_SIZES, found.claim.slowdown)}", f"claim&plain_{found.plain}"}
        signs |= {"claim_of_a_range"} if found.claim.high else set()
        if found.span:
            line = self._document.low[index]
            around = self._signs_around(index, found.span) | {f"is:{'+'.join(tokens_of(line, *found.span))}"}
            signs |= {f"size{sign}" for sign in around} | {f"{reading}{sign}" for sign in around}
        return signs

    def _of_pair(self, pair: FigurePair) -> set[str]:
        comparison, count = pair.comparison, bisect(_COUNTS, len(self._findings.figures))
        sort = f"{pair.source.name.lower()}_{'sided' if pair.sure else 'unsided'}"
        signs = {
            sort,
            f"{sort}&of_{bisect(_SIZES, comparison.slowdown)}",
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
            tags = figure.tags
            words = Words(self._label(figure)).words - Words(self._label(good if figure is bad else bad)).words
            signs |= {f"{side}_is_{name}" for name, titled in self._titled.items() if words & titled}
            signs.add(f"{side}_figure&said_{figure.side}&version_{bool(tags.versions)}&device_{bool(tags.device)}")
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
        order, lines = "good_first" if first is good else "bad_first", bisect(_COUNTS, last.first - first.first + 1)
        yield from (f"pair&{order}&apart_{lines}", f"pair&same_metric_{good.metric == bad.metric != ''}&apart_{lines}")
        zones = self._document.zones
        yield f"pair&{zones[good.first]}&{zones[bad.first]}&together_{good.group == bad.group}"
        yield f"pair&same_unit_{good.measure.scale == bad.measure.scale}"
        if first.first == last.first and first.span and last.span and last.span[0] - first.span[1] < _NEAR:
            line = self._document.low[first.first]
            words = tokens_of(line, first.span[1], last.span[0], self._marks_in(first.first))
            yield from [f"between:{word}" for word in words]
            yield f"between_{bisect(_COUNTS, len(words))}"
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


def _stance(size: Size, other: Size) -> str:
    """How another likely size stands to this one."""
    how = ("same", "near", "larger" if top(other) > top(size) else "smaller")[
        bisect((SAME, AGREES), apart(size, other))
    ]
    return f"{type(size).__name__}&{how}_{type(other).__name__}".lower()
