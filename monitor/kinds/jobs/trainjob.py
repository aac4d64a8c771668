"""TrainJob of Kubeflow Trainer: a few settings laid over a runtime, which becomes a JobSet."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from monitor.kinds.base import Subject, with_status
from monitor.kinds.jobs import jobset
from monitor.kinds.jobs.mpi import HOSTFILE, launcher_env
from monitor.kinds.objects.fields import Field, scalar_text, whole_number
from monitor.kinds.objects.podspec import read_container
from monitor.kinds.objects.resources import CLUSTER_RUNTIME, JOB_SET, RUNTIME, TRAIN_JOB
from monitor.kinds.objects.stored import Family, Stored
from monitor.kinds.plans.steps import Switch
from monitor.kinds.specs import rules
from monitor.kinds.specs.paths import moved_role
from monitor.model.job import Gang, Hostfile, Job, ReportedProgress, Role, State, Style
from monitor.model.objects import Container, PodSpec
from monitor.model.plan import Refusal
from monitor.model.report import Finding, Severity

_NODE = "node"  # the training role, and the training container in every role
_LAUNCHER = "launcher"
_PORT = 29500
_STEP_LABEL = "trainer.kubeflow.org/trainjob-ancestor-step"
_TORCH_VARIABLES = ("PET_NNODES", "PET_NPROC_PER_NODE", "PET_NODE_RANK", "PET_MASTER_ADDR", "PET_MASTER_PORT")
_ENDINGS = {"Failed": State.FAILED, "Complete": State.SUCCEEDED}
_OVERRIDES = ("runtimePatches", "podTemplateOverrides", "podSpecOverrides")  # one feature, renamed twice


class TrainJob(jobset.JobSet):
    """Its pods are a JobSet's. A change to that alone is undone, so actions go to the TrainJob's own `suspend`."""

    name = "TrainJob"
    resources = (TRAIN_JOB,)
    aliases = ()
    wraps = True

    def read(self, manifest: Field, family: Family) -> Job:
        spec, status = manifest["spec"], manifest["status"]
        runtime = next((found.open()["spec"] for found in self.borrowed(family)), Field(None))
        job = Job(
            family.top.ref,
            self.name,
            Style.PEERS,
            runs_as="JobSet",
            pods_elsewhere=spec["managedBy"].text().endswith("/multikueue"),
            reported_progress=_reported_progress(status["trainerStatus"]),
        )
        job = with_status(job, status, _ENDINGS, spec["suspend"])
        if child := family.member(JOB_SET):
            job = _from_jobset(job, child.open(), spec["trainer"])
        elif runtime:
            job = _from_runtime(job, runtime, spec)
        else:
            job = _from_trainer_alone(job, spec)
        if child or runtime:
            template = child.open() if child else runtime["template"]
            job = replace(job, subdomain=jobset.subdomain_of(job.ref.name, template["spec"]))
        job = _with_mpi(job, runtime["mlPolicy"]["mpi"], spec["trainer"])
        if runtime["podGroupPolicy"].value:
            job = replace(job, gang=Gang(sum(role.replicas for role in job.roles), estimated=True))
        return replace(job, spec_findings=tuple(_check(job, spec, runtime)))

    def switch(self, subject: Subject) -> Switch | Refusal:
        """Up to 2.2, Trainer cannot pass `suspend` on once the runtime has changed: JobSet refuses the new template."""
        switch, child = super().switch(subject), subject.family.member(JOB_SET)
        return switch._replace(followers=(child.ref,)) if child and isinstance(switch, Switch) else switch

    def borrowed(self, family: Family) -> list[Stored]:
        reference = family.top.open()["spec"]["runtimeRef"]
        resource = RUNTIME if reference["kind"].text() == RUNTIME.kind else CLUSTER_RUNTIME
        namespace = family.top.ref.namespace if resource.namespaced else ""
        runtime = family.lookup((resource.group, resource.kind, namespace, reference["name"].text()))
        return [runtime] if runtime else []


def _reported_progress(status: Field) -> ReportedProgress | None:
    """A step counter among its metrics moves far more often than the whole percentage does."""
    metrics = {metric["name"].text().lower(): metric["value"].value for metric in status["metrics"].items()}
    steps = (whole_number(metrics.get(name)) for name in ("global_step", "step", "current_step"))
    value = next((step for step in steps if step is not None), status["progressPercentage"].number())
    at = status["lastUpdatedTime"].time()
    return None if value is None or at is None else ReportedProgress(value, at)


def _read_roles(job_set: Field, trainer: Field) -> tuple[tuple[Role, ...], Style]:
    """The roles of a JobSet or its template. A TrainJob has only `trainer` for a finding to point to."""
    roles, style = jobset.read_roles(job_set["spec"], job_set["status"], _NODE)
    roles = tuple(moved_role(role, lambda _: trainer.path) for role in roles)
    return tuple(
        replace(
            role, trains=role.trains and not role.name.endswith("-initializer"), replicas_path=trainer["numNodes"].path
        )
        for role in roles
    ), style


def _from_jobset(job: Job, child: Field, trainer: Field) -> Job:
    """The JobSet has everything already applied, even if the runtime has changed since."""
    roles, style = _read_roles(child, trainer)
    restarts, plan = child["status"]["restarts"].count(0), jobset.failure_plan_of(child["spec"])
    return replace(job, roles=roles, style=style, has_status=True, restarts=restarts, failure_plan=plan)


def _from_trainer_alone(job: Job, spec: Field) -> Job:
    trainer = spec["trainer"]
    spec["runtimeRef"].note("names a runtime that was not read, so what it adds to the pods is unknown")
    # What the runtime would give is marked as unseen, so that nothing is concluded from its absence.
    unknown = PodSpec((Container(_NODE, env_from=True, path=trainer.path),), _NODE, "OnFailure", shm_bytes=0)
    nodes = trainer["numNodes"].count(1)
    role = Role(_NODE, nodes, unknown, leads=True, path=trainer.path, replicas_path=trainer["numNodes"].path)
    stated = {"PET_NNODES": trainer["numNodes"], "PET_NPROC_PER_NODE": trainer["numProcPerNode"]}
    env = tuple((name, scalar_text(field.value)) for name, field in stated.items() if field)  # if it runs torchrun
    return replace(job, roles=(replace(_overlaid(role, trainer, command=True), injected_env=env),))


def _from_runtime(job: Job, runtime: Field, spec: Field) -> Job:
    trainer, policy, template = spec["trainer"], runtime["mlPolicy"], runtime["template"]["spec"]
    roles, style = _read_roles(runtime["template"], trainer)
    entries = template["replicatedJobs"].items()
    marked = [
        each["name"].text()
        for each in entries
        if each["template"]["metadata"]["labels"][_STEP_LABEL].value == "trainer"
    ]
    trainer_role = marked[0].lower() if marked else _NODE
    launcher_is_node = policy["mpi"]["runLauncherAsNode"].flag()
    nodes = trainer["numNodes"].count(policy["numNodes"].count(1))
    patched = [spec[name] for name in _OVERRIDES if spec[name].value]
    for field in patched:
        field.note("is not applied in this check")

    def built(role: Role) -> Role:
        commanded = role.name == trainer_role or role.name in marked
        if commanded or (role.name == _NODE and launcher_is_node):
            role = _overlaid(role, trainer, command=commanded, patched=bool(patched))
        if role.name == (_NODE if policy["mpi"] else trainer_role):
            role = replace(role, replicas=max(nodes - 1, 1) if launcher_is_node else nodes, groups=1)
        if role.name == trainer_role:
            role = replace(role, injected_env=(*role.injected_env, *_framework_env(job, role, policy, trainer)))
        return role

    meets = policy["torch"] or policy["jax"] or policy["xgboost"]
    return replace(job, roles=tuple(map(built, roles)), style=style, master_port=_PORT if meets else None)


def _overlaid(role: Role, trainer: Field, command: bool, patched: bool = False) -> Role:
    """With the TrainJob's resources and environment, and if asked its image and command."""
    old = role.template.main_container
    if old is None:
        return role
    written = {key: trainer[key].value for key in ("image", "command", "args", "env")}
    written["resources"] = trainer["resourcesPerNode"].value
    given = read_container(Field(written, trainer.path, trainer.problems))
    new = replace(old, env=old.env + given.env, env_from=old.env_from or patched)
    if command:
        new = replace(
            new, image=given.image or old.image, command=given.command or old.command, args=given.args or old.args
        )
    new = replace(
        new,
        cpus=given.cpus or old.cpus,
        memory=given.memory or old.memory,
        gpus=given.gpus or old.gpus,
        accelerator=given.accelerator or old.accelerator,
        claims=given.claims or old.claims,
    )
    containers = tuple(new if container is old else container for container in role.template.containers)
    shm_bytes = 0 if patched else role.template.shm_bytes
    return replace(role, template=replace(role.template, containers=containers, shm_bytes=shm_bytes))


