"""A background chore that repeats, and outlives its own errors."""

import threading
from collections.abc import Callable

from bot.service.logs import describe, log

FIRST_RETRY_SECONDS = 1.0
LONGEST_RETRY_SECONDS = 5.0


class Loop:
    """Calls `chore` at once and then every `interval` seconds. After an error it backs off from one second."""

    def __init__(self, name: str, chore: Callable[[], object], interval: float) -> None:
        self._chore = chore
        self._interval = interval
        self._woken = threading.Event()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self.stopping = False

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        """A chore that is under way goes on to its end."""
        self.stopping = True
        self.wake()

    def join(self, seconds: float) -> bool:
        """Whether the loop ended in that time."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _run(self) -> None:
        backoff = FIRST_RETRY_SECONDS
        while not self.stopping:
            try:
                self._chore()
                wait, backoff = self._interval, FIRST_RETRY_SECONDS
            except Exception as error:
                log.warning("%s failed: %s", self._thread.name, describe(error))
                wait, backoff = backoff, min(2 * backoff, max(self._interval, LONGEST_RETRY_SECONDS))
            self._woken.wait(wait)
            self._woken.clear()
