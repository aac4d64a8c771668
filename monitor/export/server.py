"""The two HTTP servers. They are apart so that the port which Prometheus scrapes can never show a tenant's log."""

import gzip
import ipaddress
import os
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from io import BufferedWriter, BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from monitor.export.api import Api
from monitor.export.health import Health
from monitor.export.metrics import Metrics
from monitor.model.errors import UsageError
from monitor.model.incident import Goodput, Past
from monitor.model.report import Report

_METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_JSON_TYPE = "application/json; charset=utf-8"
_PAGE = Path(__file__).with_name("page")
_PAGE_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_WORTH_COMPRESSING = 64 * 1024


class Address(NamedTuple):
    host: str  # empty for every address
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str) -> Address:
    host, colon, port = text.rpartition(":")
    if not (colon and port.isascii() and port.isdigit() and len(port) <= 5 and int(port) <= 65535):
        raise UsageError(f"'{text}' is not HOST:PORT, such as 127.0.0.1:9477")
    if host.startswith("[") and host.endswith("]"):
        return Address(host[1:-1], int(port))
    if ":" in host:
        raise UsageError(f"'{text}' is not HOST:PORT; an IPv6 address goes in brackets, such as [::1]:9477")
    return Address(host, int(port))


def serve_metrics(address: Address, metrics: Metrics, health: Callable[[], Health]) -> AbstractAsyncContextManager[str]:
    """Serve /metrics and the probes while the context is open. It gives the server's URL."""
    app = web.Application()
    app.router.add_get("/", _document(lambda: b"jobwarden serves /metrics, /healthz and /readyz here\n", "text/plain"))
    app.router.add_get("/metrics", _scrape(metrics))
    app.router.add_get("/healthz", _probe(lambda: health().live, "a loop of the daemon has stopped"))
    app.router.add_get("/readyz", _probe(lambda: health().ready, "the first lists are not done"))
    return serve(app, address, "--listen")


def serve_ui(
    address: Address,
    report: Callable[[], Report],
    health: Callable[[], Health],
    past: Past | None = None,
    goodput: Callable[[], Goodput] | None = None,
) -> AbstractAsyncContextManager[str]:
    """Serve the status page and its API while the context is open. It gives the server's URL."""
    app = web.Application(middlewares=[_only_by_address(address.host, health)])
    app.on_response_prepare.append(_add_page_headers)
    _add_api(app, Api(report, health, past, goodput))
    for file in _PAGE.iterdir():
        if file.suffix in _PAGE_TYPES:
            route = "/" if file.name == "index.html" else f"/{file.name}"
            app.router.add_get(route, _document(file.read_bytes, _PAGE_TYPES[file.suffix]))
    return serve(app, address, "--ui-listen")


def _add_api(app: web.Application, api: Api) -> None:
    async def job(request: web.Request) -> web.Response:
        return _if_found(api.job(**request.match_info), "job")

    async def incident(request: web.Request) -> web.Response:
        return _if_found(await api.incident(**request.match_info), "incident")

    for name, render in (
        ("jobs", api.jobs),
        ("incidents", api.incidents),
        ("totals", api.totals),
        ("codes", api.codes),
    ):
        app.router.add_get(f"/api/v1/{name}", _document(render, _JSON_TYPE))
    app.router.add_get("/api/v1/jobs/{namespace}/{kind}/{name}", job)
    # Only Kubernetes names, since these become part of a request to the API server.
    app.router.add_get("/api/v1/incidents/{namespace:[a-z0-9][-a-z0-9]*}/{name:[a-z0-9][-.a-z0-9]*}", incident)


def _if_found(document: bytes | None, what: str) -> web.Response:
    if document is None:
        return web.json_response({"error": f"no such {what} is known here"}, status=404)
    return web.Response(body=document, headers={"Content-Type": _JSON_TYPE})


@asynccontextmanager
async def serve(
    app: web.Application, address: Address, flag: str, tls: ssl.SSLContext | None = None
) -> AsyncIterator[str]:
    """Serve `app` while the context is open, and give its URL. `flag` is the option that chose the address."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address.host or None, address.port, ssl_context=tls).start()
        except (OSError, UnicodeError) as error:
            raise UsageError(f"cannot listen on {address}: {_cause(error)}; choose another with {flag}") from error
        host = "localhost" if address.host in ("", "0.0.0.0", "::") else address.host
        yield f"{'https' if tls else 'http'}://{Address(host, runner.addresses[0][1])}"
    finally:
        await runner.cleanup()


def _cause(error: OSError | UnicodeError) -> str:
    # A failed name look-up has a negative number, or none.
    if isinstance(error, OSError) and error.errno and error.errno > 0:
        return os.strerror(error.errno).lower()
    return "no such address on this machine"


def _document(render: Callable[[], bytes], content_type: str) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        body, headers = render(), {"Content-Type": content_type}
        if len(body) > _WORTH_COMPRESSING and "gzip" in request.headers.get("Accept-Encoding", ""):
            body = gzip.compress(body, compresslevel=1)  # quicker than handing it to a thread and waiting for the GIL
            headers["Content-Encoding"] = "gzip"
        return web.Response(body=body, headers=headers)

    return handle


def _scrape(metrics: Metrics) -> Handler:
    """Prometheus asks for gzip, so the whole text need never be in memory."""

    async def handle(request: web.Request) -> web.Response:
        body, headers = BytesIO(), {"Content-Type": _METRICS_TYPE}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            with BufferedWriter(gzip.GzipFile(fileobj=body, mode="wb", compresslevel=1)) as packed:
                packed.writelines(metrics.render())
        else:
            body.writelines(metrics.render())
        return web.Response(body=body.getvalue(), headers=headers)

    return handle


def _probe(passes: Callable[[], bool], otherwise: str) -> Handler:
    async def handle(_: web.Request) -> web.Response:
        return web.Response(text="ok\n") if passes() else web.Response(status=503, text=f"{otherwise}\n")

    return handle


def _only_by_address(listen_host: str, health: Callable[[], Health]) -> Middleware:
    """Stop DNS rebinding, by which any site could point its own name at this port and read the logs shown here."""
    trusted = {"localhost", listen_host.lower() or "localhost"}

    @web.middleware
    async def check_host(request: web.Request, handler: Handler) -> web.StreamResponse:
        header = request.headers.get("Host", "").lower()
        host = header[1:].partition("]")[0] if header.startswith("[") else header.partition(":")[0]
        if host not in trusted and not _is_ip_address(host) and host != urlsplit(health().page_url).hostname:
            raise web.HTTPForbidden(
                text="open this page as localhost or by IP address, or by the name in --ui-listen or --ui-url\n"
            )
        return await handler(request)

    return check_host


def _is_ip_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


async def _add_page_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_PAGE_HEADERS)
