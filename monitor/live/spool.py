"""Logs read once, and kept on disk when they outgrow a little memory."""

import asyncio
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import aclosing
from functools import partial
from typing import IO

from msgspec.structs import replace

from monitor.cluster import Api, ApiError, Lane, LogRequest, read_log
from monitor.model.capture import CapturedLog

_READS_AT_ONCE = 16
_MOST_BYTES = 256 * 2**20  # a log that grows faster than we read has no end
_LINES_OF_AN_ENDLESS_LOG = 10_000

Progress = Callable[[int, int], None]


class Spool:
    def __init__(self, api: Api, file: IO[bytes], on_progress: Progress | None) -> None:
        self._api = api
        self._file = file
        self._on_progress = on_progress
        self._slots = asyncio.Semaphore(_READS_AT_ONCE)
        self._done = self._total = 0

    async def read(self, requests: Sequence[LogRequest]) -> list[CapturedLog]:
        self._total += len(requests)
        return [log for log in await asyncio.gather(*map(self._read_one, requests)) if log]

    async def _read_one(self, request: LogRequest) -> CapturedLog | None:
        named = partial(CapturedLog, request.namespace, request.pod, request.container, request.previous)
        try:
            async with self._slots:
                extents, lines = await self._store(request)
                if request.last_lines is None and sum(size for _, size in extents) > _MOST_BYTES:
                    request = replace(request, last_lines=_LINES_OF_AN_ENDLESS_LOG)
                    extents, lines = await self._store(request)
            # `tailLines` counts the runtime's pieces of at most 16 KiB, so a long line counts as several.
            pieces = lines + sum(size for _, size in extents) // 16384
            return named(partial(self._chunks, extents), request.last_lines is None or pieces < request.last_lines)
        except ApiError as error:
            # The node may keep no earlier run, and that is no fault.
            return None if request.previous and error.status == 400 else named(tuple, error=str(error))
        finally:
            self._done += 1
            if self._on_progress:
                self._on_progress(self._done, self._total)

    async def _store(self, request: LogRequest) -> tuple[list[tuple[int, int]], int]:
        """Where in the file each chunk went, and how many lines there were."""
        extents, size, lines = [], 0, 0
        async with aclosing(read_log(self._api, request, Lane.CAPTURE)) as chunks:
            async for chunk in chunks:
                extents.append((self._file.seek(0, os.SEEK_END), self._file.write(chunk)))
                size, lines = size + len(chunk), lines + chunk.count(b"\n")
                if size > _MOST_BYTES:
                    break
        return extents, lines

    def _chunks(self, extents: Sequence[tuple[int, int]]) -> Iterator[bytes]:
        for offset, size in extents:
            self._file.seek(offset)
            yield self._file.read(size)
