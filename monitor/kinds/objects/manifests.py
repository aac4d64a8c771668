"""A job as written, before any cluster has seen it."""

from collections.abc import Iterable

from msgspec.structs import replace

from monitor.kinds.objects.assemble import is_watched, read_family
from monitor.kinds.objects.fields import Field
from monitor.kinds.objects.identify import identify
from monitor.kinds.objects.resources import CLUSTER_RUNTIME, RUNTIME
from monitor.kinds.objects.stored import Family, Key, Stored
from monitor.kinds.registry import kind_of
from monitor.kinds.specs import rules
from monitor.model.job import Job
from monitor.model.objects import Manifest
from monitor.model.report import Severity


def read_manifest(manifest: Manifest, context: Iterable[Manifest] = ()) -> Job | None:
    """None if it is no training job. `context` holds the other manifests, where a TrainJob's runtime may be."""
    identified = identify(manifest)
    kind = kind_of(identified[0]) if identified else None
    if identified is None or kind is None:
        return None
    top = Stored(*identified)
    job = read_family(kind, Family(top, (), _runtimes(context).get))
    if not is_watched(kind, job):
        return None
    if Field(manifest)["apiVersion"].text():
        return job
    missing = rules.invalid(
        Severity.WARNING,
        ("kind",),
        f"the manifest has no apiVersion, which kubectl requires; it was checked as {top.ref.api_version}",
        f"add apiVersion: {top.ref.api_version}",
    )
    return replace(job, spec_findings=(missing, *job.spec_findings))


def _runtimes(context: Iterable[Manifest]) -> dict[Key, Stored]:
    candidates = (each for each in context if each.get("kind") in (RUNTIME.kind, CLUSTER_RUNTIME.kind))
    runtimes = (Stored(*identified) for identified in map(identify, candidates) if identified)
    return {runtime.key: runtime for runtime in runtimes}
