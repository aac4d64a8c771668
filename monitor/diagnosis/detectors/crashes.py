"""Containers that keep exiting, and pods that have died for good."""

import re
from collections.abc import Iterator
from itertools import takewhile

from monitor.diagnosis.causes.cause import Cause
from monitor.diagnosis.causes.failures import DNS_SETTLES, LONGEST_BACKOFF, Failures, backoff_after, first_started_at
from monitor.diagnosis.causes.lost_pods import lost_pod
from monitor.diagnosis.findings import blame, error_if, finding, quote_event
from monitor.diagnosis.state.facts import MOVED_ON, Facts
from monitor.diagnosis.state.replicas import Replica, is_our_doing
from monitor.diagnosis.state.runs import SAME_MOMENT, Run, earliest, latest
from monitor.diagnosis.state.silence import is_leader_busy, preparing_peer
from monitor.model.history import Attempt
from monitor.model.job import Style
from monitor.model.report import Finding, Severity
from monitor.model.text import counted
from monitor.model.time import format_duration, parse_duration

BACKOFF_RESET = 600
"""The kubelet forgives a container that has run for this long, and so do we."""

RACE_FAILURES = 3
"""What the start-up race usually costs a sound MPI launcher."""

REPLACEMENT_TIME = 30
JOB_REPLACEMENT_TIME = 390
"""The Job controller backs off for up to six minutes before it replaces a failed pod."""

_RESTARTS_WHOLE = frozenset({"JobSet", "VolcanoJob", "RayJob"})
_BACKOFF = re.compile(r"back-off (\w+) restarting")


def crash_loop(facts: Facts, failures: Failures) -> Finding | None:
    counts = [(_failures_in_a_row(replica, run, failures), replica, run) for replica, run in _suspects(facts, failures)]
    count, replica, run = max(
        counts, key=lambda entry: (facts.is_needed(entry[2].pod), entry[0]), default=(0, None, None)
    )
    if replica is None or run is None:
        return None
    counted_surely = count >= facts.settings.crash_loop_restarts
    if count and not counted_surely:
        count = _failures_past_the_race(replica, run, facts)
    if count < facts.settings.crash_loop_restarts:
        return None
    how = f", last with exit code {run.exit.code}" if run.exit else ""
    how += ", which its restartPolicy of Always treats as a crash" if run.exit and run.exit.code == 0 else ""
    what = f"the init container {run.container} of {run.pod.name}" if run.init else run.pod.name
    since = earliest(each.ended_at for each in replica.runs[-count:])
    busy = is_leader_busy(facts) and not run.pod.leader
    too_early = (busy or preparing_peer(facts) is not None) and failures.only_missed_a_peer(run)
    return finding(
        "crash-loop",
        error_if(facts.matters(run.pod) and not too_early and not _others_go_on(run, failures)),
        f"{what} has exited {counted(count, 'time')} without recovering{how}",
        since,
        (*run.quote_exit(), *run.last_words(2)),
        culprit=blame(run.pod),
        confirmed=counted_surely and not busy,  # it may lack a file that the leader has yet to write
    )


def _others_go_on(run: Run, failures: Failures) -> bool:
    """The job does without this pod: it has trained since the pod last started, or is of a kind that can."""
    facts = failures.facts
    progress_run = facts.progress_run
    troubled = {replica.pod.uid for replica, _ in failures.exits} | {run.pod.uid}
    sound = [other for other in facts.running if other.pod.uid not in troubled and not other.init]
    if facts.job.style is Style.INDEPENDENT:
        upcoming = [replica.pod for replica in facts.replicas if replica.awaited and not replica.runs]
        if any(pod.role == run.pod.role for pod in (*upcoming, *(other.pod for other in sound))):
            return True
    if progress_run and progress_run.running and progress_run.pod.uid != run.pod.uid and facts.progress_at is not None:
        loose = facts.is_elastic or facts.job.style is Style.INDEPENDENT or facts.stepped_after(run.started_at)
        return loose and (facts.now - facts.progress_at < facts.stall_limit or facts.may_hide_steps)
    return facts.job.style is Style.RAY and facts.leader_run in sound and run.pod.role != "head"


