"""From all that was read to the changes that are due. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.github.approvals import Offers
from bot.github.changes import Changes, Send
from bot.github.comment import Draft, result_body
from bot.github.fields import Fields, plan_fields
from bot.github.labels import plan_labels
from bot.github.orders import obey
from bot.github.reading import Reading
from bot.github.runs import Step, stopped
from bot.github.snapshot import Snapshot
from bot.github.state import Reaction, Run, State, fingerprint
from bot.label import Measured
from bot.plan import Plan, Question


@dataclass(frozen=True, slots=True)
class Decision:
    """`draft` and `body` are None for an issue that gets no comment."""

    changes: Changes
    state: State
    draft: Draft | None = None
    body: str | None = None


def measured_by(runs: Sequence[Run], plan: Plan | Question | None) -> Measured | None:
    """The latest measurement that settled the matter."""
    for run in reversed(runs):
        if run.verdict in ("confirmed", "not_reproduced") and not run.compared:
            current = isinstance(plan, Plan) and plan.digest == run.approved
            return Measured(verdict=run.verdict, slowdown=run.slowdown, aspect=run.aspect, earlier=not current)
    return None


def decide(
    snapshot: Snapshot, reading: Reading, followed: Sequence[Step], offers: Offers, fields: Fields, *, hands_off: bool
) -> Decision:
    """With `hands_off`, runs are stopped and our comment says so, and nothing else is touched."""
    thread, assessment = snapshot.thread, reading.assessment
    state, steps = obey(snapshot, reading.state, followed, offers)
    if hands_off:
        steps = [stopped(step, snapshot.now) for step in steps]
    measured = assessment.measured
    grounds = fingerprint(thread.report, measured and (measured.verdict, measured.slowdown))
    labels = plan_labels(snapshot, assessment.labels, grounds, model_answered=reading.model_answered)
    native = plan_fields(snapshot, labels.shown, fields)
    state = state.but(runs=tuple(step.run for step in steps))
    changes = Changes(cancels=tuple(run for step in steps for run in step.cancels))
    if not hands_off:
        state, results = _with_results(state.but(labels=labels.marks, fields=native.marks), steps)
        dispatches = {it.id: it for offer in offers.new.values() for it in offer.dispatches} | dict(offers.again)
        changes = replace(
            changes,
            add_labels=labels.add,
            remove_labels=labels.remove,
            fields=native.writes,
            results=results,
            duplicates=thread.duplicates,
            reactions=_reactions(snapshot, state),
            dispatches=tuple(Send(dispatches[step.run.id], step.first) for step in steps if step.send),
        )
    called_in = state.runs or state.corrections or state.notices
    if thread.ours is None and (hands_off or (assessment.record.kind == "other" and not called_in)):
        return Decision(changes, state)
    draft = Draft(replace(assessment, labels=native.shown), reading.plan, snapshot.config.github, snapshot.now)
    body = draft.body(state)
    if thread.ours is None or thread.ours.body.replace("\r\n", "\n").strip() != body:
        changes = replace(changes, comment=body)
    return Decision(replace(changes, comment_id=thread.ours.id if thread.ours else None), state, draft, body)


def _with_results(state: State, steps: Sequence[Step]) -> tuple[State, tuple[str, ...]]:
    """One comment for each approval whose runs have all ended, the first of them with a result."""
    bodies = []
    for main in (step for step in steps if not step.run.compared):
        group = [step for step in steps if step.run.comment == main.run.comment]
        if any(step.run.active for step in group) or not any(step.result for step in group):
            continue
        runs = [step.run.but(posted=True) for step in group]
        for run in runs:
            state = state.with_run(run)
        if main.result:
            bodies.append(result_body(runs, main.result, next((it.result for it in group if it is not main), None)))
    return state, tuple(bodies)


def _reactions(snapshot: Snapshot, state: State) -> tuple[tuple[int, Reaction], ...]:
    """Those that handled commands still lack. They are our memory when the comment is lost."""
    fresh = {order.comment for order in snapshot.orders}
    due = []
    for comment in snapshot.thread.comments:
        reaction = state.handled.get(comment.id)
        if reaction == "rocket":
            # The rocket is left by the dispatch. An approval that ended before that gets the sign of a refusal.
            unsent = all(not run.active and not run.run_id for run in state.runs if run.comment == comment.id)
            reaction = "confused" if unsent and "rocket" not in comment.reactions else None
        if reaction and (comment.id in fresh or reaction not in comment.reactions):
            due.append((comment.id, reaction))
    return tuple(due)
