"""Say no more than we know of a job that is only silent."""

from msgspec.structs import replace

from monitor.diagnosis.situation import Situation
from monitor.diagnosis.state.coverage import has_gap_after
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.silence import Silence
from monitor.model.codes import CODES, Trait
from monitor.model.report import Finding, Severity

_SILENT = (
    "The job is silent, and a healthy one whose output is held back looks the same. To tell which, see whether its "
    "checkpoints or metrics still change, or run jobwarden diagnose with --inspect. "
)
_BAR = "The container runtime hides a progress bar until 16 KiB of it is written: log a plain line every minute or so. "
_BUFFERED = (
    "To make its progress visible, set PYTHONUNBUFFERED=1 and print a plain line, not a bar, every minute or so. "
)
_EMPTY = "Its log is empty: if it has printed before, rotation has just emptied it, so look again in a few minutes. "


def hedged(situation: Situation, findings: list[Finding]) -> list[Finding]:
    """The root cause carries the doubt too, since its help is the one that is shown."""
    silence = situation.stall
    if silence is None or findings[0].proof:
        return findings
    seen = situation.sight.inspection
    doubt = _SILENT + _why_hidden(silence, situation.facts)
    if seen and seen.why_unsettled:
        doubt = f"A probe cannot tell whether it will go on: {seen.why_unsettled}. "
    return [
        replace(each, help=_if_stuck(doubt, each.help), own_help=_if_stuck(doubt, each.own_help))
        if each.severity is Severity.ERROR and (place == 0 or CODES[each.code].has(Trait.STALL))
        else each
        for place, each in enumerate(findings)
    ]


def _if_stuck(doubt: str, fix: str) -> str:
    return fix and f"{doubt}If it is stuck: {fix[0].lower()}{fix[1:]}"


def _why_hidden(silence: Silence, facts: Facts) -> str:
    digest = silence.speaker.digest
    if digest and not digest.size and has_gap_after(silence.since, silence.speaker, facts):
        return _EMPTY
    return _BAR if digest and digest.bar else _BUFFERED
