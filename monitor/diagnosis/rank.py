"""One finding for each code, the root cause first."""

from msgspec.structs import replace

from monitor.diagnosis.detectors.stalls import STALL_CODES
from monitor.diagnosis.findings import MAX_EVIDENCE, SEVERITY_ORDER
from monitor.model.codes import CODES, Depth, Group
from monitor.model.report import Confidence, Finding, Severity

_DEPTHS = {depth: place for place, depth in enumerate(Depth)}
_UNKNOWN, _SYMPTOM = _DEPTHS[Depth.UNKNOWN], _DEPTHS[Depth.SYMPTOM]
_FIRST_MET = {code: place for place, code in enumerate(CODES)}


def ranked(observed: list[Finding], manifest: list[Finding]) -> list[Finding]:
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
    by_code: dict[str, Finding] = {}
    for each in sorted([*findings, *manifest], key=lambda each: SEVERITY_ORDER[each.severity]):
        by_code.setdefault(each.code, each)
    unique = list(by_code.values())
    return [_in_the_light_of(unique[0], each) for each in unique]


def _depth(each: Finding) -> int:
    return _DEPTHS[CODES[each.code].depth]


def _accounts_for(fault: Finding, seen: Finding | None) -> bool:
    if seen is None or fault.code == seen.code or _depth(seen) in (_SYMPTOM, _UNKNOWN):
        return True
    return seen.code in CODES[fault.code].leads_to


def _in_the_light_of(root: Finding, each: Finding) -> Finding:
    """A symptom takes its retry from its cause, and an error in the manifest is the second fact that a stall needs."""
    if each.code not in (*STALL_CODES, "crash-loop") or root.severity is not Severity.ERROR or _depth(root) >= _UNKNOWN:
        return each
    if CODES[root.code].group is Group.MANIFEST and root.confidence is Confidence.CONFIRMED:
        each = replace(each, confidence=Confidence.CONFIRMED)
    if CODES[root.code].group is Group.CLUSTER and root.confidence is Confidence.SUSPECTED:
        each = replace(each, confidence=Confidence.SUSPECTED)  # its peers fail only because a pod is slow to start
    return replace(each, retry=root.retry)
