"""Records in, plans out. Pure, but for the index that the caller passes in."""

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
]
