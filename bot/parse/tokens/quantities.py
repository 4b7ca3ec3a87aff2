"""Figures with their units, and what a label such as `Mean TTFT (ms)` says about the number after it."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from bot.catalogue import rules
from bot.parse.lexicon import any_word
from bot.parse.patterns import pattern
from bot.record import Aspect, Better

NUMBER = r"(?:[1-9]\d{0,2}(?:,\d{3}){1,4}(?:\.\d{1,20})?(?!\d)|\d{1,15}+(?:[.,]\d{1,20}+)?(?:e[-+]?\d{1,2})?)"

NUMBER_WORDS = rules("numbers")["words"]

_SECONDS = {
    r"ns|nsecs?|nanoseconds?": 1e-9,
    r"us|usecs?|microseconds?": 1e-6,
    r"ms|msecs?|milli ?seconds?|millis": 1e-3,
    r"s|secs?|seconds?": 1.0,
    r"mins?|minutes?": 60.0,
    r"h|hrs?|hours?": 3600.0,
}
_TIME = "|".join(_SECONDS)
_ACCENTED_OR_GREEK = r"\u00df-\u03ff"
_PER = r"(?: ?/ ?| per )"
# A time (perhaps per something), a size or bandwidth, FLOPS, or any noun per second.
_UNIT = (
    rf"(?:(?:{_TIME})(?:{_PER}[a-z]{{1,12}}+)?|[kmgt]i?b(?:ytes)?(?:{_PER}s(?:ec)?)?|[kmgtp]flop(?:s|/s|s/s)?|tops"
    r"|[kmg]bps|fps|hz|[qrti]ps"
    rf"|(?:[a-z]{{1,12}}+_)?[a-z]{{1,12}}+(?:/(?:g|gpu|device))?(?:{_PER}|_per_| a (?=second))"
    r"(?:s|secs?|seconds?|min|minute)"
    r"(?:/(?:gpu|device))?)"
    rf"(?![a-z0-9_{_ACCENTED_OR_GREEK}]|/[a-z])"
)
_SPREAD = rf"(?: ?(?:±|\+/?-) ?{NUMBER})"
# Either a clock time (3m48s), or a number with its unit, perhaps linked to one before it and with a spread after.
_QUANTITY = pattern(
    rf"(?=\d)(?<![\w.{_ACCENTED_OR_GREEK}])(?:(?P<clock>\d{{1,3}} ?(?:h|hours?|m|min|minutes?)"
    rf"(?:(?:\.? | ?)(?:and )?\d{{1,2}}(?:\.\d++)? ?(?:m|mins?|minutes?|s|secs?|seconds?)){{1,2}})(?![a-z])"
    rf"|(?:(?P<first>{NUMBER})(?P<link> ?(?:--?>|=>|-|~) ?|/| (?:to|vs\.?|versus|down to|up to) )"
    r"(?:~|about |around )?)?"
    rf"(?P<number>{NUMBER})(?P<multiple> ?[km](?= [a-z]{{2,12}}/s)|k(?= ))?{_SPREAD}? ?"
    rf"(?:(?:output|input|total|generated) )?(?P<unit>{_UNIT})"
    rf"(?:{_SPREAD} ?{_UNIT})?)"
)
_CLOCK_PART = pattern(r"([\d.]++) ?([hms])")
STOPWATCH = pattern(r"\d(?<![\w.:]\d)\d?:(?:\d{1,2}:)?\d\d(?:\.\d++)?(?![\d:])")
_MAY_BE_A_STOPWATCH = pattern(r":\d\d")
# A number without a unit, after the sign or word that ties it to a label. The first line rules out most places.
_LABELLED = pattern(
    r"(?=[:=)]|\s[\s~\diwo]|[~\d](?<=[a-z].))"
    r"(?:(?<!\d)(?<!\.cc)(?<!\.py)(?<!\.cpp)(?<!\.[ch]):|: ?+',|: |(?<!=)=(?!=)| is| was| of"
    r"|(?<=[dekyst])(?:(?<=took)|(?<=throughput)|(?<=latency)|(?<=cost)|(?<=time)|(?<=fps)|(?<=elapsed))"
    rf"|\) )\s{{0,60}}+~?({NUMBER})"
    r"(?![\w%/:]|[.,-]\d| ?x\b| times| ?%)"
)
_LABEL_BREAK = pattern(r"[,|;{]|\d\] | - |\d[ ,]|[a-z]{4}\. ")
_UNIT_IN_LABEL = pattern(
    rf"(?:[(\[_]| in |, ?)({_UNIT})|(?<![\w/])((?:ms|us|ns|secs?|seconds|[mg]i?b)\b(?:/\w++)?"
    r"|[tg]flops?|fps|[qrt]ps|(?<![kmg])hz\b"
    r"|[a-z]++(?:/| per |_per_)s(?:ec|econd)?\b)"
)
_PER_ITERATION = ("i", "it", "iter", "iteration", "step", "batch")
_NOUNS = {
    "i": "it",
    "iter": "it",
    "iteration": "it",
    "t": "token",
    "tok": "token",
    "tk": "token",
    "image": "img",
    "request": "req",
}
_ABBREVIATIONS = {"fps": "frame/s", "qps": "req/s", "rps": "req/s", "tps": "token/s", "ips": "it/s", "hz": "Hz"}
_PREFIXES = {"k": 1, "m": 2, "g": 3, "t": 4, "p": 5}

_SAID = pattern(r"\b(?:(higher|larger|bigger|more)|lower|smaller|less)(?: is|,? the)? better")
_LOWER = any_word("time_label")
_TIMED = any_word("time_label", "done_in")
_HIGHER = any_word("rate_label")
_MEMORY = any_word("memory_label")
_COMPILING = any_word("compile_label")


class Measure(NamedTuple):
    """What is measured. `scale` converts a written number to `unit`; `better` is None where nothing says."""

    unit: str = ""
    scale: float = 1.0
    better: Better | None = None
    aspect: Aspect = "speed"
    first_of_two: bool = False
    """As 111 in `111/10 tok/s`, which measures something other than the 10."""

    @property
    def family(self) -> str:
        """Figures can be compared when this is the same."""
        return ("s" if self.unit == "s/it" else self.unit) + " first" * self.first_of_two


class Quantity(NamedTuple):
    """A figure at `start:end` of its line, in its measure's unit. A range stands as its middle."""

    value: float
    measure: Measure
    start: int
    end: int


