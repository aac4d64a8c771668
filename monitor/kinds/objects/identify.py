"""Which kind a manifest is, also where its author left out the apiVersion."""

from monitor.kinds.objects.fields import Field
from monitor.kinds.objects.resources import (
    BATCH_JOB,
    MPI_JOB,
    POLYAXON_JOB,
    RESOURCES,
    VOLCANO_JOB,
    find_resource,
    preferred_api_version,
)
from monitor.model.objects import Manifest, Resource


def identify(manifest: Manifest) -> tuple[Resource, Manifest] | None:
    """Its kind, and the manifest with an apiVersion. None for a kind that we do not read."""
    field = Field(manifest)
    kind = field["kind"].text()
    if api_version := field["apiVersion"].text():
        resource = find_resource(api_version, kind)
        return (resource, manifest) if resource else None
    resource = _guess_resource(kind, field)
    return (resource, {**manifest, "apiVersion": _guess_api_version(resource, field["spec"])}) if resource else None


def _guess_resource(kind: str, manifest: Field) -> Resource | None:
    if kind != "Job":
        return next((resource for resource in RESOURCES if resource.kind == kind), None)
    if manifest["spec"]["tasks"]:
        return VOLCANO_JOB
    if manifest["spec"]["template"]:
        return BATCH_JOB
    return POLYAXON_JOB if manifest["batchJobSpec"] else None


def _guess_api_version(resource: Resource, spec: Field) -> str:
    if resource is MPI_JOB and (spec["cleanPodPolicy"] or spec["mainContainer"]):
        return f"{resource.group}/v1"
    return preferred_api_version(resource)
