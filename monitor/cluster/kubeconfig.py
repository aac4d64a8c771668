"""One context of a kubeconfig. The official client loads its credentials; here is only where it differs from kubectl.

It would take the last file's current context and not the first's, and so another cluster. It would pass over `as`, and
we would act with more rights than the user chose.
"""

# mypy: allow-untyped-calls

import asyncio
import time
from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

import yaml
from kubernetes.client import Configuration
from kubernetes.config.kube_config import ConfigNode, KubeConfigLoader, KubeConfigMerger

from monitor.cluster.access import Access, Headers, is_local, proxy_for, tls_context
from monitor.cluster.plugin import run_plugin
from monitor.model.objects import Manifest

_BEFORE_A_PLUGIN = ("token", "tokenFile", "username", "auth-provider", "client-certificate", "client-certificate-data")
_TLS = ("certificate-authority", "client-certificate", "insecure-skip-tls-verify")


class Kubeconfig:
    """It is read once, since `kubectl config use-context` must not move us. The files that it names are read anew."""

    def __init__(self, files: Sequence[Path], name: str | None) -> None:
        configs = {file.absolute(): content for file in files if (content := _parse(file))}
        if not configs:
            raise ValueError("the file is empty")
        name = name or next(filter(None, (each.get("current-context") for each in configs.values())), "")
        self._context = _entry(configs, "context", name).value
        self._cluster = _entry(configs, "cluster", self._context.get("cluster"))
        user = self._context.get("user")
        self._user = _entry(configs, "user", user) if user else ConfigNode("user", {}, self._cluster.path)
        cluster = self._cluster.value
        if cluster.get("insecure-skip-tls-verify", True) is not True:
            raise ValueError("insecure-skip-tls-verify must be true or false, without quotes")
        if "://" not in cluster.setdefault("server", ""):
            secure = any(key.startswith(_TLS) for key in (*cluster, *self._user.value))
            cluster["server"] = f"{'https' if secure else 'http'}://{cluster['server']}"
        if "tokenFile" in self._user:
            self._user.value.pop("token", None)

    async def access(self, reread_after: float) -> Access:
        user, lifetime = dict(self._user.value), reread_after
        if user.pop("exec", None) and user.keys().isdisjoint(_BEFORE_A_PLUGIN):
            granted, lifetime = await run_plugin(self._user["exec"], self._cluster)
            user |= granted
        return await asyncio.to_thread(self._load, user, time.monotonic() + lifetime)

    def _load(self, user: Manifest, renew_at: float) -> Access:
        cluster, found = self._cluster.value, Configuration()
        alone = {
            "contexts": [{"name": "it", "context": {"cluster": "it", "user": "it"}}],
            "clusters": [ConfigNode("clusters", {"name": "it", "cluster": cluster}, self._cluster.path)],
            "users": [ConfigNode("users", {"name": "it", "user": self._with_full_paths(user)}, self._user.path)],
        }
        with TemporaryDirectory() as folder:  # or the client would leave keys on disk for as long as we run
            loader = KubeConfigLoader(alone, "it", None, None, self._save_provider, folder)
            loader.load_and_set(found)
            files = (found.ssl_ca_cert, found.cert_file, found.key_file)
            authority, certificate, key = (Path(file).read_bytes() if file else b"" for file in files)
        authorization = getattr(loader, "token", "").strip()
        if "auth-provider" in user and not authorization:
            raise ValueError(
                f"the auth-provider {user['auth-provider'].get('name')} gives no token; use an exec plugin"
            )
        if cluster["server"].lower().startswith("http://") and not is_local(cluster["server"]):
            authorization = ""  # it would cross the network in the clear
        return Access(
            server=cluster["server"].rstrip("/"),
            namespace=str(self._context.get("namespace", "default")),
            tls=tls_context(authority, certificate and certificate + b"\n" + key, verify=found.verify_ssl),
            headers=_headers(authorization, user),
            tls_server_name=cluster.get("tls-server-name"),
            proxy=proxy_for(cluster["server"], cluster.get("proxy-url", "")),
            renew_at=renew_at,
        )

    def _with_full_paths(self, user: Manifest) -> Manifest:
        """The client would look for them beside the cluster's file, which may be another."""
        names = user.keys() & {"client-certificate", "client-key"}
        return user | {name: str(Path(self._user.path).parent / user[name]) for name in names}

    def _save_provider(self) -> None:
        """A refresh token may serve only once, so its successor goes back into the file, as that is by now."""
        now = KubeConfigMerger(self._user.path)
        user = now.config["users"].get_with_name(self._context["user"])["user"]
        user.value["auth-provider"] = deepcopy(self._user.value["auth-provider"])
        now.save_changes()


def _parse(file: Path) -> Any:
    """As bytes, so that the locale has no say, and UTF-16 from PowerShell's `>` is read as kubectl reads it."""
    try:
        return yaml.safe_load(file.read_bytes())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ValueError(f"line {line} of {file.name} is not valid YAML: {error.problem}") from error


def _entry(configs: Mapping[Path, Any], section: str, name: str | None) -> Any:
    """The first of that name, without the blank fields that kubectl takes for absent."""
    entries = [(entry, file) for file, config in configs.items() for entry in config.get(f"{section}s") or ()]
    for entry, file in entries:
        if name and entry.get("name") == name:
            return ConfigNode(
                section, {key: each for key, each in (entry.get(section) or {}).items() if each}, str(file)
            )
    names = ", ".join(sorted({str(entry.get("name") or "(unnamed)") for entry, _ in entries}))
    raise ValueError(f"{f'no {section} named {name}' if name else f'no current {section}'} (it has: {names or 'none'})")


def _headers(authorization: str, user: Manifest) -> Headers:
    extras = user.get("as-user-extra", {}).items()
    lists = (
        ("Impersonate-Group", user.get("as-groups", [])),
        *((f"Impersonate-Extra-{quote(key, safe='')}", values) for key, values in extras),
    )
    if not all(isinstance(values, list) for _, values in lists):
        raise ValueError("as-groups, and each entry of as-user-extra, must be a list")
    headers = (
        ("Authorization", authorization),
        ("Impersonate-User", user.get("as")),
        ("Impersonate-Uid", user.get("as-uid")),
        *((name, value) for name, values in lists for value in values),
    )
    return tuple((name, str(value)) for name, value in headers if value)
