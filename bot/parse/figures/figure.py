"""A figure on its way from a log, a sentence or a table to the record, with what its surroundings say of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from bot.catalogue import Hardware
from bot.parse.lexicon import any_word, phrases_of
from bot.parse.patterns import pattern
from bot.parse.tokens.devices import DeviceScanner
from bot.parse.tokens.quantities import Measure
from bot.parse.tokens.sides import SIDE_WORD, side_word
from bot.parse.tokens.versions import VersionName, VersionScanner
from bot.parse.zones.document import Document
from bot.record import Series, Side

_LABEL_WORD = pattern(r"[a-z0-9=][a-z0-9=]*+")
_EMPTY_WORDS = set(phrases_of("plain_label"))
_FILLER = any_word("filler")


class FoundIn(IntEnum):
    """Where a figure stood, the most trusted first."""

    STEPS = 0
    OUTPUT = 1
    SENTENCE = 2
    ASIDE = 3
    """A progress bar, a warm-up, or a number that nothing gives a meaning."""


class Tags(NamedTuple):
    """Under what a figure was taken."""

    versions: tuple[VersionName, ...] = ()
    side: Side | None = None
    device: Hardware | None = None
    setting: str = ""

    @property
    def names_a_run(self) -> bool:
        return bool(self.versions or self.side or self.device)

    def over(self, outer: "Tags") -> "Tags":
        """These tags, with the gaps filled from a caption's. A version and a side word go together."""
        run = self if self.versions or self.side else outer
        return Tags(run.versions, run.side, self.device or outer.device, self.setting or outer.setting)


@dataclass(slots=True)
class ReportedFigure:
    """Readings of one metric. `group` is shared by the figures of one block of output, one table or one sentence."""

    metric: str
    measure: Measure
    values: list[float]
    tags: Tags
    source: FoundIn
    group: int
    first: int
    last: int
    warmup: int = 0
    nan_loss: bool = False
    side: Side | None = None
    span: tuple[int, int] | None = None
    """Where in its line a single reading stands."""

    @property
    def steady(self) -> float:
        return fmean(self.values[self.warmup :])

    @property
    def cost(self) -> float:
        """Grows as things get worse."""
        return 1 / self.steady if self.measure.better == "higher" else self.steady

    @property
    def plain_name(self) -> str:
        return "memory" if self.measure.aspect == "memory" else "rate" if self.measure.better == "higher" else "time"

    def inverted(self, unit: str) -> "ReportedFigure":
        """it/s as s/it, or the reverse."""
        measure = self.measure._replace(unit=unit, better="higher" if unit == "it/s" else "lower")
        return replace(self, measure=measure, values=[1 / value for value in self.values])

    def to_series(self, document: Document) -> Series:
        return Series(
            metric=self.metric if is_descriptive(self.metric) else self.plain_name,
            unit=self.measure.unit,
            better=self.measure.better or "lower",
            aspect=self.measure.aspect,
            values=self.values,
            warmup=self.warmup,
            steady=self.steady,
            version=self.tags.versions[0].value if self.tags.versions else None,
            side=self.side,
            device=self.tags.device.name if self.tags.device else None,
            setting=self.tags.setting or None,
            nan_loss=self.nan_loss,
            evidence=document.evidence(self.first, self.last),
        )


@dataclass(frozen=True, slots=True)
class Tagger:
    """Reads tags from a caption, a label or a header."""

    versions: VersionScanner
    devices: DeviceScanner
    reword: Callable[[str], str] = str

    def read(self, text: str, line: int, *, bare: bool = False) -> tuple[Tags, str]:
        """The tags in folded `text`, and the text without the versions and devices."""
        versions = self.versions.scan(text, line, bare=bare)
        device, rest = self.device_and_rest(text, versions)
        return Tags(tuple(versions), side_beside(versions, rest), device), rest

    def device_and_rest(self, text: str, versions: list[VersionName]) -> tuple[Hardware | None, str]:
        """The one device that `text` names, and the text without its devices and these versions."""
        devices = self.devices.scan(text)
        if not devices:
            return None, without(text, [(v.start, v.end) for v in versions]) if versions else text
        rest = without(text, [(v.start, v.end) for v in versions] + [(d.start, d.end) for d in devices])
        first, *others = (found.hardware for found in devices)
        one_device = all(name == first or (name.generic and name.architecture == first.architecture) for name in others)
        return first if one_device else None, rest


def side_beside(versions: list[VersionName], rest: str) -> Side | None:
    """Beside a version, "nightly" says what kind of build it is."""
    return side_word(rest.replace("nightly", "") if versions else rest)


def without(text: str, spans: Sequence[tuple[int, int]]) -> str:
    """`text` with a space in place of each span."""
    pieces, at = [], 0
    for start, end in sorted(spans):
        pieces.append(text[at:start])
        at = max(at, end)
    return " ".join([*pieces, text[at:]])


def is_descriptive(metric: str) -> bool:
    """Whether a label tells a reader more than "time" or "done" does."""
    return not set(metric.split()) <= _EMPTY_WORDS


@lru_cache(maxsize=1024)
def label_words(text: str) -> str:
    """A label's words without those that only name a version or a side."""
    words = _LABEL_WORD.findall(_FILLER.sub(" ", SIDE_WORD.sub(" ", text)))
    return " ".join([word for word in words if word.strip("=")] if "=" in text else words)[:120]
