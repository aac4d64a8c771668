"""The record on the job: budget, back-off, notice, and what a tenant can make of it."""

import pytest
from msgspec.structs import replace

from monitor.model.report import Action
from monitor.policy import read_ledger, rule_on, stopped_spans
from monitor.policy.ledger import RECORD, Announcement, Outcome
from tests.support.rulings import NOW, PROOF, UID, error, job_of, ledger_of, policy_of, remediation, report_of, stall

FAILING = report_of(error())


def ruling(report=FAILING, ledger=None, reset_at=0, **policy):
    return rule_on(report, job_of(), ledger or ledger_of(), policy_of(**policy), NOW, reset_at=reset_at)


def announced(at, action=Action.RESTART):
    return ledger_of(announced=Announcement(action, "retry-transient", at, at + 300))


@pytest.mark.parametrize(("step", "action"), [(None, "suspend"), (99, "suspend"), (100, "suspend"), (101, "restart")])
def test_only_passing_the_highest_earlier_step_refills_the_budget(step, action):
    assert ruling(report_of(error(), highest_step=step), ledger_of(remediation(), restarts=3)).action == action


@pytest.mark.parametrize(("epoch", "step", "spent"), [(None, 900, 3), (4, 900, 3), (5, 100, 3), (5, 101, 0), (6, 1, 0)])
def test_steps_that_start_again_with_each_epoch_are_compared_within_it(epoch, step, spent):
    report, ledger = (
        report_of(error(), highest_epoch=epoch, highest_step=step),
        ledger_of(remediation(), restarts=3, high_epoch=5),
    )
    assert ruling(report, ledger).spent == spent
    marked = ledger.marked_at(report)
    assert (marked.high_epoch, marked.high_step) == ((5, 100) if spent else (epoch, step))


@pytest.mark.parametrize(("code", "spent"), [("loss-diverged", 1), ("network-failure", 0)])
def test_steps_with_a_loss_that_has_diverged_again_refill_nothing(code, spent):
    ledger = ledger_of(replace(remediation(), code="loss-diverged"), restarts=1)
    assert ruling(report_of(error(code), highest_step=5000), ledger).spent == spent


@pytest.mark.parametrize("spent", [0, 3])
def test_a_restart_after_preemption_is_free(spent):
    found = ruling(report_of(error("worker-lost"), preempted=True), ledger_of(remediation(), restarts=spent))
    assert (found.action, found.spends) == (Action.RESTART, False)


@pytest.mark.parametrize(("spent", "pause"), [(1, 300), (2, 600)])
def test_back_off_doubles(spent, pause):
    found = ruling(ledger=ledger_of(remediation(at=NOW - 10), restarts=spent))
    assert found.ready_at == NOW - 10 + pause
    assert found.decision(NOW).action is Action.NONE


def test_a_builtin_action_is_due_five_minutes_after_its_announcement():
    assert (ruling().announced, ruling().due) == (False, NOW + 300)
    assert ruling().decision(NOW).reason.endswith("announced on the job first, 5m ahead")
    found = ruling(ledger=announced(NOW - 100))
    assert (found.announced, found.due) == (True, NOW + 200)


@pytest.mark.parametrize(
    ("ledger", "reset_at"),
    [
        pytest.param(announced(NOW - 400, Action.SUSPEND), 0, id="of another action"),
        pytest.param(announced(NOW - 1300), 0, id="before its last step"),
        pytest.param(announced(NOW - 1000), 0, id="ran out before this trouble"),
        pytest.param(announced(NOW - 400), NOW - 200, id="before the breaker's reset"),
    ],
)
def test_notice_that_no_longer_applies_is_given_again(ledger, reset_at):
    assert ruling(ledger=ledger, reset_at=reset_at).due == NOW + 300


@pytest.mark.parametrize(("promised", "due", "stands"), [(3000, 300, False), (200, 200, True)])
def test_a_more_eager_rule_never_acts_before_the_announced_time_without_new_notice(promised, due, stands):
    found = ruling(ledger=ledger_of(announced=Announcement(Action.RESTART, "patient", NOW - 500, NOW + promised)))
    assert (found.due, found.announced) == (NOW + due, stands)


def test_a_reset_gives_a_stalled_job_its_whole_limit_again():
    report = report_of(stall(proof=PROOF))
    assert ruling(report, reset_at=NOW - 60, rules=[{"for": "2m", "action": "restart"}]).due == NOW - 60 + 600 + 120


def test_each_attempt_gets_the_rules_whole_wait():
    report = report_of(error("launcher-race", since=None))
    assert (
        ruling(report, ledger_of(remediation(at=NOW - 5)), rules=[{"for": "1m", "action": "restart"}]).due == NOW + 55
    )


def test_failed_actions_are_retried_ever_later_and_then_not_at_all():
    failed = remediation(outcome=Outcome.FAILED, at=NOW)
    assert [ruling(ledger=ledger_of(failed, failures=count)).ready_at - NOW for count in (1, 2)] == [300, 600]
    assert "3 actions in a row failed" in ruling(ledger=ledger_of(failed, failures=3)).reason


@pytest.mark.parametrize("outcome", [Outcome.UNDONE, Outcome.SUCCEEDED])
def test_a_job_that_runs_after_we_stopped_it_is_left_alone_until_it_gets_further(outcome):
    ledger = ledger_of(remediation(Action.SUSPEND, outcome))
    assert ruling(ledger=ledger).action is Action.NONE
    assert ruling(report_of(error(), highest_step=101), ledger).action is Action.RESTART


def test_the_record_survives_the_round_trip():
    ledger = ledger_of(remediation(), restarts=2, announced=Announcement(Action.SUSPEND, "r", NOW, NOW + 1))
    assert read_ledger(job_of(annotations={RECORD: ledger.encode()})) == ledger


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[]",
        "[" * 100_000,
        "\ud800",
        ledger_of(uid="another-job", restarts=3).encode(),
        f'{{"version":1,"uid":"{UID}","restarts":-5}}',
        f'{{"version":1,"uid":"{UID}","announced":{{"action":"restart","rule":"","at":1e300,"due":0}}}}',
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_damaged_or_copied_record_counts_as_none(text):
    assert read_ledger(job_of(annotations={RECORD: text})) == ledger_of()


def test_a_record_of_version_1_is_read_whole_and_written_as_the_current_one():
    deed = '{"id":"abcd","action":"restart","rule":"a-rule","code":"a-code","outcome":"succeeded","began":10,"at":20}'
    text = f'{{"version":1,"uid":"{UID}","restarts":2,"highStep":100,"deeds":[{deed}]}}'
    ledger = read_ledger(job_of(annotations={RECORD: text}))
    assert ledger == ledger_of(remediation(at=20), restarts=2)
    assert ledger.encode().startswith('{"version":2,')


def test_a_newer_record_stops_all_action():
    ledger = read_ledger(job_of(annotations={RECORD: f'{{"version":3,"uid":"{UID}","restarts":"many"}}'}))
    found = ruling(ledger=ledger)
    assert found.action is Action.NONE
    assert "has version 3" in found.reason


def test_only_actions_that_may_have_touched_the_pods_excuse_their_deaths():
    ledger = ledger_of(
        remediation(at=100), remediation(outcome=Outcome.CANCELLED), remediation(outcome=Outcome.STARTED, at=NOW - 5)
    )
    assert [(span.start, span.end) for span in stopped_spans(ledger, NOW)] == [(90, 100), (NOW - 15, NOW)]
