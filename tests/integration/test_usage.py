"""CPU from the metrics API, and GPU activity from a real Prometheus."""

import json
import time

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from monitor.cli.main import main
from monitor.cluster import connect
from monitor.config import Config
from monitor.model.history import Span, Usage
from monitor.model.job import Job
from monitor.model.objects import Container, ObjectRef, Pod, PodSpec
from monitor.model.policy import SignalSettings
from monitor.model.report import JobReport, Phase, Verdict
from monitor.signals import Context, Sources
from tests.support.client import ref
from tests.support.jobs import TorchJob
from tests.support.processes import free_port
from tests.support.usage import metrics_api, prometheus_with

NOW = 1_700_000_000
SPEC = PodSpec((Container("main", gpus=2), Container("proxy", sidecar=True)), main="main")


def job_with(namespace, *names, created_at=NOW - 7200, spec=SPEC):
    pods = tuple(Pod(namespace, name, f"uid-{name}", spec, phase="Running", created_at=created_at) for name in names)
    return Job(ObjectRef("batch/v1", "Job", namespace, "train", "uid"), "Job", pods=pods)


class Reader:
    def __init__(self, api):
        self.settings, self.now = SignalSettings(), NOW
        self.sources = Sources(Context(api, lambda: Config(signals=self.settings), lambda: self.now))

    @property
    def problems(self):
        return self.sources.problems

    async def read(self, job, now):
        self.now = now
        stalled = JobReport("Job", job.ref.namespace, "train", "uid", Verdict.FAILING, Phase.TRAINING, overdue=True)
        return await self.sources.read("usage", job, stalled)


@pytest.fixture
async def reader(cluster):
    async with await connect(str(cluster.kubeconfig)) as api:
        reader = Reader(api)
        async with reader.sources:
            yield reader


async def test_cpu_is_the_highest_of_an_unbroken_recent_stretch(cluster, namespace, reader):
    job, pod = job_with(namespace, "a", "unmeasured"), ref("v1", "Pod", "a", namespace)

    async def read_after(seconds, cpu):
        set_cpu(pod, NOW + seconds, main=cpu, proxy="900m")
        return await reader.read(job, NOW + seconds)

    with metrics_api(cluster) as set_cpu:
        assert await read_after(0, "2") == {"a": Usage(Span(NOW - 15, NOW), 2)}
        assert await read_after(100, "1500000n") == {"a": Usage(Span(NOW - 15, NOW + 100), 2)}
        for seconds in range(200, 700, 100):
            await read_after(seconds, "3m")
        assert await read_after(700, "0") == {"a": Usage(Span(NOW + 85, NOW + 700), 0.003)}
        assert await reader.read(job, NOW + 1000) == {}, "a stale reading is no reading"
        assert await read_after(1100, "250u") == {"a": Usage(Span(NOW + 1085, NOW + 1100), 0.00025)}
        assert await read_after(1200, "lots") == {}


async def test_a_cluster_without_the_metrics_api_is_no_problem(namespace, reader):
    assert (await reader.read(job_with(namespace, "a"), NOW), reader.problems) == ({}, ())


def gpu(metric, labels, value, number=0, skip=()):
    samples = [(NOW - ago, value(ago) if callable(value) else value) for ago in range(900, -1, -30) if ago not in skip]
    return {f'DCGM_FI_{metric}{{gpu="{number}",{labels}}}': samples}


