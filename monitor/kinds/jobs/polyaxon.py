"""A Polyaxon run: an Operation, or in later releases a KfJob or a Job. It wraps a job of another kind."""

from typing import NamedTuple

from msgspec.structs import replace

from monitor.kinds.base import Kind, Place, Subject, in_state
from monitor.kinds.jobs.batch import BatchJob
from monitor.kinds.jobs.mpi import MPIJob
from monitor.kinds.jobs.paddle import PaddleJob
from monitor.kinds.jobs.pytorch import PyTorchJob
from monitor.kinds.jobs.ray import RayJob
from monitor.kinds.jobs.tensorflow import TFJob
from monitor.kinds.jobs.xgboost import XGBoostJob
from monitor.kinds.objects.fields import Field
from monitor.kinds.objects.resources import POLYAXON_OPERATION, POLYAXON_RUNS
from monitor.kinds.objects.stored import Family, Stored
from monitor.kinds.plans import steps
from monitor.kinds.plans.steps import Switch
from monitor.kinds.specs.kubeflow import KubeflowKind
from monitor.kinds.specs.paths import moved_job
from monitor.model.job import Job, State, Traits
from monitor.model.objects import FieldPath, Manifest, Pod
from monitor.model.plan import Plan, Refusal

_CHILD_KINDS: dict[str, Kind] = {
    "mpiJobSpec": MPIJob(),
    "pytorchJobSpec": PyTorchJob(),
    "tfJobSpec": TFJob(),
    "xgboostJobSpec": XGBoostJob(),
    "paddleJobSpec": PaddleJob(),
    "rayJobSpec": RayJob(),
    "batchJobSpec": BatchJob(),
}
_BY_NAME = {kind.name: kind for kind in _CHILD_KINDS.values()}
_CHILD_FIELDS: dict[str | int, FieldPath] = {
    "runPolicy": (),
    "rayClusterSpec": (),
    "headGroupSpec": ("head",),
    "workerGroupSpecs": ("workers",),
}
_KEEP_SECONDS = 7 * 86400


class _Section(NamedTuple):
    """The part of the run that describes its child."""

    key: str
    kind: Kind


class PolyaxonRun(Kind):
    name = "PolyaxonRun"
    resources = POLYAXON_RUNS
    aliases = ("operation", "operations", "kfjob", "kfjobs")
    wraps = True

    def read(self, manifest: Field, family: Family) -> Job:
        section = _section(manifest)
        if section is None:  # a service, or a kind that we do not know
            return Job(family.top.ref, self.name)
        child = family.member(*section.kind.resources) or _child_to_be(family.top, manifest, section)
        inner = family.under(child)
        job = moved_job(section.kind.read(inner.open(), inner), lambda path: _path_in_run(path, section))
        job = replace(job, ref=family.top.ref, kind=self.name, runs_as=section.kind.name)
        return _with_status(job, manifest["status"])

    def traits_of(self, job: Job) -> Traits:
        return replace(_BY_NAME[job.runs_as].traits if job.runs_as in _BY_NAME else Traits(), managed_by="Polyaxon")

    def is_training(self, job: Job) -> bool:
        return job.runs_as in _BY_NAME and _BY_NAME[job.runs_as].is_training(job)

    def place(self, job: Job, pod: Pod) -> Place:
        return _BY_NAME[job.runs_as].place(job, pod) if job.runs_as in _BY_NAME else ("", None)

    def place_by_name(self, job: Job, pod_name: str) -> Place | None:
        return _BY_NAME[job.runs_as].place_by_name(job, pod_name) if job.runs_as in _BY_NAME else None

    def switch(self, subject: Subject) -> Switch | Refusal:
        return Refusal("Polyaxon has no suspend, and reverts any change to the job that it runs")

    def restart(self, subject: Subject) -> Plan | Refusal:
        """An Operation makes a deleted child again. Deleting only the pods can end a run as a false success."""
        section = _section(subject.manifest)
        child = section and subject.family.member(*section.kind.resources)
        if subject.family.top.resource is not POLYAXON_OPERATION:
            return Refusal("this Polyaxon release stops a run whose job is deleted, so only its own API can restart it")
        if not section or not child:
            return Refusal("Polyaxon has not created its job")
        # Where pod names are reused, the child has to stay until its pods are gone.
        propagation = "Foreground" if isinstance(section.kind, KubeflowKind) else "Background"
        return Plan((steps.delete("delete-child", [child.ref], propagation, frees_pods=True),), steps.NOTHING_TO_UNDO)

    def terminate(self, subject: Subject) -> Plan | Refusal:
        """Polyaxon hands `termination` down to the child. Without a TTL, the run deletes itself when it ends."""
        section = _section(subject.manifest)
        if section is None or isinstance(section.kind, RayJob):
            return Refusal("Polyaxon cannot both free its pods and keep it; stop the run in Polyaxon")
        ttl = subject.manifest["termination"]["ttlSecondsAfterFinished"]
        changes: dict[steps.Path, str | int] = {("termination", "activeDeadlineSeconds"): 1}
        if ttl.count(0) < _KEEP_SECONDS:
            changes[steps.keys(ttl)] = _KEEP_SECONDS
        clean = subject.manifest[section.key]["cleanPodPolicy"]
        if isinstance(section.kind, KubeflowKind) and clean.text() not in ("All", "Running"):
            changes[steps.keys(clean)] = "Running"
        step = steps.patch("deadline", subject.ref, changes, frees_pods=True)
        return Plan((step,), "none: restart or resume the run in Polyaxon")


