"""The rules first, then the model for what they leave open.

`triage` takes the open `questions` and the report's `spans` to a `prompt`. The `advisor` gets an `answer` from the
`cache` or the `provider`, `vetting` checks it and `arithmetic` computes from it. `reproducer` asks for a script in the
same way, and `duplicates` for a report's duplicates.
"""

from bot.llm.advisor import Advisor, Usage
from bot.llm.answer import Answer
from bot.llm.cache import DiskCache, LastAnswer
from bot.llm.triage import assess

__all__ = ["Advisor", "Answer", "DiskCache", "LastAnswer", "Usage", "assess"]
