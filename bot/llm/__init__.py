"""The rules first, then the model for what they leave open."""

from bot.llm.advisor import Advisor, Usage
from bot.llm.answer import Answer
from bot.llm.cache import DiskCache, LastAnswer
from bot.llm.triage import assess

__all__ = ["Advisor", "Answer", "DiskCache", "LastAnswer", "Usage", "assess"]
