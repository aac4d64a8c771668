"""The building blocks of plans."""

import json
import shlex
from collections.abc import Mapping
from typing import Any

from monitor.kinds.objects.fields import Field
from monitor.model.objects import Manifest, ObjectRef
from monitor.model.plan import Expect, Plan, Step, Write

Path = tuple[str, ...]
Changes = Mapping[Path, str | int | bool | None]
"""New values by field. None removes the field."""

CANNOT_UNDO = "none: a job that has ended cannot be resumed, so delete it and apply it again"
NOTHING_TO_UNDO = "none needed"


def patch(
    name: str, target: ObjectRef, changes: Changes, *, frees_pods: bool = False, until: tuple[Expect, ...] = ()
) -> Step:
    """Every field is read back, since the server drops with a 200 any that the installed CRD lacks."""
    written = tuple(
        Expect(target, path, (False, None) if value is False else (value,)) for path, value in changes.items()
    )
    return Step(name, (Write("patch", target, _nested(changes)),), written, until, frees_pods)


def delete(name: str, targets: list[ObjectRef], propagation: str = "Background", *, frees_pods: bool = False) -> Step:
    """With no propagation policy, a Job's pods would be orphaned and go on running."""
    writes = tuple(Write("delete", target, {"propagationPolicy": propagation}) for target in targets)
    return Step(name, writes, until_pods_gone=frees_pods)


def pause(target: ObjectRef, stop: Changes, go: Changes, until: tuple[Expect, ...] = ()) -> Plan:
    return Plan((patch("suspend", target, stop, frees_pods=True, until=until),), _kubectl_patch(target, go))


def cycle(target: ObjectRef, stop: Changes, go: Changes, until: tuple[Expect, ...] = ()) -> Plan:
    """Resuming before every old pod is gone fails some kinds, and lets old and new ranks meet in the others."""
    paused = pause(target, stop, go, until)
    return Plan((*paused.steps, patch("resume", target, go)), NOTHING_TO_UNDO, rescue=paused.undo)


def deadline(target: ObjectRef, holder: Field, also: Changes | None = None) -> Step:
    """End the object that has these limits. Its TTL is lifted, as it would then delete the object."""
    changes = {(*keys(holder), "activeDeadlineSeconds"): 1, **without_ttl(holder), **(also or {})}
    return patch("deadline", target, changes, frees_pods=True)


def without_ttl(holder: Field) -> Changes:
    ttl = holder["ttlSecondsAfterFinished"]
    return {keys(ttl): None} if ttl else {}


def keys(field: Field) -> Path:
    return tuple(map(str, field.path))


def _nested(changes: Changes) -> Manifest:
    body: Manifest = {}
    for path, value in changes.items():
        holder: dict[str, Any] = body
        for key in path[:-1]:
            holder = holder.setdefault(key, {})
        holder[path[-1]] = value
    return body


def _kubectl_patch(target: ObjectRef, changes: Changes) -> str:
    resource = f"{target.plural}.{target.api_version.partition('/')[0]}"
    body = json.dumps(_nested(changes), separators=(",", ":"))
    return shlex.join(["kubectl", "-n", target.namespace, "patch", resource, target.name, "--type=merge", "-p", body])
