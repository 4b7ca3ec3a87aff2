"""Sets figures against each other: across versions, across devices, and across settings."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import permutations
from operator import attrgetter
from typing import Literal

from bot.parse.figures.figure import FoundIn, ReportedFigure, is_descriptive
from bot.parse.lexicon import any_word
from bot.parse.patterns import pattern
from bot.parse.tokens.quantities import measure_of_label
from bot.parse.zones.document import Document
from bot.record import Comparison

Across = Literal["version", "device", "setting"]

# Below this a difference between two figures is not a loss.
LOSS = 1.02
# From here on it is one worth naming.
NOTABLE = 1.05

_SPREAD = any_word("spread")
_TOTAL = pattern(r"\btotal\b")
_PROFILE = any_word("profile_column")
_PHASE = any_word("part_of_a_run")
_CONTRAST = any_word("compared_with", "but", "going_back")
_IN_ANY_TITLE = any_word("performance", "slow", "compared_with", "grammar")
_COMPARES = any_word("compared_with")
_ASSIGNED = pattern(r"([a-z]{2,}+)=")
_SIZES = pattern(r"(?<![a-z\d])\d++")
_WORD = pattern(r"[a-z][a-z0-9]{2,}+")
_NEARBY_LINES = 6
# The factor from which readings are no repeats of one another. Among many, some are bound to stray.
_TWO_CASES, _MANY_CASES = 1.25, 3.0
# The factor from which a first reading is warm-up beside the next.
_COLD_START = 1.5
_FEW_FIGURES = 8
# How far people round a ratio, as a share of its logarithm.
_ROUNDED = 0.1
_cost = attrgetter("cost")


@dataclass(frozen=True, slots=True)
class FigurePair:
    """`sure` is false where only their sizes say which of two figures is the bad one."""

    comparison: Comparison
    source: FoundIn
    sure: bool
    spoken: bool = False
    """The reporter typed the figures, in a sentence or after a label."""
    labels_differ: bool = False
    """Nothing but their unit says that the two measure the same work."""
    from_many: bool = False
    """They are just the best and the worst of several, of which another came first."""
    directed: bool = False
    """A unit or a label says that they are times, rates or sizes."""
    contrasted: bool = False
    """A word such as "versus" or "whereas" stands between them."""
    figures: tuple[ReportedFigure, ReportedFigure] | None = field(default=None, compare=False)
    """The good and the bad one. A table's ratio has none."""


def _grouped(figures: Iterable[ReportedFigure], key: Callable[[ReportedFigure], object]) -> list[list[ReportedFigure]]:
    groups: dict[object, list[ReportedFigure]] = {}
    for figure in figures:
        groups.setdefault((key(figure), figure.measure.family, figure.measure.aspect), []).append(figure)
    return [group for group in groups.values() if len(group) > 1]


def without_repeats(figures: list[ReportedFigure]) -> list[ReportedFigure]:
    """Without repeats, and with it/s as s/it in a report that has both."""

    def identity(figure: ReportedFigure) -> object:
        tags, versions = figure.tags, (version.value for version in figure.tags.versions)
        return figure.metric, figure.measure, *figure.values, tags.setting, tags.side, tags.device, *versions

    distinct: dict[object, ReportedFigure] = {}
    for figure in figures:
        distinct.setdefault(identity(figure), figure)
    figures = sorted(distinct.values(), key=lambda figure: figure.first)
    if any(figure.measure.unit == "s/it" for figure in figures):
        return [figure.inverted("s/it") if figure.measure.unit == "it/s" else figure for figure in figures]
    return figures


def _representative(figures: list[ReportedFigure]) -> list[ReportedFigure]:
    """Leaves out tails and extremes beside a mean, and a profile's rows beside its total."""
    central = {figure.group for figure in figures if not is_spread(figure)}
    figures = [figure for figure in figures if figure.group not in central or not is_spread(figure)]
    profiles = {figure.group for figure in figures if _PROFILE.search(figure.metric) and figure.tags.setting}
    totals = [
        f for f in figures if (f.group not in profiles and _TOTAL.search(f.metric)) or _TOTAL.match(f.tags.setting)
    ]
    if profiles and len(totals) > 1:
        return [figure for figure in figures if figure.group not in profiles or _TOTAL.match(figure.tags.setting)]
    return figures


