"""Keep one watch for each kind that is served, as kinds come and go, and say what we can see."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

import structlog

from monitor.cluster import DEFINITIONS, EVENTS, PODS, Api, ApiError, Served, Sink, Watch, backoff, discover
from monitor.export.health import WatchHealth
from monitor.incidents.record import INCIDENTS
from monitor.kinds import RESOURCES
from monitor.model.objects import ObjectRef

_POLL_SECONDS = 30  # only without the right to watch CustomResourceDefinitions
_DISCOVERY_LAG = 0.3  # a kind is listed a little after its definition changes, so we look twice
_SECONDS_BETWEEN_DOUBTS = 30

_log = structlog.get_logger()


class _Definitions:
    """Hears of changes to the CustomResourceDefinitions of the groups that we know."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._names = [f'"{resource.plural}.{resource.group}"'.encode() for resource in RESOURCES]
        self._names.append(f'"{INCIDENTS.name}"'.encode())

    def put(self, served: Served, raw: bytes) -> None:
        if any(name in raw for name in self._names):
            self._changed()

    def remove(self, uid: str) -> None:
        self._changed()


class Watches:
    """`on_change` is called when what we can see may have changed."""

    def __init__(
        self, api: Api, namespaces: Sequence[str], sink: Sink, clock: Callable[[], float], on_change: Callable[[], None]
    ) -> None:
        self.ready = False  # every first list is done, or was refused
        self.on_discovery: Callable[[], None] = lambda: None
        self._api = api
        self._scopes = tuple(dict.fromkeys(namespaces)) or ("",)
        self._sink = sink
        self._clock = clock
        self._on_change = on_change
        self._watches: dict[tuple[str, str], Watch] = {}  # by resource name and namespace
        self._tasks: dict[Watch, asyncio.Task[None]] = {}
        self._awaited: set[Watch] = set()  # not tried since the start, or since the server came back
        self._problems: dict[Watch, str] = {}  # as last logged
        self._absent: tuple[str, ...] | None = None
        self._discovery_problems: tuple[str, ...] = ()
        self._discovery_due = asyncio.Event()
        self._objects_listed = asyncio.Event()
        self._doubted_at = -float("inf")
        self._definitions = Watch(
            api,
            DEFINITIONS,
            "",
            _Definitions(self._discovery_due.set),
            clock=clock,
            on_state=lambda _: None,
            metadata_only=True,
        )

    async def run(self) -> None:
        async with asyncio.TaskGroup() as self._group:
            self._group.create_task(self._definitions.run())
            while True:
                await self._discover_until_done()
                await self._wait_for_change()

    @property
    def blind(self) -> bool:
        """We can see the pods of no namespace."""
        return not self.ready or not any(watch.live for watch in self._watches.values() if watch.served == PODS)

    def sees(self, job: ObjectRef) -> bool:
        return self.ready and not self._awaited and all(watch.live for watch in self._needed_for(job))

    def knows_pod(self, uid: str) -> bool:
        return any(uid in watch.uids for watch in self._watches.values() if watch.served == PODS)

    def lost_since(self, job: ObjectRef) -> float | None:
        """When we last knew the job's state, if a watch that it needs has failed. A routine relist is no failure."""
        failed = (watch.heard_at for watch in self._needed_for(job) if watch.error)
        return min(filter(None, failed), default=None)

    def doubt(self) -> None:
        """Another request went unanswered, so the watches may be quiet only because their server is."""
        now = asyncio.get_running_loop().time()
        if now - self._doubted_at > _SECONDS_BETWEEN_DOUBTS:
            self._doubted_at = now
            for watch in self._watches.values():
                if watch.served == PODS:
                    watch.reconnect()

    def unchecked(self) -> tuple[str, ...]:
        absent = (f"not installed: {', '.join(self._absent)}",) if self._absent else ()
        failed = (f"cannot watch {_title(watch)}: {watch.error}" for watch in self._watches.values() if watch.error)
        return (*self._discovery_problems, *failed, *absent)

    def health(self) -> tuple[WatchHealth, ...]:
        """One for each kind: its worst among the namespaces."""
        worst_last = sorted(self._watches.values(), key=lambda watch: (not watch.live, -(watch.heard_at or 0)))
        by_name = {watch.served.name: watch for watch in worst_last}
        return tuple(WatchHealth(name, watch.heard_at, watch.live) for name, watch in sorted(by_name.items()))

    def _needed_for(self, job: ObjectRef) -> Iterable[Watch]:
        scope = job.namespace if self._scopes != ("",) else ""
        names = (PODS.name, Served(job.api_version, job.kind, job.plural).name)
        return [watch for name in names if (watch := self._watches.get((name, scope)))]

    async def _wait_for_change(self) -> None:
        while not self._discovery_due.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._discovery_due.wait(), _POLL_SECONDS)
            if self._discovery_problems or not self._definitions.live:
                return
        await asyncio.sleep(_DISCOVERY_LAG)
        await self._discover_until_done()
        await asyncio.sleep(10 * _DISCOVERY_LAG)

    async def _discover_until_done(self) -> None:
        failures = 0
        while True:
            self._discovery_due.clear()
            try:
                found = await discover(self._api, RESOURCES)
                break
            except ApiError as error:
                failures += 1
                if failures == 1:
                    _log.warning("discovery_failed", cause=str(error))
                await asyncio.sleep(backoff(failures, _POLL_SECONDS))
        if found.absent != self._absent:
            _log.info("kinds_discovered", served=[each.name for each in found.served], absent=list(found.absent))
        self._absent, self._discovery_problems = found.absent, found.problems
        self._adjust((*found.served, PODS, EVENTS))
        self.on_discovery()

    def _adjust(self, kinds: Sequence[Served]) -> None:
        wanted = {(kind.name, scope): kind for kind in kinds for scope in (self._scopes if kind.namespaced else ("",))}
        for key, watch in list(self._watches.items()):
            # A server that is starting may list too few kinds, so one is gone only when its own watch says so.
            if key not in wanted and (not watch.uids or (watch.error and watch.error.status == 404)):
                for uid in self._stop(key):
                    self._sink.remove(uid)
        for key, kind in wanted.items():
            if key not in self._watches or self._watches[key].served != kind:
                self._start(key, kind, self._stop(key) if key in self._watches else set())
        self._changed()

    def _start(self, key: tuple[str, str], kind: Served, uids: set[str]) -> None:
        watch = self._watches[key] = Watch(
            self._api, kind, key[1], self._sink, clock=self._clock, on_state=self._on_state
        )
        watch.uids = uids
        self._awaited.add(watch)
        self._tasks[watch] = self._group.create_task(self._keep(watch))

    async def _keep(self, watch: Watch) -> None:
        if watch.served == EVENTS:
            await self._objects_listed.wait()  # only so many Events can wait for their object
        await watch.run()

    def _stop(self, key: tuple[str, str]) -> set[str]:
        watch = self._watches.pop(key)
        self._tasks.pop(watch).cancel()
        self._awaited.discard(watch)
        self._problems.pop(watch, None)
        return watch.uids

    def _on_state(self, watch: Watch) -> None:
        if watch.live or watch.error:
            self._awaited.discard(watch)
        if watch.error and self._problems.get(watch) != watch.error.reason:
            self._problems[watch] = watch.error.reason
            too_wide = watch.served == PODS and watch.error.status == 403 and not watch.namespace
            advice = {"help": "with rights in some namespaces only, name them with -n"} if too_wide else {}
            _log.warning("watch_failed", resource=_title(watch), cause=str(watch.error), **advice)
        if watch.error and watch.error.status == 404:
            self._discovery_due.set()
        if watch.live and self._problems.pop(watch, None) is not None:
            _log.info("watch_restored", resource=_title(watch))
            if watch.served == PODS:
                self._catch_up()
        self._changed()

    def _catch_up(self) -> None:
        """Fresh pods beside stale owners would mislead, so nothing is judged until every watch has tried again."""
        self._definitions.retry()
        for watch in self._watches.values():
            if watch.error:
                self._awaited.add(watch)
                watch.retry()

    def _changed(self) -> None:
        if all(watch.served == EVENTS for watch in self._awaited):
            self._objects_listed.set()
        if not self.ready and not self._awaited:
            self.ready = True
            _log.info("ready")
        self._on_change()


def _title(watch: Watch) -> str:
    return f"{watch.served.name} in {watch.namespace}" if watch.namespace else watch.served.name
