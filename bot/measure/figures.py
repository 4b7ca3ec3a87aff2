"""Chooses the metric from the warm-up, and reads it from every later run."""

from collections.abc import Sequence

from bot import plan
from bot.measure.process import Finished
from bot.parse import read_output
from bot.record import Series
from bot.result import LARGEST, SMALLEST, Metric

_READ_CHARACTERS = 300_000
_STANDS_OUT = 1.5
"""How much more than the main figure another must have lost in the warm-up to be measured in its place."""


def choose_metric(wanted: plan.Metric, warmups: Sequence[Finished]) -> Metric:
    """The figure that the report names, else the script's main one, else what we can see from outside.

    The warm-up is no sample, so looking at it does not bias the test.
    """
    printed = [_series(run) for run in warmups]
    shared = []
    for series in printed[-1]:
        metric = Metric(source="printed", name=series.metric, unit=series.unit, better=series.better)
        values = [value for found in printed if (value := _value(metric, found))]
        # Two timings never agree to the digit: that is a constant, or rounded too coarsely to show anything.
        varies = len(set(values)) == len(values) or series.aspect == "memory"
        if len(values) == len(printed) and varies and series.aspect == wanted.aspect:
            shared.append((metric, (values[-1] / values[0]) ** (1 if series.better == "lower" else -1)))
    if named := [metric for metric, _ in shared if (metric.name, metric.unit) == (wanted.name, wanted.unit)]:
        return named[0]
    if shared:
        worst = max(shared, key=lambda item: item[1])
        return (worst if worst[1] >= _STANDS_OUT * max(1, shared[0][1]) else shared[0])[0]
    if wanted.aspect != "memory":
        return Metric()
    if all(run.device_memory for run in warmups):
        return Metric(source="device_memory", name="peak device memory", unit="B")
    return Metric(source="memory", name="peak memory", unit="B")


def read_metric(metric: Metric, run: Finished) -> float | None:
    if metric.source == "printed":
        return _value(metric, _series(run))
    return {"wall": run.seconds, "memory": run.memory, "device_memory": run.device_memory}[metric.source] or None


def _series(run: Finished) -> list[Series]:
    return read_output(run.output[-_READ_CHARACTERS:])


def _value(metric: Metric, printed: Sequence[Series]) -> float | None:
    """By name or, since a line may hold a word that changes, as the only figure in that unit."""
    alike = [series for series in printed if (series.unit, series.better) == (metric.unit, metric.better)]
    named = [series for series in alike if Metric(name=series.metric).name == metric.name]
    found = named[0] if named else alike[0] if len(alike) == 1 else None
    return found.steady if found and SMALLEST <= found.steady <= LARGEST else None
