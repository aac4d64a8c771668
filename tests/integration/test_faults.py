"""What clusters do. Each fault must cause no false finding, and the daemon must still find a true one afterwards."""

import json
import sys
import time

import pytest

from monitor.cluster import api, logs, watch
from monitor.daemon import state
from tests.support.jobs import TorchJob
from tests.support.local_daemon import LocalDaemon
from tests.support.processes import free_port
from tests.support.proxy import FaultProxy

STALL_TIMEOUT = 600


class Clock:
    """Real time, with jumps."""

    def __init__(self):
        self.ahead = 0

    def __call__(self):
        return time.time() + self.ahead


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def job(cluster, namespace, clock):
    steady = TorchJob(cluster, namespace, "steady", started=time.time() - 60).train(50)
    for log in steady.logs:
        log.clock = clock
    return steady


@pytest.fixture
def proxy(cluster):
    with FaultProxy(cluster) as running:
        yield running


def wait_for_diagnoses(daemon, count=2):
    for _ in range(count):
        before = daemon.value("jobwarden_diagnoses_total")
        daemon.wait_for(lambda before=before: daemon.value("jobwarden_diagnoses_total") > before, "a diagnosis")


def assert_a_true_stall_is_still_found(daemon, job, clock):
    assert not daemon.raised()
    clock.ahead += 100 * STALL_TIMEOUT
    daemon.wait_for_finding(job.name, "training-stalled")


def test_the_time_that_the_api_server_is_away_is_no_jobs_silence(cluster, namespace, job, clock, tmp_path):
    config = {"daemon": {"sweepInterval": "100ms"}}
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace, clock=clock, config=config) as daemon:
        daemon.wait_for_step(job)
        cluster.apiserver.kill()
        daemon.wait_for(lambda: daemon.value("jobwarden_blind"), "blindness")
        clock.ahead += 3 * STALL_TIMEOUT
        assert daemon.verdict(job.name) == "healthy"
        cluster.start_apiserver()
        daemon.wait_for(lambda: job.log.followers and not daemon.value("jobwarden_blind"), "sight")
        wait_for_diagnoses(daemon)
        assert_a_true_stall_is_still_found(daemon, job, clock)