class Comparer:
    def __init__(self, document: Document, figures: list[ReportedFigure]) -> None:
        self.document = document
        figures = _representative(figures)
        self.spoken = [figure for figure in figures if figure.source == FoundIn.SENTENCE]
        self.printed = [figure for figure in figures if figure.source != FoundIn.SENTENCE]

    def _pair(self, good: ReportedFigure, bad: ReportedFigure, across: Across, sure: bool = True) -> FigurePair:
        if bad.measure.better is None and bad.cost < good.cost:
            # Nothing names the direction, but the report is about a loss.
            slowdown, better = good.cost / bad.cost, "higher"
        else:
            slowdown, better = bad.cost / good.cost, bad.measure.better or "lower"
        setting = bad.tags.setting if bad.tags.setting == good.tags.setting and bad.source != FoundIn.SENTENCE else ""
        comparison = Comparison(
            label=setting
            or (bad.metric if bad.metric == good.metric and (is_descriptive(bad.metric) or across == "device") else ""),
            across=across,
            slowdown=slowdown,
            aspect=bad.measure.aspect,
            good=good.steady,
            bad=bad.steady,
            unit=bad.measure.unit,
            better=better,
            good_name=_name(good, bad, across),
            bad_name=_name(bad, good, across),
            evidence=self.document.evidence(bad.first, bad.last),
        )
        spoken = self.document.zones[bad.first] == "prose"
        contrasted = good.first == bad.first and bool(_CONTRAST.search(self.document.low[bad.first]))
        return FigurePair(
            comparison,
            max(good.source, bad.source),
            sure,
            spoken,
            contrasted=contrasted,
            directed=bool(bad.measure.better),
            figures=(good, bad),
        )

    def _by_side(self, groups: list[list[ReportedFigure]]) -> list[FigurePair]:
        found = []
        for group in groups:
            good = [figure for figure in group if figure.side == "good"]
            bad = [figure for figure in group if figure.side == "bad"]
            if len(good) == len(bad) > 1 and len({f.group for f in good}) == len({f.group for f in bad}) == 1:
                # Two tables whose rows have no names of their own.
                found += [self._pair(*row, "version") for row in zip(good, bad, strict=True)]
            elif good and bad:
                found += [self._pair(*case, "version") for case in _case_by_case(good[0], max(bad, key=_cost))]
        return found

    def _by_size(self, groups: list[list[ReportedFigure]], across: Across = "setting") -> list[FigurePair]:
        pairs = (self._pair(min(group, key=_cost), max(group, key=_cost), across, sure=False) for group in groups)
        return [
            replace(pair, from_many=len(group) > 2 and max(group, key=_cost) is not group[0])
            for pair, group in zip(pairs, groups, strict=True)
        ]

    def across_versions(self) -> list[FigurePair]:
        """Like with like where labels match; else the first figure of a kind on each side."""
        # Figures of two versions on two devices say nothing about either version.
        of_devices = len({figure.tags.device for figure in self.printed} - {None}) > 1
        alike = _grouped(self.printed, lambda f: (f.metric, f.measure.unit, f.tags.setting, f.tags.device))
        found = self._by_side(alike)
        if not found:
            loose = _grouped(self.printed, lambda f: (f.metric, f.measure.unit, of_devices and f.tags.device))
            found = [replace(pair, labels_differ=len(group) > 2) for group in loose for pair in self._by_side([group])]
        found = found or self._beside_one_side(alike)
        sentences = _grouped(self.spoken, lambda f: f.group)
        found += (sided := self._by_side(sentences))
        # "For the large model it is X against Y" goes on from the sentence before it.
        lines = {paired.comparison.evidence.start + step for paired in sided for step in (-1, 0, 1)}
        further = [
            group
            for group in sentences
            if group[0].first in lines and len(group) == 2 and not any(f.side for f in group)
        ]
        found += [self._pair(min(group, key=_cost), max(group, key=_cost), "version") for group in further]
        # Of two figures, one that is said to be old makes the other the new one.
        halves = [] if found else [group for group in self._spoken_groups() if len(group) == 2]
        for one, other in (sorted(group, key=_cost) for group in halves):
            if (one.side, other.side) == ("good", None) and not (one.tags.device or other.tags.device):
                found.append(replace(self._pair(one, other, "version"), labels_differ=True))
        if not any(paired.comparison.aspect != "memory" for paired in found):
            everything = sorted(self.spoken + self.printed, key=lambda figure: figure.first)
            firsts = {
                (f.side, f.measure.family, f.measure.aspect): f
                for f in reversed(everything)
                if not (of_devices and f.tags.device)
            }
            aspects = {paired.comparison.aspect for paired in found}
            loose = _grouped((f for f in firsts.values() if f.measure.aspect not in aspects), lambda f: None)
            found += [replace(pair, labels_differ=True) for pair in self._by_side(loose)]
        return found

    def _beside_one_side(self, alike: list[list[ReportedFigure]]) -> list[FigurePair]:
        """The same output twice, of which only one says what it was run under: the other is of the other side."""
        twice = _is_one_output_twice(self.printed, alike)
        if not alike:
            alike = _grouped(self.printed, lambda f: (f.metric, f.measure.unit, f.tags.device))
        pairs = (group for group in alike if len(group) == 2 and group[0].group != group[1].group)
        sided = (sorted(group, key=lambda f: (f.side != "good", f.side == "bad")) for group in pairs)
        return [
            replace(self._pair(good, bad, "version"), labels_differ=not twice)
            for good, bad in sided
            if good.side != bad.side and not (good.tags.versions and bad.tags.versions)
            if (twice and (good.tags.versions or bad.tags.versions))
            or (good.side and good.tags.versions and good.cost < bad.cost)
        ]

    def fastest_and_slowest(self) -> tuple[ReportedFigure, ReportedFigure] | None:
        """Of the figures that set devices against each other."""
        return next(((min(group, key=_cost), max(group, key=_cost)) for group in self._device_groups()), None)

    def _device_groups(self) -> list[list[ReportedFigure]]:
        def several(groups: list[list[ReportedFigure]]) -> list[list[ReportedFigure]]:
            return [group for group in groups if len({figure.tags.device for figure in group}) > 1]

        printed, spoken = (
            [figure for figure in figures if figure.tags.device] for figures in (self.printed, self.spoken)
        )
        exact = several(_grouped(printed, lambda f: (f.metric, f.measure.unit, f.tags.setting)))
        return (
            exact
            or several(_grouped(printed, lambda f: (f.metric, f.measure.unit)))
            or several(_grouped(printed + spoken, lambda f: None))
        )

    def across_devices(self, affected: set[str]) -> list[FigurePair]:
        """The affected device's first figure against the best of the others."""
        found = []
        for group in self._device_groups():
            blamed = [figure for figure in group if figure.tags.device and figure.tags.device.name in affected]
            others = [figure for figure in group if figure.tags.device and figure.tags.device.name not in affected]
            if blamed and others:
                firsts = {figure.tags.device: figure for figure in reversed(blamed)}
                found.append(self._pair(min(others, key=_cost), max(firsts.values(), key=_cost), "device"))
        return found

    def across_settings(self) -> list[FigurePair]:
        """Figures of no known side. Of the ways to line them up, the one whose labels the title speaks of is taken."""
        if len(self.printed) < 2:
            return self._by_size(self._spoken_groups())
        tabled = {figure.group for figure in self.printed if self.document.zones[figure.first] == "table"}
        # A total and its parts are no rivals. The means of two things are.
        parts = Counter((f.group, *_PHASE.findall(f.metric)) for f in self.printed)
        rivals = [
            f
            for f in self.printed
            if f.group in tabled or not _PHASE.search(f.metric) or parts[f.group, *_PHASE.findall(f.metric)] > 1
        ]
        rivals = [figure for figure in rivals if not (figure.group in tabled and _PROFILE.search(figure.metric))]
        # Nor are the rows of a table that has a metric in each.
        unnamed = {id(f) for f in rivals if f.group in tabled and f.metric in ("", "value")}
        rivals = [f for f in rivals if not (id(f) in unnamed and measure_of_label(f.tags.setting))]
        within = _grouped(
            rivals, lambda f: (f.group, f.measure.unit, (f.metric, f.tags.device) if f.group in tabled else f.source)
        )
        between = _grouped(
            self.printed, lambda f: (f.metric, f.measure.unit, f.tags.setting if f.group in tabled else "")
        )
        between = [group for group in between if len({figure.first for figure in group}) > 1]
        title = set(_WORD.findall(_IN_ANY_TITLE.sub(" ", self.document.low[0])))
        groups = max(
            (between, within), key=lambda way: max((len(_distinctive(group) & title) for group in way), default=-1)
        )
        # Any log has figures that differ. They are rivals only if the reporter speaks of what tells them apart.
        said = set(_WORD.findall(self.document.own_words) if groups else ())
        in_title = title | set(_ASSIGNED.findall(self.document.low[0]))
        if "compile" in title:
            said.add("eager")
        # So are the only two figures or outputs, under a title that compares.
        if len(self.printed) == 2:
            are_two = not self.spoken
        else:
            are_two = groups is between and _is_one_output_twice(self.printed, between)
        only_two = are_two and bool(_COMPARES.search(self.document.low[0]))
        # And a table's only two timed columns.
        only_two = only_two or all(len(g) == 2 and g[0].group in tabled and g[0].first == g[1].first for g in groups)
        groups = [group for group in groups if only_two or _distinctive(group) & said or _varied(group) & in_title]
        return self._by_size([alike for group in groups for alike in _of_one_shape(group)]) + self._by_size(
            self._spoken_groups()
        )

    def as_guessed(self, good: ReportedFigure, bad: ReportedFigure, across: Across) -> FigurePair:
        return self._pair(good, bad, across, sure=False)

    def bearing_out(self, claimed: float) -> list[FigurePair]:
        """The only two printed figures whose ratio is about the one that the reporter claims."""
        wholes = [figure for figure in self.printed if not _PHASE.search(figure.metric)]
        groups = _grouped(wholes, lambda f: f.measure.unit) if len(self.printed) <= _FEW_FIGURES else []
        near = [
            [good, bad]
            for group in groups
            for good, bad in permutations(group, 2)
            if good.cost < bad.cost and abs(math.log(bad.cost / good.cost / claimed)) < math.log(claimed) * _ROUNDED
        ]
        return self._by_size(near) if len(near) == 1 else []

    def unaffected_labels(self, worst: Comparison | None) -> list[str]:
        """The labels of the figures that are far better than the bad one of a comparison across settings."""
        if worst is None or worst.across != "setting" or not worst.bad:
            return []
        cost = worst.bad if worst.better == "lower" else 1 / worst.bad
        figures = [figure for figure in self.printed + self.spoken if figure.measure.unit == worst.unit]
        return [f"{f.metric} {f.tags.setting}" for f in figures if f.cost * math.sqrt(worst.slowdown) < cost]

    def _spoken_groups(self) -> list[list[ReportedFigure]]:
        """The figures of one sentence; or a lone first figure with those that follow it closely."""
        groups = []
        for alike in _grouped(self.spoken + (self.printed if len(self.printed) == 1 else []), lambda f: None):
            alike.sort(key=lambda figure: figure.first)
            if alike[0].group == alike[1].group:
                groups += _grouped(alike, lambda f: f.group)
            elif len(near := [figure for figure in alike if figure.first <= alike[0].first + _NEARBY_LINES]) > 1:
                groups.append(near)
        return groups


