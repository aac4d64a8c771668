"""The daemon's own restarts, with and without its history, and a state volume with no room."""

import errno
import json
import os
import time

import pytest

from monitor.daemon.logs import run_log
from tests.support.faults import STALL_TIMEOUT, Clock, Enforcing, is_suspended, is_untouched
from tests.support.jobs import TorchJob
from tests.support.local_daemon import LocalDaemon
from tests.support.proxy import FaultProxy


@pytest.fixture
def clock():
    return Clock()


def test_a_restart_reaches_the_same_verdicts_from_saved_history(cluster, namespace, clock, tmp_path):
    now, state = time.time(), tmp_path / "state"
    hung = TorchJob(cluster, namespace, "hung", started=now - 3600).train(50, until=now - 1800)
    slow = TorchJob(cluster, namespace, "slow", started=now - 9000).train(5, until=now - 1800, every=1500)
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace, state_dir=state) as daemon:
        daemon.wait_for_finding("hung", "training-stalled")
        daemon.wait_for(lambda: daemon.verdict("slow") == "healthy", "the slow job")
    for each in (hung, slow):
        each.log.rotate()
        each.log.write("heartbeat", at=now - 1700)
    with Enforcing(cluster.kubeconfig, tmp_path, namespace, clock=clock, state_dir=state) as daemon:
        daemon.wait_for(lambda: is_suspended(hung), "the suspension")
        assert (daemon.raised("hung"), daemon.raised("slow")) == ({"training-stalled"}, set())
        assert (daemon.verdict("slow"), is_untouched(slow)) == ("healthy", True)


def test_the_time_that_the_daemon_was_down_is_no_jobs_silence(cluster, namespace, clock, tmp_path):
    job = TorchJob(cluster, namespace, "steady", started=time.time() - 60).train(50).set_clock(clock)
    with Enforcing(cluster.kubeconfig, tmp_path, namespace, clock=clock, state_dir=tmp_path / "state") as daemon:
        daemon.wait_for_step(job)
    clock.ahead += 3 * STALL_TIMEOUT
    job.log.rotate()
    with Enforcing(cluster.kubeconfig, tmp_path, namespace, clock=clock, state_dir=tmp_path / "state") as daemon:
        daemon.wait_for_step(job)
        daemon.assert_only_a_true_stall_stops(job)


@pytest.mark.parametrize("pod", [0, 1], ids=["the leader", "a worker that is not followed"])
def test_without_history_the_whole_log_is_read_before_a_stall(cluster, namespace, clock, tmp_path, monkeypatch, pod):
    """Only the start of the log shows that this job is used to long pauses, and the first tries to read it fail."""
    monkeypatch.setattr(run_log, "_LONGEST_RETRY", 0.5)
    now = time.time()
    job = TorchJob(cluster, namespace, "pausing", workers=2, started=now - 9000)
    job.train(3, until=now - 8000).log = job.logs[pod]
    job.train(4, until=now - 2500, every=1500).train(2 * run_log.TAIL_LINES, until=now - 1800)
    with FaultProxy(cluster) as proxy:
        path = f"/{job.pods[pod]['metadata']['name']}/log"
        proxy.refuse = lambda request: 500 if request.path.endswith(path) and "tailLines" not in request.query else None
        config = {"daemon": {"sweepInterval": "100ms"}}
        with Enforcing(proxy.kubeconfig(tmp_path / "kube"), tmp_path, namespace, clock=clock, config=config) as daemon:
            daemon.wait_for(daemon.raised, "a finding")
            for _ in range(3):
                daemon.wait_for_diagnosis()
            proxy.refuse = lambda request: None
            daemon.wait_for(lambda: daemon.verdict(job.name) == "healthy", "the whole log")
            assert (daemon.raised(), is_untouched(job)) == ({"logs-unavailable"}, True)


def test_on_a_full_state_volume_detection_goes_on_and_actions_wait(cluster, namespace, clock, tmp_path, monkeypatch):
    job = TorchJob(cluster, namespace, "steady", started=time.time() - 60).train(50).set_clock(clock)
    config, saved = {"daemon": {"saveInterval": "100ms"}}, tmp_path / "state/history.json"

    def no_room(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with Enforcing(
        cluster.kubeconfig, tmp_path, namespace, clock=clock, config=config, state_dir=saved.parent
    ) as daemon:
        daemon.wait_for(lambda: "step 50" in saved.read_text(), "a save")
        with monkeypatch.context() as full:
            full.setattr(os, "fsync", no_room)
            full.setattr("monitor.snapshot.writer._write_log", no_room)
            daemon.wait_for(lambda: daemon.value("jobwarden_state_write_errors_total") >= 2, "failed saves")
            daemon.wait_for_step(job.train())
            assert not daemon.raised()
            clock.ahead += STALL_TIMEOUT + 30
            daemon.wait_for(lambda: "no space left" in daemon.job(job.name)["decision"]["reason"], "the held action")
            assert not is_suspended(job)
            assert "step 51" not in str(json.loads(saved.read_text()))
        daemon.wait_for(lambda: "step 51" in saved.read_text(), "saving to resume")
        clock.ahead += 60
        daemon.wait_for(lambda: is_suspended(job), "the suspension")
        assert [record["event"] for record in daemon.records()].count("state_not_saved") == 1
    assert len(list(saved.parent.glob("evidence/*"))) == 1
