"""Records in, plans out. Pure, but for the index that the caller passes in."""

from bot.plan.derive import bisect_plan, compared_plan, recheck_plan
from bot.plan.document import load_plan
from bot.plan.hardware import match
from bot.plan.make import make_plan
from bot.plan.model import (
    SCRIPT_NAME,
    SUITE_VARIABLE,
    Build,
    Match,
    Metric,
    Needs,
    Overrides,
    Placement,
    Plan,
    Question,
    Workload,
)
from bot.plan.releases import Index

__all__ = [
    "SCRIPT_NAME",
    "SUITE_VARIABLE",
    "Build",
    "Index",
    "Match",
    "Metric",
    "Needs",
    "Overrides",
    "Placement",
    "Plan",
    "Question",
    "Workload",
    "bisect_plan",
    "compared_plan",
    "load_plan",
    "make_plan",
    "match",
    "recheck_plan",
]
