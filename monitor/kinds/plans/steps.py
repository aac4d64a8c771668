"""The building blocks of plans."""

import json
import shlex
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from monitor.kinds.objects.fields import Field
from monitor.model.objects import FieldPath, Manifest, ObjectRef
from monitor.model.plan import Expect, Plan, Step, Write

Path = tuple[str, ...]
Changes = Mapping[Path, str | int | bool | None]
"""New values by field. None removes the field."""

CANNOT_UNDO = "none: a job that has ended cannot be resumed, so delete it and apply it again"
NOTHING_TO_UNDO = "none needed"


class Switch(NamedTuple):
    """The fields that take a job's pods down and bring them back."""

    target: ObjectRef
    stop: Changes
    go: Changes
    stopped: tuple[Expect, ...] = ()  # besides the pods being gone
    followers: tuple[ObjectRef, ...] = ()  # objects that get the same changes, where they will take them


def patch(
    name: str, target: ObjectRef, changes: Changes, *, frees_pods: bool = False, until: tuple[Expect, ...] = ()
) -> Step:
    """Every field is read back, since the server drops with a 200 any that the installed CRD lacks."""
    written = tuple(
        Expect(target, path, (False, None) if value is False else (value,)) for path, value in changes.items()
    )
    return Step(name, (Write("patch", target, nested(changes)),), written, until, frees_pods)


def delete(name: str, targets: list[ObjectRef], propagation: str = "Background", *, frees_pods: bool = False) -> Step:
    """With no propagation policy, a Job's pods would be orphaned and go on running."""
    writes = tuple(Write("delete", target, {"propagationPolicy": propagation}) for target in targets)
    return Step(name, writes, until_pods_gone=frees_pods)


def optional(target: ObjectRef, changes: Changes, only_if: Expect | None = None) -> Write:
    subresource = "status" if all(path[0] == "status" for path in changes) else ""
    return Write("patch", target, nested(changes), subresource, optional=True, only_if=only_if)


def pause(switch: Switch) -> Plan:
    step = patch("suspend", switch.target, switch.stop, frees_pods=True, until=switch.stopped)
    undo = " && ".join(kubectl_patch(each, switch.go) for each in (switch.target, *switch.followers))
    return Plan((_followed(step, switch.followers, switch.stop),), undo)


def cycle(switch: Switch) -> Plan:
    """Resuming before every old pod is gone fails some kinds, and lets old and new ranks meet in the others."""
    paused, resume = pause(switch), patch("resume", switch.target, switch.go)
    return Plan((*paused.steps, _followed(resume, switch.followers, switch.go)), NOTHING_TO_UNDO, rescue=paused.undo)


def while_down(plan: Plan, name: str, writes: Sequence[Write]) -> Plan:
    """The cycle, with one more step just before its resume."""
    return replace(plan, steps=(*plan.steps[:-1], Step(name, tuple(writes)), plan.steps[-1])) if writes else plan


def _followed(step: Step, followers: tuple[ObjectRef, ...], changes: Changes) -> Step:
    return replace(step, writes=(*step.writes, *(optional(each, changes) for each in followers)))


def deadline(target: ObjectRef, holder: Field, also: Changes | None = None) -> Step:
    """End the object that has these limits. Its TTL is lifted, as it would then delete the object."""
    changes = {(*keys(holder), "activeDeadlineSeconds"): 1, **without_ttl(holder), **(also or {})}
    return patch("deadline", target, changes, frees_pods=True)


def without_ttl(holder: Field) -> Changes:
    ttl = holder["ttlSecondsAfterFinished"]
    return {keys(ttl): None} if ttl else {}


def keys(field: Field) -> Path:
    return tuple(map(str, field.path))


def nested(changes: Mapping[Path, object] | Mapping[FieldPath, object]) -> Manifest:
    body: Manifest = {}
    for path, value in changes.items():
        holder: dict[Any, Any] = body
        for key in path[:-1]:
            holder = holder.setdefault(key, {})
        holder[path[-1]] = value
    return body


def kubectl_patch(target: ObjectRef, changes: Changes) -> str:
    resource = f"{target.plural}.{target.api_version.partition('/')[0]}"
    body = json.dumps(nested(changes), separators=(",", ":"))
    return shlex.join(["kubectl", "-n", target.namespace, "patch", resource, target.name, "--type=merge", "-p", body])
