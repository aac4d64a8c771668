"""Attempts that each train for a while, and never get further than the one before."""

from collections.abc import Iterator

from monitor.diagnosis.candidates import candidate
from monitor.diagnosis.detectors import detector
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.runs import Reach, furthest
from monitor.model.report import Candidate, Severity
from monitor.model.text import counted


@detector(Lifecycle.ACTIVE)
def no_progress_across_restarts(situation: Situation) -> Iterator[Candidate]:
    facts, streak = situation.facts, situation.attempts_in_vain
    if streak:
        best = furthest(Reach(attempt.highest_epoch, attempt.highest_step) for attempt in (*facts.attempts, *streak))
        message = f"the last {len(streak)} attempts trained and failed, and none passed step {best.step:.0f}"
        evidence = facts.progress_run.last_words(1) if facts.progress_run else ()
        since = streak[max(2, facts.settings.crash_loop_restarts) - 1].ended_at
        yield candidate("no-progress-across-restarts", Severity.ERROR, message, since, evidence)
    elif len(facts.history.attempts) < 2 and (repeat := _repeats_itself(facts)):
        yield repeat


def _repeats_itself(facts: Facts) -> Candidate | None:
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
    return candidate("no-progress-across-restarts", Severity.ERROR, message, before.ended_at, evidence)
