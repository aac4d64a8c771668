"""Every dashboard query, on a real Prometheus that scrapes a leader and a standby."""

import re
import time

import pytest

from tests.support.crds import small_crd
from tests.support.daemon import Daemon
from tests.support.grafana import BOARDS, queries, with_variables
from tests.support.jobs import TorchJob
from tests.support.monitoring import HOLD, Prometheus, broken_job

CONFIG = {"daemon": {"sweepInterval": "1s"}}


@pytest.fixture(scope="module")
def scene(running_cluster, tmp_path_factory):
    """One sound job, and one broken job on which an action has been announced."""
    cluster, folder = running_cluster, tmp_path_factory.mktemp("dashboards")
    cluster.install_crds([small_crd("kubeflow.org", "PyTorchJob", "v1")])
    namespace = cluster.new_namespace()
    flags = ("-n", namespace, "--enforce", "--leader-elect", "--home-namespace", namespace)
    TorchJob(cluster, namespace, "sound", started=time.time() - 60).train(20)
    broken = broken_job(cluster, namespace, "resnet", HOLD)
    with (
        Daemon(cluster.kubeconfig, folder, *flags, config=CONFIG) as first,
        Daemon(cluster.kubeconfig, folder, *flags, config=CONFIG) as second,
        Prometheus(folder, [first, second]) as prometheus,
    ):
        first.wait_ready(), second.wait_ready()
        # The hold lets Prometheus see the action counters at 0 first, as it would in a cluster.
        prometheus.wait_for(lambda: prometheus.query("sum(jobwarden_ready) == 2 and on () jobwarden_job_step"))
        cluster.patch(broken.object, {"metadata": {"annotations": dict.fromkeys(HOLD)}})
        prometheus.wait_for(lambda: prometheus.query("increase(jobwarden_actions_total[1m]) > 0"), "an announcement")
        yield prometheus, namespace
    cluster.reset()


def answer(scene, board, query):
    prometheus, namespace = scene
    chosen = {"namespace": namespace, "kind": "PyTorchJob", "job_name": "resnet"} if board == "jobwarden-job" else {}
    return prometheus.query(with_variables(query, **chosen))


def panel(scene, board, title):
    return answer(scene, board, next(query for each, query in queries(BOARDS[board]) if each == title))


@pytest.mark.parametrize("board", BOARDS)
def test_every_query_returns_data(scene, board):
    def empty():
        return [title for title, query in queries(BOARDS[board]) if not answer(scene, board, query)]

    scene[0].wait_for(lambda: not empty(), f"data in {empty()}", timeout=30, interval=1)


@pytest.mark.parametrize("board", BOARDS)
def test_every_variable_offers_a_choice(scene, board):
    prometheus, namespace = scene
    for variable in BOARDS[board]["templating"]["list"][1:]:
        series, label = re.fullmatch(r"label_values\((.+), (\w+)\)", variable["query"]).groups()
        selector = with_variables(series, namespace=namespace, kind="PyTorchJob")
        assert prometheus.api(f"label/{label}/values", **{"match[]": selector}), variable["name"]


@pytest.mark.parametrize(
    ("board", "title", "value"),
    [
        ("jobwarden-fleet", "Failing", "1"),
        ("jobwarden-fleet", "Healthy", "1"),
        ("jobwarden-fleet", "Stopped", "0"),
        ("jobwarden-fleet", "GPUs wasted now", "2"),
        ("jobwarden-job", "Step", "20"),
        ("jobwarden-daemon", "Replicas ready", "2"),
        ("jobwarden-daemon", "Shards without a leader", "0"),
    ],
)
def test_two_replicas_double_nothing(scene, board, title, value):
    assert [row["value"][1] for row in panel(scene, board, title)] == [value]


def test_the_table_of_trouble_names_the_cause_the_pod_and_the_cost(scene):
    (row,) = panel(scene, "jobwarden-fleet", "Jobs in trouble")
    assert [row["metric"][label] for label in ("job_name", "code", "culprit_pod")] == [
        "resnet",
        "gpu-oom",
        "resnet-worker-0",
    ]
    assert 0.7 <= float(row["value"][1]) < 1
