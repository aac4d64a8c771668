"""Attempts that each train for a while, and never get further than the one before."""

from msgspec.structs import replace

from monitor.diagnosis.causes.attempts import visible_attempts
from monitor.diagnosis.causes.cause import Tier, first_cause
from monitor.diagnosis.causes.failures import Failures
from monitor.diagnosis.findings import finding
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.replicas import clean_since
from monitor.diagnosis.state.runs import Reach, furthest, latest
from monitor.model.history import Attempt
from monitor.model.report import Finding, Severity
from monitor.model.text import counted


def no_progress_across_restarts(facts: Facts, failures: Failures) -> Finding | None:
    attempts = facts.history.attempts or visible_attempts(failures)
    trained = [attempt for attempt in attempts if attempt.highest_step is not None]
    streak = _failed_since_best(trained, facts)
    needed = max(2, facts.settings.crash_loop_restarts)
    if len(streak) < needed:
        return _repeats_itself(facts) if len(facts.history.attempts) < 2 else None
    best = furthest(Reach(attempt.highest_epoch, attempt.highest_step) for attempt in trained)
    # Its owner may have mended it, and begun again from step 0: outlasting the failed attempts also clears it.
    longest = max((attempt.ended_at or 0) - (attempt.started_at or 0) for attempt in streak[1:])
    lasted = (facts.progress_at or 0) - (facts.attempt_started_at or facts.now)
    if (facts.progress_run and facts.progress_run.reach.order > best.order) or lasted > 1.5 * longest:
        return None
    if facts.leader and facts.has_other_tasks(facts.leader.pod):
        return None
    message = f"the last {len(streak)} attempts trained and failed, and none passed step {best.step:.0f}"
    evidence = facts.progress_run.last_words(1) if facts.progress_run else ()
    # The attempt that set the mark did get further, so it takes one more to be sure.
    certain = sum(not attempt.advanced for attempt in streak) >= needed
    since = streak[needed - 1].ended_at
    return finding("no-progress-across-restarts", Severity.ERROR, message, since, evidence, confirmed=certain)


def recurring_cause(futile: Finding, failures: Failures) -> Finding | None:
    """What ended the attempt before this one. Steps have not cleared it, since they lead to the same place."""
    runs = [run for replica in failures.facts.replicas for run in replica.runs[-2:] if run.failed]
    last_start = latest(run.started_at for run in runs) or 0
    cause = first_cause(
        [cause for run in runs if (run.ended_at or 0) >= last_start for cause in failures.causes_of(run)]
    )
    if cause is None or cause.tier is not Tier.DIRECT or cause.code == "unknown-failure":
        return None
    return replace(failures.explain(cause, futile.severity), confidence=futile.confidence, retry=futile.retry)


def _failed_since_best(trained: list[Attempt], facts: Facts) -> list[Attempt]:
    """From the one that got furthest on. Pods that keep being taken away are no fault of the job's."""
    best = max((place for place, attempt in enumerate(trained) if attempt.advanced), default=0)
    since = clean_since(facts.job, facts.history)
    return [each for each in trained[best:] if each.failed and not each.preempted and (each.ended_at or 0) > since]


def _repeats_itself(facts: Facts) -> Finding | None:
    """With no history, two runs are all there is: both began at the same step, after many restarts."""
    replica = next((replica for replica in facts.replicas if len(replica.runs) > 1 and replica.runs[-2].stepped), None)
    if replica is None or facts.has_other_tasks(replica.pod) or not facts.is_needed(replica.pod):
        return None
    before, run = replica.runs[-2:]
    old, new = before.digest, run.digest
    if not (old and new and before.failed and old.from_start and new.from_start and old.highest_step):
        return None
    if run.number < facts.settings.crash_loop_restarts or run.reach.order > before.reach.order:
        return None
    # Earlier runs were like the last one if their number and its length account for the pod's age.
    elapsed = (run.started_at or 0) - (run.pod.created_at or 0)
    alike = 0.5 < elapsed / run.number / max(before.duration or 0, 1) < 2
    if not alike or old.first_step is None or old.first_step != new.first_step or old.epoch != new.epoch:
        return None
    message = (
        f"{run.pod.name} has restarted {counted(run.number, 'time')}; its last two runs both began at step "
        f"{old.first_step:.0f}, and the earlier one failed at step {old.highest_step:.0f}"
    )
    evidence = (*before.quote_exit(), *run.last_words(1))
    return finding("no-progress-across-restarts", Severity.ERROR, message, before.ended_at, evidence, confirmed=False)
