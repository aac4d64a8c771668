"""How busy a job's GPUs are, from the DCGM exporter through Prometheus."""

import asyncio
import itertools
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import aiohttp
import msgspec

from monitor.diagnosis import wants_usage
from monitor.model.history import Span, Usage
from monitor.model.job import Job
from monitor.model.objects import Pod
from monitor.model.report import JobReport
from monitor.signals.source import Context, Source

_QUERY_SECONDS = 10
_QUERIES_AT_ONCE = 8
_PODS_PER_QUERY = 200
_SCRAPE_SLACK = 90  # DCGM samples every 30 s, and Prometheus scrapes about as often

# The exporter's own pod takes `pod` unless the scrape honours labels, and its legacy mode has other names again.
_POD_LABELS = (("exported_namespace", "exported_pod"), ("namespace", "pod"), ("pod_namespace", "pod_name"))
_DEVICE_LABELS = ("gpu", "UUID", "GPU_I_ID")
_METRICS = {
    "DCGM_FI_DEV_GPU_UTIL": ("gpu_utilisation", 0.01),
    "DCGM_FI_PROF_GR_ENGINE_ACTIVE": ("gpu_utilisation", 1),  # the only one under MIG
    "DCGM_FI_PROF_PIPE_TENSOR_ACTIVE": ("gpu_tensor_activity", 1),
}


class _Series(msgspec.Struct):
    metric: dict[str, str]
    values: list[tuple[float, str]]


class _Matrix(msgspec.Struct):
    result: list[_Series]


class _Answer(msgspec.Struct):
    data: _Matrix


_Found = list[tuple[str, _Series]]  # each with its metric's name


class Dcgm(Source[Mapping[str, Usage]]):
    """Where a pod's CPU has been read, its GPUs are read over the same span."""

    name = "Prometheus"
    field = "usage"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._session: aiohttp.ClientSession | None = None
        self._slots = asyncio.Semaphore(_QUERIES_AT_ONCE)

    def wants(self, job: Job, report: JobReport) -> bool:
        return wants_usage(report) and bool(self.context.config().signals.prometheus_url)

    async def read(self, job: Job, report: JobReport, so_far: Mapping[str, Usage]) -> Mapping[str, Usage]:
        usage, now = dict(so_far), self.context.clock()
        window = self.context.config().signals.window
        pods = [pod for pod in job.pods if pod.phase == "Running" and pod.spec.least_gpus]
        for offset in range(0, len(pods), _PODS_PER_QUERY):
            batch = pods[offset : offset + _PODS_PER_QUERY]
            try:
                found = await self._find(job.ref.namespace, batch, window + _SCRAPE_SLACK, now)
            except (aiohttp.ClientError, OSError, ValueError) as error:
                self.note(_without_url(error))
                return so_far
            self.note("")
            for pod in batch:
                # Pods are re-created under their names, and an earlier one's readings are not this one's.
                known = usage.get(pod.name, Usage(Span(max(now - window, pod.created_at or 0), now)))
                if readings := _readings(found.get(pod.name, []), known.span, pod.spec.least_gpus):
                    usage[pod.name] = msgspec.structs.replace(known, **readings)
        return usage

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def _find(self, namespace: str, pods: Sequence[Pod], seconds: float, now: float) -> dict[str, _Found]:
        """A query for each metric, since Google's managed Prometheus refuses a pattern for the name."""
        names = "|".join(pod.name.replace(".", "[.]") for pod in pods)
        by_pod: dict[str, _Found] = {}
        for namespace_label, pod_label in _POD_LABELS:
            for metric in _METRICS:
                query = f'{metric}{{{namespace_label}="{namespace}",{pod_label}=~"{names}"}}[{math.ceil(seconds)}s]'
                for series in await self._query(query, now):
                    by_pod.setdefault(series.metric.get(pod_label, ""), []).append((metric, series))
            if by_pod:
                break
        return by_pod

    async def _query(self, query: str, now: float) -> list[_Series]:
        settings, headers = self.context.config().signals, {}
        if self._session is None:
            self._session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=_QUERY_SECONDS))
        if settings.prometheus_token_file:
            token = await asyncio.to_thread(Path(settings.prometheus_token_file).read_text)
            headers["Authorization"] = f"Bearer {token.strip()}"
        url, form = f"{settings.prometheus_url.rstrip('/')}/api/v1/query", {"query": query, "time": f"{now:.3f}"}
        async with self._slots, self._session.post(url, data=form, headers=headers, raise_for_status=True) as response:
            return msgspec.json.decode(await response.read(), type=_Answer).data.result


def _without_url(error: Exception) -> str:
    """The URL may hold a password."""
    if isinstance(error, aiohttp.ClientResponseError):
        return f"it answers {error.status} {error.message}"
    return "its answer is no query result" if isinstance(error, ValueError) else str(error) or "timed out"


def _readings(found: _Found, span: Span, gpus: int) -> dict[str, float]:
    """The highest value over a pod's GPUs, for each measure that every one of them reported throughout the span.

    A resource claim need not say how many GPUs it brings, so any that reported at all counts as one of the pod's.
    """
    highest: dict[str, float] = {}
    recent = (series for _, series in found if any(at >= span.start for at, _ in series.values))
    seen = {tuple(map(series.metric.get, _DEVICE_LABELS)) for series in recent}
    throughout: defaultdict[str, set[tuple[str | None, ...]]] = defaultdict(set)
    for metric, series in found:
        field, scale = _METRICS[metric]
        samples = [(at, value) for at, text in series.values if math.isfinite(value := float(text))]
        before = [sample for sample in samples if sample[0] <= span.start]
        samples = before[-1:] + samples[len(before) :]
        times = [span.start, *(at for at, _ in samples), span.end]
        highest[field] = max([highest.get(field, 0), *(value * scale for _, value in samples)])
        if samples and all(later - earlier <= _SCRAPE_SLACK for earlier, later in itertools.pairwise(times)):
            throughout[field].add(tuple(map(series.metric.get, _DEVICE_LABELS)))
    return {field: value for field, value in highest.items() if len(throughout[field]) >= max(gpus, len(seen))}
