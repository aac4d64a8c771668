"""The ranks of mpirun and its like against their hosts' slots, and where they land."""

import math
from collections import Counter
from collections.abc import Iterator

from monitor.diagnosis.manifest.ranks import host_replicas
from monitor.diagnosis.manifest.resources import hidden_gpus, idle_gpus, serves_one_rank, too_many
from monitor.diagnosis.manifest.topology import Member, Replica, Topology, error_if
from monitor.launch import Launch
from monitor.model.job import Hostfile, Style
from monitor.model.objects import FieldPath
from monitor.model.report import Finding, Severity
from monitor.model.text import counted


def launcher_slots(topology: Topology) -> Iterator[Finding]:
    for member, launch in topology.launchers:
        shortage = _shortage(topology, member, launch)
        yield from [shortage] if shortage else _check_placement(topology, member, launch)
    if not any(launch.hosts for _, launch in topology.launchers):
        for hostfile in topology.job.hostfiles:
            for worker in filter(None, map(topology.member_of, hostfile.roles)):
                yield from too_many(worker, hostfile.slots or 0, "slot", hostfile.slots_path, sure=False)


def unplaced_ranks(topology: Topology) -> Iterator[Finding]:
    """Even where we cannot tell which pod gets which rank, they must fit in the job."""
    trainers = [member for member in topology.members if member.role.trains]
    gpus = sum(role.replicas * role.template.gpus for role in topology.roles.values())
    for member, launch in (*topology.launchers, *topology.peers):
        if launch.placement or launch.nproc or launch.hosts == () or _shortage(topology, member, launch):
            continue
        if launch.per_host:
            sure = topology.training_pods == 1 and _trains(launch) and launch.is_sure("per_host")
            for worker in trainers:
                yield from too_many(worker, launch.per_host, "rank", member.path(*launch.path_of("per_host")), sure)
        elif launch.ranks and launch.ranks > gpus > 0 and all(serves_one_rank(each.container) for each in trainers):
            yield member.finding(
                "slots-exceed-resources",
                Severity.WARNING,
                f"{launch.launcher} asks for {launch.ranks} ranks, but the whole job has {counted(gpus, 'GPU')}",
                f"start {counted(gpus, 'rank')}, or ask for more GPUs",
                member.path(*launch.path_of("ranks")),
            )


def _trains(launch: Launch) -> bool:
    """A training framework needs a GPU for each rank. Other MPI programs, such as GROMACS, share one by design."""
    return launch.runs_python or launch.launcher in ("deepspeed", "horovodrun")


def _shortage(topology: Topology, member: Member, launch: Launch) -> Finding | None:
    reason = _missing_pod(topology, member, launch) or (None if launch.oversubscribes else _missing_slots(launch))
    if reason is None:
        return None
    sure = launch.is_sure("ranks", "hosts", "per_host", "default_slots", "oversubscribes", "placement")
    path = member.path(*launch.path_of("ranks" if "ranks" in launch.paths else "per_host"))
    return member.finding("not-enough-slots", error_if(sure), *reason, path)


def _missing_pod(topology: Topology, member: Member, launch: Launch) -> tuple[str, str] | None:
    replicas = host_replicas(topology, member, launch)
    for replica in filter(None, (replicas[host] for host in sorted(set(launch.placement or ())))):
        if replica[0] in topology.roles and not topology.has_replica(replica):
            pods = counted(topology.roles[replica[0]].replicas, f"{replica[0]} pod")
            message = (
                f"{launch.launcher} puts ranks on {replica[0]} {replica[1]}, but the job has {pods}, numbered from 0"
            )
            return message, "raise replicas, or take that host off the list"
    return None


def _missing_slots(launch: Launch) -> tuple[str, str] | None:
    if not launch.hosts or not launch.ranks:
        return None
    workers, slots = counted(len(launch.hosts), "worker"), [host.slots for host in launch.hosts]
    asked = f"{launch.launcher} asks for {counted(launch.ranks, 'rank')}"
    if launch.per_host and (room := launch.per_host * len(slots)) < launch.ranks:
        message = f"{workers} × {counted(launch.per_host, 'rank')} on each = {room}, but {asked}"
        return message, f"lower -np to {room}, or add workers"
    known = [count for count in slots if count is not None]
    if len(known) < len(slots):
        return None
    if launch.per_host and min(launch.per_host, launch.ranks) > max(known):
        message = (
            f"{launch.launcher} puts {launch.per_host} ranks on each worker, which has {counted(max(known), 'slot')}"
        )
        return message, f"give each worker {launch.per_host} slots, or put fewer ranks on each"
    if launch.ranks <= sum(known):
        return None
    offer = (
        f"{workers} × {counted(known[0], 'slot')} =" if len(set(known)) == 1 else f"the slots of {workers} add up to"
    )
    asked = asked if launch.elastic or "ranks" not in launch.paths else f"-np {launch.ranks}"
    each = math.ceil(launch.ranks / len(known))
    return f"{offer} {sum(known)}, but {asked}", f"lower -np to {sum(known)}, add workers, or give each {each} slots"


