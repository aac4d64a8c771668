"""A fault that a node reports of itself. It explains a failure that is already there, and never makes one."""

from collections.abc import Iterator

from msgspec.structs import replace

from monitor.diagnosis.candidates import candidate
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.diagnosis.state.facts import Facts
from monitor.model.codes import CODES, Depth, Trait
from monitor.model.nodes import Fault
from monitor.model.report import Candidate, Culprit, Evidence, Retry, Severity

_OUTLIVED_AFTER = 600  # a job that stepped for longer beside a fault was not stopped by it
_NOTICED_WITHIN = 3600  # some health checks run only hourly


def with_node_health(situation: Situation, found: list[Candidate]) -> list[Candidate]:
    root = found[0] if found else None
    if root is None or root.severity is not Severity.ERROR or not situation.facts.signals.nodes:
        return found
    node = next(_unhealthy(root, situation), None)
    if node is None:
        return found
    if CODES[root.code].has(Trait.HARDWARE):  # the log says more of the fault, and the node may say more of its place
        is_there = root.culprit and node.culprit and root.culprit.node == node.culprit.node
        return [root if is_there else replace(root, culprit=node.culprit), node, *found[1:]]
    explained = (each for each in found if CODES[each.code].depth is not Depth.UNKNOWN)
    return [node, *(replace(each, retry=Retry.ELSEWHERE) if _follows_its_cause(each) else each for each in explained)]


def _unhealthy(root: Candidate, situation: Situation) -> Iterator[Candidate]:
    faults = {node.name: node.faults for node in situation.facts.signals.nodes}
    for suspect in _suspects(root, situation.facts):
        if timely := [fault for fault in faults.get(suspect.node or "", ()) if _is_timely(fault, root, situation)]:
            message = f"node {suspect.node}, where {suspect.pod} ran, reports a fault: {timely[0].sign}"
            quoted = (_quote(suspect, fault) for fault in timely[:2])
            yield candidate(
                "node-unhealthy", root.severity, message, root.since, (*quoted, *root.evidence), culprit=suspect
            )


def _suspects(root: Candidate, facts: Facts) -> Iterator[Culprit]:
    """In a hang every rank waits, so any may be the one. A pod that broke names its own node, and clears the others."""
    code = CODES[root.code]
    is_hang = code.has(Trait.STALL) or code.has(Trait.FALLOUT)
    if not (is_hang or code.has(Trait.ENDS_A_POD) or (code.has(Trait.MAY_BE_THE_NODE) and code.has(Trait.ON_HOST))):
        return
    # A launcher or a Ray driver holds no GPU, and only relays what happened elsewhere.
    has_gpus = any(pod.spec.least_gpus for pod in facts.job.pods)
    relays = {pod.name for pod in facts.job.pods if has_gpus and not pod.spec.least_gpus}
    named = root.culprit if root.culprit and root.culprit.node and root.culprit.pod not in relays else None
    if named:
        yield named
    if is_hang or not named:
        pods = (replica.pod for replica in facts.replicas)
        yield from (Culprit(pod.name, pod.node) for pod in pods if pod.node and pod.name not in relays)


def _is_timely(fault: Fault, root: Candidate, situation: Situation) -> bool:
    facts = situation.facts
    began = root.since or facts.now
    if fault.since is None:
        return situation.lifecycle is Lifecycle.ACTIVE or facts.now - began <= _NOTICED_WITHIN
    worked_for = (facts.progress_at or 0) - max(fault.since, facts.attempt_started_at or 0)
    return worked_for <= _OUTLIVED_AFTER and fault.since - began <= _NOTICED_WITHIN


def _quote(suspect: Culprit, fault: Fault) -> Evidence:
    return Evidence(f"node {suspect.node}", fault.since, ": ".join(filter(None, (fault.sign, fault.message))))


def _follows_its_cause(each: Candidate) -> bool:
    return CODES[each.code].has(Trait.STALL) or CODES[each.code].retry_by_cause
