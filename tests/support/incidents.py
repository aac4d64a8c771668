"""The Incident resource on a test cluster."""

import time
from contextlib import contextmanager
from pathlib import Path

import yaml
from msgspec.structs import replace

from monitor.incidents.spell import record_name
from monitor.model.incident import ActionTaken, Ending, Incident
from monitor.model.objects import ObjectRef
from monitor.model.report import Action, Culprit, Decision, Location, Moment
from tests.support.jobs import rfc3339, terminated
from tests.support.reports import failing_job

CRD = yaml.safe_load(Path(__file__).parents[2].joinpath("deploy/chart/files/incidents.yaml").read_text())


def records(cluster, namespace):
    return sorted(cluster.list("jobwarden.io/v1", "Incident", namespace), key=lambda each: each["metadata"]["name"])


@contextmanager
def installed(cluster):
    """Deleting the CRD takes its records along."""
    cluster.install_crds([CRD])
    try:
        yield
    finally:
        cluster.remove_crd(CRD)


def fail(job, line="torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"):
    """The master of a `TorchJob` exits, every pod ends, and the operator marks the job as failed."""
    now = time.time()
    job.log.write(line)
    for place, (pod, log) in enumerate(zip(job.pods, job.logs, strict=True)):
        log.end()
        status = {"name": "pytorch", "image": "trainer", "imageID": "", "ready": False, "restartCount": 0}
        status["state"] = terminated(1, job.started, now + place)
        job.cluster.set_status(pod, {"phase": "Failed", "containerStatuses": [status]})
    condition = {"type": "Failed", "status": "True", "lastTransitionTime": rfc3339(now)}
    job.cluster.set_status(job.object, {"conditions": [condition], "completionTime": rfc3339(now)})


def delete(job):
    for each in (job.object, *job.pods):
        job.cluster.delete(each)


def past_incident(name, namespace, ended_at, text="ssh: connect to host w-1 port 22: Connection refused", **changes):
    """With every field set, and `text` wherever a job's own words can get."""
    job = failing_job(name, ended_at, text, namespace=namespace)
    lines = [replace(job.findings[0].evidence[0], text=f"{number} {text}") for number in range(3)]
    cause = replace(job.findings[0], evidence=tuple(lines), message=text, help=text)
    job = replace(
        job,
        findings=(cause, *[replace(cause, code="crash-loop", proof=None)] * 8),
        culprit=Culprit("worker-1", "gpu-07", 3, Location(text, 7, text)),
        decision=Decision(Action.RESTART, "rule", text, Action.RESTART, ended_at, True, True, True),
        timeline=tuple(Moment(ended_at - number, "exit", text) for number in range(40)),
        step=12.5,
        highest_step=20,
        restarts=1,
        first_progress_at=ended_at - 1900,
        last_progress_at=ended_at - 1800,
        held_until=ended_at,
        veto=text,
    )
    incident = Incident(
        *(record_name(job, 1), job, ended_at - 1800, ended_at - 1200, ended_at, ended_at, Ending.FAILED),
        *(16, 16 * 1800, 16 * 900, (ActionTaken(Action.RESTART, "rule", "succeeded", ended_at),), "none needed"),
        ref=ObjectRef("kubeflow.org/v2beta1", "MPIJob", namespace, name, job.uid[:36], "mpijobs"),
        runs_as="MPIJob",
    )
    return replace(incident, **{"report": replace(job, uid=job.uid[:36])} | changes)
