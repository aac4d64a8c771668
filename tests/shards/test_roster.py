"""What the Leases say about the layouts."""

import pytest

from monitor.daemon.shards.roster import Roster, lease_name
from monitor.model.shard import Shard


class Leases:
    def __init__(self):
        self.now = 0
        self.roster = Roster("jw", lambda: self.now)

    def write(self, name, holder="someone", renewed=0):
        spec = {"holderIdentity": holder, "leaseDurationSeconds": 15, "renewTime": str(renewed)}
        self.roster.put({"metadata": {"name": name, "uid": name}, "spec": spec})


@pytest.fixture
def leases():
    return Leases()


def test_a_layout_is_in_force_while_any_of_its_leases_is_renewed(leases):
    for name in (lease_name("jw", Shard()), lease_name("jw", Shard(1, 3)), "jw-other", "other-0-of-2"):
        leases.write(name)
    assert leases.roster.in_force() == {1, 3}
    leases.now = 10
    leases.write("jw")
    leases.write("jw-1-of-3", renewed=10)
    leases.now = 15
    assert leases.roster.in_force() == {3}
    leases.write("jw-1-of-3", holder="")
    assert leases.roster.in_force() == set()


def test_a_deleted_lease_counts_until_it_would_have_lapsed(leases):
    leases.write("jw")
    leases.roster.remove("jw")
    assert leases.roster.in_force() == {1}
    leases.now = 15
    assert leases.roster.in_force() == set()


def test_the_heir_is_a_layout_with_every_shard_ready(leases):
    for shard in (Shard(0, 2), Shard(0, 3), Shard(2, 3)):
        leases.write(lease_name("jw", shard, waiting=True))
    assert leases.roster.heir() is None
    leases.write("jw-1-of-2-next")
    assert (leases.roster.heir(), leases.roster.in_force()) == (2, set())
