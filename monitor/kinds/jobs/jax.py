"""JAXJob."""

from monitor.kinds.objects.fields import Field
from monitor.kinds.objects.resources import JAX_JOB
from monitor.kinds.specs.kubeflow import Env, KubeflowKind, pod_rank
from monitor.model.job import Job, Role


class JAXJob(KubeflowKind):
    name = "JAXJob"
    resources = (JAX_JOB,)
    replica_specs = "jaxReplicaSpecs"
    role_names = ("Worker",)
    container = "jax"
    default_port = 6666
    port_name = "jaxjob-port"

    def injected_env(self, job: Job, role: Role, spec: Field) -> Env:
        return (
            ("PYTHONUNBUFFERED", "1"),
            ("COORDINATOR_PORT", str(job.master_port)),
            ("COORDINATOR_ADDRESS", f"{job.ref.name}-worker-0"),
            ("NUM_PROCESSES", str(role.replicas)),
            ("PROCESS_ID", pod_rank(role)),
        )
