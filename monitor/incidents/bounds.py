"""How often a record is written, and which records make room."""

import math
from collections.abc import Sequence

from msgspec import Struct

from monitor.model.incident import Incident, Summary
from monitor.model.report import Action

_PAUSES = (0, 0, 0, 60, 600, 3600, 4 * 3600, 86400)  # before a change is written, by the number of writes so far
_FIRST_REFRESH = 3600


class Gist(Struct, frozen=True, gc=False):
    """What of an incident is worth a write."""

    confirmed: bool
    ended: bool
    rest: int

    @staticmethod
    def of(incident: Incident) -> "Gist":
        job, decision = incident.report, incident.report.decision
        done = tuple((each.action, each.is_done) for each in incident.actions if each.outcome != "started")
        plan = (decision.planned, decision.enforced) if decision.planned is not Action.NONE else None
        quoted = any(each.source.startswith("log ") for each in job.findings[0].evidence)
        rest = job.root_cause, job.culprit is None, quoted, plan, done, int(job.held_until or 0)
        return Gist(incident.proof is not None, incident.ended_at is not None, hash(rest))


def write_due_at(incident: Incident, written: Gist, written_at: float, writes: int) -> float:
    """The proof and the end never wait: a successor reads from them what has been charged, and what is over."""
    gist = Gist.of(incident)
    if (gist.confirmed, gist.ended) != (written.confirmed, written.ended):
        return 0
    if writes >= len(_PAUSES):
        return math.inf
    if gist != written:
        return written_at + _PAUSES[writes]
    return refresh_due_at(incident, written_at) if incident.gpus else math.inf


def refresh_due_at(incident: Incident, written_at: float) -> float:
    """The cost of one that goes on is brought up to date at 1, 4, 16 and 64 hours, and so on."""
    return written_at + max(_FIRST_REFRESH, 3 * (written_at - incident.noticed_at))


def surplus(summaries: Sequence[Summary], room: int) -> list[Summary]:
    """Those of one namespace that must go: suspicions that came to nothing, then the oldest. Open ones go last."""

    def worth(each: Summary) -> tuple[bool, bool, float]:
        is_open = each.ended_at is None
        return is_open, is_open or each.confirmed, -each.noticed_at if each.ended_at is None else each.ended_at

    return sorted(summaries, key=worth, reverse=True)[room:] if len(summaries) > room else []
