"""Names of repositories and issues."""

import re
from dataclasses import dataclass
from functools import lru_cache

ACTIONS_BOT = "github-actions[bot]"
REPOSITORY_PATTERN = r"[A-Za-z0-9_][A-Za-z0-9_-]*/\.*[A-Za-z0-9_-][A-Za-z0-9._-]*"
NUMBER_PATTERN = r"[1-9][0-9]{0,9}"
_SHORT = re.compile(rf"({REPOSITORY_PATTERN})#({NUMBER_PATTERN})")
URL = re.compile(r"https?://|(www\.)?github\.com/", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class IssueRef:
    """`repository` is owner/name."""

    repository: str
    number: int

    def __str__(self) -> str:
        return f"{self.repository}#{self.number}"

    def same(self, other: "IssueRef") -> bool:
        """GitHub ignores letter case in names."""
        return str(self).lower() == str(other).lower()

    @property
    def path(self) -> str:
        return f"/repos/{self.repository}/issues/{self.number}"

    @classmethod
    def parse(cls, text: str) -> "IssueRef | None":
        """Reads owner/repo#N."""
        match = _SHORT.fullmatch(text)
        return cls(match[1], int(match[2])) if match else None


@lru_cache(maxsize=16)
def is_remote(source: str) -> bool:
    """Whether a source is an address or owner/repo#N, and so no file."""
    return bool(URL.match(source) or _SHORT.fullmatch(source))
