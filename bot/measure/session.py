"""One plan's measurement on devices that are already reserved: its workloads, then a bisection or a recheck."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.errors import TriageError
from bot.measure.cache import Cache
from bot.measure.checks import ProbeError, check_side
from bot.measure.devices import Card
from bot.measure.environments import Installed, Installer
from bot.measure.pairs import Comparison
from bot.measure.reserve import require_idle
from bot.measure.workspace import Setting, Workspace
from bot.plan import Build, Plan, Workload
from bot.record import Side
from bot.result import MAX_STEPS, Case, Environment, Result
from bot.verdict import blank_result, judge
from bot.verdict.case import Question
from bot.verdict.whole import bracket, case_question, step_question


class Journal:
    """The result so far. It outlives whatever stops a measurement."""

    def __init__(self, plan: Plan) -> None:
        self.result = blank_result(plan)

    def update(self, **facts: Any) -> None:
        self.result = Result.model_validate({**dict(self.result), **facts})

    def put(self, field: str, index: int, case: Case) -> None:
        cases = getattr(self.result, field)
        self.update(**{field: [*cases[:index], case, *cases[index + 1 :]]})

    def note(self, text: str) -> None:
        if text not in self.result.notes:
            self.update(notes=[*self.result.notes, text])


@dataclass(frozen=True, slots=True)
class Session:
    plan: Plan
    journal: Journal
    cache: Cache
    installer: Installer
    scratch: Path
    setting: Setting
    cards: Sequence[Card]
    progress: Callable[[str], None]

    def run(self, installed: dict[Side, Installed]) -> None:
        plan, journal = self.plan, self.journal
        sides: dict[Side, Workspace] = {}
        self._require_idle()
        for side in installed:
            sides[side] = Workspace(self.scratch, installed[side], self.setting)
            found = self._check(plan.good if side == "good" and plan.good else plan.bad, sides[side])
            journal.update(environments={**journal.result.environments, side: found})
        until = time.monotonic() + plan.settings.budget_minutes * 60
        for index, workload in enumerate(plan.workloads):
            # An even share of what is left, so that one unsettled row cannot starve the rest.
            share = (until - time.monotonic()) / (len(plan.workloads) - index)
            case = journal.result.cases[index]
            self._compare("cases", index, case, workload, sides, case_question(journal.result), share)
        judged = judge(journal.result)
        if judged.lead and judged.verdict == "confirmed" and plan.task != "confirm":
            workload = plan.workloads[judged.cases.index(judged.lead)]
            follow_up = self._bisect if plan.task == "bisect" else self._recheck
            follow_up(judged.lead, workload, sides)

    def _bisect(self, ends: Case, workload: Workload, sides: dict[Side, Workspace]) -> None:
        """Each step sets the untried build nearest the middle against good. One that gives no answer is passed over."""
        labels = self.journal.result.candidates
        while len(steps := self.journal.result.steps) < MAX_STEPS:
            low, high = bracket(labels, steps)
            tried = {step.bad for step in steps}
            untried = [index for index in range(low + 1, high) if labels[index] not in tried]
            if not untried:
                return
            build = self.plan.candidates[min(untried, key=lambda index: abs(2 * index - low - high))]
            with self._opened(build, ends) as middle:
                if middle:
                    self._step(ends, workload, (ends.good, build.label), {"good": sides["good"], "bad": middle[0]})

    def _recheck(self, ends: Case, workload: Workload, sides: dict[Side, Workspace]) -> None:
        assert self.plan.newer
        label = self.plan.newer.label
        with self._opened(self.plan.newer, ends) as opened:
            if opened is None:
                return
            newer, environment = opened
            self.journal.update(environments={**self.journal.result.environments, "newer": environment})
            step = self._step(ends, workload, (ends.good, label), {"good": sides["good"], "bad": newer})
            if step.finding == ends.finding == "ratio":
                self._step(ends, workload, (label, ends.bad), {"good": newer, "bad": sides["bad"]})

    @contextmanager
    def _opened(self, build: Build, ends: Case) -> Iterator[tuple[Workspace, Environment] | None]:
        """A further build, ready to run. If it does not install or import, that is kept as a failed step."""
        with ExitStack() as stack:
            try:
                installed = stack.enter_context(self.installer.install(build))
                workspace = stack.enter_context(closing(Workspace(self.scratch, installed, self.setting)))
                opened = workspace, self._check(build, workspace)
            except TriageError as error:
                log = error.log if isinstance(error, ProbeError) else None
                step = Case(name=ends.name, good=ends.good, bad=build.label, error=str(error), log=log)
                self.journal.put("steps", len(self.journal.result.steps), step)
                opened = None
            yield opened

    def _step(
        self, ends: Case, workload: Workload, labels: tuple[str | None, str], sides: dict[Side, Workspace]
    ) -> Case:
        """Steps keep the ends' metric, since they are judged against the ends' gap."""
        step = Case(name=ends.name, good=labels[0], bad=labels[1], aspect=ends.aspect, metric=ends.metric)
        result, seconds = self.journal.result, self.plan.settings.budget_minutes * 60
        self.journal.put("steps", len(result.steps), step)
        return self._compare("steps", len(result.steps), step, workload, sides, step_question(result, ends), seconds)

    def _compare(
        self,
        field: str,
        index: int,
        case: Case,
        workload: Workload,
        sides: dict[Side, Workspace],
        question: Question,
        seconds: float,
    ) -> Case:
        def after_pair(case: Case) -> None:
            self.journal.put(field, index, case)
            self._require_idle()

        comparison = Comparison(self.plan, workload, sides, question, self.progress, keep_metric=field == "steps")
        return comparison.measure(case, time.monotonic() + seconds, after_pair)

    def _check(self, build: Build, workspace: Workspace) -> Environment:
        self.progress(f"Checking {build.label}")
        cards = min(self.plan.needs.count, len(self.cards))
        return check_side(self.plan, build, workspace, self.cache, cards=cards, note=self.journal.note)

    def _require_idle(self) -> None:
        if not require_idle(self.cards):
            self.journal.note("The vendor's tool did not list the device's processes, so another may have shared it.")
