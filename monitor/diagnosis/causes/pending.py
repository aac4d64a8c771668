"""Pods that do not get to run: unplaced, without their image or their volumes, or never created."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec import Struct

from monitor.diagnosis.candidates import blame, candidate, error_if, name_pods, quote_event, quote_status
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.replicas import Replica, completed_at
from monitor.diagnosis.state.runs import latest, working_container
from monitor.model.job import Role, State, Style
from monitor.model.objects import Event, Pod
from monitor.model.patterns import lazy_pattern
from monitor.model.report import Candidate, Evidence, Retry, Severity
from monitor.model.time import format_duration

SLOW_START_FACTOR = 3
"""Training images are huge and GPU nodes slow to boot: a wait that reports no error gets this many pending timeouts."""

BUILD_FACTOR = 6
"""A job is often applied while its image is still being built, so what is missing gets this many pending timeouts."""

SETUP_RETRY_TIME = 60
"""A first mount often fails while the kubelet's cache catches up."""

STILL_FAILING = 480
"""The kubelet tries a mount again every two minutes, and may report on a pod only once in five."""

_PULL_ERRORS = frozenset(
    {"ErrImagePull", "ImagePullBackOff", "RegistryUnavailable", "ImageInspectError", "SignatureValidationFailed"}
    | {"ErrImageNeverPull"}  # something may be loading the image onto the node
)
_HOPELESS_PULLS = frozenset({"InvalidImageName"})
_WAITING_NORMALLY = frozenset({"", "ContainerCreating", "PodInitializing", "CrashLoopBackOff"})
_SETUP_EVENTS = frozenset(
    {"FailedMount", "FailedAttachVolume", "FailedMapVolume", "FailedCreatePodSandBox", "NetworkNotReady"}
    | {"FailedPrepareDynamicResources", "FailedCreatePodContainer", "FailedMountOnFilesystemMismatch"}
)
_REFUSED = lazy_pattern(
    r"fail\w* ?(?:to ?)?create|creat\w* ?fail|error creating|is forbidden|denied the request|RayClusterNotFound",
    re.IGNORECASE,
)
_REJECTED = lazy_pattern(r"ValidationError|\w*FailedValidation|InvalidRay(?:Job|Cluster)(?:Spec|Metadata)")
_MAY_PASS = lazy_pattern(
    r"timed out|[ .][Tt]imeout|connection re|too ?many ?requests|\b(?:429|50[0234]) [A-Z]|deadline exceeded"
    r"|QPS exceeded|unexpected EOF|context canceled|already exclusively attached"
    r"|list of registered CSI drivers|expired|try again|failed to (?:extract|unpack|prepare|commit)|content digest"
    r"|in progress|quarantin|lease |no such host|server misbehaving|no route to host"
    r"|^(?:FailedCreatePodSandBox|NetworkNotReady|RegistryUnavailable)"
)
_MALFORMED = lazy_pattern(r"InvalidImageName|runAsNonRoot")
_MISSING = {
    "image-pull-failed": lazy_pattern(
        r"not found|does not exist|manifest unknown|no match for platform|denied|[Uu]nauthori[sz]ed"
    ),
    "pod-setup-failed": lazy_pattern(r'(?:secret|configmap)s? "[^"]+" not found|couldn.t find key|non-existent'),
}
_PULL_EVENTS = ("Pulling", "Pulled")
_REPEATS = _SETUP_EVENTS | {"Failed", "BackOff", *_PULL_EVENTS}
_NODE_ON_ITS_WAY = ("TriggeredScaleUp", "Nominated")  # of Cluster Autoscaler and Karpenter
_NO_REASON_GIVEN = (
    "No refusal is on record, so look at the operator: check that it runs and watches this namespace, and read its "
    "log, and its previous one if it restarts, for this job's name."
)
_WORDS = {
    "unschedulable": "cannot be placed on any node",
    "image-pull-failed": "cannot get an image",
    "pod-setup-failed": "cannot be set up on the node",
}


class _Holdup(Struct, frozen=True):
    code: str
    pod: Pod
    since: float
    evidence: tuple[Evidence, ...]
    overdue: bool
    stated: bool = True  # Kubernetes says what is wrong; it is not just slow


