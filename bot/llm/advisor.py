"""Gets answers from the cache or the model, within a cap on calls, and counts what they cost."""

from dataclasses import dataclass

from bot.config.llm import LlmConfig
from bot.llm.cache import AnswerCache, LastAnswer


@dataclass
class Usage:
    """`failures` counts the questions that went unanswered, for any reason; `refusals` are among them."""

    calls: int = 0
    cached: int = 0
    failures: int = 0
    refusals: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens


class Advisor:
    """The model for one command or one event. `max_calls` can only lower the configured cap."""

    def __init__(self, settings: LlmConfig, cache: AnswerCache | None = None, *, max_calls: int | None = None) -> None:
        self.settings = settings
        self.usage = Usage()
        self._cache = cache or LastAnswer()
        self._max_calls = settings.max_calls if max_calls is None else min(max_calls, settings.max_calls)
