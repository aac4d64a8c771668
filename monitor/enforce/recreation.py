"""The plan that restarts a Failed job: delete it, wait for its pods to go, and create it again under its name."""

import copy
from typing import Any

from msgspec.structs import replace

from monitor.cluster.api import Api, ApiError
from monitor.enforce.manifests import OUR_ANNOTATIONS, is_transient, value_at
from monitor.model.job import Job
from monitor.model.objects import Manifest
from monitor.model.plan import Plan, Refusal, Step, Write
from monitor.policy.ledger import RECORD

_JOB_CONTROLLER_KEYS = frozenset(
    f"{prefix}{key}" for prefix in ("", "batch.kubernetes.io/") for key in ("controller-uid", "job-name")
)
_KUEUE_INJECTED = tuple(
    f"kueue.x-k8s.io/{key}" for key in ("podset", "workload", "tas", "cluster-queue-name", "local-queue-name")
)
_PREBUILT = "kueue.x-k8s.io/prebuilt-workload-name"
_KUEUE_GATES = ("kueue.x-k8s.io/topology", "kueue.x-k8s.io/elastic-job")


def recreation_plan(job: Job, manifest: Manifest, workloads: list[Manifest], record: str) -> Plan | Refusal:
    """The new job is born with `record`, by which any process knows it for ours."""
    if owners := manifest["metadata"].get("ownerReferences"):
        return Refusal(f"it belongs to a {owners[0].get('kind')}, which would not know a copy")
    if job.queue and job.queue.system == "kueue" and not workloads:
        return Refusal("its Workload is gone, and with it the record of what Kueue added to the job")
    if _PREBUILT in job.labels or any("minCount" in pod_set for each in workloads for pod_set in _pod_sets(each)):
        return Refusal("its Workload was made by hand, or Kueue may have shrunk it")
    fresh = _as_submitted(manifest)
    fresh["metadata"]["annotations"][RECORD] = record
    if workloads:
        _undo_admission(fresh, workloads[0])
    return Plan(
        (
            Step("delete", (Write("delete", job.ref),), until_pods_gone=True),
            Step("create", (Write("create", replace(job.ref, uid=""), fresh),)),
        ),
        undo="none; it was created again from its own manifest",
    )


async def rehearse(api: Api, plan: Plan) -> Refusal | None:
    """Ask whether the copy would be accepted. Authorisation, webhooks and quota all come before the name clash."""
    create = plan.steps[-1].writes[0]
    try:
        await api.create(create.target, create.body, dry_run=True)
    except ApiError as error:
        if is_transient(error):
            raise
        if error.reason != "AlreadyExists":
            return Refusal(f"its copy would be refused ({error})")
    return None


def _as_submitted(manifest: Manifest) -> Manifest:
    fresh = copy.deepcopy({key: value for key, value in manifest.items() if key != "status"})
    metadata = fresh["metadata"]
    fresh["metadata"] = {
        "name": metadata["name"],
        "namespace": metadata["namespace"],
        "labels": metadata.get("labels") or {},
        "annotations": {k: v for k, v in (metadata.get("annotations") or {}).items() if k not in OUR_ANNOTATIONS},
    }
    if (fresh["apiVersion"], fresh["kind"]) == ("batch/v1", "Job") and not fresh["spec"].get("manualSelector"):
        fresh["spec"].pop("selector", None)
        for labels in (fresh["metadata"]["labels"], value_at(fresh, ("spec", "template", "metadata", "labels")) or {}):
            for key in _JOB_CONTROLLER_KEYS:
                labels.pop(key, None)
    return fresh


def _undo_admission(fresh: Manifest, workload: Manifest) -> None:
    """Kueue pins an admitted job's pods to a flavour. Its Workload keeps each pod set as it was submitted."""
    submitted = {pod_set.get("name"): value_at(pod_set, ("template", "spec")) or {} for pod_set in _pod_sets(workload)}
    for template in _pod_templates(fresh):
        metadata, spec = template.get("metadata") or {}, template["spec"]
        original = submitted.get(value_at(metadata, ("labels", "kueue.x-k8s.io/podset")))
        if original is None:
            alike = (each for each in submitted.values() if _container_names(each) == _container_names(spec))
            original = next(alike, spec)
        for field in ("nodeSelector", "tolerations"):
            _put(spec, field, original.get(field))
        gates = spec.get("schedulingGates") or ()
        _put(spec, "schedulingGates", [gate for gate in gates if gate.get("name") not in _KUEUE_GATES])
        for field in ("labels", "annotations"):
            _put(metadata, field, {k: v for k, v in (metadata.get(field) or {}).items() if k not in _KUEUE_INJECTED})


def _pod_sets(workload: Manifest) -> list[Manifest]:
    return value_at(workload, ("spec", "podSets")) or []


def _pod_templates(value: Any) -> list[Manifest]:
    if isinstance(value, dict) and isinstance(value_at(value, ("spec", "containers")), list):
        return [value]
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [template for child in children for template in _pod_templates(child)]


def _container_names(spec: Manifest) -> list[object]:
    return [value_at(container, ("name",)) for container in spec.get("containers") or ()]


def _put(holder: Manifest, key: str, value: object) -> None:
    if value:
        holder[key] = value
    else:
        holder.pop(key, None)