def pending_pods(facts: Facts) -> Iterator[Candidate]:
    holdups: dict[str, list[_Holdup]] = defaultdict(list)
    for replica in facts.replicas:
        if holdup := _holdup(replica, facts):
            holdups[holdup.code].append(holdup)
    for code, group in holdups.items():
        group.sort(key=lambda holdup: (not holdup.overdue, not holdup.stated, holdup.since))
        first = group[0]
        pods = [holdup.pod for holdup in group]
        words = _WORDS[code] if first.stated else "has not started"
        yield candidate(
            code,
            error_if(first.overdue and _holds_up_the_job(pods, facts)),
            f"{name_pods(pods)} {words} (waiting for {format_duration(facts.now - first.since)})",
            first.since,
            first.evidence,
            culprit=blame(first.pod) if len(pods) < len(facts.replicas) or len(pods) == 1 else None,
            retry=Retry.WAIT if not first.stated or _may_pass(first) else None,
        )


def refused_pods(facts: Facts) -> Iterator[tuple[Pod, float]]:
    """Those kept from starting, and since when, by an answer that will be the same tomorrow."""
    pulled = {
        container.image
        for run in facts.current
        for container in run.pod.spec.containers
        if container.name == run.container
    }
    pulled |= {image for replica in facts.replicas if is_pulling(replica.pod, facts) for image in _images(replica.pod)}
    last_start = latest(run.started_at for run in facts.running if not run.number) or 0
    if facts.now - last_start < STILL_FAILING:
        return  # what has let one pod start may reach the others at their next try
    for replica in facts.replicas:
        holdup = _holdup(replica, facts)
        if holdup is None or holdup.code == "unschedulable" or not (holdup.overdue and holdup.stated):
            continue
        if holdup.code == "image-pull-failed" and _images(holdup.pod) <= pulled - {""}:
            continue  # some node has had it, or may be getting it now
        if _is_hopeless(holdup, facts) and not _has_moved_on(holdup, facts):
            yield holdup.pod, holdup.since


def _has_moved_on(holdup: _Holdup, facts: Facts) -> bool:
    """The kubelet has since reported something else of the pod."""
    said_at = latest(item.time for item in holdup.evidence) or facts.now
    return any((event.last_at or 0) > said_at and event.reason not in _REPEATS for event in facts.events_of(holdup.pod))


def is_pulling(pod: Pod, facts: Facts) -> bool:
    """Its last attempt has neither failed nor ended."""
    events = [event for event in facts.events_of(pod) if event.reason in (*_PULL_EVENTS, "Failed")]
    last = max(events, key=lambda event: (event.last_at or 0, event.reason != "Pulling"), default=None)
    return last is not None and last.reason == "Pulling"


def _images(pod: Pod) -> set[str]:
    return {container.image for container in pod.spec.containers}


def _is_hopeless(holdup: _Holdup, facts: Facts) -> bool:
    said = " ".join(item.text for item in holdup.evidence)
    if _MALFORMED.search(said):
        return True
    refusals = [event for event in facts.events_of(holdup.pod) if event.reason in ("Failed", *_SETUP_EVENTS)]
    # A pull may have waited its turn for most of that time, so the answer must also have been repeated.
    spans = ((event.last_at or 0) - (event.first_at or 0) for event in refusals)
    repeated = max(spans, default=math.inf) > facts.settings.pending_timeout / 2
    had_time = repeated and facts.now - holdup.since > BUILD_FACTOR * facts.settings.pending_timeout
    return had_time and not _may_pass(holdup) and _MISSING[holdup.code].search(said) is not None


def is_rejected(facts: Facts) -> bool:
    """By its operator, as it is written."""
    refusal = standing_refusal(facts)
    return not facts.job.pods and refusal is not None and _is_rejection(refusal)


def _may_pass(holdup: _Holdup) -> bool:
    """A registry that is away, a volume that is slow to attach, a subnet with no free address."""
    return any(_MAY_PASS.search(item.text) for item in holdup.evidence)


def _holds_up_the_job(pods: list[Pod], facts: Facts) -> bool:
    """An elastic job, an autoscaled cluster or an array of tasks trains with the pods that it has."""
    if not any(facts.is_needed(pod) for pod in pods) and facts.leader is not None:
        return False
    if facts.has_stepped and facts.running:
        return facts.progress_at is not None and facts.now - facts.progress_at > facts.stall_limit
    novel = latest(run.digest.last_novel_at for run in facts.running if run.digest and not run.init)
    young = facts.now - (facts.attempt_started_at or 0) < facts.settings.launch_timeout
    return young or novel is None or facts.now - novel > facts.settings.launch_timeout / 2


