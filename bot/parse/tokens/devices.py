"""Finds the names of devices in a line, and how many of each."""

from dataclasses import dataclass
from functools import cache

from bot.catalogue import Hardware, device_at, device_prefixes
from bot.parse.patterns import pattern
from bot.parse.tokens.quantities import NUMBER_WORDS
from bot.parse.tokens.vocabulary import spaced

# A series, a code name or a count may be joined to the model's number, as in "rx5300m", "pvc1550" and "h100x2".
_TOKEN = pattern(
    r"(?=[a-z\d])(?:\d\d?x(?=[a-z])|)(?:[dh]gx(?=[a-z])|)((?:pvc|bmg|rx|rtx|gtx|arc)(?=[ab]?\d{3})"
    r"|(?:[a-z]{1,2}\d{2,3}|\d{4})(?=x\d\d?(?:gb)?\b)|[a-z0-9]++)"
)
# Must find every word that `_TOKEN` splits.
_JOINED = pattern(r"x(?<=[\dg]x)[a-z]|x[ab]?\d{3}|c(?<=[vr]c)[ab]?\d{3}|g(?<=bmg)|x(?<=\d\dx)\d")
_TRADEMARK = pattern(r"\((?:tm|r)\)")
_COUNT = pattern(r"(?<![\w.])(\d{1,2}|two|four|eight) ?[x*]? ?(?:(?:nvidia|amd|intel|instinct|tesla|geforce) ){0,2}$")
_COUNT_AFTER = pattern(r" ?[x*] ?(\d{1,2})\b")
_CARD_CONTEXT = pattern(
    r"(?:\b(?:a|an|my|the|one|single|on|than|vs|against|nvidia|geforce|gpu:?|gpus)|\dx|\d of|gpu is) $|^$|\[$"
    r"|(?<![\w.])[1-8] ?\* ?$"
)
# "A10-7850K", "M3-8100Y".
_A_PROCESSOR = pattern(r"[- ]\d{4}[kbmpuy]\b|-\d{4}\b")
_NOT_A_CARD = pattern(r"[.,]\d| ?(?:[x*] ?(?:\d\d(?!gb)|9)|[mun]?s\b|[mg]i?b\b|tokens|samples|steps|iter|%)")


@dataclass(slots=True)
class DeviceName:
    """A device's name at `start:end` of a line."""

    hardware: Hardware
    start: int
    end: int
    count: int | None


@cache
def _first_words() -> frozenset[str]:
    return device_prefixes() | {f"{prefix}s" for prefix in device_prefixes()}


class DeviceScanner:
    """Finds device names. `context` is the report's words, which names such as M1 and PTL need."""

    def __init__(self, context: set[str]) -> None:
        self._context = context

    def scan(self, text: str) -> list[DeviceName]:
        plain = _TRADEMARK.sub(lambda mark: " " * len(mark[0]), text) if "(" in text else text
        words, openings = _TOKEN.findall(plain) if _JOINED.search(plain) else spaced(plain).split(), _first_words()
        if openings.isdisjoint(words):
            return []
        named = [(at, match) for at, word in enumerate(words) if word in openings and (match := device_at(words, at))]
        tokens = list(_TOKEN.finditer(plain)) if named else []
        found: list[DeviceName] = []
        for at, (hardware, length) in named:
            if found and tokens[at].start() < found[-1].end:
                continue
            start, end = tokens[at].start(1), tokens[at + length - 1].end()
            if self._means_a_device(hardware, text, start, end, bool(found) and start - found[-1].end < 8):
                found.append(DeviceName(hardware, start, end, _count(text, start, end)))
        return found

    def _means_a_device(self, hardware: Hardware, text: str, start: int, end: int, after_a_card: bool) -> bool:
        if hardware.needs and hardware.needs.isdisjoint(self._context):
            return False
        if not hardware.generic and _A_PROCESSOR.match(text, end):
            return False
        if not any(map(str.isalpha, text[start:end])) and not text[start:end].isdigit():
            return False  # "40-50%" is no RTX 4050.
        if text.count(".", start, end) > 1:
            return False  # Nor is v1.0.0 a V100.
        if text[start:end].removesuffix("s").isdigit():
            beside_a_card = after_a_card and text[:start].endswith((" with ", " and ", " to "))
            in_context = beside_a_card or _CARD_CONTEXT.search(text[max(start - 10, 0) : start])
            return bool(in_context) and not _NOT_A_CARD.match(text, end)
        # "a 100", "m 1": a short name is written as one word.
        return text[start + 1].isalnum() and not (len(hardware.name) <= 3 and text[end : end + 1] in ("=", "_"))


def _count(text: str, start: int, end: int) -> int | None:
    if found := _COUNT.search(text[max(start - 30, 0) : start]) or _COUNT_AFTER.match(text, end):
        return NUMBER_WORDS.get(found[1]) or int(found[1]) or None
    return None
