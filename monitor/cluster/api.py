"""Requests to the API server, as raw bytes over aiohttp."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Self
from urllib.parse import quote

import aiohttp
import msgspec

from monitor import __version__
from monitor.cluster.credentials import Access, Credentials, load_credentials
from monitor.cluster.throttle import Lane, Throttle, backoff
from monitor.model.errors import UsageError
from monitor.model.objects import Manifest, ObjectRef

FIELD_MANAGER = "jobwarden"
JSON = "application/json"
NO_ANSWER = 0
"""The status of an `ApiError` when the server was not reached or fell silent. A write may still have happened."""

Params = Mapping[str, str | int]
Target = ObjectRef | str

_REQUEST_SECONDS = 30
_CONNECT_SECONDS = 10
_THROTTLED_RETRIES = 5
_LONGEST_RETRY_AFTER = 60
_ERROR_BODY_BYTES = 65536


class ApiError(Exception):
    def __init__(self, status: int, reason: str, message: str = "") -> None:
        super().__init__(" ".join(filter(None, (str(status or ""), f"{reason}: {message}" if message else reason))))
        self.status = status
        self.reason = reason  # such as NotFound or Conflict
        self.message = message

    @classmethod
    def from_status(cls, body: bytes | msgspec.Raw, status: int = 500, reason: str = "") -> Self:
        """Read a Status object. A proxy may have answered with anything else."""
        try:
            found = msgspec.json.decode(body, type=_Status)
        except ValueError:
            return cls(status, reason, bytes(body)[:200].decode(errors="replace").strip())
        return cls(found.code or status, found.reason or reason, found.message)


class _Status(msgspec.Struct):
    code: int = 0
    reason: str = ""
    message: str = ""


def path_of(api_version: str, plural: str, namespace: str = "", name: str = "") -> str:
    """The path of a collection or, given a name, of one object. No namespace means all of them."""
    parts = ("namespaces" if namespace else "", namespace, plural, name)
    root = f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"
    return "/".join((root, *(quote(part, safe="") for part in parts if part)))


def _path(target: Target, *, collection: bool = False) -> str:
    if isinstance(target, str):
        return target
    return path_of(target.api_version, target.plural, target.namespace, "" if collection else target.name)


class Api:
    """A target is a path, or an `ObjectRef` with its plural. Every failure is an `ApiError`."""

    def __init__(self, credentials: Credentials, requests_per_second: float) -> None:
        self.server = credentials.access.server
        self.default_namespace = credentials.access.namespace
        self.in_cluster = credentials.access.in_cluster
        self.throttle = Throttle(requests_per_second)
        self.answers: Counter[tuple[Lane, int]] = Counter()  # by lane and status
        self._credentials = credentials
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),  # each stream holds a connection; their owners cap them
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": f"jobwarden/{__version__}"},
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._session.close()

    async def get(self, target: Target, params: Params | None = None, *, lane: Lane = Lane.CONTROL) -> Manifest:
        return _manifest(await self.read(_path(target), params, lane=lane))

    async def create(
        self, target: Target, body: Manifest, *, dry_run: bool = False, lane: Lane = Lane.CONTROL
    ) -> Manifest:
        return await self._write("POST", _path(target, collection=True), body, dry_run=dry_run, lane=lane)

    async def patch(self, target: Target, body: Manifest, *, lane: Lane = Lane.CONTROL) -> Manifest:
        """A JSON merge patch."""
        return await self._write("PATCH", _path(target), body, lane=lane)

    async def replace(self, target: Target, body: Manifest) -> Manifest:
        return await self._write("PUT", _path(target), body)

    async def delete(self, target: Target, options: Manifest | None = None) -> Manifest:
        """Dependents go too, and a reference with a UID never hits a successor of the same name."""
        body: Manifest = {"apiVersion": "v1", "kind": "DeleteOptions", "propagationPolicy": "Background"}
        if isinstance(target, ObjectRef) and target.uid:
            body["preconditions"] = {"uid": target.uid}
        async with self.open("DELETE", _path(target), body=body | (options or {})) as response:
            return _manifest(await response.read())

    async def read(
        self, path: str, params: Params | None = None, *, lane: Lane = Lane.CONTROL, accept: str = JSON
    ) -> bytes:
        async with self.open("GET", path, params, lane=lane, accept=accept) as response:
            return await response.read()

    @asynccontextmanager
    async def open(
        self,
        method: str,
        path: str,
        params: Params | None = None,
        *,
        body: Manifest | None = None,
        lane: Lane = Lane.CONTROL,
        accept: str = JSON,
        patience: float = _REQUEST_SECONDS,
        endless: bool = False,
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """A successful response, still unread. It must begin within `patience`, and unless endless end soon after."""
        headers = {"Accept": accept}
        if body is not None:
            headers["Content-Type"] = "application/merge-patch+json" if method == "PATCH" else JSON
        data = None if body is None else msgspec.json.encode(body)
        try:
            response = await self._send(method, path, params, headers, data, lane, patience)
            async with response, asyncio.timeout(None if endless else patience):
                yield response
        except (aiohttp.ClientError, TimeoutError, ConnectionError) as error:
            self.answers[lane, NO_ANSWER] += 1
            raise ApiError(NO_ANSWER, "no answer", _cause(error)) from error

    async def _write(
        self, method: str, path: str, body: Manifest, *, dry_run: bool = False, lane: Lane = Lane.CONTROL
    ) -> Manifest:
        params = {"fieldManager": FIELD_MANAGER} | ({"dryRun": "All"} if dry_run else {})
        async with self.open(method, path, params, body=body, lane=lane) as response:
            return _manifest(await response.read())

    async def _send(
        self,
        method: str,
        path: str,
        params: Params | None,
        headers: dict[str, str],
        data: bytes | None,
        lane: Lane,
        patience: float,
    ) -> aiohttp.ClientResponse:
        """Only a 401 or a 429 is tried again here: the server did nothing, so even a write is safe to repeat."""
        refusals: Counter[int] = Counter()
        while True:
            await self.throttle.admit(lane)
            access = await self._credentials.current()
            async with asyncio.timeout(patience):
                response = await self._request(access, method, path, params, headers, data)
                status = response.status
                self.answers[lane, status] += 1
                if status < 300:
                    return response
                async with response:
                    error = ApiError.from_status(await _start_of(response), status, response.reason or "")
            refusals[status] += 1
            if status == 429 and refusals[status] <= _THROTTLED_RETRIES:
                await self._wait_as_told(response.headers.get("Retry-After", ""), refusals[status])
            elif status != 401 or refusals[status] > 1 or await self._credentials.renew(access) is access:
                raise error

    async def _request(
        self, access: Access, method: str, path: str, params: Params | None, headers: dict[str, str], data: bytes | None
    ) -> aiohttp.ClientResponse:
        return await self._session.request(
            method,
            access.server + path,
            params=params,
            data=data,
            headers=headers | ({"Authorization": access.authorization} if access.authorization else {}),
            ssl=access.tls or True,
            server_hostname=access.tls_server_name,
            proxy=access.proxy,
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(sock_connect=_CONNECT_SECONDS),
        )

    async def _wait_as_told(self, retry_after: str, refusals: int) -> None:
        seconds = min(int(retry_after), _LONGEST_RETRY_AFTER) if retry_after.isdecimal() else backoff(refusals)
        self.throttle.hold(seconds)
        await asyncio.sleep(seconds)


async def _start_of(response: aiohttp.ClientResponse) -> bytes:
    try:
        return await response.content.readexactly(_ERROR_BODY_BYTES)
    except asyncio.IncompleteReadError as whole:
        return whole.partial


def _manifest(raw: bytes) -> Manifest:
    try:
        return msgspec.json.decode(raw, type=Manifest)
    except ValueError as error:
        raise ApiError(502, "BadResponse", "the answer is no Kubernetes object") from error


def _cause(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return str(getattr(error.certificate_error, "verify_message", error.certificate_error))
    if isinstance(error, aiohttp.ClientConnectorError) and isinstance(error.os_error, ConnectionRefusedError):
        return "connection refused"
    return "timed out" if isinstance(error, TimeoutError) else str(error) or type(error).__name__


async def connect(kubeconfig: str | None = None, context: str | None = None, *, requests_per_second: float = 50) -> Api:
    """An `Api` whose server has answered and accepts us. Close it, or use it in `async with`."""
    api = Api(await load_credentials(kubeconfig, context), requests_per_second)
    try:
        async with api.open("GET", "/api", patience=_CONNECT_SECONDS) as response:
            _manifest(await response.read())
    except BaseException as error:
        await api.close()
        if not isinstance(error, ApiError):
            raise
        if error.status == NO_ANSWER:
            raise UsageError(f"cannot reach the API server at {api.server}: {error.message}") from error
        raise UsageError(f"the API server at {api.server} refuses us: {error}") from error
    return api
