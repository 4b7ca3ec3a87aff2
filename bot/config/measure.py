"""How measurements are run and judged. A plan carries these settings, so its digest covers them."""

from typing import Annotated

from pydantic import Field, StringConstraints

from bot.config.section import Section

AbsolutePath = Annotated[str, StringConstraints(pattern=r"^(/[^/\x00]+)+/?$", max_length=500)]


class Rule(Section):
    """When the samples settle a verdict."""

    confirm_margin: float = Field(default=1.02, ge=1, le=100)
    """A pair counts towards `confirmed` when bad costs more than this many times good."""
    clear_margin: float = Field(default=1.10, gt=1, le=100)
    """A pair counts towards `not_reproduced` below this ratio, or below the claim's square root if that is less."""
    max_pairs: int = Field(default=30, ge=6, le=200)
    """After this many pairs the verdict is `inconclusive`."""
    repeats: int = Field(default=3, ge=2, le=6)
    """How often bad must hang, or run out of memory, while good finishes."""


class Limits(Section):
    """What one run of a script may use, with all of its processes."""

    run_seconds: float = Field(default=900, gt=0, le=86_400)
    """The longest that a run may take."""
    hang_seconds: float = Field(default=60, gt=0, le=86_400)
    """For a reported hang, bad's deadline: this long, or ten times what good took if that is more."""
    memory_gb: float | None = Field(default=None, gt=0, le=1_000_000)
    """Main memory. Without it, three quarters of the machine's."""
    processes: int = Field(default=8192, ge=4, le=1_000_000)
    """Processes and threads together."""
    disk_gb: float = Field(default=20, gt=0, le=1_000_000)
    """Files written, compile caches included."""
    output_mb: float = Field(default=16, gt=0, le=1024)
    """Standard output and standard error together."""


class Mount(Section):
    """A folder of the runner that scripts may read, such as a data set or model weights."""

    path: AbsolutePath
    """Where it is on the runner."""
    at: AbsolutePath | None = None
    """Where the script finds it. Without it, at the same path."""
    private: bool = True
    """Whether its contents are secret. With a private mount, no text that a script printed leaves the runner."""


class MeasureConfig(Section):
    """Time, margins, limits and data for measurements."""

    budget_minutes: float = Field(default=30, gt=0, le=7200)
    """The time for all runs of a plan, and for each further comparison of a bisection or a recheck."""
    rule: Rule = Field(default_factory=Rule)
    """When the samples settle a verdict."""
    limits: Limits = Field(default_factory=Limits)
    """What one run may use."""
    mounts: tuple[Mount, ...] = ()
    """Read-only folders for scripts."""
