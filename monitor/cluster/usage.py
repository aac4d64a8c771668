"""How busy a job's pods are: CPU from the metrics API, and GPU activity from DCGM through Prometheus."""

import asyncio
import itertools
import math
from collections import defaultdict, deque
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import aiohttp
import msgspec
import structlog

from monitor.cluster.api import Api, ApiError, path_of
from monitor.cluster.listing import list_objects
from monitor.model.history import Span, Usage
from monitor.model.job import Job
from monitor.model.objects import Manifest, Pod
from monitor.model.policy import SignalSettings
from monitor.model.time import parse_duration, parse_time

_CPU_UNITS = {"n": 1e-9, "u": 1e-6, "m": 1e-3, "k": 1e3}
_ABSENT_FOR = 300
_QUERY_SECONDS = 10
_PODS_PER_QUERY = 200
_SCRAPE_SLACK = 90  # DCGM samples every 30 s, and Prometheus scrapes about as often

# The exporter's own pod takes `pod` unless the scrape honours labels, and its legacy mode has other names again.
_POD_LABELS = (("exported_namespace", "exported_pod"), ("namespace", "pod"), ("pod_namespace", "pod_name"))
_DEVICE_LABELS = ("gpu", "UUID", "GPU_I_ID")
_GPU_METRICS = {
    "DCGM_FI_DEV_GPU_UTIL": ("gpu_utilisation", 0.01),
    "DCGM_FI_PROF_GR_ENGINE_ACTIVE": ("gpu_utilisation", 1),  # the only one under MIG
    "DCGM_FI_PROF_PIPE_TENSOR_ACTIVE": ("gpu_tensor_activity", 1),
}

log = structlog.get_logger()


class _Sample(NamedTuple):
    start: float
    end: float
    cores: float


class _Series(msgspec.Struct):
    metric: dict[str, str]
    values: list[tuple[float, str]]


class _Matrix(msgspec.Struct):
    result: list[_Series]


class _Answer(msgspec.Struct):
    data: _Matrix


class UsageReader:
    """Reads only when asked. A reading that is missing, stale or has a gap is left out, never taken for zero."""

    def __init__(self, api: Api, settings: SignalSettings) -> None:
        self.settings = settings
        self._api = api
        self._samples: dict[str, dict[str, deque[_Sample]]] = {}  # by job UID, then pod UID
        self._lists: dict[str, tuple[float, dict[str, Manifest]]] = {}  # by namespace, with when it goes stale
        self._problems: dict[str, str] = {}
        self._session: aiohttp.ClientSession | None = None

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(f"{source}: {problem}" for source, problem in self._problems.items())

    async def read(self, job: Job, now: float) -> Mapping[str, Usage]:
        """By pod name. The metrics API keeps no past, so a pod's span grows from call to call, up to the window."""
        pods = [pod for pod in job.pods if pod.phase == "Running"]
        cpu = await self._read_cpu(job, pods, now) if self.settings.metrics_api and pods else {}
        usage = {}
        for pod in pods:
            if samples := cpu.get(pod.uid):
                span = Span(samples[0].start, samples[-1].end)
                usage[pod.name] = Usage(span, cpu_cores=max(sample.cores for sample in samples))
        with_gpus = [pod for pod in pods if pod.spec.gpus] if self.settings.prometheus_url else []
        for offset in range(0, len(with_gpus), _PODS_PER_QUERY):
            batch = with_gpus[offset : offset + _PODS_PER_QUERY]
            series = await self._read_gpus(job.ref.namespace, batch, now)
            for pod in batch:
                # Pods are re-created under their names, and an earlier one's readings are not this one's.
                whole = Usage(Span(max(now - self.settings.window, pod.created_at or 0), now))
                known = usage.get(pod.name, whole)
                if readings := _gpu_readings(series.get(pod.name, []), known.span, pod.spec.gpus):
                    usage[pod.name] = msgspec.structs.replace(known, **readings)
        return usage

    def forget(self, uid: str) -> None:
        self._samples.pop(uid, None)

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def _read_cpu(self, job: Job, pods: list[Pod], now: float) -> dict[str, deque[_Sample]]:
        metrics = await self._pod_metrics(job.ref.namespace, now)
        earlier = self._samples.get(job.ref.uid, {})
        kept = {}
        longest_gap = 2 * self.settings.interval + _SCRAPE_SLACK
        for pod in pods:
            sample = _cpu_sample(metrics.get(pod.name, {}), pod)
            if sample is None or now - sample.end > longest_gap:
                continue
            samples = kept[pod.uid] = earlier.get(pod.uid, deque())
            if samples and sample.start - samples[-1].end > longest_gap:
                samples.clear()
            if not samples or sample.end > samples[-1].end:
                samples.append(sample)
            while len(samples) > 1 and samples[1].start <= sample.end - self.settings.window:
                samples.popleft()
        self._samples[job.ref.uid] = kept
        return kept

    async def _pod_metrics(self, namespace: str, now: float) -> dict[str, Manifest]:
        """One list serves every stalled job of a namespace."""
        self._lists = {key: cached for key, cached in self._lists.items() if now < cached[0]}
        if namespace not in self._lists:
            try:
                items = await list_objects(self._api, path_of("metrics.k8s.io/v1beta1", "pods", namespace))
            except ApiError as error:
                self._note("the metrics API", "" if error.status == 404 else str(error))
                self._lists[namespace] = (now + (_ABSENT_FOR if error.status in (403, 404) else 0), {})
            else:
                self._note("the metrics API", "")
                by_name = {item.get("metadata", {}).get("name", ""): item for item in items}
                self._lists[namespace] = (now + self.settings.interval / 2, by_name)
        return self._lists[namespace][1]

    async def _read_gpus(self, namespace: str, pods: list[Pod], now: float) -> dict[str, list[_Series]]:
        names = "|".join(pod.name.replace(".", "[.]") for pod in pods)
        seconds = math.ceil(self.settings.window + _SCRAPE_SLACK)
        by_pod: dict[str, list[_Series]] = {}
        for namespace_label, pod_label in _POD_LABELS:
            labels = f'__name__=~"{"|".join(_GPU_METRICS)}",{namespace_label}="{namespace}",{pod_label}=~"{names}"'
            try:
                found = await self._query(f"{{{labels}}}[{seconds}s]", now)
            except (aiohttp.ClientError, OSError, ValueError) as error:
                self._note("Prometheus", _without_url(error))
                return {}
            for series in found:
                by_pod.setdefault(series.metric.get(pod_label, ""), []).append(series)
            if by_pod:
                break
        self._note("Prometheus", "")
        return by_pod

    async def _query(self, query: str, now: float) -> list[_Series]:
        if self._session is None:
            self._session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=_QUERY_SECONDS))
        headers = {}
        if self.settings.prometheus_token_file:
            token = await asyncio.to_thread(Path(self.settings.prometheus_token_file).read_text)
            headers["Authorization"] = f"Bearer {token.strip()}"
        url = f"{self.settings.prometheus_url.rstrip('/')}/api/v1/query"
        form = {"query": query, "time": f"{now:.3f}"}
        async with self._session.post(url, data=form, headers=headers, raise_for_status=True) as response:
            return msgspec.json.decode(await response.read(), type=_Answer).data.result

    def _note(self, source: str, problem: str) -> None:
        if not problem:
            self._problems.pop(source, None)
        elif self._problems.get(source) != problem:
            self._problems[source] = problem
            log.warning("usage_unreadable", source=source, error=problem)


