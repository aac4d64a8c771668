"""Unread is not silent: whether we have read enough, and lately enough, to call a stall."""

from monitor.diagnosis.findings import finding, name_pods
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.runs import Run, is_disrupted
from monitor.diagnosis.state.silence import Silence
from monitor.model.report import Evidence, Finding, Severity

READ_PATIENCE = 120
"""Reads that have been asked for get this long to arrive before the job counts as unseen."""


def read_interval(due_at: float, now: float) -> float:
    """How often a stalled job's logs are read again: less often, the longer it has been left standing."""
    return max(READ_PATIENCE, (now - due_at) / 10)


def must_be_heard(facts: Facts) -> list[Run]:
    """A lost node's log cannot be read, and the ranks on a launcher's workers print through the launcher."""
    runs = [run for run in facts.running if run.init or run.stepped or not facts.only_hosts_ranks(run.pod)]
    return [run for run in runs if facts.is_needed(run.pod) and not _is_out_of_reach(run, facts)]


def left_running(facts: Facts) -> list[Run]:
    """In a job that is over, the pods whose own logs would show that they are still at work."""
    return [
        run
        for run in facts.running
        if not (run.init or facts.only_hosts_ranks(run.pod) or _is_out_of_reach(run, facts))
    ]


def _is_out_of_reach(run: Run, facts: Facts) -> bool:
    return run.pod.deleted_at is not None or is_disrupted(run.pod) or facts.is_on_silent_node(run.pod)


def unheard(facts: Facts, silence: Silence) -> list[Run]:
    """The runs that may have made progress without our knowing."""
    fresh_from = max(silence.due_at, facts.now - 5 * read_interval(silence.due_at, facts.now))
    runs = [run for run in must_be_heard(facts) if not _was_heard(run, fresh_from, facts)]
    if facts.now <= silence.due_at + READ_PATIENCE:  # a launcher's workers are waited for, unless their reads fail
        runs += [run for run in unread_hosts(facts, silence) if not _is_broken(run)]
    # An init container that cannot be read hides no training, as long as the one that we would blame can be.
    return [run for run in runs if not run.init or run is silence.speaker]


def unread_hosts(facts: Facts, silence: Silence) -> list[Run]:
    hosts = [run for run in facts.running if facts.only_hosts_ranks(run.pod) and not _is_out_of_reach(run, facts)]
    return [run for run in hosts if run.digest is None or (run.digest.read_at or 0) < silence.due_at]


def _was_heard(run: Run, fresh_from: float, facts: Facts) -> bool:
    digest = run.digest
    if digest is None or digest.read_at is None or digest.read_at < fresh_from or not _has_times(run):
        return False
    # A tail shows neither that the job never began nor the long pauses that it is used to.
    return digest.from_start or facts.history.longest_gap > 0 or (facts.has_stepped and not run.stepped)


def _has_times(run: Run) -> bool:
    digest = run.digest
    return digest is None or not digest.size or (digest.timestamped and not digest.undated_tail)


def logs_unavailable(facts: Facts, silence: Silence | None) -> Finding | None:
    if (
        facts.output_hidden
        and facts.running
        and silence is None
        and not any(replica.awaited for replica in facts.replicas)
    ):
        message = "no pod's log holds the Ray driver's output, so progress cannot be judged"
        advice = "Use submissionMode K8sJobMode or SidecarMode, with a submitter that follows the driver's output."
        return finding("logs-unavailable", Severity.WARNING, message, facts.attempt_started_at, advice=advice)
    runs = _unreadable(facts, silence)
    if not runs:
        return None
    subject = f"the log of {name_pods([run.pod for run in runs])}"
    since = silence.due_at if silence and silence.due_at <= facts.now else runs[0].started_at
    if not _has_times(runs[0]):
        message = f"{subject} has no timestamps on its latest output, so no stall can be judged"
        return finding("logs-unavailable", Severity.WARNING, message, since, advice="Save logs with `--timestamps`.")
    errors = [(run, run.digest.error) for run in runs[:2] if run.digest and run.digest.error]
    evidence = [Evidence(f"log {run.pod.name}/{run.container}", None, error) for run, error in errors]
    message = f"{subject} {'cannot be read' if errors else 'has not been read in full'}, so no stall can be judged"
    return finding("logs-unavailable", Severity.WARNING, message, since, evidence)


def _unreadable(facts: Facts, silence: Silence | None) -> list[Run]:
    if silence and silence.due_at <= facts.now:
        runs = unheard(facts, silence)
        given_up = facts.now > silence.due_at + READ_PATIENCE
        return [run for run in runs if _is_broken(run) or (given_up and not _was_just_read(run, facts))]
    if facts.progress_at is not None:
        return []
    runs = [run for run in must_be_heard(facts) if not run.init]
    speakers = [facts.progress_run] if facts.progress_run else [facts.leader_run] if facts.leader_run in runs else runs
    broken = [run for run in speakers if run and _is_broken(run)]
    return broken if len(broken) == len(speakers) else []


def _was_just_read(run: Run, facts: Facts) -> bool:
    """A tail that has just come in is followed by a read of the whole log, unless that was all that we could get."""
    digest = run.digest
    return bool(digest and digest.from_start and digest.read_at and digest.read_at > facts.now - READ_PATIENCE)


def _is_broken(run: Run) -> bool:
    return run.digest is not None and (bool(run.digest.error) or not _has_times(run))


def is_unseen(facts: Facts) -> bool:
    """Its ranks run, and not one of their logs has been read yet."""
    young = facts.now - (facts.attempt_started_at or facts.now) < facts.settings.launch_timeout
    if young or facts.progress_at is not None:
        return False
    runs = [run for run in must_be_heard(facts) if not run.init]
    return bool(runs) and not any(run.digest and run.digest.read_at is not None for run in runs)
