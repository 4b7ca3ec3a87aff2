"""Figures in running text, each tied to the version, device or moment that its clause names."""

from itertools import pairwise
from typing import TypeVar

from bot.parse.figures.figure import FoundIn, ReportedFigure, Tagger, Tags
from bot.parse.lexicon import any_of, any_word
from bot.parse.patterns import pattern
from bot.parse.tokens.devices import DeviceName
from bot.parse.tokens.quantities import Quantity, aspect_of
from bot.parse.tokens.sides import clause_around, side_in_time
from bot.parse.tokens.versions import VersionName
from bot.record import Side

T = TypeVar("T", VersionName, DeviceName)

SENTENCE_END = pattern(r"(?<!\bvs)(?<!\be\.g)(?<!\bapprox)[.!?](?: |$)")
_GRAMMAR = any_word("grammar")
FROM_A_DATA_SHEET = any_word("from_a_data_sheet")
_ONWARDS = pattern(r"[^.;]{0,40}?(?:->|=>|\bto\b)[^.;]{0,24}$")
_BACKWARDS = pattern(rf"[^.;]{{0,40}}?\b{any_of('looks_back')}\b[^.;]{{0,16}}$")
_CONTRAST = pattern(
    r"->|=>|\b(?:vs|versus|to|instead|against|was|before|after|old|new)\b|\b(?:in|on|with) v?\d|\d\.\d\S{0,20}: "
)
# Between a figure and a name that is its own, and so not the next figure's.
_TAKEN_UNDER = pattern(r" (?:on|with|in|under|using) (?:[a-z.-]++ )?v?")
_A_RELEASE = pattern(r"\d\.\d++\.\d|\bv\d++\.\d")
_CAPACITY = pattern(r" ?(?:of )?(?:gpu |unified |system )?(?:card|gpu|v?ram|hbm|m\d|rtx|[ah]\d\d)\b")
_OWNED = pattern(r"\b(?:having|has|have|with|of|on an?|my) ~?$")
_DURATION_OF_SOMETHING_ELSE = pattern(rf"\b{any_of('of_something_else')} (?:{any_of('roughly')} |the |~)?$")
_OF_A_RECORDING = pattern(rf" (?:of |long )?{any_of('recording')}\b")
_A_DIFFERENCE = pattern(rf" {any_of('by_that_much')}\b")
_DIFFERENCE_OF = pattern(rf"\b{any_of('a_difference_of')} (?:{any_of('roughly')} |~)?$")
_RECORDING_OF = pattern(rf"\b{any_of('recording')} (?:of|with) $")
_ITS_OWN_DURATION = pattern(rf"\b{any_of('instead', 'finishes_after')} ")


def is_sentence(line: str, quantities: list[Quantity], spoken: bool) -> bool:
    """Whether a line is running text, or sets two figures against each other, and so is no label with a figure."""
    for one, other in pairwise(quantities):
        between = line[one.end : other.start]
        if one.measure.family == other.measure.family and (
            _CONTRAST.search(between) or (spoken and _A_RELEASE.search(between))
        ):
            return True
    return (
        spoken
        and len(_GRAMMAR.findall(line[:400])) > (3 if line[: quantities[0].start].rstrip(" ~").endswith(":") else 1)
        and "per loop" not in line
    )


def read_sentences(
    line: str, index: int, quantities: list[Quantity], tagger: Tagger, caption: Tags
) -> list[ReportedFigure]:
    versions = [
        found
        for found in tagger.versions.scan(line, index)
        if not any(q.start <= found.start < q.end for q in quantities)
    ]
    devices = tagger.devices.scan(line)
    figures, start = [], 0
    for end in [*(match.end() for match in SENTENCE_END.finditer(line)), len(line)]:
        kinds: dict[str, list[Quantity]] = {}
        for quantity in () if FROM_A_DATA_SHEET.search(line, start, end) else quantities:
            if start <= quantity.start < end and _is_measured(line, quantity):
                kinds.setdefault("s" if quantity.measure.unit == "it/s" else quantity.measure.family, []).append(
                    quantity
                )
        named = [found for found in versions if start <= found.start < end]
        cards = [found for found in devices if start <= found.start < end]
        changes = [(place, pair) for kind in kinds.values() for place, pair in enumerate(_changes(line, kind))]
        for place, alike in changes:
            subject, group = line[start : alike[0].start], index * 10_000 + start + place
            for quantity, tags in zip(alike, _tags_of(line, alike, named, cards), strict=True):
                measure = quantity.measure
                if measure.family == "s" and aspect_of(subject.rpartition(", ")[2]) == "compile_time":
                    measure = measure._replace(aspect="compile_time")
                metric = subject.partition(":")[0].strip(" -*")[:80] if ":" in subject else ""
                tags = tags.over(caption._replace(setting="")) if len(alike) == 1 else tags
                figure = ReportedFigure(metric, measure, [quantity.value], tags, FoundIn.SENTENCE, group, index, index)
                figure.span = quantity.start, quantity.end
                figures.append(figure)
        start = end
    return figures


