"""The plan that restarts a Failed job: delete it, wait for its pods to go, and create it again under its name."""

import copy

from msgspec.structs import replace

from monitor.cluster.api import Api, ApiError
from monitor.enforce.kueue import undo_admission
from monitor.enforce.manifests import OUR_ANNOTATIONS, is_transient, value_at
from monitor.model.job import Job
from monitor.model.objects import Manifest
from monitor.model.plan import Plan, Refusal, Step, Write
from monitor.policy.ledger import RECORD

_JOB_CONTROLLER_KEYS = frozenset(
    f"{prefix}{key}" for prefix in ("", "batch.kubernetes.io/") for key in ("controller-uid", "job-name")
)


def recreation_plan(job: Job, manifest: Manifest, family: list[Manifest], record: str) -> Plan | Refusal:
    """The new job is born with `record`, by which any process knows it for ours."""
    if owners := manifest["metadata"].get("ownerReferences"):
        return Refusal(f"it belongs to a {owners[0].get('kind')}, which would not know a copy")
    if any(map(_owns_volumes, family)):
        return Refusal("its operator made volumes for it, which would be deleted with it")
    fresh = copy.deepcopy(manifest)
    workloads = [each for each in family if each["kind"] == "Workload"]
    if (workloads or (job.queue and job.queue.system == "kueue")) and (refusal := undo_admission(fresh, workloads)):
        return refusal
    _strip(fresh)
    fresh["metadata"]["annotations"][RECORD] = record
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


def _owns_volumes(manifest: Manifest) -> bool:
    """They may hold its only checkpoints."""
    if manifest["apiVersion"].startswith("batch.volcano.sh/"):
        return any(value_at(volume, ("volumeClaim",)) for volume in value_at(manifest, ("spec", "volumes")) or ())
    policies = value_at(manifest, ("spec", "volumeClaimPolicies")) or ()
    return any(value_at(policy, ("retentionPolicy", "whenDeleted")) != "Retain" for policy in policies)


def _strip(fresh: Manifest) -> None:
    """Take out what the API server, the Job controller and we have added."""
    fresh.pop("status", None)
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
