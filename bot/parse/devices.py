"""The devices that a report names, the part that each plays in it, and the vendor of the affected one."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from bot.catalogue import Hardware, device_at, device_prefixes, identify, rules
from bot.parse import sides
from bot.parse.document import Document
from bot.parse.patterns import any_word, pattern
from bot.parse.words import Text, Vocabulary
from bot.record import Device, Environment, Evidence, Fact, Role

_TOKEN = pattern(r"(?:(\d{1,2})x(?=[a-z]))?([a-z0-9]++)")
_TRADEMARK = pattern(r"\((?:tm|r)\)")
_COUNT = pattern(r"(?<![\w.])(\d{1,2}|two|four|eight) ?[x*]? ?(?:(?:nvidia|amd|intel|instinct|tesla|geforce) ){0,2}$")
_COUNT_AFTER = pattern(r" ?[x*] ?(\d{1,2})\b")
_COUNT_WORDS = {"two": 2, "four": 4, "eight": 8}
_CARD_CONTEXT = pattern(r"(?:\b(?:a|an|my|the|on|than|vs|nvidia|geforce|gpu:?)|\dx) $|^$|\[$")
_NOT_A_CARD = pattern(r"[.,]\d| ?(?:x ?\d|[mun]?s\b|[mg]i?b\b|tokens|samples|steps|iter|%|\*)")
_VERSUS = pattern(
    r"\b(?:vs\.?|versus|than|compar\w++ (?:to|with|against)|relative to|against|behind|unlike|of (?:an?|the)|trails|lags)\s[^.,;:]{0,24}$"
)
_AHEAD = any_word(r"faster|ahead|outperforms?|beats?|quicker|better")
_UNTESTED = pattern(
    r"(?:\b(?:no|not|never)\b|n't\b).{0,30}\b(?:tr(?:y|ied)|test(?:ed)?|access|card|have an?)\b|\bhave no\b"
)
_CODE_DEVICE = pattern(
    r"(?:-d |--device[ =]|device ?= ?['\"]|\.to\(['\"]|\.|devices\(['\"])(cuda|xpu|mps|cpu)\b(?!\(\)\.numpy)"
)
_GPU_WORD = frozenset({"gpu", "gpus", "vram"})
_MOST_DEVICES = 40


@dataclass(frozen=True, slots=True)
class Named:
    """A device's name at `start:end` of a line."""

    hardware: Hardware
    start: int
    end: int
    count: int | None


class DeviceScanner:
    """Finds device names. `context` is the report's words, which names such as M1 and PTL need."""

    def __init__(self, context: set[str]) -> None:
        self._context = context

    def scan(self, text: str) -> list[Named]:
        tokens = list(_TOKEN.finditer(_TRADEMARK.sub(lambda mark: " " * len(mark[0]), text)))
        words, prefixes = [token[2] for token in tokens], device_prefixes()
        found: list[Named] = []
        for at, word in enumerate(words):
            if word not in prefixes or (found and tokens[at].start() < found[-1].end):
                continue
            if match := device_at(words, at):
                hardware, start, end = match[0], tokens[at].start(2), tokens[at + match[1] - 1].end()
                if self._means_a_device(hardware, text, start, end):
                    found.append(Named(hardware, start, end, _count(text, start, end)))
        return found

    def _means_a_device(self, hardware: Hardware, text: str, start: int, end: int) -> bool:
        if hardware.needs and hardware.needs.isdisjoint(self._context):
            return False
        if text[start:end].isdigit():
            return bool(_CARD_CONTEXT.search(text[max(start - 10, 0) : start])) and not _NOT_A_CARD.match(text, end)
        # "a 100", "m 1": a short name is written as one word.
        return text[start + 1].isalnum() and not (len(hardware.name) <= 3 and text[end : end + 1] in ("=", "_"))


def _count(text: str, start: int, end: int) -> int | None:
    if found := _COUNT.search(text[max(start - 30, 0) : start]) or _COUNT_AFTER.match(text, end):
        return _COUNT_WORDS.get(found[1]) or int(found[1]) or None
    return None


