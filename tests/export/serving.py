"""The real status page server, in a thread, over facts that a test can change."""

import asyncio
import threading
from contextlib import AsyncExitStack

from monitor.export.health import Health
from monitor.export.server import Address, serve_ui
from monitor.model.report import Report
from tests.support.reports import NOW


class Site:
    def __init__(self, *jobs):
        self.report, self.health = Report(NOW, jobs), Health()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._stack = AsyncExitStack()

    def __enter__(self):
        self._thread.start()
        server = serve_ui(Address("127.0.0.1", 0), lambda: self.report, lambda: self.health)
        self.url = self._run(self._stack.enter_async_context(server))
        return self

    def __exit__(self, *_):
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def stop(self):
        self._run(self._stack.aclose())

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)
