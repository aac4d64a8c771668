"""Versioned JSON in a ConfigMap of our own namespace, where no tenant can write."""

from typing import TypeVar

import msgspec

from monitor.model.errors import UsageError
from monitor.model.objects import Manifest, ObjectRef

VERSION = 1

_Value = TypeVar("_Value")


class StoredError(UsageError):
    """What is stored cannot be read."""


class NewerVersionError(StoredError):
    pass


class _Header(msgspec.Struct):
    version: int


def config_map_ref(namespace: str, name: str) -> ObjectRef:
    return ObjectRef("v1", "ConfigMap", namespace, name, plural="configmaps")


def config_map(ref: ObjectRef, data: dict[str, str], labels: dict[str, str] | None = None) -> Manifest:
    labels = {"app.kubernetes.io/managed-by": "jobwarden"} | (labels or {})
    return {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": ref.name, "labels": labels}, "data": data}


def encode(value: object, version: int = VERSION) -> str:
    return msgspec.json.encode({"version": version, **msgspec.to_builtins(value)}).decode()


def decode(holder: Manifest, key: str, kind: type[_Value], newest: int = VERSION) -> _Value:
    metadata = holder["metadata"]
    where = f"ConfigMap {metadata['namespace']}/{metadata['name']}, key {key}"
    text = (holder.get("data") or {}).get(key, "")
    try:
        version = msgspec.json.decode(text, type=_Header).version
        if version > newest:
            raise NewerVersionError(f"{where}: it has version {version}, and this jobwarden reads up to {newest}")
        return msgspec.json.decode(text, type=kind)
    except ValueError as error:
        raise StoredError(f"{where}: {error}") from error
