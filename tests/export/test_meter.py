import pytest
from msgspec.structs import replace

from monitor.export.meter import PATIENCE
from monitor.model.incident import Incident
from monitor.model.report import Action, Decision, Phase, Severity, Verdict
from tests.export.test_metrics import Replica
from tests.support.daemon import select_samples
from tests.support.reports import NOW, finding, healthy_job

STALL = "training-stalled"


def training(at, step=100, **changes):
    defaults = {"started_at": NOW - 100, "first_progress_at": NOW - 50, "highest_step": step}
    return healthy_job(step=step, last_progress_at=NOW + at, **defaults | changes)


def stalled(confirmed, **changes):
    stall = finding(STALL) if confirmed else finding(STALL, proof=None)
    return training(0, verdict=Verdict.FAILING, root_cause=STALL, findings=(stall,), wasting_since=NOW, **changes)


def play(replica, *timeline):
    for at, report in timeline:
        replica.now = NOW + at
        replica.update(*[report] * bool(report))
        replica.scrape()
    return replica


def states(replica):
    samples = select_samples(replica.scrape(), "jobwarden_gpu_seconds_total")
    return {sample.labels["state"]: sample.value / 8 for sample in samples if sample.value}


def test_a_suspicion_is_charged_only_when_proven_and_then_once_from_its_start():
    replica = play(Replica(), (0, training(0)), (600, stalled(False)), (900, None))
    assert (replica.waste(), states(replica), replica.values("jobwarden_unsettled_gpu_seconds")) == ({}, {}, [8 * 900])
    assert replica.values("jobwarden_job_wasting_since_timestamp_seconds") == []
    play(replica, (1000, stalled(True)), (1010, stalled(False)), (1020, stalled(True)))
    assert (replica.waste(), states(replica)) == ({STALL: 8 * 1020}, {"failing": 1020})


def test_a_suspicion_is_never_charged_if_the_job_goes_on():
    replica = play(Replica(), (0, training(0)), (600, stalled(False)), (1500, training(1500, 900)))
    assert (replica.waste(), states(replica)) == ({}, {"training": 1500})
    play(replica, (2500, replace(stalled(True), wasting_since=NOW + 1500)))
    assert replica.waste() == {STALL: 8 * 1000}


def test_a_proof_that_comes_with_the_release_of_the_gpus_still_charges_them():
    ended = stalled(True, gpus=0, phase=Phase.FAILED)
    assert play(Replica(), (0, training(0)), (600, stalled(False)), (900, ended), (2000, None)).waste() == {
        STALL: 8 * 900
    }


def test_a_suspicion_that_is_deleted_is_not_known():
    replica = play(Replica(), (0, training(0)), (600, stalled(False)), (700, None))
    replica.metrics.remove("uid-bert")
    assert (replica.waste(), states(replica)) == ({}, {"unknown": 700})


def test_steps_after_a_restart_are_redone_until_the_highest_is_reached():
    again = {"started_at": NOW + 10, "first_progress_at": NOW + 70, "highest_step": 100}
    starting = replace(training(0, **again), phase=Phase.STARTING, first_progress_at=None, step=None)
    timeline = [(100, training(100, 60, **again)), (200, training(200, 99, **again))]
    caught_up = training(300, 150, **again | {"highest_step": 150})
    replica = play(Replica(), (0, training(0)), (10, starting), *timeline, (300, caught_up))
    assert states(replica) == {"training": 110, "starting": 60, "redoing": 130}


def test_a_job_that_shows_no_steps_is_not_known_and_a_notebook_is_idle():
    stepless = healthy_job(phase=Phase.STARTING, first_progress_at=None, last_progress_at=None)
    assert states(play(Replica(), (0, stepless), (PATIENCE + 50, None))) == {"unknown": 50}
    session = finding("idle-session", Severity.WARNING)
    notebook = replace(stepless, verdict=Verdict.DEGRADED, root_cause=session.code, findings=(session,))
    assert states(play(Replica(), (0, notebook), (50, None))) == {"idle": 50}


@pytest.mark.parametrize(("enforced", "saved"), [(False, 700), (True, 0)])
def test_enforcing_would_have_saved_the_time_after_the_notice(enforced, saved):
    def decided(at):
        return at, stalled(True, decision=Decision(planned=Action.RESTART, due_at=NOW + at + 300, enforced=enforced))

    replica = play(Replica(), (0, training(0)), *map(decided, range(1000, 2001, 100)))
    assert replica.values("jobwarden_avoidable_gpu_seconds_total") == [8 * saved]
    assert replica.metrics.goodput().avoidable == {"": 8 * saved}


def test_a_standby_that_lags_does_not_count_the_leaders_steps_again():
    standby = play(Replica(leader=False), (0, training(0)), (40, None))
    standby.metrics.set_leader(True)
    assert states(play(standby, (100, training(100, 200)))) == {"training": 60}


@pytest.mark.parametrize(("charged_by_the_last_leader", "ours"), [(False, 1000), (True, 100)])
@pytest.mark.parametrize("first_seen", [0, 800])
def test_a_successor_charges_a_suspicion_from_its_start_unless_that_was_done(
    charged_by_the_last_leader, ours, first_seen
):
    successor = play(Replica(leader=False), (first_seen, stalled(False)), (900, None))
    successor.metrics.inherit(Incident("a", stalled(charged_by_the_last_leader), NOW, NOW + 600, NOW + 600, gpus=8))
    successor.metrics.set_leader(True)
    play(successor, (1000, stalled(True)))
    assert (successor.waste(), states(successor)) == ({STALL: 8 * ours}, {"failing": ours})
