"""A new process, with the last one's state, whose reads of logs are slow to come."""

import asyncio

import pytest

from monitor.daemon.publisher import Publisher
from monitor.daemon.tracker import Tracker
from monitor.demo.operators import pytorch_job
from monitor.export.metrics import Metrics
from monitor.model.incident import is_confirmed
from monitor.model.report import Action, Verdict

OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"


@pytest.fixture
async def pods(rig):
    master, worker = pytorch_job(rig.stage, "ml", "job", pods=2, gpus=1)
    rig.train(master, range(1, 20))
    await rig.until_step("job", 19)
    return master, worker


@pytest.fixture
async def restart(rig):
    running, may_read, read = [], asyncio.Event(), rig.stage.read

    async def slow_read(request, lane):
        await may_read.wait()
        async for chunk in read(request, lane):
            yield chunk

    async def restart(state):
        rig.stage.read, rig.metrics = slow_read, Metrics(clock=lambda: rig.stage.now)
        rig.notices = []
        publisher = Publisher(rig.metrics, rig.notices.append)
        publisher.lead(True, ())
        rig.tracker = Tracker(rig.tracker.shared.config, rig.stage, publisher, lambda: rig.stage.now, state)
        for manifest in rig.stage.objects.values():
            rig.tracker.put_manifest(manifest)
        rig.tracker.sight_changed()
        running.append(asyncio.create_task(rig.tracker.run()))
        [job] = rig.tracker.jobs.values()
        await rig.until(lambda: job.diagnosed_at)
        return job, may_read

    yield restart
    for task in running:
        task.cancel()
        await asyncio.wait([task])


async def state_after_a_crash(rig, pod, *, proven=True):
    rig.stage.now += 10
    rig.stage.say(pod, OOM)
    rig.stage.crash(pod)
    await rig.until(lambda: rig.report("job").root_cause == "gpu-oom")
    if proven:
        rig.stage.now += 700
        await rig.until(lambda: is_confirmed(rig.report("job")))
    return rig.tracker.state()


@pytest.mark.parametrize("proven", [False, True])
async def test_a_failure_that_stood_is_shown_at_once_and_is_no_ground_for_anything(rig, pods, restart, proven):
    state = await state_after_a_crash(rig, pods[1], proven=proven)
    before = rig.report("job")
    job, may_read = await restart(state)

    shown = rig.report("job")
    assert (shown.root_cause, shown.culprit) == (before.root_cause, before.culprit)
    assert (
        f'"gpu-oom",severity="{before.findings[0].severity}",confidence="suspected"'
        in b"".join(rig.metrics.render()).decode()
    )
    assert not any(finding.proof for finding in shown.findings)
    assert shown.decision.planned is Action.NONE
    assert (job.report.verdict, rig.tracker.has_seen_all, rig.notices) == (Verdict.UNKNOWN, False, [])

    may_read.set()
    await rig.until(lambda: rig.tracker.has_seen_all)
    assert rig.report("job") is job.report
    assert job.report.findings == before.findings


async def test_a_stall_that_stood_gives_way_to_the_steps_that_came_meanwhile(rig, pods, restart):
    rig.stage.now += 601
    await rig.until(lambda: rig.report("job").root_cause == "training-stalled")
    state = rig.tracker.state()
    rig.train(pods[0], range(20, 30))
    job, may_read = await restart(state)
    assert not any(finding.proof for finding in rig.report("job").findings)
    may_read.set()
    await rig.until(lambda: job.judged)
    assert rig.report("job").verdict is Verdict.HEALTHY


async def test_a_later_failure_is_not_charged_from_the_one_that_was_recalled(rig, pods, restart):
    rig.stage.now += 601
    await rig.until(lambda: rig.report("job").root_cause == "training-stalled")
    job, may_read = await restart(rig.tracker.state())
    assert rig.report("job").root_cause == "training-stalled"
    rig.stage.on_object = rig.tracker.put_manifest
    rig.train(pods[0], range(20, 120))
    rig.stage.now += 10
    rig.stage.say(pods[1], OOM)
    rig.stage.crash(pods[1])
    rig.stage.now += 4000  # the stall has taught it to expect long gaps
    may_read.set()
    await rig.until(lambda: is_confirmed(job.report))

    wasted = job.report.gpus * (rig.stage.now - job.report.wasting_since)
    assert f'seconds_total{{namespace="ml",code="gpu-oom"}} {wasted:.0f}\n' in b"".join(rig.metrics.render()).decode()


async def test_a_failure_that_the_pods_no_longer_show_is_not_recalled(rig, pods, restart):
    state = await state_after_a_crash(rig, pods[1])
    job = rig.stage.owner_of(pods[0])
    job["status"]["conditions"] = [{"type": "Succeeded", "status": "True"}]
    await restart(state)
    assert rig.report("job").verdict is not Verdict.FAILING


async def test_a_job_that_waits_for_its_logs_is_not_diagnosed_every_second(rig, pods, restart):
    job, may_read = await restart(rig.tracker.state())
    rig.stage.now += 1
    await rig.until(lambda: job.diagnosed_at == rig.stage.now)
    assert rig.report("job").verdict is Verdict.UNKNOWN
    assert job.due_at == rig.stage.now + rig.tracker.shared.config.daemon.sweep_interval
    may_read.set()
    await rig.until(lambda: rig.report("job").verdict is Verdict.HEALTHY)


@pytest.mark.parametrize("visible", [True, False])
async def test_a_failure_is_not_recalled_for_ever(rig, pods, restart, visible):
    job, may_read = await restart(await state_after_a_crash(rig, pods[1]))
    rig.tracker.sight.sees = lambda ref: visible
    rig.tracker.sight_changed()
    rig.stage.now += 599
    rig.tracker.sweep()
    assert rig.report("job").root_cause == "gpu-oom"

    rig.stage.now += 60
    await rig.until(lambda: job.diagnosed_at == rig.stage.now or not visible)
    rig.tracker.sweep()
    assert rig.report("job").verdict is Verdict.UNKNOWN
    assert '"gpu-oom",severity=' not in b"".join(rig.metrics.render()).decode()

    rig.tracker.sight.sees = lambda ref: True
    rig.tracker.sight_changed()
    may_read.set()
    await rig.until(lambda: rig.report("job").root_cause == "gpu-oom")
