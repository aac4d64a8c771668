"""How a resumed restart is settled where no step settles it."""

import pytest

from monitor.enforce.following import outcome_of_restart
from monitor.model.job import State
from monitor.model.policy import PolicySettings
from monitor.model.report import Action
from monitor.policy.ledger import RECORD, Ledger, Outcome, Remediation
from tests.support.rulings import NOW, error, job_of, report_of, stall

BEGAN, RESUMED_AT = NOW - 1000, NOW - 990


def outcome(*findings, started_at=RESUMED_AT + 5, state=State.ACTIVE, high_step=None, acts_again=False):
    restart = Remediation("id", Action.RESTART, "rule", "gpu-fault", Outcome.RESUMED, BEGAN, RESUMED_AT)
    ledger = Ledger(1, job_of().ref.uid, high_step=high_step, remediations=(restart,))
    job = job_of(annotations={RECORD: ledger.encode()}, state=state)
    report = report_of(*findings, started_at=started_at, last_progress_at=None)
    settled = outcome_of_restart(job, report, ledger, PolicySettings(), acts_again, NOW)
    return settled and settled[0]


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({}, Outcome.SUCCEEDED),
        ({"started_at": NOW - 10}, None),
        ({"high_step": 7}, None),
        ({"state": State.QUEUED, "started_at": None}, None),
        ({"state": State.SUCCEEDED, "high_step": 7}, Outcome.SUCCEEDED),
    ],
)
def test_only_a_job_that_never_showed_steps_succeeds_by_running(facts, expected):
    assert outcome(**facts) == expected


def test_a_suspicion_is_a_failure_only_where_a_rule_acts_on_it():
    assert (outcome(stall()), outcome(stall(), acts_again=True)) == (None, Outcome.FAILED)


def test_the_failure_that_led_to_the_restart_is_not_its_outcome():
    old = error(since=BEGAN - 300)
    assert outcome(old, started_at=BEGAN - 9000, acts_again=True) is None
    assert outcome(old) is Outcome.FAILED
