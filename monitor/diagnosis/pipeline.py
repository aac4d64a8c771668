"""Run the detectors that fit the job's state, and put the root cause first."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from monitor.diagnosis.causes.cause import CATCHABLE, Cause, Tier
from monitor.diagnosis.causes.device_choice import blame_device_choice
from monitor.diagnosis.causes.failures import DNS_SETTLES, Failures
from monitor.diagnosis.causes.nodes import suspect_node
from monitor.diagnosis.detectors import crashes, endings, not_released, pace, pending, unused_gpus
from monitor.diagnosis.detectors.manifest_faults import grade, logged_world_size
from monitor.diagnosis.detectors.no_progress import no_progress_across_restarts, recurring_cause
from monitor.diagnosis.detectors.placement import workers_without_ranks
from monitor.diagnosis.detectors.stalls import STALL_CODES, out_of_step, stall
from monitor.diagnosis.findings import SEVERITY_ORDER, error_if, finding, quote_status, standing_key
from monitor.diagnosis.rank import ranked
from monitor.diagnosis.state import coverage, joining, usage
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.replicas import is_our_doing
from monitor.diagnosis.state.runs import latest
from monitor.diagnosis.state.silence import Silence, Stage, is_asleep, preparing_peer
from monitor.model.job import State, Style
from monitor.model.report import Confidence, Evidence, Finding, Severity


def detect(facts: Facts, failures: Failures, silence: Silence | None, manifest: Sequence[Finding]) -> list[Finding]:
    job = facts.job
    if job.deleted_at is not None or job.state in (State.QUEUED, State.SUSPENDED) or _was_ended_by_us(facts):
        checks = (pending.inadmissible, pending.not_resumed) if job.state is State.QUEUED else (endings.deactivated,)
        observed = _present(check(facts) for check in checks)
        manifest = () if _was_ended_by_us(facts) else manifest
    elif job.state is State.SUCCEEDED:
        observed = list(not_released.finished_not_released(facts))
    elif job.state is State.FAILED:
        observed = list(endings.failed(facts, failures))
    else:
        observed = _active(facts, failures, silence)
    observed += _present([not_released.stuck_terminating(facts)])
    observed = [each if each.evidence else replace(each, evidence=_last_known(each, facts)) for each in observed]
    observed = blame_device_choice(observed, manifest, facts)
    stuck = any(each.severity is Severity.ERROR for each in observed)
    findings = ranked(observed, grade(manifest, facts, failures, stuck))
    findings += _present([suspect_node(findings[0], failures)] if findings else [])
    findings.sort(key=lambda each: SEVERITY_ORDER[each.severity])
    return [_backdated(each, facts) for each in findings]


def _last_known(each: Finding, facts: Facts) -> tuple[Evidence, ...]:
    """For a finding about something that did not happen: where its pod, or else the job, was last seen to stand."""
    blamed = (run for run in facts.current if each.culprit and run.pod.name == each.culprit.pod)
    run = next(blamed, None) or facts.leader_run or next(iter(facts.current), None)
    if run is None:
        job = facts.job
        state = job.state if job.has_status else "no status"
        return (quote_status(job.ref.name, job.state_since or job.created_at, state, job.state_message),)
    empty = run.digest is not None and run.digest.read_at is not None and not (run.digest.size or run.digest.error)
    state = ("Running" if run.running else run.pod.phase) + (", with an empty log" if empty else "")
    status = run.quote_exit() or (quote_status(f"{run.pod.name}/{run.container}", run.started_at, state),)
    return (*run.last_words(1), *status)


def _backdated(each: Finding, facts: Facts) -> Finding:
    """A crash loop's evidence is always its latest crash, and the finding is as old as the first."""
    since = facts.history.standing.get(standing_key(each))
    return each if since is None or each.code in STALL_CODES else replace(each, since=since)


def _present(findings: Iterable[Finding | None]) -> list[Finding]:
    return [each for each in findings if each is not None]


def _was_ended_by_us(facts: Facts) -> bool:
    return facts.job.state is State.FAILED and is_our_doing(facts.history, facts.job.state_since)


