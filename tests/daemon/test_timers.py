import asyncio
import time
from datetime import datetime
from types import SimpleNamespace

from apscheduler.schedulers import base
from apscheduler.triggers import interval

from monitor.daemon import timers


async def test_timers_go_on_when_the_clock_is_set_back(monkeypatch):
    wall = SimpleNamespace(behind=0, time=lambda: time.time() - wall.behind)

    class WallClock(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.fromtimestamp(wall.time(), tz)

    for module in (base, interval):
        monkeypatch.setattr(module, "datetime", WallClock)
    monkeypatch.setattr(timers, "time", wall)
    monkeypatch.setattr(timers, "_CLOCK_CHECK_SECONDS", 0.01)
    ticks, scheduled = asyncio.Queue(), timers.Timers()
    scheduled.every(0.01, lambda: ticks.put_nowait(wall.behind))
    running = asyncio.create_task(scheduled.run())
    async with asyncio.timeout(30):
        await ticks.get()
        wall.behind = 900
        seen = [await ticks.get() for _ in range(5)]
    running.cancel()
    await asyncio.wait([running])
    assert seen[-1] == 900
