"""A stand-in for the kubelet's log endpoint, which the real API server calls."""

import asyncio
import subprocess
import sys
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime

from aiohttp import web

from tests.support.processes import free_port


def stamp(at):
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%dT%H:%M:%S.%f000Z").encode()


@dataclass
class _Run:
    records: list = field(default_factory=list)  # (time, bytes as served with timestamps)
    first: int = 0  # records before this one were rotated away
    ended: bool = False


class ContainerLog:
    """One container's log. Its methods may be called from any thread."""

    def __init__(self, loop):
        self._loop = loop
        self.runs = [_Run()]
        self.clock = time.time  # the node's
        self.error = None  # an HTTP status to answer with
        self.requests = []  # the query of each
        self.followers = 0
        self.dropped = self.frozen = 0  # streams whose request number is below these are closed, or silent
        self.changed = asyncio.Event()

    def write(self, *lines, at=None):
        at = self.clock() if at is None else at
        for line in lines:
            self.write_raw(stamp(at) + b" " + (line.encode() if isinstance(line, str) else line) + b"\n", at)

    def write_raw(self, data, at=None):
        """Bytes to serve exactly as they are."""
        self.runs[-1].records.append((self.clock() if at is None else at, data))
        self._wake()

    def end(self):
        """The container exits: its streams end cleanly."""
        self.runs[-1].ended = True
        self._wake()

    def restart(self):
        """A new run begins, and the old one becomes `previous`."""
        self.end()
        self.runs.append(_Run())

    def rotate(self):
        """New requests no longer see what has been written so far."""
        self.runs[-1].first = len(self.runs[-1].records)

    def drop_streams(self):
        self.dropped = len(self.requests)
        self._wake()

    def freeze_streams(self):
        """Open streams stay open, and deliver nothing more."""
        self.frozen = len(self.requests)

    def _wake(self):
        self._loop.call_soon_threadsafe(self._notify)

    def _notify(self):
        self.changed.set()
        self.changed = asyncio.Event()


class Kubelet:
    def __init__(self, tls):
        self.port = free_port()
        self._loop = asyncio.new_event_loop()
        self._logs = defaultdict(lambda: ContainerLog(self._loop))
        self._lock = threading.Lock()
        app = web.Application()
        app.router.add_get("/containerLogs/{namespace}/{pod}/{container}", self._serve)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None)
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(web.TCPSite(self._runner, "127.0.0.1", self.port, ssl_context=tls).start())
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def log(self, namespace, pod, container):
        with self._lock:
            return self._logs[namespace, pod, container]

    def forget(self):
        with self._lock:
            for log in self._logs.values():
                log.end()
            self._logs.clear()

    def stop(self):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result(30)
        self._loop.call_soon_threadsafe(self._loop.stop)

    async def _serve(self, request):
        log, query = self.log(*request.match_info.values()), request.query
        number = len(log.requests)
        log.requests.append(dict(query))
        if log.error:
            return web.Response(status=log.error, text="the stand-in kubelet was told to fail")
        previous = query.get("previous") == "true"
        if previous and len(log.runs) < 2:
            return web.Response(status=400, text="previous terminated container not found")
        run = log.runs[-2 if previous else -1]
        response = web.StreamResponse()
        await response.prepare(request)
        sent = len(run.records)
        await response.write(_select(run.records[run.first : sent], query, log.clock()))
        if query.get("follow") == "true":
            await _follow(log, run, sent, number, response)
        return response


def _select(records, query, now):
    if "tailLines" in query:
        records = records[max(0, len(records) - int(query["tailLines"])) :]
    if "sinceTime" in query:
        since = int(datetime.fromisoformat(query["sinceTime"]).timestamp())  # the real one drops the fraction too
        records = [record for record in records if record[0] >= since]
    if "sinceSeconds" in query:
        records = [record for record in records if record[0] >= now - int(query["sinceSeconds"])]
    data = b"".join(data for _, data in records)
    return data[: int(query["limitBytes"])] if "limitBytes" in query else data


async def _follow(log, run, sent, number, response):
    log.followers += 1
    try:
        while number >= log.dropped:
            changed, ended = log.changed, run.ended
            if number >= log.frozen:
                if fresh := run.records[sent:]:
                    sent += len(fresh)
                    await response.write(b"".join(data for _, data in fresh))
                if ended:
                    return
            await changed.wait()
    except ConnectionError:
        pass
    finally:
        log.followers -= 1


@contextmanager
def running_probes(cluster, namespace, pids):
    """Run each new ephemeral container's arguments for real, on the process that `pids` gives for its pod.

    Gives the containers that were started, each with its pod's name.
    """
    started, processes, threads, stop = [], [], [], threading.Event()

    def relay(process, log):
        with process:
            for line in process.stdout:
                log.write(line.rstrip(b"\n"))
        log.end()

    def watch():
        while not stop.wait(0.1):
            for pod in cluster.list("v1", "Pod", namespace):
                name = pod["metadata"]["name"]
                for container in pod["spec"].get("ephemeralContainers", ()):
                    if (name, container) not in started and name in pids:
                        started.append((name, container))
                        command = [sys.executable, "-m", "monitor", *container["args"], "--pid", str(pids[name])]
                        processes.append(subprocess.Popen(command, stdout=subprocess.PIPE))
                        log = cluster.log(pod, container["name"])
                        threads.append(threading.Thread(target=relay, args=(processes[-1], log)))
                        threads[-1].start()

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield started
    finally:
        stop.set()
        watcher.join()
        for process, thread in zip(processes, threads, strict=True):
            process.kill()
            thread.join()
