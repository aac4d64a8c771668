"""Real `jobwarden run --shard` processes on a real API server."""

import asyncio
import itertools
from contextlib import ExitStack

import pytest

from monitor.cli.main import main
from monitor.cluster import connect
from monitor.daemon.shards import Election
from monitor.model.objects import ObjectRef
from monitor.model.shard import Shard
from tests.support.daemon import Daemon, http_get
from tests.support.enforcement import acting
from tests.support.jobs import TorchJob
from tests.support.operators import BatchJob, JobSet
from tests.support.processes import wait_for


@pytest.fixture
def start(cluster, namespace, tmp_path):
    with ExitStack() as stack:

        def start(number, total, *namespaces, policy=None):
            flags = [word for each in (namespace, *namespaces) for word in ("-n", each)]
            flags += ["--home-namespace", namespace, "--state-dir", tmp_path / f"of-{total}", "--leader-elect"]
            config = {"policy": {"mode": "enforce"} | policy} if policy else {}
            return stack.enter_context(
                Daemon(cluster.kubeconfig, tmp_path, *flags, f"--shard={number}/{total}", config=config)
            )

        yield start


def owns(number, total, namespace, name):
    return Shard(number, total).owns(ObjectRef("", "", namespace, name))


def names(wanted):
    return filter(wanted, (f"job-{n}" for n in itertools.count()))


def exported(*daemons):
    """A job that two of them export is listed twice."""
    return sorted(sample.labels["job_name"] for each in daemons for sample in each.samples("jobwarden_job_info"))


def value(daemon, name, **labels):
    return sum(sample.value for sample in daemon.samples(name, **labels))


def wait_for_takeover(new, old, everything):
    def taken_over():
        by_new = exported(*new)  # first, so that a handover between the two scrapes is no overlap
        assert not (by_new and exported(*old))
        return by_new == everything

    wait_for(taken_over, "the new shards to export every job", interval=0.02, explain=new[0].output)


def test_three_shards_divide_the_jobs_and_a_standby_takes_over_one(cluster, namespace, start):
    jobs = [TorchJob(cluster, namespace, f"job-{n}").train(3) for n in range(12)]
    everything = sorted(job.name for job in jobs)
    shards = [start(number, 3) for number in range(3)]
    wait_for(lambda: exported(*shards) == everything, "each job once")
    wait_for(lambda: [job.log.followers for job in jobs] == [1] * len(jobs), "one stream for each job")
    for number, shard in enumerate(shards):
        own = [name for name in everything if owns(number, 3, namespace, name)]
        assert exported(shard) == own
        assert value(shard, "jobwarden_pods") == 2 * len(own)
        assert (value(shard, "jobwarden_leader", shard=str(number)), value(shard, "jobwarden_shards")) == (1, 3)
    held = {each["metadata"]["name"] for each in cluster.list("coordination.k8s.io/v1", "Lease", namespace)}
    assert held == {f"jobwarden-{number}-of-3" for number in range(3)}

    standby = start(1, 3).wait_ready()
    assert exported(standby) == []
    assert shards[1].terminate() == 0
    wait_for(lambda: exported(shards[0], standby, shards[2]) == everything, "the standby to lead")


def test_the_number_of_shards_changes_with_no_job_missed_or_doubled(cluster, namespace, start):
    everything = sorted(TorchJob(cluster, namespace, f"job-{n}").train(3).name for n in range(12))
    old = [start(0, 1)]
    wait_for(lambda: exported(*old) == everything, "the lone daemon")
    for total in (3, 2):
        new = [start(number, total) for number in range(total - 1)]
        waiting = ("coordination.k8s.io/v1", "Lease", namespace)
        offers = {f"jobwarden-{number}-of-{total}-next" for number in range(total - 1)}
        wait_for(lambda w=waiting, o=offers: o <= {each["metadata"]["name"] for each in cluster.list(*w)}, "offers")
        assert (exported(*old), exported(*new)) == (everything, [])
        assert not any(http_get(f"{each.url}/readyz").ok for each in new)

        new.append(start(total - 1, total))
        wait_for_takeover(new, old, everything)
        assert all(each.wait_ready() for each in (*new, *old))
        assert exported(*old) == []
        assert [each.terminate() for each in old] == [0] * len(old)
        old = new


def test_an_action_in_flight_is_finished_by_the_jobs_new_shard(cluster, namespace, start):
    policy = acting("restart", match={"confidence": "suspected"})
    job = BatchJob(cluster, namespace, next(names(lambda name: owns(1, 2, namespace, name))))
    old = start(0, 1, policy=policy)
    wait_for(lambda: cluster.get(job.job)["spec"]["parallelism"] == 0, "the stop", explain=old.output)

    new = [start(number, 2, policy=policy) for number in range(2)]
    wait_for_takeover(new, [old], [job.name])
    new[1].wait_for(lambda: job.reconcile() or "restart succeeded" in job.annotation("status"), "the restart")
    assert (job.starts, job.overlaps) == (2, 0)
    assert ["action_taken_over" in each.output() for each in new] == [False, True]


def test_an_outage_too_small_for_any_one_shard_trips_the_breaker_of_all(cluster, namespace, start, capsys):
    other = cluster.new_namespace()
    policy = acting("restart", match={"confidence": "suspected"}, notice="1h") | {"breaker": {"minJobs": 6}}
    for number, where in itertools.product(range(3), (namespace, other)):
        BatchJob(cluster, where, next(names(lambda name, n=number, w=where: owns(n, 3, w, name))))
    shards = [start(number, 3, other, policy=policy) for number in range(3)]
    wait_for(lambda: all(value(each, "jobwarden_breaker_open") for each in shards), "the breaker to open")

    assert main(["breaker", "reset", "--kubeconfig", str(cluster.kubeconfig), "-n", namespace]) == 0
    wait_for(lambda: not any(value(each, "jobwarden_breaker_open") for each in shards), "the breaker to close")


def test_an_orphaned_job_moves_to_its_own_shard_with_its_pods(cluster, namespace, start):
    sets = (JobSet(cluster, namespace, name, hangs=0) for name in names(lambda name: owns(0, 2, namespace, name)))
    owners = (each.pods[0]["metadata"]["ownerReferences"][0] for each in sets)
    child = next(owner for owner in owners if owns(1, 2, namespace, owner["name"]))
    shard = start(1, 2).wait_ready()
    assert exported(shard) == []
    manifest = {**child, "metadata": {"name": child["name"], "namespace": namespace}}
    cluster.patch(manifest, {"metadata": {"ownerReferences": None}})
    shard.wait_for(lambda: shard.verdict(child["name"]) == "healthy", "the orphan to be judged")
    assert value(shard, "jobwarden_job_step", job_name=child["name"]) == 3


async def test_layouts_that_start_together_never_lead_together(cluster, namespace):
    overlaps = []

    def leading():
        return {shard.total for shard, election in elections.items() if election.term() is not None}

    async with await connect(str(cluster.kubeconfig)) as api:
        elections = {
            shard: Election(api, namespace, "jw", shard, str(shard), lambda: False, lambda: overlaps.append(leading()))
            for shard in (Shard(0, 1), Shard(0, 2), Shard(1, 2), Shard(0, 3))
        }
        tasks = [asyncio.create_task(election.run()) for election in elections.values()]
        await asyncio.to_thread(wait_for, lambda: leading() and any(each.is_waiting for each in elections.values()))
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    assert max(map(len, overlaps)) == 1
