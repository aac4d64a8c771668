"""An entrypoint that is pasted into the submitter's shell, which hands only its first command to the cluster."""

from collections.abc import Iterator

from monitor.diagnosis.manifest.topology import Topology, error_if
from monitor.launch.calls import SHELLS
from monitor.launch.command import trace_of
from monitor.launch.programs import is_plain, is_work
from monitor.model.job import Job
from monitor.model.objects import Container
from monitor.model.report import Evidence, Finding

_SUBMIT = "jobwarden-submit"  # stands for `ray job submit --`, under a name that no entrypoint has


def split_entrypoint(topology: Topology) -> Iterator[Finding]:
    job = topology.job
    if job.entrypoint is None or not any(mark in job.entrypoint.text for mark in "&|;\n") or _has_no_shell(job):
        return
    trace = trace_of(Container("", command=("sh", "-c", f"{_SUBMIT} {job.entrypoint.text}\n")))
    calls = trace.calls if trace else []
    # What comes before it is a $(substitution).
    submit = next((index for index, call in enumerate(calls) if call.name == _SUBMIT), len(calls))
    left = [call for call in calls[submit + 1 :] if not is_plain(call)]
    if left:
        # A submitter of its own pod has no Ray to connect to; one beside the head does.
        apart = any(role.leads and not role.trains for role in job.roles)
        yield Finding(
            "bad-launch-command",
            error_if(apart and any(is_work(call) and not call.conditional for call in left)),
            "the entrypoint has several commands, and only the first is submitted to the Ray cluster: "
            "the rest run in the submitter, without the job's GPUs, volumes or runtime environment",
            "make it one command: bash -c 'FIRST && SECOND'",
            evidence=(Evidence("manifest", None, "entrypoint"),),
            path=job.entrypoint.path,
        )


def _has_no_shell(job: Job) -> bool:
    """KubeRay before 1.3 passed the words on one by one, and Ray ran them all in the cluster."""
    submitters = (pod.spec.main_container for pod in job.pods if pod.leader)
    return any(each and each.command and each.command[0].rpartition("/")[2] not in SHELLS for each in submitters)
