"""Pods that hold resources and have no work: finished, or deleted and still there."""

from collections.abc import Iterator

from monitor.diagnosis.candidates import blame, candidate, error_if, name_pods, quote_status
from monitor.diagnosis.detectors import detector
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.diagnosis.state.coverage import left_running
from monitor.diagnosis.state.ending import last_to_finish, over_at
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.runs import Run
from monitor.model.digest import Weight
from monitor.model.job import State
from monitor.model.objects import Pod
from monitor.model.report import Candidate, Evidence, Severity
from monitor.model.text import counted
from monitor.model.time import format_duration


@detector(Lifecycle.OVER, Lifecycle.FAILED)
def finished_not_released(situation: Situation) -> Iterator[Candidate]:
    facts = situation.facts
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
    if kept := [run for run in facts.current if run.succeeded and not run.init and _kept_by_sidecar(run.pod)]:
        message = f"the work of {kept[0].pod.name} is done, and a sidecar keeps the pod running"
        yield candidate(
            "sidecar-interference",
            Severity.ERROR,
            message,
            since,
            kept[0].quote_exit(),
            culprit=blame(kept[0].pod),
        )
    gpus = sum(pod.spec.least_gpus for pod in pods)
    holding = f"{counted(len(pods), 'pod')}" + (f" with {counted(gpus, 'GPU')}" if gpus else "")
    message = f"{what} {format_duration(facts.now - ended_at)} ago, and still holds {holding}"
    on_purpose = facts.now < since + job.kept_for
    message += f", as it asks to for {format_duration(job.kept_for)}" if on_purpose else ""
    advice = "Lower ttlSecondsAfterFinished if nobody needs the cluster for that long." if on_purpose else ""
    yield candidate("finished-not-released", error_if(not on_purpose), message, since, evidence, advice=advice)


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
    known = {container.name for container in pod.spec.containers if container.serves}
    return pod.holds_resources and any(status and status.running_since and status.name in known for status in sidecars)


@detector(*Lifecycle)
def stuck_terminating(situation: Situation) -> Iterator[Candidate]:
    facts = situation.facts

    def due_at(pod: Pod) -> float:
        return (pod.deleted_at or 0) + pod.grace_seconds + facts.settings.pending_timeout / 2

    pods = sorted((pod for pod in facts.job.pods if pod.deleted_at and due_at(pod) < facts.now), key=due_at)
    if not pods:
        return
    first = pods[0]
    over = facts.job.state is not State.ACTIVE or facts.job.deleted_at is not None
    waited = format_duration(facts.now - (first.deleted_at or facts.now))
    yield candidate(
        "stuck-terminating",
        error_if(over and any(pod.holds_resources for pod in pods)),
        f"{name_pods(pods)} will not go, {waited} after deletion was asked for",
        due_at(first),
        [quote_status(first.name, first.deleted_at, "Terminating", first.phase)],
        culprit=blame(first),
    )