def _holdup(replica: Replica, facts: Facts) -> _Holdup | None:
    pod = replica.pod
    if not replica.present or pod.finished or pod.spec.gated or (replica.run and replica.run.running):
        return None
    if not pod.node:
        return _unplaced(pod, facts)
    since = _set_up_since(pod, facts)
    waited = facts.now - since
    overdue = waited > facts.settings.pending_timeout
    for status in pod.statuses:
        reason = status.waiting_reason
        if reason not in _WAITING_NORMALLY and (status.name == working_container(pod) or replica.run is None):
            said = quote_status(f"{pod.name}/{status.name}", None, reason, status.waiting_message)
            code = "image-pull-failed" if reason in _PULL_ERRORS | _HOPELESS_PULLS else "pod-setup-failed"
            events = [event for event in facts.events_of(pod) if event.reason == "Failed"]
            newest = latest(event.last_at for event in events) or 0
            events = [event for event in events if (event.last_at or 0) > newest - STILL_FAILING]
            evidence = (said, *map(quote_event, sorted(events, key=lambda event: -len(event.message))[:1]))
            return _Holdup(code, pod, since, evidence, overdue or reason in _HOPELESS_PULLS)
    return None if replica.run else _still_creating(pod, since, facts)


def _unplaced(pod: Pod, facts: Facts) -> _Holdup | None:
    condition = pod.condition("PodScheduled")
    since = latest([pod.created_at, facts.job.admitted_at]) or facts.now
    if facts.job.queue and condition:
        since = max(since, condition.since or since)  # scheduling gates may have held it until then
    waited, timeout = facts.now - since, facts.settings.pending_timeout
    no_fit = condition is not None and condition.status is False
    if waited <= timeout and not (no_fit and facts.current):
        return None
    provisioning = any(event.reason in _NODE_ON_ITS_WAY for event in facts.events_of(pod))
    overdue = waited > timeout * (SLOW_START_FACTOR if provisioning else 1)
    if condition and no_fit:
        evidence = (quote_status(pod.name, condition.since, condition.reason, condition.message),)
        return _Holdup("unschedulable", pod, since, evidence, overdue)
    events = [quote_event(event) for event in facts.events_of(pod) if event.reason == "FailedScheduling"]
    evidence = (events[-1] if events else quote_status(pod.name, None, "no scheduler has looked at this pod"),)
    return _Holdup("unschedulable", pod, since, evidence, overdue)


def _set_up_since(pod: Pod, facts: Facts) -> float:
    placed = pod.condition("PodScheduled")
    sidecars = {container.name for container in pod.spec.containers if container.sidecar}
    exits = [status.exit or status.last_exit for status in pod.statuses if status.name not in sidecars]
    marks = [pod.created_at, placed.since if placed else None, *(each.finished_at for each in exits if each)]
    return latest(marks) or facts.now


def _still_creating(pod: Pod, since: float, facts: Facts) -> _Holdup | None:
    waited, timeout = facts.now - since, facts.settings.pending_timeout
    if crashed := _failing_sidecar(pod):
        return _Holdup("pod-setup-failed", pod, since, (crashed,), waited > timeout)
    events = [event for event in facts.events_of(pod) if event.reason in _SETUP_EVENTS or event.reason in _PULL_EVENTS]
    last = max(events, key=lambda event: (event.last_at or 0, event.reason == "Pulling"), default=None)
    age = facts.now - (last.last_at or since) if last else waited
    if last and last.reason in _SETUP_EVENTS and waited > min(SETUP_RETRY_TIME, timeout) and age < STILL_FAILING:
        return _Holdup("pod-setup-failed", pod, since, (quote_event(last),), waited > timeout)
    if waited <= timeout or (last and last.reason == "Pulled" and age < STILL_FAILING):
        return None
    code = "image-pull-failed" if last and last.reason == "Pulling" else "pod-setup-failed"
    said = quote_event(last) if last else quote_status(pod.name, since, pod.phase, "no container has started")
    return _Holdup(code, pod, since, (said,), waited > SLOW_START_FACTOR * timeout, stated=False)


def _failing_sidecar(pod: Pod) -> Evidence | None:
    """The main container does not start before every native sidecar has."""
    for container in pod.spec.containers:
        status = pod.status(container.name) if container.init and container.sidecar else None
        if status and status.restarts > 1 and not status.ready and (ended := status.exit or status.last_exit):
            said = f"this sidecar keeps exiting, last with exit code {ended.code}"
            return quote_status(f"{pod.name}/{status.name}", ended.finished_at, ended.reason, said)
    return None


