"""Puts a record, its labels and its open question together."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.config import Config
from bot.issue import Issue
from bot.label.engine import label_record
from bot.label.question import open_question
from bot.label.signals import Signals
from bot.label.types import Assessment, Measured
from bot.record import Record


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


def reassess(
    assessment: Assessment,
    issue: Issue,
    config: Config,
    *,
    measured: Measured | None = None,
    available: Collection[str] | None = None,
) -> Assessment:
    """The assessment labelled afresh, in the light of a measurement and of the labels that the repository has."""
    record, text = assessment.record, issue.text
    if record.kind == "other":
        return assessment
    labels = label_record(
        record, config, text=text, rules_only=assessment.rules_only, measured=measured, available=available
    )
    question = open_question(record, labels, Signals(record, text, measured), config.rulebook)
    return replace(assessment, labels=tuple(labels), question=question, measured=measured)
