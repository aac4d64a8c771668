"""One look at a cluster, raw: what a snapshot stores and what a one-off diagnosis reads."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from msgspec import structs

from monitor.model.history import History, Signals
from monitor.model.job import Job
from monitor.model.objects import Manifest
from monitor.model.probe import Probe


@dataclass(frozen=True)
class CapturedLog:
    namespace: str
    pod: str
    container: str
    previous: bool
    chunks: Callable[[], Iterable[bytes]]  # as `kubectl logs --timestamps` gives them; may be called more than once
    from_start: bool = True
    error: str = ""  # why it could not be read


@dataclass(frozen=True)
class Capture:
    at: float | None  # None: take the newest time in it
    objects: tuple[Manifest, ...] = ()
    logs: tuple[CapturedLog, ...] = ()
    histories: Mapping[str, History] = field(default_factory=dict)  # by job UID
    signals: Mapping[str, Signals] = field(default_factory=dict)
    config_text: str | None = None  # the configuration behind a saved decision
    unchecked: tuple[str, ...] = ()
    clock_offsets: Mapping[str, float] = field(default_factory=dict)  # seconds that a node is ahead of `at`'s clock
    probes: Mapping[tuple[str, str], Probe] = field(default_factory=dict)  # by namespace and pod, like the logs

    def signals_of(self, job: Job) -> Signals:
        pods = job.pods if self.probes else ()
        probes = {pod.name: probe for pod in pods if (probe := self.probes.get((pod.namespace, pod.name)))}
        return structs.replace(self.signals.get(job.ref.uid, Signals()), probes=probes)

    def with_signals(self, read: Iterable[tuple[Job, Signals]]) -> "Capture":
        signals, probes = dict(self.signals), dict(self.probes)
        for job, each in read:
            probes |= {(job.ref.namespace, pod): probe for pod, probe in each.probes.items()}
            if (rest := structs.replace(each, probes={})) != Signals():
                signals[job.ref.uid] = rest
        return replace(self, signals=signals, probes=probes)
