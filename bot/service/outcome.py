"""How a pass ended. DBOS checkpoints these as JSON, and `Detail` is stored with the issue."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.label import Label
from bot.record import Record, Value


class Detail(Value):
    """What the operator's page shows of an issue."""

    record: Record
    labels: tuple[Label, ...]
    summary: str | None = None
    notes: tuple[str, ...] = ()


class Report(Value):
    """A row of `reports`."""

    title: str
    url: str | None
    kind: str
    priority: str | None
    device: str | None
    module: str | None
    slowdown: float | None
    verdict: str | None
    minutes_budget: int
    detail: str


class RunReport(Value):
    """A row of `runs`. `result` is None where there is none, or it is already stored."""

    id: str
    task: str
    phase: str
    pool: str | None
    url: str | None
    minutes: float
    result: str | None = None


class Done(Value):
    """`again_in` is the time to the issue's next deadline. `report` is None when the pass did not read the report."""

    kind: Literal["done"] = "done"
    open: bool = True
    again_in: float | None = None
    report: Report | None = None
    runs: tuple[RunReport, ...] = ()


class Place(Value):
    """The key of a row of `schedule`, and its installation."""

    installation: int
    repository: str
    number: int


class Gone(Value):
    """The issue was deleted or moved, or the App is no longer on its repository. At `moved_to` the App has it still."""

    kind: Literal["gone"] = "gone"
    moved_to: Place | None = None


class Paused(Value):
    """The whole installation has to wait. This is not the issue's failure."""

    kind: Literal["paused"] = "paused"
    seconds: float
    reason: str


class Failed(Value):
    kind: Literal["failed"] = "failed"
    error: str


Outcome = Done | Gone | Paused | Failed
OUTCOME: TypeAdapter[Outcome] = TypeAdapter(Annotated[Outcome, Field(discriminator="kind")])
