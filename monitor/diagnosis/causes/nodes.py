"""Nodes on which failures keep beginning."""

from monitor.diagnosis.candidates import candidate
from monitor.diagnosis.cause import Tier
from monitor.diagnosis.causes.failures import Failures
from monitor.diagnosis.rank import first_cause
from monitor.model.codes import Trait, codes_with
from monitor.model.history import History, NodeFailure
from monitor.model.report import Candidate, Culprit, JobReport, Severity, Verdict
from monitor.model.text import counted

REMEMBERED_FOR = 86400
"""Failures longer ago than this say nothing about a node."""

_HARDWARE = codes_with(Trait.HARDWARE)
_MAY_BE_THE_NODE = codes_with(Trait.MAY_BE_THE_NODE)


def node_failures(report: JobReport, history: History) -> tuple[NodeFailure, ...]:
    """This job's failures that a node may be to blame for, to pool into other jobs' signals."""
    found = [(attempt.node, attempt.cause, attempt.ended_at) for attempt in history.attempts if attempt.failed]
    if report.verdict is Verdict.FAILING and report.culprit and report.culprit.node:
        found.append((report.culprit.node, report.findings[0].code, report.findings[0].since))
    return tuple(
        NodeFailure(node, report.namespace, report.uid, code, at)
        for node, code, at in found
        if node and code in _MAY_BE_THE_NODE and at is not None
    )


def suspect_node(root: Candidate, failures: Failures) -> Candidate | None:
    """Only ever a warning beside a failure of the job's own: other tenants' logs feed it."""
    facts, node = failures.facts, root.culprit.node if root.culprit else None
    if node is None or root.code not in _MAY_BE_THE_NODE or root.severity is not Severity.ERROR:
        return None
    recent = (root.since or facts.now) - REMEMBERED_FOR
    others = [
        f for f in facts.signals.node_failures if f.node == node and f.at > recent and f.job_uid != facts.job.ref.uid
    ]
    jobs = len({failure.job_uid for failure in others}) + 1
    # A container that restarts in place has no choice of node, so only attempts in different pods count.
    earlier = {
        attempt.pod_uid
        for attempt in facts.history.attempts
        if attempt.node == node and attempt.cause in _MAY_BE_THE_NODE and (attempt.ended_at or 0) > recent
    }
    attempts = max(len(earlier | {facts.leader.pod.uid if facts.leader else ""}), _failed_pods_on(node, failures))
    hardware = root.code in _HARDWARE or any(failure.code in _HARDWARE for failure in others)
    if max(jobs, attempts if len(facts.replicas) > 1 or hardware else 0) < (2 if hardware else 3):
        return None
    what = counted(jobs, "job") if jobs >= attempts else f"{attempts} attempts of this job"
    message = f"failures of {what} began on node {node}"
    assert root.culprit
    culprit = Culprit(root.culprit.pod, node)
    return candidate("suspect-node", Severity.WARNING, message, root.since, root.evidence[:1], culprit=culprit)


def _failed_pods_on(node: str, failures: Failures) -> int:
    """Without a history: the most pods of one replica that have failed there in turn, each with an error of its own."""
    counts = [0]
    for replica in failures.facts.replicas:
        runs = [run for run in replica.runs if run.failed and run.pod.node == node] if replica.earlier else []
        causes = ((run, first_cause(failures.causes_of(run))) for run in runs)
        counts.append(
            len({run.pod.uid for run, c in causes if c and c.tier is Tier.DIRECT and c.code in _MAY_BE_THE_NODE})
        )
    return max(counts)
