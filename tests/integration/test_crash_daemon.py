"""Real `jobwarden run` processes: SIGKILL at each step of an action, and two replicas."""

import json
import signal
import sys

import pytest

from monitor.cli.main import main
from tests.support.client import owned_by, ref
from tests.support.daemon import Daemon
from tests.support.enforcement import acting
from tests.support.operators import BatchJob, VolcanoJob
from tests.support.processes import wait_for
from tests.support.programs import ROOT

WRITES = {"cycle": (BatchJob, 4), "command": (VolcanoJob, 3), "re-creation": (BatchJob, 7)}  # the two records included


def run(cluster, namespace, folder, **options):
    policy = acting("restart", match={"confidence": "suspected"}) | {"recreate": {"namespaces": [namespace]}}
    flags = ("--enforce", "-n", namespace, "--home-namespace", namespace, "--state-dir", folder / "state")
    return Daemon(cluster.kubeconfig, folder, *flags, config={"policy": policy}, cwd=ROOT, **options)


def is_restarted(job):
    job.reconcile()
    return job.job is not None and job.starts > 1 and "restart succeeded" in (job.annotation("status") or "")


def journal(cluster, namespace):
    return cluster.list("v1", "ConfigMap", namespace, labelSelector="jobwarden.io/journal")


@pytest.mark.parametrize("path", WRITES)
def test_sigkill_after_each_step(cluster, namespace, tmp_path, path):
    """Each process first finishes what the last one left, and is then killed one step later in another job's restart."""
    kind, writes = WRITES[path]
    jobs, volumes = [], []
    for count in range(1, writes + 2):
        cluster.delete(ref("coordination.k8s.io/v1", "Lease", "jobwarden", namespace))  # spares the wait for its expiry
        doomed = (sys.executable, "-m", "tests.support.doomed", f"job-{count}", count)
        with run(cluster, namespace, tmp_path, command=doomed) as daemon:
            daemon.wait_for(lambda: all(map(is_restarted, jobs)) and not journal(cluster, namespace), "the restart")
            if count <= writes:
                jobs.append(job := kind(cluster, namespace, f"job-{count}"))
                if path == "re-creation":
                    job.fail()
                    volumes.append(job.checkpoints())
                status = wait_for(
                    lambda job=job: job.reconcile() or daemon.popen.poll(), "the kill", explain=daemon.output
                )
                assert status == -signal.SIGKILL

    for job in jobs:
        assert (job.starts, job.overlaps, json.loads(job.annotation("record"))["restarts"]) == (2, 0, 1)
        assert (job.job["metadata"]["uid"] != job.submitted["metadata"]["uid"]) is (path == "re-creation")
    for job, volume in zip(jobs, volumes, strict=False):
        assert cluster.get(volume)["metadata"]["ownerReferences"] == owned_by(job.job)


def test_of_two_replicas_one_acts_and_the_standby_finishes_its_action(cluster, namespace, tmp_path, capsys):
    with run(cluster, namespace, tmp_path) as first, run(cluster, namespace, tmp_path) as second:
        replicas = [first.wait_ready(), second.wait_ready()]
        job = BatchJob(cluster, namespace)
        wait_for(lambda: cluster.get(job.job)["spec"]["parallelism"] == 0, "the stop", explain=first.output)
        (leader,) = (each for each in replicas if "action_started" in each.output())
        (standby,) = (each for each in replicas if each is not leader)
        assert "action_" not in standby.output()

        assert leader.terminate() == 0
        standby.wait_for(lambda: is_restarted(job), "the standby to resume it")
        standby.wait_for(
            lambda: standby.samples("jobwarden_actions_total", action="restart", outcome="succeeded")[0].value == 1
        )
        standby.wait_for(
            lambda: "ActionSucceeded" in {event["reason"] for event in cluster.list("v1", "Event", namespace)}
        )
    assert (job.starts, job.overlaps) == (2, 0)

    (evidence,) = (tmp_path / "state" / "evidence").iterdir()
    assert main(["diagnose", "--from", str(evidence), "-o", "json"]) == 1
    (replayed,) = json.loads(capsys.readouterr().out)["jobs"]
    assert (replayed["rootCause"], replayed["decision"]["action"], replayed["decision"]["rule"]) == (
        "training-stalled",
        "restart",
        "the-rule",
    )
