"""What a resume does to a job's start time, and so to its owner's deadline."""

from collections.abc import Iterable, Iterator

from monitor.kinds.objects.fields import Field
from monitor.kinds.objects.stored import Stored
from monitor.kinds.plans import steps
from monitor.model.objects import ObjectRef
from monitor.model.plan import Expect, TimeLimit, Write

_START_TIME = ("status", "startTime")


def clear_start_times(batch_jobs: Iterable[Stored]) -> list[Write]:
    """Early Kubernetes 1.32 to 1.34 refuse the status of a Job that resumes with one, so that it never completes."""
    return [
        steps.optional(each.ref, {_START_TIME: None}, Expect(each.ref, ("spec", "suspend"), (True,)))
        for each in batch_jobs
    ]


def batch_time_limits(batch_jobs: Iterable[Stored]) -> Iterator[TimeLimit]:
    """The Job controller checks the deadline before it resets the start time."""
    for each in batch_jobs:
        manifest = each.open()
        yield from time_limit(each.ref, manifest, manifest["spec"], Expect(each.ref, _START_TIME, (None,)))


def time_limit(target: ObjectRef, manifest: Field, holder: Field, stopped: Expect) -> Iterator[TimeLimit]:
    limit, started = holder["activeDeadlineSeconds"], manifest["status"]["startTime"].time()
    if started and (seconds := limit.number()):
        yield TimeLimit(target, steps.keys(limit), started + seconds, stopped)
