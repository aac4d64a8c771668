"""For a job that is read through another manifest than its own: where its fields are really written."""

from collections.abc import Callable

from msgspec.structs import replace

from monitor.model.job import Job, Role
from monitor.model.objects import FieldPath

Move = Callable[[FieldPath], FieldPath]


def moved_role(role: Role, move: Move) -> Role:
    containers = tuple(replace(container, path=move(container.path)) for container in role.template.containers)
    template = replace(role.template, containers=containers)
    return replace(role, template=template, path=move(role.path), replicas_path=move(role.replicas_path))


def moved_job(job: Job, move: Move) -> Job:
    return replace(
        job,
        roles=tuple(moved_role(role, move) for role in job.roles),
        hostfiles=tuple(replace(hostfile, slots_path=move(hostfile.slots_path)) for hostfile in job.hostfiles),
        gang=job.gang and replace(job.gang, path=move(job.gang.path)),
        entrypoint=job.entrypoint and replace(job.entrypoint, path=move(job.entrypoint.path)),
        spec_findings=tuple(replace(finding, path=move(finding.path)) for finding in job.spec_findings),
    )
