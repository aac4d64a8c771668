"""One context of a kubeconfig, with the meaning that kubectl gives it.

The official client refreshes an `auth-provider`. The other fields are read here, because it passes over some in
silence: without `as`, we would act with more rights than the user chose.
"""

# mypy: allow-untyped-calls

import asyncio
import time
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import quote

import msgspec
import yaml
from kubernetes.client import Configuration
from kubernetes.config.kube_config import KubeConfigLoader, KubeConfigMerger
from msgspec import Struct, field

from monitor.cluster.access import Access, Headers, is_local, proxy_for, tls_context
from monitor.cluster.plugin import Grant, Plugin, run_plugin
from monitor.model.objects import Manifest

_EXPIRY_MARGIN_SECONDS = 10
_PLUGIN_EXTENSION = "client.authentication.k8s.io/exec"
_T = TypeVar("_T")


class _Context(Struct):
    cluster: str = ""
    user: str = ""
    namespace: str = "default"


class _Cluster(Struct, rename="kebab", omit_defaults=True):
    server: str = ""
    certificate_authority: str = ""
    certificate_authority_data: str = ""
    insecure_skip_tls_verify: bool = False
    tls_server_name: str = ""
    proxy_url: str = ""
    extensions: tuple[Manifest, ...] = ()


class _User(Struct, rename="kebab"):
    token: str = ""
    token_file: str = field(default="", name="tokenFile")
    username: str = ""
    password: str = ""
    client_certificate: str = ""
    client_certificate_data: str = ""
    client_key: str = ""
    client_key_data: str = ""
    auth_provider: Manifest | None = None
    plugin: Plugin | None = field(default=None, name="exec")
    as_user: str = field(default="", name="as")
    as_uid: str = ""
    as_groups: tuple[str, ...] = ()
    as_user_extra: dict[str, tuple[str, ...]] = {}


@dataclass(frozen=True)
class Kubeconfig:
    """It is read once, since `kubectl config use-context` must not move us. The files that it names are read anew."""

    context: _Context
    cluster: _Cluster
    cluster_file: Path
    user: _User
    user_file: Path

    @classmethod
    def read(cls, files: Sequence[Path], name: str | None) -> Self:
        """Of several files, the first to give a name or a current context wins. An empty one is passed over."""
        merged = {file: content for file in files if (content := _parse(file))}
        if not merged:
            raise ValueError("the file is empty")
        name = name or next(filter(None, (each.get("current-context") for each in merged.values())), "")
        context, _ = _entry(merged, "context", name, _Context)
        cluster, cluster_file = _entry(merged, "cluster", context.cluster, _Cluster)
        user, user_file = _entry(merged, "user", context.user, _User) if context.user else (_User(), cluster_file)
        return cls(context, cluster, cluster_file, user, user_file)

    async def access(self, reread_after: float) -> Access:
        cluster, user = self.cluster, self.user
        authority = _contents(cluster.certificate_authority_data, cluster.certificate_authority, self.cluster_file)
        certificate = _contents(user.client_certificate_data, user.client_certificate, self.user_file)
        key = _contents(user.client_key_data, user.client_key, self.user_file)
        authorization, lifetime = await asyncio.to_thread(self._authorization), reread_after
        if user.plugin and not (authorization or certificate):
            grant = await run_plugin(user.plugin, self.user_file.parent, self._cluster_info(authority))
            authorization, lifetime = grant.token and f"Bearer {grant.token}", _lifetime(grant)
            certificate, key = grant.client_certificate_data.encode(), grant.client_key_data.encode()
        identity = certificate and certificate + b"\n" + key
        server = cluster.server.rstrip("/")
        if server and "://" not in server:
            server = f"{'https' if authority or identity or cluster.insecure_skip_tls_verify else 'http'}://{server}"
        if server.lower().startswith("http://") and not is_local(server):
            authorization = ""  # it would cross the network in the clear
        return Access(
            server=server,
            namespace=self.context.namespace,
            tls=tls_context(authority, identity, verify=not cluster.insecure_skip_tls_verify),
            headers=_headers(authorization, user),
            tls_server_name=cluster.tls_server_name or None,
            proxy=proxy_for(server, cluster.proxy_url),
            renew_at=time.monotonic() + lifetime,
        )

    def _authorization(self) -> str:
        user = self.user
        if user.auth_provider:
            return self._ask_provider(user.auth_provider)
        if token := _contents("", user.token_file, self.user_file).decode().strip() or user.token:
            return f"Bearer {token}"
        return user.username and f"Basic {b64encode(f'{user.username}:{user.password}'.encode()).decode()}"

    def _ask_provider(self, provider: Manifest) -> str:
        """A refresh token may serve only once, so its successor goes back into the file, as that is by now."""

        def save() -> None:
            merged = KubeConfigMerger(str(self.user_file))
            merged.config["users"].get_with_name(self.context.user)["user"].value["auth-provider"] = deepcopy(provider)
            merged.save_changes()

        alone = {
            "contexts": [{"name": "it", "context": {"cluster": "it", "user": "it"}}],
            "clusters": [{"name": "it", "cluster": {}}],
            "users": [{"name": "it", "user": {"auth-provider": provider}}],
        }
        loader = KubeConfigLoader(alone, "it", config_persister=save)
        loader.load_and_set(Configuration())
        if not hasattr(loader, "token"):
            raise ValueError(f"the auth-provider {provider.get('name')} gives no token; use an exec plugin instead")
        return str(loader.token)

    def _cluster_info(self, authority: bytes) -> Manifest:
        extensions = {each.get("name"): each.get("extension") for each in self.cluster.extensions}
        own = msgspec.structs.replace(
            self.cluster,
            certificate_authority="",
            certificate_authority_data=b64encode(authority).decode(),
            extensions=(),
        )
        return {**msgspec.to_builtins(own), "config": extensions.get(_PLUGIN_EXTENSION)}


