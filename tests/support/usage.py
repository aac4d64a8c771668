"""Stand-ins for the metrics API and for the DCGM exporter's past."""

import subprocess
import time
from contextlib import contextmanager

from tests.support.client import Client, ref
from tests.support.crds import small_crd
from tests.support.daemon import http_get
from tests.support.jobs import rfc3339
from tests.support.processes import Process, free_port
from tests.support.programs import program


@contextmanager
def metrics_api(cluster):
    """The API server serves metrics.k8s.io from a CRD. Gives a function that sets a pod's CPU by container."""
    crd = small_crd("metrics.k8s.io", "PodMetrics", "v1beta1")
    crd["metadata"] = {
        "name": "pods.metrics.k8s.io",
        "annotations": {"api-approved.kubernetes.io": "unapproved, a test"},
    }
    crd["spec"]["names"] = {"kind": "PodMetrics", "plural": "pods"}
    cluster.install_crds([crd])

    def set_cpu(pod, at=None, window="15s", **cpu):
        metrics = ref("metrics.k8s.io/v1beta1", "PodMetrics", pod["metadata"]["name"], pod["metadata"]["namespace"])
        containers = [{"name": name, "usage": {"cpu": used}} for name, used in cpu.items()]
        reading = {"timestamp": rfc3339(at or time.time() + 1), "window": window, "containers": containers}
        cluster.patch(metrics, reading) if cluster.get(metrics) else Client.create(cluster, metrics | reading)

    try:
        yield set_cpu
    finally:
        cluster.remove_crd(crd)


@contextmanager
def prometheus_with(folder, series):
    """A real Prometheus that holds these samples, given as {'name{labels}': [(time, value), ...]}. Gives its URL."""
    lines = [f"{name} {value} {at:.0f}\n" for name, samples in sorted(series.items()) for at, value in samples]
    (folder / "past.txt").write_text("".join(lines) + "# EOF\n")
    (folder / "prometheus.yaml").write_text("{}")
    backfill = [program("promtool"), "tsdb", "create-blocks-from", "openmetrics", folder / "past.txt", folder / "data"]
    subprocess.run(backfill, check=True, capture_output=True)
    address = f"127.0.0.1:{free_port()}"
    flags = [
        f"--config.file={folder / 'prometheus.yaml'}",
        f"--storage.tsdb.path={folder / 'data'}",
        f"--web.listen-address={address}",
    ]
    with Process([program("prometheus"), *flags], folder / "prometheus.log") as prometheus:
        prometheus.wait_for(lambda: http_get(f"http://{address}/-/ready").ok, "Prometheus")
        yield f"http://{address}"
