"""A probe as an ephemeral container beside the job's own, read back through the pod's log."""

import asyncio
import math
from collections.abc import Iterator, Sequence
from contextlib import aclosing, suppress

from monitor.cluster import PODS, Api, ApiError, Lane, LogRequest, list_objects, path_of, read_log
from monitor.kinds import decode_pod
from monitor.model.objects import Manifest, Pod
from monitor.model.probe import Probe
from monitor.probe.format import MOST_BYTES, UNFINISHED, decode_probe

_FEW_PODS = 50  # are read one by one
_TRIES = 3
_READS_AT_ONCE = 16
_PAUSES = (0.5, 10)  # the first and the longest, between two reads of a log
_CANNOT_START = ("failing to pull", "can't be pulled", "ErrImage", "InvalidImageName", "CreateContainer")

# Of a runtime's usual capabilities only DAC_OVERRIDE stays: another user's files under /proc are closed without it.
_NOT_NEEDED = (
    *("AUDIT_WRITE", "CHOWN", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE", "NET_RAW", "SETFCAP"),
    *("SETGID", "SETPCAP", "SETUID", "SYS_CHROOT"),
)
_ALWAYS = {"allowPrivilegeEscalation": False, "readOnlyRootFilesystem": True}


async def read_pods(api: Api, pods: Sequence[Pod]) -> dict[str, Manifest]:
    """As they are now, by UID."""
    uids, found = {pod.uid for pod in pods}, []
    if len(pods) > _FEW_PODS:
        path = PODS.path(pods[0].namespace)
        found = await list_objects(api, path, lane=Lane.CAPTURE, keep=lambda raw: decode_pod(raw).uid in uids)
    for pod in pods if len(pods) <= _FEW_PODS else ():
        try:
            found.append(await api.get(_path(pod), lane=Lane.CAPTURE))
        except ApiError as error:
            if error.status != 404:
                raise
    return {uid: manifest for manifest in found if (uid := manifest["metadata"]["uid"]) in uids}


def added_at(manifest: Manifest, prefix: str) -> list[int]:
    """A probe is named for the second at which it was asked for, so the pod itself keeps the count and the pace."""
    names = (each["name"] for each in manifest["spec"].get("ephemeralContainers") or ())
    return sorted(int(time) for name in names if name.startswith(prefix) and (time := name[len(prefix) :]).isdecimal())


async def add(api: Api, pod: Pod, manifest: Manifest, name: str, image: str, seconds: float) -> str:
    """Why it could not be added, or nothing. Each refusal by admission leads to a probe with fewer rights."""
    if manifest["spec"].get("hostPID"):
        return "the pod shares its node's processes, and a probe would see them all"
    refusal = ""
    for context in _security_contexts(manifest, pod.spec.main):
        container = {
            "name": name,
            "image": image,
            "args": ["probe", "--for", f"{math.ceil(seconds)}s"],
            "targetContainerName": pod.spec.main,
            "securityContext": context | _ALWAYS,
        }
        try:
            await _append(api, pod, manifest, container)
        except ApiError as error:
            refusal = f"it could not be added: {error}"
            if error.status not in (400, 403, 422) or "cannot patch resource" in error.message:
                break
        else:
            return ""
    return refusal


async def _append(api: Api, pod: Pod, manifest: Manifest, container: Manifest) -> None:
    """The whole list is sent. If another has been added meanwhile, the server refuses to drop it."""
    for tries_left in reversed(range(_TRIES)):
        others = manifest["spec"].get("ephemeralContainers") or []
        if any(each["name"] == container["name"] for each in others):
            return
        body = {"metadata": {"uid": pod.uid}, "spec": {"ephemeralContainers": [*others, container]}}
        try:
            await api.patch(f"{_path(pod)}/ephemeralcontainers", body, lane=Lane.CAPTURE)
        except ApiError as error:
            if not tries_left or not (error.passing or error.status == 409 or "may not be removed" in error.message):
                raise
            manifest = await api.get(_path(pod), lane=Lane.CAPTURE)
        else:
            return


def _security_contexts(manifest: Manifest, main: str) -> Iterator[Manifest]:
    """Without SYS_PTRACE a process can read only those of its own user and group that have no more capabilities."""
    as_root = {"runAsUser": 0, "runAsNonRoot": False}  # an added capability does nothing for another user
    yield as_root | {"capabilities": {"add": ["SYS_PTRACE"], "drop": list(_NOT_NEEDED)}}
    identity = _identity(manifest, main)
    must_not_be_root = identity.pop("runAsNonRoot", False)
    if not identity.get("runAsUser") and not must_not_be_root:
        yield identity | as_root  # as far as `baseline` goes
    yield {key: value for key, value in identity.items() if value or key == "runAsGroup"} | {
        "runAsNonRoot": True,
        "capabilities": {"drop": ["ALL"]},
        "seccompProfile": {"type": "RuntimeDefault"},
    }


def _identity(manifest: Manifest, main: str) -> Manifest:
    """An ephemeral container inherits the pod's settings, not its target's. Only a newer kubelet tells an image's."""
    spec, statuses = manifest["spec"], manifest.get("status", {}).get("containerStatuses") or ()
    own = next((each.get("securityContext") for each in spec["containers"] if each["name"] == main), None)
    settings = (spec.get("securityContext") or {}) | (own or {})
    for status in statuses:
        with suppress(KeyError):
            if status["name"] == main:
                settings |= {"runAsUser": status["user"]["linux"]["uid"], "runAsGroup": status["user"]["linux"]["gid"]}
    return {key: settings[key] for key in ("runAsUser", "runAsGroup", "runAsNonRoot") if key in settings}


async def collect(api: Api, pods: Sequence[Pod], name: str, due_in: float, patience: float) -> dict[str, Probe]:
    """By pod name, once each has ended, or `patience` after it should have."""
    loop, slots = asyncio.get_running_loop(), asyncio.Semaphore(_READS_AT_ONCE)
    due_at = loop.time() + due_in

    async def one(pod: Pod) -> Probe:
        pause = _PAUSES[0]
        while True:
            async with slots:
                probe, final = await _read(api, pod, name)
            if final or loop.time() >= due_at + patience:
                return probe
            await asyncio.sleep(pause)
            pause = min(1.5 * pause, _PAUSES[1])

    await asyncio.sleep(max(0, due_in))
    return dict(zip((pod.name for pod in pods), await asyncio.gather(*map(one, pods)), strict=True))


async def _read(api: Api, pod: Pod, name: str) -> tuple[Probe, bool]:
    """Also whether waiting would change nothing."""
    output = bytearray()
    try:
        async with aclosing(read_log(api, LogRequest(pod.namespace, pod.name, name), Lane.CAPTURE)) as chunks:
            async for chunk in chunks:
                output += chunk
                if len(output) > MOST_BYTES:
                    break
    except ApiError as error:
        hopeless = error.status in (403, 404) or "not valid" in error.message
        return Probe(error=str(error)), hopeless or any(words in error.message for words in _CANNOT_START)
    probe = await asyncio.to_thread(decode_probe, bytes(output))
    return probe, probe.error != UNFINISHED


def _path(pod: Pod) -> str:
    return path_of("v1", "pods", pod.namespace, pod.name)
