"""What planning needs to know of a package index."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from packaging.tags import Tag
from packaging.version import Version


@dataclass(frozen=True, slots=True)
class Wheel:
    """One file of a release."""

    tags: frozenset[Tag]
    requires_python: str | None = None
    uploaded: date | None = None
    yanked: bool = False


@dataclass(frozen=True, slots=True)
class Release:
    """A version of a package. One that was published only as source has no wheels."""

    version: Version
    wheels: tuple[Wheel, ...] = ()


class Index(Protocol):
    """The planner's only view of the outside."""

    def releases(self, package: str, url: str | None = None) -> Sequence[Release]:
        """Oldest first, and none for an unknown package. Without `url`, from this machine's own index."""
