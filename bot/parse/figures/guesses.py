"""Further ways to read a report's sizes and figures. Each starts far behind, and needs its wording to be the loss."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice, product

from bot.catalogue import rules
from bot.parse.figures.claims import FoundClaim, find_sizes, sizes_in
from bot.parse.figures.columns import NOT_A_RESULT
from bot.parse.figures.comparisons import is_spread
from bot.parse.figures.figure import FoundIn, ReportedFigure, Tagger, Tags, label_words
from bot.parse.figures.measurements import find_measurements
from bot.parse.figures.sentences import FROM_A_DATA_SHEET, is_a_difference
from bot.parse.lexicon import any_of
from bot.parse.patterns import DIGIT, pattern
from bot.parse.tokens.devices import DeviceName
from bot.parse.tokens.quantities import (
    NUMBER,
    NUMBER_WORDS,
    Measure,
    Quantity,
    measure_of_label,
    measure_of_unit,
    to_number,
    usable,
)
from bot.parse.tokens.sides import clause_around, side_in_time
from bot.parse.tokens.versions import VersionName
from bot.parse.zones.document import OWN_WORDS, Document
from bot.record import Claim

UNIT_LEFT_OUT = -1
"""The `group` of a number that was typed without a unit."""

_SHARES: dict[str, float] = rules("numbers")["shares"]
_MULTIPLES: dict[str, float] = rules("numbers")["multiples"]
_IN_WORDS = pattern(rf"\b(?:{'|'.join(sorted([*_SHARES, *_MULTIPLES], key=len, reverse=True)).replace(' ', '[ -]')})\b")
# Spares most lines the patterns below. It must admit whatever those can match.
_MAY_HOLD_A_SIZE = pattern(
    r"%|x(?:\d|(?<=\dx)|(?<=\d x))|/\d|times|percent|fold|factor"
    r"|ratio|relative|hal[fv]|third|rter|[fxhn]th|twice|doubl|ipl|upl|thrice|magni"
)
_A_RATIO = pattern(r"\b(?:ratio|relative)\b[^.;:\d]{0,40}+:? ?(\d{1,3}\.\d{1,4}+)(?![x%]|\.\d)")
_BARE = pattern(rf"(?<![\w.#/=^*-])({NUMBER})(k\b)?(?![\w%/:=^*-]| [kmgt]i?b\b|[.,]\d| ?(?:x\b|%))")
_ENDS_IN_A_NUMBER = pattern(r"(?<![\w.=-])(\d{1,9}+\.\d{2,20}+(?:e-\d\d?)?)(?: ?([mu]?s)|/it)?[ |]*+$")
_A_FRACTION = pattern(r"(?<![\w./])([1-4])/([2-9]|10)(?![\w/]|\.\d)")
_COUNTS: dict[str, float] = NUMBER_WORDS | rules("numbers")["counts"]
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400}
_A_PERIOD = pattern("|".join(_SECONDS))
_A_DURATION = pattern(
    rf"(?<![\w.])(?:(?P<words>{'|'.join(_COUNTS)})|(?P<number>{NUMBER}))"
    rf" (?:full |whole )?(?P<period>{'|'.join(_SECONDS)})s?\b"
)
_NO_DURATION_BEFORE = pattern(rf"(?:\b(?:once|twice|times|{any_of('of_something_else')})|\d(?: [a-z]++)?) (?:the )?$")
_NO_DURATION = pattern(rf" {any_of('ago')}\b")
_A_NOUN = pattern(rf" (?!{any_of('grammar', 'filler', 'later', 'earlier')}\b|per\b)\w")
_MOST_LINES, _MOST_GUESSES, _MOST_TYPED, _MOST_BARE, _FEW_PRINTED = 30, 16, 8, 8, 6
_MOST_PRINTED_LINES, _LONGEST_RESULT = 200, 120
# Two figures further apart are seldom of one thing, unless both have their unit.
_FURTHEST_BARE = 30


def other_readings(document: Document, claims: list[FoundClaim]) -> list[FoundClaim]:
    """30% may be time added, speed lost or the speed that is left."""
    known = {(found.claim.evidence.start - 1, round(found.claim.high or found.claim.slowdown, 3)) for found in claims}
    sizes = ((index, line, size) for index, line in document.each(*OWN_WORDS)[:_MOST_LINES] for size in _sizes(line))
    found = []
    for index, line, (span, written, is_share) in islice(sizes, _MOST_GUESSES):
        for reading, losses in _readings(written, is_share).items():
            if min(losses) > 1 and max(losses) < 1e6 and (index, round(max(losses), 3)) not in known:
                claim = Claim(
                    slowdown=min(losses),
                    high=max(losses) if len(losses) > 1 else None,
                    evidence=document.evidence(index, near=line[slice(*span)]),
                )
                found.append(FoundClaim(claim, plain=False, span=span, reading=reading))
    return found


def _sizes(line: str) -> Iterator[tuple[tuple[int, int], list[float], bool]]:
    """Where each stands, its one or two numbers, and whether they are shares."""
    if not _MAY_HOLD_A_SIZE.search(line):
        return
    matches = find_sizes(line, _MOST_GUESSES)
    factors = [match for match in matches if not match["percent"]]
    if len(factors) == 2 and all(old_and_new := [max(sizes_in(match)) for match in factors]):
        # A speed-up that was 1.8x and is 1.5x.
        yield (factors[0].start(), factors[1].end()), [old_and_new[0] / old_and_new[1]], False
    for match in matches:
        yield (
            match.span(),
            [size / 100 if match["percent"] else size for size in sizes_in(match)],
            bool(match["percent"]),
        )
    for match in _IN_WORDS.finditer(line):
        words = match[0].replace("-", " ")
        yield match.span(), [_SHARES.get(words) or _MULTIPLES[words]], words in _SHARES
    for match in _A_FRACTION.finditer(line):
        yield match.span(), [int(match[1]) / int(match[2])], True
    for match in _A_RATIO.finditer(line):
        yield match.span(1), [float(match[1])], False


def _readings(sizes: list[float], is_share: bool) -> dict[str, list[float]]:
    if not all(sizes):
        return {}
    if not is_share:
        return {"factor": sizes, "inverse": [1 / size for size in sizes]}
    readings = {"added": [1 + size for size in sizes], "whole": sizes}
    if max(sizes) < 1:
        readings |= {"lost": [1 / (1 - size) for size in sizes], "left": [1 / size for size in sizes]}
    return readings


def any_two(
    document: Document, figures: list[ReportedFigure], tagger: Tagger
) -> Iterator[tuple[ReportedFigure, ReportedFigure]]:
    """Pairs among the first figures that were typed, and the printed ones if they are few. The better one is first.

    A number without a unit may be in that of a figure near it. Where there are no two figures, it may be in none.
    """
    typed, bare = _typed(document, figures, tagger)
    printed = [figure for figure in figures if document.zones[figure.first] not in OWN_WORDS]
    if len(printed) < 2:
        printed = _one_by_one(printed) + _passed_over(document, figures, tagger)
    timed = [figure for figure in typed + printed * (len(printed) <= _FEW_PRINTED) if figure.measure.aspect != "memory"]
    pairs = [pair for pair in combinations(timed, 2) if pair[0].measure.family == pair[1].measure.family]
    pairs += _printed_twice(figures) if len(printed) > _FEW_PRINTED else []
    beside = [*product(timed[: len(typed)], bare), *(() if pairs or printed else combinations(bare, 2))]
    for figure, number in beside:
        value = number.steady * figure.measure.scale
        if abs(figure.first - number.first) <= 1 and 1 / _FURTHEST_BARE < value / figure.steady < _FURTHEST_BARE:
            pairs.append((figure, replace(number, measure=figure.measure, values=[value])))
    return ((one, other) if one.cost <= other.cost else (other, one) for one, other in pairs)


def _one_by_one(printed: list[ReportedFigure]) -> list[ReportedFigure]:
    """Two readings under one label may be of two things."""
    if not printed or len(printed[0].values) != 2:
        return printed
    whole = printed[0]
    places = zip(whole.values, (whole.first, whole.last), strict=True)
    return [replace(whole, values=[value], warmup=0, first=line, last=line) for value, line in places]


def _passed_over(document: Document, figures: list[ReportedFigure], tagger: Tagger) -> list[ReportedFigure]:
    """The last number of each line that ends like a result, with the rest of the line as its label."""
    read = {index for figure in figures for index in (figure.first, figure.last)}
    found = []
    for index, line in document.each("output", "table", "prose")[:_MOST_PRINTED_LINES]:
        last = _ENDS_IN_A_NUMBER.search(line) if index not in read and len(line) < _LONGEST_RESULT else None
        if last and not any(name.start == last.start() for name in tagger.versions.scan(line, index)):
            label, measure = label_words(line[: last.start()]), measure_of_unit(last[2]) if last[2] else Measure()
            if usable(value := float(last[1]) * measure.scale) and not NOT_A_RESULT.search(label):
                found.append(ReportedFigure(label, measure, [value], Tags(), FoundIn.ASIDE, index, index, index))
    return found


def _printed_twice(figures: list[ReportedFigure]) -> list[tuple[ReportedFigure, ReportedFigure]]:
    """Of the labels that stand in just two blocks of output, the one that moved most."""
    alike: dict[object, list[ReportedFigure]] = {}
    for figure in figures:
        if figure.source < FoundIn.SENTENCE and figure.measure.aspect != "memory" and not is_spread(figure):
            alike.setdefault((figure.metric, figure.measure.family), []).append(figure)
    pairs = [(group[0], group[1]) for group in alike.values() if len(group) == 2 and group[0].group != group[1].group]
    return sorted(pairs, key=lambda pair: min(pair[0].cost / pair[1].cost, pair[1].cost / pair[0].cost))[:1]


def _typed(
    document: Document, figures: list[ReportedFigure], tagger: Tagger
) -> tuple[list[ReportedFigure], list[ReportedFigure]]:
    """The figures in the reporter's words, even those that were passed over, and the numbers that are nothing else."""
    known = {(figure.first, figure.span): figure for figure in figures}
    typed: list[ReportedFigure] = []
    bare: list[ReportedFigure] = []

    def as_figure(found: Quantity, index: int, group: int) -> ReportedFigure:
        span = found.start, found.end
        made = ReportedFigure("", found.measure, [found.value], Tags(), FoundIn.SENTENCE, group, index, index)
        before, after = clause_around(document.low[index], *span)
        made.span, made.side = span, side_in_time(before[-24:]) or side_in_time(after[:12])
        return known.get((index, span), made)

    for index, line in document.each(*OWN_WORDS)[:_MOST_LINES]:
        quantities = [*find_measurements(document, tagger, index, line), *_spelled_out(line)]
        if quantities and FROM_A_DATA_SHEET.search(line) and not any(place[0] == index for place in known):
            continue
        whole = [found for found in quantities if not is_a_difference(line, found)]
        typed += [as_figure(found, index, index) for found in sorted(whole, key=lambda found: found.start)]
        if len(bare) < _MOST_BARE and index != document.title and DIGIT.search(line):
            bare += [as_figure(found, index, UNIT_LEFT_OUT) for found in _bare(line, index, quantities, tagger)]
        if len(typed) >= _MOST_TYPED:
            break
    return typed[:_MOST_TYPED], bare[:_MOST_BARE]


