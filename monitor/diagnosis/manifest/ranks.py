"""Which pod runs which rank."""

from monitor.diagnosis.manifest.topology import Member, Replica, Topology
from monitor.launch import Launch
from monitor.model.job import Job
from monitor.model.objects import Pod

_LOOPBACK = ("localhost", "::1", "0.0.0.0", "::")


def is_loopback(address: str | None) -> bool:
    return address is not None and (address.lower() in _LOOPBACK or address.startswith("127."))


def host_replicas(topology: Topology, member: Member, launch: Launch) -> list[Replica | None]:
    """The pod behind each of a launcher's hosts."""
    own = member.role.name, 0
    return [own if is_loopback(host.name) else topology.replica_named(host.name) for host in launch.hosts or ()]


def count_ranks(topology: Topology) -> int | None:
    if len(topology.launchers) == 1 and not topology.peers:
        launch = topology.launchers[0][1]
        return launch.ranks if launch.is_sure("ranks", "hosts") and not (launch.elastic or launch.delegates) else None
    shapes = {(launch.nnodes, launch.nproc, launch.is_sure("nnodes", "nproc")) for _, launch in topology.peers}
    match list(shapes):
        case [((int(least), int(most)), int(nproc), True)] if least == most and not topology.launchers:
            return least * nproc
    return None


def pod_of_rank(job: Job, rank: int) -> Pod | None:
    """The pod that runs a global rank, where the job's commands settle it."""
    topology = Topology(job)
    pods = {(pod.role, pod.index or 0): pod for pod in job.pods}  # the newest in each place
    if rank < 0:
        return None
    if topology.launchers:
        replica = _launched_replica(topology, rank)
        return pods.get(replica) if replica else None
    trainers = [pod for pod in pods.values() if pod.role in topology.roles and topology.roles[pod.role].trains]
    return _peer(topology, trainers, rank) if topology.peers else _by_environment(topology, trainers, rank)


def _launched_replica(topology: Topology, rank: int) -> Replica | None:
    member, launch = topology.launchers[0]
    if not launch.placement or rank >= len(launch.placement) or launch.delegates:
        return None
    return host_replicas(topology, member, launch)[launch.placement[rank]]


def _peer(topology: Topology, pods: list[Pod], rank: int) -> Pod | None:
    total, launch = count_ranks(topology), topology.peers[0][1]
    if not total or not launch.nproc or rank >= total or total != launch.nproc * topology.training_pods:
        return None
    node = rank // launch.nproc
    if launch.backend == "c10d":
        # The dynamic rendezvous numbers its participants in the order of their host names.
        by_name = len(pods) == topology.training_pods and not any(pod.spec.host_network for pod in pods)
        return sorted(pods, key=lambda pod: f"{pod.spec.hostname or pod.name}.")[node] if by_name else None
    if launch.backend != "static":
        return None
    for member, each in topology.peers:
        if each.node_rank == node and len(member.pods) == 1:
            return member.pods[0]
    return _with_variable(pods, node, "PET_NODE_RANK", "RANK") or _in_order(topology, pods, node)


def _by_environment(topology: Topology, pods: list[Pod], rank: int) -> Pod | None:
    """With no launcher, RANK is the process's rank only if each pod runs one process."""
    sizes = {(member.command.program_env or {}).get("WORLD_SIZE") for member in topology.members if member.role.trains}
    one_each = sizes == {str(topology.training_pods)} and all(member.container.gpus <= 1 for member in topology.members)
    return _with_variable(pods, rank, "RANK") or _in_order(topology, pods, rank) if one_each else None


def _with_variable(pods: list[Pod], value: int, *names: str) -> Pod | None:
    for name in names:
        containers = ((pod, pod.spec.main_container) for pod in pods)
        found = [pod for pod, container in containers if container and dict(container.env).get(name) == str(value)]
        if len(found) == 1:
            return found[0]
    return None


def _in_order(topology: Topology, pods: list[Pod], node: int) -> Pod | None:
    """By custom, the leader's role comes first and then each pod by its index."""
    for role in sorted((role for role in topology.roles.values() if role.trains), key=lambda role: not role.leads):
        if node < role.replicas:
            return next((pod for pod in pods if (pod.role, pod.index or 0) == (role.name, node)), None)
        node -= role.replicas
    return None
