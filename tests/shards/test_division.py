"""Which shard a job belongs to, and what a shard keeps of the others."""

import itertools
import random
from collections import Counter

import pytest

from monitor.cli.main import main
from monitor.kinds import Inventory, ShardInventory
from monitor.model.objects import ObjectRef
from monitor.model.shard import Shard
from tests.support import manifests

JOBS = [ObjectRef("batch/v1", "Job", f"team-{n % 3}", f"train-{n}") for n in range(3000)]
FAMILIES = manifests.families()


def owner_of(job, total):
    (number,) = (number for number in range(total) if Shard(number, total).owns(job))
    return number


@pytest.mark.parametrize("total", [1, 2, 3, 7])
def test_each_job_has_one_shard_and_the_shares_are_even(total):
    shares = Counter(owner_of(job, total) for job in JOBS)
    assert all(shares[number] == pytest.approx(len(JOBS) / total, rel=0.15) for number in range(total))


def test_jobs_move_only_to_a_new_shard():
    assert {owner_of(job, 4) for job in JOBS if owner_of(job, 3) != owner_of(job, 4)} == {3}


def test_every_release_divides_alike():
    assert [owner_of(job, 5) for job in JOBS[:12]] == [3, 1, 2, 4, 3, 2, 3, 1, 3, 4, 4, 0]


@pytest.mark.parametrize("text", ["3/3", "0/0", "-1/2", "1", "a/b", "0/65", "1/2/3"])
def test_a_bad_shard_is_refused(text, capsys):
    assert main(["run", f"--shard={text}"]) == 2
    assert "a shard is I/N" in capsys.readouterr().err


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("seed", range(4))
def test_in_any_order_one_shard_has_the_whole_job_and_the_others_none_of_its_pods(family, seed):
    objects = [*FAMILIES[family], manifests.event(FAMILIES[family][-1])]
    random.Random(seed).shuffle(objects)
    whole, shards = Inventory(), [ShardInventory(Shard(number, 3)) for number in range(3)]
    for manifest, inventory in itertools.product(objects, (whole, *shards)):
        inventory.put(manifest)
    (job,) = whole.jobs()
    for number, inventory in enumerate(shards):
        ours = number == owner_of(job.ref, 3)
        assert inventory.jobs() == ([job] if ours else [])
        assert [bool(inventory.pod(pod.uid)) for pod in job.pods] == [ours] * len(job.pods)
        assert not inventory.lacking_pods()


def test_a_job_that_comes_to_us_by_losing_its_owner_is_hidden_until_its_pods_are_back():
    parent = manifests.job_set()
    children = (manifests.batch_job(f"j-node-{n}", parent) for n in itertools.count())
    home = owner_of(ObjectRef("", "", "ml", "j"), 2)
    child = next(each for each in children if owner_of(ObjectRef("", "", "ml", each["metadata"]["name"]), 2) != home)
    pod, inventory = manifests.pod("p", child), ShardInventory(Shard(1 - home, 2))
    for manifest in (parent, child, pod, manifests.batch_job(child["metadata"]["name"])):
        inventory.put(manifest)
    assert inventory.jobs() == []

    (orphan,) = inventory.lacking_pods()
    inventory.put(pod)
    inventory.has_pods_again(orphan)
    assert [[pod.name for pod in job.pods] for job in inventory.jobs()] == [["p"]]
