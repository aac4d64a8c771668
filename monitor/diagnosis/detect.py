"""Run the detectors that fit the job's state, and put the root cause first."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from monitor.diagnosis import coverage, crashes, holding, pace, pending, usage
from monitor.diagnosis.causes import Cause, Tier
from monitor.diagnosis.facts import Facts
from monitor.diagnosis.failures import DNS_SETTLES, Failures
from monitor.diagnosis.findings import SEVERITY_ORDER, finding, quote_status
from monitor.diagnosis.futility import no_progress_across_restarts
from monitor.diagnosis.nodes import suspect_node
from monitor.diagnosis.runs import latest
from monitor.diagnosis.seats import is_our_doing
from monitor.diagnosis.silence import Silence, Stage
from monitor.diagnosis.stalls import out_of_step, stall
from monitor.diagnosis.weighing import EXPLAINS, logged_world_size, lost_race, weigh
from monitor.model.codes import CODES, Group
from monitor.model.job import State
from monitor.model.report import Confidence, Evidence, Finding, Severity


def detect(facts: Facts, failures: Failures, silence: Silence | None, manifest: Sequence[Finding]) -> list[Finding]:
    job = facts.job
    if job.deleted_at is not None or job.state in (State.QUEUED, State.SUSPENDED) or _was_ended_by_us(facts):
        observed = _present([pending.inadmissible(facts) if job.state is State.QUEUED else None])
        manifest = () if _was_ended_by_us(facts) else manifest
    elif job.state is State.SUCCEEDED:
        observed = list(holding.finished_not_released(facts))
    elif job.state is State.FAILED:
        observed = list(_failed(facts, failures))
    else:
        observed = _active(facts, failures, silence)
    observed += _present([holding.stuck_terminating(facts)])
    stuck = any(each.severity is Severity.ERROR for each in observed)
    findings = _ranked(observed, weigh(manifest, facts, failures, stuck))
    if findings:
        findings = [_with_context(each, findings[0]) for each in findings]
        findings += _present([suspect_node(findings[0], facts)])
    return sorted(findings, key=lambda each: SEVERITY_ORDER[each.severity])


def _present(findings: Iterable[Finding | None]) -> list[Finding]:
    return [each for each in findings if each is not None]


def _was_ended_by_us(facts: Facts) -> bool:
    return facts.job.state is State.FAILED and is_our_doing(facts.history, facts.job.state_since)


def _failed(facts: Facts, failures: Failures) -> Iterator[Finding]:
    job, root = facts.job, failures.root
    status = [quote_status(job.ref.name, job.state_since, "Failed", job.state_reason, job.state_message)]
    out_of_time = "deadline" in f"{job.state_reason} {job.state_message}".lower()
    # The time limit kills the pods, and what they say then is its doing.
    if root and not (out_of_time and (root.waiting or root.at >= (job.state_since or 0) - DNS_SETTLES)):
        yield failures.explain(root, Severity.ERROR)
    if out_of_time:
        yield finding(
            "deadline-exceeded", Severity.ERROR, "the job ran into its own time limit", job.state_since, status
        )
    elif root is None:
        yield from (replace(each, severity=Severity.ERROR) for each in pending.pending_pods(facts))
        yield _unexplained(facts, status)
    elif root.tier is not Tier.DIRECT:
        yield from (replace(each, severity=Severity.ERROR) for each in pending.pending_pods(facts))
    yield from lost_race(facts, failures)
    yield from _present([crashes.crash_loop(facts, failures)])
    yield from holding.finished_not_released(facts)


def _unexplained(facts: Facts, status: list[Evidence]) -> Finding:
    job = facts.job
    attempt = next((attempt for attempt in facts.history.attempts[-1:] if attempt.failed), None)
    if attempt and attempt.cause in CODES:
        message = "its pods are gone; this is what ended its last attempt"
        return finding(attempt.cause, Severity.ERROR, message, attempt.ended_at, status)
    words = facts.driver.last_words() if facts.driver else ()
    gone = "" if job.pods else ", and its pods and their logs are gone"
    return finding("unknown-failure", Severity.ERROR, f"the job has failed{gone}", job.state_since, [*status, *words])


def _active(facts: Facts, failures: Failures, silence: Silence | None) -> list[Finding]:
    if holding.last_to_finish(facts):
        return list(holding.finished_not_released(facts))
    waiting = [*pending.pending_pods(facts), *_present([pending.pods_not_created(facts)])]
    loop = crashes.crash_loop(facts, failures)
    symptoms = _present([loop, no_progress_across_restarts(facts)])
    if loop is None or loop.severity is not Severity.ERROR or (silence and silence.speaker.init) or facts.has_stepped:
        symptoms += _stalled(facts, failures, silence)
    cause = _cause(facts, failures, symptoms, waiting)
    others = [pace.loss_diverged(facts), pace.training_slow(facts), holding.idle_session(facts)]
    unread = coverage.logs_unavailable(facts, silence)
    return [*_present([cause]), *waiting, *symptoms, *_present([*others, unread]), *logged_world_size(facts)]


def _stalled(facts: Facts, failures: Failures, silence: Silence | None) -> list[Finding]:
    if silence is None or facts.now < silence.due_at or coverage.unheard(facts, silence):
        return []
    second_fact = failures.root is not None and failures.root.certain and silence.stage is not Stage.DONE
    if usage.shown_working(facts, silence):
        return [stall(facts, silence, confirmed=False, proof=None)] if second_fact else []
    idle = usage.shown_idle(facts, silence)
    return [stall(facts, silence, second_fact or idle is not None, idle), *out_of_step(facts, failures)]


def _cause(facts: Facts, failures: Failures, symptoms: list[Finding], waiting: list[Finding]) -> Finding | None:
    root = failures.root
    if root is None:
        return None
    errors = [each for each in symptoms if each.severity is Severity.ERROR]
    if errors and errors[0].code == "finished-not-released":
        return None
    if root.code == "unknown-failure" and errors:
        return None
    if root.tier is not Tier.DIRECT and waiting and not facts.has_stepped:
        return None  # a peer that never comes up is itself the cause
    if errors:
        return failures.explain(root, Severity.ERROR, any(each.confidence is Confidence.CONFIRMED for each in errors))
    if severity := crashes.damage(facts, failures):
        return failures.explain(root, severity)
    return failures.explain(root, Severity.WARNING, confirmed=False) if _looks_fatal(root, facts) else None


def _looks_fatal(root: Cause, facts: Facts) -> bool:
    """An error, and then not the step that was due. The stall limit decides; until then it is a warning."""
    if root.waiting or not root.certain:
        return False
    quiet = facts.now - (latest([root.at, facts.progress_at]) or facts.now)
    return quiet > max(DNS_SETTLES, 2 * facts.longest_gap)


def _ranked(observed: list[Finding], manifest: list[Finding]) -> list[Finding]:
    """One finding for each code: the gravest first, and among equals causes before symptoms."""
    ordered = sorted(observed, key=lambda each: (SEVERITY_ORDER[each.severity], _depth(each)))
    seen = ordered[0] if ordered else None
    in_order = list(EXPLAINS)
    manifest = sorted(manifest, key=lambda each: in_order.index(each.code) if each.code in EXPLAINS else len(in_order))
    before = [each for each in manifest if seen is None or _accounts_for(each, seen)]
    merged: dict[str, Finding] = {}
    for each in sorted([*before, *ordered, *manifest], key=lambda each: SEVERITY_ORDER[each.severity]):
        kept = merged.setdefault(each.code, each)
        if kept is not each and each is seen:
            merged[each.code] = replace(
                kept, evidence=(*each.evidence, *kept.evidence), culprit=kept.culprit or each.culprit
            )
    return list(merged.values())


def _depth(each: Finding) -> int:
    if each.code == "gang-out-of-step":
        return 1
    if CODES[each.code].fallout or each.code == "peer-dns-failure":
        return 2
    if each.code in ("launcher-race", "deadline-exceeded"):
        return 3
    if CODES[each.code].group is not Group.SYMPTOM:
        return 0
    return 6 if each.code in ("stuck-terminating", "logs-unavailable") else 4 if each.code == "unknown-failure" else 5


def _accounts_for(fault: Finding, seen: Finding) -> bool:
    if fault.severity is not Severity.ERROR:
        return False
    if fault.code == seen.code or CODES[seen.code].group is Group.SYMPTOM:
        return True
    return seen.code in EXPLAINS.get(fault.code, ()) or (fault.code, seen.code) == ("shm-too-small", "process-crashed")


def _with_context(each: Finding, root: Finding) -> Finding:
    """A symptom takes its retry from its cause, and an error in the manifest is the second fact that a stall needs."""
    if each is root or each.code not in ("crash-loop", "launcher-stalled", "training-stalled"):
        return each
    if root.severity is not Severity.ERROR or CODES[root.code].group is Group.SYMPTOM:
        return each
    if CODES[root.code].group is Group.MANIFEST and root.confidence is Confidence.CONFIRMED:
        each = replace(each, confidence=Confidence.CONFIRMED)
    return replace(each, retry=root.retry)
