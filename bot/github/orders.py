"""Carries out commands on the state, in the order in which they were written. Pure."""

from collections.abc import Sequence
from dataclasses import replace

from bot.github.approvals import Offer, Offers
from bot.github.commands import APPROVALS
from bot.github.dispatch import Dispatch
from bot.github.reading import correction_problem
from bot.github.runs import Step, awaiting, stopped
from bot.github.snapshot import Order, Snapshot
from bot.github.state import RUNS_SHOWN, Reaction, Run, State, run_id_for

_NOTICES_KEPT = 3
_NOTICE_LENGTH = 400
_RUNS_KEPT = 50


def obey(snapshot: Snapshot, state: State, followed: Sequence[Step], offers: Offers) -> tuple[State, list[Step]]:
    """The state with the commands handled, and a step for each of its runs."""
    steps = {run.id: Step(run) for run in state.runs} | {step.run.id: step for step in followed}
    for key, step in steps.items():
        if step.send and key not in offers.again:
            steps[key] = Step(step.run.ended("not_started", "its plan or its approval no longer stands"))
    notices = []
    for order in snapshot.orders:
        if not order.from_writer:
            state = state.with_handled(order.comment, None)
            continue
        refusal = order.command.problem or _carry_out(snapshot, order, steps, offers)
        accepted: Reaction = "rocket" if order.command.verb in APPROVALS else "+1"
        state = state.with_handled(order.comment, "confused" if refusal else accepted)
        if refusal:
            notices.append(f"{f'/triage {order.command.verb}'.strip()} did nothing: {refusal}")
    if None in offers.new:
        state = state.but(auto_tried=True)
        if refusal := _start(snapshot, None, offers.new[None], steps):
            notices.append(f"The plan was not run unasked: {refusal}")
    if notices or snapshot.ordered:
        state = state.but(notices=tuple(notice[:_NOTICE_LENGTH] for notice in notices[-_NOTICES_KEPT:]))
    kept = list(steps.values())[-_RUNS_KEPT:]
    # A runner chooses the text of its errors, and the state has only so much room.
    kept[:-RUNS_SHOWN] = [replace(step, run=step.run.but(detail=None)) for step in kept[:-RUNS_SHOWN]]
    return state, kept


def _carry_out(snapshot: Snapshot, order: Order, steps: dict[str, Step], offers: Offers) -> str | None:
    """Returns why it was refused, if it was. A correction or a relabel has had its effect when the report was read."""
    if order.command.verb in APPROVALS:
        return _start(snapshot, order.comment, offers.new[order.comment], steps)
    if order.command.verb == "cancel":
        steps.update({key: stopped(step, snapshot.now) for key, step in steps.items()})
    return correction_problem(order.command) if order.command.verb == "plan" else None


def _start(snapshot: Snapshot, comment: int | None, offer: Offer, steps: dict[str, Step]) -> str | None:
    runs = [step.run for step in steps.values()]
    cap = snapshot.config.github.budgets.runs_per_issue
    if offer.refusal:
        return offer.refusal
    if any(run.active for run in runs):
        return "a run is under way. Wait for it, or stop it with /triage cancel"
    if sum(not run.compared and run.phase != "not_started" for run in runs) >= cap:
        return f"this issue has reached its cap of {cap} runs. Raise github.budgets.runs_per_issue for more"
    for dispatch in offer.dispatches:
        run = awaiting(_run(snapshot, comment, offer, dispatch), snapshot.config.github.dispatch, snapshot.now)
        steps[run.id] = Step(run, send=True, first=True)
    return None


def _run(snapshot: Snapshot, comment: int | None, offer: Offer, dispatch: Dispatch) -> Run:
    plan = dispatch.plan
    return Run(
        id=dispatch.id,
        comment=comment,
        task=plan.task,
        version=offer.command.version,
        compared=dispatch.id == run_id_for(comment, compared=True),
        approved=offer.command.digest,
        digest=plan.digest,
        pool=plan.pool.name if plan.pool else None,
        labels=dispatch.labels,
        limit=dispatch.minutes,
        created_at=snapshot.now,
    )
