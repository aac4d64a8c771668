"""Run every check on a job, and remember the result while nothing that they read changes."""

from collections import OrderedDict
from itertools import chain

from msgspec import Struct

from monitor.diagnosis.manifest import addresses, environment, ranks, resources, sizes, slots, startup
from monitor.diagnosis.manifest.topology import Topology
from monitor.model.job import Job, Style
from monitor.model.objects import FieldPath, ObjectRef
from monitor.model.report import Finding, Severity

_CHECKS = (
    startup.gang_deadlock,
    startup.bad_commands,
    startup.unsupplied,
    slots.launcher_slots,
    resources.processes_per_pod,
    resources.declared_processes,
    slots.unplaced_ranks,
    sizes.node_counts,
    sizes.node_ranks,
    sizes.dropped_process_count,
    sizes.declared_world_size,
    addresses.own_addresses,
    addresses.ports,
    addresses.names,
    addresses.node_dns,
    startup.launcher_race,
    environment.shared_memory,
    environment.mesh_proxies,
)
_REMEMBERED_JOBS = 8192


class ManifestResult(Struct, frozen=True):
    findings: tuple[Finding, ...] = ()  # the worst first
    unchecked: tuple[str, ...] = ()
    world_size: int | None = None
    past_limits: tuple[str, ...] = ()  # those of `unchecked` that are in the manifest, and too much to read


_results: OrderedDict[ObjectRef, tuple[int, ManifestResult]] = OrderedDict()


def check_job(job: Job) -> ManifestResult:
    fingerprint = _fingerprint(job)
    entry = _results.pop(job.ref, None)
    if entry is None or entry[0] != fingerprint:
        entry = fingerprint, _check(job)
    _results[job.ref] = entry
    if len(_results) > _REMEMBERED_JOBS:
        _results.popitem(last=False)
    return entry[1]


def world_size(job: Job) -> int | None:
    """How many ranks its commands will start, where that is fixed and known."""
    return check_job(job).world_size


def _fingerprint(job: Job) -> int:
    """A hash and not the values, so that the cache keeps no deleted job's pods alive."""
    pods = tuple(
        (pod.name, pod.role, pod.node, pod.source_hash or pod.spec, pod.finished, pod.deleted_at) for pod in job.pods
    )
    return hash((job.runs_as, job.style, job.roles, job.hostfiles, job.gang, job.elastic, job.spec_findings, pods))


def _check(job: Job) -> ManifestResult:
    topology = Topology(job)
    distinct: dict[tuple[str, FieldPath], Finding] = {}
    for finding in chain(job.spec_findings, *(check(topology) for check in _CHECKS)):
        distinct.setdefault((finding.message, finding.path), finding)
    worst_first = sorted(distinct.values(), key=lambda finding: list(Severity).index(finding.severity))
    limits = tuple(dict.fromkeys(topology.past_limits()))
    return ManifestResult(tuple(worst_first), (*limits, *_unchecked(topology)), ranks.count_ranks(topology), limits)


def _unchecked(topology: Topology) -> tuple[str, ...]:
    # Under a launcher, what the workers run has no bearing on the ranks.
    launched = topology.job.style is Style.LAUNCHER
    members = [member for member in topology.members if (member.role.leads if launched else member.role.trains)]
    notes = (f"{member.role.name}: {unknown}" for member in members for unknown in member.command.unknowns)
    return tuple(dict.fromkeys(notes))
