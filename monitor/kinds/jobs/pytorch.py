"""PyTorchJob, static and elastic."""

from collections.abc import Iterator

from msgspec.structs import replace

from monitor.kinds.objects.fields import Field, scalar_text, whole_number
from monitor.kinds.objects.resources import PYTORCH_JOB
from monitor.kinds.specs import rules
from monitor.kinds.specs.kubeflow import Env, KubeflowKind, pod_count, pod_rank
from monitor.model.job import Elastic, Job, Role, Traits
from monitor.model.report import Finding, Severity


class PyTorchJob(KubeflowKind):
    name = "PyTorchJob"
    resources = (PYTORCH_JOB,)
    replica_specs = "pytorchReplicaSpecs"
    role_names = ("Master", "Worker")
    single_roles = ("master",)
    container = "pytorch"
    default_restart_policy = "OnFailure"
    default_port = 23456
    port_name = "pytorchjob-port"
    traits = Traits(one_process_group=True)

    def complete(self, job: Job, spec: Field) -> Job:
        if policy := spec["elasticPolicy"]:
            worker = job.role("worker")
            least, most = policy["minReplicas"].number(), policy["maxReplicas"].number()
            replicas = worker.replicas if worker else 0
            elastic = Elastic(least or most or replicas, most or least or replicas)
            job = replace(job, elastic=elastic, master_port=policy["rdzvPort"].number() or job.master_port)
        return super().complete(job, spec)

    def injected_env(self, job: Job, role: Role, spec: Field) -> Env:
        policy = spec["elasticPolicy"]
        processes = scalar_text(spec["nprocPerNode"].value) or scalar_text(policy["nProcPerNode"].value) or "auto"
        env: list[tuple[str, str | None]] = [("PYTHONUNBUFFERED", "1")]
        if job.role("master"):
            address, port, rank = f"{job.ref.name}-master-0", str(self._port(job.roles)), pod_rank(role)
            world_size = pod_count(job) * (whole_number(spec["nprocPerNode"].value) or 1)
            env += [("MASTER_PORT", port), ("PET_MASTER_PORT", port), ("MASTER_ADDR", address)]
            env += [("PET_MASTER_ADDR", address), ("WORLD_SIZE", str(world_size))]
            env += [("RANK", rank), ("PET_NODE_RANK", rank)]
        env.append(("PET_NPROC_PER_NODE", processes))
        if job.elastic:
            return (*env, *_rendezvous_env(job, job.elastic, policy))
        return (*env, ("PET_NNODES", str(pod_count(job))))

    def check(self, job: Job, spec: Field) -> Iterator[Finding]:
        yield from super().check(job, spec)
        policy, processes = spec["elasticPolicy"], spec["nprocPerNode"]
        yield from rules.misplaced(policy, ("nprocPerNode",), "spec, or spell it nProcPerNode")
        yield from rules.misplaced(spec, ("nProcPerNode",), "spec.elasticPolicy, or spell it nprocPerNode")
        if processes and policy["nProcPerNode"]:
            yield rules.invalid(
                Severity.ERROR,
                policy["nProcPerNode"].path,
                "both nprocPerNode and elasticPolicy.nProcPerNode are set, so the operator refuses the job",
                "keep only spec.nprocPerNode",
            )
        elif processes and not job.role("master") and scalar_text(processes.value) != "1":
            yield rules.invalid(
                Severity.ADVICE,
                processes.path,
                "Training Operator 1.7 ignores nprocPerNode in a job without a Master, and earlier releases lack "
                "the field, so torchrun starts one process per pod there; 1.8 and later honour it",
                "use operator 1.8 or later, or pass --nproc-per-node to torchrun",
            )
        if job.elastic and job.elastic.min_replicas > job.elastic.max_replicas:
            yield rules.invalid(
                Severity.ERROR,
                policy["minReplicas"].path,
                f"minReplicas {job.elastic.min_replicas} is above maxReplicas {job.elastic.max_replicas}",
                "lower minReplicas or raise maxReplicas",
            )


def _rendezvous_env(job: Job, elastic: Elastic, policy: Field) -> Iterator[tuple[str, str]]:
    host = policy["rdzvHost"].text(f"{job.ref.name}-worker-0")
    yield "PET_RDZV_ENDPOINT", f"{host}:{job.master_port}"
    yield "PET_RDZV_BACKEND", policy["rdzvBackend"].text("c10d")
    yield "PET_NNODES", f"{elastic.min_replicas}:{elastic.max_replicas}"
    for variable, key in (("PET_RDZV_ID", "rdzvId"), ("PET_MAX_RESTARTS", "maxRestarts")):
        if policy[key]:
            yield variable, scalar_text(policy[key].value)
    if settings := policy["rdzvConf"].items():
        yield "PET_RDZV_CONF", ",".join(f"{each['key'].text()}={scalar_text(each['value'].value)}" for each in settings)
    if policy["standalone"].flag():
        yield "PET_STANDALONE", ""
