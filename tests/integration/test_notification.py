"""A failing job, through the daemon, Prometheus and Alertmanager to a receiver."""

import subprocess

from monitor.model.codes import CODES
from tests.support.crds import small_crd
from tests.support.daemon import Daemon
from tests.support.jobs import TorchJob
from tests.support.monitoring import HOLD, Alertmanager, Prometheus, Receiver, broken_job
from tests.support.programs import program

CONFIG = {"daemon": {"sweepInterval": "1s"}}


def test_one_broken_job_is_one_notification_and_then_a_resolved_one(cluster, namespace, tmp_path):
    cluster.install_crds([small_crd("kubeflow.org", "PyTorchJob", "v1")])
    TorchJob(cluster, namespace, "sound").train(5)
    broken_job(cluster, namespace, "held", HOLD)
    job = broken_job(cluster, namespace, "resnet", {"jobwarden.io/team": "vision"})
    with (
        Receiver() as receiver,
        Alertmanager(tmp_path, receiver) as alertmanager,
        Daemon(cluster.kubeconfig, tmp_path, "-n", namespace, config=CONFIG) as daemon,
        Prometheus(tmp_path, [daemon], alertmanager) as prometheus,
    ):
        daemon.wait_for(lambda: receiver.messages, "a notification")
        assert [daemon.verdict(name) for name in ("sound", "held", "resnet")] == ["healthy", "failing", "failing"]
        subprocess.run([program("promtool"), "check", "metrics"], input=daemon.scrape(), text=True, check=True)
        # Several more rounds of Alertmanager's, in which nothing new may be sent.
        prometheus.wait_for(lambda: prometheus.query('count_over_time(ALERTS{alertstate="firing"}[5m]) > 5'))

        job.train(5)
        daemon.wait_for(lambda: len(receiver.messages) > 1 and len(receiver.webhooks) > 1, "a resolved notification")

    assert [(each["status"], each["receiver"], len(each["alerts"])) for each in receiver.webhooks] == [
        ("firing", "jobwarden-team-vision", 1),
        ("resolved", "jobwarden-team-vision", 1),
    ]
    firing, resolved = receiver.messages
    assert firing["title"] == f"[FIRING] PyTorchJob {namespace}/resnet: gpu-oom"
    assert firing["text"].strip().splitlines() == [
        f"PyTorchJob {namespace}/resnet is failing: gpu-oom. GPUs held: 2.",
        "Pod: resnet-worker-0 on node node-0",
        f"Fix: {CODES['gpu-oom'].fix}",
        f"More: jobwarden diagnose PyTorchJob/resnet -n {namespace}",
        "Runbook: docs/runbooks/JobwardenJobFailing.md",
    ]
    assert resolved["title"] == f"[RESOLVED] PyTorchJob {namespace}/resnet: gpu-oom"
    assert "TENANT-TEXT" not in str(receiver.webhooks)