def _framework_env(job: Job, role: Role, policy: Field, trainer: Field) -> Iterator[tuple[str, str | None]]:
    leader = f"{job.ref.name}-{_NODE}-0-0.{job.ref.name}"
    if policy["torch"]:
        processes = scalar_text(trainer["numProcPerNode"].value) or scalar_text(policy["torch"]["numProcPerNode"].value)
        main = role.template.main_container
        if main and (processes == "cpu" or (processes in ("", "auto") and not main.gpus)):
            processes = str(max(math.ceil(main.cpus or 0), 1))
        values = (str(role.replicas), processes or "auto", None, leader, str(_PORT))
        yield from zip(_TORCH_VARIABLES, values, strict=True)
    elif policy["jax"]:
        yield "JAX_NUM_PROCESSES", str(role.replicas)
        yield "JAX_PROCESS_ID", None
        yield "JAX_COORDINATOR_ADDRESS", f"{leader}:{_PORT}"
    elif policy["xgboost"]:
        yield from (("DMLC_TRACKER_URI", leader), ("DMLC_TRACKER_PORT", str(_PORT)))
        yield from (("DMLC_TASK_ID", None), ("DMLC_NUM_WORKER", None))


def _with_mpi(job: Job, policy: Field, trainer: Field) -> Job:
    launcher, node = job.role(_LAUNCHER), job.role(_NODE)
    main = launcher.template.main_container if launcher else None
    if launcher is None or node is None or main is None:
        return job
    applied = whole_number(dict(main.env).get("OMPI_MCA_orte_set_default_slots"))
    if not policy and applied is None:
        return job
    slots = applied or trainer["numProcPerNode"].number() or policy["numProcPerNode"].count(1)
    if slots == 1 and not (applied or trainer["numProcPerNode"]):
        slots = max(main.gpus, 1)
    # Without the runtime, the JobSet shows it: it has one node fewer than was asked for.
    is_node = (
        policy["runLauncherAsNode"].flag() if policy else node.replicas < trainer["numNodes"].count(0) or main.gpus > 0
    )
    hosts = (_LAUNCHER, _NODE) if is_node else (_NODE,)
    hostfile = Hostfile(HOSTFILE, hosts, slots, True, slots_path=trainer["numProcPerNode"].path)
    leader = replace(
        launcher, leads=True, trains=is_node, injected_env=launcher.injected_env + launcher_env("OpenMPI", slots)
    )
    roles = tuple(leader if role is launcher else replace(role, leads=False) for role in job.roles)
    return replace(job, style=Style.LAUNCHER, roles=roles, hostfiles=(hostfile,))


def _check(job: Job, spec: Field, runtime: Field) -> Iterator[Finding]:
    trainer = spec["trainer"]
    if not spec["runtimeRef"]["name"].text():
        message = "the TrainJob names no runtime, so the API server refuses it"
        yield rules.invalid(Severity.ERROR, spec["runtimeRef"].path, message, "set spec.runtimeRef.name")
    yield from rules.misplaced(spec, ("numNodes", "numProcPerNode", "resourcesPerNode"), "spec.trainer")
    yield from rules.misplaced(trainer, ("resources",), "spec.trainer.resourcesPerNode")
    yield from rules.bad_quantities(trainer["resourcesPerNode"])
    for variable in trainer["env"].items() if runtime["mlPolicy"]["torch"] else ():
        if (name := variable["name"].text()) in _TORCH_VARIABLES:
            yield rules.invalid(
                Severity.ERROR,
                variable.path,
                f"a torch runtime sets {name} itself, and the webhook refuses a TrainJob that does",
                "remove it, and use numNodes and numProcPerNode",
            )
    yield from jobset.check_pod_names(job)
