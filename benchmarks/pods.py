"""CPU for each pod event and memory for each pod: the daemon and its rivals, on the same events at the same time."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from importlib.util import find_spec

from benchmarks.figures import Figure, ratio
from benchmarks.rig import objects
from benchmarks.rig.jobs import worrying_conditions
from benchmarks.rig.meters import cpu_seconds, resident_bytes
from benchmarks.rig.stage import UNTHROTTLED, Stage, Warden, open_stage
from benchmarks.sizes import PODS_PER_JOB, Size
from monitor.model.objects import Manifest
from tests.support.processes import Process

_OURS, _OFFICIAL = "jobwarden", "official client"
_RIVALS = {_OFFICIAL: "official"} | ({"kopf": "with_kopf"} if find_spec("kopf") else {})
_EVENTS_PER_SECOND = 400
_QUIET_SECONDS = 0.5
_IDLE_CORES = 0.2
_PATIENT = {"detect": {"stallTimeout": "2h", "pendingTimeout": "2h"}}  # these jobs print nothing more
_FEW_PODS = 2
_LONE_EVENTS_A_JOB = 10


class _Race:
    def __init__(self, stage: Stage, daemon: Warden, rivals: dict[str, Process], rest_seconds: float) -> None:
        self._stage, self._daemon, self._rest_seconds = stage, daemon, rest_seconds
        self._pids = {_OURS: daemon.pid} | {name: rival.pid for name, rival in rivals.items()}

    def read(self, meter: Callable[[int], float]) -> dict[str, float]:
        return {name: meter(pid) for name, pid in self._pids.items()}

    def since(self, meter: Callable[[int], float], before: dict[str, float]) -> dict[str, float]:
        return {name: value - before[name] for name, value in self.read(meter).items()}

    def cost_of(self, pods: Sequence[Manifest]) -> tuple[dict[str, float], float]:
        """Each process's CPU seconds for one event, beyond what it uses at rest, and our diagnoses for one event."""
        diagnoses, began, before = self._diagnoses(), time.monotonic(), self.read(cpu_seconds)
        after = self.send(pods)
        diagnoses = self._diagnoses() - diagnoses
        rested = self.read(cpu_seconds)
        time.sleep(self._rest_seconds)
        share = {name: (at - began) / self._rest_seconds for name, (at, _) in after.items()}
        rest = self.since(cpu_seconds, rested)
        costs = {name: (cpu - before[name] - rest[name] * share[name]) / len(pods) for name, (_, cpu) in after.items()}
        return costs, diagnoses / len(pods)

    def _diagnoses(self) -> float:
        return self._daemon.total("jobwarden_diagnoses_total")

    def send(self, pods: Sequence[Manifest]) -> dict[str, tuple[float, float]]:
        """Gives the time, and each process's CPU time, as of when it had worked through them."""
        began = time.monotonic()
        for number, pod in enumerate(pods):
            self._stage.store.put([pod])
            time.sleep(max(0, began + number / _EVENTS_PER_SECOND - time.monotonic()))
        time.sleep(self._rest_seconds)  # by then every job has been diagnosed again
        done: dict[str, tuple[float, float]] = {}
        while len(done) < len(self._pids):
            before = self.read(cpu_seconds)
            time.sleep(_QUIET_SECONDS)
            for name, cpu in self.read(cpu_seconds).items():
                if cpu - before[name] < _IDLE_CORES * _QUIET_SECONDS:
                    done.setdefault(name, (time.monotonic(), cpu))
        return done


def measure(size: Size) -> Iterator[Figure]:
    with open_stage() as stage, ExitStack() as stack:
        (namespace,) = stage.namespaces(1)
        rivals = {name: stack.enter_context(_start(stage, module, namespace)) for name, module in _RIVALS.items()}
        daemon = stack.enter_context(stage.daemon(config=UNTHROTTLED | _PATIENT))
        race = _Race(stage, daemon, rivals, size.rest_seconds)
        # The first jobs make each process load and cache what it needs only once.
        first = stage.jobs(4, PODS_PER_JOB, [namespace])
        stage.submit(first)
        daemon.wait_until_healthy(first)
        for rival in rivals.values():
            rival.wait_for(lambda rival=rival: "watching" in rival.output(), "its first event")

        small = stage.jobs(size.event_jobs, _FEW_PODS, [namespace])
        before = race.read(resident_bytes)
        stage.store.put(job.manifest for job in small)
        race.send([pod for job in small for pod in job.pods()])
        daemon.wait_until_healthy([*first, *small])
        of_small, before = race.since(resident_bytes, before), race.read(resident_bytes)

        large = stage.jobs(size.event_jobs, PODS_PER_JOB, [namespace])
        pods = [list(job.pods()) for job in large]
        stage.store.put(job.manifest for job in large)
        stages = zip(*(objects.on_its_way_up(pod) for each in pods for pod in each), strict=True)
        yield from _event_figures("as jobs start", *race.cost_of([pod for each in stages for pod in each]))
        daemon.wait_until_healthy([*first, *small, *large])
        of_large = race.since(resident_bytes, before)

        lone = [each[rank] for rank in range(_LONE_EVENTS_A_JOB) for each in pods]
        yield from _event_figures("on a pod that runs on", *race.cost_of([_annotated(pod) for pod in lone]))
        yield from _event_figures("that needs a diagnosis of its own", *race.cost_of([_worrying(pod) for pod in lone]))

        served = stage.cluster.kubectl("get", "--raw", stage.cluster.path(pods[0][-1])).stdout
        yield Figure("a pod, as the API server sends it", len(served) / 1000, "kB")
        more_pods = size.event_jobs * (PODS_PER_JOB - _FEW_PODS)
        of_a_pod = {name: (of_large[name] - of_small[name]) / more_pods for name in of_large}
        yield from _compared("memory for a pod", of_a_pod, 1e-3, "kB", at_least=15)
        of_a_job = of_small[_OURS] / size.event_jobs - _FEW_PODS * of_a_pod[_OURS]
        yield Figure(f"memory for a job and its log stream: {_OURS}", of_a_job / 1000, "kB")


def _annotated(pod: Manifest) -> Manifest:
    return pod | {"metadata": pod["metadata"] | {"annotations": {"example.com/probed": str(time.time())}}}


def _worrying(pod: Manifest) -> Manifest:
    return pod | {"status": pod["status"] | {"conditions": pod["status"]["conditions"] + worrying_conditions()}}


def _event_figures(which: str, cpu: dict[str, float], diagnoses: float) -> Iterator[Figure]:
    yield from _compared(f"CPU for an event {which}", cpu, 1e6, "µs", at_least=10)
    yield Figure("  diagnoses for each, routine ones included", diagnoses)


def _start(stage: Stage, module: str, namespace: str) -> Process:
    command = [sys.executable, "-m", f"benchmarks.rivals.{module}", namespace]
    return Process(command, stage.folder / f"{module}.log", env=os.environ | {"KUBECONFIG": stage.cluster.kubeconfig})


def _compared(what: str, costs: dict[str, float], scale: float, unit: str, at_least: float) -> Iterator[Figure]:
    for name, cost in costs.items():
        yield Figure(f"{what}: {name}", cost * scale, unit)
    yield Figure(f"  {_OFFICIAL} / {_OURS}", ratio(costs[_OFFICIAL], costs[_OURS]), "times", at_least=at_least)
