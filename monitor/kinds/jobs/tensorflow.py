"""TFJob."""

from collections.abc import Iterator

from msgspec.structs import replace

from monitor.kinds.objects.fields import Field
from monitor.kinds.objects.resources import TF_JOB
from monitor.kinds.specs import rules
from monitor.kinds.specs.kubeflow import Env, KubeflowKind, pod_count
from monitor.model.job import Job, Role
from monitor.model.report import Finding, Severity


class TFJob(KubeflowKind):
    name = "TFJob"
    resources = (TF_JOB,)
    replica_specs = "tfReplicaSpecs"
    role_names = ("Chief", "Master", "Worker", "PS", "Evaluator")
    idle_roles = ("ps", "evaluator")
    container = "tensorflow"
    default_port = 2222
    port_name = "tfjob-port"

    def complete(self, job: Job, spec: Field) -> Job:
        plan = "enableDynamicWorker" if spec["enableDynamicWorker"].flag() else ""
        return super().complete(replace(job, failure_plan=plan), spec)

    def injected_env(self, job: Job, role: Role, spec: Field) -> Env:
        return (("TF_CONFIG", None),) if pod_count(job) > 1 else ()

    def check(self, job: Job, spec: Field) -> Iterator[Finding]:
        yield from super().check(job, spec)
        if job.role("chief") and (master := job.role("master")):
            message = "the job has both a Chief and a Master, so the operator refuses it"
            yield rules.invalid(Severity.ERROR, master.path, message, "keep one of them")

    def check_role_name(self, name: str, field: Field) -> Iterator[Finding]:
        """The operator takes any name, in any case."""
        yield from ()