def _check_placement(topology: Topology, member: Member, launch: Launch) -> Iterator[Finding]:
    path = member.path(*launch.path_of("ranks"))
    if launch.hosts == ():
        yield from _check_local(topology, member, launch, path)
        return
    replicas = host_replicas(topology, member, launch)
    load = Counter(replicas[host] for host in launch.placement or ())
    hostfile = next((hostfile for hostfile in topology.job.hostfiles if hostfile.slots_path), None)
    for role in dict.fromkeys(replica[0] for replica in replicas if replica):
        if worker := topology.member_of(role):
            ranks = max((count for replica, count in load.items() if replica and replica[0] == role), default=0)
            hosts = (
                host
                for host, replica in zip(launch.hosts or (), replicas, strict=True)
                if replica and replica[0] == role
            )
            slots = max(host.slots or 0 for host in hosts)
            yield from _check_worker(worker, launch, ranks, slots, _slots_path(hostfile, slots) or path, path)
            sure = _trains(launch) and launch.is_sure("ranks", "hosts", "per_host", "default_slots", "placement")
            yield from hidden_gpus(member, launch, worker, ranks, sure)
    if launch.placement and all(replica and topology.has_replica(replica) for replica in replicas):
        yield from _idle_pods(topology, member, launch, {replica for replica in replicas if replica}, load, path)
    elif launch.fills_hosts and replicas and all(host.slots is None for host in launch.hosts or ()):
        yield from _packed_by_cores(topology, member, launch, replicas[0], path)


def _slots_path(hostfile: Hostfile | None, slots: int) -> FieldPath:
    return hostfile.slots_path if hostfile and hostfile.slots == slots else ()


def _check_worker(
    worker: Member, launch: Launch, ranks: int, slots: int, slots_path: FieldPath, ranks_path: FieldPath
) -> Iterator[Finding]:
    """Slots are only numbers in a file: they stop nothing until ranks fill them."""
    sure = _trains(launch) and launch.is_sure("ranks", "hosts", "per_host", "default_slots", "placement")
    by_ranks = list(too_many(worker, ranks, "rank", slots_path if ranks == slots else ranks_path, sure))
    yield from by_ranks or too_many(worker, slots, "slot", slots_path, sure=False)
    if ranks and not launch.delegates:
        yield from idle_gpus(worker, ranks, ranks_path)


def _check_local(topology: Topology, member: Member, launch: Launch, path: FieldPath) -> Iterator[Finding]:
    if launch.ranks:
        yield from too_many(member, launch.ranks, "rank", path, _trains(launch) and launch.is_sure("ranks", "hosts"))
        yield from idle_gpus(member, launch.ranks, path)
        yield from hidden_gpus(member, launch, member, launch.ranks, _trains(launch) and launch.is_sure("ranks"))
    others = sum(role.replicas for role in topology.roles.values() if role.trains and role is not member.role)
    if others and topology.job.style is Style.LAUNCHER:
        files = [hostfile.file for hostfile in topology.job.hostfiles if hostfile.roles != (member.role.name,)]
        yield member.finding(
            "idle-resources",
            Severity.WARNING,
            f"{launch.launcher} is given no hosts, so its ranks stay in its own pod "
            f"and leave {counted(others, 'worker')} idle",
            f"pass the workers to {launch.launcher}" + (f": they are listed in {files[0]}" if files else ""),
            member.path(*launch.path),
        )


def _idle_pods(
    topology: Topology,
    member: Member,
    launch: Launch,
    replicas: set[Replica],
    load: Counter[Replica | None],
    path: FieldPath,
) -> Iterator[Finding]:
    listed = {role for role, _ in replicas}
    for role in topology.roles.values():
        busy = sum(1 for replica in load if replica and replica[0] == role.name)
        if busy >= role.replicas or not (role.name in listed or role.template.gpus):
            continue
        if role.name in listed:
            message = (
                f"{launch.launcher} puts its {counted(load.total(), 'rank')} on {busy} of "
                f"{counted(role.replicas, f'{role.name} pod')}, which leaves {role.replicas - busy} idle"
            )
            fix = "raise -np, " + ("add --map-by node, " if launch.fills_hosts else "") + "or lower replicas"
        else:
            gpus = counted(role.replicas * role.template.gpus, "GPU")
            message = f"the {role.name} role holds {gpus}, and is not among {launch.launcher}'s hosts"
            fix = "take the GPUs off that role, or add its pods to the hosts"
        holder = topology.member_of(role.name) if role.name not in listed else None
        yield member.finding(
            "idle-resources", Severity.WARNING, message, fix, holder.path("resources") if holder else path
        )


def _packed_by_cores(
    topology: Topology, member: Member, launch: Launch, replica: Replica | None, path: FieldPath
) -> Iterator[Finding]:
    """A host with no slot count has as many as its node has cores, whatever the pod's limit."""
    worker, hosts = topology.member_of(replica[0]) if replica else None, len(launch.hosts or ())
    if worker is None or not launch.ranks:
        return
    # The node has at least the pod's CPUs, which may be hardware threads, two to a core.
    cores = max(int(worker.container.cpus or 0) // 2, 2)
    if (used := math.ceil(launch.ranks / cores)) < hosts:
        yield member.finding(
            "idle-resources",
            Severity.WARNING,
            f"the hostfile gives no slots, so Open MPI fills each node's cores ({cores} or more) in turn, "
            f"and puts its {counted(launch.ranks, 'rank')} on at most {used} of {hosts} workers",
            "add --map-by node, or give each host slots=N",
            path,
        )
