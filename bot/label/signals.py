"""A record as the rules see it: for each fact, its values with their evidence and the words for a reason."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.label.types import Measured
from bot.record import Aspect, Evidence, Fact, Record


class Signal(NamedTuple):
    value: str
    phrase: str
    evidence: Evidence | None = None


class Loss(NamedTuple):
    """The size of the problem, as bad over good."""

    slowdown: float
    aspect: Aspect
    evidence: Evidence | None


_KINDS = {
    "regression": "it performs worse than an earlier version",
    "gap": "it performs worse than other hardware, another mode or expectation",
    "hang": "it never finishes",
    "warning": "it prints a performance warning, with no measured loss",
}
_VERDICTS = {
    "confirmed": "our measurement confirmed it",
    "not_reproduced": "our measurement did not reproduce it",
    "inconclusive": "our measurement was inconclusive",
    "failed": "our measurement failed",
}
_DOUBTED = {
    "module": ("module", "main_module"),
    "dtype": ("dtype",),
    "device": ("device", "family"),
    "direction": ("loss",),
    "sides": ("loss",),
}
# collect_env prints HIP's build number (6.2.41133) in the place of ROCm's patch number, and that names no release.
_ROCM_RELEASE = re.compile(r"(?<![\d.])\d{1,2}\.\d{1,2}\.\d{1,2}(?!\d)")


class Signals:
    """`unsure` names the facts that have values but are in doubt; `loss` counts as one."""

    def __init__(self, record: Record, text: str, measured: Measured | None) -> None:
        self.title = record.title
        self.text = text or record.title
        self.settled = measured is not None and measured.verdict in ("confirmed", "not_reproduced")
        self.loss = _reported_loss(record)
        self.facts = _facts(record, measured)
        doubted = {fact for doubt in record.doubts for fact in _DOUBTED.get(doubt.about, ())}
        self.unsure = {fact for fact in doubted if fact == "loss" or self.facts[fact]}
        if measured and self.settled:
            self.loss = Loss(measured.slowdown, measured.aspect, None) if measured.slowdown else None
            self.unsure.discard("loss")


def _reported_loss(record: Record) -> Loss | None:
    figure = record.worst or record.claim
    return Loss(figure.slowdown, figure.aspect, figure.evidence) if figure and figure.slowdown > 0 else None


def _facts(record: Record, measured: Measured | None) -> dict[str, list[Signal]]:
    affected = [device for device in record.devices if device.role == "affected"]
    modules = _worded(record.modules, "the report points to {}")
    return {
        "kind": [Signal(record.kind, _KINDS[record.kind], record.kind_evidence)],
        "vendor": _worded([record.vendor] if record.vendor else [], "the affected hardware is {}"),
        "device": [Signal(device.name, f"{device.name} is affected", device.evidence) for device in affected],
        "family": [
            Signal(device.family, f"the report blames {device.name}", device.evidence)
            for device in affected
            if device.family and device.blamed
        ],
        "dtype": _worded(record.dtypes, "{} is affected"),
        "module": modules,
        "main_module": modules[:1],
        "os": _worded(record.systems, "the report ties the problem to {}"),
        "trait": _worded(record.traits, "the report involves {}"),
        "changed": list(_changed(record)),
        "rocm": list(_rocm_releases(record)),
        "has": list(_details(record)),
        "verdict": [Signal(measured.verdict, _VERDICTS[measured.verdict])] if measured else [],
    }


def _worded(facts: list[Fact], wording: str) -> list[Signal]:
    return [Signal(fact.value, wording.format(fact.value), fact.evidence) for fact in facts]


def _changed(record: Record) -> Iterator[Signal]:
    change = record.change
    if change.subject:
        version = change.bad or change.good
        evidence = version.evidence if version else record.kind_evidence
        yield Signal(change.subject, f"{change.subject} is the thing that changed", evidence)


def _rocm_releases(record: Record) -> Iterator[Signal]:
    """When ROCm itself changed, its bad version alone counts: a dump may have been taken on the good one."""
    bad = record.change.bad
    if record.change.subject == "rocm" and bad:
        stated = [(bad.build or bad.value, bad.evidence)]
    else:
        stated = [(each.fields.get("rocm", ""), each.evidence) for each in record.environments if each.side != "good"]
    for version, evidence in stated:
        if release := _ROCM_RELEASE.search(version):
            yield Signal(release[0], f"it happens on ROCm {release[0]}", evidence)


def _details(record: Record) -> Iterator[Signal]:
    if evidence := _before_and_after(record):
        yield Signal("before_and_after", "the report gives a before and an after", evidence)
    if figure := record.worst or record.claim:
        yield Signal("figures", "the report gives the size of the loss", figure.evidence)
    if record.reproducers:
        yield Signal("reproducer", "the report has a reproducer", record.reproducers[0].evidence)
    if record.suspects:
        yield Signal("suspect", "the report names a suspect", record.suspects[0].evidence)
    if series := next((series for series in record.series if series.nan_loss), None):
        yield Signal("nan_loss", "the loss is NaN in the log", series.evidence)


def _before_and_after(record: Record) -> Evidence | None:
    """A bad version with no loss tied to it may be only what the reporter has installed."""
    if record.worst and record.worst.across == "version":
        return record.worst.evidence
    if record.change.good:
        return record.change.good.evidence
    if record.suspects:
        return record.suspects[0].evidence
    return record.claim.evidence if record.claim and record.change.bad else None
