"""Leader election on a Lease, with the same record and timings as client-go."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

import structlog

from monitor.cluster.api import Api, ApiError
from monitor.model.objects import Manifest, ObjectRef

_RELEASE_SECONDS = 3

log = structlog.get_logger()


class Lease:
    """A leader stands down `renew_deadline` after its last renewal, before a standby may take over at `duration`."""

    def __init__(
        self,
        api: Api,
        namespace: str,
        name: str,
        identity: str,
        duration: float = 15,
        renew_deadline: float = 10,
        retry: float = 2,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        if not 0 < retry < renew_deadline < duration:
            raise ValueError("a lease needs 0 < retry < renew_deadline < duration")
        self.error = ""
        self._api = api
        self._ref = ObjectRef("coordination.k8s.io/v1", "Lease", namespace, name, plural="leases")
        self._identity = identity
        self._duration = duration
        self._renew_deadline = renew_deadline
        self._retry = retry
        self._clock = clock
        self._held: Manifest | None = None  # as we last wrote it
        self._valid_until = -math.inf
        self._term = 0
        self._seen: tuple[Manifest, float] | None = None  # another's record, and when we first saw it

    def term(self) -> int | None:
        """A number for this unbroken spell of leadership. Ask before each write: a paused process wakes deposed."""
        return self._term if self._clock() < self._valid_until else None

    @property
    def is_leader(self) -> bool:
        return self.term() is not None

    async def run(self) -> None:
        """Stand for election until cancelled, then hand the lease back."""
        try:
            while True:
                await self.contend()
                await asyncio.sleep(self._retry)
        finally:
            await self.release()

    async def contend(self) -> None:
        """One try to take or renew the lease."""
        asked_at = self._clock()
        try:
            async with asyncio.timeout(self._renew_deadline / 2):
                held = await self._renew() or await self._acquire()
        except (ApiError, TimeoutError) as error:
            self._note(str(error) or "timed out")
            return
        self._note("")
        if held and not self.is_leader:
            self._term += 1
            log.info("became_leader", lease=self._ref.name, identity=self._identity)
        elif self._held and not held:
            log.warning("lost_leadership", lease=self._ref.name)
        self._held = held
        self._valid_until = asked_at + self._renew_deadline if held else -math.inf

    async def release(self) -> None:
        """Let a standby take over at once."""
        was_leader = self.is_leader
        self._held, self._valid_until = None, -math.inf
        if not was_leader:
            return
        with suppress(ApiError, TimeoutError):
            async with asyncio.timeout(_RELEASE_SECONDS):
                # A renewal that was on its way when we were cancelled may land between the read and the write.
                while (lease := await self._api.get(self._ref))["spec"].get("holderIdentity") == self._identity:
                    if await self._write(lease, holderIdentity="", leaseDurationSeconds=1):
                        return

    async def _renew(self) -> Manifest | None:
        return await self._write(self._held, leaseDurationSeconds=math.ceil(self._duration)) if self._held else None

    async def _acquire(self) -> Manifest | None:
        claim = {"holderIdentity": self._identity, "leaseDurationSeconds": math.ceil(self._duration)}
        try:
            lease = await self._api.get(self._ref)
        except ApiError as error:
            if error.status != 404:
                raise
            return await self._create(claim)
        spec = lease.get("spec") or {}
        holder = spec.get("holderIdentity")
        if holder == self._identity:
            return await self._write(lease, **claim)
        if holder and not self._has_lapsed(spec):
            return None
        transitions = (spec.get("leaseTransitions") or 0) + 1
        return await self._write(lease, **claim, acquireTime=_micro_time(), leaseTransitions=transitions)

    async def _create(self, claim: Manifest) -> Manifest | None:
        # Someone deleted it under its holder, who may still believe that it leads.
        if self._seen and not self._has_lapsed(self._seen[0]):
            return None
        spec = claim | {"acquireTime": _micro_time(), "renewTime": _micro_time(), "leaseTransitions": 0}
        body = {"apiVersion": self._ref.api_version, "kind": "Lease", "metadata": {"name": self._ref.name}}
        try:
            return await self._api.create(self._ref, body | {"spec": spec})
        except ApiError as error:
            if error.status != 409:
                raise
            return None

    def _has_lapsed(self, spec: Manifest) -> bool:
        """Judged by our own clock since the record last changed, as the holder's clock may be anywhere."""
        if self._seen is None or self._seen[0] != spec:
            self._seen = (spec, self._clock())
        return bool(self._clock() - self._seen[1] >= (spec.get("leaseDurationSeconds") or self._duration))

    async def _write(self, lease: Manifest, **changes: object) -> Manifest | None:
        """None if the lease has changed or gone since it was read."""
        spec = (lease.get("spec") or {}) | {"renewTime": _micro_time()} | changes
        try:
            return await self._api.replace(self._ref, lease | {"spec": spec})
        except ApiError as error:
            if error.status not in (404, 409):
                raise
            return None

    def _note(self, error: str) -> None:
        if error and error != self.error:
            log.warning("lease_unavailable", lease=self._ref.name, namespace=self._ref.namespace, error=error)
        self.error = error


def _micro_time() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
