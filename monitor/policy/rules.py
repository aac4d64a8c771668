"""Which rule applies to a failing job: its owner's, then the administrator's, then the built-in ones."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from monitor.model.codes import Trait, codes_with
from monitor.model.job import Job, State
from monitor.model.policy import Match, PolicySettings, Rule
from monitor.model.report import Action, Confidence, Finding, JobReport, Proof, Retry, Severity
from monitor.policy.tuning import stall_action

STALLS = tuple(sorted(codes_with(Trait.STALL)))
NOT_RELEASED = "finished-not-released"
FINISHED = (State.SUCCEEDED, State.FAILED)

_BY_RETRY = {
    Retry.YES: Rule("retry-transient", action=Action.RESTART, max_restarts=3),
    Retry.ONCE: Rule("retry-once", action=Action.RESTART, max_restarts=1),
    # A job that fails again on other nodes, with no step gained, has a fault of its own.
    Retry.ELSEWHERE: Rule("retry-elsewhere", action=Action.RESTART, max_restarts=1),
    Retry.NO: Rule("suspend-hopeless", action=Action.SUSPEND),
    Retry.WAIT: Rule("leave-waiting", action=Action.NONE),
}
_RELEASE = Rule("release-finished", action=Action.TERMINATE)


class Matched(NamedTuple):
    rule: Rule
    finding: Finding


def may_be_acted_on(finding: Finding) -> bool:
    # Other namespaces' logs feed suspect-node, and a tenant must never sway what happens to another's job.
    return finding.severity is not Severity.ADVICE and finding.code != "suspect-node"


def proof_of_failure(report: JobReport) -> Proof | None:
    return next((finding.proof for finding in report.findings if _is_proof(finding)), None)


def matching_rules(report: JobReport, job: Job, policy: PolicySettings) -> Iterator[Matched]:
    """Every rule that matches, in the order in which they decide."""
    for rule in _written_rules(job, policy):
        if finding := _matched_finding(rule.match, report, job):
            yield Matched(rule, finding)
    if policy.builtin_rules:
        for rule, finding in _builtin_rules(report, job):
            yield Matched(replace(rule, notice=policy.notice, backoff=policy.backoff), finding)


def _written_rules(job: Job, policy: PolicySettings) -> Iterator[Rule]:
    if action := stall_action(job, policy.owners):
        yield Rule("owner-on-stall", Match(codes=STALLS, confidence=Confidence.SUSPECTED), action=action)
    for number, rule in enumerate(policy.rules, 1):
        yield rule if rule.name else replace(rule, name=f"rule-{number}")


def _builtin_rules(report: JobReport, job: Job) -> Iterator[Matched]:
    cause = _root_cause(report)
    release = next((f for f in report.findings if f.code == NOT_RELEASED and _is_proof(f)), None)
    # Fallout of a suspected cause can be certain in itself and still prove nothing about the job.
    if cause and _is_proof(cause) and cause.code != NOT_RELEASED and job.state is not State.SUCCEEDED:
        rule = _BY_RETRY[cause.retry]
        if job.state is not State.FAILED or rule.action is Action.RESTART:
            yield Matched(rule, cause)
    if release:
        yield Matched(_RELEASE, release)


def _root_cause(report: JobReport) -> Finding | None:
    errors = [finding for finding in report.findings if finding.severity is Severity.ERROR]
    return next((finding for finding in errors if finding.code == report.root_cause), errors[0] if errors else None)


def _is_proof(finding: Finding) -> bool:
    return finding.proof is not None


def _matched_finding(match: Match, report: JobReport, job: Job) -> Finding | None:
    cause = _root_cause(report)
    if cause is None or not _selects(match, job) or (match.retry and cause.retry not in match.retry):
        return None
    if match.only_suspected and _is_proof(cause):
        return None
    candidates = [finding for finding in report.findings if finding.code in match.codes] if match.codes else [cause]
    if match.confidence is Confidence.CONFIRMED:
        # A warning never has a proof of its own. It counts beside a proven failure, and never beside a suspicion.
        proven = any(map(_is_proof, report.findings))
        candidates = [each for each in candidates if _is_proof(each) or (proven and each.severity is Severity.WARNING)]
    return candidates[0] if candidates else None


def _selects(match: Match, job: Job) -> bool:
    return (
        (not match.kinds or job.kind in match.kinds)
        and (not match.namespaces or job.ref.namespace in match.namespaces)
        and all(job.labels.get(key) == value for key, value in match.labels.items())
    )
