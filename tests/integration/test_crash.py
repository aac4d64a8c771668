"""The process dies, or loses an answer, after each single write of each action."""

import itertools
from contextlib import suppress

import pytest

from monitor.cluster import NO_ANSWER, ApiError
from tests.support import operators as op
from tests.support.client import RequestFailedError, owned_by
from tests.support.crds import small_crd
from tests.support.enforcement import Killed, acting

ACTIONS = {
    "cycle": (op.BatchJob, "restart"),
    "kueue-cycle": (op.KueueJob, "restart"),
    "command": (op.VolcanoJob, "restart"),
    "deletions": (op.MPIJobV1alpha2, "restart"),
    "re-creation": (op.BatchJob, "restart"),
    "suspend": (op.PyTorchJob, "suspend"),
    "two-step-terminate": (op.MPIJob, "terminate"),
}


def strike_after(count, error):
    writes = itertools.count(1)

    def strike(sent):
        if next(writes) == count:
            raise error

    return strike


async def run_with_a_fault(cluster, warden, path, count, error):
    """False if the action was over before the fault."""
    kind, action = ACTIONS[path]
    job = kind(cluster, cluster.new_namespace())
    if path == "re-creation":
        job.fail()
        volume = job.checkpoints()
    limits = {"recreate": {"namespaces": [job.namespace]}, "execution": {"effectTimeout": "30s", "retryDelay": "0"}}
    daemon = await warden(job, **acting(action), **limits)
    daemon.api.after = strike_after(count, error)
    for _ in range(30):
        try:
            await daemon.tick(20)
        except Killed:
            daemon.restart()
        if "no other is made" in str(daemon.events):
            # Between the journal's mark and the create, nothing shows that no copy was made. It is kept for a person.
            assert '"stage":"sending"' in daemon.api.sent[count - 1].body["data"]["action"]
            assert "manifest.json" in daemon.api.sent[-1].body["data"]
            assert cluster.get(volume)
            return True
        if daemon.messages("ActionSucceeded") and not daemon.journal():
            break
    await daemon.tick(20)

    where = f"after write {count}: {daemon.events}"
    ledger = await daemon.ledger()
    assert (ledger.last.action, ledger.last.outcome, daemon.journal()) == (action, "succeeded", []), where
    writes = daemon.writes()
    if path == "re-creation":
        assert cluster.get(volume)["metadata"]["ownerReferences"] == owned_by(job.job), where
        writes = [write for write in writes if write[1].startswith("jobs")]  # a part may be told twice to go
    assert len(writes) == len(set(map(repr, writes))), where
    assert (job.starts, bool(job.pods), job.overlaps) == ((2, True, 0) if action == "restart" else (1, False, 0)), where
    # Nothing shows whether a Command that was about to be sent was sent, so that try counts too.
    assert ledger.restarts in ({action == "restart"} if path != "command" else {1, 2}), where
    return count <= len(daemon.api.sent)


async def strike_everywhere(cluster, warden, path, error):
    if path == "deletions":
        cluster.install_crds([small_crd("kubeflow.org", "MPIJob", "v1alpha2")])
    count = 1
    while await run_with_a_fault(cluster, warden, path, count, error):
        count += 1
    assert count > 9


@pytest.mark.parametrize("path", ACTIONS)
async def test_death_after_every_write(cluster, warden, path):
    await strike_everywhere(cluster, warden, path, Killed())


@pytest.mark.parametrize("path", ["cycle", "command", "re-creation"])
async def test_a_lost_answer_to_every_write(cluster, warden, path):
    await strike_everywhere(cluster, warden, path, ApiError(NO_ANSWER, "no answer"))


async def test_a_job_that_recovers_while_we_are_dead_is_not_hit(cluster, namespace, warden):
    job = op.MPIJob(cluster, namespace)
    daemon = await warden(job, **acting("terminate"))

    def die_before_the_deadline(sent):
        if sent.target == "jobs/train-launcher":
            raise Killed

    daemon.api.before = die_before_the_deadline
    with pytest.raises(Killed):
        await daemon.tick()
    job.remove_pods()
    daemon.api.before = lambda sent: None
    daemon.restart()
    assert "interrupted before the job was touched" in await daemon.until("ActionCancelled")
    await daemon.run(2)
    assert "activeDeadlineSeconds" not in cluster.get(job.launcher)["spec"]


@pytest.mark.parametrize("kind", [op.BatchJob, op.KueueJob])
async def test_a_deposed_leaders_delayed_write_is_refused(cluster, namespace, warden, kind):
    job = kind(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    delayed = []

    def hold_back(sent):
        if "spec" in sent.body:
            delayed.append(sent)
            raise Killed

    daemon.api.before = hold_back
    with suppress(Killed):
        await daemon.tick()
    successor = await warden(job, name=daemon.name, mode="observe")
    await successor.until("ActionCancelled")
    with pytest.raises(RequestFailedError, match="409"):
        cluster.request("PATCH", delayed[0].path, delayed[0].body)


async def test_an_action_of_a_newer_version_is_left_alone_and_so_is_its_job(cluster, namespace, warden):
    job = op.BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionStarted")
    (entry,) = daemon.journal()
    cluster.patch(entry, {"data": {"action": '{"version":2}'}})
    daemon.restart()
    await daemon.run(3, 60)
    assert (len(daemon.writes()), len(daemon.journal())) == (1, 1)
