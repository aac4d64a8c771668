"""A restart has succeeded only once the job runs again. Follow it to its first step, or to its next failure."""

from monitor.model.job import Job, State
from monitor.model.policy import PolicySettings
from monitor.model.report import JobReport, Verdict
from monitor.model.time import format_duration, format_time
from monitor.policy.ledger import Ledger, Outcome, read_ledger

_WATCH_LAG = 30  # a Workload may still show our own suspension


def outcome_of_restart(
    job: Job, report: JobReport, ledger: Ledger, policy: PolicySettings, acts_again: bool, now: float
) -> tuple[Outcome, str] | None:
    """None while it is too early to say. The watched job must show the restart, or it may be older than it."""
    restart = ledger.last
    if restart is None or restart.outcome is not Outcome.RESUMED or read_ledger(job).last != restart:
        return None
    started_at = report.started_at if (report.started_at or 0) >= int(restart.began) else None
    stepped_at = report.last_progress_at or 0
    new_pods = (at for pod in job.pods if (at := pod.created_at or 0) >= int(restart.began))
    if stepped_at > min((restart.at, *new_pods)):
        return Outcome.SUCCEEDED, f"it took a step at {format_time(stepped_at)}"
    if job.state is State.SUCCEEDED:
        return Outcome.SUCCEEDED, "it has completed"
    is_new = started_at is not None or _has_failed_since(report, restart.at)
    if job.state is State.FAILED or (is_new and (acts_again or _has_failed_since(report, 0))):
        return Outcome.FAILED, f"it failed again before its first step, with {report.root_cause or 'no known cause'}"
    if job.state is State.SUSPENDED and now - restart.at > _WATCH_LAG:
        return Outcome.CANCELLED, "it was suspended before its first step"
    patience = policy.execution.effect_timeout
    runs = job.state is State.ACTIVE and report.verdict is Verdict.HEALTHY and started_at is not None
    if runs and ledger.high_step is None and now - (started_at or now) >= patience:
        return Outcome.SUCCEEDED, f"it has run for {format_duration(patience)}, and its log has never shown steps"
    return None


def _has_failed_since(report: JobReport, time: float) -> bool:
    return any(finding.proof and (finding.since or 0) >= time for finding in report.findings)