def _role_from_words(line: str, named: list[Named], position: int) -> Role | None:
    """What the clause says of a device, if anything. Devices in a list share their clause."""
    first = last = position
    while first and sides.is_listed_with(line[named[first - 1].end : named[first].start]):
        first -= 1
    while last + 1 < len(named) and sides.is_listed_with(line[named[last].end : named[last + 1].start]):
        last += 1
    floor = named[first - 1].end if first else 0
    ceiling = named[last + 1].start if last + 1 < len(named) else None
    before, after = sides.clause_around(line, named[first].start, named[last].end, floor, ceiling)
    if _VERSUS.search(before):
        return "affected" if _AHEAD.search(before) else "compared"
    if _AHEAD.search(after) and not _VERSUS.search(after[: after.find("faster")]):
        return "compared"
    if _UNTESTED.search(before):
        return "compared"
    verdict = sides.verdict_of(before[-60:]) or sides.verdict_of(after[:40])
    return "unaffected" if verdict == "good" else None


@dataclass(slots=True)
class _Sighting:
    hardware: Hardware
    line: int
    role: Role | None
    count: int | None
    in_title: bool = False


def _sightings(document: Document, scanner: DeviceScanner, words: Text, warnings: list[Fact]) -> list[_Sighting]:
    prefixes = device_prefixes()
    starts = {word for word in words.words if word in prefixes or ("x" in word and word.partition("x")[2] in prefixes)}
    lines = {words.line_at(at) for word in starts for at in words.offsets(word)}
    lines |= {warning.evidence.start - 1 for warning in warnings}
    found = []
    for index in sorted(lines):
        named = scanner.scan(line := document.low[index])[:_MOST_DEVICES]
        spoken = document.zones[index] in ("title", "prose")
        for position, name in enumerate(named):
            role = _role_from_words(line, named, position) if spoken else None
            found.append(_Sighting(name.hardware, index, role, name.count, document.zones[index] == "title"))
    return found


def _related(one: Hardware, other: Hardware) -> bool:
    return one.covers(other) or other.covers(one)


def _roles(sightings: list[_Sighting], document: Document, slowest: str | None, gap: bool) -> dict[Hardware, Role]:
    """The title names the affected device. Failing that the figures do, then the form, then the prose."""
    said: dict[Hardware, Role | None] = {}
    for sighting in sightings:
        if sighting.in_title and sighting.hardware not in said:
            said[sighting.hardware] = "compared" if sighting.role == "compared" else "affected"
        elif said.get(sighting.hardware) is None:
            said[sighting.hardware] = sighting.role
    in_form = [s.hardware for s in sightings if document.zones[s.line] == "field"]
    open_ones = [hardware for hardware, role in said.items() if role is None]
    blamed = (
        [hardware for hardware, role in said.items() if role == "affected"]
        or [hardware for hardware in said if hardware.name == slowest]
        or [hardware for hardware in in_form if said[hardware] is None or len(said) == 1]
        or (open_ones[:1] if gap else open_ones)
    )
    roles: dict[Hardware, Role] = {}
    for hardware, role in said.items():
        if any(_related(hardware, other) for other in blamed):
            roles[hardware] = "affected"
        else:
            roles[hardware] = role or ("compared" if gap or hardware.vendor != blamed[0].vendor else "affected")
    return roles


def _device(hardware: Hardware, role: Role, count: int | None, blamed: bool, evidence: Evidence) -> Device:
    return Device(
        name=hardware.name,
        vendor=hardware.vendor,
        family=hardware.family,
        architecture=hardware.architecture,
        role=role,
        count=count,
        blamed=blamed,
        evidence=evidence,
    )


def _installed(environments: list[Environment]) -> dict[Hardware, tuple[int, Evidence]]:
    found: dict[Hardware, tuple[int, Evidence]] = {}
    for environment in environments:
        cards = Counter(identify(name) for name in environment.devices if environment.source != "form")
        found |= {card: (count, environment.evidence) for card, count in cards.items() if card and card not in found}
    return found


@cache
def _vendor_words() -> Vocabulary:
    return Vocabulary(rules("devices")["vendors"])


