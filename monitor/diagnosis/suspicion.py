"""Say no more than we know of a job that is only silent."""

from msgspec.structs import replace

from monitor.diagnosis.situation import Situation
from monitor.diagnosis.state.coverage import has_gap_after
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.silence import Silence
from monitor.model.codes import CODES, Trait
from monitor.model.report import Finding

_SILENT = (
    "The job is silent, and a healthy one whose output is held back looks the same. To tell which, see whether its "
    "checkpoints or metrics still change, or run jobwarden diagnose with --inspect. "
)
_ONLY_SILENT_SINCE = (
    " The job has been silent since, and so is a healthy one whose output is held back: see whether its checkpoints "
    "still change, or run jobwarden diagnose with --inspect."
)
_BAR = "The container runtime hides a progress bar until 16 KiB of it is written: log a plain line every minute or so. "
_BUFFERED = (
    "To make its progress visible, set PYTHONUNBUFFERED=1 and print a plain line, not a bar, every minute or so. "
)
_EMPTY = "Its log is empty: if it has printed before, rotation has just emptied it, so look again in a few minutes. "


def hedged(situation: Situation, findings: list[Finding]) -> list[Finding]:
    """A root cause keeps its own fix first, and then carries the doubt too, since its help is the one that is shown."""
    silence = situation.stall
    if silence is None or findings[0].proof:
        return findings
    seen = situation.sight.inspection
    doubt = _SILENT + _why_hidden(silence, situation.facts)
    if seen and seen.why_unsettled:
        doubt = f"A probe cannot tell whether it will go on: {seen.why_unsettled}. "
    root, *others = findings
    if not CODES[root.code].has(Trait.STALL):
        aside = f" {doubt.strip()}" if seen and seen.why_unsettled else _ONLY_SILENT_SINCE
        root = replace(
            root,
            help=root.help.rstrip(".") + "." + aside,
            own_help=root.own_help and root.own_help.rstrip(".") + "." + aside,
        )
    return [
        replace(each, help=f"{doubt}If it is stuck: {each.help[0].lower()}{each.help[1:]}")
        if CODES[each.code].has(Trait.STALL)
        else each
        for each in (root, *others)
    ]


def _why_hidden(silence: Silence, facts: Facts) -> str:
    digest = silence.speaker.digest
    if digest and not digest.size and has_gap_after(silence.since, silence.speaker, facts):
        return _EMPTY
    return _BAR if digest and digest.bar else _BUFFERED
