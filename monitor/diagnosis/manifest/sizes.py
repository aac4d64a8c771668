"""What the pods are told about the size of their group, against how many there are."""

from collections import Counter
from collections.abc import Iterator

from monitor.diagnosis.manifest.ranks import is_loopback
from monitor.diagnosis.manifest.topology import Member, Topology, error_if, pods_of
from monitor.launch import Launch
from monitor.model.job import Style
from monitor.model.report import Finding, Severity
from monitor.model.text import counted, whole_number

_CODE = "world-size-mismatch"


def node_counts(topology: Topology) -> Iterator[Finding]:
    for member, launch in topology.peers:
        if launch.nnodes is None:
            continue
        if launch.nnodes[0] > topology.training_pods:
            yield from _too_few_pods(topology, member, launch, launch.nnodes[0])
        elif launch.nnodes[1] < (pods := _pods_meant_to_meet(topology, launch)):
            yield _too_many_pods(topology, member, launch, launch.nnodes[1], pods)


def _too_few_pods(topology: Topology, member: Member, launch: Launch, nodes: int) -> Iterator[Finding]:
    # A plain Job may be one part of a group, whose other pods belong to another Job.
    address = launch.master_addr or ""
    ours = is_loopback(address) or topology.is_own_name(address)
    if address and not ours and not topology.wired:
        return
    whole = topology.wired or not topology.job.traits.bare or (ours and topology.training_pods > 1)
    elastic = topology.job.elastic
    may_grow = elastic is not None and nodes <= elastic.max_replicas
    yield member.finding(
        _CODE,
        error_if(whole and not may_grow and launch.is_sure("nnodes")),
        f"{launch.launcher} waits for {nodes} nodes, but the job has {_pods(topology)}{_not_ranks(topology, nodes)}",
        f"set the node count to {topology.training_pods}, or run {nodes} pods",
        member.path(*launch.path_of("nnodes")),
    )


def _pods_meant_to_meet(topology: Topology, launch: Launch) -> int:
    """The pods of a sweep, and the steps of a pipeline, each run their own launcher and are right to."""
    if topology.wired:
        return pods_of(member for member, _ in topology.peers)
    if launch.master_addr is None or is_loopback(launch.master_addr):
        return 1
    return pods_of(member for member, other in topology.peers if other.master_addr == launch.master_addr)


def _too_many_pods(topology: Topology, member: Member, launch: Launch, nodes: int, pods: int) -> Finding:
    rivals = (other for _, other in topology.peers if other.nnodes and other.nnodes[0] > nodes)
    starved = any(other.is_sure("nnodes") and other.master_addr == launch.master_addr for other in rivals)
    if starved:
        outcome = "and other pods are told to wait for more"
    else:
        outcome = "so each trains alone or fails" if nodes == 1 else f"so {pods - nodes} cannot join"
    return member.finding(
        _CODE,
        error_if(starved and topology.wired and launch.backend == "static" and launch.is_sure("nnodes", "backend")),
        f"{launch.launcher} is set for {counted(nodes, 'node')}, but {pods} pods run it, {outcome}",
        f"set the node count to {pods}, with an address that all pods share",
        member.path(*launch.path_of("nnodes")),
    )


def _pods(topology: Topology) -> str:
    parts = [f"{role.replicas} {role.name}" for role in topology.roles.values() if role.trains]
    total = counted(topology.training_pods, "pod")
    return f"{' + '.join(parts)} = {total}" if 1 < len(parts) <= 4 else total


def _not_ranks(topology: Topology, expected: int) -> str:
    """Where the count is that of all the job's pods."""
    others = [role for role in topology.roles.values() if not role.trains]
    if not others or topology.training_pods + sum(role.replicas for role in others) != expected:
        return ""
    return f"; {expected} counts {' and '.join(role.name for role in others[:3])}, where no rank runs"


def _agree(member: Member, pods: int) -> str:
    if member.injected("WORLD_SIZE") == str(pods):
        return f"upgrade the operator, whose current release sets {pods}, or export WORLD_SIZE={pods} in the command"
    return "make WORLD_SIZE and replicas agree"


def node_ranks(topology: Topology) -> Iterator[Finding]:
    """In a static rendezvous, each node rank from 0 up must be taken exactly once."""
    numbered = [
        (member, launch, launch.node_rank, launch.nnodes[1])
        for member, launch in topology.peers
        if launch.backend == "static" and launch.node_rank is not None and launch.nnodes and launch.nnodes[0] > 1
    ]
    taken: Counter[int] = Counter()
    for member, launch, rank, nodes in numbered:
        taken[rank] += member.size
        # With pods to spare there may be several groups, each with its own rank 0.
        if nodes < topology.training_pods or (rank < nodes and taken[rank] == 1):
            continue
        clash = f"{taken[rank]} pods have node rank {rank}" if rank < nodes else f"one has node rank {rank}"
        yield member.finding(
            _CODE,
            error_if(launch.is_sure("nnodes", "node_rank", "backend")),
            f"{launch.launcher}'s {nodes} nodes must be numbered 0 to {nodes - 1}, but {clash}",
            "take the node rank from the pod's index, or use the c10d rendezvous, which needs none",
            member.path(*launch.path_of("node_rank")),
        )


def dropped_process_count(topology: Topology) -> Iterator[Finding]:
    """The manifest sets the processes per node, and the operator did not pass them on."""
    for member, launch in topology.peers:
        wanted = whole_number(member.injected("PET_NPROC_PER_NODE"))
        dropped = member.pods and "PET_NPROC_PER_NODE" not in dict(member.container.env)
        if dropped and wanted and launch.nproc and launch.nproc != wanted and "nproc" not in launch.paths:
            pods = topology.training_pods
            yield member.finding(
                _CODE,
                Severity.WARNING,
                f"the manifest asks for {counted(pods, 'pod')} × {wanted} processes = {pods * wanted} ranks, but the "
                f"pods lack PET_NPROC_PER_NODE, so {launch.launcher} starts {pods} × 1 = {pods}",
                f"pass --nproc-per-node={wanted}, or use Training Operator 1.8 or later",
                member.path(*launch.path),
            )


def declared_world_size(topology: Topology) -> Iterator[Finding]:
    """With no launcher, WORLD_SIZE goes to the program as it is. It may start more processes, or ignore it."""
    if topology.peers or topology.launchers or topology.job.style is not Style.PEERS:
        return
    told = [
        member
        for member in topology.members
        if member.role.trains and "WORLD_SIZE" in (member.command.program_env or ())
    ]
    pods = topology.training_pods
    for member in told:
        size = whole_number((member.command.program_env or {})["WORLD_SIZE"])
        # Where no operator made them one group, a part of the pods may be the whole of it.
        groups = {pods} if topology.wired else {pods, pods_of(told), member.role.replicas // member.role.groups}
        if not size or size in groups:
            continue
        could_spawn = any(size % count == 0 and size // count <= (member.container.gpus or size) for count in groups)
        if could_spawn and member.injected("WORLD_SIZE") is None:
            continue
        yield member.finding(
            _CODE,
            Severity.ADVICE if could_spawn and member.pods else Severity.WARNING,
            f"WORLD_SIZE is {size}, but {counted(pods, 'pod')} × 1 process = {pods}, since no launcher starts more"
            + _not_ranks(topology, size),
            "start the program with torchrun, unless it starts its own processes"
            if could_spawn
            else _agree(member, pods),
            member.env_path("WORLD_SIZE"),
        )
        return
