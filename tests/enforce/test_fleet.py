"""Many jobs at once, with every guard at its default."""

import pytest

from monitor.cluster import ApiError
from monitor.policy.ledger import RECORD, parse_ledger
from tests.support.enforcement import acting
from tests.support.rulings import ledger_of, remediation
from tests.support.simulation import FATAL, START, Simulation

AT_ONCE = acting("terminate", match={"confidence": "suspected"})


def hung_together(count, namespaces, first_limit=600, **policy):
    """At time 0, with stall limits spread over 30 minutes."""
    fleet = Simulation(**policy or AT_ONCE)
    for n in range(count):
        limit = {"jobwarden.io/stall-timeout": f"{first_limit + n * 1800 // count}s"}
        fleet.add(f"ns-{n % namespaces}", f"job-{n}", annotations=limit)
    return fleet


def told(fleet, reason):
    return [name for name, each, _ in fleet.events if each == reason]


@pytest.mark.parametrize("first_look", [0, 601], ids=["while we watch", "before we start"])
async def test_200_jobs_that_hang_together_trip_the_breaker_before_any_is_touched(first_look):
    fleet = hung_together(200, 4)
    before = dict(fleet.api.objects)
    await fleet.tick(first_look)
    await fleet.tick(first_look + 601)
    assert fleet.enforcer.breaker_open
    fleet.restart()
    await fleet.tick(2401)
    assert {report.verdict for _, report in fleet.cases()} == {"failing"}
    assert fleet.enforcer.breaker_open
    assert {key: fleet.api.objects[key] for key in before} == before


async def test_one_namespace_alone_cannot_trip_it_and_meets_its_cap():
    fleet = hung_together(40, 1)
    fleet.add("other", "sound", START + 2400)
    for second in (0, *range(2401, 2406)):
        await fleet.tick(second)
    assert not fleet.enforcer.breaker_open
    assert len(fleet.stopped_jobs()) == 10
    assert "sound" not in fleet.stopped_jobs()


async def test_a_pause_that_all_come_through_holds_back_announcements_and_opens_nothing():
    fleet = hung_together(12, 2, builtinRules=True)
    fleet.add("other", "crashed", START - 7200)
    await fleet.tick(0)
    fleet.say("crashed", FATAL, START - 7199)
    await fleet.tick(300)
    assert (told(fleet, "ActionHeld"), told(fleet, "ActionAnnounced")) == (["crashed"], [])

    for n in range(12):
        fleet.say(f"job-{n}", "step 4 loss 0.5", START + 310)
    await fleet.tick(320)
    assert told(fleet, "ActionAnnounced") == ["crashed"]
    assert not fleet.enforcer.breaker_open


async def test_jobs_with_endless_limits_open_it_so_that_a_reset_can_end_their_hold_on_others():
    fleet = hung_together(12, 2, first_limit=10**7)
    await fleet.tick(0)
    await fleet.tick(1800)
    assert not fleet.enforcer.breaker_open
    await fleet.tick(1801)
    assert fleet.enforcer.breaker_open


async def test_a_flood_of_failures_in_one_namespace_keeps_no_other_waiting():
    fleet = Simulation(**AT_ONCE)
    for n in range(9):
        fleet.add("a-flood", f"job-{n}")
    fleet.add("modest", "last", START - 7200)
    await fleet.tick(601)
    assert "last" in fleet.stopped_jobs()


@pytest.mark.parametrize(
    ("reason", "action"), [("PreemptionByScheduler", "restart"), ("EvictionByEvictionAPI", "suspend")]
)
async def test_preemption_needs_and_spends_no_budget(reason, action):
    fleet = Simulation(**acting("restart", match={"confidence": "suspected"}))
    fleet.add("ml", "train")
    metadata = fleet.job("train")["metadata"]
    metadata["annotations"][RECORD] = ledger_of(remediation(), uid=metadata["uid"], restarts=3).encode()
    disruption = {"type": "DisruptionTarget", "status": "True", "reason": reason}
    fleet.pods["train"]["status"]["conditions"] = [disruption | {"lastTransitionTime": "2027-01-15T08:00:05Z"}]
    await fleet.tick(900)
    assert [report.root_cause for _, report in fleet.cases()] == ["worker-lost"]
    ledger = parse_ledger(fleet.job("train")["metadata"]["annotations"][RECORD], metadata["uid"])
    assert (ledger.last.action, ledger.last.outcome, ledger.restarts) == (action, "started", 3)


async def test_refused_announcements_end_though_the_job_repeats_its_steps():
    async def refuse(target, body):
        raise ApiError(403, "Forbidden")

    fleet = Simulation()
    fleet.api.patch = refuse
    fleet.add("ml", "train")
    for hour in range(1, 6):
        fleet.logs["train"] = b""
        for step in (1, 2, 3):
            fleet.say("train", f"step {step} loss 0.5", START + hour * 3600 + step)
        fleet.say("train", FATAL, START + hour * 3600 + 4)
        await fleet.tick(hour * 3600 + 1800)
    assert told(fleet, "ActionFailed") == ["train"] * 3
