"""A record as the rules see it: for each fact, its values with their evidence and the words for a reason."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple

from bot.catalogue import rules, spellings
from bot.label.priority_score import score
from bot.label.quotes import quoted
from bot.label.types import Measured
from bot.parse.lexicon import written_out
from bot.record import Aspect, Device, Evidence, Fact, Hints, Record


class Signal(NamedTuple):
    """A quote from `evidence` must hold one of the words in `shown_by`. None takes the quote as it is."""

    value: str
    phrase: str
    evidence: Evidence | None = None
    shown_by: Sequence[str] | None = ()


class Loss(NamedTuple):
    """The size of the problem, as bad over good."""

    slowdown: float
    aspect: Aspect
    evidence: Evidence | None


# What the rules call the facts that a doubt is about, or that a maintainer sets.
_FACTS_OF = {
    "kind": ("kind",),
    "module": ("module", "main_module"),
    "dtype": ("dtype",),
    "device": ("device", "family"),
    "versions": ("changed",),
    "subject": ("changed",),
    "slowdown": ("loss",),
}
# collect_env prints HIP's build number (6.2.41133) in the place of ROCm's patch number, and that names no release.
_ROCM_RELEASE = re.compile(r"(?<![\d.])\d{1,2}\.\d{1,2}\.\d{1,2}(?!\d)")


def corrected_facts(corrections: Hints) -> list[str]:
    """Their names, with those that were set to none."""
    return [name for name, value in corrections if (value and name != "absent") or name in corrections.absent]


def in_doubt(record: Record, corrections: Hints) -> set[str]:
    """The facts that must not be stated: `kind`, `versions`, `slowdown`, `device`, `dtype` and `module`."""
    doubted: set[str] = set()
    for doubt in record.doubts:
        if doubt.about == "sides":
            doubted |= {"versions", "slowdown"}
        elif doubt.about != "ratio":
            doubted.add("slowdown" if doubt.about == "direction" else doubt.about)
        elif record.worst and doubt.evidence == record.worst.evidence:
            doubted.add("slowdown")
    settled = set(corrected_facts(corrections))
    return doubted - settled - ({"versions"} if {"good", "bad"} <= settled else set())


class Signals:
    """`unsure` names the facts that are in doubt, and `corrected` those that a maintainer set. `loss` counts as one."""

    def __init__(self, record: Record, text: str, measured: Measured | None, corrections: Hints) -> None:
        self.record, self.measured = record, measured
        self._given = text, measured, corrections
        self.title = record.title
        self.text = text or record.title
        self.settled = measured is not None and measured.verdict in ("confirmed", "not_reproduced", "fixed")
        self.loss = _reported_loss(record)
        self.facts = _facts(record, measured, corrections)
        doubted = {fact for about in in_doubt(record, corrections) for fact in _FACTS_OF[about]}
        self.unsure = {fact for fact in doubted if fact == "loss" or self.facts[fact]}
        self.corrected = {fact for name, value in corrections if value for fact in _FACTS_OF.get(name, ())}
        if corrections.device or corrections.vendor:
            self.corrected.add("vendor")
        if corrections.good:
            self.corrected.add("has")
        if corrections.bad and record.change.subject == "rocm":
            self.corrected.add("rocm")
        if measured and self.settled:
            self.loss = Loss(measured.slowdown, measured.aspect, None) if measured.slowdown else None
            self.unsure -= {"loss", "kind"}
            self.corrected.discard("loss")
        self.profiled: Signal | None = None
        if measured and measured.module and "module" not in self.corrected:
            blamed = Signal(measured.module, f"our profile puts most of the loss in {measured.module}")
            reported = [] if "module" in self.unsure else self.facts["module"]
            self.facts["module"] = [blamed, *(one for one in reported if one.value != blamed.value)]
            self.facts["main_module"] = [blamed]
            self.profiled = blamed
            self.unsure -= {"module", "main_module"}

    def of(self, record: Record) -> "Signals":
        """Those of another reading of the same report."""
        return Signals(record, *self._given)

    @cached_property
    def score(self) -> tuple[int, str]:
        confirmed = self.measured is not None and self.measured.verdict == "confirmed"
        return score(self.record, self.loss.slowdown if self.loss else None, confirmed=confirmed)

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def evidence_of(self, signal: Signal) -> Evidence | None:
        """With a quote only if that shows the fact."""
        if signal.evidence is None or signal.shown_by is None:
            return signal.evidence
        return quoted(signal.evidence, signal.shown_by, self._lines)


def _reported_loss(record: Record) -> Loss | None:
    figure = record.worst or record.claim
    return Loss(figure.slowdown, figure.aspect, figure.evidence) if figure and figure.slowdown > 0 else None


def _signal(fact: str, value: str, evidence: Evidence | None, words: Sequence[str] = (), name: str = "") -> Signal:
    reasons = rules("reasons")
    phrase = reasons["sentences"].get(fact, {}).get(value)
    phrase = phrase or reasons["wording"][fact].format(name or reasons["names"].get(value, value))
    shown_by = chain(*map(written_out, reasons["shown_by"].get(fact, {}).get(value, ())))
    return Signal(value, phrase, evidence, (*words, *shown_by))


def _terms(fact: str, axis: Literal["dtypes", "modules", "traits", "systems"], found: list[Fact]) -> list[Signal]:
    def words(value: str) -> list[str]:
        return [*spellings(axis, value), *(rules("dtypes")["autocast"] if value.startswith("amp_") else ())]

    return [_signal(fact, each.value, each.evidence, words(each.value)) for each in found]


def _facts(record: Record, measured: Measured | None, corrections: Hints) -> dict[str, list[Signal]]:
    affected = [device for device in record.devices if device.role == "affected"]
    modules = _terms("module", "modules", record.modules)
    return {
        "kind": [_signal("kind", record.kind, record.kind_evidence)],
        "vendor": list(_vendor(record, affected)),
        "device": [_signal("device", device.name, device.evidence, _names(device)) for device in affected],
        "family": [
            _signal("family", device.family, device.evidence, _names(device), device.name)
            for device in affected
            if device.family and device.blamed
        ],
        "dtype": _terms("dtype", "dtypes", record.dtypes),
        "module": modules,
        "main_module": modules[:1],
        "os": _terms("os", "systems", record.systems),
        "trait": _terms("trait", "traits", _traits(record)),
        "changed": list(_changed(record)),
        "rocm": list(_rocm_releases(record)),
        "has": list(_details(record, "versions" in in_doubt(record, corrections))),
        "verdict": [_signal("verdict", measured.verdict, None)] if measured else [],
    }


def _names(device: Device) -> tuple[str, str]:
    """With and without its series: people write 4090 for an RTX 4090."""
    return device.name, device.name.partition(" ")[2]


def _vendor(record: Record, affected: list[Device]) -> Iterator[Signal]:
    """A device's name shows it better than a toolkit's does."""
    if vendor := record.vendor:
        signal = _signal("vendor", vendor.value, vendor.evidence)
        device = next((device for device in affected if device.vendor == vendor.value), None)
        yield signal._replace(evidence=device.evidence, shown_by=_names(device)) if device else signal


def _traits(record: Record) -> list[Fact]:
    """Two devices seldom use the same memory, so in a report about speed that difference is no symptom."""
    aside = [each.evidence for each in record.comparisons if each.across == "device" and each.aspect == "memory"]
    lead = record.worst or record.claim
    if lead is None or lead.aspect == "memory" or "memory" in record.title.lower():
        return record.traits
    return [trait for trait in record.traits if trait.value != "memory" or trait.evidence not in aside]


def _changed(record: Record) -> Iterator[Signal]:
    change = record.change
    if change.subject:
        version = change.bad or change.good
        yield _signal(
            "changed", change.subject, version.evidence if version else record.kind_evidence, [change.subject]
        )


def _rocm_releases(record: Record) -> Iterator[Signal]:
    """When ROCm itself changed, its bad version alone counts: a dump may have been taken on the good one."""
    bad = record.change.bad
    if record.change.subject == "rocm" and bad:
        stated = [(bad.build or bad.value, bad.evidence)]
    else:
        stated = [(each.fields.get("rocm", ""), each.evidence) for each in record.environments if each.side != "good"]
    for version, evidence in stated:
        if release := _ROCM_RELEASE.search(version):
            yield _signal("rocm", release[0], evidence, [release[0], f"rocm{release[0]}"])


def _details(record: Record, versions_in_doubt: bool) -> Iterator[Signal]:
    if signal := _before_and_after(record, versions_in_doubt):
        yield signal
    if figure := record.worst or record.claim:
        yield Signal("figures", "the report gives the size of the loss", figure.evidence)
    if record.reproducers:
        yield Signal("reproducer", "the report has a reproducer", record.reproducers[0].evidence)
    for suspect in record.suspects[:1]:
        yield Signal("suspect", "the report names a suspect", suspect.evidence, [suspect.value[:7]])
    if series := next((series for series in record.series if series.nan_loss), None):
        yield Signal("nan_loss", "the loss is NaN in the log", series.evidence, ["nan"])


def _before_and_after(record: Record, versions_in_doubt: bool) -> Signal | None:
    """A bad version with no loss tied to it may be only what the reporter has installed.

    No single line shows both sides, so nothing is quoted.
    """
    good, bad = (None, None) if versions_in_doubt else (record.change.good, record.change.bad)
    if good:
        phrase, evidence = f"it was fine in {good.value[: 12 if good.form == 'commit' else 60]}", good.evidence
    elif record.worst and record.worst.across == "version":
        phrase, evidence = "the report has figures from before and after", record.worst.evidence
    elif record.suspects:
        phrase, evidence = "the report blames a change", record.suspects[0].evidence
    elif record.claim and bad:
        phrase, evidence = "the report ties the loss to a version", record.claim.evidence
    else:
        return None
    return Signal("before_and_after", phrase, evidence)
