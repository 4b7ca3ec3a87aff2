"""Reads an issue as it is now, and works out again what our state has forgotten."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from bot.config import Config
from bot.github.client import Client
from bot.github.commands import APPROVALS, Command, read_command
from bot.github.fetch import as_issue, fetch_events
from bot.github.markers import is_marked
from bot.github.payloads import Comment, Event, IssueData, User
from bot.github.people import Trust, Writers, our_reactions
from bot.github.refs import IssueRef
from bot.github.state import Posted, Reaction, Run, State, decode, fingerprint, run_id_for
from bot.issue import Issue

_ANSWERS: tuple[Reaction, ...] = ("rocket", "+1", "confused")


@dataclass(frozen=True, slots=True)
class Order:
    """A command that has not been handled yet."""

    comment: int
    command: Command
    from_writer: bool


@dataclass(frozen=True)
class Thread:
    """An issue with its comments."""

    data: IssueData
    comments: tuple[Comment, ...]
    trust: Trust
    writers: Writers

    @property
    def ref(self) -> IssueRef:
        return self.data.ref

    @cached_property
    def issue(self) -> Issue:
        return as_issue(self.data, self.comments)

    @cached_property
    def report(self) -> str:
        return fingerprint(self.issue.text)

    @cached_property
    def ours(self) -> Comment | None:
        """The triage comment."""
        return next((comment for comment in self.comments if self.trust.wrote(comment, "triage")), None)

    @property
    def other_keeper(self) -> User | None:
        """The App or writer, unknown to the config, whose triage comment stands where we have none."""
        authors = (comment.user for comment in self.comments if is_marked(comment.body, "triage"))
        return None if self.ours else next((user for user in authors if user.is_bot or user in self.writers), None)

    @cached_property
    def stored(self) -> State | None:
        return decode(State, self.ours.body) if self.ours else None

    @cached_property
    def posted(self) -> list[tuple[Comment, Posted]]:
        results = (comment for comment in self.comments if self.trust.wrote(comment, "result"))
        return [(comment, block) for comment in results if (block := decode(Posted, comment.body))]

    @property
    def duplicates(self) -> tuple[int, ...]:
        """Comments of ours that repeat an earlier one, as two passes at once can leave behind."""
        subjects = {comment.id: "" for comment in self.comments if self.trust.wrote(comment, "triage")}
        subjects |= {comment.id: block.runs[0].id for comment, block in self.posted}
        first = {subject: comment for comment, subject in reversed(subjects.items())}
        return tuple(comment for comment, subject in subjects.items() if first[subject] != comment)

    def comment(self, number: int | None) -> Comment | None:
        return next((comment for comment in self.comments if comment.id == number), None)

    def path_of(self, comment: int | None) -> str:
        """The API path of a comment, or of the issue itself for None."""
        return f"/repos/{self.ref.repository}/issues/comments/{comment}" if comment else self.ref.path


@dataclass(frozen=True, slots=True)
class Snapshot:
    """`forgot` says that we have been here before and our state is gone."""

    thread: Thread
    events: tuple[Event, ...]
    config: Config
    state: State
    orders: tuple[Order, ...]
    forgot: bool
    now: datetime

    @property
    def relabel(self) -> bool:
        return any(it.from_writer and it.command.verb == "relabel" and not it.command.problem for it in self.orders)

    @property
    def ordered(self) -> bool:
        return any(order.from_writer for order in self.orders)

    def is_approved(self, run: Run) -> bool:
        """Whether the thread still bears a run out. The state alone is never reason enough to send code to a runner."""
        thread, transferred = self.thread, _transferred(self.events)
        if run.comment is None:
            return self.config.github.auto_run and not transferred and thread.data.user in thread.writers
        comment = thread.comment(run.comment)
        command = comment and _is_local(comment, transferred) and read_command(comment.body)
        if not (comment and command and command.verb in APPROVALS and not command.problem):
            return False
        asked = (command.task, command.digest, command.version)
        return asked == (run.task, run.approved, run.version) and comment.user in thread.writers


def why_hands_off(data: IssueData, config: Config) -> str | None:
    if data.state != "open":
        return "it is closed"
    if config.github.off_label.lower() in map(str.lower, data.labels):
        return f"it has the label {config.github.off_label}"
    return "it is locked" if data.locked else None


def command_in(comment: Comment) -> Command | None:
    """Anyone with write access can edit another's comment, so an edited one gives no command."""
    return None if comment.edited or comment.user.is_bot or is_marked(comment.body) else read_command(comment.body)