def is_a_difference(line: str, quantity: Quantity) -> bool:
    """As in "5 ms more" and "up by 5 ms"."""
    before = line[max(quantity.start - 24, 0) : quantity.start]
    return bool(_A_DIFFERENCE.match(line, quantity.end) or _DIFFERENCE_OF.search(before))


def _is_measured(line: str, quantity: Quantity) -> bool:
    """Not a card's capacity, a time-out or the like."""
    before = line[max(quantity.start - 24, 0) : quantity.start]
    if quantity.measure.unit == "B":
        return not (_CAPACITY.match(line, quantity.end) and _OWNED.search(before))
    if _OF_A_RECORDING.match(line, quantity.end) or _RECORDING_OF.search(before):
        return False
    return not (quantity.measure.unit == "s" and _DURATION_OF_SOMETHING_ELSE.search(before)) or bool(
        _ITS_OWN_DURATION.search(before)
    )


def _tags_of(line: str, alike: list[Quantity], versions: list[VersionName], devices: list[DeviceName]) -> list[Tags]:
    sides = _sides(line, alike)
    plain = [found for found in versions if not found.incidental]
    # "With b1 it is X, with b2 Y (driver 32.0 for both)": the driver labels neither.
    of_a_kind = [found for found in plain if found.subject == plain[0].subject]
    rivals = of_a_kind if len(of_a_kind) == len(alike) > 1 else plain
    tags = []
    for position, quantity in enumerate(alike):
        floor = alike[position - 1].end if position else 0
        ceiling = alike[position + 1].start if position + 1 < len(alike) else None
        before, after = clause_around(line, quantity.start, quantity.end, floor, ceiling)
        span = quantity.start - len(before), quantity.end + len(after)
        version = _nearest(line, rivals, alike, position, span)
        device = _nearest(line, devices, alike, position, span)
        together = tuple(found for found in versions if version and found.start == version.start)
        if len(alike) == 1:
            together = (
                tuple(sorted(versions, key=lambda found: found not in together))
                if len({v.subject for v in plain}) == len(plain)
                else together
            )
        elif sides[position] and len(plain) == 1 and plain[0].end < alike[0].start:
            together = ()  # "Commit X: 135 -> 130" names the change, not the run before it.
        side = sides[position] or side_in_time(before) or side_in_time(after[:24])
        if len(alike) == 1 and not side:
            opening = SENTENCE_END.split(line[: quantity.start])[-1]
            side = side_in_time(opening.partition(" ")[0]) if "," in opening else None
        elif not (side or position) and "used to" in SENTENCE_END.split(line[: quantity.start])[-1]:
            side = "good"
        tags.append(
            Tags(together, side, device.hardware if device else None, " ".join(f"{before} {after}".split())[:80])
        )
    return tags


def _sides(line: str, alike: list[Quantity]) -> list[Side | None]:
    """ "From X to Y" and "Y instead of X"."""
    if len(alike) == 2:
        between = line[alike[0].end : alike[1].start]
        if _BACKWARDS.match(between) and " to " not in between.replace("used to", ""):
            return ["bad", "good"]
        if _leads_to(line, *alike):
            return ["good", "bad"]
    return [None] * len(alike)


def _leads_to(line: str, one: Quantity, other: Quantity) -> bool:
    between = line[one.end : other.start]
    return bool(_ONWARDS.match(between)) and ("from " in line[max(one.start - 20, 0) : one.start] or ">" in between)


def _changes(line: str, alike: list[Quantity]) -> list[list[Quantity]]:
    """ "A went from 1 s to 2 s and B from 5 s to 6 s" holds two changes, each with its own before and after."""
    pairs = [alike[at : at + 2] for at in range(0, len(alike), 2)]
    return pairs if all(len(pair) == 2 and _leads_to(line, *pair) for pair in pairs) else [alike]


def _nearest(line: str, names: list[T], alike: list[Quantity], position: int, clause: tuple[int, int]) -> T | None:
    """The name that belongs to a figure: by order where there are as many of each, else the closest in its clause."""
    if len(names) == len(alike):
        return names[position]
    at = alike[position].start
    inside = [name for name in names if clause[0] <= name.start < clause[1]]
    if position:
        inside = [name for name in inside if not _TAKEN_UNDER.fullmatch(line, alike[position - 1].end, name.start)]
    return min(inside, key=lambda name: abs(name.start - at), default=None)
