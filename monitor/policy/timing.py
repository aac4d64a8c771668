"""The waits between a rule's match and its action."""

from monitor.model.codes import Trait, codes_with
from monitor.model.job import Job
from monitor.model.policy import PolicySettings, Rule
from monitor.model.report import Action, Finding, JobReport, Severity
from monitor.policy.ledger import Announcement, Ledger
from monitor.policy.rules import STALLS

_STEPS_ARE_NO_PROGRESS = codes_with(Trait.STEPS_IN_VAIN)
_RECENT_STEP = 60
_MOST_DOUBLINGS = 6
_CLOCK_SLACK = 30


def is_progressing(report: JobReport, finding: Finding, now: float) -> bool:
    """A last line of defence, whatever the diagnosis: a recent step, taken after the trouble began."""
    step_at = report.last_progress_at
    if step_at is None or _steps_in_vain(report):
        return False
    latest_trouble = max(each.since or 0 for each in (finding, *_errors(report)))
    return step_at > latest_trouble and now - step_at < max(_RECENT_STEP, 2 * (report.usual_gap or 0))


def has_got_further(report: JobReport, ledger: Ledger) -> bool:
    """Since our last action. A job whose loss has diverged again passes every step, and has gained nothing."""
    in_vain = ledger.last and ledger.last.code in _STEPS_ARE_NO_PROGRESS and _steps_in_vain(report)
    return ledger.is_passed_by(report) and not in_vain


def stood_at(rule: Rule, finding: Finding, report: JobReport, job: Job, now: float) -> float:
    """When the finding will have stood long enough. A warning may be far older than the failure beside it."""
    if not rule.for_:
        return 0
    failing_since = min((error.since for error in _errors(report) if error.since), default=0)
    since = max(finding.since or 0, failing_since) or report.started_at or job.admitted_at or job.created_at or now
    return since + rule.for_


def rested_at(rule: Rule, restarts: int, ledger: Ledger, policy: PolicySettings, now: float) -> float:
    """When the pause after our last action ends. `restarts` are those that this action backs off from."""
    if ledger.last is None:
        return 0
    pause = 0.0
    if ledger.failures:
        pause = _doubled(policy.execution.retry_delay, ledger.failures - 1)
    elif restarts:
        pause = _doubled(rule.backoff, restarts - 1)
    # A fault in the manifest is as old as the job, but each attempt gets the rule's whole wait.
    return min(ledger.last.at, now) + max(pause, rule.for_)


def stall_limit(report: JobReport) -> float:
    """How long the job had to be silent to be called stalled; 0 if it is not."""
    stall = next((finding for finding in report.findings if finding.code in STALLS), None)
    silent_since = report.last_progress_at or report.started_at
    if stall is None or stall.since is None or silent_since is None:
        return 0
    return max(0, stall.since - silent_since)


def standing_announcement(
    ledger: Ledger, action: Action, finding: Finding, report: JobReport, reset_at: float
) -> Announcement | None:
    """Notice that was given for another action, or for an earlier spell of trouble, does not count."""
    announcement = ledger.announced
    if announcement is None or announcement.action is not action or announcement.at < reset_at:
        return None
    recovered = (report.last_progress_at or 0) > announcement.at and not _steps_in_vain(report)
    return None if recovered or (finding.since or 0) > announcement.due else announcement


def due_at(rule: Rule, ready_at: float, announcement: Announcement | None, now: float) -> tuple[float, bool]:
    """When the action is due, and whether the announcement stands. To act sooner than we said takes new notice."""
    afresh = max(ready_at, now + rule.notice)
    if announcement is None or announcement.due > afresh + _CLOCK_SLACK:
        return afresh, False
    return max(ready_at, announcement.due, min(announcement.at, now) + rule.notice), True


def _doubled(seconds: float, times: int) -> float:
    return seconds * (1 << min(times, _MOST_DOUBLINGS))


def _errors(report: JobReport) -> list[Finding]:
    return [finding for finding in report.findings if finding.severity is Severity.ERROR]


def _steps_in_vain(report: JobReport) -> bool:
    return any(error.code in _STEPS_ARE_NO_PROGRESS for error in _errors(report))
