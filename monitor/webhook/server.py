"""The HTTPS endpoint. Whatever goes wrong here, the job or pod is let through."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import structlog
from aiohttp import web

from monitor.export.server import Address, serve
from monitor.webhook.certificate import Certificate
from monitor.webhook.review import Request, Review, answer, judge
from monitor.webhook.steer import Steerer

_MAX_BODY = 7 << 20  # the API server takes 3 MiB, and an update carries two objects
_PATIENCE = 1.5  # seconds; less than the API server's

_log = structlog.get_logger()


@asynccontextmanager
async def serve_webhook(
    address: Address, cert_dir: Path, deny_errors: bool = False, steerer: Steerer | None = None
) -> AsyncIterator[str]:
    """Serve POST /validate for jobs and POST /steer for pods while the context is open. It gives the server's URL."""
    tls = Certificate(Path(cert_dir)).context
    # One thread of its own, so that a flood of manifests cannot take over the daemon's loop or its executor.
    worker = ThreadPoolExecutor(1, "webhook")

    def validate(request: Request) -> Awaitable[dict[str, Any]]:
        return asyncio.wrap_future(worker.submit(judge, request, deny_errors))

    app = web.Application(client_max_size=_MAX_BODY)
    app.router.add_post("/validate", partial(_review, validate, "manifest admitted unchecked"))
    if steerer:
        app.router.add_post("/steer", partial(_review, steerer.judge, "pod admitted unsteered"))
    try:
        async with serve(app, address, "--webhook-listen", tls) as url:
            yield url
    finally:
        worker.shutdown(wait=False, cancel_futures=True)


async def _review(
    decide: Callable[[Request], Awaitable[dict[str, Any]]], lapse: str, http: web.Request
) -> web.Response:
    try:
        request = msgspec.json.decode(await http.read(), type=Review).request
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise web.HTTPBadRequest(text="not an AdmissionReview\n") from None
    verdict = None
    try:
        async with asyncio.timeout(_PATIENCE):
            verdict = await decide(request)
    except Exception as error:
        _log.warning(lapse, request=request.uid[:64], cause=type(error).__name__)
    return web.json_response(answer(request, verdict))
