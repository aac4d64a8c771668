"""The stand-in operators answer each action as the real ones did, and get the same writes."""

import json

import pytest

from monitor.kinds import Inventory
from tests.integration.test_actions_by_kind import install_crds
from tests.support import operators
from tests.support.enforcement import acting
from tests.support.record_actions import RECORDINGS, summary

STAND_INS = {"KueueBatchJob": "KueueJob"}
RECORDED = {file.stem: json.loads(file.read_text())["actions"] for file in sorted(RECORDINGS.glob("*.json"))}


def needed(name, writes):
    """Without those that are sent only if the operator has not been quicker."""
    return [each for each in writes if each[1] != "jobs/status" and (name, each[1]) != ("TrainJob", "jobsets")]


@pytest.mark.parametrize("name", [name for name in RECORDED if hasattr(operators, STAND_INS.get(name, name))])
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


@pytest.mark.parametrize("name", RECORDED)
def test_every_recorded_action_did_its_work(name):
    for action, real in RECORDED[name].items():
        if action == "steered-restart":
            assert (real["outcome"], real["nodes"]) == ("resumed", ["spare"])
        else:
            assert (real["outcome"], real.get("volumeKept", True)) == ("succeeded", True), action