def _active(facts: Facts, failures: Failures, silence: Silence | None) -> list[Finding]:
    if not_released.last_to_finish(facts):
        return list(not_released.finished_not_released(facts))
    waiting = [*pending.pending_pods(facts), *_present([pending.pods_not_created(facts)])]
    symptoms = _symptoms(facts, failures, silence)
    errors = [each for each in symptoms if each.severity is Severity.ERROR]
    root = failures.root
    if root and root.tier is not Tier.DIRECT and waiting and not facts.has_stepped:
        # A peer that never comes up is itself the cause.
        causes = [replace(each, severity=Severity.ERROR) if errors else each for each in waiting]
    elif errors and _only_await_a_preparing_peer(facts, failures):
        causes = []
    else:
        own = _present([_cause(root, failures, errors) if root else None])
        # An exception that we do not know may be the program's own way to say that a peer is missing.
        maybe_fallout = root and root.vague and not facts.has_stepped and facts.job.style is not Style.INDEPENDENT
        causes = [*waiting, *own] if maybe_fallout else [*own, *waiting]
    if root is None and (futile := next((each for each in errors if each.code == "no-progress-across-restarts"), None)):
        causes += _present([recurring_cause(futile, failures)])
    if any(each.code == "launcher-stalled" for each in errors):
        causes += _present([joining.rank_taken_twice(facts) or joining.waits_for_too_many(facts)])
    others = [pace.loss_diverged(facts), pace.training_slow(facts), not_released.idle_session(facts)]
    others += [unused_gpus.fell_back_to_cpu(facts), unused_gpus.one_rank_per_pod(facts), workers_without_ranks(facts)]
    unread = coverage.logs_unavailable(facts, silence)
    findings = [*causes, *symptoms, *_present([*others, unread]), *logged_world_size(facts)]
    # Peers fail as a matter of course while someone debugs in the leader, or while it saves the finished model.
    if is_asleep(facts) or (silence and silence.stage is Stage.DONE and facts.now < silence.due_at):
        return [_only_suspected(each) for each in findings]
    return findings


def _only_await_a_preparing_peer(facts: Facts, failures: Failures) -> bool:
    root, peer = failures.root, preparing_peer(facts)
    return root is not None and peer is not None and root.tier is not Tier.DIRECT and root.run is not peer


def _only_suspected(each: Finding) -> Finding:
    return replace(each, confidence=Confidence.SUSPECTED) if each.severity is Severity.ERROR else each


def _symptoms(facts: Facts, failures: Failures, silence: Silence | None) -> list[Finding]:
    loop = crashes.crash_loop(facts, failures) or crashes.restarts_unseen(facts)
    looping = loop is not None and loop.severity is Severity.ERROR
    symptoms = _present([loop, crashes.eviction_loop(facts), no_progress_across_restarts(facts, failures)])
    apart = list(out_of_step(facts, failures))
    # While a job keeps crashing before its first step, its silence says nothing more.
    covered = looping and not facts.has_stepped and not (silence and silence.speaker.init)
    stalled = _stalled(facts, failures, silence, bool(apart)) if silence and not covered else None
    return [*symptoms, *_present([stalled]), *(apart if looping or stalled else ())]


def _stalled(facts: Facts, failures: Failures, silence: Silence, apart: bool) -> Finding | None:
    if facts.now < silence.due_at or coverage.unheard(facts, silence):
        return None
    conclusive = failures.are_conclusive and not _only_await_a_preparing_peer(facts, failures)
    second_fact = silence.stage is not Stage.DONE and (apart or conclusive)
    if usage.shown_working(facts, silence):
        return stall(facts, silence, confirmed=False, proof=None) if second_fact else None
    idle = usage.shown_idle(facts, silence)
    return stall(facts, silence, second_fact or idle is not None, idle)


def _cause(root: Cause, failures: Failures, errors: list[Finding]) -> Finding | None:
    facts = failures.facts
    if errors:
        if root.code == "unknown-failure" or errors[0].code == "finished-not-released":
            return None
        return failures.explain(root, Severity.ERROR, any(each.confidence is Confidence.CONFIRMED for each in errors))
    severity = crashes.damage(facts, failures)
    if severity is not Severity.ERROR and crashes.head_took_the_driver(root, facts):
        return failures.explain(root, Severity.ERROR, confirmed=False)
    if severity is Severity.WARNING and root.unread and root.run and root.run.pod.leader and failures.raced(root.run):
        message = f"{root.run.pod.name} exited while its peers were still starting"
        return finding("launcher-race", severity, message, root.at, root.evidence, confirmed=False)
    if severity:
        return failures.explain(root, severity)
    severity = _while_steps_are_late(root, facts)
    return failures.explain(root, severity, confirmed=False) if severity else None


def _while_steps_are_late(root: Cause, facts: Facts) -> Severity | None:
    """An error, and then not the step that was due. Only the stall limit can confirm it."""
    since = latest([root.at, facts.progress_at]) or facts.now
    late = max(DNS_SETTLES, 2 * facts.longest_gap)
    if root.waiting or not root.certain or facts.now <= facts.after_seen_time(since, late):
        return None
    digest = facts.progress_run.digest if facts.progress_run else None
    if digest is None or digest.bar or facts.job.elastic or facts.is_elastic or root.code in CATCHABLE:
        return Severity.WARNING
    heard_nothing = (digest.read_at or 0) > since + late and (digest.last_novel_at or 0) < since + late
    return error_if(heard_nothing and root.tier is Tier.DIRECT and facts.now > since + 2 * late)