def _suspects(facts: Facts, failures: Failures) -> Iterator[tuple[Replica, Run]]:
    exits = dict(failures.exits)
    for replica in facts.replicas:
        # A container may be down again although the job has moved on since.
        down = (
            replica.run if replica.run and replica.run.failed and replica.present and not replica.pod.finished else None
        )
        run = exits.get(replica, down)
        if run and not failures.raced(run):
            yield replica, run


def _failures_in_a_row(replica: Replica, last: Run, failures: Failures) -> int:
    facts = failures.facts
    known = replica.runs[: replica.runs.index(last) + 1]
    streak = list(takewhile(lambda run: _counts(run, last, facts), reversed(known)))
    if last.stepped:
        streak = [run for run in streak if not failures.raced(run)]
    count = len(streak)
    if streak and streak[-1] is known[0]:
        count += _unseen_failures(replica, known[0], last, facts)
    return max(count, _failed_attempts(facts), _operator_restarts(last, facts)) if streak else 0


def _counts(run: Run, last: Run, facts: Facts) -> bool:
    if not run.failed or is_our_doing(facts.history, run.ended_at):
        return False
    known = run is last or run.digest is not None or (run.duration or 0) < BACKOFF_RESET
    return known and not _was_productive(run, facts)


def _was_productive(run: Run, facts: Facts) -> bool:
    """It trained for a good while, so its end was a new failure and not the old one again."""
    start, end = run.started_at, run.ended_at
    if start is None or end is None or end - start < BACKOFF_RESET:
        return False
    trained = any(
        other.digest and (other.progress_at or 0) > start and (other.digest.first_progress_at or 0) < end
        for other in (run, facts.progress_run)
        if other
    )
    return trained or end - start > facts.settings.warmup_timeout


def _unseen_failures(replica: Replica, oldest: Run, last: Run, facts: Facts) -> int:
    """Restarts of which only the count is left. They were part of this loop if they came in quick succession."""
    unseen = oldest.number
    elapsed = (oldest.started_at or facts.now) - (oldest.pod.created_at or 0)
    if unseen and elapsed / unseen > max(BACKOFF_RESET, 1.5 * (oldest.duration or 0)) + LONGEST_BACKOFF:
        return max(0, min(unseen, _failures_by_backoff(replica, last) - (last.number - oldest.number + 1)))
    if last.stepped and facts.job.style is Style.LAUNCHER:
        return max(0, unseen - RACE_FAILURES)
    return unseen


def _failures_past_the_race(replica: Replica, last: Run, facts: Facts) -> int:
    """A launcher's unseen failures went on for longer than the start-up race lasts, so they were likely like this."""
    if facts.job.style is not Style.LAUNCHER or not last.pod.leader or last is not replica.run or not last.stepped:
        return 0
    workers_up = latest(first_started_at(other) for other in facts.replicas if other is not replica)
    if workers_up is None or (last.started_at or 0) <= workers_up + DNS_SETTLES + backoff_after(last.number):
        return 0
    return min(last.number + 1, _failures_by_backoff(replica, last))


