"""Whether so many jobs stopped together that the cause lies outside them."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from monitor.model.codes import Trait, codes_with
from monitor.model.policy import BreakerSettings
from monitor.model.report import JobReport, Phase, Retry, Verdict
from monitor.policy.rules import NOT_RELEASED

_GAP_MARGIN = 1.5
_SHARED_SERVICES = codes_with(Trait.SHARED_SERVICE)
_NO_STOP = (NOT_RELEASED, "loss-diverged")
_RUNNING = (Phase.STARTING, Phase.TRAINING)


class Census(Struct, frozen=True):
    """What one process sees. Those of several shards add up."""

    running: int = 0  # the stopped ones included
    stops: dict[str, list[int]] = {}  # by namespace, when each stopped job last made progress
    overdue: list[int] = []  # the same, of those that are failing or have been silent for a whole window


class Outage(Struct, frozen=True):
    jobs: int
    running: int
    namespaces: int
    began: float
    overdue: int = 0  # with none, all may be in an ordinary pause, such as a sweep's first evaluation


def take_census(
    reports: Iterable[JobReport], settings: BreakerSettings, now: float, quiet_after: float, seen_since: float = 0
) -> Census:
    """Silence from before `seen_since` does not count: a log that we were not reading only seems silent."""
    running = 0
    stops: dict[str, list[int]] = {}
    overdue = []
    for report in reports:
        stopped_at = _stopped_at(report, now, quiet_after, seen_since)
        if report.phase is Phase.FAILED and stopped_at is not None and now - stopped_at > settings.window:
            continue
        running += _is_running(report) or stopped_at is not None
        if stopped_at is not None:
            stops.setdefault(report.namespace, []).append(int(stopped_at))
            # A long limit of their own must not let silent jobs hold back every action with the breaker closed.
            if report.verdict is Verdict.FAILING or now - stopped_at > settings.window:
                overdue.append(int(stopped_at))
    return Census(running, stops, overdue)


def with_unread_as_stopped(census: Census, reports: Iterable[JobReport], now: float) -> Census:
    """The worst that the jobs whose logs we have not read could show: that they stopped with the others."""
    known = sorted(at for times in census.stops.values() for at in times)
    at = known[len(known) // 2] if known else int(now)
    stops = {namespace: list(times) for namespace, times in census.stops.items()}
    for report in reports:
        if report.verdict is Verdict.UNKNOWN and _is_running(report):
            stops.setdefault(report.namespace, []).append(at)
    return Census(census.running, stops, census.overdue)


def _is_running(report: JobReport) -> bool:
    """Jobs that wait for nodes cost nothing to submit, and a backlog of them would hide any outage."""
    return report.phase in _RUNNING and report.holds_pods


def _stopped_at(report: JobReport, now: float, quiet_after: float, seen_since: float) -> float | None:
    if report.verdict is Verdict.FAILING:
        if report.phase not in (*_RUNNING, Phase.FAILED) or report.root_cause in _NO_STOP:
            return None
        return report.last_progress_at or _failed_to_begin_at(report)
    if report.last_progress_at is None or report.phase not in _RUNNING or report.verdict is Verdict.UNKNOWN:
        return None
    silence = now - max(report.last_progress_at, seen_since)
    return report.last_progress_at if silence > max(quiet_after, _GAP_MARGIN * (report.usual_gap or 0)) else None


def _failed_to_begin_at(report: JobReport) -> float | None:
    """An outage also stops the jobs that start during it. A mistake of the job's own is no sign of one."""
    cause = next(iter(report.findings), None)
    if cause is None or (cause.retry in (Retry.NO, Retry.WAIT) and cause.code not in _SHARED_SERVICES):
        return None
    return report.wasting_since or report.started_at or cause.since


def find_outage(censuses: Iterable[Census], settings: BreakerSettings, reset_at: float = 0) -> Outage | None:
    """The widest group of stops within one window that meets every threshold, with an overdue job if any has one.

    A reset has answered the stops before it.
    """
    censuses = list(censuses)
    running = sum(census.running for census in censuses)
    needed = max(settings.min_jobs, settings.min_fraction * running)
    stops = sorted(
        (at, namespace)
        for census in censuses
        for namespace, times in census.stops.items()
        for at in times
        if at > reset_at
    )
    overdue = sorted(at for census in censuses for at in census.overdue)
    groups = []
    inside: Counter[str] = Counter()
    first = 0
    for last, (at, namespace) in enumerate(stops):
        inside[namespace] += 1
        while at - stops[first][0] > settings.window:
            left = stops[first][1]
            inside[left] -= 1
            if not inside[left]:
                del inside[left]
            first += 1
        jobs = last - first + 1
        if jobs >= needed and len(inside) >= settings.min_namespaces:
            began = stops[first][0]
            late = bisect_right(overdue, at) - bisect_left(overdue, began)
            groups.append(Outage(jobs, running, len(inside), began, late))
    return max(groups, key=lambda group: (group.overdue > 0, group.jobs), default=None)
