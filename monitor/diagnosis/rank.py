"""The order of causes: which one began a failure, and which finding stands first."""

from collections.abc import Sequence

from msgspec.structs import replace

from monitor.diagnosis.candidates import MAX_EVIDENCE, SEVERITY_ORDER
from monitor.diagnosis.cause import REPORTING_LAG, Cause, Tier
from monitor.model.codes import CODES, Depth, Trait, codes_with
from monitor.model.report import Candidate, Severity

_DEPTHS = {depth: place for place, depth in enumerate(Depth)}
_UNKNOWN, _SYMPTOM = _DEPTHS[Depth.UNKNOWN], _DEPTHS[Depth.SYMPTOM]
_STALLS = codes_with(Trait.STALL)
_FIRST_MET = {code: place for place, code in enumerate(CODES)}


def first_cause(causes: Sequence[Cause]) -> Cause | None:
    """The earliest specific cause. A less specific one wins only if it clearly came first."""
    causes = [cause for cause in causes if cause.certain] or causes
    best: Cause | None = None
    for tier in reversed(Tier):
        rival = min((cause for cause in causes if cause.tier is tier), key=_order, default=None)
        if rival and (best is None or _displaces(rival, best)):
            best = rival
    return best


def _order(cause: Cause) -> tuple[bool, bool, float]:
    # Among echoes, a launcher's summary of its ranks' exits says the least.
    return cause.tier is Tier.ECHO and cause.vague, cause.waiting, cause.at + CODES[cause.code].vagueness


def _displaces(specific: Cause, general: Cause) -> bool:
    if CODES[specific.code].depth is Depth.UNKNOWN:
        if general.tier is Tier.ECHO:
            return specific.at <= general.at + REPORTING_LAG / 3
        return not specific.unread and (general.waiting or specific.at <= general.at + 1)
    if specific.waiting and not general.waiting:
        return specific.at < general.at
    if specific.vague and general.code == "collective-timeout" and not (general.waiting or specific.recurring):
        return specific.at < general.at
    # Nothing but the hardware causes a hardware fault, however late it is reported.
    if general.tier is Tier.ECHO or general.waiting or specific.recurring or specific.code == "gpu-fault":
        return True
    return specific.at <= general.at + REPORTING_LAG


def ranked(observed: list[Candidate], manifest: list[Candidate]) -> list[Candidate]:
    """The gravest first, and among equals causes before symptoms."""
    findings = sorted(observed, key=lambda each: (SEVERITY_ORDER[each.severity], _depth(each)))
    manifest = sorted(manifest, key=lambda each: _FIRST_MET[each.code])
    seen = findings[0] if findings else None
    fault = next((each for each in manifest if each.severity is Severity.ERROR and _accounts_for(each, seen)), None)
    if fault and seen and _depth(seen) != _SYMPTOM:
        # One cause gets one message, and what it led to becomes its evidence.
        evidence = tuple(dict.fromkeys((*seen.evidence, *fault.evidence)))[:MAX_EVIDENCE]
        findings[0] = replace(fault, evidence=evidence, culprit=fault.culprit or seen.culprit)
    elif fault:
        findings.insert(0, fault)
    by_code: dict[str, Candidate] = {}
    for each in gravest_first([*findings, *manifest]):
        by_code.setdefault(each.code, each)
    unique = list(by_code.values())
    return [_in_the_light_of(unique[0], each) for each in unique]


def gravest_first(found: list[Candidate]) -> list[Candidate]:
    return sorted(found, key=lambda each: SEVERITY_ORDER[each.severity])


def _depth(each: Candidate) -> int:
    return _DEPTHS[CODES[each.code].depth]


def _accounts_for(fault: Candidate, seen: Candidate | None) -> bool:
    if seen is None or fault.code == seen.code or _depth(seen) in (_SYMPTOM, _UNKNOWN):
        return True
    return seen.code in CODES[fault.code].leads_to


def _in_the_light_of(root: Candidate, each: Candidate) -> Candidate:
    """A symptom takes its retry from its cause."""
    if (
        not (each.code in _STALLS or CODES[each.code].retry_by_cause)
        or root.severity is not Severity.ERROR
        or _depth(root) >= _UNKNOWN
    ):
        return each
    return replace(each, retry=root.retry)
