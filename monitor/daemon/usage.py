"""CPU and GPU readings, taken only for jobs whose diagnosis asks for them."""

import asyncio
from collections.abc import Callable

from monitor.cluster.usage import UsageReader
from monitor.daemon.tracked import TrackedJob
from monitor.daemon.tracker import Tracker
from monitor.diagnosis import wants_usage
from monitor.model.history import Signals

_JOBS_AT_ONCE = 8


class UsagePoller:
    def __init__(self, reader: UsageReader, tracker: Tracker, clock: Callable[[], float]) -> None:
        self.reader = reader
        self._tracker = tracker
        self._clock = clock
        self._read_at: dict[str, float] = {}
        self._slots = asyncio.Semaphore(_JOBS_AT_ONCE)

    async def poll(self) -> None:
        jobs, now = self._tracker.jobs, self._clock()
        wanted = {uid: tracked for uid, tracked in jobs.items() if tracked.logs.visible and wants_usage(tracked.report)}
        for uid in self._read_at.keys() - wanted.keys():
            del self._read_at[uid]
            self.reader.forget(uid)
            if uid in jobs:
                jobs[uid].readings = Signals()
        due = [each for uid, each in wanted.items() if now - self._read_at.get(uid, 0) >= self.reader.settings.interval]
        await asyncio.gather(*map(self._read, due))

    async def _read(self, tracked: TrackedJob) -> None:
        uid = tracked.job.ref.uid
        async with self._slots:
            now = self._read_at[uid] = self._clock()
            usage = await self.reader.read(tracked.job, now)
        if usage != tracked.readings.usage:
            tracked.readings = Signals(usage)
            self._tracker.touch(uid)
