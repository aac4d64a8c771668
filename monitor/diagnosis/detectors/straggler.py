"""A job that steps at the pace of one slow rank."""

from collections.abc import Iterator

from monitor.diagnosis.candidates import candidate
from monitor.diagnosis.detectors import detector
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.model.report import Candidate, Severity


@detector(Lifecycle.ACTIVE)
def straggler(situation: Situation) -> Iterator[Candidate]:
    sight = situation.sight
    if sight.straggler_share and (slow := sight.culprit):
        who = slow.pod if slow.rank is None else f"rank {slow.rank} in {slow.pod}"
        where = f" on {slow.node}" if slow.node else ""
        message = f"the other ranks spend {min(sight.straggler_share, 1):.0%} of their time waiting for {who}{where}"
        yield candidate("straggler", Severity.WARNING, message, sight.started_at, sight.evidence, culprit=slow)
