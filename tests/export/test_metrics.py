import subprocess

import pytest

from monitor.export.gpu_accounts import KEPT_AFTER_LAST_JOB
from monitor.export.health import Health, WatchHealth
from monitor.export.metrics import Metrics
from monitor.model.codes import CODES
from monitor.model.report import Culprit
from tests.support.daemon import select_samples
from tests.support.programs import program
from tests.support.reports import MARKUP, NOW, degraded_job, failing_job, finding, healthy_job

WASTE = "jobwarden_wasted_gpu_seconds_total"


class Replica:
    def __init__(self, leader=True):
        self.now, self.health = NOW, Health()
        self.metrics = Metrics(lambda: self.health, lambda: self.now)
        self.metrics.set_leader(leader)

    def update(self, *reports):
        for report in reports:
            self.metrics.update(report, self.now)

    def scrape(self):
        return b"".join(self.metrics.render()).decode()

    def values(self, name, **labels):
        return [sample.value for sample in select_samples(self.scrape(), name, **labels)]

    def waste(self):
        return {sample.labels["code"]: sample.value for sample in select_samples(self.scrape(), WASTE) if sample.value}


@pytest.fixture
def replica():
    return Replica()


def test_a_failing_jobs_series(replica):
    replica.update(failing_job())
    labels = '{namespace="ml",kind="MPIJob",job_name="resnet"'
    lines = [line.replace(labels, "{...") for line in replica.scrape().splitlines() if labels in line]
    assert [line for line in lines if not line.endswith("} 0")] == [
        'jobwarden_job_info{...,team="vision"} 1',
        'jobwarden_job_verdict{...,verdict="failing"} 1',
        'jobwarden_job_phase{...,phase="starting"} 1',
        'jobwarden_job_finding{...,code="launcher-stalled",severity="error",confidence="suspected",is_root_cause="false"} 1',
        'jobwarden_job_finding{...,code="ssh-failure",severity="error",confidence="confirmed",is_root_cause="true"} 1',
        'jobwarden_job_culprit_info{...,culprit_pod="resnet-worker-1",culprit_node="gpu-07"} 1',
        "jobwarden_job_gpus{...} 16",
        "jobwarden_job_holds_resources{...} 1",
        "jobwarden_job_start_timestamp_seconds{...} 1767612600",
        "jobwarden_job_wasting_since_timestamp_seconds{...} 1767612600",
        'jobwarden_job_decision{...,action="restart",rule="retry-transient"} 1',
    ]


def test_series_follow_the_job_and_go_with_it(replica):
    replica.update(healthy_job(step=1))
    assert replica.values("jobwarden_job_time_to_first_step_seconds") == [120]
    replica.update(healthy_job(step=2))
    assert replica.values("jobwarden_job_step") == [2]
    replica.update(degraded_job("bert"))
    assert replica.values("jobwarden_job_verdict") == replica.values("jobwarden_jobs") == [0, 1, 0, 0]
    replica.metrics.remove("uid-bert")
    assert "bert" not in replica.scrape()


def test_a_standby_exports_only_its_own_health():
    standby = Replica(leader=False)
    standby.update(failing_job())
    for name in ("jobwarden_job_", "jobwarden_jobs", WASTE, "jobwarden_actions_total"):
        assert name not in standby.scrape()
    assert standby.values("jobwarden_leader") == [0]
    assert standby.values("jobwarden_ready") == [1]


def test_counters_are_born_at_zero(replica):
    replica.update(healthy_job())
    assert replica.values(WASTE, namespace="nlp") == [0] * len(CODES)
    assert replica.values("jobwarden_actions_total", action="terminate", outcome="failed") == [0]


def test_waste_is_charged_once_however_often_it_is_looked_at(replica):
    replica.update(healthy_job("resnet", namespace="ml", gpus=16))
    replica.now += 600
    stalled = failing_job(wasting_since=NOW)
    for _ in range(3):
        replica.update(stalled)
        assert replica.waste() == {"ssh-failure": 16 * 600}
    replica.now += 10
    assert replica.waste() == {"ssh-failure": 16 * 610}


