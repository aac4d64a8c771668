"""CPU from the metrics API, and GPU activity from a real Prometheus."""

import pytest

from monitor.cluster import connect
from monitor.cluster.usage import UsageReader
from monitor.model.history import Span, Usage
from monitor.model.job import Job
from monitor.model.objects import Container, ObjectRef, Pod, PodSpec
from monitor.model.policy import SignalSettings
from tests.support.client import ref
from tests.support.processes import free_port
from tests.support.usage import metrics_api, prometheus_with

NOW = 1_700_000_000
SPEC = PodSpec((Container("main", gpus=2), Container("proxy", sidecar=True)), main="main")


def job_with(namespace, *names, created_at=NOW - 7200):
    pods = tuple(Pod(namespace, name, f"uid-{name}", SPEC, phase="Running", created_at=created_at) for name in names)
    return Job(ObjectRef("batch/v1", "Job", namespace, "train", "uid"), "Job", pods=pods)


@pytest.fixture
async def reader(cluster):
    async with await connect(str(cluster.kubeconfig)) as api:
        reader = UsageReader(api, SignalSettings())
        yield reader
        await reader.close()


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
        **gpu("DEV_POWER_USAGE", exported("hung"), 95),
        **gpu("DEV_GPU_UTIL", exported("gap"), 0),
        **gpu("DEV_GPU_UTIL", exported("gap"), 0, number=1, skip=range(120, 400)),
        **gpu("DEV_GPU_UTIL", exported("half-seen"), 0),
        **gpu("PROF_GR_ENGINE_ACTIVE", 'namespace="mig",pod="a"', 0.5),
        **gpu("DEV_GPU_UTIL", 'pod_namespace="legacy",pod_name="a"', 25),
    }
    for labels in (exported("idle"), exported("hung"), 'pod_namespace="legacy",pod_name="a"'):
        series |= gpu("DEV_GPU_UTIL", labels, 0, number=1)
    series |= gpu("PROF_GR_ENGINE_ACTIVE", 'namespace="mig",pod="a"', 0, number=1)
    series |= gpu("PROF_PIPE_TENSOR_ACTIVE", exported("hung"), 0, number=1) | gpu(
        "DEV_POWER_USAGE", exported("hung"), 90, number=1
    )
    span = Span(NOW - 600, NOW)
    with prometheus_with(tmp_path, series) as url:
        reader.settings = SignalSettings(prometheus_url=url)
        assert await reader.read(job_with("ml", "idle", "one.busy", "hung", "gap", "half-seen", "absent"), NOW) == {
            "idle": Usage(span, gpu_utilisation=0),
            "one.busy": Usage(span, gpu_utilisation=0.8),
            "hung": Usage(span, gpu_utilisation=1, gpu_tensor_activity=0, gpu_power_watts=95),
        }
        assert await reader.read(job_with("mig", "a"), NOW) == {"a": Usage(span, gpu_utilisation=0.5)}
        assert await reader.read(job_with("legacy", "a"), NOW) == {"a": Usage(span, gpu_utilisation=0.25)}
        young = job_with("ml", "one.busy", created_at=NOW - 100)
        assert await reader.read(young, NOW) == {"one.busy": Usage(Span(NOW - 100, NOW), gpu_utilisation=0)}
        assert reader.problems == ()

        reader.settings = SignalSettings(prometheus_url=url.replace("//", "//user:secret@") + "/wrong")
        assert await reader.read(job_with("ml", "idle"), NOW) == {}
        assert reader.problems == ("Prometheus: it answers 404 Not Found",)


async def test_an_unreachable_prometheus_is_reported_and_proves_nothing(reader):
    reader.settings = SignalSettings(prometheus_url=f"http://127.0.0.1:{free_port()}")
    assert await reader.read(job_with("ml", "a"), NOW) == {}
    assert reader.problems[0].startswith("Prometheus: Cannot connect")