def pods_not_created(facts: Facts) -> Candidate | None:
    job = facts.job
    if job.pods and facts.has_stepped:
        return None
    refusal = standing_refusal(facts)
    failed_at = _failed_before(refusal, facts) if refusal else None
    if not _lacks_pods(facts, [pod for pod in job.pods if failed_at is None or pod.phase != "Failed"]):
        return None
    since = max(expected_since(facts), failed_at or 0)
    overdue = facts.now > facts.after_seen_time(since, facts.settings.pending_timeout)
    waited = format_duration(facts.now - since)
    if refusal and not (job.pods and _is_rejection(refusal)):
        return refused(refusal, facts, since, overdue)
    if job.pods_elsewhere or _may_be_queued(facts):
        return None
    if not overdue or (
        job.pods and (facts.leader or any(replica.awaited for replica in facts.replicas) or facts.is_elastic)
    ):
        return None
    roles_present = {pod.role for pod in job.pods}
    absent = [role for role in job.roles if role.leads and role.replicas and role.name not in roles_present]
    if job.pods and all(role.created_late and facts.running for role in absent):  # an earlier phase is still at work
        return None
    reason = "no operator has acted on the job" if not job.has_status else "the operator has not created its pods"
    evidence = [quote_event(event) for event in job.events if event.warning][-1:]
    return candidate(
        "pods-not-created", Severity.ERROR, f"{reason} in {waited}", since, evidence, advice=_NO_REASON_GIVEN
    )


def standing_refusal(facts: Facts) -> Event | None:
    job = facts.job
    last = next((event for event in reversed(job.events) if _is_refusal(event) or _is_rejection(event)), None)
    if last is None or any(_created_after(pod, last) for pod in job.pods):
        return None
    return (
        None
        if job.pods_elsewhere and job.state is State.ACTIVE and facts.now - (last.last_at or 0) > STILL_FAILING
        else last
    )


def refused(refusal: Event, facts: Facts, since: float | None, overdue: bool) -> Candidate:
    evidence = [quote_event(refusal)]
    if _is_rejection(refusal):
        return candidate("invalid-spec", Severity.ERROR, "the operator has rejected the job", since, evidence)
    waited = f" (waiting for {format_duration(facts.now - since)})" if since and facts.job.state is State.ACTIVE else ""
    message = f"the operator tries to create the job's pods and cannot{waited}"
    return candidate("pods-not-created", error_if(overdue), message, since, evidence)


def _may_be_queued(facts: Facts) -> bool:
    """Volcano says that it waits for the job's PodGroup, and we have not seen that."""
    job = facts.job
    return job.queue is None and not job.pods and any(event.reason == "PodGroupPending" for event in job.events)


def is_relayed(event: Event) -> bool:
    """The Training Operator repeats its pods' states as Events about the job."""
    return event.message.startswith("Error pod ")


def _is_refusal(event: Event) -> bool:
    if not event.warning or event.about.kind == "Pod" or is_relayed(event):
        return False
    if "already exists" in event.message:  # mostly a controller's race with its own cache
        return event.reason == "ErrResourceExists"  # the name is taken by an object that is not the job's
    return _REFUSED.search(f"{event.reason} {event.message}") is not None


def _is_rejection(event: Event) -> bool:
    return _REJECTED.fullmatch(event.reason) is not None


def _created_after(pod: Pod, refusal: Event) -> bool:
    return (pod.created_at or 0) > (refusal.last_at or 0)


def _failed_before(refusal: Event, facts: Facts) -> float | None:
    """When the last pod failed that the others wait for, and whose replacement may be what is refused."""
    job = facts.job
    if job.state is not State.ACTIVE or job.style is Style.INDEPENDENT or job.elastic or facts.is_elastic:
        return None
    ends = (replica.left_at for replica in facts.replicas if replica.pod.phase == "Failed")
    return latest(at for at in ends if at is not None and at <= (refusal.last_at or 0))


def _lacks_pods(facts: Facts, pods: list[Pod]) -> bool:
    have = Counter(pod.role for pod in pods)
    if facts.job.roles and not any(role.replicas for role in facts.job.roles):  # scaled to nothing, as a way to pause
        return False
    return not have or any(have[role.name] < role.replicas and _is_due(role, facts) for role in facts.job.roles)


def _is_due(role: Role, facts: Facts) -> bool:
    return not role.created_late or not any(replica.awaited for replica in facts.replicas)


def expected_since(facts: Facts) -> float:
    """Pods that have just gone, as in a restart, have not been missing since the job was admitted."""
    job = facts.job
    killings = (event.last_at for event in job.events if event.reason == "Killing")
    stops = (span.end for span in facts.history.stopped_by_us)
    departures = (gone.gone_at for gone in facts.history.departed)
    marks = [job.created_at, job.admitted_at, job.state_since, completed_at(job.pods)]
    return latest([*marks, *killings, *stops, *departures]) or facts.now
