"""A Failed job as it was submitted, so that it can be created again."""

import copy

from monitor.kinds.plans.kueue_admission import drop_patches, undo_admission
from monitor.model.job import Job
from monitor.model.objects import Manifest, value_at
from monitor.model.plan import Refusal

_JOB_CONTROLLER_KEYS = frozenset(
    f"{prefix}{key}" for prefix in ("", "batch.kubernetes.io/") for key in ("controller-uid", "job-name")
)


def copy_of(job: Job, manifest: Manifest, family: list[Manifest]) -> Manifest | Refusal:
    if owners := manifest["metadata"].get("ownerReferences"):
        return Refusal(f"it belongs to a {owners[0].get('kind')}, which would not know a copy")
    if any(map(_owns_volumes, family)):
        return Refusal("its operator made volumes for it, which a copy would not get")
    fresh = copy.deepcopy(manifest)
    workloads = [each for each in family if each["kind"] == "Workload"]
    if (workloads or (job.queue and job.queue.system == "kueue")) and (refusal := undo_admission(fresh, workloads)):
        return refusal
    if fresh["kind"] == "TrainJob" and (refusal := drop_patches(fresh)):
        return refusal
    _strip(fresh)
    return _deduct_time_used(fresh["spec"], job) or fresh


def _deduct_time_used(spec: Manifest, job: Job) -> Refusal | None:
    """The copy gets only what is left of its owner's deadline."""
    holder, began = spec.get("runPolicy") or spec, job.admitted_at or job.created_at
    if (limit := holder.get("activeDeadlineSeconds")) and began and job.state_since:
        holder["activeDeadlineSeconds"] = left = limit - int(max(job.state_since - began, 0))
        if left <= 0:
            return Refusal("it has used up its deadline")
    return None


def _owns_volumes(manifest: Manifest) -> bool:
    """They may hold its only checkpoints."""
    if manifest["apiVersion"].startswith("batch.volcano.sh/"):
        return any(value_at(volume, ("volumeClaim",)) for volume in value_at(manifest, ("spec", "volumes")) or ())
    policies = value_at(manifest, ("spec", "volumeClaimPolicies")) or ()
    return any(value_at(policy, ("retentionPolicy", "whenDeleted")) != "Retain" for policy in policies)


def _strip(fresh: Manifest) -> None:
    """Take out what the API server and the Job controller have added."""
    fresh.pop("status", None)
    metadata = fresh["metadata"]
    fresh["metadata"] = {
        "name": metadata["name"],
        "namespace": metadata["namespace"],
        "labels": metadata.get("labels") or {},
        "annotations": metadata.get("annotations") or {},
    }
    if (fresh["apiVersion"], fresh["kind"]) == ("batch/v1", "Job") and not fresh["spec"].get("manualSelector"):
        fresh["spec"].pop("selector", None)
        for labels in (fresh["metadata"]["labels"], value_at(fresh, ("spec", "template", "metadata", "labels")) or {}):
            for key in _JOB_CONTROLLER_KEYS:
                labels.pop(key, None)
