"""Notice that a stream carries a log more slowly than it is written.

The kubelet sends a follower the rest of its file and then the newest one. Files in between are lost without a sign.
"""

import math

_MOST_SECONDS = 5  # by default the kubelet rotates at most every 10
_MOST_BYTES = 2**18  # a trickle that was merely held up fills no file


class Lag:
    """Counted from the least that this stream has had, so the node's clock does not matter."""

    __slots__ = ("_late_bytes", "_least")

    def __init__(self) -> None:
        self._least = math.inf
        self._late_bytes = 0

    @property
    def is_too_long(self) -> bool:
        return self._late_bytes > _MOST_BYTES

    def note(self, size: int, written_at: float | None, now: float) -> None:
        if written_at is not None:
            self._least = min(self._least, now - written_at)
            self._late_bytes = self._late_bytes + size if now - written_at - self._least > _MOST_SECONDS else 0