def _parse(file: Path) -> Any:
    """As bytes, so that the locale has no say, and UTF-16 from PowerShell's `>` is read as kubectl reads it."""
    try:
        return yaml.safe_load(file.read_bytes())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ValueError(f"line {line} of {file.name} is not valid YAML: {error.problem}") from error


def _entry(merged: Mapping[Path, Any], section: str, name: str, form: type[_T]) -> tuple[_T, Path]:
    """With the file that it is in."""
    entries = {
        entry.get("name") or "(unnamed)": (entry, file)
        for file, content in reversed(list(merged.items()))
        for entry in content.get(f"{section}s") or ()
    }
    if name not in entries:
        wanted = f"no {section} named {name}" if name else f"no current {section}"
        raise ValueError(f"{wanted} (it has: {', '.join(sorted(map(str, entries))) or 'none'})")
    entry, file = entries[name]
    try:
        return msgspec.convert(_without_blanks(entry.get(section) or {}), form), file.absolute()
    except msgspec.ValidationError as error:
        raise ValueError(f"{section} {name}: {error}") from error


def _without_blanks(value: Any) -> Any:
    """kubectl writes `env: null`, and takes that and an empty string for absent."""
    if not isinstance(value, dict):
        return value
    return {key: _without_blanks(each) for key, each in value.items() if each not in (None, "")}


def _contents(encoded: str, path: str, kubeconfig: Path) -> bytes:
    return b64decode(encoded) if encoded or not path else (kubeconfig.parent / path).read_bytes()


def _lifetime(grant: Grant) -> float:
    """An answer that names no expiry is good until it is refused."""
    expiry = grant.expiration_timestamp
    return expiry.timestamp() - time.time() - _EXPIRY_MARGIN_SECONDS if expiry else float("inf")


def _headers(authorization: str, user: _User) -> Headers:
    extras = user.as_user_extra.items()
    headers = (
        ("Authorization", authorization),
        ("Impersonate-User", user.as_user),
        ("Impersonate-Uid", user.as_uid),
        *(("Impersonate-Group", group) for group in user.as_groups),
        *((f"Impersonate-Extra-{quote(key, safe='')}", value) for key, values in extras for value in values),
    )
    return tuple((name, value) for name, value in headers if value)
