"""What a failing job's nodes say of their own health and, where it is to move, which others have room."""

import asyncio
from collections.abc import Sequence

from monitor.cluster import ApiError, Lane, Served, Watch, list_objects, path_of
from monitor.cluster.listing import pages
from monitor.kinds.objects.nodes import Load, NodeObject, decode_node, loads_of, read_node, with_loads
from monitor.model.job import Job
from monitor.model.nodes import Node
from monitor.model.report import Action, JobReport, Verdict
from monitor.policy.placement import could_take, displaced, has_room
from monitor.policy.steering import node_to_leave
from monitor.signals.source import Context, Source

_NODES = Served("v1", "Node", "nodes", namespaced=False)
_MOST_COUNTED = 100
_COUNTED_AT_ONCE = 10
_COUNT_KEEPS_FOR = 60
_STALE_AFTER = 300  # a watch that reconnects must not change a job's root cause meanwhile


class Nodes(Source[tuple[Node, ...]]):
    """The daemon watches them, and a single look lists them once."""

    name = "Nodes"
    field = "nodes"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._objects: dict[str, NodeObject] = {}  # by name
        self._names: dict[str, str] = {}  # by UID
        self._read: dict[str, Node] = {}  # by name, with the faults that `_rules` find
        self._rules = context.config().signals.node_faults
        self._loads: dict[str, tuple[float, list[Load]]] = {}  # by node, with when they were counted
        self._watch = Watch(context.api, _NODES, "", self, clock=context.clock, on_state=lambda _: None)
        self._listing: asyncio.Task[None] | None = None

    def wants(self, job: Job, report: JobReport) -> bool:
        return report.verdict is Verdict.FAILING and self.context.config().signals.nodes

    async def run(self) -> None:
        while not self.context.config().signals.nodes:  # noqa: ASYNC110 (a reload of the configuration has no event)
            await asyncio.sleep(self.interval)
        await self._watch.run()

    def put(self, served: Served, raw: bytes) -> None:
        node = decode_node(raw)
        name = self._names[node.metadata.uid] = node.metadata.name
        if self._objects.get(name) != node:
            self._objects[name] = node
            self._read.pop(name, None)

    def remove(self, uid: str) -> None:
        name = self._names.pop(uid, "")
        if name in self._objects and self._objects[name].metadata.uid == uid:
            del self._objects[name]
            self._read.pop(name, None)

    async def read(self, job: Job, report: JobReport, so_far: tuple[Node, ...]) -> tuple[Node, ...]:
        names = {*(pod.node for pod in job.pods), (report.culprit and report.culprit.node) or ""} - {""}
        if not names or not await self._are_current():
            return ()
        own = [self._node(name) for name in sorted(self._objects.keys() & names)]
        suspects = {*(node.name for node in own if node.faults), node_to_leave(report) or ""} - {""}
        may_restart = report.decision.planned is Action.RESTART or not self.context.daemon
        if not (suspects and may_restart and self.context.config().policy.steering.enabled):
            return tuple(own)
        return tuple((_by_name(own) | await self._spares(job, suspects, report)).values())

    async def _are_current(self) -> bool:
        if self.context.daemon:
            self.note(str(self._watch.error or ""))
            return self._watch.live or self.context.clock() - (self._watch.heard_at or 0) < _STALE_AFTER
        self._listing = self._listing or asyncio.create_task(self._list())
        await self._listing
        return not self.problem

    async def _list(self) -> None:
        try:
            async for page in pages(self.context.api, _NODES.path(), {}, Lane.CAPTURE):
                for item in page.items or ():
                    self.put(_NODES, bytes(item))
        except ApiError as error:
            self.note(str(error))

    def _node(self, name: str) -> Node:
        if (rules := self.context.config().signals.node_faults) != self._rules:
            self._rules, self._read = rules, {}
        if name not in self._read:
            self._read[name] = read_node(self._objects[name], rules)
        return self._read[name]

    async def _spares(self, job: Job, suspects: set[str], report: JobReport) -> dict[str, Node]:
        """We watch only training pods, so what else runs on a node is counted when it matters, until there is room."""
        moving, avoided = displaced(job, suspects), {*suspects, *report.steering.nodes}
        others = (self._node(name) for name in sorted(self._objects) if name not in avoided)
        fit = [node for node in others if any(could_take(node, placement) for placement in set(moving))]
        found: list[Node] = []
        for start in range(0, min(len(fit), _MOST_COUNTED), _COUNTED_AT_ONCE):
            found += await asyncio.gather(*(self._counted(each, job) for each in fit[start : start + _COUNTED_AT_ONCE]))
            if has_room(job, avoided, found):
                return _by_name(found)
        # In a pool so large some node is free, or soon will be.
        return _by_name((*found, *fit[_MOST_COUNTED : _MOST_COUNTED + len(moving)]))

    async def _counted(self, node: Node, job: Job) -> Node:
        now = self.context.clock()
        self._loads = {name: each for name, each in self._loads.items() if now - each[0] < _COUNT_KEEPS_FOR}
        if (count := self._loads.get(node.name)) is None:
            fields = f"spec.nodeName={node.name},status.phase!=Succeeded,status.phase!=Failed"
            try:
                pods = await list_objects(self.context.api, path_of("v1", "pods"), fields=fields, lane=Lane.CAPTURE)
            except ApiError:
                pods = []  # we may see only some namespaces; a restart that then finds no room is made again, unsteered
            count = self._loads[node.name] = now, list(loads_of(pods))
        return with_loads(node, count[1], {pod.uid for pod in job.pods})


def _by_name(nodes: Sequence[Node]) -> dict[str, Node]:
    return {node.name: node for node in nodes}
