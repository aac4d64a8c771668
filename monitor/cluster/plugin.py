"""Run a kubeconfig's exec plugin.

The official client would only log a failure and go on with no credentials, and can neither time a plugin out nor stop
one. It also drops the certificate of an answer that has a token too.
"""

# mypy: allow-untyped-calls

import asyncio
import math
import os
import sys
import time
from base64 import b64encode
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

import msgspec
from kubernetes.config.exec_provider import ExecProvider
from kubernetes.config.kube_config import FileOrData
from msgspec import Struct

from monitor.model.objects import Manifest

_UNATTENDED_SECONDS = 60
_EXPIRY_MARGIN_SECONDS = 10
_COMPLAINT_LENGTH = 500
_EXTENSION = "client.authentication.k8s.io/exec"


class _Grant(Struct, rename="camel"):
    token: str = ""
    client_certificate_data: str = ""
    client_key_data: str = ""
    expiration_timestamp: datetime | None = None


class _Answer(Struct):
    status: _Grant


async def run_plugin(plugin: Any, cluster: Any) -> tuple[Manifest, float]:
    """From the client's nodes, the fields of a user that it grants, and for how long. A failure is a ValueError."""
    provider = ExecProvider(plugin, None)
    command, *args = provider.args
    interactive = plugin.safe_get("interactiveMode") != "Never" and bool(sys.stdin and sys.stdin.isatty())
    spec = {"interactive": interactive} | ({"cluster": _told(cluster)} if plugin.safe_get("provideClusterInfo") else {})
    question = msgspec.json.encode({"apiVersion": provider.api_version, "kind": "ExecCredential", "spec": spec})
    words = [str(Path(plugin.path).parent / command) if os.sep in command else command, *args]
    try:
        return _grant(await _output_of(words, provider.env | {"KUBERNETES_EXEC_INFO": question.decode()}, interactive))
    except TimeoutError:
        cause = f"it gave no answer in {_UNATTENDED_SECONDS} s"
    except OSError as error:
        cause = f"{error.strerror}. {plugin.safe_get('installHint') or ''}".rstrip(". ")
    except ValueError as error:
        cause = str(error)
    raise ValueError(f"the credential plugin {command} failed: {cause}")


def _told(cluster: Any) -> Manifest:
    authority = FileOrData(cluster, "certificate-authority", file_base_path=Path(cluster.path).parent).as_data()
    config = {each.get("name"): each.get("extension") for each in cluster.value.get("extensions", ())}.get(_EXTENSION)
    left_out = {"certificate-authority": None, "extensions": None}
    told = cluster.value | left_out | {"certificate-authority-data": authority, "config": config}
    return {key: value for key, value in told.items() if value}


async def _output_of(words: list[str], env: dict[str, str], interactive: bool) -> bytes:
    stdin, stderr = (None, None) if interactive else (DEVNULL, PIPE)
    process = await asyncio.create_subprocess_exec(*words, env=env, stdin=stdin, stdout=PIPE, stderr=stderr)
    try:
        async with asyncio.timeout(None if interactive else _UNATTENDED_SECONDS):
            output, complaint = await process.communicate()
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    if process.returncode:
        said = (complaint or b"")[-_COMPLAINT_LENGTH:].decode(errors="replace").strip()
        raise ValueError(f"exit status {process.returncode}{': ' if said else ''}{said}")
    return output


def _grant(output: bytes) -> tuple[Manifest, float]:
    try:
        grant = msgspec.json.decode(output, type=_Answer).status
    except ValueError as error:
        raise ValueError(f"its answer is no ExecCredential ({error})") from error
    if not (grant.token or (grant.client_certificate_data and grant.client_key_data)):
        raise ValueError("its answer has neither a token nor a certificate with its key")
    fields = {
        "token": grant.token,
        "client-certificate-data": b64encode(grant.client_certificate_data.encode()).decode(),
        "client-key-data": b64encode(grant.client_key_data.encode()).decode(),
    }
    expiry = grant.expiration_timestamp  # with none, it is good until it is refused
    return fields, expiry.timestamp() - time.time() - _EXPIRY_MARGIN_SECONDS if expiry else math.inf
