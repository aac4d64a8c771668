"""Leader election."""

import asyncio

import pytest

from monitor.cluster import connect
from monitor.cluster.lease import Lease
from tests.support.client import ref
from tests.support.enforcement import acting
from tests.support.operators import BatchJob, VolcanoJob


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def leases(cluster, namespace, clock):
    async with await connect(str(cluster.kubeconfig), requests_per_second=1000) as api:
        yield [Lease(api, namespace, "jobwarden", identity, clock=clock) for identity in "abc"]


async def contend(*leases):
    await asyncio.gather(*(lease.contend() for lease in leases))
    return [lease for lease in leases if lease.is_leader]


async def test_one_of_many_leads_for_as_long_as_it_renews(leases, clock):
    (leader,) = await contend(*leases)
    term = leader.term()
    for _ in range(10):
        clock.now += 7
        assert await contend(*leases) == [leader]
    assert leader.term() == term


async def test_a_silent_leader_stands_down_before_a_standby_takes_over(leases, clock):
    first, *others = leases
    await contend(first)
    await contend(*others)
    clock.now = 10
    assert (first.term(), await contend(*others)) == (None, [])
    clock.now = 15
    assert len(await contend(*others)) == 1
    assert await contend(first) == []


async def test_leadership_after_a_lapse_is_a_new_term(leases, clock):
    await contend(leases[0])
    term = leases[0].term()
    clock.now = 60
    await contend(leases[0])
    assert leases[0].term() not in (None, term)


async def test_a_leader_that_shuts_down_hands_over_at_once(leases):
    first, second, _ = leases
    running = asyncio.create_task(first.run())
    while not first.is_leader:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    running.cancel()
    await asyncio.wait([running])
    assert (first.is_leader, await contend(second)) == (False, [second])


async def test_the_handover_survives_a_late_renewal(leases, monkeypatch):
    first, second, _ = leases
    await contend(first)
    api = first._api

    async def get_and_be_overtaken(lease_ref):
        monkeypatch.undo()
        lease = await api.get(lease_ref)
        await api.replace(lease_ref, lease | {"spec": lease["spec"] | {"leaseDurationSeconds": 16}})
        return lease

    monkeypatch.setattr(api, "get", get_and_be_overtaken)
    await first.release()
    assert await contend(second) == [second]


async def test_deleting_the_lease_does_not_make_two_leaders(cluster, namespace, leases):
    first, second, _ = leases
    await contend(first)
    await contend(second)
    cluster.delete(ref("coordination.k8s.io/v1", "Lease", "jobwarden", namespace))
    assert await contend(second) == []
    assert await contend(first) == [first]


async def test_a_forbidden_lease_is_reported(cluster, namespace):
    async with await connect(str(cluster.grant("user-3", []))) as api:
        lease = Lease(api, namespace, "jobwarden", "a")
        assert await contend(lease) == []
    assert lease.error.startswith("403")


@pytest.mark.parametrize("kind", [BatchJob, VolcanoJob])
async def test_even_two_replicas_that_both_think_they_lead_restart_a_job_once(cluster, namespace, warden, kind):
    job = kind(cluster, namespace)
    first = await warden(job, **acting("restart"))
    second = await warden(job, name=first.name, **acting("restart"))
    for _ in range(8):
        job.reconcile()
        await asyncio.gather(*(replica.tick(operators=False) for replica in (first, second)))
    assert len(first.writes() + second.writes()) == (2 if kind is BatchJob else 1)
    assert (job.starts, first.journal(), (await first.ledger()).restarts) == (2, [], 1)


async def test_a_leader_that_is_deposed_in_mid_action_writes_no_more(cluster, namespace, warden):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    daemon.api.after = lambda sent: sent.is_ours or setattr(daemon, "leader_term", None)
    await daemon.run(3)
    assert daemon.api.sent[-1].is_record
    assert daemon.writes() == []
