"""What a long backlog and a burst leave in memory, and what one job's flood costs the others."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing

from benchmarks.figures import Figure, ratio
from benchmarks.rig.jobs import repeatedly, training
from benchmarks.rig.meters import MIB, peak_resident_bytes, resident_bytes
from benchmarks.rig.stage import PATIENCE_SECONDS, Stage, open_stage
from benchmarks.sizes import Size

_BACKLOG_BYTES = 10**6
_BURST_BYTES = 500_000
_FLOOD_BURSTS_PER_SECOND = 100
_FLOOD_VICTIMS = 5
_READ = "jobwarden_log_read_bytes"


def measure(size: Size) -> Iterator[Figure]:
    with open_stage() as stage:
        short, after_burst = _memory_for_a_job(stage, size, backlog=0)
        with closing(_memory_for_a_job(stage, size, _BACKLOG_BYTES)) as readings:
            long = next(readings)
        yield Figure("memory for a job of two pods, with a short log", short / 1000, "kB")
        yield Figure(f"the same, with a backlog of {_BACKLOG_BYTES // 1000:,} kB", long / 1000, "kB")
        yield Figure("  against a short log", ratio(long, short), "times", at_most=1.25)
        yield Figure(f"the same, after a burst of {_BURST_BYTES // 1000:,} kB", after_burst / 1000, "kB")
        yield Figure("  against a short log", ratio(after_burst, short), "times", at_most=2)
        yield from _flood(stage, size)


def _memory_for_a_job(stage: Stage, size: Size, backlog: int) -> Generator[float, None, None]:
    """Once each is followed, and after each has printed a burst."""
    namespaces = stage.namespaces(1)
    first, *jobs = stage.jobs(size.streams + 1, 2, namespaces)
    for job in jobs:
        job.log_a_burst(backlog)
    stage.erase_history()
    stage.submit([first])  # with this one, it loads what it needs only once
    with stage.daemon("--namespace", *namespaces) as daemon, training([first, *jobs]):
        daemon.wait_until_healthy([first])
        before = resident_bytes(daemon.pid)
        stage.submit(jobs)
        daemon.wait_until_healthy([first, *jobs])
        time.sleep(size.rest_seconds)
        yield (resident_bytes(daemon.pid) - before) / len(jobs)
        for job in jobs:
            due = daemon.total(_READ) + job.log_a_burst(_BURST_BYTES)
            daemon.wait_for(lambda due=due: daemon.total(_READ) >= due, "the burst", PATIENCE_SECONDS)
        yield (resident_bytes(daemon.pid) - before) / len(jobs)


def _flood(stage: Stage, size: Size) -> Iterator[Figure]:
    namespaces = stage.namespaces(1)
    flooder, *victims = jobs = stage.jobs(_FLOOD_VICTIMS + 1, 2, namespaces)
    stage.submit(jobs)
    printed, delays = [], []

    def flood() -> None:
        flooder.rotate_the_log()
        printed.append(flooder.log_a_burst(_BURST_BYTES))

    with stage.daemon("--namespace", *namespaces) as daemon, training(jobs):
        daemon.wait_until_healthy(jobs)
        began, before, read = time.monotonic(), peak_resident_bytes(daemon.pid), daemon.total(_READ)
        with repeatedly(flood, _FLOOD_BURSTS_PER_SECOND):
            for job in victims:
                time.sleep(size.rest_seconds / len(victims))
                job.crash(rank=1)
                daemon.wait_for(lambda job=job: "gpu-oom" in daemon.findings(job.name), "the finding")
                delays.append(time.monotonic() - job.crashed_at)
        seconds = time.monotonic() - began
        yield Figure("one job prints", sum(printed) / seconds / 1e6, "MB/s")
        yield Figure("  of which is read", (daemon.total(_READ) - read) / seconds / 1e6, "MB/s")
        yield Figure("  peak RSS rises by", (peak_resident_bytes(daemon.pid) - before) / MIB, "MiB")
        yield Figure(f"  from another job's exit to its finding, slowest of {len(delays)}", max(delays), "s", at_most=2)
