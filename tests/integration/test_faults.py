"""What the API server does. No fault may cause a finding or an action, and a true stall must still get both."""

import json
import sys
import time

import pytest

from monitor.cluster import api, logs, watch
from tests.support.faults import (
    LOG_RIGHTS,
    RIGHTS_BUT_LOGS,
    STALL_TIMEOUT,
    Clock,
    Enforcing,
    is_suspended,
    is_untouched,
)
from tests.support.jobs import TorchJob
from tests.support.local_daemon import LocalDaemon
from tests.support.proxy import FaultProxy


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def job(cluster, namespace, clock):
    return TorchJob(cluster, namespace, "steady", started=time.time() - 60).train(50).set_clock(clock)


@pytest.fixture
def proxy(cluster):
    with FaultProxy(cluster) as running:
        yield running


def train_through(job, clock, seconds):
    for _ in range(seconds // 30):
        clock.ahead += 30
        job.train()


def test_the_time_that_the_api_server_is_away_is_no_jobs_silence(cluster, namespace, job, clock, tmp_path):
    config = {"daemon": {"sweepInterval": "100ms"}}
    with Enforcing(cluster.kubeconfig, tmp_path, namespace, clock=clock, config=config) as daemon:
        daemon.wait_for_step(job)
        cluster.apiserver.kill()
        daemon.wait_for(lambda: daemon.value("jobwarden_blind"), "blindness")
        clock.ahead += 3 * STALL_TIMEOUT
        assert daemon.job(job.name)["verdict"] == "healthy"
        cluster.start_apiserver()
        daemon.wait_for(lambda: job.log.followers and not daemon.value("jobwarden_blind"), "sight")
        daemon.wait_for_step(job)
        daemon.wait_for_diagnosis()
        daemon.assert_only_a_true_stall_stops(job)


@pytest.mark.parametrize("status", [429, 503])
def test_a_job_that_fails_while_we_are_shut_out_is_explained_afterwards(proxy, namespace, job, clock, tmp_path, status):
    with LocalDaemon(proxy.kubeconfig(tmp_path / "kube"), tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for(lambda: job.log.followers, "a stream")
        job.log.freeze_streams()
        proxy.refuse = lambda request: status
        proxy.expire_watches()
        daemon.wait_for(lambda: daemon.value("jobwarden_blind"), "blindness")
        job.log.write("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB")
        job.crash()
        proxy.refuse = lambda request: None
        daemon.wait_for_finding(job.name, "gpu-oom")


def test_a_server_that_falls_silent_with_its_connections_open(proxy, namespace, job, clock, tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "_SILENCE_SECONDS", 1)
    monkeypatch.setitem(api.Api.open.__wrapped__.__kwdefaults__, "patience", 2)
    monkeypatch.setattr(logs, "_PATIENCE_SECONDS", 4)
    with Enforcing(proxy.kubeconfig(tmp_path / "kube"), tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for_step(job)
        proxy.silent = True
        train_through(job, clock, 3 * STALL_TIMEOUT)
        daemon.wait_for(lambda: daemon.value("jobwarden_blind"), "blindness")
        monkeypatch.setitem(api.Api.open.__wrapped__.__kwdefaults__, "patience", 30)
        proxy.silent = False
        daemon.wait_for_step(job)
        daemon.assert_only_a_true_stall_stops(job)


def test_429s_for_longer_than_the_stall_timeout_are_waited_out(proxy, namespace, job, clock, tmp_path):
    with Enforcing(proxy.kubeconfig(tmp_path / "kube"), tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for(lambda: job.log.followers, "a stream")
        job.log.freeze_streams()
        proxy.refuse, before = lambda request: 429, len(proxy.requests)

        def tries():
            return [at for at, _, path, _ in proxy.requests[before:] if path.endswith("-worker-0/log")]

        train_through(job, clock, 3 * STALL_TIMEOUT)
        daemon.wait_for(lambda: len(tries()) >= 3, "a third try")
        proxy.refuse = lambda request: None
        assert tries()[1] - tries()[0] >= 0.99  # the proxy's Retry-After is 1
        daemon.wait_for_step(job)
        daemon.assert_only_a_true_stall_stops(job)


def test_what_changed_behind_a_410_is_caught_up(cluster, proxy, namespace, job, clock, tmp_path):
    doomed = TorchJob(cluster, namespace, "doomed").train(3)
    with Enforcing(proxy.kubeconfig(tmp_path / "kube"), tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for_step(doomed)
        daemon.wait_for(lambda: job.log.followers, "a stream")
        proxy.refuse = lambda request: 503 if "limit" in request.query else None
        proxy.expire_watches()
        daemon.wait_for(lambda: daemon.value("jobwarden_blind"), "blindness")
        for gone in (*doomed.pods, doomed.object):
            cluster.delete(gone)
        newcomer = TorchJob(cluster, namespace, "newcomer").train(3).set_clock(clock)
        proxy.refuse = lambda request: None
        daemon.wait_for_step(newcomer)
        daemon.wait_for(lambda: daemon.verdict("doomed") is None, "the deleted job to go")
        assert sum("follow" in request for request in job.log.requests) == 1
        assert not daemon.raised()
        daemon.wait_for_step(job.train())
        daemon.assert_only_a_true_stall_stops(job)


@pytest.mark.parametrize("by", ["file", "plugin"])
def test_a_rotated_token_is_picked_up(cluster, proxy, namespace, job, clock, tmp_path, by):
    everything = [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["*"]}]
    cluster.grant("user-2", everything)
    token = tmp_path / "token"
    token.write_text(cluster.tokens["admin"])
    version = "client.authentication.k8s.io/v1"
    answer = {"apiVersion": version, "kind": "ExecCredential", "status": {"token": "%s"}}
    code = f"print({json.dumps(answer)!r} % open({str(token)!r}).read())"
    plugin = {"exec": {"apiVersion": version, "command": sys.executable, "args": ["-Sc", code]}}
    kubeconfig = proxy.kubeconfig(tmp_path / "kube", plugin if by == "plugin" else {"tokenFile": str(token)})
    with Enforcing(kubeconfig, tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for(lambda: job.log.followers, "a stream")
        token.write_text(cluster.tokens["user-2"])
        proxy.refuse = lambda request: 401 if cluster.tokens["admin"] in request.headers["Authorization"] else None
        proxy.expire_watches()
        job.log.drop_streams()
        daemon.wait_for_step(job.train(5, every=0))
        assert daemon.value("jobwarden_api_requests_total", status="401")
        daemon.assert_only_a_true_stall_stops(job)


def test_logs_forbidden_in_one_namespace_leave_the_other_judged(cluster, namespace, clock, tmp_path):
    other, started = cluster.new_namespace(), time.time() - 3600
    hung = TorchJob(cluster, namespace, "hung", started=started)
    hidden = TorchJob(cluster, other, "hidden", started=started).train(10)
    cluster.grant("user-3", RIGHTS_BUT_LOGS)
    with Enforcing(cluster.grant("user-3", LOG_RIGHTS, namespace), tmp_path, namespace, other, clock=clock) as daemon:
        daemon.wait_for(lambda: is_suspended(hung), "the hung job's suspension")
        daemon.wait_for_finding("hidden", "logs-unavailable")
        assert (daemon.verdict("hidden"), daemon.raised("hidden")) == ("unknown", {"logs-unavailable"})
        assert is_untouched(hidden)