def _spelled_out(line: str) -> Iterator[Quantity]:
    """Durations such as "six minutes", "half a second" and "3 days"."""
    for match in islice(_A_DURATION.finditer(line), _MOST_TYPED) if _A_PERIOD.search(line) else ():
        words, period = match["words"], match["period"]
        count = _COUNTS[words] if words else to_number(match["number"]) if period == "day" else 0
        before = line[max(match.start() - 20, 0) : match.start()]
        is_ordinal = match[0] == "a second" and _A_NOUN.match(line, match.end())
        if count and not (is_ordinal or _NO_DURATION_BEFORE.search(before) or _NO_DURATION.match(line, match.end())):
            yield Quantity(count * _SECONDS[period], measure_of_unit("s"), *match.span())


def _bare(line: str, index: int, quantities: list[Quantity], tagger: Tagger) -> Iterator[Quantity]:
    if not (matches := list(islice(_BARE.finditer(line), 3 * _MOST_BARE))):
        return
    taken: list[Quantity | VersionName | DeviceName] = [*quantities, *tagger.versions.scan(line, index)]
    taken += tagger.devices.scan(line)
    named = measure_of_label(line[:200])
    measure = Measure(better=named.better if named and named.aspect != "memory" else None)
    for match in matches:
        value = to_number(match[1]) * (1000 if match[2] else 1)
        if usable(value) and not any(other.start <= match.start() < other.end for other in taken):
            yield Quantity(value, measure, *match.span())
