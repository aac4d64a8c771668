"""An owner's annotations, and the administrator's limits on them."""

import pytest

from monitor.model.report import Action
from monitor.model.settings import DetectSettings
from monitor.model.time import format_time
from monitor.policy import decide, held_until, tuned
from tests.support.rulings import NOW, error, job_of, ledger_of, policy_of, report_of, stall


def annotated(annotations):
    return job_of(annotations={f"jobwarden.io/{key}": value for key, value in annotations.items()})


@pytest.mark.parametrize(
    ("annotations", "owners", "acts"),
    [
        ({"policy": "off"}, {}, False),
        ({"policy": " Off"}, {}, False),
        ({"policy": "false"}, {}, False),
        ({"policy": "disabled"}, {}, False),
        ({"policy": "on"}, {}, True),
        ({"policy": "off"}, {"policyOff": False}, True),
        ({"hold-until": format_time(NOW + 60)}, {}, False),
        ({"hold-until": format_time(NOW - 60)}, {}, True),
        ({"hold-until": "monday"}, {}, False),
        ({"hold-until": "monday"}, {"maxHold": "1d"}, True),
        ({"hold-until": format_time(NOW + 60)}, {"hold": False}, True),
        ({"hold-until": format_time(NOW + 3000)}, {"maxHold": "1h"}, False),
        ({"hold-until": format_time(NOW + 4000)}, {"maxHold": "1h"}, True),
    ],
)
def test_opting_out(annotations, owners, acts):
    found = decide(report_of(error()), annotated(annotations), ledger_of(), policy_of(owners=owners), NOW)
    assert (found.action is Action.RESTART) is acts


def test_a_hold_is_given_to_the_alerts():
    assert held_until(annotated({"hold-until": format_time(NOW + 60)}), policy_of(), NOW) == NOW + 60


@pytest.mark.parametrize(
    ("annotations", "owners", "action"),
    [
        ({"on-stall": "restart"}, {}, "restart"),
        ({"on-stall": "terminate"}, {}, "terminate"),
        ({"on-stall": "terminate"}, {"onStall": ["restart"]}, "none"),
        ({"on-stall": "terminate", "policy": "off"}, {}, "none"),
        ({"on-stall": "kill"}, {}, "none"),
    ],
)
def test_opting_in_to_action_on_suspicion(annotations, owners, action):
    assert (
        decide(report_of(stall()), annotated(annotations), ledger_of(), policy_of(owners=owners), NOW).action == action
    )


@pytest.mark.parametrize(
    ("text", "owners", "seconds", "note"),
    [
        ("1h30m", {}, 5400, ""),
        ("30", {}, 600, "must be a duration"),
        ("0", {}, 600, "above zero"),
        ("1h", {"timeouts": False}, 600, "switched it off"),
        ("9d", {"maxTimeout": "2h"}, 7200, "limit of 2h"),
        ("1s", {"minTimeout": "1m"}, 60, "limit of 1m"),
    ],
)
@pytest.mark.parametrize("timeout", ["stall", "launch", "pending"])
def test_timeouts(timeout, text, owners, seconds, note):
    detect, _, notes = tuned(annotated({f"{timeout}-timeout": text}), DetectSettings(), policy_of(owners=owners))
    assert getattr(detect, f"{timeout}_timeout") == seconds
    assert [note in each for each in notes] == ([True] if note else [])


@pytest.mark.parametrize(
    ("pattern", "owners", "kept"),
    [
        (r"it=(\d+)", {}, True),
        (r"it=(\d+)", {"progressPattern": False}, False),
        ("(a", {}, False),
        ("a" * 600, {}, False),
    ],
)
def test_progress_pattern(pattern, owners, kept):
    _, found, notes = tuned(annotated({"progress-pattern": pattern}), DetectSettings(), policy_of(owners=owners))
    assert (found, len(notes)) == ((pattern, 0) if kept else ("", 1))


def test_notes_on_mistakes_never_repeat_the_owners_text():
    job = annotated(dict.fromkeys(("policy", "hold-until", "on-stall", "stall-timeout", "progress-pattern"), "(secret"))
    notes = tuned(job, DetectSettings(), policy_of())[2]
    assert len(notes) == 5
    assert "secret" not in "".join(notes)
