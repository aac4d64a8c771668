"""Pods that were taken from the job: evicted, preempted, deleted, or on a node that is gone."""

import re
from collections.abc import Iterator

from msgspec import Struct

from monitor.diagnosis.candidates import quote_event, quote_status
from monitor.diagnosis.cause import Cause
from monitor.diagnosis.causes.exits import FAILED_HOOK, FAILED_PROBE, turned_away
from monitor.diagnosis.state.facts import MOVED_ON, Facts
from monitor.diagnosis.state.replicas import Replica, is_our_doing
from monitor.diagnosis.state.runs import earliest, is_disrupted
from monitor.model.job import State, Style
from monitor.model.objects import Event, Pod
from monitor.model.patterns import lazy_pattern
from monitor.model.report import Evidence, Retry

NODE_NOTICED = 60
"""The control plane marks a silent node as not ready after 40 to 50 seconds."""

NODE_GIVEN_UP = NODE_NOTICED + 300
"""And deletes its pods after five minutes more."""

USUAL_GRACE = 30

_TAINTED = frozenset({"DeletionByTaintManager", "TaintManagerEviction"})
_NODE_GONE = _TAINTED | {"NodeNotReady", "NodeLost", "DeletionByPodGC"}
_TAKEN = frozenset(
    {"Killing", "Preempted", "Preempting", "Evict", "Evicted", "TaintManagerEviction", "DeviceTaintManagerEviction"}
    | {"ScaleDown", "Disrupted"}  # of Cluster Autoscaler and Karpenter
)
_POD_STAYS = lazy_pattern(f"{FAILED_PROBE.pattern}|{FAILED_HOOK}|definition changed|^Cancelling deletion")
_OWN_LIMIT = lazy_pattern(r"exceeds the (?:total )?limit|exceeded its local")
_OWN_DELETION = frozenset({"SuccessfulDelete", "SuccessfulDeletePod"})
_RAY_HEAD = lazy_pattern(r"-head(?:-[a-z0-9]{5})?$")
_SHARED_MEMORY = lazy_pattern(r'EmptyDir volume "[^"]*shm[^"]*" exceeds')
_NAMED_POD = lazy_pattern(r"[Pp]od:? [a-z0-9-]+[/.]([a-z0-9.-]*[a-z0-9])")
_STORAGE = lazy_pattern(r"ephemeral|emptydir|diskpressure|nodefs|imagefs|inodes", re.IGNORECASE)


class LostPod(Struct):
    cause: Cause
    name: str
    ended_at: float  # its ranks may have worked until then
    replaced: bool
    witnessed: bool = True  # we saw the pod, and not only an Event about it
    forced: bool = True  # evicted, preempted or cut off, and not merely deleted


def open_lost_pods(facts: Facts, horizon: float | None) -> list[LostPod]:
    """Those that the job has not recovered from. One before `horizon` that was made good is a past attempt's."""
    tidied = _deleted_by_controller(facts)
    seen: set[str] = set()
    lost_pods = []
    for replica in facts.replicas:
        for holder in (*replica.earlier[-1:], replica):
            if lost := lost_pod(holder, holder is not replica, facts):
                lost_pods.append(lost)
                seen.add(lost.name)
    lost_pods.extend(_lost_in_events(facts, seen))
    return [lost for lost in lost_pods if _is_open(lost, facts, horizon, tidied)]


def _is_open(lost: LostPod, facts: Facts, horizon: float | None, tidied: set[str]) -> bool:
    job, at = facts.job, lost.cause.at
    if (lost.name in tidied and not lost.forced) or is_our_doing(facts.history, at) or facts.did_without(lost.ended_at):
        return False
    if job.admitted_at is not None and at <= job.admitted_at and (lost.replaced or not lost.witnessed):
        return False
    if job.state is State.FAILED and job.state_since is not None and at >= job.state_since:
        return False
    if lost.cause.pod and not facts.is_needed(lost.cause.pod):
        return False
    return not (lost.replaced and _was_made_good(lost, facts, horizon))


def _was_made_good(lost: LostPod, facts: Facts, horizon: float | None) -> bool:
    if facts.job.state is State.FAILED:
        return horizon is not None and lost.ended_at < horizon
    if horizon is not None and lost.cause.at < horizon:
        return True
    # Peers that have yet to meet take a replacement in as readily as the original.
    settled = facts.now > (facts.newest_pod_at or 0) + MOVED_ON
    return settled and not facts.has_stepped and facts.job.style is not Style.LAUNCHER


