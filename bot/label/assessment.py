"""Puts a record, its labels and its open question together."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.config import Config
from bot.issue import Issue
from bot.label.engine import label_signals
from bot.label.question import open_question
from bot.label.signals import Signals
from bot.label.types import Assessment, Measured
from bot.record import Hints, Record


def assess_record(
    issue: Issue,
    record: Record,
    config: Config,
    *,
    rules_only: Record | None = None,
    summary: str | None = None,
    notes: Iterable[str] = (),
) -> Assessment:
    """Labels the record of `issue`. The keywords carry the model's part."""
    return reassess(Assessment(record, summary=summary, notes=tuple(notes), rules_only=rules_only), issue, config)


def with_corrections(assessment: Assessment, issue: Issue, config: Config, corrections: Hints) -> Assessment:
    """For a record that was parsed with a maintainer's `corrections`: the labels that rest on them say so."""
    return reassess(replace(assessment, corrections=corrections), issue, config)


def reassess(
    assessment: Assessment,
    issue: Issue,
    config: Config,
    *,
    measured: Measured | None = None,
    available: Collection[str] | None = None,
) -> Assessment:
    """The assessment labelled afresh, in the light of a measurement and of the labels that the repository has."""
    record, corrections = assessment.record, assessment.corrections
    if record.kind == "other" and not corrections.kind and measured and measured.verdict in ("confirmed", "fixed"):
        # A maintainer had it measured all the same, and the good version was better.
        record = record.model_copy(update={"kind": "regression", "doubts": []})
    if record.kind == "other":
        return assessment
    signals = Signals(record, issue.text, measured, corrections)
    labels = label_signals(signals, config.rulebook, assessment.rules_only, available)
    question = open_question(record, labels, signals, config.rulebook)
    return replace(assessment, record=record, labels=tuple(labels), question=question, measured=measured)
