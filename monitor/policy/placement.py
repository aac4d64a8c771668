"""Whether other nodes could take a job's pods. A rough model of the scheduler: it knows no volume and no queue."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from monitor.model.job import Job
from monitor.model.nodes import Node, Placement, Requirement, Taint
from monitor.model.objects import Pod
from monitor.model.text import whole_number

_NAME_FIELD = "metadata.name"
_NAMING_A_HOST = (_NAME_FIELD, "kubernetes.io/hostname")


def displaced(job: Job, avoided: Collection[str]) -> list[Placement]:
    """The pods that need another node. Where the job's pods have gone, its largest stands for them."""
    pods = _placed_pods(job)
    if not pods:
        return [role.template.placement for role in sorted(job.roles, key=lambda role: -role.template.gpus)[:1]]
    return [pod.spec.placement for pod in pods if pod.node in avoided]


def fixed_by(job: Job, avoided: Collection[str]) -> str:
    """What would send a pod back to an avoided node, whatever we ask."""
    roles = {pod.role for pod in job.pods if pod.node in avoided}
    templates = [role.template.placement for role in job.roles if role.name in roles or not roles]
    for placement in (*displaced(job, avoided), *templates):
        if placement.fixed_by or is_pinned(placement, avoided):
            return placement.fixed_by or "a selector that names the host"
    return ""


def is_pinned(placement: Placement, avoided: Collection[str]) -> bool:
    def allows_no_other(requirements: Iterable[Requirement]) -> bool:
        named = (each for each in requirements if each.key in _NAMING_A_HOST and each.operator == "In")
        return any(all(value in avoided for value in each.values) for each in named)

    return allows_no_other(placement.selector) or (bool(placement.terms) and all(map(allows_no_other, placement.terms)))


def could_take(node: Node, placement: Placement) -> bool:
    """If it were empty."""
    return (
        node.schedulable
        and not node.faults
        and all(_meets(node, each) for each in placement.selector)
        and (not placement.terms or any(term and all(_meets(node, each) for each in term) for term in placement.terms))
        and all(taint.effect == "PreferNoSchedule" or _tolerates(placement, taint) for taint in node.taints)
        and all(amount <= node.allocatable.get(name, 0) for name, amount in placement.requests)
    )


def has_room(job: Job, avoided: Collection[str], nodes: Sequence[Node]) -> bool:
    """The pods on other nodes will take their places again, so only the displaced ones are looked for."""
    guests: dict[str, list[Placement]] = defaultdict(list)
    for pod in _placed_pods(job):
        guests[pod.node].append(pod.spec.placement)
    for placement in displaced(job, avoided):
        others = (node for node in nodes if node.name not in avoided and could_take(node, placement))
        home = next((node for node in others if _fits_beside(node, placement, guests[node.name])), None)
        if home is None:
            return False
        guests[home.name].append(placement)
    return True


def _placed_pods(job: Job) -> list[Pod]:
    """The newest pod of each replica: failed ones may lie beside it."""
    newest = {(pod.role, pod.uid if pod.index is None else pod.index): pod for pod in job.pods if pod.node}
    return [pod for role in job.roles for pod in [p for p in newest.values() if p.role == role.name][-role.replicas :]]


def _fits_beside(node: Node, placement: Placement, guests: Sequence[Placement]) -> bool:
    if placement.solitary and any(guest.solitary for guest in guests):
        return False
    taken = Counter(node.taken)
    for guest in guests:
        taken.update(dict(guest.requests))
    return all(taken[name] + amount <= node.allocatable.get(name, 0) for name, amount in placement.requests)


def _meets(node: Node, requirement: Requirement) -> bool:
    value = node.name if requirement.key == _NAME_FIELD else node.labels.get(requirement.key)
    match requirement.operator:
        case "In" | "NotIn":
            return (value in requirement.values) is (requirement.operator == "In")
        case "Exists" | "DoesNotExist":
            return (value is not None) is (requirement.operator == "Exists")
    number, bound = whole_number(value), whole_number(next(iter(requirement.values), None))
    return (
        number is not None
        and bound is not None
        and (number > bound if requirement.operator == "Gt" else number < bound)
    )


def _tolerates(placement: Placement, taint: Taint) -> bool:
    return any(
        each.key in ("", taint.key) and each.value in (None, taint.value) and each.effect in ("", taint.effect)
        for each in placement.tolerations
    )
