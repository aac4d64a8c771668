"""How far a node's clock is from ours. Log lines and container statuses are stamped by it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import aclosing, contextmanager

from msgspec.structs import replace

from monitor.cluster.api import NO_ANSWER, Api, ApiError, path_of
from monitor.cluster.listing import list_objects
from monitor.cluster.logs import LogRequest, read_log
from monitor.cluster.throttle import Lane
from monitor.model.skew import TOLERANCE
from monitor.model.time import parse_time

_STAMP_BYTES = 40
_PRECISION_SECONDS = 2
_FURTHEST_AHEAD = 4096
_MOST_BISECTIONS = 24


async def clock_offset(api: Api, node: str, log: LogRequest, clock: Callable[[], float], lane: Lane) -> float | None:
    """Seconds that the node is ahead of us, by its Lease, a log, or that log's pod. None if none of them tells.

    An `ApiError` means that the API server kept us from finding out.
    """
    with _unless_passing():
        if (offset := await _by_lease(api, node, lane)) is not None:
            return offset
    with _unless_passing(NO_ANSWER, 503):  # these may be the kubelet's, and last for ever
        if (offset := await _by_log(api, replace(log, last_lines=1), clock, lane)) is not None:
            return offset
    with _unless_passing():
        return await _by_pod(api, log, lane)
    return None


@contextmanager
def _unless_passing(*lasting: int) -> Iterator[None]:
    try:
        yield
    except ApiError as error:
        if error.passing and error.status not in lasting:
            raise


async def _by_lease(api: Api, node: str, lane: Lane) -> float | None:
    """The kubelet stamps each renewal, and so does the API server."""
    lease = await api.get(path_of("coordination.k8s.io/v1", "leases", "kube-node-lease", node), lane=lane)
    sent = parse_time(lease.get("spec", {}).get("renewTime"))
    writes = (parse_time(entry.get("time")) for entry in lease["metadata"].get("managedFields", ()))
    received = max(filter(None, writes), default=None)
    return None if sent is None or received is None else sent - received


async def _by_log(api: Api, last_line: LogRequest, clock: Callable[[], float], lane: Lane) -> float | None:
    """The kubelet counts `sinceSeconds` back from its own clock, so whether it sends a line bounds the offset."""
    stamp = await _first_stamp(api, last_line, lane)
    if stamp is None:
        return None
    least = stamp - clock()
    most = limit = max(least, 0) + _FURTHEST_AHEAD
    counts_back = False
    for guess in (-TOLERANCE, TOLERANCE, *[None] * _MOST_BISECTIONS):
        if most - least <= _PRECISION_SECONDS or (least > -TOLERANCE - 1 and most < TOLERANCE + 1):
            break
        asked_at = clock()
        seconds = round(asked_at - stamp + ((least + most) / 2 if guess is None else guess))
        found = await _first_stamp(api, replace(last_line, last_seconds=seconds), lane) if seconds > 0 else None
        if found is None:
            least, counts_back = max(least, stamp + seconds - clock()), counts_back or seconds > 0
        elif found == stamp:
            most = min(most, stamp + seconds - asked_at)
        else:
            return await _by_new_line(api, last_line, clock, lane)
    if most == limit:
        return None
    if least < TOLERANCE and most > -TOLERANCE:
        return 0
    return least if counts_back or least > 0 or await _drops_out(api, last_line, stamp, lane) else None


async def _by_new_line(api: Api, last_line: LogRequest, clock: Callable[[], float], lane: Lane) -> float | None:
    """A line that has only just appeared may still bear an old time, so the kubelet must agree that it is new."""
    stamp = await _first_stamp(api, replace(last_line, last_seconds=TOLERANCE // 2), lane)
    return None if stamp is None else stamp - clock()


async def _by_pod(api: Api, log: LogRequest, lane: Lane) -> float | None:
    """A kubelet that says it took a pod before the API server gave it that pod is behind by as much."""
    path = path_of("v1", "pods", log.namespace)
    for pod in await list_objects(api, path, fields=f"metadata.name={log.pod}", lane=lane):  # we may not `get` pods
        status = pod.get("status", {})
        changes = {each.get("type"): each.get("lastTransitionTime") for each in status.get("conditions", ())}
        given, taken = parse_time(changes.get("PodScheduled")), parse_time(status.get("startTime"))
        if given and taken and taken < given - TOLERANCE:
            return taken - given
    return None


async def _drops_out(api: Api, last_line: LogRequest, stamp: float, lane: Lane) -> bool:
    """A line that is always sent is either brand new, or served by a virtual kubelet that ignores `sinceSeconds`."""
    await asyncio.sleep(_PRECISION_SECONDS)
    return await _first_stamp(api, replace(last_line, last_seconds=1), lane) != stamp


async def _first_stamp(api: Api, request: LogRequest, lane: Lane) -> float | None:
    start = b""
    async with aclosing(read_log(api, request, lane)) as chunks:
        async for chunk in chunks:
            start += chunk
            if len(start) >= _STAMP_BYTES:
                break
    return parse_time(start[:_STAMP_BYTES].partition(b" ")[0].decode(errors="replace"))
