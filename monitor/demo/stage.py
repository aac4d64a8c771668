"""A cluster in memory: it holds objects and logs, and hands them to the tracker as the API server would."""

import asyncio
import copy
import heapq
import itertools
from collections import defaultdict, deque
from collections.abc import AsyncGenerator, Callable, Iterator
from datetime import UTC, datetime

from monitor.cluster import ApiError, Lane, LogRequest
from monitor.model.objects import Manifest
from monitor.model.probe import Process
from monitor.model.time import format_time

_LINES_KEPT = 5000  # then the log rotates

Script = Iterator[float]
"""It acts on the stage, and yields the seconds until its next act."""


class _Run:
    def __init__(self) -> None:
        self.lines: deque[tuple[float, bytes]] = deque(maxlen=_LINES_KEPT)
        self.followers: set[asyncio.Queue[bytes]] = set()
        self.ended = False


class Stage:
    def __init__(self, start: float) -> None:
        self.now = start  # of the act under way
        self.on_object: Callable[[Manifest], None] = lambda manifest: None
        self.on_removal: Callable[[str], None] = lambda uid: None
        self.objects: dict[str, Manifest] = {}  # by UID
        self.processes: dict[str, tuple[Process, ...]] = {}  # what a probe would find, by pod name
        self._runs: defaultdict[tuple[str, str], list[_Run]] = defaultdict(list)  # by namespace and pod
        self._cues: list[tuple[float, int, Script]] = []
        self._numbers = itertools.count(1)

    def play(self, script: Script, after: float = 0) -> None:
        heapq.heappush(self._cues, (self.now + after, next(self._numbers), script))

    def advance(self, until: float) -> None:
        while self._cues and self._cues[0][0] <= until:
            self.now, _, script = heapq.heappop(self._cues)
            if (pause := next(script, None)) is not None:
                self.play(script, pause)
        self.now = until

    def create(self, manifest: Manifest) -> Manifest:
        manifest["metadata"] |= {"uid": f"demo-{next(self._numbers)}", "creationTimestamp": format_time(self.now)}
        self.objects[manifest["metadata"]["uid"]] = manifest
        self.update(manifest)
        return manifest

    def update(self, manifest: Manifest) -> None:
        self.on_object(copy.deepcopy(manifest))

    def delete(self, *manifests: Manifest) -> None:
        for manifest in manifests:
            del self.objects[manifest["metadata"]["uid"]]
            self.on_removal(manifest["metadata"]["uid"])

    def has(self, manifest: Manifest) -> bool:
        return manifest["metadata"]["uid"] in self.objects

    def owner_of(self, pod: Manifest) -> Manifest:
        return self.objects[pod["metadata"]["ownerReferences"][0]["uid"]]

    def start(self, pod: Manifest) -> None:
        """Start the pod's container, or start it again."""
        runs = self._runs_of(pod)
        runs.append(_Run())
        running = {"running": {"startedAt": format_time(self.now)}}
        self._set_container(pod, {"state": running, "ready": True, "restartCount": len(runs) - 1})

    def crash(self, pod: Manifest, code: int = 1) -> None:
        """The container exits, and waits to be started again."""
        run = self._runs_of(pod)[-1]
        run.ended = True
        for follower in run.followers:
            follower.put_nowait(b"")
        started = pod["status"]["containerStatuses"][0]["state"]["running"]
        ended = {"exitCode": code, "reason": "Error", "finishedAt": format_time(self.now), **started}
        waiting = {"waiting": {"reason": "CrashLoopBackOff"}}
        self._set_container(pod, {"state": waiting, "lastState": {"terminated": ended}, "ready": False})

    def say(self, pod: Manifest, *lines: str) -> None:
        run = self._runs_of(pod)[-1]
        stamp = datetime.fromtimestamp(self.now, UTC).strftime("%Y-%m-%dT%H:%M:%S.%f000Z")
        for line in lines:
            data = f"{stamp} {line}\n".encode()
            run.lines.append((self.now, data))
            for follower in run.followers:
                follower.put_nowait(data)

    async def read(self, request: LogRequest, lane: Lane) -> AsyncGenerator[bytes, None]:
        runs = self._runs[request.namespace, request.pod]
        if len(runs) <= request.previous:
            raise ApiError(400, "BadRequest", "the container has no such run")
        run = runs[-2 if request.previous else -1]
        lines = list(run.lines)[-request.last_lines :] if request.last_lines else run.lines
        fresh: asyncio.Queue[bytes] = asyncio.Queue()
        backlog = b"".join(data for at, data in lines if at >= int(request.since or 0))
        following = request.follow and not run.ended
        run.followers.add(fresh)
        try:
            yield b""
            if backlog:
                yield backlog
            while following and (data := await fresh.get()):
                yield data
        finally:
            run.followers.discard(fresh)

    async def clock_offset(self, node: str, log: LogRequest) -> float | None:
        return 0

    def _runs_of(self, pod: Manifest) -> list[_Run]:
        return self._runs[pod["metadata"]["namespace"], pod["metadata"]["name"]]

    def _set_container(self, pod: Manifest, changes: Manifest) -> None:
        first = {"phase": "Running", "containerStatuses": [{"name": pod["spec"]["containers"][0]["name"]}]}
        pod.setdefault("status", first)["containerStatuses"][0] |= changes
        self.update(pod)