def _deleted_by_controller(facts: Facts) -> set[str]:
    """A controller that ends or restarts the job deletes pods too, and says so."""
    messages = (event.message for event in facts.job.events if event.reason in _OWN_DELETION)
    return {message.rpartition(" ")[2] for message in messages}


def lost_pod(replica: Replica, replaced: bool, facts: Facts) -> LostPod | None:
    pod, run = replica.pod, replica.run
    if run and (run.failed or (run.succeeded and not run.init and pod.deleted_at is None)):
        return None
    if pod.phase == "Failed" and run is None and pod.reason and not is_disrupted(pod):
        cause = turned_away(pod, facts)
        return LostPod(cause, pod.name, cause.at, replaced)
    if not is_disrupted(pod) and replica.present:
        return _on_silent_node(pod, facts) if run and run.running and facts.is_on_silent_node(pod) else None
    if not pod.node or (run and run.succeeded and (run.ended_at or 0) < (replica.left_at or 0)):
        return None
    return _taken(replica, replaced, facts)


def _taken(replica: Replica, replaced: bool, facts: Facts) -> LostPod | None:
    pod, run = replica.pod, replica.run
    condition = pod.condition("DisruptionTarget")
    at = earliest([replica.left_at, condition.since if condition and condition.status else None]) or facts.now
    events = [event for event in facts.events_of(pod) if _is_removal(event) or _is_lasting_outage(event, pod)]
    evidence = [quote_event(event) for event in events if event.reason != "Killing"]
    if condition and condition.status:
        evidence.insert(0, quote_status(pod.name, condition.since, condition.reason, condition.message))
    elif pod.reason:
        evidence.insert(0, quote_status(pod.name, replica.left_at, pod.reason, pod.message))
    if not evidence and _is_routine_deletion(pod.role, facts):
        return None
    reasons = {pod.reason, condition.reason if condition else "", *(event.reason for event in events)}
    stops = [run.ended_at if run and run.exit else None, *(e.last_at for e in events if e.reason == "Killing")]
    reasons = _less_live_node(reasons, at, stops, pod.grace_seconds)
    cause = _describe(pod.name, pod, at, reasons, evidence or [quote_status(pod.name, at, "deleted")], facts)
    if reasons & _NODE_GONE:
        return LostPod(cause, pod.name, cause.at + NODE_NOTICED, replaced)
    return LostPod(
        cause, pod.name, (run.ended_at if run else None) or at + pod.grace_seconds, replaced, forced=bool(evidence)
    )


def _is_lasting_outage(event: Event, pod: Pod) -> bool:
    """A node that was away for a moment leaves the same Event, and the pod's readiness changes again afterwards."""
    ready = pod.condition("Ready")
    back = ready is not None and (ready.since or 0) > (event.last_at or 0) + (0 if ready.status else NODE_NOTICED)
    return event.reason == "NodeNotReady" and not back


def _less_live_node(reasons: set[str], at: float, stops: list[float | None], grace: float) -> set[str]:
    """Any NoExecute taint evicts as an unreachable node's does. A kubelet that stopped the pod promptly was there."""
    prompt = any(stop is not None and at <= stop <= at + grace + USUAL_GRACE for stop in stops)
    return reasons - _TAINTED | {"Evicted"} if prompt and reasons & _TAINTED else reasons


def _is_routine_deletion(role: str, facts: Facts) -> bool:
    """Ray's autoscaler removes idle workers, and a time limit removes everything."""
    return (facts.job.style is Style.RAY and role not in ("head", "submitter")) or "Deadline" in facts.job.state_reason


def _on_silent_node(pod: Pod, facts: Facts) -> LostPod:
    ready = pod.condition("Ready")
    at = (ready.since if ready else None) or facts.now
    events = [event for event in facts.events_of(pod) if event.reason == "NodeNotReady"]
    evidence = [quote_event(event) for event in events] or [quote_status(pod.name, at, "Ready is False")]
    return LostPod(_describe(pod.name, pod, at, {"NodeNotReady"}, evidence, facts), pod.name, at, replaced=False)


