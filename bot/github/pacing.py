"""Keeps bulk writes inside GitHub's secondary limits: a second apart, and 500 in any hour."""

from collections.abc import Callable
from dataclasses import dataclass, field

GAP = 1.0
PER_HOUR = 500
_HOUR = 3600.0


@dataclass
class Pacer:
    """`writes` are the times of the last hour's writes, in seconds by `clock`."""

    clock: Callable[[], float]
    sleep: Callable[[float], None]
    writes: list[float] = field(default_factory=list)

    def make_room(self, count: int) -> None:
        """Waits until `count` writes fit in the hour, so that a pass need not wait between its reads and its writes."""
        if len(self.writes) + count > PER_HOUR:
            self._until(self.writes[count - PER_HOUR - 1] + _HOUR)

    def before_write(self) -> None:
        self.make_room(1)
        if self.writes:
            self._until(self.writes[-1] + GAP)
        now = self.clock()
        self.writes = [*(moment for moment in self.writes if moment > now - _HOUR), now]

    def _until(self, moment: float) -> None:
        if (wait := moment - self.clock()) > 0:
            self.sleep(wait)