def test_a_server_that_falls_silent_with_its_connections_open(proxy, namespace, job, clock, tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "_SILENCE_SECONDS", 1)
    monkeypatch.setitem(api.Api.open.__wrapped__.__kwdefaults__, "patience", 2)
    monkeypatch.setattr(logs, "_PATIENCE_SECONDS", 4)
    with LocalDaemon(proxy.kubeconfig(tmp_path / "kube"), tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for_step(job)
        proxy.silent = True
        clock.ahead += 3 * STALL_TIMEOUT
        job.train(5)
        daemon.wait_for(lambda: daemon.value("jobwarden_blind"), "blindness")
        proxy.silent = False
        daemon.wait_for_step(job)
        assert_a_true_stall_is_still_found(daemon, job, clock)


def test_a_429_is_waited_out_as_the_server_asks(proxy, namespace, job, clock, tmp_path):
    with LocalDaemon(proxy.kubeconfig(tmp_path / "kube"), tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for(lambda: job.log.followers, "a stream")
        proxy.refuse, before = lambda request: 429, len(proxy.requests)

        def tries():
            return [at for at, _, path, _ in proxy.requests[before:] if path.endswith("-master-0/log")]

        job.log.drop_streams()
        job.train(5, every=0)
        daemon.wait_for(lambda: len(tries()) >= 2, "a second try")
        proxy.refuse = lambda request: None
        assert tries()[1] - tries()[0] >= 0.99  # the proxy's Retry-After is 1
        daemon.wait_for_step(job.train())
        assert_a_true_stall_is_still_found(daemon, job, clock)


def test_what_changed_behind_a_410_is_caught_up(cluster, proxy, namespace, job, clock, tmp_path):
    doomed = TorchJob(cluster, namespace, "doomed").train(3)
    with LocalDaemon(proxy.kubeconfig(tmp_path / "kube"), tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for_step(doomed)
        daemon.wait_for(lambda: job.log.followers, "a stream")
        proxy.refuse = lambda request: 503 if "limit" in request.query else None
        proxy.expire_watches()
        daemon.wait_for(lambda: daemon.value("jobwarden_blind"), "blindness")
        for gone in (*doomed.pods, doomed.object):
            cluster.delete(gone)
        newcomer = TorchJob(cluster, namespace, "newcomer").train(3)
        proxy.refuse = lambda request: None
        daemon.wait_for_step(newcomer)
        daemon.wait_for(lambda: daemon.verdict("doomed") is None, "the deleted job to go")
        assert sum("follow" in request for request in job.log.requests) == 1
        assert_a_true_stall_is_still_found(daemon, job, clock)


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
    with LocalDaemon(kubeconfig, tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for(lambda: job.log.followers, "a stream")
        token.write_text(cluster.tokens["user-2"])
        proxy.refuse = lambda request: 401 if cluster.tokens["admin"] in request.headers["Authorization"] else None
        proxy.expire_watches()
        job.log.drop_streams()
        daemon.wait_for_step(job.train(5, every=0))
        assert daemon.value("jobwarden_api_requests_total", status="401")
        assert_a_true_stall_is_still_found(daemon, job, clock)


def test_logs_forbidden_in_one_namespace_leave_the_other_judged(cluster, namespace, tmp_path):
    closed, started = cluster.new_namespace(), time.time() - 3600
    TorchJob(cluster, namespace, "open", started=started)
    TorchJob(cluster, closed, "closed", started=started).train(10)
    objects = {"apiGroups": ["", "kubeflow.org"], "resources": ["pods", "pytorchjobs"], "verbs": ["list", "watch"]}
    cluster.grant("user-3", [objects])
    kubeconfig = cluster.grant("user-3", [{"apiGroups": [""], "resources": ["pods/log"], "verbs": ["get"]}], namespace)
    with LocalDaemon(kubeconfig, tmp_path, namespace, closed) as daemon:
        daemon.wait_for_finding("open", "launcher-stalled")
        daemon.wait_for_finding("closed", "logs-unavailable")
        assert (daemon.verdict("closed"), daemon.raised("closed")) == ("unknown", {"logs-unavailable"})


def test_an_unreachable_kubelet_makes_its_job_unknown_until_it_is_back(cluster, namespace, tmp_path):
    node = cluster.add_node("far", port=free_port())
    job = TorchJob(cluster, namespace, "far", started=time.time() - 3600, node="far").train(10)
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace) as daemon:
        daemon.wait_for_finding("far", "logs-unavailable")
        assert daemon.verdict("far") == "unknown"
        cluster.set_status(node, {"daemonEndpoints": {"kubeletEndpoint": {"Port": cluster.kubelet.port}}})
        daemon.wait_for(lambda: daemon.verdict(job.name) == "healthy", "recovery")
        assert daemon.raised() == {"logs-unavailable"}


@pytest.mark.parametrize("skew", [-900, 900])
def test_a_node_whose_clock_is_minutes_off(cluster, namespace, clock, tmp_path, skew):
    job = TorchJob(cluster, namespace, "skewed", started=time.time() + skew - 60)
    for log in job.logs:
        log.clock = lambda: clock() + skew
    job.train(50, until=job.log.clock() - 5)
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace, clock=clock) as daemon:

        def last_step_is_on_our_clock():
            at = daemon.value("jobwarden_job_last_progress_timestamp_seconds")
            return at and abs(at + skew - job.log.runs[0].records[-1][0]) < 10

        daemon.wait_for(last_step_is_on_our_clock)
        assert not daemon.raised()
        clock.ahead += STALL_TIMEOUT + 30
        daemon.wait_for_finding("skewed", "training-stalled")


def test_a_restart_reaches_the_same_verdicts_from_saved_history(cluster, namespace, clock, tmp_path):
    now = time.time()
    hung = TorchJob(cluster, namespace, "hung", started=now - 3600).train(50, until=now - 1800)
    slow = TorchJob(cluster, namespace, "slow", started=now - 9000).train(5, until=now - 1800, every=1500)

    def verdicts(**options):
        with LocalDaemon(cluster.kubeconfig, tmp_path, namespace, **options) as daemon:
            daemon.wait_for(lambda: "unknown" not in {daemon.verdict("hung"), daemon.verdict("slow")}, "both verdicts")
            return daemon.job("hung")["rootCause"], daemon.verdict("slow")

    assert verdicts(state_dir=tmp_path / "state") == ("training-stalled", "healthy")
    assert "tailLines" not in slow.log.requests[0]  # with no history, only the whole log shows its long gaps
    for each in (hung, slow):
        each.log.rotate()
        each.log.write("heartbeat", at=now - 1700)
    assert verdicts(state_dir=tmp_path / "state") == ("training-stalled", "healthy")


def test_a_full_state_volume_keeps_the_last_good_file(cluster, namespace, job, clock, tmp_path, monkeypatch):
    config, saved = {"daemon": {"saveInterval": "100ms"}}, tmp_path / "state/history.json"
    with LocalDaemon(
        cluster.kubeconfig, tmp_path, namespace, clock=clock, config=config, state_dir=saved.parent
    ) as daemon:
        daemon.wait_for(lambda: "step 50" in saved.read_text(), "a save")
        with monkeypatch.context() as full:
            full.setattr(state, "open", lambda *_, **__: open("/dev/full", "wb"), raising=False)  # noqa: SIM115, PTH123
            daemon.wait_for(lambda: daemon.value("jobwarden_state_write_errors_total") >= 2, "failed saves")
            daemon.wait_for_step(job.train())
            assert_a_true_stall_is_still_found(daemon, job, clock)
            assert "step 51" not in str(json.loads(saved.read_text()))
        daemon.wait_for(lambda: "step 51" in saved.read_text(), "saving to resume")
        assert [record["event"] for record in daemon.records()].count("state_not_saved") == 1
