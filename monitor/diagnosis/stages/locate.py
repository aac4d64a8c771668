"""Say which rank a stalled job waits for, and where that rank is."""

from msgspec.structs import replace

from monitor.diagnosis.candidates import MAX_EVIDENCE
from monitor.diagnosis.situation import Situation
from monitor.diagnosis.stacks import Sight
from monitor.model.codes import CODES, Trait
from monitor.model.report import Candidate

_NAME_NO_RANK = ("collective-timeout",)  # the pod that reports one is only waiting
_AT_THE_LINE = (
    "Find why that rank does not get past the line shown. If such pauses are normal for this job, raise "
    "`jobwarden.io/stall-timeout`."
)


def located(situation: Situation, found: list[Candidate]) -> list[Candidate]:
    sight = situation.sight
    if not (sight.in_silence and situation.stall):
        return found
    return [
        _with_sight(each, sight) if CODES[each.code].has(Trait.STALL) or each.code in _NAME_NO_RANK else each
        for each in found
    ]


def _with_sight(each: Candidate, sight: Sight) -> Candidate:
    """The message reaches Events and alerts, so functions and files go only into the evidence."""
    is_located = sight.culprit and sight.culprit.location and CODES[each.code].has(Trait.STALL)
    return replace(
        each,
        help=_AT_THE_LINE if is_located else each.help,
        message=f"{each.message}; {sight.words}" if sight.words else each.message,
        evidence=(*each.evidence[: MAX_EVIDENCE - 1], *sight.evidence),
        culprit=sight.culprit or each.culprit,
    )
