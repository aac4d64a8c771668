"""What is known of nodes across jobs: where failures began, and whose clocks are off."""

import asyncio
from collections.abc import Callable, Iterable

import structlog

from monitor.cluster import ApiError, LogRequest
from monitor.daemon.logs.reading import LogSource
from monitor.model.history import NodeFailure
from monitor.model.skew import TOLERANCE

_FAILURES_KEPT_SECONDS = 24 * 3600
_FAILURES_KEPT_FOR_A_NODE = 32
_RECENT_SECONDS = 60
_REMEASURE_SECONDS = 600
_RETRY_SECONDS = 2

_log = structlog.get_logger()


class NodeFailures:
    """They outlive their jobs: a bad node kills one job after another."""

    def __init__(self, saved: Iterable[NodeFailure] = ()) -> None:
        self._by_node: dict[str, dict[tuple[str, float], NodeFailure]] = {}
        self.add(saved)

    def __bool__(self) -> bool:
        return bool(self._by_node)

    def add(self, failures: Iterable[NodeFailure]) -> None:
        for failure in failures:
            known = self._by_node.setdefault(failure.node, {})
            known[failure.job_uid, failure.at] = failure
            if len(known) > _FAILURES_KEPT_FOR_A_NODE:
                del known[min(known, key=lambda key: key[1])]

    def on(self, nodes: set[str], *, except_job: str) -> tuple[NodeFailure, ...]:
        found = (each for node in sorted(self._by_node.keys() & nodes) for each in self._by_node[node].values())
        return tuple(failure for failure in found if failure.job_uid != except_job)

    def all(self) -> tuple[NodeFailure, ...]:
        return tuple(failure for known in self._by_node.values() for failure in known.values())

    def expire(self, now: float) -> None:
        recent = [failure for failure in self.all() if now - failure.at < _FAILURES_KEPT_SECONDS]
        self._by_node.clear()
        self.add(recent)


class NodeClocks:
    """A node's clock is measured only when it matters: a stall is about to be called, or a line is from the future."""

    def __init__(self, source: LogSource, clock: Callable[[], float]) -> None:
        self.offsets: dict[str, float] = {}  # seconds ahead of us, for the nodes that are off
        self._source = source
        self._clock = clock
        self._measured_at: dict[str, float] = {}
        self._measuring: dict[str, asyncio.Task[None]] = {}

    def check(self, node: str, log: LogRequest, done: Callable[[], None], *, urgent: bool) -> bool:
        """Whether the node was measured recently. If not, it is measured now, and then `done` is called."""
        age = self._clock() - self._measured_at.get(node, -float("inf"))
        if age < (_RECENT_SECONDS if urgent else _REMEASURE_SECONDS):
            return True
        if node not in self._measuring:
            self._measuring[node] = asyncio.create_task(self._measure(node, log))
        self._measuring[node].add_done_callback(lambda task: None if task.cancelled() else done())
        return False

    def expire(self, now: float) -> None:
        self._measured_at = {node: at for node, at in self._measured_at.items() if now - at < 2 * _REMEASURE_SECONDS}
        self.offsets = {node: offset for node, offset in self.offsets.items() if node in self._measured_at}

    def close(self) -> None:
        for task in self._measuring.values():
            task.cancel()

    async def _measure(self, node: str, log: LogRequest) -> None:
        try:
            offset = await self._source.clock_offset(node, log)
            self._measured_at[node] = self._clock()
        except ApiError:
            await asyncio.sleep(_RETRY_SECONDS)
            return
        except Exception:
            _log.exception("clock_not_measured", node=node)
            self._measured_at[node], offset = self._clock(), None
        finally:
            del self._measuring[node]
        if offset is None:
            return
        if abs(offset) < TOLERANCE:
            self.offsets.pop(node, None)
        elif abs(offset - self.offsets.get(node, 0)) >= TOLERANCE:
            self.offsets[node] = offset
            _log.warning("node_clock_off", node=node, seconds_ahead=round(offset))
