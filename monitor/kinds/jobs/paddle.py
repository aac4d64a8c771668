"""PaddleJob: collective with Workers alone, or with parameter servers as Master."""

from monitor.kinds.objects.fields import Field
from monitor.kinds.objects.resources import PADDLE_JOB
from monitor.kinds.specs.kubeflow import Env, KubeflowKind, pod_count
from monitor.model.job import Job, Role


class PaddleJob(KubeflowKind):
    name = "PaddleJob"
    resources = (PADDLE_JOB,)
    replica_specs = "paddleReplicaSpecs"
    role_names = ("Master", "Worker")
    container = "paddle"
    default_restart_policy = "OnFailure"
    default_port = 36543
    port_name = "master"

    def injected_env(self, job: Job, role: Role, spec: Field) -> Env:
        return (
            ("PYTHONUNBUFFERED", "1"),
            ("PADDLE_JOB_ID", job.ref.name),
            ("PADDLE_NNODES", str(pod_count(job))),
            ("PADDLE_MASTER", None),  # the leader gets its own IP address, the others its name
        )
