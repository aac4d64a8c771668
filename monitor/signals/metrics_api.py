"""How much CPU a job's pods use, from `metrics.k8s.io`."""

import asyncio
from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from monitor.cluster import ApiError, Lane, list_objects, path_of
from monitor.diagnosis import wants_usage
from monitor.kinds.objects.quantities import parse_quantity
from monitor.model.history import Span, Usage
from monitor.model.job import Job
from monitor.model.objects import Manifest, Pod
from monitor.model.report import JobReport
from monitor.model.time import parse_duration, parse_time
from monitor.signals.source import Context, Source

_ABSENT_FOR = 300
_SCRAPE_SLACK = 90


class _Sample(NamedTuple):
    start: float
    end: float
    cores: float


class MetricsApi(Source[Mapping[str, Usage]]):
    """It keeps no past, so a pod's span grows from reading to reading, up to the window."""

    name = "the metrics API"
    field = "usage"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._samples: dict[str, dict[str, deque[_Sample]]] = {}  # by job UID, then pod UID
        self._lists: dict[str, tuple[float, dict[str, Manifest]]] = {}  # by namespace, with when it goes stale
        self._listing = asyncio.Lock()

    def wants(self, job: Job, report: JobReport) -> bool:
        return wants_usage(report) and self.context.config().signals.metrics_api

    async def read(self, job: Job, report: JobReport, so_far: Mapping[str, Usage]) -> Mapping[str, Usage]:
        pods = [pod for pod in job.pods if pod.phase == "Running"]
        metrics = await self._pod_metrics(job.ref.namespace) if pods else {}
        settings, now = self.context.config().signals, self.context.clock()
        longest_gap = 2 * settings.interval + _SCRAPE_SLACK
        earlier, kept, usage = self._samples.get(job.ref.uid, {}), {}, {}
        for pod in pods:
            sample = _sample(metrics.get(pod.name, {}), pod)
            if sample is None or now - sample.end > longest_gap:
                continue
            samples = kept[pod.uid] = earlier.get(pod.uid, deque())
            if samples and sample.start - samples[-1].end > longest_gap:
                samples.clear()
            if not samples or sample.end > samples[-1].end:
                samples.append(sample)
            while len(samples) > 1 and samples[1].start <= sample.end - settings.window:
                samples.popleft()
            usage[pod.name] = Usage(Span(samples[0].start, samples[-1].end), max(each.cores for each in samples))
        self._samples[job.ref.uid] = kept
        return usage

    def forget(self, uid: str) -> None:
        self._samples.pop(uid, None)

    async def _pod_metrics(self, namespace: str) -> dict[str, Manifest]:
        """One list serves every stalled job of a namespace."""
        async with self._listing:
            now = self.context.clock()
            self._lists = {key: cached for key, cached in self._lists.items() if now < cached[0]}
            if namespace not in self._lists:
                self._lists[namespace] = await self._list(namespace, now)
            return self._lists[namespace][1]

    async def _list(self, namespace: str, now: float) -> tuple[float, dict[str, Manifest]]:
        path = path_of("metrics.k8s.io/v1beta1", "pods", namespace)
        try:
            items = await list_objects(self.context.api, path, lane=Lane.CAPTURE)
        except ApiError as error:
            self.note("" if error.status == 404 else str(error))
            return now + (_ABSENT_FOR if error.status in (403, 404) else self.interval / 2), {}
        self.note("")
        return now + self.interval / 2, {item.get("metadata", {}).get("name", ""): item for item in items}


def _sample(metrics: Manifest, pod: Pod) -> _Sample | None:
    """Of the containers that do the work: a mesh proxy's CPU is no sign of training."""
    end = parse_time(metrics.get("timestamp"))
    sidecars = {container.name for container in pod.spec.containers if container.sidecar}
    try:
        used = {
            c["name"]: parse_quantity(c["usage"]["cpu"]) for c in metrics["containers"] if c["name"] not in sidecars
        }
    except (KeyError, TypeError):
        return None
    if end is None or end < (pod.created_at or 0) or not used or None in used.values():
        return None
    if pod.spec.main and pod.spec.main not in used:
        return None
    return _Sample(end - (parse_duration(str(metrics.get("window"))) or 0), end, sum(filter(None, used.values())))
