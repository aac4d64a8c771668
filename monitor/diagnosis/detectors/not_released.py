"""Pods that hold resources and have no work: finished, asleep, or deleted and still there."""

from collections.abc import Iterator

from monitor.diagnosis.findings import blame, error_if, finding, name_pods, quote_status
from monitor.diagnosis.state.coverage import left_running
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.runs import Run, latest
from monitor.diagnosis.state.silence import is_asleep
from monitor.model.digest import Weight
from monitor.model.job import State, Style
from monitor.model.objects import Pod
from monitor.model.report import Evidence, Finding, Severity
from monitor.model.text import counted
from monitor.model.time import format_duration


def finished_not_released(facts: Facts) -> Iterator[Finding]:
    job = facts.job
    pods = [pod for pod in job.pods if pod.holds_resources and pod.deleted_at is None]
    if not pods:
        return
    if job.state in (State.SUCCEEDED, State.FAILED):
        ended_at = over_at(facts)
        evidence: tuple[Evidence, ...] = (quote_status(job.ref.name, ended_at, job.state, job.state_reason),)
        what = f"the job {job.state}"
    elif last := last_to_finish(facts):
        ended_at, evidence, what = last.ended_at, last.quote_exit(), f"{last.pod.name} finished"
    else:
        return
    if ended_at is None or facts.now < ended_at + facts.settings.release_timeout or _still_works(facts, ended_at):
        return
    since = ended_at + facts.settings.release_timeout
    # A second container that we do not know as a sidecar may be uploading what the first one made.
    heard = all(run.digest and (run.digest.read_at or 0) >= since for run in left_running(facts))
    certain = not facts.successors if job.state is State.ACTIVE else heard
    if job.style is Style.RAY and job.state_reason == "Running":  # so may a submitter that outlasts its leader
        certain = False
    if kept := [run for run in facts.current if run.succeeded and not run.init and _kept_by_sidecar(run.pod)]:
        message = f"the work of {kept[0].pod.name} is done, and a sidecar keeps the pod running"
        yield finding(
            "sidecar-interference",
            Severity.ERROR,
            message,
            since,
            kept[0].quote_exit(),
            culprit=blame(kept[0].pod),
            confirmed=certain,
        )
    gpus = sum(pod.spec.gpus for pod in pods)
    holding = f"{counted(len(pods), 'pod')}" + (f" with {counted(gpus, 'GPU')}" if gpus else "")
    message = f"{what} {format_duration(facts.now - ended_at)} ago, and still holds {holding}"
    on_purpose = facts.now < since + job.kept_for
    message += f", as it asks to for {format_duration(job.kept_for)}" if on_purpose else ""
    advice = "Lower ttlSecondsAfterFinished if nobody needs the cluster for that long." if on_purpose else ""
    yield finding(
        "finished-not-released", error_if(not on_purpose), message, since, evidence, confirmed=certain, advice=advice
    )


def over_at(facts: Facts) -> float | None:
    return facts.job.state_since or latest(run.ended_at for run in facts.current)


def last_to_finish(facts: Facts) -> Run | None:
    """The clean exit that ended the work, in a job whose status has not noticed."""
    leader = facts.leader_run
    if leader and leader.succeeded and not leader.init and facts.job.style is Style.LAUNCHER:
        return leader
    serving = {role.name for role in facts.job.roles if not role.trains}
    replicas = [replica for replica in facts.replicas if replica.pod.role not in serving]
    done = [replica.run for replica in replicas if replica.run and replica.run.succeeded and not replica.run.init]
    if not done or len(done) < len(replicas) or any(_will_have_more_pods(facts, run) for run in done):
        return None
    return max(done, key=lambda run: run.ended_at or 0)


def _will_have_more_pods(facts: Facts, run: Run) -> bool:
    return facts.job.style is Style.INDEPENDENT and run.pod.finished


def _still_works(facts: Facts, ended_at: float) -> bool:
    """An evaluator, or a worker that the status no longer counts, may go on after the leader."""
    succeeded = facts.job.state is State.SUCCEEDED
    others = [run for run in left_running(facts) if not facts.is_needed(run.pod) or (succeeded and not _complains(run))]
    signs = [(run.digest.last_novel_at, run.digest) for run in (*others, *facts.successors) if run.digest]
    signs += [(run.progress_at, run.digest) for run in facts.stepping if run.running and run.digest]
    after = ended_at + facts.settings.release_timeout / 2
    return any(at and at > after and (digest.read_at or facts.now) - at < facts.stall_limit for at, digest in signs)


def _complains(run: Run) -> bool:
    return any(hit.since_progress for hit in run.hits(Weight.FATAL, Weight.WAITING))


def _kept_by_sidecar(pod: Pod) -> bool:
    sidecars = (pod.status(container.name) for container in pod.spec.containers if container.name != pod.spec.main)
    known = {container.name for container in pod.spec.containers if container.sidecar}
    return pod.holds_resources and any(status and status.running_since and status.name in known for status in sidecars)


def idle_session(facts: Facts) -> Finding | None:
    if facts.has_stepped or not is_asleep(facts) or not (gpus := facts.job.gpus_held):
        return None
    run = facts.leader_run or facts.running[0]
    held = format_duration(facts.now - (run.started_at or facts.now))
    cost = f"the job has held {counted(gpus, 'GPU')} for {held}"
    message = f"{run.pod.name} only sleeps or serves a shell or notebook, and {cost}"
    container = run.pod.spec.main_container
    command = " ".join((*container.command, *container.args)) if container else ""
    evidence = [Evidence(f"command {run.pod.name}/{run.container}", None, command[:300])]
    return finding("idle-session", Severity.WARNING, message, run.started_at, evidence)


def stuck_terminating(facts: Facts) -> Finding | None:
    def due_at(pod: Pod) -> float:
        return (pod.deleted_at or 0) + pod.grace_seconds + facts.settings.pending_timeout / 2

    pods = sorted((pod for pod in facts.job.pods if pod.deleted_at and due_at(pod) < facts.now), key=due_at)
    if not pods:
        return None
    first = pods[0]
    over = facts.job.state is not State.ACTIVE or facts.job.deleted_at is not None
    waited = format_duration(facts.now - (first.deleted_at or facts.now))
    return finding(
        "stuck-terminating",
        error_if(over and any(pod.holds_resources for pod in pods)),
        f"{name_pods(pods)} will not go, {waited} after deletion was asked for",
        due_at(first),
        [quote_status(first.name, first.deleted_at, "Terminating", first.phase)],
        culprit=blame(first),
    )
