"""A proxy in front of the test API server, for faults that the real one cannot be made to show on demand."""

import asyncio
import json
import ssl
import threading
import time
from contextlib import suppress

import aiohttp
from aiohttp import web

from tests.support.processes import free_port

_PASSED_ON = ("Authorization", "Accept", "Content-Type")
_EXPIRED = {"type": "ERROR", "object": {"kind": "Status", "status": "Failure", "reason": "Expired", "code": 410}}


class FaultProxy:
    """Use it in a `with`. Its attributes may be set from any thread."""

    def __init__(self, cluster):
        self.url = f"http://127.0.0.1:{free_port()}"
        self.requests = []  # (monotonic time, method, path, query)
        self.refuse = lambda request: None  # gives a status to answer with, instead of the server
        self.retry_after = 1  # with a 429
        self.silent = False  # connections stay open; streams lose what comes meanwhile, and stay dead
        self.metadata = {}  # by UID: fields to show in lists in place of the server's
        self._cluster = cluster
        self._watches = {}
        self._loop = asyncio.new_event_loop()

    def __enter__(self):
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._call(self._start())
        return self

    def __exit__(self, *_):
        self._call(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def kubeconfig(self, path, user=None):
        return self._cluster.write_kubeconfig(path, user or {"token": self._cluster.tokens["admin"]}, self.url)

    def expire_watches(self):
        """End every open watch with a 410 inside its stream."""
        self._call(self._expire())

    def _call(self, work):
        asyncio.run_coroutine_threadsafe(work, self._loop).result(30)

    async def _start(self):
        tls = ssl.create_default_context(cafile=self._cluster.ca_file)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=tls, limit=0), timeout=aiohttp.ClientTimeout()
        )
        self._runner = web.ServerRunner(
            web.Server(self._handle, handler_cancellation=True, access_log=None), shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", int(self.url.rpartition(":")[2])).start()

    async def _stop(self):
        await self._runner.cleanup()
        await self._session.close()

    async def _expire(self):
        for response in list(self._watches.values()):
            with suppress(ConnectionError):
                await response.write(json.dumps(_EXPIRED).encode() + b"\n")

    async def _handle(self, request):
        self.requests.append((time.monotonic(), request.method, request.path, dict(request.query)))
        if self.silent:
            await asyncio.Future()
        if status := self.refuse(request):
            wait = {"Retry-After": str(self.retry_after)} if status == 429 else {}
            return web.json_response({"kind": "Status", "code": status}, status=status, headers=wait)
        headers = {name: request.headers[name] for name in _PASSED_ON if name in request.headers}
        url, body = self._cluster.url + request.path_qs, await request.read() or None
        async with self._session.request(request.method, url, headers=headers, data=body) as upstream:
            if self.metadata and "limit" in request.query and upstream.ok:
                return web.json_response(self._rewritten(await upstream.json()))
            response = web.StreamResponse(status=upstream.status, headers={"Content-Type": upstream.content_type})
            await response.prepare(request)
            if "watch" in request.query:
                self._watches[id(response)] = response
            try:
                await self._relay(
                    upstream.content if "watch" in request.query else upstream.content.iter_any(), response
                )
            finally:
                self._watches.pop(id(response), None)
            return response

    def _rewritten(self, page):
        for item in page["items"] or ():
            item["metadata"] |= self.metadata.get(item["metadata"]["uid"], {})
        return page

    async def _relay(self, pieces, response):
        with suppress(ConnectionError, aiohttp.ClientError):
            async for piece in pieces:
                if self.silent:
                    await asyncio.Future()
                await response.write(piece)