def _vendor_by_words(document: Document, words: Text) -> tuple[Fact | None, bool]:
    """The vendor that the words and the script point to, and whether the title alone says so."""
    scores: Counter[str] = Counter()
    lines: dict[str, int] = {}
    for offset, vendor, phrase in _vendor_words().find(words):
        index = words.line_at(offset)
        before, after = sides.clause_around(
            words.text, offset, offset + len(phrase), offset - len(words.before(offset))
        )
        zone = document.zones[index]
        if (
            _VERSUS.search(before)
            or _UNTESTED.search(before)
            or (zone == "field" and phrase in ("cpu", "xeon", "epyc"))
        ):
            continue
        if zone == "field" and not any(map(str.isdigit, after.partition("\n")[0])):
            continue
        if vendor == "cpu" and after.startswith(
            (" usage", " util", " memory", " ram", " offload", " overhead", " time")
        ):
            continue
        scores[vendor] += 10 if zone == "title" else 1
        lines.setdefault(vendor, index)
    for index, line in document.each("python", "shell"):
        if ("cuda" in line or "pu" in line or "mps" in line) and (found := _CODE_DEVICE.search(line)):
            vendor = {"cuda": "nvidia", "xpu": "intel", "mps": "apple", "cpu": "cpu"}[found[1]]
            scores[vendor] += 2 if vendor not in lines else 0
            lines.setdefault(vendor, index)
    # ROCm answers to the name "cuda", and a GPU's report speaks of the CPU in passing.
    if scores["amd"] and scores["nvidia"] < 10:
        scores["amd"] += scores.pop("nvidia", 0)
    if scores["cpu"] < 10 and (len(+scores) > 1 or not _GPU_WORD.isdisjoint(words.words)):
        del scores["cpu"]
    if not +scores:
        return None, False
    vendor = max(scores, key=lambda name: (scores[name] >= 10, name != "cpu", scores[name]))
    return Fact(value=vendor, evidence=document.evidence(lines[vendor])), scores[vendor] >= 10


def _vendor_by_build(environments: list[Environment]) -> Fact | None:
    for environment in environments:
        build = environment.packages.get("torch", "")
        for vendor, field, tag in (("amd", "rocm", "+rocm"), ("intel", "xpu", "+xpu"), ("cpu", "", "+cpu")):
            if field in environment.fields or tag in build:
                return Fact(value=vendor, evidence=environment.evidence)
    return None


def read_devices(
    document: Document,
    scanner: DeviceScanner,
    words: Text,
    environments: list[Environment],
    warnings: list[Fact],
    timed: dict[Hardware, int],
    slowest: str | None,
    gap: bool,
) -> tuple[list[Device], Fact | None]:
    """The devices, affected ones first, and the vendor. `timed` has the line of each device that has figures."""
    sightings = _sightings(document, scanner, words, warnings)
    sightings += [_Sighting(hardware, line, None, None) for hardware, line in timed.items()]
    roles, installed = _roles(sightings, document, slowest, gap), _installed(environments)
    vendor, in_title = _vendor_by_words(document, words)
    if vendor and in_title:
        # "Slow on XPU; an A100 takes half as long" does not blame the A100, unless the title names it too.
        titled = {sighting.hardware for sighting in sightings if sighting.in_title}
        elsewhere = "installed" if vendor.value == "cpu" else "compared"
        for hardware, role in roles.items():
            if role == "affected" and hardware.vendor != vendor.value and vendor.value != "nvidia":
                roles[hardware] = role if hardware in titled and vendor.value != "cpu" else elsewhere  # type: ignore[assignment]

    devices = []
    for hardware, role in roles.items():
        seen = [sighting for sighting in sightings if sighting.hardware == hardware]
        count = next((s.count for s in seen if s.count), installed[hardware][0] if hardware in installed else None)
        evidence = document.evidence(seen[0].line, near=hardware.name.lower())
        devices.append(_device(hardware, role, count, document.zones[seen[0].line] != "output", evidence))
    affected = [hardware for hardware, role in roles.items() if role == "affected"]
    for hardware, (count, evidence) in installed.items():
        if hardware not in roles:
            unnamed = not affected and (vendor is None or vendor.value in (hardware.vendor, "nvidia") or not in_title)
            used = any(named.covers(hardware) for named in affected) or (
                unnamed and (not vendor or vendor.value != "cpu")
            )
            devices.append(_device(hardware, "affected" if used else "installed", count, False, evidence))
    devices.sort(key=lambda device: device.role != "affected")
    if devices and devices[0].role == "affected":
        return devices, Fact(value=devices[0].vendor, evidence=devices[0].evidence)
    built_for = _vendor_by_build(environments)
    return devices, built_for if built_for and (
        not vendor or vendor.value == "nvidia" != built_for.value != "cpu"
    ) else vendor or built_for