def observe(client: Client, thread: Thread, config: Config, now: datetime, *, take_orders: bool) -> Snapshot:
    events = fetch_events(client, thread.ref)
    transferred = _transferred(events)
    local = {comment.id: comment for comment in thread.comments if _is_local(comment, transferred)}
    state = thread.stored or State()
    state = state.but(corrections={number: text for number, text in state.corrections.items() if number in local})
    orders = []
    for comment in local.values():
        if state.has_handled(comment.id) or not (command := command_in(comment)):
            continue
        left = our_reactions(client, thread.path_of(comment.id), thread.trust) if comment.reactions else set()
        if answer := next((reaction for reaction in _ANSWERS if reaction in left), None):
            state = _recalled(state.with_handled(comment.id, answer), comment, command, left, now, config)
            if command.verb == "plan" and answer == "+1" and comment.user in thread.writers:
                state = state.but(corrections=state.corrections | {comment.id: fingerprint(comment.body)})
        elif take_orders:
            orders.append(Order(comment.id, command, comment.user in thread.writers))
    if config.github.auto_run and not state.auto_tried:
        left = our_reactions(client, thread.ref.path, thread.trust) if "rocket" in thread.data.reactions else set()
        for run in _sent_runs(Run(id="", approved="", created_at=thread.data.created_at), left, now, config):
            state = state.with_run(run)
        state = state.but(auto_tried=bool(transferred or "rocket" in left))
    for _, block in thread.posted:
        for run in block.runs:
            state = state.with_run(run)
    forgot = thread.stored is None and _been_here(thread, events, state, config)
    if forgot:
        state = state.but(model_calls=config.github.budgets.model_calls_per_issue)
    return Snapshot(thread, events, config, state, () if thread.writers.blind else tuple(orders), forgot, now)


def _transferred(events: tuple[Event, ...]) -> datetime | None:
    return max((event.created_at for event in events if event.event == "transferred"), default=None)


def _is_local(comment: Comment, transferred: datetime | None) -> bool:
    """Write access to the repository that an issue came from counts for nothing here."""
    return transferred is None or comment.created_at > transferred


def _recalled(state: State, comment: Comment, command: Command, left: set[str], now: datetime, config: Config) -> State:
    """The state with the runs that our reactions to a command claim. Only its author can remove a reaction."""
    if command.verb in APPROVALS and not command.problem:
        known = Run(
            id="", comment=comment.id, approved=command.digest, task=command.task, created_at=comment.created_at
        )
        for run in _sent_runs(known, left, now, config):
            state = state.with_run(run)
    return state


def _sent_runs(known: Run, left: set[str], now: datetime, config: Config) -> list[Run]:
    """The runs that our reactions claim. Without a digest they are looked for, and never sent again."""
    due = now + timedelta(seconds=config.github.dispatch.settle_seconds)
    runs = (known.but(id=run_id_for(known.comment, compared=it), compared=it, due=due) for it in (False, True))
    return [run for run in runs if run.claim in left]


def _been_here(thread: Thread, events: tuple[Event, ...], state: State, config: Config) -> bool:
    """Our comment is written before any label. Other workflows label as the same bot, so a deletion must show too."""
    labelled = (it.label for it in events if it.event == "labeled" and it.actor in thread.trust and it.actor.is_bot)
    deleted = any(event.event == "comment_deleted" for event in events)
    return bool(thread.ours or state.runs) or (deleted and any(config.rulebook.axis_of(it) for it in labelled if it))
