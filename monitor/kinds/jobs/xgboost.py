"""XGBoostJob, which also runs LightGBM."""

from collections.abc import Iterator

from monitor.kinds.objects.fields import Field
from monitor.kinds.objects.resources import XGBOOST_JOB
from monitor.kinds.specs import rules
from monitor.kinds.specs.kubeflow import Env, KubeflowKind, pod_count, pod_rank
from monitor.model.job import Job, Role
from monitor.model.report import Finding, Severity


class XGBoostJob(KubeflowKind):
    name = "XGBoostJob"
    resources = (XGBOOST_JOB,)
    replica_specs = "xgbReplicaSpecs"
    role_names = ("Master", "Worker")
    single_roles = ("master",)
    container = "xgboost"
    default_port = 9999
    port_name = "xgboostjob-port"

    def injected_env(self, job: Job, role: Role, spec: Field) -> Env:
        env: Env = (
            ("MASTER_PORT", str(job.master_port)),
            ("MASTER_ADDR", f"{job.ref.name}-master-0"),
            ("WORLD_SIZE", str(pod_count(job))),
            ("RANK", pod_rank(role)),
            ("PYTHONUNBUFFERED", "1"),
        )
        return (*env, ("WORKER_PORT", None), ("WORKER_ADDRS", None)) if pod_count(job) > 1 else env

    def check(self, job: Job, spec: Field) -> Iterator[Finding]:
        yield from super().check(job, spec)
        if job.roles and not job.role("master"):
            message = "an XGBoostJob needs a Master, which runs the tracker"
            yield rules.invalid(Severity.ERROR, spec[self.replica_specs].path, message, "add a Master with replicas: 1")
