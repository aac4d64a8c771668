"""What keeps a job from getting under way: its gang, its order of start, and its commands' own mistakes."""

import re
from collections.abc import Iterator

from monitor.diagnosis.manifest.topology import Topology, error_if
from monitor.model.job import Job, Role, Style
from monitor.model.report import Finding, Severity
from monitor.model.text import counted


def gang_deadlock(topology: Topology) -> Iterator[Finding]:
    job = topology.job
    # A pod on a node shows that the gang was admitted, or that the scheduler does not enforce it.
    if job.gang is None or not job.roles or any(pod.node for pod in job.pods):
        return
    needed = job.gang.min_members
    late = [role for role in job.roles if role.replicas and role.created_late and _waits(job, role)]
    total = sum(role.replicas for role in job.roles)
    first = total - sum(role.replicas for role in late)
    if needed > total:
        message = f"the gang needs {counted(needed, 'pod')} at once, but the job has only {total}"
        yield Finding("gang-deadlock", Severity.ERROR, message, f"lower minAvailable to {total}", path=job.gang.path)
    elif needed > first > 0:
        waiting = late[0]
        yield Finding(
            "gang-deadlock",
            error_if(not job.gang.estimated),
            f"the gang needs {needed} pods at once, but only {first} can exist: the {waiting.name} is not created "
            "until they are ready, and they are not scheduled without it",
            f"set minAvailable to {first}, or let the {waiting.name} start with the others and wait in its script",
            path=job.gang.path,
        )


def _waits(job: Job, role: Role) -> bool:
    """A role that needs none of its pods to be ready holds nobody up."""
    holds_up = [other.replicas > 0 and other.min_available != 0 for other in job.roles if other.name in role.depends_on]
    return bool(holds_up) and (all(holds_up) if role.depends_on_any else any(holds_up))


def bad_commands(topology: Topology) -> Iterator[Finding]:
    for member in topology.members:
        certain = member.launch is None or member.launch.certain
        for fault in member.command.faults:
            severity = error_if(fault.fatal and certain)
            yield member.finding("bad-launch-command", severity, fault.message, fault.help, member.path(*fault.path))


def unsupplied(topology: Topology) -> Iterator[Finding]:
    """A command counts on what a controller supplies only when asked. Only advice once it runs: it may not matter."""
    for member in topology.members:
        text = " ".join((*member.container.command, *member.container.args))
        severity = Severity.ADVICE if member.pods else Severity.WARNING
        for withheld in topology.job.withheld:
            if re.search(withheld.pattern, text):
                message = f"the command uses {withheld.what}"
                yield member.finding("bad-launch-command", severity, message, withheld.remedy, member.path("command"))


def launcher_race(topology: Topology) -> Iterator[Finding]:
    if topology.job.style is not Style.LAUNCHER:
        return
    for member, launch in topology.launchers:
        role = member.role
        has_init = any(container.init and not container.sidecar for container in member.spec.containers)
        waits = role.depends_on or has_init or member.command.waits or launch.elastic
        if waits or launch.hosts == () or len(topology.roles) < 2:
            continue
        outcome = "the first miss fails it" if member.spec.restart_policy == "Never" else "it fails until they are up"
        yield member.finding(
            "launcher-race",
            Severity.ADVICE,
            f"{launch.launcher} starts without waiting for its workers, so {outcome}",
            _how_to_wait(topology.job),
            member.path(*launch.path),
        )


def _how_to_wait(job: Job) -> str:
    lower = ", and lower minAvailable to the number of workers" if job.gang else ""
    if job.traits.launcher_wait:
        return f"set {job.traits.launcher_wait}{lower}"
    return f"wait in the script until every worker answers ssh; or add dependsOn{lower}"
