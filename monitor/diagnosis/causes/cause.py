"""Candidate causes of a failure, and the choice of the one that began it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from monitor.diagnosis.state.runs import Run
from monitor.model.codes import CODES, Trait, codes_with
from monitor.model.digest import Hit
from monitor.model.objects import Pod
from monitor.model.report import Evidence, Retry

UNREACHABLE_PEER = codes_with(Trait.UNREACHABLE)
CATCHABLE = codes_with(Trait.CATCHABLE)

REPORTING_LAG = 30
"""The pod that failed first often says so after its victims do: its launcher waits for ranks before it reports."""


class Tier(IntEnum):
    DIRECT = 0  # something went wrong in this pod
    UNREACHABLE = 1  # it could not find or enter a peer
    FALLOUT = 2  # communication broke down
    ECHO = 3  # it only noticed that another process was gone


@dataclass(slots=True, eq=False)
class Cause:
    code: str
    at: float
    message: str
    evidence: tuple[Evidence, ...]
    pod: Pod | None
    run: Run | None = None
    hit: Hit | None = None
    advice: str = ""
    retry: Retry | None = None
    certain: bool = True  # False for an error that the program may have caught
    waiting: bool = False  # it goes on, so it cannot have come before anything else
    preempted: bool = False
    local: bool = False  # a worker's own account of why it cannot be reached
    unread: bool = False  # all we have is its exit code
    recurring: bool = False  # of a container that fails at every start

    @property
    def vague(self) -> bool:
        return CODES[self.code].vagueness > 0

    @property
    def tier(self) -> Tier:
        # A timeout is no mere echo: whatever caused it came long before, so nothing after it can have.
        if self.hit and self.hit.fallout and self.code != "collective-timeout":
            return Tier.ECHO
        if self.code in UNREACHABLE_PEER:
            return Tier.DIRECT if self.local or self.hit is None else Tier.UNREACHABLE
        return Tier.FALLOUT if CODES[self.code].fallout else Tier.DIRECT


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
    if specific.code == "unknown-failure":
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
