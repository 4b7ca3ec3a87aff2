"""One issue as the digest lists it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal

from pydantic import Field, SkipValidation

from bot.config import Config
from bot.config.labels import MeasuredVerdict
from bot.digest.facets import Facets
from bot.duplicates.signature import Signature, signature_of
from bot.github.payloads import UNDATED
from bot.issue import Issue
from bot.label import Assessment, Measured
from bot.plan import Plan, Question
from bot.policy.decide import measured_by, measured_causes
from bot.policy.snapshot import CLOSED, Thread, is_switched_off, skip_reason
from bot.policy.state import RunRecord, State
from bot.record import Aspect, Kind, Record, Value
from bot.suite_models import model_named

IssueState = Literal[
    "needs_answer", "awaiting_approval", "running", "confirmed", "not_reproduced", "inconclusive", "failed", "fixed"
]
_VERDICTS: tuple[MeasuredVerdict, ...] = ("fixed", "confirmed", "not_reproduced")
_MOST_MODELS = 500


class NamedModel(Value):
    """A benchmark model that a report names, with the slowdown that it gives for it."""

    name: str
    dtype: str | None = None
    slowdown: float | None = None


class Entry(Value):
    """The App stores it, so a new field needs a default."""

    repository: str | None = None
    number: int
    title: str
    url: str | None = None
    open: bool = True
    opened: date | None = None
    kind: Kind
    state: IssueState
    verdict: MeasuredVerdict | None = None
    """The measurement that settled the matter. It stands while a later run is under way."""
    slowdown: float | None = None
    """As measured, or else as reported."""
    measured: bool = False
    reported: float | None = None
    aspect: Aspect = "speed"
    fixed_in: str | None = None
    priority: str | None = None
    labels: tuple[str, ...] = ()
    milestone: str | None = None
    devices: tuple[str, ...] = ()
    device_groups: tuple[str, ...] = ()
    """Their families and makers."""
    architectures: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()
    package: str | None = None
    good: str | None = None
    bad: str | None = None
    bad_build: str | None = None
    """The fullest spelling of `bad`, which tells a nightly from its release."""
    command: str | None = None
    """The comment that approves its plan."""
    question: str | None = None
    waiting_since: date | None = None
    """When we first commented, or the reporter last replied."""
    note: str | None = None
    """Why nothing is happening, where the state does not tell."""
    models: tuple[NamedModel, ...] = ()
    similar: tuple[int, ...] = ()
    signature: Signature | None = None
    """What `similar` is found by."""
    judged: tuple[int, ...] | None = None
    """The duplicates that the model picked for our comment. None if it has not judged this report."""
    text: SkipValidation[Issue | None] = Field(default=None, exclude=True, repr=False)
    """What the model may be shown. It is never stored or printed."""

    @property
    def status(self) -> str:
        """The state in words. One that has no plan and was asked nothing waits for nobody's answer."""
        is_idle = (self.state == "needs_answer" and not self.question) or (
            self.state == "awaiting_approval" and not self.command
        )
        return "not measured" if is_idle else self.state.replace("_", " ")

    def to_stored(self) -> str:
        """JSON in ASCII, which every database takes."""
        return json.dumps(self.model_dump(mode="json", exclude_defaults=True))


