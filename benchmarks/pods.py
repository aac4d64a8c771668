"""CPU for each pod event and memory for each pod: the daemon and its rivals, on the same events at the same time."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from importlib.util import find_spec

from benchmarks.figures import Figure, ratio
from benchmarks.rig.jobs import TrainingJob
from benchmarks.rig.meters import cpu_seconds, resident_bytes
from benchmarks.rig.stage import UNTHROTTLED, Stage, Warden, open_stage
from benchmarks.sizes import PODS_PER_JOB, Size
from monitor.model.objects import Manifest
from tests.support.processes import Process

_OURS, _OFFICIAL = "jobwarden", "official client"
_RIVALS = {_OFFICIAL: "official"} | ({"kopf": "with_kopf"} if find_spec("kopf") else {})
_EVENTS_PER_SECOND = 400
_QUIET_SECONDS = 0.5
_IDLE_CORES = 0.05


class _Race:
    def __init__(self, stage: Stage, daemon: Warden, rivals: dict[str, Process]) -> None:
        self._stage, self._daemon = stage, daemon
        self._pids = {_OURS: daemon.pid} | {name: rival.pid for name, rival in rivals.items()}

    def read(self, meter: Callable[[int], float]) -> dict[str, float]:
        return {name: meter(pid) for name, pid in self._pids.items()}

    def since(self, meter: Callable[[int], float], before: dict[str, float]) -> dict[str, float]:
        return {name: value - before[name] for name, value in self.read(meter).items()}

    def submit(self, jobs: Sequence[TrainingJob]) -> list[list[Manifest]]:
        pods = [list(job.pods()) for job in jobs]
        self._stage.store.put(job.manifest for job in jobs)
        self._send(pods)
        return pods

    def cost_of_changing(self, bursts: Sequence[Sequence[Manifest]]) -> tuple[dict[str, float], float]:
        """Each process's CPU seconds for one event, and our diagnoses for one event. Nothing is subtracted."""
        pods = [pod for burst in bursts for pod in burst]
        for pod in pods:
            pod["status"]["message"] = f"probed at {time.time()}"
        diagnoses, before = self._daemon.total("jobwarden_diagnoses_total"), self.read(cpu_seconds)
        after = self._send(bursts)
        diagnoses = self._daemon.total("jobwarden_diagnoses_total") - diagnoses
        return {name: (after[name] - before[name]) / len(pods) for name in before}, diagnoses / len(pods)

    def _send(self, bursts: Sequence[Sequence[Manifest]]) -> dict[str, float]:
        """Gives each process's CPU time as of when it had worked through them."""
        began, events = time.monotonic(), 0
        for burst in bursts:
            self._stage.store.put(burst)
            events += len(burst)
            time.sleep(max(0, began + events / _EVENTS_PER_SECOND - time.monotonic()))
        done: dict[str, float] = {}
        while len(done) < len(self._pids):
            before = self.read(cpu_seconds)
            time.sleep(_QUIET_SECONDS)
            for name, cpu in self.read(cpu_seconds).items():
                if cpu - before[name] < _IDLE_CORES * _QUIET_SECONDS:
                    done.setdefault(name, cpu)
        return done


def measure(size: Size) -> Iterator[Figure]:
    with open_stage() as stage, ExitStack() as stack:
        (namespace,) = stage.namespaces(1)
        rivals = {name: stack.enter_context(_start(stage, module, namespace)) for name, module in _RIVALS.items()}
        daemon = stack.enter_context(stage.daemon(config=UNTHROTTLED))
        race = _Race(stage, daemon, rivals)
        # The first jobs make each process load and cache what it needs only once.
        first = stage.jobs(4, PODS_PER_JOB, [namespace])
        race.submit(first)
        daemon.wait_until_healthy(first)
        for rival in rivals.values():
            rival.wait_for(lambda rival=rival: "watching" in rival.output(), "its first event")

        before, jobs = race.read(resident_bytes), stage.jobs(size.event_jobs, PODS_PER_JOB, [namespace])
        pods = race.submit(jobs)
        daemon.wait_until_healthy([*first, *jobs])
        memory = {
            name: grown / (len(jobs) * PODS_PER_JOB) for name, grown in race.since(resident_bytes, before).items()
        }
        served = stage.cluster.kubectl("get", "--raw", stage.cluster.path(pods[0][1])).stdout
        yield Figure("a pod, as the API server sends it", len(served) / 1000, "kB")
        yield from _compared("memory for a pod", memory, 1e-3, "kB", at_least=15)

        cpu, diagnoses = race.cost_of_changing(pods)
        yield from _compared("CPU for an event, a job's pods together", cpu, 1e6, "µs", at_least=10)
        yield Figure("diagnoses for each such event", diagnoses)
        cpu, diagnoses = race.cost_of_changing([[each[rank]] for rank in range(5) for each in pods])
        yield from _compared("CPU for a lone event", cpu, 1e6, "µs", at_least=10)
        yield Figure("diagnoses for each such event", diagnoses)


def _start(stage: Stage, module: str, namespace: str) -> Process:
    command = [sys.executable, "-m", f"benchmarks.rivals.{module}", namespace]
    return Process(command, stage.folder / f"{module}.log", env=os.environ | {"KUBECONFIG": stage.cluster.kubeconfig})


def _compared(what: str, costs: dict[str, float], scale: float, unit: str, at_least: float) -> Iterator[Figure]:
    for name, cost in costs.items():
        yield Figure(f"{what}: {name}", cost * scale, unit)
    yield Figure(f"  {_OFFICIAL} / {_OURS}", ratio(costs[_OFFICIAL], costs[_OURS]), "times", at_least=at_least)
