"""Jobs that were told to stop."""

from collections.abc import Iterator

from monitor.diagnosis.candidates import candidate, name_pods
from monitor.diagnosis.detectors import detector
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.model.job import State
from monitor.model.report import Candidate, Severity
from monitor.model.time import format_duration, format_time


@detector(Lifecycle.STOPPED)
def stopped_by_us(situation: Situation) -> Iterator[Candidate]:
    """As advice: the owner sees the cause after the pods have gone, and it raises no alert and no action."""
    if stop := situation.our_stop:
        message = f"this is why jobwarden stopped the job, at {format_time(stop.began)}"
        yield candidate(stop.code, Severity.ADVICE, message, stop.began)


@detector(Lifecycle.STOPPED, Lifecycle.QUEUED)
def not_stopping(situation: Situation) -> Iterator[Candidate]:
    facts = situation.facts
    job = facts.job
    told_at = job.queue.evicted_at if job.queue and job.state is State.QUEUED else job.state_since
    told_at = told_at or (situation.our_stop.began if situation.our_stop else None)
    pods = [run.pod for run in facts.running if run.pod.deleted_at is None and (run.started_at or 0) < (told_at or 0)]
    if job.state not in (State.SUSPENDED, State.QUEUED) or told_at is None or not pods:
        return
    due_at = facts.after_seen_time(told_at, facts.settings.pending_timeout / 2)
    if due_at < facts.now:
        message = f"the job was told to stop {format_duration(facts.now - told_at)} ago, and {name_pods(pods)} ran on"
        advice = "Check that the job's operator is running: it has not deleted these pods."
        yield candidate("stuck-terminating", Severity.WARNING, message, due_at, advice=advice)
