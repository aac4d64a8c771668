"""Volcano's own verbs. A Command is deleted on receipt and names its job by name alone, so only the status is proof."""

from monitor.kinds.base import Subject
from monitor.kinds.objects.fields import Field
from monitor.kinds.plans import steps
from monitor.model.objects import ObjectRef
from monitor.model.plan import Expect, Plan, Refusal, Step, Write

_DEFAULT_MAX_RETRY = 3
_PHASE = ("status", "state", "phase")


def restart(subject: Subject) -> Plan | Refusal:
    used = subject.job.restarts
    if subject.manifest["status"]["state"]["phase"].text() not in ("Pending", "Running"):
        return Refusal("Volcano is already restarting it, or has not taken it up")
    if not _has_a_retry_left(subject):
        reason = f"Volcano would fail it, as retry {used + 1} reaches its maxRetry of {max_retry(subject.spec)}"
        return Refusal(reason, spent=True)
    # The job's own policies may restart it at the same moment, which counts too.
    counted = Expect(subject.ref, ("status", "retryCount"), (used + 1, used + 2, used + 3))
    return Plan((_command(subject.ref, "RestartJob", counted),), steps.NOTHING_TO_UNDO)


def abort(subject: Subject) -> Plan:
    ref = subject.ref
    undo = f"vcctl job resume -n {ref.namespace} -N {ref.name}"
    if not _has_a_retry_left(subject):
        undo = "delete it and apply it again: resuming would use up its maxRetry and fail it"
    return Plan((_command(ref, "AbortJob", Expect(ref, _PHASE, ("Aborting", "Aborted"))),), undo)


def terminate(subject: Subject) -> Plan:
    if subject.spec["ttlSecondsAfterFinished"]:  # it cannot be changed, and would delete a Terminated job
        return abort(subject)
    ended = Expect(subject.ref, _PHASE, ("Terminating", "Terminated"))
    return Plan((_command(subject.ref, "TerminateJob", ended),), steps.CANNOT_UNDO)


def complete(subject: Subject) -> Plan:
    ended = Expect(subject.ref, _PHASE, ("Completing", "Completed"))
    return Plan((_command(subject.ref, "CompleteJob", ended),), steps.NOTHING_TO_UNDO)


def max_retry(spec: Field) -> int:
    return spec["maxRetry"].number() or _DEFAULT_MAX_RETRY


def _has_a_retry_left(subject: Subject) -> bool:
    """A restart and a resume each count, and the job fails when the count reaches the limit."""
    return subject.job.restarts + 1 < max_retry(subject.spec)


def _command(job: ObjectRef, action: str, proof: Expect) -> Step:
    api_version = "bus.volcano.sh/v1alpha1"
    owner = {"apiVersion": job.api_version, "kind": job.kind, "name": job.name, "uid": job.uid, "controller": True}
    body = {
        "apiVersion": api_version,
        "kind": "Command",
        # Owned by the job, so that one left unread goes with it and cannot hit a successor of the same name.
        "metadata": {
            "namespace": job.namespace,
            "generateName": f"jobwarden-{action.lower()}-",
            "ownerReferences": [owner],
        },
        "action": action,
        "target": dict(owner),
    }
    command = ObjectRef(api_version, "Command", job.namespace, "", plural="commands")
    return Step(action, (Write("create", command, body),), (proof,), until_pods_gone=True)
