"""From a cause to the pod and rank where it began."""

from collections.abc import Sequence

from monitor.diagnosis.candidates import blame
from monitor.diagnosis.cause import Cause, Tier
from monitor.diagnosis.manifest import pod_of_rank
from monitor.diagnosis.state.facts import Facts
from monitor.model.codes import CODES, Trait
from monitor.model.digest import Hit, Tag
from monitor.model.job import Style
from monitor.model.objects import Pod
from monitor.model.patterns import lazy_pattern
from monitor.model.report import Culprit, Retry
from monitor.model.text import whole_number

_ADDRESS = lazy_pattern(r"\b\d{1,3}(?:\.\d{1,3}){3}\b")


def culprit_of(cause: Cause, causes: Sequence[Cause], facts: Facts) -> Culprit | None:
    if cause.pod is None:
        return None
    if cause.run is None:
        return blame(cause.pod)
    if cause.tier is Tier.DIRECT:
        return _where_it_happened(cause, cause.pod, causes, facts)
    if cause.tier is Tier.UNREACHABLE and cause.retry is Retry.NO and cause.hit and "peer" not in cause.hit.details:
        return blame(cause.pod)  # it gave up on a file or a setting of its own, whichever peer it was about to try
    return _other_side(cause, cause.pod, causes, facts)


def _where_it_happened(cause: Cause, printer: Pod, causes: Sequence[Cause], facts: Facts) -> Culprit | None:
    # The launcher's own summary names the first process to exit, where the error line does not.
    summaries = [other.hit for other in causes if other.run is cause.run and other.hit and other.vague]
    hits = [cause.hit, *summaries] if cause.hit else summaries
    killed_itself = cause.hit is None and cause.code in ("host-oom", "worker-lost")
    if not _relays(printer, facts) or killed_itself:
        return blame(printer, next((rank for hit in hits if (rank := _number(hit, "rank")) is not None), None))
    for hit in hits:
        rank = _number(hit, "rank")
        host = hit.details.get("peer" if hit.code == "worker-lost" else "host") or hit.details.get("host", "")
        if pod := facts.pod_at(host) or _pod_of(rank, facts):
            return blame(pod, rank)
    heads = [replica.pod for replica in facts.replicas if replica.pod.role == "head"]
    own = cause.hit or next((hit for hit in summaries if Tag.OF_ITS_PROCESS in hit.tags), None)
    if heads and own and "actor" in own.details and "host" not in own.details:
        return blame(heads[0])  # Ray leaves out the address of the driver's own node
    role = facts.job.role(printer.role)
    if cause.code == "unschedulable" or (hits and CODES[cause.code].has(Trait.ON_HOST) and role and not role.trains):
        hosts = [replica.pod for replica in facts.replicas if facts.only_hosts_ranks(replica.pod)]
        return blame(hosts[0]) if len(hosts) == 1 and CODES[cause.code].has(Trait.ON_HOST) else None
    return blame(printer)


def _other_side(cause: Cause, printer: Pod, causes: Sequence[Cause], facts: Facts) -> Culprit | None:
    # The lines of one failure each hold a part of it: one says what went wrong, and another with whom.
    nearby = [other.hit for other in causes if other.run is cause.run and other.hit and other.tier <= cause.tier]
    for hit in [cause.hit, *nearby] if cause.hit else nearby:
        missing = _number(hit, "peer_rank")
        if pod := _pod_of(missing, facts):
            return blame(pod, missing)
        address = hit.details.get("peer", "")
        peer = facts.pod_at(address) or _only_worker_on(address, facts)
        # A sound master is not to blame for a worker that cannot find it.
        if peer and peer.uid != printer.uid and not (peer.leader and cause.tier is not Tier.ECHO):
            return blame(peer)
    if _relays(printer, facts):
        if cannot_resolve_itself(cause, facts):
            return blame(printer)
        return _where_it_happened(cause, printer, causes, facts) if cause.vague else _lone_host(cause, causes, facts)
    complaining = {other.pod.uid for other in causes if other.pod}
    quiet = [
        replica.pod for replica in facts.replicas if replica.pod.uid not in complaining and facts.is_needed(replica.pod)
    ]
    if cause.code == "collective-timeout":
        # Ranks that time out are the ones that were waiting.
        return blame(quiet[0]) if len(quiet) == 1 else None
    if len(quiet) == 1 and len(complaining) > 1 and cause.tier is not Tier.UNREACHABLE:
        return blame(quiet[0])
    if cause.vague or (len(complaining) == 1 and (cause.tier is Tier.UNREACHABLE or not cause.waiting)):
        return blame(printer)
    return _lone_host(cause, causes, facts)


def cannot_resolve_itself(cause: Cause, facts: Facts) -> bool:
    """A launcher also prints what its workers fail to resolve, but the ssh is its own."""
    if cause.code != "peer-dns-failure" or cause.hit is None or cause.pod is None:
        return False
    peer = facts.pod_at(cause.hit.details.get("peer", ""))
    asks = not _relays(cause.pod, facts) or cause.hit.last.text.startswith("ssh: ")
    return asks and peer is not None and peer.uid == cause.pod.uid


def _only_worker_on(node: str, facts: Facts) -> Pod | None:
    """An error from the way to a kubelet gives only the node's name or address."""
    workers = (replica.pod for replica in facts.replicas if facts.only_hosts_ranks(replica.pod))
    pods = [pod for pod in workers if node and node in (pod.node, pod.node_ip)]
    return pods[0] if len(pods) == 1 else None


def _lone_host(cause: Cause, causes: Sequence[Cause], facts: Facts) -> Culprit | None:
    """The transport failed on one worker only, which names no peer."""
    if cause.code != "network-failure" or cause.tier is not Tier.FALLOUT or cause.waiting:
        return None
    alike = [(each.pod, each.hit) for each in causes if each.hit and (each.code, each.tier) == (cause.code, cause.tier)]
    if any("peer" in hit.details or "peer_rank" in hit.details for _, hit in alike):
        return None
    pods = [_speaker(hit, printer, facts) for printer, hit in alike]
    return blame(pods[0]) if pods and pods[0] and all(pod is pods[0] for pod in pods) else None


def _speaker(hit: Hit, printer: Pod | None, facts: Facts) -> Pod | None:
    if printer and not _relays(printer, facts):
        return None if _ADDRESS.search(hit.last.text) else printer  # either end of a link may be at fault
    return facts.pod_at(hit.details.get("host", "")) or _pod_of(_number(hit, "rank"), facts)


def awaited_pod(hit: Hit, printer: Pod, facts: Facts) -> Pod | None:
    """Whom a line says that a collective is waiting for."""
    if Tag.WITHIN_PROCESS in hit.tags and not _relays(printer, facts):
        return printer
    return _pod_of(_number(hit, "peer_rank"), facts)


def _relays(pod: Pod, facts: Facts) -> bool:
    return facts.job.style in (Style.LAUNCHER, Style.RAY) and not facts.only_hosts_ranks(pod)


def _pod_of(rank: int | None, facts: Facts) -> Pod | None:
    return None if rank is None else pod_of_rank(facts.job, rank)


def _number(hit: Hit, name: str) -> int | None:
    return whole_number(hit.details.get(name, "").partition(",")[0].strip(" []"))
