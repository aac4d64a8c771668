"""What nodes do: their kubelets go away, their clocks are off, and they rotate logs while nobody looks."""

import time

import pytest

from monitor.daemon.logs import run_log
from tests.support.client import ref
from tests.support.faults import LOG_RIGHTS, RIGHTS_BUT_LOGS, STALL_TIMEOUT, Clock, Enforcing
from tests.support.jobs import TorchJob, rfc3339
from tests.support.processes import free_port
from tests.support.proxy import FaultProxy

BEHIND = -900


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(run_log, "_LONGEST_RETRY", 0.5)


def skewed_job(cluster, namespace, clock, skew):
    return TorchJob(cluster, namespace, "skewed", started=clock() + skew - 60).set_clock(lambda: clock() + skew)


def wait_for_offset(daemon, skew):
    def offsets():
        return [each["seconds_ahead"] for each in daemon.records() if each["event"] == "node_clock_off"]

    assert daemon.wait_for(offsets, "the clock to be measured") == [pytest.approx(skew, abs=9)]


def test_an_unreachable_kubelet_makes_its_job_unknown_until_it_is_back(cluster, namespace, clock, tmp_path):
    node = cluster.add_node("far", port=free_port())
    job = TorchJob(cluster, namespace, "far", started=time.time() - 3600, node="far").train(10, every=5)
    with Enforcing(cluster.kubeconfig, tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for_finding("far", "logs-unavailable")
        assert daemon.verdict("far") == "unknown"
        cluster.set_status(node, {"daemonEndpoints": {"kubeletEndpoint": {"Port": cluster.kubelet.port}}})
        daemon.wait_for(lambda: daemon.verdict(job.name) == "healthy", "recovery")
        job.set_clock(clock)
        daemon.assert_only_a_true_stall_stops(job, besides={"logs-unavailable"})


@pytest.mark.parametrize("steps_in_the_new_file", [0, 3])
def test_steps_rotated_away_while_the_kubelet_was_down_are_no_silence_and_no_habit(
    cluster, namespace, clock, tmp_path, steps_in_the_new_file
):
    job = TorchJob(cluster, namespace, "cut-off", started=time.time() - 60).train(50).set_clock(clock)
    with Enforcing(cluster.kubeconfig, tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for(lambda: job.log.followers, "a stream")
        job.log.error = 500
        job.log.drop_streams()
        daemon.wait_for(lambda: not job.log.followers, "the stream to end")
        clock.ahead += 3 * STALL_TIMEOUT
        daemon.wait_for_finding(job.name, "logs-unavailable")
        job.train(500).log.rotate()
        job.train(steps_in_the_new_file).log.error = None
        daemon.wait_for(lambda: "logs-unavailable" not in daemon.findings(job.name), "the log to be read")
        daemon.assert_only_a_true_stall_stops(job, besides={"logs-unavailable"})


@pytest.mark.parametrize("skew", [BEHIND, -BEHIND])
def test_a_clock_that_is_minutes_off_is_measured_without_the_nodes_lease(cluster, namespace, clock, tmp_path, skew):
    job = skewed_job(cluster, namespace, clock, skew)
    job.train(50, until=job.log.clock() - 5)
    kubeconfig = cluster.grant("user-4", RIGHTS_BUT_LOGS + LOG_RIGHTS, namespace)
    with Enforcing(kubeconfig, tmp_path, namespace, clock=clock) as daemon:
        wait_for_offset(daemon, skew)
        daemon.wait_for_step(job)
        daemon.assert_only_a_true_stall_stops(job)


@pytest.mark.parametrize("told_by", ["lease", "pod"])
def test_a_slow_clock_under_a_job_that_has_printed_nothing(cluster, namespace, clock, tmp_path, told_by):
    job = skewed_job(cluster, namespace, clock, BEHIND)
    kubeconfig = cluster.kubeconfig
    if told_by == "lease":
        renewal = {"spec": {"renewTime": rfc3339(clock() + BEHIND).replace("Z", ".000000Z")}}
        cluster.create(ref("coordination.k8s.io/v1", "Lease", "node-0", "kube-node-lease") | renewal)
    else:
        kubeconfig = cluster.grant("user-4", RIGHTS_BUT_LOGS + LOG_RIGHTS, namespace)
        placed = {"type": "PodScheduled", "status": "True", "lastTransitionTime": rfc3339(job.started - BEHIND)}
        for pod in job.pods:
            cluster.set_status(pod, {"startTime": rfc3339(job.started), "conditions": [placed]})
    with Enforcing(kubeconfig, tmp_path, namespace, clock=clock) as daemon:
        wait_for_offset(daemon, BEHIND)
        daemon.wait_for(lambda: daemon.verdict(job.name) == "healthy", "a verdict")
        daemon.assert_only_a_true_stall_stops(job)


def test_a_measurement_that_the_api_server_refused_is_made_again(cluster, namespace, clock, tmp_path):
    job = skewed_job(cluster, namespace, clock, BEHIND)
    job.train(50, until=job.log.clock() - 5)
    with FaultProxy(cluster) as proxy:
        refusals = [429] * 6  # one request, with all of its retries
        proxy.retry_after = 0
        proxy.refuse = lambda request: refusals.pop() if refusals and "sinceSeconds" in request.query else None
        with Enforcing(proxy.kubeconfig(tmp_path / "kube"), tmp_path, namespace, clock=clock) as daemon:
            daemon.wait_for_step(job)
            daemon.assert_only_a_true_stall_stops(job)


@pytest.mark.parametrize(("before", "after"), [(0, BEHIND), (-BEHIND, 0)])
def test_a_clock_that_is_set_back_under_a_training_job(cluster, namespace, clock, tmp_path, before, after):
    job = skewed_job(cluster, namespace, clock, before)
    job.train(50, until=job.log.clock() - 5)
    config = {"daemon": {"sweepInterval": "100ms"}}
    with Enforcing(cluster.kubeconfig, tmp_path, namespace, clock=clock, config=config) as daemon:
        daemon.wait_for(lambda: job.log.followers, "a stream")
        if before:
            wait_for_offset(daemon, before)
        job.set_clock(lambda: clock() + after).log.drop_streams()
        for _ in range(10):
            clock.ahead += 100
            job.train(100, every=1)
            daemon.wait_for_diagnosis()
        daemon.wait_for_step(job)
        daemon.assert_only_a_true_stall_stops(job)
