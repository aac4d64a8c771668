"""An MPIJob whose pods all run and whose program never starts, under the real daemon."""

import pytest
import yaml

from tests.support.client import ref
from tests.support.jobs import replay
from tests.support.local_daemon import LocalDaemon
from tests.support.programs import ROOT
from tests.support.usage import metrics_api

INCIDENT = ROOT / "tests/incidents/mpi-slots-exceed-cpus-silent"
TERMINATED = {"activeDeadlineSeconds": 1, "cleanPodPolicy": "Running"}


@pytest.fixture
def job(cluster, namespace):
    replay(cluster, INCIDENT, namespace)
    return ref("kubeflow.org/v1", "MPIJob", "digits-cpu", namespace)


def enforcing(cluster, namespace, folder, config):
    return LocalDaemon(cluster.kubeconfig, folder, namespace, config=config, enforce=True, home_namespace=namespace)


def wait_for_action(cluster, daemon, job):
    def status():
        return cluster.get(job)["metadata"].get("annotations", {}).get("jobwarden.io/status", "")

    daemon.wait_for(lambda: cluster.get(job)["metadata"]["generation"] > 1, "an action")
    return status(), cluster.get(job)["spec"]["runPolicy"]


def test_it_is_only_suspected_until_its_owner_asks_for_termination(cluster, namespace, tmp_path, job):
    with enforcing(cluster, namespace, tmp_path, {"policy": {"notice": "0"}}) as daemon:
        daemon.wait_for_finding("digits-cpu", "launcher-stalled")
        assert "only suspected" in daemon.job("digits-cpu")["decision"]["reason"]
        cluster.patch(job, {"metadata": {"annotations": {"jobwarden.io/on-stall": "terminate"}}})
        status, run_policy = wait_for_action(cluster, daemon, job)
    assert "rule owner-on-stall" in status
    assert TERMINATED.items() <= run_policy.items()


def test_the_strict_policy_terminates_it(cluster, namespace, tmp_path, job):
    strict = yaml.safe_load((ROOT / "deploy/policies/strict.yaml").read_text().replace("notice: 5m", "notice: 1s"))
    with enforcing(cluster, namespace, tmp_path, strict) as daemon:
        status, run_policy = wait_for_action(cluster, daemon, job)
    assert "rule end-launches-that-never-began" in status
    assert TERMINATED.items() <= run_policy.items()


def test_the_builtin_rules_stop_it_once_every_pod_is_shown_idle(cluster, namespace, tmp_path, job):
    config = {"policy": {"notice": "1s"}, "signals": {"interval": "1s"}}
    with metrics_api(cluster) as set_cpu, enforcing(cluster, namespace, tmp_path, config) as daemon:
        for pod in cluster.list("v1", "Pod", namespace):
            set_cpu(pod, window="10m", **{pod["spec"]["containers"][0]["name"]: "1m"})
        status, run_policy = wait_for_action(cluster, daemon, job)
    assert "launcher-stalled is confirmed" in status
    assert run_policy["suspend"] is True
