"""Whether this process is the one that exports and acts."""

import asyncio
import secrets
import socket

from monitor.cluster import Api
from monitor.cluster.lease import Lease

_NO_LEASE_FOR_US = ("403", "404")


class Leadership:
    """Without an election it always leads. Once it has stood for election, it stays in it."""

    def __init__(self, api: Api, namespace: str, name: str) -> None:
        self._lease = Lease(api, namespace, name, f"{socket.gethostname()}_{secrets.token_hex(4)}")
        self._standing = asyncio.Event()

    def stand(self) -> None:
        self._standing.set()

    async def run(self) -> None:
        await self._standing.wait()
        await self._lease.run()

    def term(self) -> int | None:
        return self._lease.term() if self._standing.is_set() else 0

    @property
    def exports(self) -> bool:
        """Where the Lease is forbidden nobody leads: nothing is acted on, but findings must still get out."""
        return self.term() is not None or self._lease.error.startswith(_NO_LEASE_FOR_US)

    @property
    def problems(self) -> tuple[str, ...]:
        return (f"cannot take the Lease, so no action is taken: {self._lease.error}",) if self._lease.error else ()
