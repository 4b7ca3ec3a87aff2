"""The size of the loss in the reporter's words: "2-3x slower", "throughput dropped 18%", "half the speed"."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from bot.catalogue import rules
from bot.parse.lexicon import any_of, any_word, as_short_regex
from bot.parse.patterns import pattern
from bot.parse.tokens.quantities import NUMBER, NUMBER_WORDS, aspect_of, to_number
from bot.parse.tokens.sides import clause_around
from bot.parse.zones.document import OWN_WORDS, Document
from bot.record import Claim

# "30%", "2-3x", "ten times", "factor of 9", "x5". But x86 and a Ryzen 5950X are processors.
_SIZE = pattern(
    rf"(?<![\w.])(?P<low>{NUMBER}|{'|'.join(NUMBER_WORDS)})"
    rf"(?:(?: ?[x%])?(?: ?[-~] ?| to | or )(?P<high>{NUMBER}|{'|'.join(NUMBER_WORDS)}))?\+? ?"
    r"(?:(?P<percent>%|percent\b)|x(?:(?<![3-9][6-9][05]0x)|(?= slow))(?![\w])"
    r"(?! ?(?:\d|nvidia|amd|intel|gpus?|nodes?|rtx|mi\d|[a-z]\d))|times\b"
    rf"|-?fold\b)|(?:factor (?:of )?|(?:(?<![\w.] )(?<![\w.])|(?<=[a-z] ))x(?!86\b|64\b))"
    rf"(?P<factor>{NUMBER}|{'|'.join(NUMBER_WORDS)})\b"
)
_IDIOMS: dict[float, str] = rules("numbers")["factors"]
_IDIOM = pattern(r"\b(?:" + "|".join(f"({as_short_regex(phrases)})" for phrases in _IDIOMS.values()) + r")\b")
_FRACTION = pattern(
    rf"(?<![\w./])1/(\d{{1,3}})(?:rd|th)? "
    rf"(?:as fast|(?:of )?(?:\S++ ){{0,2}}?{any_of('speed', 'performance')})\b"
)
_COSTLIER = any_word("costlier")
_LESS = any_word("less", "degraded")
_GAIN = any_word("gain", "improve")
_PLAIN_LOSS = any_word("slow", "regressed", "degraded")
_OF_THE_SPEED = pattern(rf" (?:of (?:\S++ ){{0,3}}?(?:{any_of('speed', 'performance')}|rate|peak)|as fast)")
_OF_A_BASELINE = any_word("performance", "speed", "slow", "regressed", "less", "ratio", "good_label")
_LISTED_CHANGE = pattern(rf".{{3,200}}(?:[:(] ?| )([-+])({NUMBER}) ?%\)?\.?$")
_PERFORMANCE = any_word("speed", "performance")
_RATE = any_word("speed")
_TIME = any_word("time_label", "memory_label")
_SOMETHING_ELSE = any_word("not_a_speed")
_OF_SPEED = any_word("slow", "speed", "performance", "time_label", "time", "takes", "gain", "fast", "long")
_A_PART = any_word("a_part")
# "78% more calls" counts something other than time.
_MORE_OF_SOMETHING_ELSE = pattern(
    r" fewer flops|"
    rf" (?:more|fewer) (?!(?:\S++ ){{0,2}}?{any_of('time_label', 'memory_label', 'slow', 'speed', 'waste')}\b"
    rf"|(?:{any_of('compared_with', 'grammar', 'filler')}|costly|when)\b)\w"
)
_COUNTED = pattern(rf" (?:of (?:the |all |our |my )?|the ){any_of('counted')}\b(?!/| per)")
_A_DROP = pattern(r"\b(?:drop|decreas|los[est]|fell|worse)")
_WORKAROUND = any_word("workaround")
_BRINGS = any_word("brings")
_SLOW = any_word("slow", "long")
_EXPECTED = any_word("expected")
_IS_ONLY = pattern(rf"\b(?:is|are|at|{any_of('reaches')}) (?:now )?(?:only |just )?(?:{any_of('roughly')} |~)?$")
_ONLY_REACHES = pattern(
    rf"\b(?:only {any_of('reaches')}|{any_of('reaches')} (?:only|just)) (?:{any_of('roughly')} |~)?$"
)
_RATIO_BELOW_ONE = pattern(
    r"\b(?:ratio|geomean)(?: ?\([^()]{1,24}\))?(?: is| of| was|:| =)? (?:about |only |~)?(0\.\d{1,9}+)(?!x|\.\d)"
)
_AT_LEAST = pattern(rf"(?:(?<![-=])>=?|\b{any_of('at_least')}) ?$")
_WORKED_OUT = pattern(r"\.\d\d|\d\d\.\d")
_A_SPEEDUP = pattern(r" *+speed[ -]?up")
_REPEATS = any_word("repeats")
# These spare most lines the patterns above. They must admit whatever those and `rules/numbers.yml` can match.
_IDIOM_STEMS = "twice|thrice|doubl|ipl|upl|hal[fv]|magni|quarter|third|rth|fth|nth"
_WORTH_A_LOOK = pattern(rf"%|x(?:\d|(?<=\dx)|(?<=\d x))|1/|times|percent|fold|factor|{_IDIOM_STEMS}|ratio|geomean")
_MAY_BE_A_SIZE = pattern(r"%|x(?:(?![a-z])|(?<![a-z]x))|times|percent|fold|factor")
_MAY_BE_AN_IDIOM = pattern(_IDIOM_STEMS)
# An aspect ratio or a dropout ratio is none of speed.
_BEFORE_A_RATIO = ("the ", "a ", "perf ", "performance ", "speed ", "throughput ", "eager ", "inductor ", "(")
_MOST_CLAIMS = 40


@dataclass(frozen=True, slots=True)
class FoundClaim:
    """`plain` claims say "slower" or the like right beside the size. `gainer` is what "2x faster" is said of."""

    claim: Claim
    plain: bool
    loose: bool = False
    """Nothing near it says that it is about time or speed."""
    expected: bool = False
    of_a_feature: bool = False
    """As in "compiling made it 4x faster", which says nothing of what was lost."""
    of_a_workaround: bool = False
    gainer: str | None = None
    at_least: bool = False
    """As in "over 10% slower", which any larger loss bears out."""
    rival: str = ""
    """The words after its "than"."""
    worked_out: bool = False
    """It has more digits than anyone would guess, as "34.55% slower" does."""
    span: tuple[int, int] | None = None
    reading: str = "listed"
    """Its number is a `factor` or its `inverse`, or a share that is `added`, `lost`, `left` or of the `whole`."""


def read_claims(document: Document) -> list[FoundClaim]:
    """In the order written."""
    found: list[FoundClaim] = []
    for index, line in document.each(*OWN_WORDS):
        found += _in_line(document, index, line) if _WORTH_A_LOOK.search(line) else ()
        if len(found) > _MOST_CLAIMS:
            break
    return [*_without_vaguer(found[:_MOST_CLAIMS]), *_listed_change(document)]


def _without_vaguer(found: list[FoundClaim]) -> list[FoundClaim]:
    """ "A 40% regression" yields to "throughput fell 40%", which says of what it is 40%."""
    as_added_time = [2 - 1 / each.claim.slowdown for each in found]
    return [
        each
        for each in found
        if _SLOW.search(each.claim.evidence.quote.lower())
        or not any(math.isclose(each.claim.slowdown, other) for other in as_added_time)
    ]


def _in_line(document: Document, index: int, line: str) -> Iterator[FoundClaim]:
    def claim(match: re.Match[str], sizes: list[float], before: str, after: str, plain: bool) -> FoundClaim:
        aspect = aspect_of(after[:18]) if _COSTLIER.search(after[:18]) else aspect_of(before + after[:18])
        aspect = "compile_time" if aspect == "speed" and aspect_of(before) == "compile_time" else aspect
        of_speed = _OF_SPEED.search(f"{before[-70:]} {match[0]} {after[:40]}")
        if (
            aspect == "speed"
            and (not of_speed or of_speed[0] == "overhead")
            and aspect_of(document.low[document.title]) == "memory"
        ):
            aspect = "memory"
        high = sizes[1] if len(sizes) > 1 else None
        made = Claim(slowdown=sizes[0], high=high, aspect=aspect, evidence=document.evidence(index, near=match[0]))
        said_first = _GAIN.search(before[-20:]) and not (plain or _LESS.search(before))
        gained = said_first or _GAIN.search(after[:14]) or match[0] == "twice as fast"
        return FoundClaim(
            made,
            plain,
            not (
                plain
                or of_speed
                or _ONLY_REACHES.search(before)
                or before.endswith("(-")
                or _A_DROP.search(before[-16:] + after[:12])
            ),
            bool(_EXPECTED.search(before[-40:])),
            bool(gained and _BRINGS.search(before[-50:])),
            bool(_WORKAROUND.search(line[max(match.start() - 200, 0) : match.start()].rpartition(". ")[2] + after)),
            before if gained else None,
            bool(_AT_LEAST.search(before)),
            after.partition(" than ")[2][:30],
            bool(_WORKED_OUT.search(match[0])),
            match.span(),
            _reading_of(match, sizes),
        )

    for match in find_sizes(line, _MOST_CLAIMS) if _MAY_BE_A_SIZE.search(line) else ():
        before, after = _words_around(line, match)
        if match["high"] and before.endswith("from "):
            # A speed-up that fell from 1.8x to 1.2x. Two shares say nothing of time.
            old, new = sizes_in(match)
            if not match["percent"] and 0 < new < old and _LESS.search(before):
                yield replace(claim(match, [old / new], before, after, True), gainer=None)
            continue
        sizes = [_slowdown(size, match, before, after) for size in sizes_in(match)]
        if losses := sorted(size for size in sizes if size and 1 < size < 1e6):
            plain = _PLAIN_LOSS.search(after[:16]) or _PLAIN_LOSS.search(before[-24:]) or "longer" in after[:12]
            if before.endswith((" by ", " by ~", " by about ")) and (
                _PLAIN_LOSS.search(before[-70:]) or (_LESS.search(before[-20:]) and _RATE.search(before[-40:]))
            ):
                plain = True
            yield claim(match, losses, before, after, bool(plain) and not _A_PART.search(before[-40:] + after[:24]))
    if _MAY_BE_AN_IDIOM.search(line) and (idiom := _IDIOM.search(line)):
        before, after = clause_around(line, *idiom.span())
        if " " in idiom[0] or _TIME.search(before + after) or _RATE.search(before + after):
            yield claim(idiom, [list(_IDIOMS)[(idiom.lastindex or 1) - 1]], before, after, False)
    if "0." in line and (ratio := _RATIO_BELOW_ONE.search(line)) and float(ratio[1]):
        before, after = clause_around(line, *ratio.span())
        if before.endswith(_BEFORE_A_RATIO) or not before.strip(" -*"):
            yield claim(ratio, [1 / float(ratio[1])], before, after, True)
    if "1/" in line and (fraction := _FRACTION.search(line)) and int(fraction[1]) > 1:
        yield claim(fraction, [int(fraction[1])], *clause_around(line, *fraction.span()), True)


def find_sizes(line: str, most: int) -> list[re.Match[str]]:
    """Without those that count something else, as "30% of the requests" does, and those that are denied."""
    return [
        match
        for match in islice(_SIZE.finditer(line), most)
        if not (_COUNTED.match(line, match.end()) or line.endswith((" is not ", " isn't "), 0, match.start()))
    ]


def sizes_in(match: re.Match[str]) -> list[float]:
    """The one or two numbers of a match of `_SIZE`."""
    written = filter(None, (match["low"] or match["factor"], match["high"]))
    return [NUMBER_WORDS.get(size) or to_number(size) for size in written]


def _reading_of(match: re.Match[str], losses: list[float]) -> str:
    if match.re is not _SIZE:
        return "idiom"
    size = max(sizes_in(match)) / (100 if match["percent"] else 1)
    readings = {"added": 1 + size, "left": 1 / size} if match["percent"] else {"factor": size}
    fitting = (name for name, loss in readings.items() if any(math.isclose(loss, each) for each in losses))
    return next(fitting, "lost" if match["percent"] else "inverse")


def _words_around(line: str, match: re.Match[str]) -> tuple[str, str]:
    """The size's own clause. One in brackets goes with the words before them."""
    before, after = clause_around(line, *match.span())
    before = _SIZE.split(before)[-1] if _MAY_BE_A_SIZE.search(before) else before
    after = _SIZE.split(after, 1)[0] if _MAY_BE_A_SIZE.search(after) else after
    if not before.strip(" ~-") or before.rstrip("~- ").endswith(("(", "(about")):
        before = line[max(match.start() - 100, 0) : match.start()].rpartition(". ")[2]
    return before, after


