"""Plans from one fresh look at a job, and the refusals that we remember between looks."""

from monitor.enforce.fleet import Examination
from monitor.kinds import Inventory
from monitor.model.objects import Manifest, ObjectRef
from monitor.model.plan import Plan, Refusal
from monitor.model.report import Action

_RELEASE = "release"
_ANY_PLAN = Plan(())


class Refusals:
    """A planner for judging from memory: whatever was not refused at the last look is taken to be possible."""

    def __init__(self) -> None:
        self.known: dict[str, Refusal] = {}

    def plan(self, uid: str, action: Action) -> Plan | Refusal:
        return self.known.get(action, _ANY_PLAN)

    def release_plan(self, uid: str) -> Plan | Refusal:
        return self.known.get(_RELEASE, _ANY_PLAN)


class FreshLook:
    """One examination, and a planner that works from its objects."""

    def __init__(self, examination: Examination, watch_label: bool) -> None:
        self.job, self.report, self.capture = examination
        self.objects = {item["metadata"].get("uid"): item for item in self.capture.objects}
        self.refusals = Refusals()
        self._inventory = Inventory(self.capture.objects, watch_label)

    @property
    def manifest(self) -> Manifest:
        return self.objects[self.job.ref.uid]

    @property
    def borrower(self) -> ObjectRef | None:
        return self._inventory.borrower(self.job.ref.uid)

    def plan(self, uid: str, action: Action) -> Plan | Refusal:
        return self._noted(action, self._inventory.plan(uid, action))

    def release_plan(self, uid: str) -> Plan | Refusal:
        return self._noted(_RELEASE, self._inventory.release_plan(uid))

    def _noted(self, key: str, plan: Plan | Refusal) -> Plan | Refusal:
        if isinstance(plan, Refusal):
            self.refusals.known[key] = plan
        return plan
