"""Raise or lower what the manifest suggests by what the job has actually done."""

from collections.abc import Iterable

from msgspec.structs import replace

from monitor.diagnosis.candidates import blame
from monitor.diagnosis.cause import Cause, Tier
from monitor.diagnosis.causes.damage import dialled_itself
from monitor.diagnosis.causes.failures import Failures
from monitor.diagnosis.stages.joined_faults import joined_faults
from monitor.diagnosis.state.ending import last_to_finish
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.runs import latest
from monitor.diagnosis.state.silence import is_asleep
from monitor.model.codes import CODES, Trait
from monitor.model.digest import Tag, Weight
from monitor.model.job import State, Style
from monitor.model.report import Candidate, Severity


def grade(found: Iterable[Candidate], facts: Facts, failures: Failures, stuck: bool) -> list[Candidate]:
    """`stuck` says that the job has failed, stalled or keeps crashing."""
    ceiling = _ceiling(facts, stuck)
    since = facts.job.admitted_at or facts.job.created_at
    graded = []
    for each in found:
        if stuck and each.severity is not Severity.ERROR and (harm := _harm(each, facts, failures)):
            evidence, culprit = (*each.evidence, *harm.evidence), each.culprit or (harm.pod and blame(harm.pod))
            message = f"{each.message}; the logs show that this is what went wrong"
            each = replace(each, severity=Severity.ERROR, message=message, evidence=evidence, culprit=culprit or None)
        else:
            each = _lowered(each, ceiling, facts)
        graded.append(replace(each, since=each.since or since))
    # Where the manifest shows the same fault by itself, its words are the more exact.
    known = {each.code for each in graded if each.severity is Severity.ERROR}
    joined = joined_faults(failures) if stuck else ()
    return [*(each for each in joined if each.code not in known), *graded]


def _ceiling(facts: Facts, stuck: bool) -> Severity:
    job = facts.job
    if job.state in (State.SUCCEEDED, State.SUSPENDED) or (job.deleted_at and job.state is not State.FAILED):
        return Severity.ADVICE
    if job.state is State.ACTIVE and last_to_finish(facts):
        return Severity.ADVICE
    if job.state is State.QUEUED or facts.has_ever_stepped or is_asleep(facts) or (not stuck and _is_lively(facts)):
        return Severity.WARNING
    return Severity.ERROR


def _is_lively(facts: Facts) -> bool:
    """Well after its start the program still has new things to say, so whatever we read in the manifest, it runs."""
    speakers = [run for run in facts.running if not run.init and not facts.only_hosts_ranks(run.pod)]
    if any(run.digest is None or run.digest.read_at is None for run in speakers if run is facts.leader_run):
        return True  # for all we know
    novel = latest(run.digest.last_novel_at for run in speakers if run.digest and not run.hits(Weight.FATAL))
    return novel is not None and novel - (facts.attempt_started_at or novel) > facts.settings.launch_timeout / 5


def _lowered(each: Candidate, ceiling: Severity, facts: Facts) -> Candidate:
    if each.severity is Severity.ADVICE:
        return each
    disproved = facts.has_ever_stepped and not CODES[each.code].has(Trait.WASTEFUL)
    ranks_ran = any(run.hits(Weight.BEGAN) for run in facts.running) and facts.job.style is Style.LAUNCHER
    if ceiling is Severity.ADVICE or disproved or (ranks_ran and CODES[each.code].has(Trait.STOPS_THE_LAUNCH)):
        return replace(each, severity=Severity.ADVICE)
    if facts.job.state is State.QUEUED and each.severity is Severity.WARNING:
        return replace(each, severity=Severity.ADVICE)  # nothing is wasted while it waits
    if ceiling is Severity.WARNING and not (each.code == "gang-deadlock" and not facts.running):
        return replace(each, severity=Severity.WARNING)
    return each


def _harm(each: Candidate, facts: Facts, failures: Failures) -> Cause | None:
    """The failure that this advice or warning foretold."""
    causes = failures.causes
    if each.code == "shm-too-small":
        return next((c for c in causes if c.code == "process-crashed" and _is_bus_error(c)), None)
    if facts.has_stepped:
        return None
    if each.code == "master-addr-mismatch":
        if each.severity is Severity.WARNING:
            return next((cause for cause in causes if cause.code == "peer-dns-failure"), None)
        return dialled_itself(facts)
    if each.code == "slots-exceed-resources" and each.severity is Severity.WARNING and _only_launcher_has_gpus(facts):
        # With no pod: the launcher only relays the error, and the culprit is the worker that it names.
        return next((Cause(c.code, c.at, "", c.evidence, None) for c in causes if c.code == "gpu-unavailable"), None)
    if each.code == "sidecar-interference":
        return _blocked_by_proxy(facts, failures)
    if each.code == "world-size-mismatch" and each.severity is Severity.WARNING:
        return next((cause for cause in causes if cause.code == "rendezvous-failure"), None)
    return None


def _only_launcher_has_gpus(facts: Facts) -> bool:
    job = facts.job
    holders = [role for role in job.roles if role.template.least_gpus]
    return job.style is Style.LAUNCHER and len(holders) == 1 and holders[0].leads


def _is_bus_error(cause: Cause) -> bool:
    said = " ".join(item.text for item in cause.evidence).lower()
    return "bus error" in said or "sigbus" in said or "exitcode: -7" in said or "exit code 135" in said


def _blocked_by_proxy(facts: Facts, failures: Failures) -> Cause | None:
    """Traffic goes to a proxy that starts only after the init containers, or that does not pass ranks' traffic on."""
    for run in facts.current:
        late = any(container.sidecar and not container.init for container in run.pod.spec.containers)
        if run.init and late and run.pod.leader:
            return Cause("sidecar-interference", run.started_at or facts.now, "", run.last_words(1), run.pod)
    root = failures.root
    met = any(Tag.JOINED in hit.tags for run in facts.current for hit in run.hits(Weight.BEGAN))
    innocent = met or is_asleep(facts) or (root is not None and root.code not in CODES["sidecar-interference"].leads_to)
    return root if root and root.tier in (Tier.FALLOUT, Tier.ECHO) and not innocent else None