def to_number(written: str) -> float:
    """A number with thousands separators or a decimal comma. `1,234` counts as thousands."""
    whole, comma, rest = written.partition(",")
    if comma and whole != "0" and len(whole) <= 3 and (len(rest) == 3 or "," in rest or "." in rest):
        return float(written.replace(",", ""))
    return float(written.replace(",", "."))


def usable(value: float) -> bool:
    """Whether ratios of such figures stay finite."""
    return math.isfinite(value) and 1e-15 < value < 1e18


@lru_cache(maxsize=512)
def measure_of_unit(written: str) -> Measure:
    what, _, per = (
        re.sub(r" ?/ ?| per |_per_| a ", "/", written).removesuffix("/gpu").removesuffix("/device").partition("/")
    )
    if size := re.fullmatch(r"([kmgt])(i?)b(?:ytes|(ps))?", what):
        scale = float((1024 if size[2] else 1000) ** _PREFIXES[size[1]])
        return Measure("B/s", scale, "higher") if per or size[3] else Measure("B", scale, "lower", "memory")
    if re.fullmatch(r"[kmgtp]flops?|tops", what):
        return Measure("TFLOPS", 1000.0 ** (_PREFIXES[what[0]] - 4), "higher")
    if what in _ABBREVIATIONS:
        return Measure(_ABBREVIATIONS[what], 1.0, "higher")
    for names, scale in _SECONDS.items():
        if re.fullmatch(names, what):
            return Measure("s/it" if per in _PER_ITERATION else "s", scale, "lower")
    noun = what.rpartition("_")[2].removesuffix("s")
    return Measure(f"{_NOUNS.get(noun, noun)}/s", 1 / 60 if per.startswith("min") else 1.0, "higher")


