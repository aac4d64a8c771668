"""Who leads and who waits to, as the Leases of one installation show it.

A layout is a number of shards. Layouts divide the jobs differently, so only one may be in force at a time.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from monitor.model.objects import Manifest
from monitor.model.shard import Shard

_USUAL_DURATION = 15


def lease_name(installation: str, shard: Shard, *, waiting: bool = False) -> str:
    """A shard's leader holds the first; the second says that the shard is ready to take over from another layout."""
    name = installation if shard.total == 1 else f"{installation}-{shard.number}-of-{shard.total}"
    return f"{name}-next" if waiting else name


class _Member(NamedTuple):
    shard: Shard
    waiting: bool
    record: Manifest
    lapses_at: float


class Roster:
    def __init__(self, installation: str, clock: Callable[[], float]) -> None:
        self._name = re.compile(rf"{re.escape(installation)}(?:-(\d+)-of-(\d+))?(-next)?")
        self._clock = clock
        self._members: dict[str, _Member] = {}  # by the Lease's UID

    def put(self, lease: Manifest) -> None:
        """A holder's clock may be anywhere, so its Lease runs from when we saw the record change."""
        uid, record = lease["metadata"]["uid"], lease.get("spec") or {}
        found = self._name.fullmatch(lease["metadata"]["name"])
        if found and (uid not in self._members or self._members[uid].record != record):
            duration = (record.get("leaseDurationSeconds") or _USUAL_DURATION) if record.get("holderIdentity") else 0
            shard = Shard(int(found[1] or 0), int(found[2] or 1))
            self._members[uid] = _Member(shard, bool(found[3]), record, self._clock() + duration)

    def remove(self, uid: str) -> None:
        """Its holder may not know yet, so a deleted Lease is left to lapse."""
        now = self._clock()
        self._members = {key: member for key, member in self._members.items() if key != uid or now < member.lapses_at}

    def in_force(self) -> set[int]:
        """The layouts that have a leader."""
        return {shard.total for shard in self._held(waiting=False)}

    def heir(self) -> int | None:
        """The layout whose shards are all ready to take over."""
        ready = defaultdict(set)
        for shard in self._held(waiting=True):
            ready[shard.total].add(shard.number)
        return max((total for total, numbers in ready.items() if len(numbers) == total), default=None)

    def _held(self, *, waiting: bool) -> list[Shard]:
        now = self._clock()
        return [
            member.shard for member in self._members.values() if member.waiting == waiting and now < member.lapses_at
        ]
