"""A scripted week through the real tracker and engine: the jobs only print, exit and go."""

import asyncio
import itertools
import random
import string
from collections import Counter

import pytest

from monitor.demo import operators
from monitor.model.incident import Ending, GpuState, Grouping
from tests.support.daemon import select_samples

MINUTE, HOUR, DAY = 60, 3600, 86400
GAP = 8 * MINUTE
TIMEOUT = (
    "[rank0]:[E ProcessGroupNCCL.cpp:616] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=41, "
    "OpType=ALLREDUCE, NumelIn=1024, NumelOut=1024, Timeout(ms)=60000) ran for 60012 milliseconds before timing out."
)


class Script:
    """One job of 16 GPUs at a time. `truth` is what its GPUs really did."""

    def __init__(self, rig):
        self.rig, self.stage, self.truth = rig, rig.stage, Counter()

    async def submit(self, name):
        self.pods = operators.pytorch_job(self.stage, "ml", name, pods=2, gpus=8)
        self.uid = self.pods[0]["metadata"]["ownerReferences"][0]["uid"]
        await self.look()

    async def delete(self):
        self.rig.tracker.remove(self.uid)
        await self.rig.until(lambda: self.uid not in self.rig.tracker.jobs)

    async def spend(self, state, seconds, lines=()):
        lines = iter(lines)
        for gap in [GAP] * (seconds // GAP) + [seconds % GAP] * bool(seconds % GAP):
            self.stage.now += gap
            self.truth[state] += 16 * gap
            if line := next(lines, None):
                self.stage.say(self.pods[0], line)
            await self.look()

    async def start(self, seconds, step):
        self.stage.say(self.pods[0], "NCCL INFO comm 0x1 rank 0 nranks 16 cudaDev 0 busId 1000 - Init COMPLETE")
        await self.spend("starting", seconds)
        self.stage.say(self.pods[0], next(steps(step)))
        await self.look()

    async def look(self):
        tracker = self.rig.tracker
        async with asyncio.timeout(30):
            for tries in itertools.count():
                for _ in range(5):
                    await asyncio.sleep(0.002 if tries else 0)
                tracker._visit(self.uid)
                if not tracker.jobs[self.uid].logs.pending:
                    return


def steps(first):
    return (f"step {step} loss 0.5" for step in itertools.count(first))


def chatter():
    letters = random.Random(0)
    while True:
        yield " ".join("".join(letters.choices(string.ascii_lowercase, k=7)) for _ in range(4))


async def test_the_states_add_up_to_the_time_held_and_each_matches_the_script(rig, monkeypatch):
    job = Script(rig)
    await job.submit("pretrain")
    await job.start(40 * MINUTE, 0)
    await job.spend("training", 2 * DAY, steps(1))
    job.stage.say(job.pods[0], TIMEOUT)
    await job.spend("failing", 12 * HOUR)
    for act in (job.stage.crash, job.stage.start):
        for pod in job.pods:
            act(pod)
    await job.look()
    await job.start(40 * MINUTE, 200)
    await job.spend("redoing", 160 * GAP, steps(201))
    await job.spend("training", DAY, steps(361))
    await job.spend("training", 6 * HOUR)  # held-back output: a suspicion, and no failure
    await job.spend("training", DAY, steps(541))
    await job.delete()

    await job.submit("no-steps")
    await job.spend("unknown", 12 * HOUR, chatter())
    await job.delete()

    template = operators._template
    monkeypatch.setattr(operators, "_template", lambda name, _, gpus: template(name, "sleep infinity", gpus))
    await job.submit("notebook")
    await job.spend("idle", 7 * DAY - sum(job.truth.values()) // 16)
    await job.delete()

    scrape = b"".join(rig.metrics.render()).decode()
    samples = select_samples(scrape, "jobwarden_gpu_seconds_total", team="ml")
    counted = {each.labels["state"]: each.value for each in samples}
    assert set(job.truth) == set(GpuState)
    assert sum(counted.values()) == pytest.approx(16 * 7 * DAY)
    assert counted == pytest.approx(dict(job.truth), rel=0.01)
    wasted = {each.labels["code"]: each.value for each in select_samples(scrape, "jobwarden_wasted_gpu_seconds_total")}
    assert wasted["collective-timeout"] == sum(wasted.values()) == pytest.approx(job.truth["failing"], rel=0.01)

    recorded = [(each.report.root_cause, each.ending, bool(each.proof)) for each in rig.book.incidents()]
    assert recorded == [("training-stalled", Ending.RECOVERED, False), ("collective-timeout", Ending.RECOVERED, True)]
    [total] = rig.book.totals(Grouping.NAMESPACE)
    [avoidable] = select_samples(scrape, "jobwarden_avoidable_gpu_seconds_total", team="ml")
    assert total.lost_gpu_seconds == pytest.approx(job.truth["failing"], rel=0.01)
    assert 16 * 10 * HOUR < total.avoidable_gpu_seconds == pytest.approx(avoidable.value, rel=0.01)
