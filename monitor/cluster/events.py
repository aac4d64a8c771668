"""Events that we put on a job, for `kubectl describe` to show its owner."""

import hashlib

from monitor.cluster.api import FIELD_MANAGER, Api, ApiError, path_of
from monitor.cluster.throttle import Lane
from monitor.model.objects import ObjectRef
from monitor.model.text import printable
from monitor.model.time import format_time

_MESSAGE_BYTES = 1024
_NAME_PREFIX_LENGTH = 200


async def post_event(
    api: Api, about: ObjectRef, reason: str, message: str, *, warning: bool, at: float, key: str = ""
) -> None:
    """Events with the same job, reason and key are one Event, whichever process posts them: a repeat keeps it alive."""
    identity = hashlib.sha256(f"{about.uid} {reason} {key or (at, message)}".encode()).hexdigest()[:16]
    name = f"{about.name[:_NAME_PREFIX_LENGTH].rstrip('.-')}.{identity}"
    latest = {
        "type": "Warning" if warning else "Normal",
        "message": printable(message).encode()[:_MESSAGE_BYTES].decode(errors="ignore"),
        "lastTimestamp": format_time(at),
    }
    event = {
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {"name": name, "namespace": about.namespace},
        "involvedObject": {
            "apiVersion": about.api_version,
            "kind": about.kind,
            "namespace": about.namespace,
            "name": about.name,
            "uid": about.uid,
        },
        "reason": reason,
        "source": {"component": FIELD_MANAGER},
        "reportingComponent": FIELD_MANAGER,
        "firstTimestamp": format_time(at),
        "count": 1,
    }
    try:
        await api.create(path_of("v1", "events", about.namespace), event | latest, lane=Lane.EVENT)
    except ApiError as error:
        if error.reason != "AlreadyExists":
            raise
        await api.patch(path_of("v1", "events", about.namespace, name), latest, lane=Lane.EVENT)
