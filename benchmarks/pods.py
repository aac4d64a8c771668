"""CPU for each pod event and memory for each pod: the daemon and its rivals in turn, on the same events."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from statistics import median

from benchmarks.figures import Figure, ratio
from benchmarks.rig import objects
from benchmarks.rig.jobs import TrainingJob, worrying_conditions
from benchmarks.rig.meters import cpu_seconds, resident_bytes
from benchmarks.rig.stage import UNTHROTTLED, Stage, open_stage
from benchmarks.sizes import PODS_PER_JOB, Size
from monitor.model.objects import Manifest
from tests.support.processes import Process

_OURS, _OFFICIAL = "jobwarden", "official client"
_RIVALS = {_OFFICIAL: "official"} | ({"kopf": "with_kopf"} if find_spec("kopf") else {})
_QUIET_SECONDS = 1.2  # a watcher that the server has dropped for being slow is back within a second
_IDLE_CORES = 0.05
_JUST_STARTED = 10  # seconds, and lines of log
_FEW_PODS = 2
_LONE_EVENTS_A_JOB = 3
_STARTING = "CPU for an event as jobs start"
_RUNNING_ON = "CPU for an event on a pod that runs on"
_WORRYING = "CPU for an event that needs its own diagnosis"
_POD_BYTES = "a pod, as the API server sends it"
_POD_MEMORY = "memory for a pod"
_JOB_MEMORY = "memory for a job and its log stream"
_TARGETS = {_STARTING: 10, _RUNNING_ON: 10, _WORRYING: 5, _POD_MEMORY: 15}


def measure(size: Size) -> Iterator[Figure]:
    """The ratios differ by half from one run to the next, so each is a median."""
    runs = [_run(size) for _ in range(size.event_runs)]
    yield Figure(_POD_BYTES, runs[0][_OURS][_POD_BYTES] / 1000, "kB")
    for what, at_least in _TARGETS.items():
        scale, unit = (1e-3, "kB") if what == _POD_MEMORY else (1e6, "µs")
        for name in runs[0]:
            yield Figure(f"{what}: {name}", median(run[name][what] for run in runs) * scale, unit)
        times = median(ratio(run[_OFFICIAL][what], run[_OURS][what]) for run in runs)
        yield Figure(f"  {_OFFICIAL} / {_OURS}", times, "times", at_least=at_least)
    yield Figure(f"{_JOB_MEMORY}: {_OURS}", median(run[_OURS][_JOB_MEMORY] for run in runs) / 1000, "kB")


def _run(size: Size) -> dict[str, dict[str, float]]:
    costs = {}
    with open_stage() as stage:
        (namespace,) = stage.namespaces(1)
        with stage.daemon("--namespace", namespace, config=UNTHROTTLED) as daemon:
            costs[_OURS] = _costs(stage, size, namespace, daemon.pid, daemon.wait_until_healthy)
        pod = stage.cluster.kubectl("get", "--raw", f"/api/v1/namespaces/{namespace}/pods/pretrain-0-worker-0").stdout
        costs[_OURS][_POD_BYTES] = len(pod)
        for name, module in _RIVALS.items():
            (namespace,) = stage.namespaces(1)
            with _start(stage, module, namespace) as rival:
                costs[name] = _costs(stage, size, namespace, rival.pid, partial(_wait_for_watch, rival))
    return costs


def _costs(
    stage: Stage, size: Size, namespace: str, pid: int, wait_for: Callable[[Sequence[TrainingJob]], None]
) -> dict[str, float]:
    """Memory is measured with large jobs and with small ones, which tells a pod's cost from a job's."""
    first = stage.jobs(4, PODS_PER_JOB, [namespace])  # with these, it loads and caches what it needs only once
    stage.submit(first)
    wait_for(first)

    before, large = resident_bytes(pid), stage.jobs(size.event_jobs, PODS_PER_JOB, [namespace], age=_JUST_STARTED)
    pods = [pod for job in large for pod in job.pods()]
    stage.store.put(job.manifest for job in large)
    costs = {_STARTING: _cpu_for_each(stage, pid, zip(*map(objects.on_its_way_up, pods), strict=True))}
    wait_for([*first, *large])
    of_large = resident_bytes(pid) - before
    for job in large * 5:
        job.log_a_line()  # or the daemon would look into their pause
    costs[_RUNNING_ON] = _cpu_for_each(stage, pid, [list(map(_annotated, pods))])
    lone = (list(map(_worrying, pods[rank::PODS_PER_JOB])) for rank in range(_LONE_EVENTS_A_JOB))
    costs[_WORRYING] = _cpu_for_each(stage, pid, lone)

    before, small = resident_bytes(pid), stage.jobs(size.event_jobs, _FEW_PODS, [namespace], age=_JUST_STARTED)
    stage.submit(small)
    wait_for([*first, *large, *small])
    _wait_until_idle(pid)
    of_small = resident_bytes(pid) - before
    costs[_POD_MEMORY] = (of_large - of_small) / (size.event_jobs * (PODS_PER_JOB - _FEW_PODS))
    costs[_JOB_MEMORY] = of_small / size.event_jobs - _FEW_PODS * costs[_POD_MEMORY]
    return costs


def _cpu_for_each(stage: Stage, pid: int, rounds: Iterable[Sequence[Manifest]]) -> float:
    """All that the process uses until it has worked through them. Nothing is subtracted.

    It is stopped while a round is written, since the API server takes writes far more slowly than we take events.
    """
    _wait_until_idle(pid)
    before, events = cpu_seconds(pid), 0
    for pods in rounds:
        os.kill(pid, signal.SIGSTOP)
        stage.store.put(pods)
        events += len(pods)
        os.kill(pid, signal.SIGCONT)
        _wait_until_idle(pid)
    return (cpu_seconds(pid) - before) / events


def _wait_until_idle(pid: int) -> None:
    while True:
        before = cpu_seconds(pid)
        time.sleep(_QUIET_SECONDS)
        if cpu_seconds(pid) - before < _IDLE_CORES * _QUIET_SECONDS:
            return


def _annotated(pod: Manifest) -> Manifest:
    return pod | {"metadata": pod["metadata"] | {"annotations": {"example.com/probed": str(time.time())}}}


def _worrying(pod: Manifest) -> Manifest:
    return pod | {"status": pod["status"] | {"conditions": pod["status"]["conditions"] + worrying_conditions()}}


def _start(stage: Stage, module: str, namespace: str) -> Process:
    command = [sys.executable, "-m", f"benchmarks.rivals.{module}", namespace]
    return Process(command, stage.folder / f"{module}.log", env=os.environ | {"KUBECONFIG": stage.cluster.kubeconfig})


def _wait_for_watch(rival: Process, _: Sequence[TrainingJob]) -> None:
    rival.wait_for(lambda: "watching" in rival.output(), "its first event")
