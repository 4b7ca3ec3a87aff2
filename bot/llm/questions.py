"""What the rules left open about a record, and the answers that are allowed."""

import re
from typing import get_args

from bot.catalogue import vocabulary
from bot.llm.answer import About
from bot.record import Kind, Record

Questions = dict[About, tuple[str, ...]]
"""The allowed values for each question. The summary has none: it is free text."""

_MAX_CANDIDATES = 12
_NAME = re.compile(r"(?=\D*\d)[\w.+-]{1,48}")
_VERSION = re.compile(
    r"(?<![\w.])v?(\d{4}-\d\d-\d\d"
    r"|\d{1,4}\.\d{1,3}(?:\.\d{1,4})?(?:\.dev\d{8})?"
    r"|(?=\d{0,39}[a-f])[0-9a-f]{7,40})"
    r"(?!\.?\w|\s?(?:%|[mu]?s\b|sec|[gm]i?b|it/))",
    re.IGNORECASE,
)
"""A date, a release or a commit, but not a figure with its unit."""


def open_questions(record: Record, prose: str) -> Questions:
    """For a report that is, or may be, about performance. Empty when nothing open is worth a call."""
    doubted = {doubt.about for doubt in record.doubts}
    questions: Questions = {}
    if "kind" in doubted:
        questions["kind"] = get_args(Kind)
    shaky = record.kind == "regression" and ("kind" in doubted or not (record.change.good or record.change.bad))
    if ("sides" in doubted or shaky) and len(sides := _sides(record, prose)) > 1:
        questions["good"] = questions["bad"] = sides
    if "device" in doubted and record.devices:
        questions["device"] = tuple(dict.fromkeys(device.name for device in record.devices))[:_MAX_CANDIDATES]
    if is_open(record, "module"):
        questions["module"] = vocabulary("modules")
    # The rules word a figure themselves, and most reports state no dtype: neither is worth a call alone.
    if not questions and "dtype" not in doubted and record.slowdown:
        return {}
    if is_open(record, "dtype"):
        questions["dtype"] = vocabulary("dtypes")
    questions["summary"] = ()
    return questions


def is_open(record: Record, axis: About) -> bool:
    """Whether the rules doubt this axis, or left it empty."""
    empty = {"module": not record.modules, "dtype": not record.dtypes}.get(axis, False)
    return empty or any(doubt.about == axis for doubt in record.doubts)


def _sides(record: Record, prose: str) -> tuple[str, ...]:
    """The versions that could be the good or the bad one."""
    comparisons = [*record.comparisons, *([record.worst] if record.worst else [])]
    names = [
        *(version.value for version in (record.change.good, record.change.bad) if version),
        *(series.version for series in record.series),
        *(name for each in comparisons if each.across == "version" for name in (each.good_name, each.bad_name)),
        *_VERSION.findall(prose),
    ]
    return tuple(dict.fromkeys(name for name in names if name and _NAME.fullmatch(name)))[:_MAX_CANDIDATES]