async def test_gpu_readings(reader, tmp_path):
    def exported(pod, namespace="ml"):
        return f'namespace="gpu-operator",pod="dcgm-exporter-x",exported_namespace="{namespace}",exported_pod="{pod}"'

    series = {
        **gpu("DEV_GPU_UTIL", exported("idle"), lambda ago: 100 if ago > 700 else 0),
        **gpu("DEV_GPU_UTIL", exported("idle", "another"), 100),
        **gpu("DEV_GPU_UTIL", exported("one.busy"), 0),
        **gpu("DEV_GPU_UTIL", exported("one.busy"), lambda ago: 80 if ago == 300 else 0, number=1),
        **gpu("DEV_GPU_UTIL", exported("hung"), 100),
        **gpu("PROF_PIPE_TENSOR_ACTIVE", exported("hung"), 0),
        **gpu("DEV_GPU_UTIL", exported("gap"), 0),
        **gpu("DEV_GPU_UTIL", exported("gap"), 0, number=1, skip=range(120, 400)),
        **gpu("DEV_GPU_UTIL", exported("half-seen"), 0),
        **gpu("PROF_GR_ENGINE_ACTIVE", 'namespace="mig",pod="a"', 0.5),
        **gpu("DEV_GPU_UTIL", 'pod_namespace="legacy",pod_name="a"', 25),
    }
    for labels in (exported("idle"), exported("hung"), 'pod_namespace="legacy",pod_name="a"'):
        series |= gpu("DEV_GPU_UTIL", labels, 0, number=1)
    series |= gpu("PROF_GR_ENGINE_ACTIVE", 'namespace="mig",pod="a"', 0, number=1)
    series |= gpu("PROF_PIPE_TENSOR_ACTIVE", exported("hung"), 0, number=1)
    span = Span(NOW - 600, NOW)
    with prometheus_with(tmp_path, series) as url:
        reader.settings = SignalSettings(prometheus_url=url)
        assert await reader.read(job_with("ml", "idle", "one.busy", "hung", "gap", "half-seen", "absent"), NOW) == {
            "idle": Usage(span, gpu_utilisation=0),
            "one.busy": Usage(span, gpu_utilisation=0.8),
            "hung": Usage(span, gpu_utilisation=1, gpu_tensor_activity=0),
        }
        assert await reader.read(job_with("mig", "a"), NOW) == {"a": Usage(span, gpu_utilisation=0.5)}
        assert await reader.read(job_with("legacy", "a"), NOW) == {"a": Usage(span, gpu_utilisation=0.25)}
        young = job_with("ml", "one.busy", created_at=NOW - 100)
        assert await reader.read(young, NOW) == {"one.busy": Usage(Span(NOW - 100, NOW), gpu_utilisation=0)}
        claimed = job_with("ml", "idle", "gap", "absent", spec=PodSpec((Container("main", claims=True),), main="main"))
        assert await reader.read(claimed, NOW) == {"idle": Usage(span, gpu_utilisation=0)}
        assert reader.problems == ()

        reader.settings = SignalSettings(prometheus_url=url.replace("//", "//user:secret@") + "/wrong")
        assert await reader.read(job_with("ml", "idle"), NOW) == {}
        assert reader.problems == ("Prometheus: it answers 404 Not Found",)


async def test_an_unreachable_prometheus_is_reported_and_proves_nothing(reader):
    reader.settings = SignalSettings(prometheus_url=f"http://127.0.0.1:{free_port()}")
    assert await reader.read(job_with("ml", "a"), NOW) == {}
    assert reader.problems[0].startswith("Prometheus: Cannot connect")


async def test_no_query_matches_a_metrics_name_by_pattern(reader):
    """Google's managed Prometheus refuses that."""
    queries = []

    async def answer(request):
        queries.append((await request.post())["query"])
        return web.json_response({"data": {"result": []}})

    app = web.Application()
    app.router.add_post("/api/v1/query", answer)
    async with TestServer(app) as server:
        reader.settings = SignalSettings(prometheus_url=str(server.make_url("")))
        await reader.read(job_with("ml", "a"), NOW)
    assert queries and all(query.startswith("DCGM_FI_") and "__name__" not in query for query in queries)


def test_a_snapshot_holds_the_readings_of_a_stalled_job_and_no_other(cluster, namespace, tmp_path):
    now = time.time()
    hung = TorchJob(cluster, namespace, "hung", started=now - 3600).train(50, until=now - 1800)
    fine = TorchJob(cluster, namespace, "fine").train(5)
    with metrics_api(cluster) as set_cpu:
        for pod in (*hung.pods, *fine.pods):
            set_cpu(pod, pytorch="2m")
        assert main(["snapshot", "-n", namespace, "--to", str(tmp_path), "--kubeconfig", str(cluster.kubeconfig)]) == 0
    (signals,) = json.loads((tmp_path / "history/jobs.json").read_text())["signals"].values()
    cores = {pod: usage["cpu_cores"] for pod, usage in signals["usage"].items()}
    assert cores == {"hung-master-0": 0.002, "hung-worker-0": 0.002}
