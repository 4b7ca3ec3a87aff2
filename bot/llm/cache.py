"""Where answers are kept between runs: on disk for the CLI, in our own comment for GitHub."""

import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pydantic import ValidationError

from bot.llm.answer import Answer
from bot.resources import cache_folder


class AnswerCache(Protocol):
    def get(self, key: str) -> Answer | None: ...

    def put(self, answer: Answer) -> None: ...


@dataclass
class LastAnswer:
    """Holds one answer, for a caller that stores it with the issue."""

    answer: Answer | None = None

    def get(self, key: str) -> Answer | None:
        return self.answer if self.answer and self.answer.key == key else None

    def put(self, answer: Answer) -> None:
        self.answer = answer


class DiskCache:
    """A file for each answer. Each format has its own folder, so releases can share a cache."""

    def __init__(self) -> None:
        self.folder = cache_folder() / "answers" / "v1"

    def get(self, key: str) -> Answer | None:
        try:
            answer = Answer.model_validate_json((self.folder / f"{key}.json").read_bytes())
        except (OSError, ValidationError):
            return None
        return answer if answer.key == key else None

    def put(self, answer: Answer) -> None:
        """A read-only or full disk costs another call later, which is no reason to lose this answer now."""
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                draft = Path(scratch, "answer")
                draft.write_text(answer.model_dump_json(), encoding="utf-8")
                draft.replace(self.folder / f"{answer.key}.json")
