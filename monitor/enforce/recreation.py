"""The plan that restarts a Failed job: delete it and its operator's parts, and create it again under its name.

The job is deleted without its dependents, so nothing goes but what the plan names.
"""

import copy

from msgspec.structs import replace

from monitor.cluster.api import Api, ApiError
from monitor.enforce import stored
from monitor.enforce.dependents import find_dependents
from monitor.enforce.journal import Entry
from monitor.enforce.kueue import drop_patches, undo_admission
from monitor.enforce.manifests import OUR_ANNOTATIONS, is_transient, value_at
from monitor.enforce.planning import FreshLook
from monitor.kinds import goes_first
from monitor.model.job import Job
from monitor.model.objects import Manifest, ObjectRef
from monitor.model.plan import Expect, Plan, Refusal, Restore, Step, Write
from monitor.policy.ledger import RECORD

_COLLECTOR_LAG = 2  # the garbage collector orphans only the dependents that it has seen
_JOB_CONTROLLER_KEYS = frozenset(
    f"{prefix}{key}" for prefix in ("", "batch.kubernetes.io/") for key in ("controller-uid", "job-name")
)


async def plan_recreation(api: Api, look: FreshLook, entry: Entry, record: str) -> Plan | Refusal:
    """The new job is born with `record`, by which any process knows it for ours. Fills in the entry's part too."""
    job = look.job.ref
    fresh = copy_of(look.job, look.manifest, list(look.objects.values()))
    if isinstance(fresh, Refusal):
        return fresh
    fresh["metadata"]["annotations"][RECORD] = record
    create = Write("create", replace(job, uid=""), fresh)
    if refusal := await _rehearse(api, create, "its copy would be refused"):
        return refusal
    family = {uid for uid, each in look.objects.items() if each["metadata"].get("ownerReferences")}
    dependents = await find_dependents(api, look.manifest, family)
    if isinstance(dependents, Refusal):
        return dependents
    removals = tuple(Write("delete", part) for part in dependents.parts)
    for removal in {each.target.plural: each for each in removals}.values():
        if refusal := await _rehearse(api, removal, f"its old {removal.target.plural} could not be deleted"):
            return refusal
    early = tuple(each for each in removals if goes_first(each.target, job))
    gone = tuple(Expect(each.target, ("metadata", "uid"), (None,)) for each in early)
    witness = _witness(job, entry.remediation.id)
    entry.witness, entry.belongings = witness.target, dependents.belongings
    return Plan(
        (
            Step("prepare", (witness, *early), until=gone, pause=_COLLECTOR_LAG),
            Step("delete", (Write("delete", job, {"propagationPolicy": "Orphan"}),)),
            Step("delete-parts", tuple(each for each in removals if each not in early), until_pods_gone=True),
            Step("create", (create,)),
        ),
        undo="none; it was created again from its own manifest",
        afterwards=(Restore(Write("delete", witness.target, optional=True)),),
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


def _witness(job: ObjectRef, action_id: str) -> Write:
    ref = stored.config_map_ref(job.namespace, f"jobwarden-recreating-{action_id}")
    note = f"{job.kind} {job.name} is being created again. Delete this ConfigMap to keep it from coming back."
    body = stored.config_map(ref, {"note": note})
    owner = {"apiVersion": job.api_version, "kind": job.kind, "name": job.name, "uid": job.uid}
    body["metadata"]["ownerReferences"] = [owner]
    return Write("create", ref, body)


async def _rehearse(api: Api, write: Write, trouble: str) -> Refusal | None:
    """Ask whether the write would be accepted. Authorisation, webhooks and quota all come before a name clash."""
    try:
        if write.verb == "create":
            await api.create(write.target, write.body, dry_run=True)
        else:
            await api.delete(write.target, {"dryRun": ["All"]})
    except ApiError as error:
        if is_transient(error):
            raise
        if error.reason != "AlreadyExists" and (write.verb, error.status) != ("delete", 404):
            return Refusal(f"{trouble} ({error})")
    return None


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