def _lost_in_events(facts: Facts, seen: set[str]) -> Iterator[LostPod]:
    """Pods that went before we looked, some of which have a successor of the same name."""
    replicas = {replica.pod.name: replica for replica in facts.replicas}
    for name, events in facts.pod_events.items():
        replica = replicas.get(name)
        taken = [event for event in events if _is_removal(event) and _is_of_earlier_pod(event, replica)]
        if name in seen or not taken:
            continue
        last = taken[-1]
        taken = [event for event in taken if event.about.uid == last.about.uid]
        reasons = {event.reason for event in taken}
        crashing = any(event.reason == "BackOff" and event.about.uid == last.about.uid for event in events)
        role = replica.pod.role if replica else "head" if _RAY_HEAD.search(name) else ""
        if reasons == {"Killing"} and (crashing or _is_routine_deletion(role, facts)):
            continue
        at = min(event.last_at or facts.now for event in taken)
        reasons = _less_live_node(reasons, at, [event.last_at for event in taken if event.reason == "Killing"], 0)
        cause = _describe(name, None, at, reasons, [quote_event(event) for event in taken], facts)
        stand_in = Pod(facts.job.ref.namespace, name, "", role=role)
        cause.pod = replica.pod if replica and replica.pod.uid == last.about.uid else stand_in
        replaced = replica is not None or (facts.newest_pod_at or 0) >= at
        yield LostPod(
            cause,
            name,
            at + (0 if facts.is_elastic else USUAL_GRACE),
            replaced,
            witnessed=False,
            forced=reasons != {"Killing"},
        )


def memory_kills_in_events(facts: Facts) -> Iterator[Cause]:
    """An operator that deletes a dead pod at once may leave its reason in an Event about the job."""
    for event in facts.job.events:
        at = event.last_at or 0
        if not (event.reason == "OOMKilled" or "OOMKilled" in event.message) or facts.recovered_from(at):
            continue
        named = _NAMED_POD.search(event.message)
        pod = Pod(facts.job.ref.namespace, named[1], "") if named else None
        current = at > max(facts.attempt_started_at or 0, facts.job.admitted_at or 0)
        if current and not (pod and any(run.failed and run.pod.name == pod.name for run in facts.current)):
            message = "its operator reported a container killed for host memory"
            yield Cause("host-oom", at - 1, message, (quote_event(event),), pod)


def _is_removal(event: Event) -> bool:
    return event.reason in _TAKEN and not _POD_STAYS.search(event.message)


def _is_of_earlier_pod(event: Event, replica: Replica | None) -> bool:
    if replica is None or event.about.uid not in ("", replica.pod.uid):
        return True
    run = replica.run
    return run is not None and run.number == 0 and (event.last_at or 0) < (run.started_at or 0)


def _describe(
    name: str, pod: Pod | None, at: float, reasons: set[str], evidence: list[Evidence], facts: Facts
) -> Cause:
    said = " ".join(item.text for item in evidence)
    preempted = "preempt" in said.lower() or "because of reclaim" in said  # Volcano, for another queue
    code, retry = "worker-lost", None
    if reasons & _NODE_GONE:
        noticed = pod.condition("Ready") if pod else None
        not_ready_at = noticed.since if noticed and not noticed.status else None
        # The pods of a node that was deleted are collected within a minute.
        delay = NODE_NOTICED if reasons & _NODE_GONE == {"DeletionByPodGC"} else NODE_GIVEN_UP
        at = not_ready_at - NODE_NOTICED if not_ready_at else at - delay
        message = f"the node of {name} stopped answering"
    elif preempted:
        message = f"{name} was preempted"
    elif _SHARED_MEMORY.search(said):
        code, message = "shm-too-small", f"{name} was evicted for outgrowing the sizeLimit of its shared memory"
    elif _STORAGE.search(said):
        code, message = "disk-full", f"{name} was evicted because local storage ran out"
        retry = None if _OWN_LIMIT.search(said) else Retry.ELSEWHERE  # the node's disk, which others may have filled
    elif "node shutdown" in said or "ScaleDown" in reasons:
        message = f"the node of {name} was {'removed by the autoscaler' if 'ScaleDown' in reasons else 'shut down'}"
    elif reasons - {"Killing", ""}:
        message = f"{name} was evicted"
    else:
        message = f"{name} was deleted while the job ran"
    return Cause(code, at, message, tuple(evidence), pod, retry=retry, preempted=preempted)
