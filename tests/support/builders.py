"""Model jobs, pods and logs for timelines. Times are seconds after the job's creation."""

from msgspec.structs import replace

from monitor.diagnosis import diagnose
from monitor.kinds.specs.duties import with_duties
from monitor.logs import Catalogue, Scanner
from monitor.model.digest import RunKey
from monitor.model.history import History, Signals
from monitor.model.job import Job, Role, Style, Traits
from monitor.model.objects import Condition, Container, ContainerStatus, Event, Exit, ObjectRef, Pod, PodSpec
from monitor.model.settings import DetectSettings
from monitor.model.time import format_time

T0 = 1_767_225_600
MAIN = "main"
KINDS = {Style.LAUNCHER: "MPIJob", Style.PEERS: "PyTorchJob", Style.RAY: "RayJob", Style.INDEPENDENT: "Job"}
LEADERS = {Style.LAUNCHER: "launcher", Style.PEERS: "master", Style.RAY: "submitter", Style.INDEPENDENT: "master"}


def exited(code, start, end, reason="Error", message=""):
    return Exit(code, "Completed" if code == 0 else reason, message, T0 + start, T0 + end)


def running(since=10, restarts=0, last=None, name=MAIN):
    return ContainerStatus(name, restarts, ready=True, running_since=T0 + since, last_exit=last)


def ended(result, restarts=0, name=MAIN):
    return ContainerStatus(name, restarts, exit=result)


def waiting(reason, message="", restarts=0, last=None, name=MAIN):
    return ContainerStatus(name, restarts, waiting_reason=reason, waiting_message=message, last_exit=last)


def backing_off(last, restarts, delay="2m40s", name=MAIN):
    return waiting("CrashLoopBackOff", f"back-off {delay} restarting failed container", restarts, last, name)


def pod(role, index=0, status=None, *, created=0, command=None, gpus=1, init=None, conditions=(), **fields):
    """Running since second 10 unless told otherwise. `init` is the status of an init container."""
    status = status or (waiting("PodInitializing") if init else running())
    command = command or (("./train",) if role == "launcher" else ("python", "train.py"))
    containers = (*([Container(init.name, init=True)] if init else []), Container(MAIN, command=command, gpus=gpus))
    policy = "Never" if status.exit else "OnFailure"
    phase = "Running" if status.running_since or status.last_exit else "Pending"
    defaults = {
        "spec": PodSpec(containers, MAIN, policy),
        "created_at": T0 + created,
        "node": f"node-{role}-{index}",
        "ip": f"10.0.{1 if role == 'worker' else 2}.{index}",
        "phase": ("Failed" if status.exit.code else "Succeeded") if status.exit else phase,
        "conditions": (*conditions, Condition("PodScheduled", True, since=T0 + created)),
        "statuses": (init, status) if init else (status,),
        "leader": role in LEADERS.values(),
    }
    name = fields.pop("name", f"j-{role}-{index}")
    return Pod("ml", name, f"{name}@{created}", role=role, index=index, **(defaults | fields))


def unscheduled(role, index=0, created=0):
    refusal = Condition("PodScheduled", False, "Unschedulable", "0/4 nodes are available", T0 + created)
    return replace(pod(role, index, created=created), node="", phase="Pending", statuses=(), conditions=(refusal,))


def leader(style, status=None, **fields):
    return pod(LEADERS[style], 0, status, **fields)


def job(style, *pods, **fields):
    roles = tuple(
        Role(
            name,
            len({each.index for each in pods if each.role == name}),
            next(each.spec for each in pods if each.role == name),
            leads=name in LEADERS.values(),
            trains=name not in ("launcher", "submitter", "evaluator", "ps"),
        )
        for name in dict.fromkeys(each.role for each in pods)
    )
    kind = KINDS[style]
    defaults = {"runs_as": kind, "created_at": T0, "has_status": True, "roles": roles, "pods": pods}
    defaults["roles"] = tuple(_with_duties(role, style) for role in roles)
    defaults["traits"] = Traits(one_process_group=style is Style.PEERS, bare=style is Style.INDEPENDENT)
    return Job(ObjectRef("kubeflow.org/v1", kind, "ml", "j", "job-uid"), kind, style, **(defaults | fields))


def _with_duties(role, style):
    serves = role.name == "ps" or (style in (Style.LAUNCHER, Style.RAY) and not role.leads)
    return replace(role, side_task=with_duties(role, style).side_task, serves=serves)


def event(about, reason, message, at, warning=True):
    ref = ObjectRef("v1", "Pod", "ml", about.name, about.uid) if isinstance(about, Pod) else about
    return Event(f"{reason}@{at}", ref, warning, reason, message, T0 + at, T0 + at)


def steps(start, end, every=10, first=1, loss="0.5"):
    return [(at, f"step {n} loss {loss}") for n, at in enumerate(range(start, end + 1, every), first)]


def repeated(text, start, end, every=30):
    return [(at, text) for at in range(start, end + 1, every)]


def raised(at, last_line):
    return [(at, "Traceback (most recent call last):"), (at, '  File "train.py", line 9, in <module>'), (at, last_line)]


def stamped(lines):
    return "".join(f"{format_time(T0 + at)[:-1]}.000000000Z {text}\n" for at, text in lines).encode()


def log(of, lines=(), *, run=None, container=None, from_start=True):
    """Lines are (second, text), or the log's bytes. It has not been read until `read` says when."""
    status = of.status(container) if container else of.statuses[0]
    key = RunKey(of.uid, status.name, status.run if run is None else run)
    scanner = Scanner(key, of.name, Catalogue.load(), from_start=from_start)
    scanner.feed(lines if isinstance(lines, bytes) else stamped(lines))
    scanner.end()
    return scanner.digest(None)


def read(of_job, logs, at):
    """The logs as read at that second, with an empty one for each pod that has none."""
    given = {digest.key.pod_uid for digest in logs}
    silent = [log(each) for each in of_job.pods if each.uid not in given and each.statuses]
    return [d if d.read_at or d.error else replace(d, read_at=T0 + at) for d in (*logs, *silent)]


def report(of_job, *logs, at, history=None, signals=None, **settings):
    digests = read(of_job, logs, at)
    return diagnose(of_job, digests, history or History(), signals or Signals(), DetectSettings(**settings), T0 + at)


def current(of_report):
    """Each current finding's severity and confidence, by code."""
    return {each.code: (each.severity, each.confidence) for each in of_report.findings if each.severity != "advice"}


def outcome(of_report):
    return of_report.verdict, of_report.root_cause, of_report.culprit.pod if of_report.culprit else None
