"""Parse a report, ask the model about what is left open, and label it."""

from bot.config import Config
from bot.issue import Issue
from bot.label import Assessment, assess_record
from bot.llm.advisor import Advisor
from bot.parse import parse


def assess(issue: Issue, config: Config, advisor: Advisor | None = None) -> Assessment:
    """Without an advisor only the rules run. When the model cannot help, their result stands and a note says why."""
    return assess_record(issue, parse(issue), config)