@dataclass(frozen=True)
class ReadIssue:
    """An issue with what we make of it, and what we remember of it."""

    thread: Thread
    config: Config
    assessment: Assessment
    state: State
    plan: Plan | Question | None

    def entry(self) -> Entry:
        data, record, measured = self.thread.data, self.assessment.record, self._measured
        facts, facets = record.facts, Facets(data, self.assessment, self.state, self.config.rulebook)
        state, run, skipped = self._state(), self._sizing_run(), skip_reason(data, self.config)
        devices, device_groups, architectures = facets.devices()
        can_run = state in ("awaiting_approval", "failed", "inconclusive") and not self.config.github.dry_run
        offered = self._offered if can_run and not skipped else None
        question = None if skipped or measured or state == "running" else self._question()
        return Entry(
            repository=self.thread.issue.repository or None,
            number=data.number,
            title=data.title[:300],
            url=data.html_url or None,
            open=data.state == "open",
            opened=None if data.created_at == UNDATED else data.created_at.date(),
            kind=record.kind,
            state=state,
            verdict=measured.verdict if measured else None,
            slowdown=round(run.slowdown, 3) if run and run.slowdown else facts.slowdown,
            measured=run is not None,
            reported=facts.slowdown,
            aspect=run.aspect if run else record.worst.aspect if record.worst else "speed",
            fixed_in=measured.fixed_in if measured else None,
            priority=facets.priority(),
            labels=data.labels,
            milestone=data.milestone,
            devices=devices,
            device_groups=device_groups,
            architectures=architectures,
            modules=facets.modules(),
            package=record.change.subject,
            good=facts.good,
            bad=facts.bad,
            bad_build=record.change.bad.build if record.change.bad else None,
            command=f"/triage run {offered.digest}" if offered else None,
            question=question,
            waiting_since=self._waiting_since() if question or offered else None,
            note=self._note(state, skipped),
            models=tuple(dict.fromkeys(_named_models(record)))[:_MOST_MODELS],
            signature=self._signature if self.is_needed else None,
            judged=tuple(it.number for it in self.state.similar) if self.state.judged_title else None,
            text=None if is_switched_off(data, self.config) else self.thread.issue,
        )

    @property
    def is_needed(self) -> bool:
        """An issue that was not read as a performance report is not listed, but may be a report's duplicate."""
        return self.assessment.record.kind != "other" or bool(not self.assessment.corrections.kind and self._signature)

    @cached_property
    def _signature(self) -> Signature | None:
        return signature_of(self.thread.issue, self.assessment.record, measured_causes(self.state.runs))

    @property
    def _offered(self) -> Plan | None:
        return self.plan if isinstance(self.plan, Plan) and self.plan.pool else None

    @cached_property
    def _measured(self) -> Measured | None:
        """Where we remember no run, as on a closed issue whose comments were not read, the status label tells."""
        if self.state.runs:
            return measured_by(self.state.runs, self.plan)
        book = self.config.rulebook
        labels = [book.original_name(label) for label in self.thread.data.labels]
        rules = [bound for bound in book.rules.get("status", ()) if any(map(bound.gives, labels))]
        said = {verdict for bound in rules if bound.rule.when for verdict in bound.rule.when.verdict}
        return next((Measured(verdict=verdict) for verdict in _VERDICTS if verdict in said), None)

    def _sizing_run(self) -> RunRecord | None:
        """The run that settled it. For a fixed regression, that has the size which the loss had."""
        run = next((run for run in reversed(self.state.runs) if run.has_settled), None)
        return run if run and run.slowdown else None

    def _last_run(self) -> RunRecord | None:
        """The latest of the present plan that nobody cancelled."""
        digest = self.plan.digest if isinstance(self.plan, Plan) else None
        runs = (run for run in reversed(self.state.runs) if not run.compared and run.phase != "cancelled")
        return next((run for run in runs if run.approved in ("", digest) or self.thread.stored is None), None)

    def _state(self) -> IssueState:
        if any(run.active for run in self.state.runs):
            return "running"
        if self._measured:
            return self._measured.verdict
        if run := self._last_run():
            return run.verdict or "failed"
        return "awaiting_approval" if self._offered else "needs_answer"

    def _question(self) -> str | None:
        """The one that our comment asks. Beside a plan on offer, it holds nothing up."""
        if self.thread.ours is None or self._offered:
            return None
        if isinstance(self.plan, Question) and self.plan.is_worth_posting:
            return None if self.plan.retry else self.plan.text
        return self.assessment.question

    def _waiting_since(self) -> date | None:
        thread = self.thread
        moments = [it.created_at for it in thread.comments if it is thread.ours or it.user == thread.data.user]
        latest = max([*moments, *self.state.edits], default=UNDATED)
        return None if latest == UNDATED else latest.date()

    def _note(self, state: IssueState, skipped: str | None) -> str | None:
        if skipped:
            return None if skipped == CLOSED else f"The bot leaves it alone, because {skipped}."
        if self.config.github.dry_run:
            return "The config says github.dry_run, so the bot writes nothing to it and runs nothing."
        if state == "failed" and (run := self._last_run()) and run.phase != "measured":
            return run.outcome
        if state != "needs_answer":
            return None
        if isinstance(self.plan, Plan):
            return f"No runner pool fits its plan: {self.plan.match.reason.rstrip('.')}."
        if isinstance(self.plan, Question) and not self._question():
            return f"It has no plan. {self.plan.text}"
        return None if self.thread.ours else "The bot has not commented on it."


def _named_models(record: Record) -> Iterator[NamedModel]:
    """A row names a model if a suite has it, or if its column is headed so."""
    dtype = record.dtypes[0].value if record.dtypes else None
    listed = set()
    # With one table for each version, a row's own ratio is against something else, such as eager mode.
    between_tables: dict[str, float] = {}
    for each in sorted(record.comparisons, key=lambda each: each.slowdown):
        if (each.across, each.aspect) == ("version", "speed"):
            between_tables |= dict.fromkeys(each.label.split(), each.slowdown)
    for table in record.tables:
        columns = [place for place, column in enumerate(table.columns) if "model" in column.lower()]
        for row in table.rows:
            known = model_named(row.name)
            if known or row.suite or any(row.cells[place : place + 1] == [row.name] for place in columns):
                listed.add(name := known.name if known else row.name[:100])
                has_both = any(each.across == "version" for each in row.comparisons)
                slowdown = row.slowdown if has_both else between_tables.get(row.name, row.slowdown)
                yield NamedModel(name=name, dtype=row.dtype or dtype, slowdown=slowdown and round(slowdown, 3))
    named = [fact.value for fact in record.models if fact.value not in listed]
    alone = len(named) == 1 and not listed
    yield from (NamedModel(name=name, dtype=dtype, slowdown=record.facts.slowdown if alone else None) for name in named)
