"""Reads, labels and measures performance reports.

The names in `__all__` are the public API, and keep working in later releases. Every module below is internal.

    >>> import bot
    >>> issue = bot.Issue("conv2d is 2x slower in torch 2.5 than in 2.4")
    >>> bot.parse_report(issue).facts.slowdown
    2.0
    >>> "module: regression" in [label.name for label in bot.assess(issue, bot.load_config("pytorch")).labels]
    True
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = [
    "Assessment",
    "Config",
    "InputError",
    "Issue",
    "Label",
    "Record",
    "TriageError",
    "assess",
    "load_config",
    "parse_report",
]

if TYPE_CHECKING:
    from bot.config import Config, load_config
    from bot.errors import InputError, TriageError
    from bot.issue import Issue
    from bot.label import Assessment, Label
    from bot.llm import assess
    from bot.parse import parse as parse_report
    from bot.record import Record

# Imported on first use, so that the command starts quickly.
_HOMES = {
    "Assessment": "label.Assessment",
    "Config": "config.Config",
    "InputError": "errors.InputError",
    "Issue": "issue.Issue",
    "Label": "label.Label",
    "Record": "record.Record",
    "TriageError": "errors.TriageError",
    "assess": "llm.assess",
    "load_config": "config.load_config",
    "parse_report": "parse.parse",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'bot' has no attribute {name!r}")
    module, _, attribute = _HOMES[name].partition(".")
    return getattr(import_module(f"bot.{module}"), attribute)
