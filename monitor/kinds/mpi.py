"""MPIJob: v2beta1 of the MPI Operator, v1 of the Training Operator and of MPI Operator 0.3, and v1alpha2."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from monitor.kinds import labels, rules
from monitor.kinds.base import Place
from monitor.kinds.fields import Field, dotted
from monitor.kinds.kubeflow import Env, KubeflowKind
from monitor.kinds.resources import BATCH_JOB, MPI_JOB
from monitor.kinds.stored import Family
from monitor.model.job import Hostfile, Job, Role, Style
from monitor.model.objects import Pod
from monitor.model.report import Finding, Severity

HOSTFILE = "/etc/mpi/hostfile"
_IMPLEMENTATIONS = ("OpenMPI", "Intel", "MPICH")
_V2_ONLY_FIELDS = ("launcherCreationPolicy", "mpiImplementation", "runLauncherAsWorker", "sshAuthMountPath")


def launcher_env(implementation: str, slots: int) -> Env:
    """How the launcher of a v2beta1 MPIJob, or of a TrainJob, finds its hosts."""
    if implementation == "Intel":
        return ("I_MPI_HYDRA_HOST_FILE", HOSTFILE), ("I_MPI_PERHOST", str(slots))
    if implementation == "MPICH":
        return (("HYDRA_HOST_FILE", HOSTFILE),)
    return (
        ("OMPI_MCA_orte_keep_fqdn_hostnames", "true"),
        ("OMPI_MCA_orte_default_hostfile", HOSTFILE),
        ("OMPI_MCA_plm_rsh_args", "-o ConnectionAttempts=10"),
        ("OMPI_MCA_orte_set_default_slots", str(slots)),
    )


def _is_v2(job: Job) -> bool:
    return job.ref.api_version.endswith("/v2beta1")


class MPIJob(KubeflowKind):
    name = "MPIJob"
    resources = (MPI_JOB,)
    replica_specs = "mpiReplicaSpecs"
    role_names = ("Launcher", "Worker")
    idle_roles = ("launcher",)
    pod_suffix = re.compile(r"-(?P<role>launcher(?=$|-[a-z0-9]{5}$)|worker(?=-[0-9]+$))(?:-(?P<index>[0-9]+)|-.+)?")

    def read(self, manifest: Field, family: Family) -> Job:
        job = super().read(manifest, family)
        if launcher := family.member(BATCH_JOB):
            return replace(job, restarts=max(job.restarts, launcher.open()["status"]["failed"].count(0)))
        return job

    def role_defaults(self, name: str, family: Family) -> tuple[int, str]:
        if name == "launcher":
            return 1, "OnFailure" if family.top.version == "v2beta1" else "Never"
        return 0, "Always" if family.top.version == "v1alpha2" else "Never"

    def complete(self, job: Job, spec: Field) -> Job:
        launcher = job.role("launcher")
        if _is_v2(job):
            launcher_trains = spec["runLauncherAsWorker"].flag()
            waits = spec["launcherCreationPolicy"].text() == "WaitForWorkersReady"
            implementation = spec["mpiImplementation"].text("OpenMPI")
        else:
            launcher_trains = bool(launcher and launcher.template.gpus) and job.ref.api_version.endswith("/v1")
            waits, implementation = True, "OpenMPI"
        slots = spec["slotsPerWorker"]
        hosts = ("launcher", "worker") if launcher_trains else ("worker",)
        hostfile = Hostfile(HOSTFILE, hosts, slots.count(1), True, implementation, slots_path=slots.path)
        changed = launcher and replace(
            launcher,
            trains=launcher_trains,
            depends_on=("worker",) if waits else (),
            created_late=waits and _is_v2(job),  # before v2beta1 it waits in the kubectl-delivery init container
        )
        roles = tuple(changed if changed and role is launcher else replace(role, leads=False) for role in job.roles)
        return super().complete(replace(job, style=Style.LAUNCHER, roles=roles, hostfiles=(hostfile,)), spec)

    def injected_env(self, job: Job, role: Role, spec: Field) -> Env:
        if role.name != "launcher":
            return (("K_MPI_JOB_ROLE", "worker"),) if _is_v2(job) else ()
        if _is_v2(job):
            return ("K_MPI_JOB_ROLE", "launcher"), *launcher_env(
                job.hostfiles[0].implementation, spec["slotsPerWorker"].count(1)
            )
        return ("OMPI_MCA_plm_rsh_agent", "/etc/mpi/kubexec.sh"), ("OMPI_MCA_orte_default_hostfile", HOSTFILE)

    def place(self, job: Job, pod: Pod) -> Place:
        role = labels.first(pod.labels, labels.KUBEFLOW_ROLE + labels.KUBEFLOW_JOB_ROLE).lower()
        # A worker's index is left to its name: the label is one higher when the launcher is a worker too.
        return ("launcher", 0) if role in ("launcher", "master") else (role, None)

    def place_by_name(self, job: Job, pod_name: str) -> Place | None:
        place = super().place_by_name(job, pod_name)
        return ("launcher", 0) if place and place[0] == "launcher" else place

    def check(self, job: Job, spec: Field) -> Iterator[Finding]:
        specs = spec[self.replica_specs]
        for name, field in specs.entries():
            yield from self.check_role_name(name, field)
        launcher, worker = job.role("launcher"), job.role("worker")
        if job.roles and (launcher is None or launcher.replicas != 1):
            yield rules.invalid(
                Severity.ERROR,
                launcher.replicas_path if launcher else specs.path,
                f"an MPIJob needs exactly one Launcher, and this one has {launcher.replicas if launcher else 'none'}",
                "give it a Launcher with replicas: 1",
            )
        if _is_v2(job):
            yield from rules.illegal_hostname(job, f"-worker-{max(worker.replicas - 1, 0) if worker else 0}", True)
            yield from _check_v2(spec, worker)
        else:
            for name in _V2_ONLY_FIELDS:
                if spec[name]:
                    yield rules.invalid(
                        Severity.WARNING,
                        spec[name].path,
                        f"{name} exists only in kubeflow.org/v2beta1, so it has no effect here",
                        f"remove {name}, or use the MPI Operator and apiVersion kubeflow.org/v2beta1",
                    )
        yield from rules.misplaced(spec["runPolicy"], ("slotsPerWorker", "launcherCreationPolicy"), "spec")

    def check_role_name(self, name: str, field: Field) -> Iterator[Finding]:
        if name not in self.role_names:
            proper = name.capitalize() if name.capitalize() in self.role_names else "Launcher or Worker"
            yield rules.invalid(
                Severity.ERROR if proper in self.role_names else Severity.WARNING,
                field.path,
                f"the operator ignores the role {rules.quoted(name)}: it knows only Launcher and Worker, spelled so",
                f"rename the role to {proper}",
            )


def _check_v2(spec: Field, worker: Role | None) -> Iterator[Finding]:
    for _, role in spec["mpiReplicaSpecs"].entries():
        if (policy := role["restartPolicy"].text()) in ("Always", "ExitCode"):
            yield rules.invalid(
                Severity.ERROR,
                role["restartPolicy"].path,
                f"the MPI Operator refuses restartPolicy {policy}, and says so only in an Event",
                "use OnFailure or Never",
            )
    if worker and not worker.replicas:
        yield rules.invalid(
            Severity.ERROR,
            worker.replicas_path,
            "the MPI Operator refuses a Worker role without replicas",
            "set replicas to 1 or more, or remove the role",
        )
    if spec["mpiImplementation"].text("OpenMPI") not in _IMPLEMENTATIONS:
        yield rules.invalid(
            Severity.ERROR,
            spec["mpiImplementation"].path,
            f"{rules.quoted(spec['mpiImplementation'].text())} is no MPI implementation that the operator knows",
            f"use one of {', '.join(_IMPLEMENTATIONS)}",
        )
    moved = ("cleanPodPolicy", "backoffLimit", "activeDeadlineSeconds", "ttlSecondsAfterFinished", "suspend")
    yield from rules.misplaced(spec, moved, dotted(spec["runPolicy"].path))
