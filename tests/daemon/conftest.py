import asyncio

import pytest

from monitor.config import parse_config
from monitor.daemon import agenda
from monitor.daemon.logs import run_log
from monitor.daemon.publisher import Publisher
from monitor.daemon.tracker import Tracker
from monitor.demo.stage import Stage
from monitor.export.metrics import Metrics
from monitor.incidents.book import Book

START = 1_800_000_000


class Rig:
    """The real tracker on the demo's in-memory cluster, whose clock moves only when told."""

    def __init__(self):
        self.stage, self.notices = Stage(START), []
        self.requests = []
        read = self.stage.read
        self.stage.read = lambda request, lane: self.requests.append(request) or read(request, lane)
        self.book = Book(lambda: self.stage.now)
        self.metrics = Metrics(clock=lambda: self.stage.now)
        self.publisher = Publisher(self.metrics, self.notices.append, self.book)
        self.publisher.lead(True, ())
        self.tracker = Tracker(parse_config(""), self.stage, self.publisher, lambda: self.stage.now)
        self.stage.on_object = self.tracker.put_manifest

    def report(self, name):
        return next((report for report in self.tracker.reports() if report.name == name), None)

    def train(self, pod, steps):
        for step in steps:
            self.stage.now += 1
            self.stage.say(pod, f"step {step} loss 0.5")

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not condition():
                self.tracker.sweep()
                await asyncio.sleep(0.005)

    async def until_step(self, name, step):
        self.stage.now += 1
        await self.until(lambda: self.report(name) and self.report(name).step == step)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(run_log, "_SECONDS_BETWEEN_READS", 0)
    monkeypatch.setattr(agenda, "_REST_FACTOR", 0)


@pytest.fixture
async def rig():
    rig = Rig()
    running = asyncio.create_task(rig.tracker.run())
    yield rig
    running.cancel()
    await asyncio.wait([running])
