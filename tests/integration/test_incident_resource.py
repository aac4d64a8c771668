"""The Incident CRD as it comes and goes."""

import time

from monitor.cli.main import main
from monitor.incidents.record import encode
from tests.support.helm import CHART, helm
from tests.support.incidents import CRD, fail, installed, past_incident, records
from tests.support.jobs import TorchJob
from tests.support.local_daemon import LocalDaemon
from tests.support.processes import wait_for


def test_without_the_crd_it_says_so_once_and_records_when_it_comes(cluster, namespace, tmp_path, capsys):
    fail(TorchJob(cluster, namespace, "oom").train(5))
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace) as daemon:
        daemon.wait_for(lambda: daemon.samples("jobwarden_incident_info", code="gpu-oom"))
        assert main(["history", "-n", namespace, "--kubeconfig", str(cluster.kubeconfig)]) == 2
        assert "not installed" in capsys.readouterr().err
        with installed(cluster):
            daemon.wait_for(lambda: records(cluster, namespace))
        assert [each["event"] for each in daemon.records() if "incident" in each["event"]] == ["incidents_not_recorded"]


def test_an_upgrade_installs_it_and_an_uninstall_keeps_the_records(cluster, namespace):
    def run(*words):
        done = helm(*words, "--kubeconfig", cluster.kubeconfig, "--namespace", namespace)
        assert done.returncode == 0, done.stderr

    run("install", "jobwarden", CHART, "--set", "incidents.installCRD=false")
    assert cluster.get(CRD) is None
    run("upgrade", "jobwarden", CHART, "--reset-values")
    wait_for(lambda: cluster.kubectl("get", "incidents").returncode == 0, "the resource to be served")
    try:
        cluster.create(encode(past_incident("resnet", namespace, time.time())))
        run("uninstall", "jobwarden")
        assert len(records(cluster, namespace)) == 1
        assert not cluster.get(CRD)["metadata"].get("deletionTimestamp")
    finally:
        cluster.remove_crd(CRD)
        cluster.kubectl("delete", "clusterrole", f"{namespace}-jobwarden-view-incidents")
