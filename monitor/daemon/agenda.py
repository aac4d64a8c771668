"""Which job to diagnose next. Any number of changes to a job while it waits cost one diagnosis."""

import asyncio
import time
from collections.abc import Callable

_GATHER_SECONDS = 0.05  # changes come in bursts, and on watches that are not in step
_SLICE_SECONDS = 0.01  # then the streams and the servers get a turn
_REST_FACTOR = 4  # one job gets at most a fifth of our time


class Agenda:
    """`handle` says whether the job is still there."""

    def __init__(self, handle: Callable[[str], bool]) -> None:
        self._handle = handle
        self._waiting: dict[str, asyncio.TimerHandle] = {}
        self._urgent: dict[str, None] = {}  # ordered sets
        self._routine: dict[str, None] = {}
        self._rests_until: dict[str, float] = {}  # only of costly jobs
        self._work = asyncio.Event()

    def changed(self, uid: str, *, after: float = _GATHER_SECONDS) -> None:
        """Something happened to the job. It goes ahead of all that are only due."""
        if uid not in self._waiting and uid not in self._urgent:
            delay = max(after, self._rests_until.get(uid, 0) - time.monotonic())
            self._waiting[uid] = asyncio.get_running_loop().call_later(delay, self._admit, uid)
            self._routine.pop(uid, None)

    def due(self, uid: str) -> None:
        if uid not in self._waiting and uid not in self._urgent and self._rests_until.get(uid, 0) <= time.monotonic():
            self._routine[uid] = None
            self._work.set()

    async def run(self) -> None:
        try:
            while True:
                await self._work.wait()
                until = time.monotonic() + _SLICE_SECONDS
                # One of each, so that a storm of changes cannot put off a deadline for ever.
                self._take(self._routine)
                while time.monotonic() < until and self._take(self._urgent or self._routine):
                    pass
                self._take(self._urgent)
                if not (self._urgent or self._routine):
                    self._work.clear()
                await asyncio.sleep(0)
        finally:
            for timer in self._waiting.values():
                timer.cancel()

    def _admit(self, uid: str) -> None:
        del self._waiting[uid]
        self._urgent[uid] = None
        self._work.set()

    def _take(self, queue: dict[str, None]) -> bool:
        if not queue:
            return False
        uid = next(iter(queue))
        del queue[uid]
        self._rests_until.pop(uid, None)
        began = time.thread_time()
        if self._handle(uid) and (rest := _REST_FACTOR * (time.thread_time() - began)) > _GATHER_SECONDS:
            self._rests_until[uid] = time.monotonic() + rest
        return True
