"""From a job's situation to its findings, one stage after another."""

from collections.abc import Callable

from msgspec.structs import replace

from monitor.diagnosis.candidates import quote_status, standing_key
from monitor.diagnosis.causes.node_health import with_node_health
from monitor.diagnosis.causes.nodes import suspect_node
from monitor.diagnosis.confirm import confirm
from monitor.diagnosis.detectors import load_detectors
from monitor.diagnosis.rank import gravest_first, ranked
from monitor.diagnosis.situation import Situation
from monitor.diagnosis.stages.device_choice import blame_device_choice
from monitor.diagnosis.stages.explain import explained
from monitor.diagnosis.stages.locate import located
from monitor.diagnosis.stages.manifest_faults import grade
from monitor.diagnosis.stages.suspicion import hedged
from monitor.diagnosis.state.facts import Facts
from monitor.model.codes import CODES, Trait
from monitor.model.report import Candidate, Evidence, Finding, Severity


def _detected(situation: Situation, _: list[Candidate]) -> list[Candidate]:
    return [each for detect in _DETECTORS[situation.lifecycle] for each in detect(situation)]


def _with_evidence(situation: Situation, found: list[Candidate]) -> list[Candidate]:
    return [
        each
        if each.evidence or each.severity is Severity.ADVICE
        else replace(each, evidence=_last_known(each, situation.facts))
        for each in found
    ]


def _ranked_with_the_manifest(situation: Situation, found: list[Candidate]) -> list[Candidate]:
    stuck = any(each.severity is Severity.ERROR for each in found)
    return ranked(found, grade(situation.manifest, situation.facts, situation.failures, stuck))


def _with_suspect_node(situation: Situation, found: list[Candidate]) -> list[Candidate]:
    node = suspect_node(found[0], situation.failures) if found else None
    return gravest_first([*found, node]) if node else found


def _backdated(situation: Situation, found: list[Candidate]) -> list[Candidate]:
    """A crash loop's evidence is always its latest crash, and the finding is as old as the first."""
    standing = situation.facts.history.standing
    return [
        each if CODES[each.code].has(Trait.STALL) else replace(each, since=standing.get(standing_key(each), each.since))
        for each in found
    ]


STAGES: tuple[Callable[[Situation, list[Candidate]], list[Candidate]], ...] = (
    _detected,
    explained,
    _with_evidence,
    located,
    blame_device_choice,
    _ranked_with_the_manifest,
    with_node_health,
    _with_suspect_node,
    _backdated,
)

_DETECTORS = load_detectors()


def findings_of(situation: Situation) -> tuple[list[Finding], str]:
    """The root cause first; and why the errors are only suspected, if they are."""
    found: list[Candidate] = []
    for stage in STAGES:
        found = stage(situation, found)
    findings, veto = confirm(situation, found)
    return hedged(situation, findings), veto


def _last_known(each: Candidate, facts: Facts) -> tuple[Evidence, ...]:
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
