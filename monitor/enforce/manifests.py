"""Read objects, and ask about their fields."""

from collections.abc import Iterator
from typing import Any

import msgspec

from monitor.cluster.api import FIELD_MANAGER, NO_ANSWER, Api, ApiError
from monitor.model.job import PREFIX
from monitor.model.objects import FieldPath, Manifest, ObjectRef, value_at
from monitor.model.plan import Expect
from monitor.policy.ledger import RECORD, STATUS, UNDO

LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
FENCE = f"{PREFIX}fence"
KEEP_SUSPENDED = f"{PREFIX}keep-suspended"
OUR_ANNOTATIONS = (RECORD, STATUS, UNDO, FENCE)


async def fetch(api: Api, ref: ObjectRef) -> Manifest | None:
    """None if the object is gone, or if another has taken its name and `ref` has a UID."""
    try:
        found = await api.get(ref)
    except ApiError as error:
        if error.status != 404:
            raise
        return None
    return found if not ref.uid or found["metadata"]["uid"] == ref.uid else None


def is_transient(error: ApiError) -> bool:
    return error.status in (NO_ANSWER, 401, 408, 429) or error.status >= 500


def is_refusal(error: ApiError) -> bool:
    """Waiting will not help soon. 500 is also how a dead webhook refuses."""
    return error.status == 500 or not is_transient(error)


def may_be_stored(error: ApiError) -> bool:
    """Whether the write may have gone through all the same. Webhooks are called before anything is stored."""
    return (error.status in (NO_ANSWER, 408) or error.status >= 500) and "failed calling webhook" not in str(error)


def is_deleted(manifest: Manifest | None) -> bool:
    return manifest is None or bool(manifest["metadata"].get("deletionTimestamp"))


def annotation(manifest: Manifest, key: str) -> str | None:
    text: str | None = value_at(manifest, ("metadata", "annotations", key))
    return text


def meets(manifest: Manifest, expect: Expect) -> bool:
    return value_at(manifest, expect.path) in expect.values


def leaves(patch: Manifest, path: FieldPath = ()) -> Iterator[tuple[FieldPath, object]]:
    for key, value in patch.items():
        if isinstance(value, dict):
            yield from leaves(value, (*path, key))
        else:
            yield (*path, key), value


def shows(manifest: Manifest, patch: Manifest) -> bool:
    """Whether the merge patch would change nothing. Some operators drop a false when they write an object back."""
    found = ((value_at(manifest, path), value) for path, value in leaves(patch))
    return all(actual == value or (actual is None and value is False) for actual, value in found)


def guarded(patch: Manifest, manifest: Manifest) -> Manifest:
    """The patch, to be refused unless the object is still exactly this one."""
    identity = {key: manifest["metadata"][key] for key in ("uid", "resourceVersion")}
    return patch | {"metadata": patch.get("metadata", {}) | identity}


def is_claimed_by_another(manifest: Manifest, path: FieldPath) -> bool:
    """Whether anyone else has set the field to its present value, as the API server's field management shows."""
    owned = tuple(f"f:{key}" for key in path)
    return any(
        entry.get("manager") != FIELD_MANAGER and value_at(entry.get("fieldsV1"), owned) is not None
        for entry in manifest["metadata"].get("managedFields") or ()
    )


def last_applied(manifest: Manifest) -> Any:
    try:
        return msgspec.json.decode(annotation(manifest, LAST_APPLIED) or "{}")
    except (ValueError, RecursionError):
        return {}


def is_unchanged(before: Manifest, after: Manifest) -> bool:
    """Whether a decision about `before` holds for `after`. Operators rewrite counters and times all the time."""
    return _essence(before) == _essence(after)


def _essence(manifest: Manifest) -> object:
    metadata = manifest["metadata"]
    annotations = metadata.get("annotations") or {}
    conditions = value_at(manifest, ("status", "conditions"))
    conditions = conditions if isinstance(conditions, list) else []
    return (
        [metadata.get(key) for key in ("uid", "generation", "deletionTimestamp", "labels", "ownerReferences")],
        {key: text for key, text in annotations.items() if key.startswith(PREFIX) and key not in OUR_ANNOTATIONS},
        [(value_at(condition, ("type",)), value_at(condition, ("status",))) for condition in conditions],
        [value_at(manifest, ("status", *path)) for path in (("state", "phase"), ("retryCount",), ("restarts",))],
        value_at(manifest, ("status", "jobDeploymentStatus")),
    )
