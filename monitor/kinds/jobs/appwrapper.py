"""AppWrapper: it creates the job inside it once admitted, and deletes and creates it again to suspend or retry it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from monitor.kinds.base import Kind, Place, Subject, in_state
from monitor.kinds.objects.fields import Field
from monitor.kinds.objects.marks import marks_in
from monitor.kinds.objects.resources import APP_WRAPPER, find_resource
from monitor.kinds.objects.stored import Family, Stored
from monitor.kinds.plans.steps import Switch
from monitor.kinds.specs.paths import moved_job
from monitor.model.job import Job, State, Traits
from monitor.model.objects import Pod, Resource
from monitor.model.plan import Expect, Plan, Refusal

_CONTROLLER = "workload.codeflare.dev/appwrapper-controller"
_MAKE_PODS = frozenset({"Pod", "Deployment", "StatefulSet", "RayCluster", "LeaderWorkerSet"})
_STATES = {
    "Succeeded": State.SUCCEEDED,
    "Failed": State.FAILED,
    "Resetting": State.QUEUED,  # its pods are gone by design, for as long as its retry pause
}


class _Wrapped(NamedTuple):
    template: Field
    resource: Resource
    kind: Kind


class AppWrapper(Kind):
    name = "AppWrapper"
    resources = (APP_WRAPPER,)
    aliases = ("aw",)
    wraps = True

    def __init__(self, kinds: Sequence[Kind]) -> None:
        self._by_resource = {resource: kind for kind in kinds for resource in kind.resources}
        self._by_name = {kind.name: kind for kind in kinds}

    def is_one_job(self, manifest: Field) -> bool:
        return self._wrapped(manifest) is not None

    def read(self, manifest: Field, family: Family) -> Job:
        wrapped = self._wrapped(manifest)
        if wrapped is None:
            return Job(family.top.ref, self.name)
        child = family.member(wrapped.resource) or _child_to_be(family.top, wrapped)
        inner, metadata = family.under(child), wrapped.template["metadata"]
        job = moved_job(wrapped.kind.read(inner.open(), inner), lambda path: (*wrapped.template.path, *path))
        retries = manifest["status"]["resettingCount"].count(0)
        job = replace(
            job,
            ref=family.top.ref,
            kind=self.name,
            runs_as=job.runs_as or wrapped.kind.name,
            child_name=child.ref.name,
            # What its owner wrote on the job inside counts as written on the job.
            labels=metadata["labels"].text_map(),
            annotations=metadata["annotations"].text_map(),
            marks=tuple(marks_in(metadata.value, ("metadata",))),
            restarts=retries + (job.restarts if wrapped.kind.traits.restarts_whole else 0),
            pods_elsewhere=job.pods_elsewhere or manifest["spec"]["managedBy"].text(_CONTROLLER) != _CONTROLLER,
        )
        return _with_status(job, manifest)

    def traits_of(self, job: Job) -> Traits:
        inner = self._by_name.get(job.runs_as, self).traits
        return replace(inner, restarts_whole=True, retries_readmit=True)

    def is_training(self, job: Job) -> bool:
        return job.runs_as in self._by_name and self._by_name[job.runs_as].is_training(job)

    def place(self, job: Job, pod: Pod) -> Place:
        kind = self._by_name.get(job.runs_as)
        return kind.place(_as_child(job), pod) if kind else ("", None)

    def place_by_name(self, job: Job, pod_name: str) -> Place | None:
        kind = self._by_name.get(job.runs_as)
        return kind.place_by_name(_as_child(job), pod_name) if kind else None

    def switch(self, subject: Subject) -> Switch | Refusal:
        if any(
            each["template"]["kind"].text() == "PersistentVolumeClaim" for each in subject.spec["components"].items()
        ):
            return Refusal("suspending it would delete the PersistentVolumeClaim that it wraps")
        suspended = Expect(subject.ref, ("status", "phase"), ("Suspended",))
        return Switch(subject.ref, {self.suspend_path: True}, {self.suspend_path: False}, (suspended,))

    def restart(self, subject: Subject) -> Plan | Refusal:
        if subject.job.output_hidden:
            return Refusal("its work may have been submitted by hand, so a new cluster could stand idle")
        return super().restart(subject)

    def _wrapped(self, manifest: Field) -> _Wrapped | None:
        """Its only component with pods, if that is a job."""
        found: list[_Wrapped | None] = []
        for component in manifest["spec"]["components"].items():
            template = component["template"]
            resource = find_resource(template["apiVersion"].text(), template["kind"].text())
            if resource in self._by_resource and resource:
                found.append(_Wrapped(template, resource, self._by_resource[resource]))
            elif component["podSets"].value or template["kind"].text() in _MAKE_PODS:
                found.append(None)
        return found[0] if len(found) == 1 else None


def _child_to_be(wrapper: Stored, wrapped: _Wrapped) -> Stored:
    written = wrapped.template["metadata"]
    name = written["name"].text() or written["generateName"].text() or wrapper.ref.name
    return Stored(
        wrapped.resource, {**wrapped.template.value, "metadata": {"name": name, "namespace": wrapper.ref.namespace}}
    )


def _as_child(job: Job) -> Job:
    return replace(job, ref=replace(job.ref, name=job.child_name))


def _with_status(job: Job, manifest: Field) -> Job:
    status = manifest["status"]
    phase, holding = status["phase"].text(), status["conditions"].true_conditions()
    deployed = holding["ResourcesDeployed"].since if "ResourcesDeployed" in holding else None
    job = replace(job, has_status=bool(phase), admitted_at=max(job.admitted_at or 0, deployed or 0) or None)
    state = _STATES.get(phase)
    if state not in (State.SUCCEEDED, State.FAILED) and manifest["spec"]["suspend"].flag():
        state = State.SUSPENDED
    if state is None or state is job.state:  # the job's own conditions say more
        return job
    changes = status["conditions"].conditions()
    return in_state(
        job, state, holding.get("Unhealthy") or max(changes, key=lambda each: each.since or 0, default=None)
    )