def _case_by_case(good: ReportedFigure, bad: ReportedFigure) -> list[tuple[ReportedFigure, ReportedFigure]]:
    """Readings under one label that lie far apart are of different cases, so each is set against its like."""
    steady, apart = good.values[good.warmup :], _TWO_CASES if len(good.values) == 2 else _MANY_CASES
    if good.source != FoundIn.OUTPUT or len(good.values) != len(bad.values) or max(steady) < apart * min(steady):
        return [(good, bad)]
    cases = [
        (replace(good, values=[one], warmup=0), replace(bad, values=[other], warmup=0))
        for one, other in zip(good.values, bad.values, strict=True)
    ]
    warms_up = all(first.cost > _COLD_START * second.cost for first, second in zip(*cases[:2], strict=True))
    return cases[1:] if warms_up else cases


def _is_one_output_twice(printed: list[ReportedFigure], by_label: list[list[ReportedFigure]]) -> bool:
    """Whether the figures are two blocks of output with the same labels."""
    blocks = {tuple(figure.group for figure in group) for group in by_label}
    return len(blocks) == 1 and len(*blocks) == len(set(*blocks)) == 2 and sum(map(len, by_label)) == len(printed)


def _varied(group: list[ReportedFigure]) -> set[str]:
    """The name of a setting that every label gives a value, as in `workers=4`."""
    return set.intersection(*(set(_ASSIGNED.findall(f"{figure.metric} {figure.tags.setting}")) for figure in group))


def _of_one_shape(group: list[ReportedFigure]) -> list[list[ReportedFigure]]:
    """Rivals that were run at several sizes are compared size by size."""
    return _grouped(group, lambda f: tuple(_SIZES.findall(f"{f.metric} {f.tags.setting}"))) or [group]


def _distinctive(group: list[ReportedFigure]) -> set[str]:
    """The words that some labels of a group have and others lack."""
    words: set[str] = set()
    for label in (attrgetter("metric"), attrgetter("tags.setting")):
        labels = [set(_WORD.findall(label(figure))) for figure in group]
        words |= set.union(*labels) - set.intersection(*labels)
    return words


def _name(figure: ReportedFigure, other: ReportedFigure, across: Across) -> str | None:
    tags = figure.tags
    if across == "version":
        return tags.versions[0].value if tags.versions else None
    if figure.source == FoundIn.SENTENCE and not (across == "device" and tags.device):
        return None
    if across == "device" and tags.device:
        return tags.device.name
    return (tags.setting if tags.setting != other.tags.setting else figure.metric) or None


def is_spread(figure: ReportedFigure) -> bool:
    """A tail, an extreme or a share of the time, as against a typical value."""
    return bool(_SPREAD.search(figure.metric))
