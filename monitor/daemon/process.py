"""The event loop, the signals and the limits of the process."""

import asyncio
import ctypes
import gc
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

_MOST_OPEN_FILES = 65536
_M_MMAP_THRESHOLD = -3
_LARGE_BLOCK_BYTES = 128 * 1024


def run_until_signalled(work: Coroutine[Any, Any, None]) -> None:
    """SIGTERM or SIGINT cancels `work`, which then cleans up. A second one cuts that short."""
    if sys.platform == "win32":
        asyncio.run(work)
        return
    import uvloop  # there is none for Windows

    _allow_many_streams()
    _map_large_blocks()
    gc.freeze()  # the modules need not be searched for garbage again and again
    uvloop.run(_until_signalled(work))


async def _until_signalled(work: Coroutine[Any, Any, None]) -> None:
    asyncio.get_running_loop().set_exception_handler(_report_unless_harmless)
    task = asyncio.create_task(work)
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    with suppress(asyncio.CancelledError):
        await task


def _report_unless_harmless(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """uvloop calls it fatal when TLS data arrives on a stream that we have just closed."""
    if not ("transport" in context and str(context.get("exception")).endswith("the handler is closed")):
        loop.default_exception_handler(context)


def _allow_many_streams() -> None:
    """Each holds a descriptor, and the soft limit is often 1,024."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _map_large_blocks() -> None:
    """Each TLS connection reserves 256 KiB and a stream touches little of it. Fresh pages cost nothing until touched.

    Left alone, glibc soon serves such blocks from its heap, whose pages are resident already.
    """
    with suppress(AttributeError):  # another C library
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)
