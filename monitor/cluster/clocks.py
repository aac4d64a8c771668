"""How far a node's clock is from ours. Log lines and container statuses are stamped by it."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, suppress

from msgspec.structs import replace

from monitor.cluster.api import Api, ApiError, path_of
from monitor.cluster.logs import LogRequest, read_log
from monitor.cluster.throttle import Lane
from monitor.model.skew import TOLERANCE
from monitor.model.time import parse_time

_STAMP_BYTES = 40
_PRECISION_SECONDS = 2


async def clock_offset(api: Api, node: str, log: LogRequest, clock: Callable[[], float], lane: Lane) -> float | None:
    """Seconds that the node is ahead of us, by its Lease or else by a log of a pod on it. None if neither tells."""
    with suppress(ApiError):
        if (offset := await _by_lease(api, node, lane)) is not None:
            return offset
    with suppress(ApiError):
        return await _by_log(api, replace(log, last_lines=1), clock, lane)
    return None


async def _by_lease(api: Api, node: str, lane: Lane) -> float | None:
    """The kubelet stamps each renewal, and so does the API server."""
    lease = await api.get(path_of("coordination.k8s.io/v1", "leases", "kube-node-lease", node), lane=lane)
    sent = parse_time(lease.get("spec", {}).get("renewTime"))
    writes = (parse_time(entry.get("time")) for entry in lease["metadata"].get("managedFields", ()))
    received = max(filter(None, writes), default=None)
    return None if sent is None or received is None else sent - received


async def _by_log(api: Api, last_line: LogRequest, clock: Callable[[], float], lane: Lane) -> float | None:
    """The kubelet counts `sinceSeconds` back from its own clock, so bisecting it gives the last line's true age."""
    stamp = await _first_stamp(api, last_line, lane)
    if stamp is None:
        return None
    apparent_age = clock() - stamp
    if apparent_age <= TOLERANCE + 1:
        return max(0, -apparent_age)
    younger, older = 0, int(apparent_age - TOLERANCE)
    if await _first_stamp(api, replace(last_line, last_seconds=older), lane) is None:
        return 0
    latest = stamp
    while older - younger > _PRECISION_SECONDS:
        middle = (younger + older) // 2
        if (found := await _first_stamp(api, replace(last_line, last_seconds=middle), lane)) is None:
            younger = middle
        else:
            older, latest = middle, found
    if younger == 0 and latest == stamp:
        # Either the line is brand new, or `sinceSeconds` is ignored, as by some virtual kubelets.
        await asyncio.sleep(older + 1)
        if await _first_stamp(api, replace(last_line, last_seconds=older), lane) == stamp:
            return None
        older += older + 1
    return latest + older - clock()


async def _first_stamp(api: Api, request: LogRequest, lane: Lane) -> float | None:
    start = b""
    async with aclosing(read_log(api, request, lane)) as chunks:
        async for chunk in chunks:
            start += chunk
            if len(start) >= _STAMP_BYTES:
                break
    return parse_time(start[:_STAMP_BYTES].partition(b" ")[0].decode(errors="replace"))
