"""Containers that keep exiting, and pods that keep being replaced."""

from collections.abc import Iterator

from monitor.diagnosis.candidates import blame, candidate, error_if, quote_event
from monitor.diagnosis.causes.loops import BACKOFF_RESET
from monitor.diagnosis.causes.lost_pods import lost_pod
from monitor.diagnosis.detectors import detector
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.diagnosis.state.facts import DNS_SETTLES
from monitor.model.report import Candidate, Severity
from monitor.model.text import counted
from monitor.model.time import format_duration


@detector(Lifecycle.ACTIVE, Lifecycle.FAILED)
def crash_loop(situation: Situation) -> Iterator[Candidate]:
    loop = situation.loop
    if loop is None:
        return
    run = loop.run
    how = f", last with exit code {run.exit.code}" if run.exit else ""
    how += ", which its restartPolicy of Always treats as a crash" if run.exit and run.exit.code == 0 else ""
    what = f"the init container {run.container} of {run.pod.name}" if run.init else run.pod.name
    yield candidate(
        "crash-loop",
        error_if(situation.is_looping),
        f"{what} has exited {counted(loop.count, 'time')} without recovering{how}",
        loop.since,
        (*run.quote_exit(), *run.last_words(2)),
        culprit=blame(run.pod),
    )


@detector(Lifecycle.ACTIVE)
def restarts_unseen(situation: Situation) -> Iterator[Candidate]:
    """Each restart of the whole job deletes the pods that failed. Only their count and pace are left."""
    facts = situation.facts
    job, began = facts.job, facts.newest_pod_at
    if (
        situation.loop
        or not job.traits.restarts_whole
        or job.restarts < facts.settings.crash_loop_restarts
        or began is None
    ):
        return
    if facts.has_ever_stepped or facts.history.attempts or facts.history.stopped_by_us:
        return
    usual = (began - (job.created_at or 0)) / job.restarts
    if usual >= BACKOFF_RESET or facts.now - began > 1.5 * usual:
        return
    message = f"the whole job has restarted {counted(job.restarts, 'time')}, every {format_duration(usual)} on average"
    evidence = [quote_event(event) for event in job.events if event.warning][-2:]
    advice = "Each restart deletes the pods and their logs. Follow the logs through the next failure to see its cause."
    yield candidate("crash-loop", Severity.ERROR, message, began, evidence, advice=advice)


@detector(Lifecycle.ACTIVE)
def eviction_loop(situation: Situation) -> Iterator[Candidate]:
    """One pod after another outgrows its storage, or is refused by its node. Each successor alone looks sound."""
    facts = situation.facts
    needed = facts.settings.crash_loop_restarts
    for replica in (replica for replica in facts.replicas if len(replica.earlier) >= needed - 1):
        holders = [each for each in (*replica.earlier, replica) if each.left_at is not None][-needed:]
        causes = [lost.cause for each in holders if (lost := lost_pod(each, True, facts))]
        if len(causes) < needed or len({cause.code for cause in causes}) > 1 or causes[-1].code == "worker-lost":
            continue
        longest = max((each.left_at or 0) - (each.pod.created_at or 0) for each in holders)
        outlived = replica not in holders and facts.now - (replica.pod.created_at or 0) > 1.5 * longest + DNS_SETTLES
        productive = longest >= BACKOFF_RESET and facts.has_ever_stepped
        if not (outlived or productive or facts.has_other_tasks(replica.pod) or facts.is_elastic):
            last = causes[-1]
            message = f"{last.message}; that makes {needed} pods in a row"
            culprit = blame(holders[-1].pod)
            yield candidate(
                last.code,
                Severity.ERROR,
                message,
                last.at,
                last.evidence,
                culprit=culprit,
                retry=last.retry,
            )
            return