def _without_url(error: Exception) -> str:
    """The URL may hold a password."""
    if isinstance(error, aiohttp.ClientResponseError):
        return f"it answers {error.status} {error.message}"
    return "its answer is no query result" if isinstance(error, ValueError) else str(error) or "timed out"


def _cpu_sample(metrics: Manifest, pod: Pod) -> _Sample | None:
    """Of the containers that do the work: a mesh proxy's CPU is no sign of training."""
    end = parse_time(metrics.get("timestamp"))
    sidecars = {container.name for container in pod.spec.containers if container.sidecar}
    try:
        cores = {c["name"]: _cores(c["usage"]["cpu"]) for c in metrics["containers"] if c["name"] not in sidecars}
    except (KeyError, TypeError, ValueError):
        return None
    if end is None or end < (pod.created_at or 0) or not cores or (pod.spec.main and pod.spec.main not in cores):
        return None
    return _Sample(end - (parse_duration(str(metrics.get("window"))) or 0), end, sum(cores.values()))


def _cores(quantity: str) -> float:
    unit = _CPU_UNITS.get(quantity[-1:])
    return float(quantity[:-1]) * unit if unit else float(quantity)


def _gpu_readings(found: list[_Series], span: Span, gpus: int) -> dict[str, float]:
    """The highest value over a pod's GPUs, for each measure that every one of them reported throughout the span."""
    highest: dict[str, float] = {}
    devices: defaultdict[str, set[tuple[str | None, ...]]] = defaultdict(set)  # those that reported throughout
    for series in found:
        field, scale = _GPU_METRICS[series.metric["__name__"]]
        samples = [(at, value) for at, text in series.values if math.isfinite(value := float(text))]
        before = [sample for sample in samples if sample[0] <= span.start]
        samples = before[-1:] + samples[len(before) :]
        times = [span.start, *(at for at, _ in samples), span.end]
        highest[field] = max([highest.get(field, 0), *(value * scale for _, value in samples)])
        if samples and all(later - earlier <= _SCRAPE_SLACK for earlier, later in itertools.pairwise(times)):
            devices[field].add(tuple(map(series.metric.get, _DEVICE_LABELS)))
    return {field: value for field, value in highest.items() if len(devices[field]) >= gpus}
