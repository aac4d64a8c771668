"""Elect one leader for a shard, and never while the jobs are divided in another way.

When the number of shards changes, the new ones first judge their jobs in silence, and then each takes a `-next` Lease.
Once all have, the old leaders give up their Leases and the new shards take theirs.

The watch only makes this prompt. What makes it safe is that a winner lists the Leases after it has written its own, and
before it leads: of two leaders in different layouts, at least one sees the other.
"""

import asyncio
import random
import time
from collections.abc import Callable

import msgspec
import structlog

from monitor.cluster import Api, ApiError, Served, Watch, list_objects
from monitor.cluster.lease import Lease
from monitor.daemon.shards.roster import Roster, lease_name
from monitor.model.shard import Shard

_LEASES = Served("coordination.k8s.io/v1", "Lease", "leases")
_LOOK_SECONDS = 0.25
_PAUSE_SECONDS = 2

_log = structlog.get_logger()


class _Candidacy:
    """A Lease that we contend for at some times and not at others."""

    def __init__(self, lease: Lease) -> None:
        self.lease = lease
        self._task: asyncio.Task[None] | None = None

    async def stand(self, standing: bool) -> None:
        if standing and self._task is None:
            self._task = asyncio.create_task(self.lease.run())
        elif self._task and not standing:
            task, self._task = self._task, None
            task.cancel()
            await asyncio.wait([task])


class Election:
    """`has_judged_all` says whether this process could take over now. `on_change` is called when `term` changes."""

    def __init__(
        self,
        api: Api,
        namespace: str,
        installation: str,
        shard: Shard,
        identity: str,
        has_judged_all: Callable[[], bool],
        on_change: Callable[[], None],
    ) -> None:
        self._api, self._namespace, self._total = api, namespace, shard.total
        self._has_judged_all, self._on_change = has_judged_all, on_change
        self._lead = _Candidacy(Lease(api, namespace, lease_name(installation, shard), identity))
        self._next = _Candidacy(Lease(api, namespace, lease_name(installation, shard, waiting=True), identity))
        self._roster = Roster(installation, time.monotonic)
        self._watch = Watch(api, _LEASES, namespace, self, clock=time.time, on_state=lambda _: None)
        self._checked_term: int | None = None
        self._superseded = False
        self._list_error = ""

    def term(self) -> int | None:
        term = self._lead.lease.term()
        return term if term == self._checked_term else None

    @property
    def error(self) -> str:
        return self._lead.lease.error or self._list_error

    @property
    def shards_in_force(self) -> int:
        return max(self._roster.in_force(), default=self._total)

    @property
    def is_waiting(self) -> bool:
        """Our layout is new, and another still has the jobs."""
        in_force = self._roster.in_force()
        return bool(in_force) and self._total not in in_force and not self._superseded

    def put(self, served: Served, raw: bytes) -> None:
        self._roster.put(msgspec.json.decode(raw))

    def remove(self, uid: str) -> None:
        self._roster.remove(uid)

    async def run(self) -> None:
        watching = asyncio.create_task(self._watch.run())
        try:
            while True:
                if self._watch.heard_at or self._watch.error:
                    await self._step()
                await asyncio.sleep(_LOOK_SECONDS if self._watch.heard_at else _LOOK_SECONDS / 10)
        finally:
            watching.cancel()
            self._set_term(None)
            await asyncio.gather(self._lead.stand(False), self._next.stand(False))

    async def _step(self) -> None:
        in_force, heir = self._roster.in_force(), self._roster.heir()
        if self._total in in_force and heir not in (None, self._total) and not self._superseded:
            self._superseded = True
            _log.info("shards_superseded", shards=self._total, by=heir)
        if not self._may_lead():
            self._set_term(None)
        await self._lead.stand(self._may_lead())
        # Between the old leaders' going and the new ones' coming, the offer must stand, or the old would return.
        offering = self.is_waiting or (self._next.lease.is_leader and not in_force)
        await self._next.stand(offering and (self._next.lease.is_leader or self._has_judged_all()))
        if (term := self._lead.lease.term()) not in (None, self._checked_term):
            await self._check(term)

    def _may_lead(self) -> bool:
        if self._roster.heir() not in (None, self._total):
            return False
        return self.term() is not None or self._roster.in_force() <= {self._total}

    async def _check(self, term: int | None) -> None:
        try:
            leases = await list_objects(self._api, _LEASES.path(self._namespace))
        except ApiError as error:
            # A lone daemon with no right to list cannot be part of an installation that has shards.
            if (error.status, self._total) != (403, 1):
                self._list_error = str(error)
                await asyncio.sleep(_PAUSE_SECONDS)
                return
            leases = []
        self._list_error = ""
        for lease in leases:
            self._roster.put(lease)
        if self._may_lead():
            self._set_term(term)
        else:
            await self._lead.stand(False)
            await asyncio.sleep(random.uniform(0, _PAUSE_SECONDS))

    def _set_term(self, term: int | None) -> None:
        if term != self._checked_term:
            self._checked_term = term
            self._on_change()
