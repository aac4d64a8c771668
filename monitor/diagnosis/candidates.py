"""Build candidates, with each code's default advice and retry."""

from collections.abc import Iterable, Sequence

from monitor.model.codes import CODES
from monitor.model.objects import Event, Pod
from monitor.model.report import Candidate, Culprit, Evidence, Retry, Severity

MAX_EVIDENCE = 5
MAX_EVIDENCE_LENGTH = 1000
SEVERITY_ORDER = {Severity.ERROR: 0, Severity.WARNING: 1, Severity.ADVICE: 2}


def candidate(
    code: str,
    severity: Severity,
    message: str,
    since: float | None,
    evidence: Iterable[Evidence] = (),
    *,
    culprit: Culprit | None = None,
    advice: str = "",
    retry: Retry | None = None,
) -> Candidate:
    return Candidate(
        code=code,
        severity=severity,
        message=message,
        help=advice or CODES[code].fix,
        retry=retry or CODES[code].retry,
        since=since,
        evidence=tuple(dict.fromkeys(evidence))[:MAX_EVIDENCE],
        culprit=culprit,
    )


def blame(pod: Pod, rank: int | None = None) -> Culprit:
    return Culprit(pod.name, pod.node or None, rank)


def quote_event(event: Event) -> Evidence:
    text = f"{event.reason}: {event.message}"[:MAX_EVIDENCE_LENGTH]
    return Evidence(f"event {event.about.kind.lower()} {event.about.name}", event.last_at, text)


def quote_status(name: str, time: float | None, *parts: str) -> Evidence:
    return Evidence(f"status {name}", time, ": ".join(part for part in parts if part)[:MAX_EVIDENCE_LENGTH])


def name_pods(pods: Sequence[Pod]) -> str:
    """A subject for a sentence: one pod by name, and how many others."""
    others = len(pods) - 1
    return pods[0].name + (f" and {others} other pod{'s' if others > 1 else ''}" if others else "")


def standing_key(each: Candidate) -> str:
    return f"{each.code} {each.severity}"


def error_if(condition: bool) -> Severity:
    return Severity.ERROR if condition else Severity.WARNING
