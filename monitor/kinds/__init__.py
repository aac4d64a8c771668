"""Each job kind's objects read into the model, and the API writes that stop or restart it, as data."""

from monitor.kinds.decode import decode_event, decode_object, decode_pod, event_from, pod_from
from monitor.kinds.inventory import Inventory
from monitor.kinds.manifests import read_manifest
from monitor.kinds.registry import KIND_NAMES, resolve_kind
from monitor.kinds.resources import JOB_RESOURCES, RESOURCES
from monitor.kinds.sharded import ShardInventory

__all__ = [
    "JOB_RESOURCES",
    "KIND_NAMES",
    "RESOURCES",
    "Inventory",
    "ShardInventory",
    "decode_event",
    "decode_object",
    "decode_pod",
    "event_from",
    "pod_from",
    "read_manifest",
    "resolve_kind",
]
