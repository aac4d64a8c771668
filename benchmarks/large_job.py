"""What `diagnose --from` costs on one very large job, and on a storm of tracebacks."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.figures import Figure, ratio
from benchmarks.rig.release import RELEASE, TODAY, released_code
from benchmarks.rig.snapshots import Fate, write_large_job, write_tracebacks
from benchmarks.sizes import Size

_RUNS = 3
_VERDICTS = {Fate.HEALTHY: None, Fate.HUNG: "training-stalled", Fate.FAILING: "gpu-oom"}


class _Cost(NamedTuple):
    seconds: float
    mib: float


def measure(size: Size) -> Iterator[Figure]:
    most = size.largest_job
    for fate in Fate:
        small, large = (_of_job(pods, fate, runs) for pods, runs in ((most // 10, _RUNS), (most, 1)))
        for name, unit, less, more in zip(("CPU", "memory"), ("s", "MiB"), small, large, strict=True):
            yield Figure(f"{most:,} pods, {fate}: {name}", more, unit)
            yield Figure(f"  against {most // 10:,}", ratio(more, less), "times", at_most=11)
    with released_code() as released, TemporaryDirectory() as scratch:
        storm, pods = Path(scratch, "storm"), Path(scratch, "pods")
        write_large_job(pods, most // 20, Fate.FAILING)
        write_tracebacks(storm, size.traceback_megabytes)
        cases = (
            (f"{most // 20:,} failing pods", pods, 1 / 2),
            (f"{size.traceback_megabytes:g} MB of tracebacks", storm, 1 / 3),
        )
        for name, snapshot, target in cases:
            pairs = [[_diagnose(snapshot, code)[0].seconds for code in (TODAY, released)] for _ in range(_RUNS)]
            yield Figure(f"{name}: CPU", median(today for today, _ in pairs), "s")
            yield Figure(f"  against {RELEASE}", median(ratio(*pair) for pair in pairs), "times", at_most=target)


def _of_job(pods: int, fate: Fate, runs: int) -> _Cost:
    with TemporaryDirectory() as scratch:
        write_large_job(Path(scratch), pods, fate)
        costs, causes = zip(*(_diagnose(Path(scratch), TODAY) for _ in range(runs)), strict=True)
    if set(causes) != {_VERDICTS[fate]}:
        raise RuntimeError(f"a job that is {fate} was diagnosed as {causes[0]}")
    return _Cost(*map(median, zip(*costs, strict=True)))


def _diagnose(snapshot: Path, code: Path) -> tuple[_Cost, str | None]:
    command = [sys.executable, "-m", "monitor", "diagnose", "--from", str(snapshot), "-o", "json"]
    with subprocess.Popen(command, cwd=code, stdout=subprocess.PIPE) as process:
        assert process.stdout
        (job,) = json.load(process.stdout)["jobs"]
        usage = os.wait4(process.pid, 0)[2]
    return _Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024), job["rootCause"]
