"""The stand-in operators get the writes that the real ones did. The recordings' README says what is compared."""

import json

import pytest

from monitor.kinds import Inventory
from tests.integration.test_actions_by_kind import install_crds
from tests.integration.test_recreate import failed, recreating
from tests.support import operators
from tests.support.enforcement import acting
from tests.support.record_actions import RECORDINGS, summary

STAND_INS = {"KueueBatchJob": "KueueJob"}
RECORDED = {file.stem: json.loads(file.read_text())["actions"] for file in sorted(RECORDINGS.glob("*.json"))}
NO_STAND_IN = ["KueueJobSet", "KueueMPIJob", "KueuePyTorchJob", "KueueRayJob", "KueueTrainJob"]


def needed(name, writes):
    """Without those that are sent only if the operator has not been quicker."""
    return [each for each in writes if each[1] != "jobs/status" and (name, each[1]) != ("TrainJob", "jobsets")]


@pytest.mark.parametrize("name", [name for name in RECORDED if name not in NO_STAND_IN])
async def test_a_stand_in_does_what_its_operator_did(cluster, warden, name):
    kind = getattr(operators, STAND_INS.get(name, name))
    if name == "MPIJobV1":
        install_crds(cluster, kind)
    for action in ("restart", "suspend", "terminate"):
        real, job = RECORDED[name][action], kind(cluster, cluster.new_namespace())
        daemon = await warden(job, **acting(action))
        await daemon.until("ActionSucceeded")
        await daemon.tick()
        (found,) = Inventory(filter(None, (job.job, hasattr(job, "workload") and cluster.get(job.workload)))).jobs()
        assert needed(name, [summary(*write) for write in daemon.writes()]) == needed(name, real["writes"]), action
        assert (found.state, bool(job.pods)) == (real["state"], bool(real["nodes"])), action


@pytest.mark.parametrize("name", ["BatchJob", "KueueBatchJob", "PyTorchJob", "MPIJob"])
async def test_a_stand_in_is_created_again_in_the_recorded_order(cluster, namespace, warden, name):
    job = failed(getattr(operators, STAND_INS.get(name, name)), cluster, namespace)
    daemon = await warden(job, **recreating(namespace))
    await daemon.until("ActionResumed")
    plural = f"{job.kind.lower()}s"

    def outline(writes):
        first, *between, last = (each[:2] for each in writes if each[0] != "PATCH")
        return [first, *(each for each in between if each[1] == plural), last]

    sent = (summary(each.method, each.target, each.body) for each in daemon.api.sent if f"/{namespace}/" in each.path)
    assert outline(sent) == outline(RECORDED[name]["re-creation"]["writes"])


@pytest.mark.parametrize("name", RECORDED)
def test_steering_adds_no_write_to_a_restart(name):
    steered, plain = (needed(name, RECORDED[name][action]["writes"]) for action in ("steered-restart", "restart"))
    assert steered == plain


@pytest.mark.parametrize("name", NO_STAND_IN)
@pytest.mark.parametrize("action", ["restart", "suspend"])
def test_every_kind_under_kueue_is_stopped_as_a_job_is(name, action):
    theirs, jobs = (needed(each, RECORDED[each][action]["writes"]) for each in (name, "KueueBatchJob"))
    assert theirs == jobs


@pytest.mark.parametrize("name", RECORDED)
def test_every_recorded_action_did_its_work(name):
    for action, real in RECORDED[name].items():
        if action == "steered-restart":
            assert (real["outcome"], real["nodes"]) == ("resumed", ["spare"])
        else:
            assert (real["outcome"], real.get("volumeKept", True)) == ("succeeded", True), action
