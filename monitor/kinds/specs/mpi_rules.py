"""What each version of MPIJob refuses or ignores."""

from collections.abc import Iterator

from monitor.kinds.objects.fields import Field, dotted
from monitor.kinds.objects.podspec import runs_mpi_launcher
from monitor.kinds.specs import rules
from monitor.model.job import Job, Role
from monitor.model.report import Finding, Severity

_IMPLEMENTATIONS = ("OpenMPI", "Intel", "MPICH")
_V2_ONLY_FIELDS = ("launcherCreationPolicy", "mpiImplementation", "runLauncherAsWorker", "sshAuthMountPath")


def check_v1(job: Job, spec: Field, launcher: Role | None) -> Iterator[Finding]:
    for name in _V2_ONLY_FIELDS:
        if spec[name]:
            yield rules.invalid(
                Severity.WARNING,
                spec[name].path,
                f"{name} exists only in kubeflow.org/v2beta1, so it has no effect here",
                f"remove {name}, or use the MPI Operator and apiVersion kubeflow.org/v2beta1",
            )
    main = launcher.template.main_container if launcher else None
    if (
        launcher
        and main
        and "." in job.ref.name
        and "keep_fqdn_hostnames" not in f"{main.command}{main.args}{main.env}"
    ):
        yield rules.invalid(
            Severity.ERROR if runs_mpi_launcher(launcher.template) and not main.env_from else Severity.WARNING,
            ("metadata", "name"),
            "the job's name has a dot, where Open MPI cuts host names off, so the hostfile names no worker pod",
            "take the dot out of the job's name",
        )


def check_v2(spec: Field, worker: Role | None) -> Iterator[Finding]:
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
