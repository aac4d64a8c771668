"""What a plan's steps mean for the job: which of them take it down, and which bring it back."""

import math
from typing import Any

from msgspec.structs import replace

from monitor.enforce.manifests import leaves
from monitor.kinds.plans.steps import optional, while_down
from monitor.model.objects import FieldPath, Manifest, ObjectRef, value_at
from monitor.model.plan import Expect, Plan, TimeLimit, Write


def same_name(one: ObjectRef, other: ObjectRef) -> bool:
    return (one.api_version, one.kind, one.namespace, one.name) == (
        other.api_version,
        other.kind,
        other.namespace,
        other.name,
    )


def reverses(later: Write, earlier: Write) -> bool:
    if not same_name(later.target, earlier.target):
        return False
    return (earlier.verb, later.verb) == ("delete", "create") or bool(reversed_fields(later, earlier))


def reversed_fields(later: Write, earlier: Write) -> dict[FieldPath, object]:
    """The fields that `earlier` sets and `later` sets otherwise, with the earlier values."""
    if (earlier.verb, later.verb) != ("patch", "patch"):
        return {}
    after = dict(leaves(later.body))
    return {path: value for path, value in leaves(earlier.body) if after.get(path, value) != value}


class Cycle:
    """A write that takes the job down, and the step that must follow whatever happens in between."""

    def __init__(self, down: Write, up: Write, up_step: int) -> None:
        self.down = down
        self.up = up
        self.up_step = up_step
        # The first field that `up` sets back. Any others only prepare for it, such as a clean-up policy.
        self.switch = next(iter(reversed_fields(up, down).items()), None)

    @property
    def recreates(self) -> bool:
        return self.up.verb == "create"

    def holds(self, manifest: Manifest) -> bool:
        """Whether the object shows the value by which the cycle keeps the job down."""
        return self.switch is not None and value_at(manifest, self.switch[0]) == self.switch[1]


def with_time_left(plan: Plan, now: float) -> Plan:
    """A cycle that lowers each of the owner's deadlines to what is left of it now."""
    writes = [optional(limit.target, {limit.path: _left(limit, now)}, limit.stopped) for limit in plan.time_limits]
    return replace(while_down(plan, "time-left", writes), time_limits=())


def known_limits(plan: Plan, objects: dict[str, Manifest], now: float) -> list[Expect]:
    """The values of each deadline that show its owner has not changed it. `objects` are by UID."""
    return [
        Expect(limit.target, limit.path, (value_at(objects.get(limit.target.uid), limit.path), _left(limit, now)))
        for limit in plan.time_limits
    ]


def _left(limit: TimeLimit, now: float) -> int:
    return max(math.ceil(limit.ends_at - now), 1)


def reversals(plan: Plan, objects: dict[str, Manifest]) -> list[Write]:
    """The patches that put back what the plan's patches change, the last first. `objects` are by UID."""
    patches = [write for step in plan.steps for write in step.writes if write.verb == "patch"]
    return [Write("patch", each.target, _former(each.body, objects.get(each.target.uid))) for each in patches[::-1]]


def _former(patch: object, value: object) -> Any:
    if not isinstance(patch, dict):
        return value
    return {key: _former(part, value_at(value, (key,))) for key, part in patch.items()}


def find_cycle(plan: Plan) -> Cycle | None:
    earlier: list[Write] = []
    for number, step in enumerate(plan.steps):
        for write in step.writes:
            # Pods are deleted by the thousand, and nothing reverses a write but a patch or a create.
            if write.verb != "delete" and (down := next((each for each in earlier if reverses(write, each)), None)):
                return Cycle(down, write, number)
        earlier += step.writes
    return None
