"""What a plan's steps mean for the job: which of them take it down, and which bring it back."""

from monitor.enforce.manifests import leaves
from monitor.model.objects import FieldPath, ObjectRef
from monitor.model.plan import Plan, Write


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
        self.held = reversed_fields(up, down)  # empty where the job is deleted and created

    @property
    def recreates(self) -> bool:
        return self.up.verb == "create"


def find_cycle(plan: Plan) -> Cycle | None:
    earlier: list[Write] = []
    for number, step in enumerate(plan.steps):
        for write in step.writes:
            # Pods are deleted by the thousand, and nothing reverses a write but a patch or a create.
            if write.verb != "delete" and (down := next((each for each in earlier if reverses(write, each)), None)):
                return Cycle(down, write, number)
        earlier += step.writes
    return None
