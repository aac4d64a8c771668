"""Whether this process is the one that exports and acts."""

import asyncio
import secrets
import socket
from collections.abc import Callable

from monitor.cluster import Api
from monitor.daemon.shards import Election
from monitor.model.shard import Shard

_NO_LEASE_FOR_US = ("403", "404")


class Leadership:
    """Without an election it always leads. Once it has stood for election, it stays in it."""

    def __init__(
        self,
        api: Api,
        namespace: str,
        name: str,
        shard: Shard,
        has_judged_all: Callable[[], bool],
        on_change: Callable[[], None],
    ) -> None:
        identity = f"{socket.gethostname()}_{secrets.token_hex(4)}"
        self.election = Election(api, namespace, name, shard, identity, has_judged_all, on_change)
        self._standing = asyncio.Event()

    def stand(self) -> None:
        self._standing.set()

    async def run(self) -> None:
        await self._standing.wait()
        await self.election.run()

    def term(self) -> int | None:
        return self.election.term() if self._standing.is_set() else 0

    @property
    def exports(self) -> bool:
        """Where the Lease is forbidden nobody leads: nothing is acted on, but findings must still get out."""
        return self.term() is not None or self.election.error.startswith(_NO_LEASE_FOR_US)

    @property
    def problems(self) -> tuple[str, ...]:
        error = self.election.error
        return (f"cannot take the Lease, so no action is taken: {error}",) if error else ()
