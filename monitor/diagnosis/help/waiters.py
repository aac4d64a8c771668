"""Which ranks a collective's timeout finds waiting in it."""

from collections.abc import Sequence

from monitor.diagnosis.cause import Cause
from monitor.model.digest import MAX_PER_SIGNATURE
from monitor.model.job import Job, Style
from monitor.model.patterns import lazy_pattern

_CALL = lazy_pattern(r"SeqNum=(\d+), OpType=(\w+), NumelIn=(\d+)")
_FEWEST_RANKS = 3  # of two, each may be in a group of its own


def names_of_waiters(causes: Sequence[Cause], job: Job) -> dict[str, str]:
    """`absent`, `all_in_one` or `all_apart`, or none where the timeouts may be of several groups, or some are lost."""
    trainers = [role for role in job.roles if role.trains]
    world = sum(role.replicas * role.template.gpus for role in trainers)
    in_one_log = max((role.template.gpus for role in trainers), default=0) if job.style is Style.PEERS else world
    hits = (cause.hit for cause in causes if cause.hit and cause.code == "collective-timeout")
    calls = {hit.details.get("rank"): call.groups() for hit in hits if (call := _CALL.search(hit.last.text))}
    if world < _FEWEST_RANKS or in_one_log > MAX_PER_SIGNATURE or not world - 1 <= len(calls) <= world:
        return {}
    absent = [rank for rank in map(str, range(world)) if rank not in calls]
    if len(absent) + len(calls) != world or len({number for number, _, _ in calls.values()}) > 1:
        return {}
    kinds = sorted({f"{operation} of {size}" for _, operation, size in calls.values()})
    if absent:
        return {"absent": absent[0]}
    return {"all_in_one": kinds[0]} if len(kinds) == 1 else {"all_apart": " and ".join(kinds[:2])}
