"""What we remember about an issue. It lives in the marker of our own comments."""

import base64
import hashlib
import zlib
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal, Self, TypeVar

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from bot.duplicates.compare import Similar
from bot.errors import TriageError
from bot.llm.answer import Answer, FailedScript
from bot.plan import Question
from bot.plan.format import TaskName
from bot.policy.markers import FORMAT, marker, read_marker
from bot.record import Aspect, Verdict
from bot.result import CauseKind, Fix

DAY = timedelta(days=1)
COMPARED = "-compared"
"""Ends the id of the run on the compared device."""
AUTO = "auto"
"""The id of the run that needed no approval."""
RUNS_SHOWN = 5
_UNPACKED_LIMIT = 1_000_000
_HANDLED_LIMIT = 200

Reaction = Literal["rocket", "eyes", "+1", "confused"]
Phase = Literal[
    "sending",
    "queued",
    "running",
    "measured",
    "failed",
    "not_started",
    "cancelled",
    "no_runner",
    "timed_out",
    "lost",
    "bad_result",
]
_ENDINGS = {
    "failed": "failed",
    "not_started": "was not started",
    "cancelled": "was cancelled",
    "no_runner": "was cancelled, because no runner took it in time",
    "timed_out": "passed its time limit",
    "lost": "was lost",
    "bad_result": "gave an invalid result file",
}


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False)

    def replace(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class BlamedCode(Stored):
    """A function, operator or kernel from a result's `cause`. Both texts are untrusted."""

    name: str
    kind: CauseKind = "function"
    file: str | None = None
    """From the folder that packages are installed in, so the repository's path may have folders before it."""


class RunRecord(Stored):
    """One dispatch, from the intent to send it to its end."""

    id: str
    comment: int | None = None
    """The approving comment."""
    task: TaskName = "confirm"
    version: str | None = None
    """What a recheck was asked to try."""
    pull_request: int | None = None
    commit: str | None = None
    """For a check: the pull request, and its head when it was approved."""
    compared: bool = False
    """The second run of a gap, on the device that the report compares with."""
    automatic: bool = False
    """A recheck that a standing approval started."""
    quiet: bool = False
    """An automatic recheck that left the answer as it was. It gets no comment, and moves no label."""
    approved: str
    digest: str | None = None
    """Of the plan that is sent, which may be derived from the approved one. None if only the approval is known."""
    pool: str | None = None
    labels: tuple[str, ...] = ()
    limit: int = 0
    """The job's time limit in minutes."""
    phase: Phase = "sending"
    created_at: AwareDatetime
    sends: int = 1
    stop: bool = False
    """It was cancelled before we knew its run."""
    due: AwareDatetime | None = None
    """When its phase must have ended."""
    run_id: int | None = None
    url: str | None = None
    offline: bool = False
    """No runner with its labels is online."""
    minutes: float = 0
    """Runner time used."""
    detail: str | None = None
    verdict: Verdict | None = None
    slowdown: float | None = None
    aspect: Aspect = "speed"
    cause: tuple[BlamedCode, ...] = ()
    """The few that the profiles blame most, the largest share first. Empty where the loss is spread thin."""
    module: str | None = None
    """The one that the profiles blame."""
    fix: Fix | None = None
    newer: str | None = None
    """The version that a recheck did try."""
    posted: bool = False

    @property
    def active(self) -> bool:
        return self.phase in ("sending", "queued", "running")

    @property
    def claim(self) -> Reaction:
        """The reaction that is left on the approval just before the first send."""
        return "eyes" if self.compared else "rocket"

    @property
    def has_settled(self) -> bool:
        """Whether it told if the report is right."""
        return self.verdict in ("confirmed", "not_reproduced") and not (self.compared or self.quiet)

    @property
    def outcome(self) -> str:
        """How it ended, as a sentence, for a run that brought no result."""
        said = _ENDINGS.get(self.phase, f"is {self.phase}")
        return f"The run {said}{f': {self.detail}' if self.detail else ''}".rstrip(".") + "."

    def ended(self, phase: Phase, detail: str | None = None) -> Self:
        return self.replace(phase=phase, detail=detail and detail[:300], due=None, offline=False)


def run_id_for(comment: int | None, *, compared: bool = False) -> str:
    return f"{comment or AUTO}{COMPARED if compared else ''}"


class RecheckTerms(Stored):
    """What an approval covers beside its own run. As text, they follow the words "up to"."""

    days: int
    runs: int
    nightlies: bool = False

    def within(self, other: "RecheckTerms") -> Self:
        nightlies = self.nightlies and other.nightlies
        return self.replace(days=min(self.days, other.days), runs=min(self.runs, other.runs), nightlies=nightlies)

    def __str__(self) -> str:
        builds = "releases and nightlies" if self.nightlies else "releases"
        runs, days = (
            f"{count} {word}{'s' * (count != 1)}" for count, word in ((self.runs, "recheck"), (self.days, "day"))
        )
        return f"{runs} on newer {builds} within {days}"


class StandingApproval(Stored):
    """A `/triage run` that also covers rechecks."""

    comment: int
    digest: str
    given: AwareDatetime
    terms: RecheckTerms
    started: int = 0
    """The rechecks that it has started."""
    next_look: AwareDatetime
    """When the index is next asked for a new build."""
    put_off: str | None = None
    """Why the last look could start nothing."""
    ended: str | None = None
    """Why it starts no more. Only a new approval undoes that."""

    @property
    def until(self) -> datetime:
        return self.given + self.terms.days * DAY


class Owner(Stored):
    """A login or a team, without its `@`, and the file, module or device that it is named for."""

    name: str
    of: str
    is_measured: bool = False


class LabelMark(Stored):
    """`grounds` is a hash of the report and the measurement that last gave the label."""

    grounds: str
    by_model: bool = False
    withdrawn: int = 0
    """How often we have taken it off."""


class FieldMark(Stored):
    """A pending write of `value` over `before` may or may not have happened."""

    status: Literal["pending", "set", "refused", "theirs"]
    value: str | None = None
    before: str | None = None


class State(Stored):
    labels: dict[str, LabelMark] = Field(default_factory=dict)
    """Those that we set, or are about to, in lower case."""
    fields: dict[str, FieldMark] = Field(default_factory=dict)
    report: str | None = None
    """A hash of the report as it was last read."""
    edits: tuple[AwareDatetime, ...] = ()
    answer: Answer | None = None
    scripts: tuple[Answer, ...] = ()
    """The model's replies to our requests for a reproducer."""
    crash: FailedScript | None = None
    """The last of its scripts that crashed on a runner."""
    repairs: int = 0
    model_calls: int = 0
    basis: str | None = None
    """A hash of all that the plan or question was made from. None when neither could be made."""
    plan: str | None = None
    question: Question | None = None
    corrections: dict[int, str] = Field(default_factory=dict)
    """The comments that correct the plan or set a fact, each with a hash of its text."""
    facts: str | None = None
    """A hash of what maintainers have said about the facts. None in a state from before that was read."""
    labelled_by_hand: bool = False
    handled: dict[int, Reaction | None] = Field(default_factory=dict)
    """Commands by comment id, with the reaction that each is due. An outsider's is due none."""
    floor: int = 0
    """Commands up to this id are handled too."""
    notices: tuple[str, ...] = ()
    """Why the latest commands were refused."""
    refusals: tuple[str, ...] = ()
    """The changes that GitHub turned down in the last pass. Each pass tries them again."""
    similar: tuple[Similar, ...] = ()
    signature: str | None = None
    """A hash of what `similar` was looked for by."""
    judged_title: str | None = None
    """A hash of the title for which the model picked `similar`. None where the rules did."""
    code_owners: tuple[Owner, ...] = ()
    code_owners_for: str | None = None
    """A hash of the files that `code_owners` were looked up for."""
    mentioned: tuple[str, ...] = ()
    """The owners whom the comment has mentioned since it was first written."""
    auto_tried: bool = False
    runs: tuple[RunRecord, ...] = ()
    offer: RecheckTerms | None = None
    """What the comment has said since `offered_at` that an approval also covers."""
    offered_at: AwareDatetime | None = None
    standing: StandingApproval | None = None

    @property
    def next_look(self) -> datetime | None:
        """When a standing approval needs its next pass."""
        return self.standing.next_look if self.standing and not self.standing.ended else None

    def has_handled(self, comment: int) -> bool:
        return comment <= self.floor or comment in self.handled

    def with_handled(self, comment: int, reaction: Reaction | None) -> Self:
        handled = dict(sorted((self.handled | {comment: reaction}).items()))
        if len(handled) <= _HANDLED_LIMIT:
            return self.replace(handled=handled)
        oldest = next(iter(handled))
        del handled[oldest]
        return self.replace(handled=handled, floor=max(self.floor, oldest))

    def with_runs(self, runs: Iterable[RunRecord]) -> Self:
        return self.replace(runs=tuple({run.id: run for run in (*self.runs, *runs)}.values()))

    def is_rechecking(self, now: datetime) -> bool:
        """Whether a recheck is under way, or so recent that a failed pass may have left its labels unwritten."""
        rechecks = (run for run in self.runs if run.task == "recheck" and not run.quiet)
        return any(run.active or (run.phase == "measured" and now - run.created_at < 2 * DAY) for run in rechecks)

    def owes_result(self, now: datetime) -> bool:
        """Whether a recent result's comment was turned down, and is worth another try although no event comes."""
        return any(run.phase == "measured" and not run.posted and now - run.created_at < 3 * DAY for run in self.runs)

    def paused_until(self, edits_per_day: int) -> datetime | None:
        """When the reporter's edits are read again, if they have ever reached the cap."""
        return self.edits[-edits_per_day] + DAY if len(self.edits) >= edits_per_day else None


class Posted(Stored):
    """The runs that a result comment reports. They outlive the triage comment here."""

    runs: tuple[RunRecord, ...] = Field(min_length=1)


StoredBlock = TypeVar("StoredBlock", State, Posted)


def encode(block: State | Posted) -> str:
    """The marker line. Base64 keeps report text in the block from ending the HTML comment or notifying anyone."""
    packed = zlib.compress(block.model_dump_json(exclude_defaults=True).encode(), 9)
    return marker("triage" if isinstance(block, State) else "result", base64.b64encode(packed).decode())


def decode(kind: type[StoredBlock], body: str) -> StoredBlock | None:
    """The block at the very start of a comment, or None when it is damaged."""
    version, payload = read_marker(body) or (FORMAT, "")
    if version > FORMAT:
        raise TriageError(f"our comment has format {version} and this release reads {FORMAT}; upgrade perf-triage")
    try:
        return kind.model_validate_json(zlib.decompressobj().decompress(base64.b64decode(payload), _UNPACKED_LIMIT))
    except (ValueError, zlib.error):
        return None


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]
