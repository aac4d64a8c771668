"""Why a job that is still active has the symptoms that it has."""

from collections.abc import Iterator

from msgspec.structs import replace

from monitor.diagnosis.candidates import candidate, error_if
from monitor.diagnosis.cause import CATCHABLE, Cause, Tier
from monitor.diagnosis.causes.damage import damage, head_took_the_driver
from monitor.diagnosis.causes.failures import Failures
from monitor.diagnosis.causes.pending import pending_pods, pods_not_created
from monitor.diagnosis.causes.rank_counts import rank_taken_twice, waits_for_too_many
from monitor.diagnosis.rank import first_cause
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.diagnosis.state.facts import DNS_SETTLES, Facts
from monitor.diagnosis.state.runs import latest
from monitor.diagnosis.state.silence import preparing_peer
from monitor.model.codes import CODES, Depth, Group
from monitor.model.job import Style
from monitor.model.report import Candidate, Severity


def explained(situation: Situation, found: list[Candidate]) -> list[Candidate]:
    if situation.lifecycle is not Lifecycle.ACTIVE:
        return found
    errors = [each for each in found if each.severity is Severity.ERROR and CODES[each.code].group is Group.SYMPTOM]
    errors = [each for each in errors if CODES[each.code].depth is not Depth.ASIDE]
    return [*_causes(situation.failures, errors), *_causes_of_symptoms(situation.failures, errors), *found]


def _causes(failures: Failures, errors: list[Candidate]) -> list[Candidate]:
    facts, root = failures.facts, failures.root
    waiting = [*pending_pods(facts), *filter(None, [pods_not_created(facts)])]
    if root and root.tier is not Tier.DIRECT and waiting and not facts.has_stepped:
        # A peer that never comes up is itself the cause.
        return [replace(each, severity=Severity.ERROR) if errors else each for each in waiting]
    if errors and _only_await_a_preparing_peer(facts, failures):
        return []
    own = list(filter(None, [_cause(root, failures, errors) if root else None]))
    # An exception that we do not know may be the program's own way to say that a peer is missing.
    maybe_fallout = root and root.vague and not facts.has_stepped and facts.job.style is not Style.INDEPENDENT
    return [*waiting, *own] if maybe_fallout else [*own, *waiting]


def _causes_of_symptoms(failures: Failures, errors: list[Candidate]) -> Iterator[Candidate]:
    facts = failures.facts
    for each in errors:
        if each.code == "no-progress-across-restarts" and failures.root is None:
            yield from filter(None, [_recurring_cause(each, failures)])
        elif each.code == "launcher-stalled":
            yield from filter(None, [rank_taken_twice(facts) or waits_for_too_many(facts)])


def _only_await_a_preparing_peer(facts: Facts, failures: Failures) -> bool:
    root, peer = failures.root, preparing_peer(facts)
    return root is not None and peer is not None and root.tier is not Tier.DIRECT and root.run is not peer


def _cause(root: Cause, failures: Failures, errors: list[Candidate]) -> Candidate | None:
    facts = failures.facts
    if errors:
        if root.code == "unknown-failure" or errors[0].code == "finished-not-released":
            return None
        return failures.explain(root, Severity.ERROR)
    severity = damage(facts, failures)
    if severity is not Severity.ERROR and head_took_the_driver(root, facts):
        return failures.explain(root, Severity.ERROR)
    if severity is Severity.WARNING and root.unread and root.run and root.run.pod.leader and failures.raced(root.run):
        message = f"{root.run.pod.name} exited while its peers were still starting"
        return candidate("launcher-race", severity, message, root.at, root.evidence)
    if severity:
        return failures.explain(root, severity)
    severity = _while_steps_are_late(root, facts)
    return failures.explain(root, severity) if severity else None


def _while_steps_are_late(root: Cause, facts: Facts) -> Severity | None:
    """An error, and then not the step that was due."""
    since = latest([root.at, facts.progress_at]) or facts.now
    late = max(DNS_SETTLES, 2 * facts.longest_gap)
    if root.waiting or not root.certain or facts.now <= facts.after_seen_time(since, late):
        return None
    digest = facts.progress_run.digest if facts.progress_run else None
    if digest is None or digest.bar or facts.job.elastic or facts.is_elastic or root.code in CATCHABLE:
        return Severity.WARNING
    heard_nothing = (digest.read_at or 0) > since + late and (digest.last_novel_at or 0) < since + late
    return error_if(heard_nothing and root.tier is Tier.DIRECT and facts.now > since + 2 * late)


def _recurring_cause(futile: Candidate, failures: Failures) -> Candidate | None:
    """What ended the attempt before this one. Steps have not cleared it, since they lead to the same place."""
    runs = [run for replica in failures.facts.replicas for run in replica.runs[-2:] if run.failed]
    last_start = latest(run.started_at for run in runs) or 0
    cause = first_cause(
        [cause for run in runs if (run.ended_at or 0) >= last_start for cause in failures.causes_of(run)]
    )
    if cause is None or cause.tier is not Tier.DIRECT or cause.code == "unknown-failure":
        return None
    return replace(failures.explain(cause, futile.severity), retry=futile.retry)
