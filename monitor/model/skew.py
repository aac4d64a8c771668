"""Move the times that a node stamped onto our clock."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from monitor.model.digest import Digest
from monitor.model.job import Job
from monitor.model.objects import Pod

TOLERANCE = 10
"""Seconds of offset that are left alone: a measurement is no more exact, and no limit is that tight."""

_SET_BY_KUBELET = ("PodReadyToStartContainers", "Initialized", "ContainersReady", "Ready")
_T = TypeVar("_T")


def on_our_clock(job: Job, digests: Sequence[Digest], offsets: Mapping[str, float]) -> tuple[Job, Sequence[Digest]]:
    """`offsets` gives the seconds that each node is ahead of us."""
    shifts = {pod.uid: -offsets[pod.node] for pod in job.pods if pod.node in offsets} if offsets else {}
    if not shifts:
        return job, digests
    pods = tuple(_shifted_pod(pod, shifts[pod.uid]) if pod.uid in shifts else pod for pod in job.pods)
    return replace(job, pods=pods), [
        replace(_shifted(digest, shifts[digest.key.pod_uid]), read_at=digest.read_at)
        if digest.key.pod_uid in shifts
        else digest
        for digest in digests
    ]


def _shifted_pod(pod: Pod, seconds: float) -> Pod:
    conditions = tuple(_shifted(each, seconds) if each.type in _SET_BY_KUBELET else each for each in pod.conditions)
    return replace(pod, statuses=_shifted(pod.statuses, seconds), conditions=conditions)


def _shifted(value: _T, seconds: float, name: str = "") -> _T:
    """Throughout the model, a time's field is called `at` or `since`, or ends with one of them."""
    shifted: Any = value
    if isinstance(value, Struct):
        fields = value.__struct_fields__
        shifted = replace(value, **{field: _shifted(getattr(value, field), seconds, field) for field in fields})
    elif isinstance(value, tuple):
        shifted = tuple(_shifted(item, seconds) for item in value)
    elif isinstance(value, int | float) and name.rpartition("_")[2] in ("at", "since"):
        shifted = value + seconds
    return shifted  # type: ignore[no-any-return]