def test_a_new_cause_is_charged_only_from_then_and_recovery_ends_it(replica):
    replica.update(failing_job())
    replica.now += 10
    replica.update(failing_job(root_cause="gpu-oom"))
    replica.now += 5
    replica.update(healthy_job("resnet", namespace="ml"))
    replica.now += 1000
    assert replica.waste() == {"ssh-failure": 160, "gpu-oom": 80}


def test_a_failover_and_a_restart_never_charge_the_same_second_twice():
    first, second, restarted = Replica(), Replica(leader=False), Replica()
    first.update(failing_job())
    second.update(failing_job())
    first.now = second.now = NOW + 100
    first.metrics.set_leader(False)
    second.metrics.set_leader(True)
    first.now = second.now = restarted.now = NOW + 130
    assert second.waste() == {"ssh-failure": 16 * 30}
    first.metrics.set_leader(True)
    assert first.waste() == {"ssh-failure": 16 * 100}
    restarted.update(failing_job())
    assert restarted.waste() == {}


def test_a_clock_that_steps_back_never_lowers_a_counter(replica):
    replica.update(failing_job())
    for offset in (60, 20, 60):
        replica.now = NOW + offset
        assert replica.waste() == {"ssh-failure": 16 * 60}


def test_a_namespaces_counters_outlive_its_last_job_only_briefly(replica):
    replica.update(failing_job(), healthy_job())
    replica.now += 10
    replica.metrics.remove("uid-resnet")
    assert replica.waste() == {"ssh-failure": 160}
    replica.now += KEPT_AFTER_LAST_JOB
    assert {sample.labels["namespace"] for sample in select_samples(replica.scrape(), WASTE)} == {"nlp"}


def test_only_the_latest_attempt_at_an_action_is_shown_and_all_are_counted(replica):
    replica.update(failing_job())
    for outcome in ("announced", "failed", "held"):
        replica.metrics.record_action("uid-resnet", "restart", outcome)
    (shown,) = select_samples(replica.scrape(), "jobwarden_job_action_timestamp_seconds")
    assert (shown.labels["outcome"], shown.value) == ("failed", NOW)
    replica.metrics.show_action("uid-resnet", "restart", "succeeded", NOW)
    assert sum(replica.values("jobwarden_actions_total")) == 3


def test_a_job_made_again_under_its_name_replaces_the_old_ones_series(replica):
    replica.update(failing_job(gpus=1), failing_job(uid="new", gpus=2))
    assert replica.values("jobwarden_job_gpus") == [2]
    replica.metrics.remove("uid-resnet")
    assert replica.values("jobwarden_job_gpus") == [2]


def test_daemon_series_name_their_shard(replica):
    replica.health = Health(shard="2", shards=3, api_requests={"418": 4}, watches=(WatchHealth("pods", NOW, up=False),))
    assert replica.values("jobwarden_leader", shard="2") == [1]
    assert replica.values("jobwarden_api_requests_total", shard="2", status="418") == [4]
    assert replica.values("jobwarden_watch_up", resource="pods") == [0]


def test_promtool_accepts_a_scrape_whatever_the_tenants_wrote(replica):
    name = MARKUP + "\n} 1\n"
    suspect = finding("suspect-node", culprit=Culprit("worker", "gpu-07"))
    replica.update(failing_job(name, team="\ud800\\", findings=(suspect, suspect), held_until=NOW))
    replica.update(healthy_job(step=float("nan")))
    replica.metrics.record_action(f"uid-{name}", "restart", "failed")
    check = subprocess.run(
        [program("promtool"), "check", "metrics"], input=b"".join(replica.metrics.render()), capture_output=True
    )
    assert (check.returncode, check.stderr) == (0, b"")
    assert replica.values("jobwarden_job_suspect_node_info", job_name=name, culprit_node="gpu-07") == [1]
    assert replica.values("jobwarden_job_finding", job_name=name) == [1]