def _failures_by_backoff(replica: Replica, last: Run) -> int:
    """The kubelet's delay starts at 10 seconds and doubles with each failure in a row."""
    status = replica.pod.status(last.container)
    if status is None:
        return 0
    if stated := _BACKOFF.search(status.waiting_message):
        delay = parse_duration(stated[1]) or 0
    else:
        delay = status.running_since - last.ended_at if status.running_since and last.ended_at else 0
    return (int(min(delay, LONGEST_BACKOFF + 20)) // 10).bit_length()


def _failed_attempts(facts: Facts) -> int:
    def counts(attempt: Attempt) -> bool:
        lasted = (attempt.ended_at or 0) - (attempt.started_at or 0)
        productive = lasted >= BACKOFF_RESET and attempt.highest_step is not None
        return attempt.failed and not productive and lasted < facts.settings.warmup_timeout

    attempts = [attempt for attempt in reversed(facts.attempts) if not attempt.preempted]
    return sum(not attempt.raced for attempt in takewhile(counts, attempts))


def _operator_restarts(last: Run, facts: Facts) -> int:
    """Restarts of the whole job from before we saw it, if they came too quickly for any to have been a real run."""
    job = facts.job
    if job.runs_as not in _RESTARTS_WHOLE or not job.restarts or facts.history.attempts or facts.history.stopped_by_us:
        return 0
    elapsed = (last.pod.created_at or facts.now) - (job.created_at or 0)
    return job.restarts + 1 if elapsed / job.restarts < BACKOFF_RESET and not _was_productive(last, facts) else 0


def restarts_unseen(facts: Facts) -> Finding | None:
    """Each restart of the whole job deletes the pods that failed. Only their count and pace are left."""
    job, began = facts.job, facts.newest_pod_at
    if job.runs_as not in _RESTARTS_WHOLE or job.restarts < facts.settings.crash_loop_restarts or began is None:
        return None
    if facts.has_ever_stepped or facts.history.attempts or facts.history.stopped_by_us:
        return None
    usual = (began - (job.created_at or 0)) / job.restarts
    if usual >= BACKOFF_RESET or facts.now - began > 1.5 * usual:
        return None
    message = f"the whole job has restarted {counted(job.restarts, 'time')}, every {format_duration(usual)} on average"
    evidence = [quote_event(event) for event in job.events if event.warning][-2:]
    advice = "Each restart deletes the pods and their logs. Follow the logs through the next failure to see its cause."
    return finding("crash-loop", Severity.ERROR, message, began, evidence, confirmed=False, advice=advice)


def eviction_loop(facts: Facts) -> Finding | None:
    """One pod after another outgrows its storage, or is refused by its node. Each successor alone looks sound."""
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
            return finding(
                last.code,
                Severity.ERROR,
                message,
                last.at,
                last.evidence,
                culprit=culprit,
                confirmed=False,
                retry=last.retry,
            )
    return None


def damage(facts: Facts, failures: Failures) -> Severity | None:
    """What dead and lost pods mean by themselves: an error once nothing is going to bring them back."""
    exits = [(replica, run) for replica, run in failures.exits if facts.matters(run.pod)]
    if not exits and not failures.lost_pods:
        return None
    if any(_is_final(replica, run, failures) for replica, run in exits):
        return Severity.ERROR
    return error_if(
        any(
            not lost.replaced
            and _is_vital(lost.name, facts)
            and facts.now > facts.after_seen_time(lost.ended_at, _time_to_notice(facts))
            for lost in failures.lost_pods
        )
    )


def head_took_the_driver(root: Cause, facts: Facts) -> bool:
    """A Ray submitter exits 0 when its stream closes. If that was as the head died, it did not hand the job over."""
    leader = facts.leader_run
    if facts.job.style is not Style.RAY or root.pod is None or root.pod.role != "head":
        return False
    if leader is None or not leader.succeeded or leader.ended_at is None:
        return False
    together = root.at - SAME_MOMENT <= leader.ended_at <= root.at + MOVED_ON
    return together and facts.now > facts.after_seen_time(leader.ended_at, _time_to_notice(facts))


def _time_to_notice(facts: Facts) -> float:
    """Long enough for a replacement to appear, or for the next step to show that the pod was not needed."""
    return max(min(2 * DNS_SETTLES, facts.settings.stall_timeout), 2 * facts.longest_gap)


def _is_final(replica: Replica, run: Run, failures: Failures) -> bool:
    facts = failures.facts
    stays_down = replica.pod.finished or replica.pod.spec.restart_policy == "Never"
    if run is not replica.run or not stays_down or not _is_vital(replica.pod.name, facts):
        return False
    if failures.raced(run) and facts.now < (failures.race_ends_at or 0):
        return False
    by_job = replica.pod.owner is not None and replica.pod.owner.api_version == "batch/v1"
    wait: float = JOB_REPLACEMENT_TIME if by_job else REPLACEMENT_TIME
    if not replica.pod.leader and facts.progress_run and facts.progress_run.running:
        wait = max(wait, _time_to_notice(facts))
    return facts.now > facts.after_seen_time(run.ended_at or facts.now, wait)


def _is_vital(name: str, facts: Facts) -> bool:
    if facts.job.style is Style.INDEPENDENT:
        return not facts.at_work
    if not facts.running:
        return True
    leader = facts.leader_run
    if leader and leader.pod.name == name and facts.job.style is not Style.PEERS:
        return True
    # Without steps to tell by, a launcher that lives on may be an elastic one that has let the worker go.
    return not facts.is_elastic and (facts.job.style is Style.PEERS or leader is None or not leader.running)