def _section(manifest: Field) -> _Section | None:
    return next((_Section(key, kind) for key, kind in _CHILD_KINDS.items() if manifest[key]), None)


def _child_to_be(run: Stored, manifest: Field, section: _Section) -> Stored:
    """The job that Polyaxon makes of the run, for when the real one is not there to be read."""
    kind, source = section.kind, manifest[section.key]
    spec: Manifest = {key: field.value for key, field in source.entries()}
    if isinstance(kind, KubeflowKind):
        spec[kind.replica_specs] = spec.pop("replicaSpecs", None)
        spec["runPolicy"] = {key: spec.pop(key, None) for key in ("cleanPodPolicy", "schedulingPolicy")}
    elif isinstance(kind, RayJob):
        workers = source["workers"].value
        groups = list(workers.values()) if isinstance(workers, dict) else workers
        spec = {"rayClusterSpec": {"headGroupSpec": spec.get("head"), "workerGroupSpecs": groups}}
    elif source["template"]["spec"]["containers"]:
        pod = source["template"]["spec"].value
        spec["template"] = {
            **source["template"].value,
            "spec": {**pod, "restartPolicy": pod.get("restartPolicy") or "Never"},
        }
    resource = kind.resources[0]
    metadata = {"namespace": run.ref.namespace, "name": run.ref.name}
    return Stored(resource, {"apiVersion": f"{resource.group}/v1", "metadata": metadata, "spec": spec})


def _path_in_run(path: FieldPath, section: _Section) -> FieldPath:
    if path[:1] != ("spec",):
        return path
    renamed = dict(_CHILD_FIELDS)
    if isinstance(section.kind, KubeflowKind):
        renamed[section.kind.replica_specs] = ("replicaSpecs",)
    return (section.key, *(new for part in path[1:] for new in renamed.get(part, (part,))))


def _with_status(job: Job, status: Field) -> Job:
    """The child's own state is the more exact, until Polyaxon calls the run over."""
    holding = status["conditions"].true_conditions()
    job = replace(job, has_status=job.has_status or bool(holding))
    if job.state in (State.SUCCEEDED, State.FAILED):
        return job
    for name, state in (("Failed", State.FAILED), ("Succeeded", State.SUCCEEDED), ("Stopped", State.SUSPENDED)):
        if name in holding:
            # Polyaxon copies lastTransitionTime from each condition to the next, so it is always the run's start.
            updates = [item["lastUpdateTime"].time() for item in status["conditions"].items()]
            since = status["completionTime"].time() or max(filter(None, updates), default=holding[name].since)
            return in_state(job, state, replace(holding[name], since=since))
    return job
