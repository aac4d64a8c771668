"""The few things that happen at intervals."""

import asyncio
import inspect
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC

from apscheduler.schedulers.asyncio import AsyncIOScheduler

_CLOCK_CHECK_SECONDS = 2


class Timers:
    """A run never overlaps the last of the same work, and a late one is made up for once."""

    def __init__(self) -> None:
        defaults = {"misfire_grace_time": None, "coalesce": True, "max_instances": 1}
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)

    def every(self, seconds: float, work: Callable[[], Awaitable[object] | None]) -> None:
        """Given the same work again, it changes the interval."""

        # APScheduler would run a plain function in a thread.
        async def on_the_loop() -> None:
            with suppress(asyncio.CancelledError):  # at shutdown; it would be logged as a failure
                if inspect.isawaitable(result := work()):
                    await result

        name = work.__qualname__
        self._scheduler.add_job(on_the_loop, "interval", seconds=seconds, id=name, name=name, replace_existing=True)

    async def run(self) -> None:
        self._scheduler.start()
        try:
            await self._follow_the_clock()
        finally:
            self._scheduler.pause()
            await asyncio.sleep(0)  # a run that is cancelled before it has begun is logged as a failure
            self._scheduler.shutdown(wait=False)
            await asyncio.sleep(0)  # it shuts down on the loop's next turn

    async def _follow_the_clock(self) -> None:
        """APScheduler goes by the wall clock. When that is set back, every timer would stop for as long."""
        while True:
            before = time.time()
            await asyncio.sleep(_CLOCK_CHECK_SECONDS)
            for job in self._scheduler.get_jobs() if time.time() < before else ():
                job.reschedule("interval", seconds=job.trigger.interval_length)
