"""What all log readers share: their source, the caps on them, and their counts."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Protocol

from monitor.cluster import Lane, LogRequest
from monitor.logs import Catalogue
from monitor.model.daemon_settings import DaemonSettings

READS_AT_ONCE = 64
_READS_AT_ONCE_FOR_A_JOB = 8
_BURST_SECONDS = 4


class LogSource(Protocol):
    def read(self, request: LogRequest, lane: Lane) -> AsyncGenerator[bytes, None]:
        """As `cluster.read_log`."""

    async def clock_offset(self, node: str, log: LogRequest) -> float | None:
        """As `cluster.clock_offset`."""


@dataclass
class Reading:
    source: LogSource
    catalogue: Catalogue
    settings: DaemonSettings
    clock: Callable[[], float]
    streams: int = 0  # open, or about to be
    bytes_read: int = 0
    slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(READS_AT_ONCE))
    last_words_slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(READS_AT_ONCE))


class Share:
    """One job's part of the reads and of the bytes, so that a huge or flooding job cannot crowd out the others."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._slots = asyncio.Semaphore(_READS_AT_ONCE_FOR_A_JOB)
        self._paid_until = 0.0

    @asynccontextmanager
    async def slot(self, *, last_words: bool) -> AsyncIterator[None]:
        """A dead container's log does not queue behind those of other jobs' bystanders."""
        async with self._slots, self._reading.last_words_slots if last_words else self._reading.slots:
            yield

    def spend(self, size: int) -> float:
        """The seconds to wait before reading more; 0 while the job is within its rate."""
        self._reading.bytes_read += size
        now = asyncio.get_running_loop().time()
        self._paid_until = max(self._paid_until, now - _BURST_SECONDS)
        self._paid_until += size / self._reading.settings.max_log_bytes_per_second
        return max(0, self._paid_until - now)
