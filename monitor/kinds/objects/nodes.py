"""Nodes, with the faults that they report and the room that other pods take up."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import field
from msgspec.structs import replace

from monitor.kinds.objects import wire
from monitor.kinds.objects.fields import Field, scalar_text
from monitor.kinds.objects.placement import amounts, requests_of
from monitor.model.job import Job
from monitor.model.node_faults import FaultRule, is_fault
from monitor.model.nodes import Amounts, Fault, Node, Taint
from monitor.model.objects import Manifest
from monitor.model.time import parse_time

_LONGEST_MESSAGE = 500


class _Taint(wire.Wire, frozen=True):
    key: str = ""
    value: wire.Scalar = None
    effect: str = ""
    time_added: Any = None


class _Spec(wire.Wire, frozen=True):
    unschedulable: bool = False
    taints: tuple[_Taint, ...] = ()


class _Status(wire.Wire, frozen=True):
    conditions: tuple[wire.Condition, ...] = ()
    allocatable: dict[str, Any] = field(default_factory=dict)


class _Metadata(wire.Wire, frozen=True):
    name: str = ""
    uid: str = ""
    labels: dict[str, Any] = field(default_factory=dict)


class NodeObject(wire.Wire, frozen=True):
    """The fields that we read, as the API spells them."""

    metadata: _Metadata = field(default_factory=_Metadata)
    spec: _Spec = _Spec()
    status: _Status = field(default_factory=_Status)


class Load(NamedTuple):
    """What one pod takes up."""

    node: str
    pod_uid: str
    requests: Amounts


decode_node = msgspec.json.Decoder(NodeObject).decode


def read_node(source: NodeObject, rules: Sequence[FaultRule]) -> Node:
    ready = all(_status(each) == "True" for each in source.status.conditions if each.type == "Ready")
    return Node(
        source.metadata.name,
        {key: scalar_text(value) for key, value in source.metadata.labels.items()},
        tuple(Taint(each.key, scalar_text(each.value), each.effect) for each in source.spec.taints),
        ready and not source.spec.unschedulable,
        amounts(source.status.allocatable),
        tuple(_faults(source, rules)),
    )


def _faults(source: NodeObject, rules: Sequence[FaultRule]) -> Iterator[Fault]:
    for each in source.status.conditions:
        if is_fault(rules, "condition", each.type, _status(each), each.reason):
            message = ": ".join(filter(None, (each.reason, each.message)))[:_LONGEST_MESSAGE]
            yield Fault(f"condition {each.type}={_status(each)}", message, parse_time(each.last_transition_time))
    for taint in source.spec.taints:
        if is_fault(rules, "taint", taint.key, scalar_text(taint.value)):
            yield Fault(f"taint {taint.key}", since=parse_time(taint.time_added))
    for key, value in source.metadata.labels.items():
        if is_fault(rules, "label", key, scalar_text(value)):
            yield Fault(f"label {key}={scalar_text(value)}")


def _status(condition: wire.Condition) -> str:
    return str(condition.status).capitalize()


def loads_of(pods: Iterable[Manifest]) -> Iterator[Load]:
    for pod in (Field(manifest).shaped(wire.Pod) for manifest in pods):
        if pod.spec.node_name and pod.status.phase not in ("Succeeded", "Failed"):
            yield Load(pod.spec.node_name, pod.metadata.uid, requests_of(pod.spec))


def with_loads(node: Node, loads: Iterable[Load], own_pods: Collection[str]) -> Node:
    taken = Counter[str]()
    for load in loads:
        if load.pod_uid not in own_pods:
            taken.update(dict(load.requests))
    return replace(node, taken=dict(taken))


class SavedNodes:
    """Those among a snapshot's objects, as `kubectl get nodes` gives them."""

    def __init__(self, objects: Sequence[Manifest], rules: Sequence[FaultRule]) -> None:
        nodes = [read_node(Field(each).shaped(NodeObject), rules) for each in _of_kind(objects, "Node")]
        self._loads: dict[str, list[Load]] = defaultdict(list)
        for load in loads_of(_of_kind(objects, "Pod") if nodes else ()):
            self._loads[load.node].append(load)
        self._nodes = {node.name: with_loads(node, self._loads[node.name], ()) for node in nodes}

    def around(self, job: Job) -> tuple[Node, ...]:
        pods, names = {pod.uid for pod in job.pods}, self._nodes.keys() & {pod.node for pod in job.pods}
        own = {name: with_loads(self._nodes[name], self._loads[name], pods) for name in names}
        return tuple((self._nodes | own).values())


def _of_kind(objects: Sequence[Manifest], kind: str) -> Iterator[Manifest]:
    return (each for each in objects if each.get("kind") == kind and each.get("apiVersion", "v1") == "v1")
