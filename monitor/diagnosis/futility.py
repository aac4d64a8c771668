"""Attempts that each train for a while, and never get further than the one before."""

from itertools import takewhile

from monitor.diagnosis.facts import Facts
from monitor.diagnosis.findings import finding
from monitor.diagnosis.runs import Reach, furthest
from monitor.model.report import Finding, Severity
from monitor.model.text import counted


def no_progress_across_restarts(facts: Facts) -> Finding | None:
    trained = [attempt for attempt in facts.history.attempts if attempt.highest_step is not None]
    since_best = takewhile(lambda attempt: not attempt.advanced, reversed(trained))
    futile = [attempt for attempt in since_best if attempt.failed and attempt in facts.attempts]
    if len(futile) < facts.settings.crash_loop_restarts:
        return _repeats_itself(facts) if len(facts.history.attempts) < 2 else None
    best = furthest(Reach(attempt.highest_epoch, attempt.highest_step) for attempt in trained)
    # Its owner may have mended it, and begun again from step 0: outlasting the failed attempts also clears it.
    longest = max((attempt.ended_at or 0) - (attempt.started_at or 0) for attempt in futile)
    lasted = (facts.progress_at or 0) - (facts.attempt_started_at or facts.now)
    if (facts.pacer and facts.pacer.reach.order > best.order) or lasted > 1.5 * longest:
        return None
    message = f"the last {len(futile)} attempts trained and failed, and none passed step {best.step:.0f}"
    evidence = facts.pacer.last_words(1) if facts.pacer else ()
    since = futile[-facts.settings.crash_loop_restarts].ended_at
    return finding("no-progress-across-restarts", Severity.ERROR, message, since, evidence)


def _repeats_itself(facts: Facts) -> Finding | None:
    """With no history, two runs are all there is: both began at the same step, after many restarts."""
    seat = facts.leader
    if seat is None or len(seat.runs) < 2:
        return None
    before, run = seat.runs[-2:]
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
