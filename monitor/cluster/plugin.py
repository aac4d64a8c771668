"""Run a kubeconfig's exec plugin.

The official client would only log a failure and go on with no credentials, and can neither time a plugin out nor stop
one. It also drops the certificate of an answer that has a token too.
"""

import asyncio
import os
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from subprocess import DEVNULL, PIPE

import msgspec
from msgspec import Struct

from monitor.model.objects import Manifest

_UNATTENDED_SECONDS = 60
_COMPLAINT_LENGTH = 500


class _Variable(Struct):
    name: str
    value: str = ""


class Plugin(Struct, frozen=True, rename="camel"):
    api_version: str
    command: str
    args: tuple[str, ...] = ()
    env: tuple[_Variable, ...] = ()
    install_hint: str = ""
    provide_cluster_info: bool = False
    interactive_mode: str = "IfAvailable"


class Grant(Struct, frozen=True, rename="camel"):
    token: str = ""
    client_certificate_data: str = ""
    client_key_data: str = ""
    expiration_timestamp: datetime | None = None


class _Answer(Struct):
    status: Grant


async def run_plugin(plugin: Plugin, folder: Path, cluster: Manifest) -> Grant:
    """`folder` is that of the kubeconfig which names it. Any failure is a ValueError."""
    interactive = plugin.interactive_mode != "Never" and bool(sys.stdin and sys.stdin.isatty())
    spec = {"interactive": interactive} | ({"cluster": cluster} if plugin.provide_cluster_info else {})
    question = msgspec.json.encode({"apiVersion": plugin.api_version, "kind": "ExecCredential", "spec": spec})
    env = {**os.environ, **{each.name: each.value for each in plugin.env}, "KUBERNETES_EXEC_INFO": question.decode()}
    command = str(folder / plugin.command) if os.sep in plugin.command else plugin.command
    try:
        return _grant(await _output_of([command, *plugin.args], env, interactive))
    except TimeoutError:
        cause = f"it gave no answer in {_UNATTENDED_SECONDS} s"
    except OSError as error:
        cause = f"{error.strerror}. {plugin.install_hint}".rstrip(". ")
    except ValueError as error:
        cause = str(error)
    raise ValueError(f"the credential plugin {plugin.command} failed: {cause}")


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


def _grant(output: bytes) -> Grant:
    try:
        grant = msgspec.json.decode(output, type=_Answer).status
    except ValueError as error:
        raise ValueError(f"its answer is no ExecCredential ({error})") from error
    if not (grant.token or (grant.client_certificate_data and grant.client_key_data)):
        raise ValueError("its answer has neither a token nor a certificate with its key")
    return grant
