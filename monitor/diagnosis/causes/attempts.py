"""Record how each run of the job's leader ended, while the evidence is still there."""

from collections.abc import Iterator, Sequence

from monitor.diagnosis.causes.failures import Failures
from monitor.diagnosis.culprit import culprit_of
from monitor.diagnosis.rank import first_cause
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.replicas import clean_since, is_our_doing
from monitor.diagnosis.state.runs import Reach, Run, furthest
from monitor.model.digest import Digest
from monitor.model.history import Attempt, History, Signals
from monitor.model.job import Job, State
from monitor.model.settings import DetectSettings

MAX_ATTEMPTS = 20
SETTLING_TIME = 120
"""An attempt that has ended is judged again for this long, while the logs that explain it come in."""

_Key = tuple[str, int]  # the pod's UID and the number of its run


def recorded_attempts(history: History, job: Job, digests: Sequence[Digest], now: float) -> tuple[Attempt, ...]:
    attempts = {(attempt.pod_uid, attempt.run): attempt for attempt in history.attempts}
    settled = {key for key, attempt in attempts.items() if _is_settled(attempt, history, now)}
    ends = list(_ends(history, job))
    if settled.issuperset(ends):
        return history.attempts
    _judge(attempts, settled, Failures(Facts(job, digests, history, Signals(), DetectSettings(), now)))
    for uid, number in ends:  # of pods that were stopped, which have no replica
        attempts.setdefault((uid, number), Attempt(uid, number, ended_at=now))
    return tuple(sorted(attempts.values(), key=lambda attempt: attempt.ended_at or 0)[-MAX_ATTEMPTS:])


def visible_attempts(failures: Failures) -> list[Attempt]:
    """Without a history: those whose pods or previous containers are still there."""
    attempts: dict[_Key, Attempt] = {}
    _judge(attempts, set(), failures)
    return list(attempts.values())


def _judge(attempts: dict[_Key, Attempt], settled: set[_Key], failures: Failures) -> None:
    now = failures.facts.now
    for run in _ended_leaders(failures.facts):
        key = run.pod.uid, run.number
        if key not in settled:
            known = attempts.pop(key, None)
            earlier = (each for each in attempts.values() if (each.ended_at or 0) <= (run.ended_at or now))
            best_before = furthest(Reach(each.highest_epoch, each.highest_step) for each in earlier)
            attempts[key] = _better_informed(known, _attempt(run, best_before, failures))


def _ended_leaders(facts: Facts) -> list[Run]:
    return [
        run for replica in facts.replicas if replica.pod.leader for run in replica.runs if not (run.running or run.init)
    ]


def _better_informed(known: Attempt | None, fresh: Attempt) -> Attempt:
    """Evidence also goes: the kubelet keeps one dead run, and we keep few deleted pods."""
    if known is None or fresh.preempted:
        return fresh
    lost_cause = known.failed and not (fresh.failed and fresh.cause)
    return known if lost_cause or (known.highest_step is not None and fresh.highest_step is None) else fresh


def _is_settled(attempt: Attempt, history: History, now: float) -> bool:
    return now > max(attempt.ended_at or 0, history.first_seen_at or 0) + SETTLING_TIME


def _ends(history: History, job: Job) -> Iterator[tuple[str, int]]:
    leaders = [(pod, False) for pod in job.pods if pod.leader]
    leaders += [(each.pod, True) for each in history.departed if each.pod.leader]
    for pod, gone in leaders:
        status = pod.main_status
        if status and (status.exit or (gone and status.running_since)):
            yield pod.uid, status.run
        elif status and status.last_exit:
            yield pod.uid, status.run - (1 if status.running_since else 0)


def _attempt(leader: Run, best_before: Reach, failures: Failures) -> Attempt:
    facts = failures.facts
    start, end = leader.started_at or 0, leader.ended_at or facts.now
    during = [run for run in facts.stepping if start <= (run.progress_at or -1) <= end + 1]
    reach = furthest(run.reach for run in during)
    broken = [
        run for replica in facts.replicas for run in replica.runs if run.failed and start <= (run.ended_at or -1) <= end
    ]
    causes = [cause for run in broken for cause in failures.causes_of(run)]
    causes += [lost.cause for lost in failures.lost_pods if start <= lost.cause.at <= end]
    cause = first_cause(causes)
    culprit = culprit_of(cause, causes, facts) if cause else None
    taken = cause is not None and cause.code == "worker-lost"
    ours = is_our_doing(facts.history, end) or facts.job.state in (State.SUSPENDED, State.QUEUED)
    unread = leader.digest is None or leader.digest.read_at is None
    return Attempt(
        leader.pod.uid,
        leader.number,
        leader.started_at,
        end,
        reach.step,
        reach.epoch,
        advanced=reach.order > best_before.order,
        failed=bool(broken) and not ours and not (cause and cause.preempted),
        preempted=taken,
        raced=failures.raced(leader) and leader.failed,
        cause="" if cause is None or (unread and cause.code == "unknown-failure") else cause.code,
        node=(culprit.node if culprit else None) or "",
    )


def attempts_in_vain(failures: Failures) -> list[Attempt]:
    """The failed attempts from the one that got furthest on, unless the present one has done better."""
    facts = failures.facts
    attempts = facts.history.attempts or visible_attempts(failures)
    trained = [attempt for attempt in attempts if attempt.highest_step is not None]
    streak = _failed_since_best(trained, facts)
    if len(streak) < max(2, facts.settings.crash_loop_restarts):
        return []
    best = furthest(Reach(attempt.highest_epoch, attempt.highest_step) for attempt in trained)
    # Its owner may have mended it, and begun again from step 0: outlasting the failed attempts also clears it.
    longest = max((attempt.ended_at or 0) - (attempt.started_at or 0) for attempt in streak[1:])
    lasted = (facts.progress_at or 0) - (facts.attempt_started_at or facts.now)
    if (facts.progress_run and facts.progress_run.reach.order > best.order) or lasted > 1.5 * longest:
        return []
    return [] if facts.leader and facts.has_other_tasks(facts.leader.pod) else streak


def _failed_since_best(trained: list[Attempt], facts: Facts) -> list[Attempt]:
    """From the one that got furthest on. Pods that keep being taken away are no fault of the job's."""
    best = max((place for place, attempt in enumerate(trained) if attempt.advanced), default=0)
    since = clean_since(facts.job, facts.history)
    return [each for each in trained[best:] if each.failed and not each.preempted and (each.ended_at or 0) > since]
