"""What ten times the jobs, or ten times the pods in one job, cost."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.figures import Figure, ratio
from benchmarks.rig.jobs import changing, training
from benchmarks.rig.meters import MIB, cpu_seconds, resident_bytes
from benchmarks.rig.stage import SETTLE_SECONDS, UNTHROTTLED, Stage, open_stage
from benchmarks.sizes import Size

_PODS_PER_JOB = 10
_JOBS_FOR_A_CHANGE_A_SECOND = 100


class _Cost(NamedTuple):
    """Beyond that of a daemon with no jobs."""

    start: float
    running: float
    memory: float


_MEASURES = (("CPU to take them in", "s"), ("CPU while they train", "cores"), ("memory", "MiB"))


def measure(size: Size) -> Iterator[Figure]:
    jobs, pods = size.most_jobs, size.most_pods_in_a_job
    with open_stage() as stage:
        costs = [_cost(stage, size, count, _PODS_PER_JOB) for count in (jobs // 10, jobs)]
        yield from _compared("jobs", jobs, *costs)
        costs = [_cost(stage, size, 1, count) for count in (pods // 10, pods)]
        yield from _compared("pods in a job", pods, *costs)


def _cost(stage: Stage, size: Size, job_count: int, pods_each: int) -> _Cost:
    namespaces = stage.namespaces(1)
    jobs = stage.jobs(job_count, pods_each, namespaces)
    stage.erase_history()
    with stage.daemon("--namespace", *namespaces, config=UNTHROTTLED) as daemon:
        time.sleep(SETTLE_SECONDS)
        idle = _cores(daemon.pid, size.growth_seconds / 3)
        began, cpu, memory = time.monotonic(), cpu_seconds(daemon.pid), resident_bytes(daemon.pid)
        stage.submit(jobs)
        daemon.wait_until_healthy(jobs)
        start = cpu_seconds(daemon.pid) - cpu - idle * (time.monotonic() - began)
        with training(jobs), changing(jobs, job_count / _JOBS_FOR_A_CHANGE_A_SECOND if job_count > 1 else 1):
            running = _cores(daemon.pid, size.growth_seconds) - idle
        return _Cost(start, running, (resident_bytes(daemon.pid) - memory) / MIB)


def _cores(pid: int, seconds: float) -> float:
    began, cpu = time.monotonic(), cpu_seconds(pid)
    time.sleep(seconds)
    return (cpu_seconds(pid) - cpu) / (time.monotonic() - began)


def _compared(what: str, most: int, small: _Cost, large: _Cost) -> Iterator[Figure]:
    for (name, unit), less, more in zip(_MEASURES, small, large, strict=True):
        yield Figure(f"{most:,} {what}: {name}", more, unit)
        yield Figure(f"  against {most // 10:,}", ratio(more, less), "times", at_most=11)
