"""What the bot knows of devices and vocabularies, read from `rules/`."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from bot.resources import load_yaml

_WORD = re.compile(r"[a-z0-9]+")
_MARKS = re.compile(r"\((?:tm|r)\)")
_MODEL = re.compile(r"[a-z]?\d{3,4}[a-z]{0,3}|[a-z]\d\d?")
_LONGEST_NAME = 5


@dataclass(frozen=True, slots=True)
class Hardware:
    """A model of accelerator, or (`generic`) a code name or architecture that stands for several."""

    name: str
    vendor: str
    family: str | None
    architecture: str | None
    generic: bool = False
    needs: frozenset[str] = frozenset()

    def overlaps(self, other: "Hardware") -> bool:
        """Whether both may name one card."""
        return self.covers(other) or other.covers(self)

    def covers(self, other: "Hardware") -> bool:
        """Whether a report that names this one may mean `other`."""
        return self.name == other.name or (self.generic and self.architecture == other.architecture)


@cache
def rules(name: str) -> Any:
    """The file `rules/NAME.yml`."""
    return load_yaml(f"rules/{name}.yml")


@cache
def _spellings() -> dict[str, Hardware]:
    catalogue = rules("devices")
    found: dict[str, Hardware] = {}
    for entry in catalogue["families"]:
        shared = entry["vendor"], entry["family"], entry.get("architecture")
        needs = frozenset(entry.get("needs", ()))
        for group in ("names", "models"):
            for line in entry.get(group, ()):
                names = line.split(" | ")
                hardware = Hardware(names[0], *shared, generic=group == "names", needs=needs)
                series, _, rest = names[0].partition(" ")
                if series in catalogue["series"] and len(rest) > 3 and any(map(str.isdigit, rest)):
                    names += [rest, f"{rest} {series}"]
                for name in names:
                    found.setdefault("".join(_WORD.findall(name.lower())), hardware)
    return found


@cache
def device_prefixes() -> frozenset[str]:
    """Every word that a device's name can start with."""
    keys = [*_spellings(), *_series()]
    return frozenset(key[:end] for key in keys for end in range(2, len(key) + 1))


def device_at(words: list[str], start: int) -> tuple[Hardware, int] | None:
    """The longest device name that begins at `words[start]`, and how many words it takes."""
    prefixes, known, key, best = device_prefixes(), _spellings(), "", None
    for taken, word in enumerate(words[start : start + _LONGEST_NAME], 1):
        key += word
        if key not in known and key[-2:-1].isdigit():
            key = key.removesuffix("s")  # "Four L20s".
        if key not in prefixes:
            break
        if key in known:
            best = known[key], taken
    return best or (_unlisted(words[start : start + _LONGEST_NAME]) if words[start] in _series() else None)


@cache
def _series() -> dict[str, tuple[str, str]]:
    """The name and the vendor of each series, by its name in lower case."""
    return {series.lower(): (series, vendor) for series, vendor in rules("devices")["series"].items()}


def _unlisted(words: list[str]) -> tuple[Hardware, int] | None:
    """A model that the catalogue lacks, of a series that it knows. "Radeon 7900 XTX" is only short of its "RX"."""
    if len(words) < 2 or not _MODEL.fullmatch(words[1]):
        return None
    series, vendor = _series()[words[0]]
    if (listed := device_at(words, 1)) and listed[0].vendor == vendor:
        return listed[0], listed[1] + 1
    return Hardware(f"{series} {words[1].upper()}", vendor, None, None), 2


def identify(name: str) -> Hardware | None:
    """The device in a name such as `NVIDIA A100-SXM4-80GB`, `gfx942` or `PVC`. A model beats a code name."""
    words = _WORD.findall(_MARKS.sub("", name.lower()))
    found = [match[0] for start in range(len(words)) if (match := device_at(words, start))]
    return min(found, key=lambda hardware: hardware.generic, default=None)


def vocabulary(axis: Literal["dtypes", "modules", "traits"]) -> tuple[str, ...]:
    """The values that a record can hold on an axis."""
    return tuple(rules(axis)["modules" if axis == "modules" else "terms"])


def spellings(axis: Literal["dtypes", "modules", "traits", "systems"], value: str) -> list[str]:
    """The words that name a value in a report."""
    if axis == "modules":
        entry = rules(axis)["modules"].get(value, {})
        return [*entry.get("words", ()), *entry.get("code", ())]
    return list((rules("traits")["systems"] if axis == "systems" else rules(axis)["terms"]).get(value, ()))
