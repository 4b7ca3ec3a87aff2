"""Chooses the metric from the warm-up, and reads it from every later run."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot import plan
from bot.measure.process import Finished
from bot.parse import read_output
from bot.record import Aspect
from bot.result import LARGEST, SMALLEST, Metric

_READ_CHARACTERS = 300_000
_BARE_LINES = 20
_DECIMAL = re.compile(r"(?<![\w.-])\d{1,12}(?:\.\d+(?:e-\d+)?|e-\d+)(?![\w.%])")
_CLOCK = re.compile(r"timeit|perf_counter|process_time|monotonic|time\(\)|now\(\)")
_SET_UP = re.compile(r"\b(set ?up|import|load|warm|init|prepar|generat|start)", re.IGNORECASE)
_SHOWS_A_LOSS = 1.1
_STANDS_OUT = 1.5


@dataclass(frozen=True, slots=True)
class _Reading:
    metric: Metric
    value: float
    aspect: Aspect = "speed"


def choose_metric(wanted: plan.Metric, warmups: Sequence[Finished], script: str) -> Metric:
    """The figure that the report names, else the script's main one, else what we can see from outside.

    The warm-up is no sample, so looking at it does not bias the test.
    """
    losses = _losses([_readings(run) for run in warmups], wanted.aspect)
    if not losses and _CLOCK.search(script):
        losses = _losses([_bare_seconds(run) for run in warmups], wanted.aspect)
    if named := [metric for metric in losses if (metric.name, metric.unit) == (wanted.name, wanted.unit)]:
        return named[0]
    if losses:
        main, *_ = choices = [metric for metric in losses if not _SET_UP.search(metric.name)] or list(losses)
        worst = max(choices, key=losses.__getitem__)
        bar = _STANDS_OUT * losses[main] if losses[main] >= _SHOWS_A_LOSS else _SHOWS_A_LOSS
        return worst if losses[worst] >= bar else main
    if wanted.aspect != "memory":
        return Metric()
    if all(run.device_memory for run in warmups):
        return Metric(source="device_memory", name="peak device memory", unit="B")
    return Metric(source="memory", name="peak memory", unit="B")


def read_metric(metric: Metric, run: Finished) -> float | None:
    if metric.source == "printed":
        return _value(metric, _readings(run)) or _value(metric, _bare_seconds(run))
    return {"wall": run.seconds, "memory": run.memory, "device_memory": run.device_memory}[metric.source] or None


def _losses(sides: Sequence[list[_Reading]], aspect: Aspect) -> dict[Metric, float]:
    """Bad's cost over good's, for each figure that every side printed."""
    losses = {}
    for reading in sides[-1]:
        values = [value for readings in sides if (value := _value(reading.metric, readings))]
        if reading.aspect != aspect or len(values) < len(sides):
            continue
        # Two timings never agree so closely: that is a constant, or rounded too coarsely to show anything.
        if aspect == "memory" or len(values) == 1 or not math.isclose(*values, rel_tol=1e-6):
            losses[reading.metric] = (values[-1] / values[0]) ** (1 if reading.metric.better == "lower" else -1)
    return losses


def _readings(run: Finished) -> list[_Reading]:
    return [
        _Reading(Metric(source="printed", name=one.metric, unit=one.unit, better=one.better), one.steady, one.aspect)
        for one in read_output(run.output[-_READ_CHARACTERS:])
    ]


def _bare_seconds(run: Finished) -> list[_Reading]:
    """Numbers without a unit, as in `print(timeit(...))`, that could be seconds: the run took at least that long."""
    readings = []
    for line in reversed(run.output[-_READ_CHARACTERS:].splitlines()[-_BARE_LINES:]):
        for found in _DECIMAL.finditer(line[:200]):
            if float(found[0]) <= run.seconds:
                name = " ".join(re.findall(r"[^\W\d]\w*", _DECIMAL.sub("", line[: found.start()]))) or "last number"
                readings.append(_Reading(Metric(source="printed", name=name, unit=""), float(found[0])))
    return readings


def _value(metric: Metric, readings: Sequence[_Reading]) -> float | None:
    """By name or, since a line may hold a word that changes, as the only figure in that unit."""
    alike = [one for one in readings if (one.metric.unit, one.metric.better) == (metric.unit, metric.better)]
    found = next((one for one in alike if one.metric == metric), alike[0] if len(alike) == 1 else None)
    return found.value if found and SMALLEST <= found.value <= LARGEST else None
