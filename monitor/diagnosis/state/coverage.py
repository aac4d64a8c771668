"""Unread is not silent: whether we have read enough, and lately enough, to call a stall."""

from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.runs import Run, is_disrupted
from monitor.diagnosis.state.silence import Silence
from monitor.model.report import Severity

READ_PATIENCE = 120
"""Reads that have been asked for get this long to arrive before the job counts as unseen."""


def read_interval(due_at: float, now: float) -> float:
    """How often a stalled job's logs are read again: less often, the longer it has been left standing."""
    return max(READ_PATIENCE, (now - due_at) / 10)


def must_be_heard(facts: Facts) -> list[Run]:
    """A lost node's log cannot be read, and the ranks on a launcher's workers print through the launcher."""
    runs = [run for run in facts.running if run.init or run.stepped or not facts.only_hosts_ranks(run.pod)]
    return [run for run in runs if facts.is_needed(run.pod) and not is_out_of_reach(run, facts)]


def left_running(facts: Facts) -> list[Run]:
    """In a job that is over, the pods whose own logs would show that they are still at work."""
    return [
        run for run in facts.running if not (run.init or facts.only_hosts_ranks(run.pod) or is_out_of_reach(run, facts))
    ]


def is_out_of_reach(run: Run, facts: Facts) -> bool:
    return run.pod.deleted_at is not None or is_disrupted(run.pod) or facts.is_on_silent_node(run.pod)


def unheard(facts: Facts, silence: Silence) -> list[Run]:
    """The runs that may have made progress without our knowing."""
    fresh_from = max(silence.due_at, facts.now - 5 * read_interval(silence.due_at, facts.now))
    runs = [run for run in must_be_heard(facts) if not _was_heard(run, fresh_from, facts)]
    if facts.now <= silence.due_at + READ_PATIENCE:  # a launcher's workers are waited for, unless their reads fail
        runs += [run for run in unread_hosts(facts, silence) if not is_broken(run)]
    # An init container that cannot be read hides no training, as long as the one that we would blame can be.
    return [run for run in runs if not run.init or run is silence.speaker]


def unread_hosts(facts: Facts, silence: Silence) -> list[Run]:
    hosts = [run for run in facts.running if facts.only_hosts_ranks(run.pod) and not is_out_of_reach(run, facts)]
    return [run for run in hosts if run.digest is None or (run.digest.read_at or 0) < silence.due_at]


def _was_heard(run: Run, fresh_from: float, facts: Facts) -> bool:
    digest = run.digest
    if digest is None or digest.read_at is None or digest.read_at < fresh_from or not has_times(run):
        return False
    # A tail shows neither that the job never began nor the long pauses that it is used to.
    return digest.from_start or facts.history.longest_gap > 0 or (facts.has_stepped and not run.stepped)


def has_times(run: Run) -> bool:
    digest = run.digest
    return digest is None or not digest.size or (digest.timestamped and not digest.undated_tail)


def is_broken(run: Run) -> bool:
    return run.digest is not None and (bool(run.digest.error) or not has_times(run))


def is_unseen(facts: Facts) -> bool:
    """Its ranks run, and not one of their logs has been read yet."""
    young = facts.now - (facts.attempt_started_at or facts.now) < facts.settings.launch_timeout
    if young or facts.progress_at is not None:
        return False
    runs = [run for run in must_be_heard(facts) if not run.init]
    return bool(runs) and not any(run.digest and run.digest.read_at is not None for run in runs)


def has_gap_after(since: float, run: Run, facts: Facts) -> bool:
    """Whether it may have said something since then without our knowing."""
    digest, now = run.digest, facts.now
    failing_since = min([since, *(at for key, at in facts.history.standing.items() if key.endswith(Severity.ERROR))])
    fresh_from = max(min(failing_since, now - 2 * READ_PATIENCE), now - 5 * read_interval(failing_since, now))
    if digest is None or digest.read_at is None or digest.read_at < fresh_from or not has_times(run):
        return not (run.init and digest is None)
    # The API shows no difference between a log that was never written and one that has just begun a new file.
    unwatched = (facts.history.first_seen_at or now) - (run.started_at or now) > facts.settings.warmup_timeout
    rotated = unwatched and (digest.first_output_at or now) > since and (run.pod.leader or bool(digest.size))
    return rotated or (digest.gap_ended_at or 0) > since
