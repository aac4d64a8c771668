"""Where the API server is and how to prove who we are, read by the official client and kept fresh off the loop."""

# mypy: allow-untyped-calls

import asyncio
import logging
import math
import os
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from kubernetes.client import Configuration
from kubernetes.config import incluster_config
from kubernetes.config.kube_config import KubeConfigLoader, KubeConfigMerger
from requests.utils import get_environ_proxies

from monitor.model.errors import UsageError

_REREAD_SECONDS = 60  # a projected token is replaced well before it expires
_EXPIRY_MARGIN_SECONDS = 10
_RETRY_SECONDS = 1
_PLUGIN_TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Access:
    server: str
    namespace: str
    authorization: str | None = None
    tls: ssl.SSLContext | None = None
    tls_server_name: str | None = None
    proxy: str | None = None
    in_cluster: bool = False
    renew_at: float = math.inf  # on the monotonic clock


class Credentials:
    """The official client re-reads no `tokenFile` and ignores a 401, so each renewal loads everything anew."""

    def __init__(self, load: Callable[[], Access], access: Access) -> None:
        self.access = access
        self._load = load
        self._renew_at = access.renew_at
        self._tried_at = -math.inf
        self._lock = asyncio.Lock()

    async def current(self) -> Access:
        # While one request renews them, the others go on with what has not yet expired.
        if time.monotonic() >= self._renew_at and not self._lock.locked():
            await self.renew(self.access)
        return self.access

    async def renew(self, stale: Access) -> Access:
        """Replace what was refused or is about to expire. Many requests refused at once cause one renewal."""
        async with self._lock:
            if self.access is stale and time.monotonic() >= self._tried_at + _RETRY_SECONDS:
                try:
                    self.access = await asyncio.wait_for(asyncio.to_thread(self._load), _PLUGIN_TIMEOUT_SECONDS)
                except (UsageError, TimeoutError) as error:
                    logging.getLogger(__name__).warning("cannot renew credentials: %s", str(error) or "timed out")
                self._tried_at = time.monotonic()
                self._renew_at = max(self.access.renew_at, self._tried_at + _RETRY_SECONDS)
        return self.access


async def load_credentials(kubeconfig: str | None, context: str | None) -> Credentials:
    load = _choose_source(kubeconfig, context)
    return Credentials(load, await asyncio.to_thread(load))


def _choose_source(kubeconfig: str | None, context: str | None) -> Callable[[], Access]:
    named = kubeconfig or os.environ.get("KUBECONFIG")
    paths = named or "~/.kube/config"
    if not any(Path(path).expanduser().exists() for path in paths.split(os.pathsep) if path):
        if named or context:
            raise UsageError(f"kubeconfig {paths}: no such file")
        if incluster_config.SERVICE_HOST_ENV_NAME in os.environ:
            return _load_in_cluster
        raise UsageError(f"no kubeconfig: {paths} is absent and this is no pod; pass --kubeconfig or set KUBECONFIG")
    with _explained(f"kubeconfig {paths}"):
        merged = KubeConfigMerger(paths)
        # As in kubectl, the first file to name a context wins. It is chosen once: `use-context` must not move us.
        contexts = (file.get("current-context") for file in merged.config_files.values())
        context = context or next(filter(None, contexts), None)
        known = sorted(entry["name"] for entry in merged.config.value["contexts"])
    if not context or context not in known:
        wanted = f"no context named {context}" if context else "no current context"
        raise UsageError(f"kubeconfig {paths}: {wanted} (it has: {', '.join(map(str, known)) or 'none'})")
    return partial(_load_kubeconfig, merged, paths, context)


def _load_kubeconfig(merged: Any, paths: str, context: str) -> Access:
    with _explained(f"kubeconfig {paths}"), _logged_errors_raised():
        loader = KubeConfigLoader(merged.config, context, config_base_path=None, config_persister=merged.save_changes)
        configuration, chosen = _blank_configuration(), loader.current_context["context"]
        loader.load_and_set(configuration)
        user = merged.config["users"].get_with_name(chosen.get("user"), safe=True)
        # As in kubectl, a plugin's answer that names no expiry is good until it is refused.
        lifetime = math.inf if user and "exec" in user["user"] else _REREAD_SECONDS
        if expiry := getattr(loader, "expiry", None):
            lifetime = expiry.timestamp() - time.time() - _EXPIRY_MARGIN_SECONDS
        return _access(configuration, chosen.get("namespace") or "default", lifetime)


def _load_in_cluster() -> Access:
    with _explained("in-cluster configuration"):
        configuration = _blank_configuration()
        incluster_config.load_incluster_config(configuration, try_refresh_token=False)
        namespace = Path(incluster_config.SERVICE_TOKEN_FILENAME).with_name("namespace").read_text().strip()
        return replace(_access(configuration, namespace, _REREAD_SECONDS), in_cluster=True)


def _blank_configuration() -> Any:
    configuration = Configuration()
    configuration.host, configuration.proxy = "", None  # or it would take a proxy from the environment
    return configuration


def _proxy_from_environment(server: str) -> str | None:
    """By kubectl's rules: NO_PROXY may hold address ranges, and this machine is never reached through a proxy."""
    host = urlsplit(server).hostname or ""
    if host in ("localhost", "::1") or host.startswith("127."):
        return None
    return get_environ_proxies(server).get(urlsplit(server).scheme)


def _access(configuration: Any, namespace: str, lifetime: float) -> Access:
    if not configuration.host.startswith(("https://", "http://")):
        raise ValueError("the cluster's server is missing, or is no https:// or http:// address")
    authorization = configuration.api_key.get("BearerToken") or configuration.api_key.get("authorization")
    files = (configuration.ssl_ca_cert, configuration.cert_file, configuration.key_file)
    contents = tuple(Path(file).read_bytes() for file in files if file)
    return Access(
        server=configuration.host,
        namespace=namespace,
        authorization=authorization and authorization.strip(),
        tls=_tls_context(*files, bool(configuration.verify_ssl), contents),
        tls_server_name=configuration.tls_server_name,
        proxy=configuration.proxy or _proxy_from_environment(configuration.host),
        renew_at=time.monotonic() + lifetime,
    )


@lru_cache(maxsize=4)
def _tls_context(
    authority: str | None, certificate: str | None, key: str | None, verify: bool, _contents: tuple[bytes, ...]
) -> ssl.SSLContext:
    """Connections are pooled by context, so it stays the same until a file's contents change."""
    context = ssl.create_default_context(cafile=authority)
    # Python 3.13 turns this on, and the authorities of many clusters lack the extensions that it demands.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    if not verify:
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
    if certificate:
        context.load_cert_chain(certificate, key)
    return context


@contextmanager
def _explained(source: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the client lets any error of a malformed file through
        malformed = isinstance(error, AttributeError | KeyError | TypeError)
        cause = "it does not have the form of a kubeconfig" if malformed else " ".join(str(error).split())
        raise UsageError(f"{source}: {cause}") from error


@contextmanager
def _logged_errors_raised() -> Iterator[None]:
    """The client only logs an exec plugin's failure, on the root logger, and goes on with no credentials."""
    handler = BufferingHandler(capacity=100)
    handler.addFilter(lambda record: record.module == "kube_config" and record.levelno >= logging.ERROR)
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
    if handler.buffer:
        raise ValueError(f"the credential plugin failed: {handler.buffer[0].getMessage()}")