def direction_said(words: str) -> Better | None:
    """From an outright "higher is better"."""
    said = _SAID.search(words) if "better" in words else None
    return None if said is None else "higher" if said[1] else "lower"


@lru_cache(maxsize=512)
def aspect_of(words: str) -> Aspect:
    words = words.replace("_", " ")
    return "compile_time" if _COMPILING.search(words) else "memory" if _MEMORY.search(words) else "speed"


@lru_cache(maxsize=2048)
def measure_of_label(label: str) -> Measure | None:
    """What a column header or the label before a bare number measures, if it says."""
    words, aspect = label.replace("_", " "), aspect_of(label)
    if unit := _UNIT_IN_LABEL.search(label):
        measure = measure_of_unit(unit[1] or unit[2])
        return measure._replace(aspect=aspect) if aspect == "compile_time" else measure
    if _LOWER.search(words) or aspect != "speed":
        return Measure(better="lower", aspect=aspect)
    return Measure(better="higher") if _HIGHER.search(words) else None


def _clock_seconds(written: str) -> float:
    return sum(float(count) * {"h": 3600, "m": 60, "s": 1}[unit] for count, unit in _CLOCK_PART.findall(written))


def stopwatch_seconds(written: str) -> float:
    """Of a time such as 2:58 or 1:02:58."""
    return sum(float(part) * 60.0**power for power, part in enumerate(reversed(written.split(":"))))


def find_quantities(line: str) -> list[Quantity]:
    """The figures that carry a unit in a folded line. "From 3 to 5 s" holds two of them, and "3 to 5 s" one."""
    found = []
    for match in _QUANTITY.finditer(line):
        if match["clock"]:
            found.append(Quantity(_clock_seconds(match["clock"]), measure_of_unit("s"), *match.span()))
            continue
        measure = measure_of_unit(match["unit"])
        scale = measure.scale * 1000 ** _PREFIXES.get((match["multiple"] or "").strip(), 0)
        value, start = to_number(match["number"]) * scale, match.start("number")
        if match["first"]:
            first, link = to_number(match["first"]) * scale, match["link"]
            after_from = "from " in line[max(match.start() - 14, 0) : match.start()]
            if link in ("-", "~", " ~ ", " to ") and not (after_from and link == " to "):
                if first < value <= first * 4:
                    value, start = (first + value) / 2, match.start()
            elif link == "/":
                if measure.better == "higher":
                    found.append(Quantity(first, measure._replace(first_of_two=True), *match.span("first")))
            # In "threads=4 -> 71 ms" the 4 is a setting.
            elif link.strip() not in ("-", "~") and line[match.start() - 1 : match.start()] != "=":
                found.append(Quantity(first, measure, *match.span("first")))
        found.append(Quantity(value, measure, start, match.end()))
    return [quantity for quantity in found if usable(quantity.value)]


def find_labelled(line: str, taken: list[Quantity]) -> list[Quantity]:
    """Bare numbers whose label gives their meaning, as in `time: 38781.05` or `Mean TTFT (ms): 987`."""
    found = []
    ends = {quantity.start for quantity in taken}
    for match in _LABELLED.finditer(line):
        if match.start(1) in ends:
            continue
        label = _LABEL_BREAK.split(line[max(match.start() - 60, 0) : match.start() + 1])[-1].strip(" '\":=")
        if match[0].startswith((" is", " was", " of")):
            counts_something = line[match.end() : match.end() + 2].strip().isalpha()
            label = "" if counts_something else " ".join(label.split()[-3:])
        measure = measure_of_label(label)
        if measure and usable(value := to_number(match[1]) * measure.scale):
            found.append(Quantity(value, measure, *match.span(1)))
    for match in STOPWATCH.finditer(line) if _MAY_BE_A_STOPWATCH.search(line) else ():
        timed = _TIMED.search(line[max(match.start() - 24, 0) : match.start()].replace("_", " "))
        if timed and (seconds := stopwatch_seconds(match[0])):
            found.append(Quantity(seconds, measure_of_unit("s"), *match.span()))
    return found
