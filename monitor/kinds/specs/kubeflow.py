"""What the Kubeflow kinds have in common: replica specs, a run policy and conditions."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from monitor.kinds.base import Kind, Place, Subject, with_status
from monitor.kinds.objects import labels
from monitor.kinds.objects.fields import Field, dotted, whole_number
from monitor.kinds.objects.podspec import read_template
from monitor.kinds.objects.stored import Family
from monitor.kinds.plans import clocks, steps
from monitor.kinds.specs import rules
from monitor.model.job import Gang, Job, Role, State, Style
from monitor.model.objects import Pod
from monitor.model.plan import Expect, Plan, Refusal, TimeLimit
from monitor.model.report import Finding, Severity

Env = tuple[tuple[str, str | None], ...]

_ENDINGS = {"Failed": State.FAILED, "Succeeded": State.SUCCEEDED}
_RESTART_POLICIES = ("Always", "OnFailure", "Never", "ExitCode")
_RUN_POLICY_FIELDS = (
    "activeDeadlineSeconds",
    "backoffLimit",
    "cleanPodPolicy",
    "schedulingPolicy",
    "suspend",
    "ttlSecondsAfterFinished",
)
_GANG_SCHEDULERS = ("volcano", "scheduler-plugins-scheduler")


class KubeflowKind(Kind):
    """A kind of the Training Operator. A subclass names its roles and says what the operator injects."""

    replica_specs: ClassVar[str]
    role_names: ClassVar[tuple[str, ...]]  # the first that a job has leads it
    container: ClassVar[str] = ""  # the name that the operator requires
    default_restart_policy: ClassVar[str] = "Never"
    default_port: ClassVar[int | None] = None
    port_name: ClassVar[str] = ""
    single_roles: ClassVar[tuple[str, ...]] = ()  # they may have only one replica
    suspend_path = ("spec", "runPolicy", "suspend")
    idle_roles: ClassVar[tuple[str, ...]] = ()  # they run no rank

    def read(self, manifest: Field, family: Family) -> Job:
        spec = manifest["spec"]
        roles = self._read_roles(spec[self.replica_specs].required(), family)
        job = Job(
            family.top.ref,
            self.name,
            Style.PEERS,
            roles=roles,
            master_port=self._port(roles),
            gang=self._gang(spec, roles),
            pods_elsewhere=spec["runPolicy"]["managedBy"].text().endswith("/multikueue"),
        )
        job = self.complete(with_status(job, manifest["status"], _ENDINGS, spec["runPolicy"]["suspend"]), spec)
        return replace(job, spec_findings=(*self._check_replica_specs(spec), *self.check(job, spec)))

    def complete(self, job: Job, spec: Field) -> Job:
        """Add what is special to the kind."""
        roles = tuple(replace(role, injected_env=self.injected_env(job, role, spec)) for role in job.roles)
        return replace(job, roles=roles)

    def injected_env(self, job: Job, role: Role, spec: Field) -> Env:
        return ()

    def role_defaults(self, name: str, family: Family) -> tuple[int, str]:
        """Replicas and restart policy."""
        return 1, self.default_restart_policy

    def place(self, job: Job, pod: Pod) -> Place:
        role = labels.first(pod.labels, labels.KUBEFLOW_ROLE).lower()
        return role, whole_number(labels.first(pod.labels, labels.KUBEFLOW_INDEX))

    def time_limits(self, subject: Subject) -> Iterator[TimeLimit]:
        suspended = Expect(subject.ref, ("status", "conditions", "Suspended", "status"), ("True",))
        return clocks.time_limit(subject.ref, subject.manifest, subject.spec["runPolicy"], suspended)

    def terminate(self, subject: Subject) -> Plan | Refusal:
        if not subject.has_started:
            return self.suspend(subject)
        return Plan(
            (steps.deadline(subject.ref, subject.spec["runPolicy"], clean_up(subject.spec)),), steps.CANNOT_UNDO
        )

    def release(self, subject: Subject) -> Plan | Refusal:
        return release_by(subject, clean_up(subject.spec))

    def _read_roles(self, specs: Field, family: Family) -> tuple[Role, ...]:
        roles = {name.lower(): self._read_role(name.lower(), field, family) for name, field in specs.entries() if field}
        known = [roles.pop(name.lower()) for name in self.role_names if name.lower() in roles]
        leader = next((role for role in known if role.replicas), None)
        return (*(replace(role, leads=role is leader) for role in known), *roles.values())

    def _read_role(self, name: str, field: Field, family: Family) -> Role:
        replicas, restart_policy = self.role_defaults(name, family)
        restart_policy = field["restartPolicy"].text(restart_policy)
        return Role(
            name,
            field["replicas"].count(replicas),
            read_template(
                field["template"], self.container, "Never" if restart_policy == "ExitCode" else restart_policy
            ),
            trains=name not in self.idle_roles,
            path=field.path,
            replicas_path=field["replicas"].path,
        )

    def _port(self, roles: tuple[Role, ...]) -> int | None:
        container = next((role.template.main_container for role in roles if role.leads), None)
        if container is None or self.default_port is None:
            return self.default_port
        return dict(container.ports).get(self.port_name, self.default_port)

    def _gang(self, spec: Field, roles: tuple[Role, ...]) -> Gang | None:
        """Gang scheduling is a flag of the operator, so a manifest shows it only by asking for it."""
        policy = spec["runPolicy"]["schedulingPolicy"]
        schedulers = (field["template"]["spec"]["schedulerName"] for _, field in spec[self.replica_specs].entries())
        if not policy.value and not any(scheduler.text() in _GANG_SCHEDULERS for scheduler in schedulers):
            return None
        minimum = policy["minAvailable"]
        return Gang(minimum.count(sum(role.replicas for role in roles)), path=minimum.path if minimum else ())

    def _check_replica_specs(self, spec: Field) -> Iterator[Finding]:
        specs = spec[self.replica_specs]
        if specs.value in (None, {}):
            yield rules.invalid(
                Severity.ERROR,
                specs.path,
                f"the job has no {dotted(specs.path)}, so it gets no pods",
                f"describe its roles ({', '.join(self.role_names)}) under {dotted(specs.path)}",
            )
        for name, field in specs.entries():
            if name in _RUN_POLICY_FIELDS or not isinstance(field.value, dict):
                continue
            yield from rules.check_template(field["template"], ("replicas",))
            if field["restartPolicy"].text("Never") not in _RESTART_POLICIES:
                yield rules.invalid(
                    Severity.ERROR,
                    field["restartPolicy"].path,
                    f"{rules.quoted(field['restartPolicy'].text())} is no restart policy, so pods are refused",
                    "use OnFailure or Never",
                )

    def check(self, job: Job, spec: Field) -> Iterator[Finding]:
        """The faults that this kind's operator refuses or ignores."""
        for name, field in spec[self.replica_specs].entries():
            yield from self.check_role_name(name, field)
        for role in job.roles:
            yield from self._check_container_name(role)
        yield from rules.misplaced(spec, _RUN_POLICY_FIELDS, dotted(spec["runPolicy"].path))
        suffixes = (f"-{role.name}-{role.replicas - 1}" for role in job.roles if role.replicas)
        yield from rules.illegal_hostname(job, max(suffixes, key=len, default=""), letter_first=True)
        for role in job.roles:
            if role.name in self.single_roles and role.replicas > 1:
                yield rules.invalid(
                    Severity.ERROR,
                    role.replicas_path,
                    f"{role.name.capitalize()} has {role.replicas} replicas, and the operator allows one",
                    "give it one replica and the rest to Worker",
                )

    def check_role_name(self, name: str, field: Field) -> Iterator[Finding]:
        if name in self.role_names:
            return
        proper = next((known for known in self.role_names if known.lower() == name.lower()), None)
        if proper:
            yield rules.invalid(
                Severity.ADVICE,
                field.path,
                f"the role name {rules.quoted(name)} should be {proper}: Training Operator 1.8 and later refuse "
                "the job, and earlier releases report a failed validation",
                f"rename the role to {proper}",
            )
        else:
            yield rules.invalid(
                Severity.ERROR,
                field.path,
                f"{rules.quoted(name)} is no role of a {self.name}, so the operator refuses the job",
                f"use {' or '.join(self.role_names)}",
            )

    def _check_container_name(self, role: Role) -> Iterator[Finding]:
        main = role.template.main_container
        if main and main.name != self.container:
            yield rules.invalid(
                Severity.ERROR,
                (*main.path, "name"),
                f"role {rules.quoted(role.name)} has no container named {self.container}, as a {self.name} must",
                f"rename the container {rules.quoted(main.name)} to {self.container}",
            )


def clean_up(spec: Field) -> steps.Changes:
    """Have the operator delete the running pods once the job has ended. By default they keep their accelerators."""
    current, older = spec["runPolicy"]["cleanPodPolicy"], spec["cleanPodPolicy"]
    if current.text(older.text()) in ("All", "Running"):
        return {}
    return {steps.keys(field): "Running" for field in (current, older) if field is current or field}


def release_by(subject: Subject, changes: steps.Changes) -> Plan | Refusal:
    """Suspending a finished job does nothing, but the clean-up policy is read on every pass."""
    if not changes:
        return Refusal("its cleanPodPolicy already tells the operator to delete its pods")
    return Plan((steps.patch("release", subject.ref, changes, frees_pods=True),), steps.NOTHING_TO_UNDO)


def pod_count(job: Job) -> int:
    return sum(role.replicas for role in job.roles)


def pod_rank(role: Role) -> str | None:
    """The master is 0 and workers follow. None where it differs among the role's pods."""
    if role.replicas != 1:
        return None
    return "0" if role.leads else "1"
