"""Which ranks a collective's timeout finds waiting in it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from monitor.diagnosis.cause import REPORTING_LAG, Cause
from monitor.diagnosis.state.facts import Facts
from monitor.model.digest import MAX_PER_SIGNATURE
from monitor.model.job import Style
from monitor.model.patterns import lazy_pattern

_CALL = lazy_pattern(r"\[Rank (\d+)\] Watchdog caught [a-z ]+: WorkNCCL\(SeqNum=(\d+), OpType=(\w+), NumelIn=(\d+)")
_SIZES_MAY_DIFFER = ("ALLTOALL", "SEND", "RECV", "COALESCED")
_FEWEST_RANKS = 3  # of two, each may be in a group of its own


class _Call(NamedTuple):
    rank: str
    number: str
    words: str
    at: float


def names_of_waiters(causes: Sequence[Cause], world: int, facts: Facts) -> dict[str, str]:
    """`absent`, `all_in_one` or `all_apart`, if the timeouts are of one collective of all ranks and none is lost."""
    widest = max((role.template.gpus for role in facts.job.roles if role.trains), default=0)
    in_one_log = widest if facts.job.style is Style.PEERS else world
    if world < _FEWEST_RANKS or in_one_log > MAX_PER_SIGNATURE:
        return {}
    calls = {call.rank: call for call in _calls(causes)}
    absent = list(islice((rank for rank in map(str, range(world)) if rank not in calls), 2))
    if len(absent) > 1:
        return {}
    times = [call.at for call in calls.values()]
    if len({call.number for call in calls.values()}) > 1 or max(times) - min(times) > REPORTING_LAG:
        return {}
    if absent:
        return {"absent": absent[0]} if _all_were_read(facts) else {}
    kinds = sorted({call.words for call in calls.values()})
    return {"all_in_one": kinds[0]} if len(kinds) == 1 else {"all_apart": " and ".join(kinds[:2])}


def _calls(causes: Sequence[Cause]) -> Iterator[_Call]:
    """Of the default group, where a rank has the number that it has in the job."""
    for cause in causes:
        found = _CALL.search(cause.hit.last.text) if cause.hit else None
        if cause.hit and found and found[1] == cause.hit.details.get("rank"):
            rank, number, operation, size = found.groups()
            words = operation if operation.startswith(_SIZES_MAY_DIFFER) else f"{operation} of {size} elements"
            yield _Call(rank, number, words, cause.at)


def _all_were_read(facts: Facts) -> bool:
    digests = [replica.run and replica.run.digest for replica in facts.replicas if facts.is_needed(replica.pod)]
    is_whole = len(facts.replicas) >= sum(role.replicas for role in facts.job.roles if role.trains)
    return is_whole and all(each and each.read_at is not None and not each.error for each in digests)
