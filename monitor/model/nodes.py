"""Nodes, what they say of their own health, and what a pod asks of one."""

from collections.abc import Mapping

from msgspec import Struct

Amounts = tuple[tuple[str, float], ...]
"""By resource name."""


class Taint(Struct, frozen=True, gc=False):
    key: str
    value: str = ""
    effect: str = ""


class Fault(Struct, frozen=True, gc=False):
    sign: str  # such as "condition GpuMemWatch=True"
    message: str = ""  # the node's own words
    since: float | None = None  # a label does not say


class Node(Struct, frozen=True):
    name: str
    labels: Mapping[str, str] = {}
    taints: tuple[Taint, ...] = ()
    schedulable: bool = True  # ready, and not cordoned
    allocatable: Mapping[str, float] = {}
    faults: tuple[Fault, ...] = ()
    taken: Mapping[str, float] = {}  # by pods other than the job's, where they were counted


class Requirement(Struct, frozen=True, gc=False):
    key: str  # of a label, or `metadata.name`
    operator: str
    values: tuple[str, ...] = ()


class Toleration(Struct, frozen=True, gc=False):
    key: str = ""
    value: str | None = None  # None tolerates any
    effect: str = ""


class Placement(Struct, frozen=True, gc=False, omit_defaults=True):
    """What decides where a pod can go, as far as we model the scheduler."""

    requests: Amounts = ()
    selector: tuple[Requirement, ...] = ()
    terms: tuple[tuple[Requirement, ...], ...] = ()  # of its required node affinity; any one will do
    tolerations: tuple[Toleration, ...] = ()
    solitary: bool = False  # it shares no node with a pod like itself, for its anti-affinity or a host port
    fixed_by: str = ""  # what chooses its node in the scheduler's place
    steered: bool = False  # our webhook has kept it off some node


class Steering(Struct, frozen=True):
    """What a restart now would do about the nodes on which the job has failed."""

    nodes: tuple[str, ...] = ()  # that it would keep off
    reason: str = ""  # says so, or why not
