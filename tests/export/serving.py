"""The real status page server, in a thread, over facts that a test can change."""

import asyncio
import threading
from contextlib import AsyncExitStack

from monitor.export.health import Health
from monitor.export.server import Address, serve_ui
from monitor.model.incident import ActionTaken, Ending, Goodput, Incident, Summary, totals
from monitor.model.probe import Frame, Inspection, Outcome, RankGroup
from monitor.model.report import Action, Report
from tests.support.reports import NOW, failing_job

UNDO = """kubectl patch mpijob resnet -n ml --type=merge -p '{"spec":{"runPolicy":{"suspend":false}}}'"""


def incident(job="resnet", ago=86400, **changes):
    """A failure of half an hour on 16 GPUs, which ended so long ago when we suspended the job."""
    end = NOW - ago
    stop = ActionTaken(Action.SUSPEND, "suspend-hopeless", "succeeded", end)
    fields = {"report": failing_job(job, end), "ending": Ending.STOPPED, "actions": (stop,), "undo": UNDO, **changes}
    times = {"began_at": end - 1800, "noticed_at": end - 1790, "updated_at": end, "ended_at": end}
    return Incident(f"{job}-{ago}", gpus=16, gpu_seconds=16 * 1800, **times, **fields)


def inspection(function="read_shard", outcome=Outcome.STUCK, why_unsettled=""):
    waiting = RankGroup(63, "wait in all_reduce (train.py:210)", (0, 1), ("w-0",), (Frame("step", "train.py", 210),))
    stack = (Frame(function, "data.py", 88), Frame("<module>", "train.py", 300))
    odd = RankGroup(1, f"is blocked in {function} (data.py:88)", (17,), ("w-2",), stack, odd=True)
    return Inspection(outcome, NOW, 120, f"63 ranks wait for rank 17 in {function}", (waiting, odd), why_unsettled)


class Records:
    """Those in `older` are on record and not listed."""

    def __init__(self, *latest, older=()):
        self.latest, self.older = latest, older

    def incidents(self):
        return self.latest

    async def incident(self, namespace, name):
        on_record = {(each.report.namespace, each.name): each for each in (*self.latest, *self.older)}
        return on_record.get((namespace, name))

    def totals(self, by):
        return totals(map(Summary.of, (*self.latest, *self.older)), by)


class Site:
    def __init__(self, *jobs):
        self.report, self.health = Report(NOW, jobs), Health()
        self.past, self.goodput = Records(), Goodput(NOW - 3600)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._stack = AsyncExitStack()

    def __enter__(self):
        self._thread.start()
        server = serve_ui(
            Address("127.0.0.1", 0), lambda: self.report, lambda: self.health, self.past, lambda: self.goodput
        )
        self.url = self._run(self._stack.enter_async_context(server))
        return self

    def __exit__(self, *_):
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def stop(self):
        self._run(self._stack.aclose())

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)