def _slowdown(size: float, match: re.Match[str], before: str, after: str) -> float | None:
    near = f"{before[-90 if '(' in before[-8:] else -45 :]} {after[:30]}"
    costlier = _COSTLIER.search(after[:16]) or (None if _LESS.search(after[:16]) else _COSTLIER.search(near))
    repeated = match[0].endswith("times") and _REPEATS.search(before[-30:]) and not _COSTLIER.search(after[:16])
    if not size or repeated or _SOMETHING_ELSE.search(f"{before[-25:]} {after[:16]}"):
        return None
    less = _LESS.search(near)
    if _A_SPEEDUP.match(after) or _MORE_OF_SOMETHING_ELSE.match(after):
        return None
    if not match["percent"]:
        return (1 / size if _OF_A_BASELINE.search(near) else None) if size < 1 else size if costlier or less else None
    if _OF_THE_SPEED.match(after) and (not less or before.endswith(("to ", "to ~", "to about "))):
        return 100 / size
    if after.startswith(" of ") and size < 100 and _IS_ONLY.search(before) and _PERFORMANCE.search(before):
        return 100 / size
    if after.startswith(" of ") and size < 100 and _ONLY_REACHES.search(before):
        return 100 / size
    if before.endswith("+") and _TIME.search(before[-45:]):
        return 1 + size / 100
    negative = before.endswith(("(-", " -", " -~")) and "slower" not in after[:16]
    if negative and size < 100 and (_OF_A_BASELINE.search(near) or (before.endswith("(-") and not _TIME.search(near))):
        return 1 / (1 - size / 100)
    of_a_rate = less and not _TIME.search(near) and not _COSTLIER.search(after[:16])
    if size < 100 and (of_a_rate or (costlier and costlier[0].startswith("regress") and _RATE.search(near))):
        return 1 / (1 - size / 100)
    return 1 + size / 100 if costlier or less else None


def _listed_change(document: Document) -> list[FoundClaim]:
    """A list of benchmarks, each with a signed percentage: a rise in time or, where all fall, a fall in speed."""
    changes = [
        (to_number(found[2]) * (-1 if found[1] == "-" else 1), index)
        for index, line in document.each("prose", "output")
        if "%" in line[-4:] and (found := _LISTED_CHANGE.match(line)) and aspect_of(line) == "speed"
        if not _SOMETHING_ELSE.search(line)
    ]
    if not changes:
        return []
    rates = any(_RATE.search(document.low[index]) for _, index in changes)
    size, index = max(changes) if max(changes)[0] > 0 and not rates else min(changes)
    slowdown = 1 + size / 100 if size > 0 else 1 / max(1 + size / 100, 1e-3)
    if not 1 < slowdown < 1e6 or (rates and size > 0):
        return []
    return [FoundClaim(Claim(slowdown=slowdown, evidence=document.evidence(index)), plain=len(changes) > 1)]
