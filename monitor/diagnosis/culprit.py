"""From a cause to the pod and rank where it began."""

from collections.abc import Sequence

from monitor.diagnosis.causes import Cause, Tier
from monitor.diagnosis.facts import Facts
from monitor.diagnosis.findings import blame
from monitor.diagnosis.manifest import pod_of_rank
from monitor.model.digest import Hit
from monitor.model.job import Style
from monitor.model.objects import Pod
from monitor.model.report import Culprit

_ON_THE_RANKS_HOST = frozenset({"gpu-oom", "gpu-fault", "gpu-unavailable", "cuda-error", "host-oom", "shm-too-small"})


def culprit_of(cause: Cause, causes: Sequence[Cause], facts: Facts) -> Culprit | None:
    if cause.pod is None:
        return None
    if cause.hit is None:
        return blame(cause.pod, _rank_in_same_log(cause, causes))
    if cause.tier is Tier.DIRECT:
        return _where_it_happened(cause, cause.pod, causes, facts)
    return _other_side(cause, cause.pod, causes, facts)


def _where_it_happened(cause: Cause, printer: Pod, causes: Sequence[Cause], facts: Facts) -> Culprit | None:
    assert cause.hit
    rank = _number(cause.hit, "rank")
    if not _relays(printer, facts):
        return blame(printer, rank if rank is not None else _rank_in_same_log(cause, causes))
    # The launcher's own summary names the first process to exit, where the error line does not.
    summaries = [other.hit for other in causes if other.run is cause.run and other.hit and other.vague]
    for hit in (cause.hit, *summaries):
        rank = _number(hit, "rank")
        if pod := facts.pod_at(hit.details.get("host", "")) or _pod_of(rank, facts):
            return blame(pod, rank)
    hosts = [seat.pod for seat in facts.seats if facts.only_hosts_ranks(seat.pod)]
    if cause.code in _ON_THE_RANKS_HOST and hosts:
        return blame(hosts[0]) if len(hosts) == 1 else None
    return blame(printer)


def _other_side(cause: Cause, printer: Pod, causes: Sequence[Cause], facts: Facts) -> Culprit | None:
    assert cause.hit
    missing = _number(cause.hit, "peer_rank")
    if pod := _pod_of(missing, facts):
        return blame(pod, missing)
    peer = facts.pod_at(cause.hit.details.get("peer", ""))
    # A sound master is not to blame for a worker that cannot find it.
    looked_for_master = peer is not None and peer.leader and cause.tier is not Tier.ECHO
    if peer and peer.uid != printer.uid and not looked_for_master:
        return blame(peer)
    if _relays(printer, facts):
        return _where_it_happened(cause, printer, causes, facts) if cause.vague else None
    complaining = {other.pod.uid for other in causes if other.pod}
    quiet = [seat.pod for seat in facts.seats if seat.pod.uid not in complaining and facts.is_needed(seat.pod)]
    if cause.code == "collective-timeout":
        # Ranks that time out are the ones that were waiting.
        return blame(quiet[0]) if len(quiet) == 1 else None
    if cause.vague or (len(complaining) == 1 and (cause.tier is Tier.UNREACHABLE or not cause.waiting)):
        return blame(printer)
    return None


def _relays(pod: Pod, facts: Facts) -> bool:
    return facts.job.style in (Style.LAUNCHER, Style.RAY) and not facts.only_hosts_ranks(pod)


def _rank_in_same_log(cause: Cause, causes: Sequence[Cause]) -> int | None:
    """A launcher's report of the rank that died, as opposed to a victim's line with its own rank in front."""
    for other in causes:
        if cause.run and other.run is cause.run and other.hit and other.vague:
            rank = _number(other.hit, "rank")
            if rank is not None:
                return rank
    return None


def _pod_of(rank: int | None, facts: Facts) -> Pod | None:
    return None if rank is None else pod_of_rank(facts.job, rank)


def _number(hit: Hit, name: str) -> int | None:
    first = hit.details.get(name, "").partition(",")[0].strip(" []")
    return int(first) if first.isdecimal() and len(first) < 10 else None
