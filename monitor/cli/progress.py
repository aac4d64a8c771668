"""Show that a long command is at work."""

import time
from collections.abc import Callable
from typing import TextIO


class Progress:
    """One line on a terminal, rewritten in place, once a run has lasted long enough to wonder."""

    QUIET_SECONDS = 1.0

    def __init__(self, stream: TextIO, clock: Callable[[], float] = time.monotonic) -> None:
        self._stream, self._clock = stream, clock
        self._next_at = clock() + self.QUIET_SECONDS
        self._shown = False

    def show(self, what: str, done: int, total: int) -> None:
        if self._clock() >= self._next_at and self._stream.isatty():
            print(f"\r\x1b[K{what}: {done} of {total}", end="", file=self._stream, flush=True)
            self._next_at, self._shown = self._clock() + 0.1, True

    def clear(self) -> None:
        if self._shown:
            print("\r\x1b[K", end="", file=self._stream, flush=True)
