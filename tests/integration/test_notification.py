"""Failing jobs, through the daemon, Prometheus and Alertmanager to a receiver."""

import shlex
import subprocess

from monitor.model.codes import CODES
from tests.support.crds import small_crd
from tests.support.daemon import Daemon
from tests.support.enforcement import acting
from tests.support.jobs import TorchJob
from tests.support.monitoring import HOLD, Alertmanager, Prometheus, Receiver, broken_job
from tests.support.operators import BatchJob
from tests.support.programs import program

PAGE = "https://jobs.example.com"


def test_each_failure_is_one_notification_however_it_ends(cluster, namespace, tmp_path):
    cluster.install_crds([small_crd("kubeflow.org", "PyTorchJob", "v1")])
    TorchJob(cluster, namespace, "sound").train(5)
    broken_job(cluster, namespace, "held", HOLD)
    lasting = broken_job(cluster, namespace, "resnet", {"jobwarden.io/team": "vision"})
    brief = broken_job(cluster, namespace, "brief")
    hung = BatchJob(cluster, namespace, "hung")
    policy = acting("suspend", match={"confidence": "suspected", "kinds": ["Job"]})
    config = {"daemon": {"sweepInterval": "1s"}, "policy": policy}
    flags = ("-n", namespace, "--enforce", "--home-namespace", namespace, "--state-dir", tmp_path, "--ui-url", PAGE)
    with (
        Receiver() as receiver,
        Alertmanager(tmp_path, receiver) as alertmanager,
        Daemon(cluster.kubeconfig, tmp_path, *flags, config=config) as daemon,
    ):

        def incident(job, **labels):
            return daemon.samples("jobwarden_incident_info", job_name=job.name, **labels)

        daemon.wait_ready().wait_for(lambda: incident(brief, confidence="confirmed"), "the brief failure")
        cluster.delete(brief.object)
        daemon.wait_for(lambda: hung.reconcile() or incident(hung, outcome="stopped"), "the suspension")
        daemon.wait_for(lambda: incident(brief, outcome="deleted"), "its end")
        with Prometheus(tmp_path, [daemon], alertmanager) as prometheus:
            daemon.wait_for(lambda: len(receiver.messages) >= 3, "three notifications")
            assert [daemon.verdict(name) for name in ("sound", "held", "resnet")] == ["healthy", "failing", "failing"]
            subprocess.run([program("promtool"), "check", "metrics"], input=daemon.scrape(), text=True, check=True)
            cluster.delete(lasting.object)
            # Several more rounds of Prometheus and Alertmanager, in which nothing new may be sent.
            ended = 'count_over_time(jobwarden_incident_info{job_name="resnet", outcome="deleted"}[5m]) > 7'
            prometheus.wait_for(lambda: prometheus.query(ended), "the end of the lasting failure")
        (record,) = incident(brief)

    assert [each["status"] for each in receiver.webhooks] == ["firing"] * 3
    assert "TENANT-TEXT" not in str(receiver.webhooks)
    stopped, failed, failing = sorted(receiver.messages, key=lambda message: message["title"])
    assert (failing["channel"], failing["title"]) == ("#vision", f"[FIRING] PyTorchJob {namespace}/resnet: gpu-oom")
    assert failing["text"].strip().splitlines() == [
        f"PyTorchJob {namespace}/resnet is failing: gpu-oom. GPUs held: 2.",
        "Pod: resnet-worker-0 on node node-0",
        f"Fix: {CODES['gpu-oom'].fix}",
        f"More: jobwarden diagnose PyTorchJob/resnet -n {namespace}",
        f"Page: {PAGE}/?job={namespace}/PyTorchJob/resnet",
        "Runbook: docs/runbooks/JobwardenJobFailing.md",
    ]
    assert failed["text"].strip().splitlines() == [
        f"PyTorchJob {namespace}/brief failed: gpu-oom. The job is now deleted.",
        "Pod: brief-worker-0 on node node-0",
        f"Fix: {CODES['gpu-oom'].fix}",
        f"More: jobwarden history PyTorchJob/brief -n {namespace}",
        f"Page: {PAGE}/?incident={namespace}/{record.labels['incident']}",
        "Runbook: docs/runbooks/JobwardenJobFailed.md",
    ]
    told, resume, *_ = stopped["text"].splitlines()
    assert told == f"jobwarden has suspended Job {namespace}/hung for training-stalled."
    kubectl, *words = shlex.split(resume.removeprefix("Resume: "))
    subprocess.run([program(kubectl), "--kubeconfig", cluster.kubeconfig, *words], check=True)
    assert cluster.get(hung.job)["spec"]["suspend"] is False
