"""What a probe costs the job that it looks at, and what comparing many ranks costs the daemon."""

import gc
import os
import resource
import signal
import subprocess
import sys
import time
from collections.abc import Iterator

from msgspec.structs import replace

from benchmarks.figures import Figure, ratio
from benchmarks.sizes import Size
from monitor.diagnosis.stacks import sight_of
from monitor.diagnosis.state.facts import Facts
from monitor.model.history import History, Signals
from monitor.model.inspect_settings import InspectSettings
from monitor.model.probe import Outcome, Probe
from monitor.model.settings import DetectSettings
from monitor.probe.format import decode_probe, encode_probe
from tests.support.builders import T0
from tests.support.probes import NOW, WINDOW, gang, recorded

_RANKS_PER_POD = 8
_MOST_RANKS = 16_000

_STEPPER = """
import signal
steps = 0
signal.signal(signal.SIGUSR1, lambda *_: print(steps, flush=True))
def layer(depth):
    return layer(depth - 1) if depth else sum(x * x for x in range(2000))
print(flush=True)
while True:
    layer(30)
    steps += 1
"""


def measure(size: Size) -> Iterator[Figure]:
    real = size.growth_seconds >= 1
    yield from _slowdown(InspectSettings().window if real else 1)
    most = _MOST_RANKS if real else 20 * _RANKS_PER_POD
    few, many = _comparison(most // 10), _comparison(most)
    yield Figure(f"{most:,} ranks with two loader workers each: CPU to compare", many, "s", at_most=2)
    yield Figure(f"  against {most // 10:,}", ratio(many, few), "times", at_most=12)


def _slowdown(window: float) -> Iterator[Figure]:
    """Two like programs share a core, and one is probed. In a pod at its CPU limit the probe's own time counts too."""
    core = {min(os.sched_getaffinity(0))}
    twins = [subprocess.Popen([sys.executable, "-c", _STEPPER], stdout=subprocess.PIPE) for _ in range(2)]
    try:
        for twin in twins:
            os.sched_setaffinity(twin.pid, core)
            _line(twin)
        before, cpu = _steps(twins), _childrens_cpu()
        command = [sys.executable, "-m", "monitor", "probe", "--pid", str(twins[0].pid), "--for", f"{window:.0f}s"]
        probe = decode_probe(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        probed, left_alone = (after - first for first, after in zip(before, _steps(twins), strict=True))
        share = 100 * (_childrens_cpu() - cpu) / window
    finally:
        for twin in twins:
            twin.kill()
            twin.communicate()
    lost = 100 * (1 - ratio(probed, left_alone))
    yield Figure("stacks taken of a stepping rank", sum(s.samples for s in probe.processes[0].threads[0].stacks))
    yield Figure("  steps lost, against its twin", lost, "%")
    yield Figure("  the probe's CPU, of one core", share, "%")
    yield Figure("  slowdown if the rank has only one core", max(lost, 0) + share, "%", at_most=2)


def _steps(twins: list[subprocess.Popen[bytes]]) -> list[int]:
    for twin in twins:
        twin.send_signal(signal.SIGUSR1)
    return [int(_line(twin)) for twin in twins]


def _line(process: subprocess.Popen[bytes]) -> bytes:
    return process.stdout.readline() if process.stdout else b""


def _childrens_cpu() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _comparison(ranks: int) -> float:
    """The recorded hang of a loader worker, with its waiting rank repeated. The best of three."""
    waiting, blocked, _ = recorded("loader_blocks")
    job = gang(ranks // _RANKS_PER_POD)
    probes = {}
    for number, pod in enumerate(job.pods):
        own = range(number * _RANKS_PER_POD, (number + 1) * _RANKS_PER_POD)
        parts = [_as_rank(blocked if rank == 1 else waiting, rank, ranks) for rank in own]
        whole = replace(waiting, processes=tuple(process for part in parts for process in part.processes))
        probes[pod.name] = decode_probe(encode_probe(whole))  # so that no two ranks share an object
    facts = Facts(job, (), History(), Signals(probes=probes), DetectSettings(probe_window=WINDOW), T0 + NOW)
    return min(_cpu_to_compare(facts) for _ in range(3))


def _cpu_to_compare(facts: Facts) -> float:
    gc.collect()  # else it may pay for the making of the probes
    began = time.process_time()
    seen = sight_of(facts, None).inspection
    took = time.process_time() - began
    if seen is None or seen.outcome is not Outcome.STUCK:
        raise RuntimeError(f"the hang was not found: {seen}")
    return took


def _as_rank(probe: Probe, rank: int, world_size: int) -> Probe:
    shift = 0 if rank == 1 else 10**6 * (1 + rank % _RANKS_PER_POD)
    moved = (
        replace(each, pid=each.pid + shift, parent=each.parent + shift, rank=rank, world_size=world_size)
        for each in probe.processes
    )
    return replace(probe, processes=tuple(moved))
