"""An issue as it was read at one moment: all that a decision is made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from bot.config import Config
from bot.config.github import GitHubConfig
from bot.github.payloads import Comment, Event, IssueData, User
from bot.github.refs import IssueRef
from bot.issue import Issue
from bot.label import Assessment
from bot.plan import Plan, Question
from bot.policy.command_text import Command, read_command
from bot.policy.markers import is_marked
from bot.policy.state import Posted, State, decode

CLOSED = "it is closed"
"""The one reason to skip an issue that a recheck overrides."""


@dataclass(frozen=True, slots=True)
class NewCommand:
    """A command that has not been handled yet."""

    comment: int
    command: Command
    from_writer: bool


@dataclass(frozen=True, slots=True)
class TrustedAuthors:
    """The accounts whose comments, labels and reactions are ours, in lower case."""

    logins: frozenset[str]
    unlisted: str | None = None
    """The running account, if it is a person whom the config does not name."""

    @classmethod
    def of(cls, settings: GitHubConfig, own: str) -> "TrustedAuthors":
        listed = frozenset(map(str.lower, settings.trusted_authors))
        return cls(listed | {own.lower()}, None if own.endswith("[bot]") or own.lower() in listed else own)

    def __contains__(self, user: User) -> bool:
        return user.login.lower() in self.logins

    def wrote(self, comment: Comment, kind: str) -> bool:
        return comment.user in self and is_marked(comment.body, kind)


@dataclass(frozen=True)
class Thread:
    """An issue with its comments."""

    data: IssueData
    comments: tuple[Comment, ...]
    trusted: TrustedAuthors
    issue: Issue
    """The report: the issue with its author's replies, and with `answers`."""
    report: str
    """A hash of the author's own part of it."""
    answers: tuple[Comment, ...] = ()
    """The maintainers' plain comments that change what the report is read to say."""

    @property
    def ref(self) -> IssueRef:
        return self.data.ref

    @cached_property
    def ours(self) -> Comment | None:
        """The triage comment."""
        return next((comment for comment in self.comments if self.trusted.wrote(comment, "triage")), None)

    @cached_property
    def stored(self) -> State | None:
        return decode(State, self.ours.body) if self.ours else None

    @cached_property
    def posted(self) -> list[tuple[Comment, Posted]]:
        results = (comment for comment in self.comments if self.trusted.wrote(comment, "result"))
        return [(comment, block) for comment in results if (block := decode(Posted, comment.body))]

    @property
    def duplicates(self) -> tuple[int, ...]:
        return duplicates_among(self.comments, self.trusted)

    def comment(self, number: int | None) -> Comment | None:
        return next((comment for comment in self.comments if comment.id == number), None)

    def path_of(self, comment: int | None) -> str:
        """The API path of a comment, or of the issue itself for None."""
        return f"/repos/{self.ref.repository}/issues/comments/{comment}" if comment else self.ref.path


@dataclass(frozen=True, slots=True)
class Snapshot:
    """`state_lost` says that we have been here before and our state is gone."""

    thread: Thread
    events: tuple[Event, ...]
    config: Config
    state: State
    commands: tuple[NewCommand, ...]
    state_lost: bool
    now: datetime
    labelled_by_hand: bool = False
    """A person has added the label that says that the issue is about performance."""

    @property
    def is_silent(self) -> bool:
        """Whether the config may have kept our comment off the issue, so that there is no state to go by."""
        return self.config.comment != "always" and self.thread.ours is None and not self.state_lost

    @property
    def was_labelled(self) -> bool:
        """Whether we have set a label here. Other workflows label as the same bot, so only a symptom counts."""
        book, trusted = self.config.rulebook, self.thread.trusted
        has_symptoms = "symptom" in book.axes and book.axes["symptom"].target == "label"
        added = (it for it in self.events if it.event == "labeled" and it.actor in trusted)
        axes = {book.axis_of(it.label) for it in added if it.label} - {None}
        return "symptom" in axes if has_symptoms and not self.labelled_by_hand else bool(axes)

    @property
    def relabel(self) -> bool:
        return self.has_command("relabel")

    def has_command(self, *verbs: str) -> bool:
        return any(it.from_writer and it.command.verb in verbs and not it.command.problem for it in self.commands)

    @property
    def has_writer_command(self) -> bool:
        return any(new.from_writer for new in self.commands)


@dataclass(frozen=True, slots=True)
class ReportAnalysis:
    """`state` has the model's answer, the edit, the corrections and the plan recorded in it."""

    assessment: Assessment
    plan: Plan | Question | None
    state: State
    model_answered: bool
    needs_comment: bool = False
    """The model was called on the strength of a comment that would count the call."""


def duplicates_among(comments: Sequence[Comment], trusted: TrustedAuthors) -> tuple[int, ...]:
    """Comments of ours that repeat an earlier one, as two passes at once or a write that lands late leave behind."""
    subjects = {comment.id: "" for comment in comments if trusted.wrote(comment, "triage")}
    results = (comment for comment in comments if trusted.wrote(comment, "result"))
    subjects |= {comment.id: block.runs[0].id for comment in results if (block := decode(Posted, comment.body))}
    first = {subject: comment for comment, subject in reversed(subjects.items())}
    return tuple(comment for comment, subject in subjects.items() if first[subject] != comment)


def is_switched_off(data: IssueData, config: Config) -> bool:
    return config.github.off_label.lower() in map(str.lower, data.labels)


def skip_reason(data: IssueData, config: Config) -> str | None:
    if is_switched_off(data, config):
        return f"it has the label {config.github.off_label}"
    if is_marked(data.body, "digest"):
        return "it is the digest"
    if data.locked:
        return "it is locked"
    return CLOSED if data.state != "open" else None


def command_in(comment: Comment) -> Command | None:
    """Anyone with write access can edit another's comment, so an edited one gives no command."""
    return None if comment.edited or comment.user.is_bot or is_marked(comment.body) else read_command(comment.body)
