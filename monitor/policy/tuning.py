"""What a job's owner asks for in annotations, within the administrator's limits."""

from collections.abc import Iterator
from typing import NamedTuple

import re2
from msgspec.structs import replace

from monitor.model.job import Job
from monitor.model.objects import FieldPath
from monitor.model.policy import OwnerLimits, PolicySettings
from monitor.model.report import Action
from monitor.model.settings import DetectSettings
from monitor.model.time import format_duration, parse_duration, parse_time
from monitor.policy.near_misses import (
    HOLD_UNTIL,
    OFF,
    ON,
    ON_STALL,
    POLICY,
    PROGRESS_PATTERN,
    TIMEOUTS,
    NearMiss,
    near_misses,
)
from monitor.policy.owner import word

_STALL_ACTIONS = {action.value: action for action in Action if action is not Action.NONE}
_LONGEST_PATTERN = 512
_MOST_NEAR_MISSES = 10
_SWITCHED_OFF = "is ignored: the administrator has switched it off"


class Mistake(NamedTuple):
    """A label or annotation that does not apply as written. The message never repeats its value."""

    path: FieldPath  # empty where it is not in the job's manifest
    message: str


def stall_action(job: Job, limits: OwnerLimits) -> Action | None:
    action = _STALL_ACTIONS.get(word(job, ON_STALL))
    return action if action in limits.on_stall else None


def tuned(job: Job, detect: DetectSettings, policy: PolicySettings) -> tuple[DetectSettings, str, tuple[str, ...]]:
    """The settings and progress pattern for this job, and a note on each of its `mistakes`."""
    limits = policy.owners
    for key, field in TIMEOUTS.items():
        if key in job.annotations and (seconds := _timeout(job.annotations[key], limits)[0]) is not None:
            detect = replace(detect, **{field: seconds})
    pattern = job.annotations.get(PROGRESS_PATTERN, "")
    if pattern and _pattern_fault(pattern, limits):
        pattern = ""
    return detect, pattern, tuple(mistake.message for mistake in mistakes(job, limits))


def mistakes(job: Job, limits: OwnerLimits) -> list[Mistake]:
    in_values = [
        Mistake(("metadata", "annotations", key), f"annotation {key} {fault}")
        for key, fault in _faults_in_values(job, limits)
        if fault
    ]
    misses = near_misses(job)[:_MOST_NEAR_MISSES]
    return in_values + [Mistake(miss.mark.path, f"{miss.title} {_fate(miss, limits)}") for miss in misses]


def _fate(miss: NearMiss, limits: OwnerLimits) -> str:
    if miss.meant == POLICY:
        advice = f'write the annotation {POLICY}: "off" on the job itself'
        return f"is taken as opting out of all actions; {advice}" if limits.policy_off else _SWITCHED_OFF
    advice = f"write the annotation {miss.meant} on the job itself"
    if miss.meant == HOLD_UNTIL and not limits.hold:
        return _SWITCHED_OFF
    is_hold = miss.meant == HOLD_UNTIL and (limits.max_hold is None or parse_time(miss.mark.value) is not None)
    return f"is taken as a hold; {advice}" if is_hold else f"is ignored; {advice}"


def _timeout(text: str, limits: OwnerLimits) -> tuple[float | None, str]:
    if not limits.timeouts:
        return None, _SWITCHED_OFF
    asked = parse_duration(text)
    if not asked:
        # People write 0 to mean "never", and taken as written it would call every pause a stall.
        return None, "is ignored: it must be a duration above zero, such as 90s, 10m or 1h30m"
    allowed = max(limits.min_timeout, asked if limits.max_timeout is None else min(asked, limits.max_timeout))
    return allowed, "" if allowed == asked else f"is held to the administrator's limit of {format_duration(allowed)}"


def _pattern_fault(pattern: str, limits: OwnerLimits) -> str:
    if not limits.progress_pattern:
        return _SWITCHED_OFF
    if len(pattern) > _LONGEST_PATTERN:
        return f"is ignored: it is longer than {_LONGEST_PATTERN} characters"
    options = re2.Options()
    options.log_errors = False
    try:
        re2.compile(pattern, options)
    except (re2.error, UnicodeError):
        return "is ignored: it is not a valid RE2 pattern"
    return ""


def _faults_in_values(job: Job, limits: OwnerLimits) -> Iterator[tuple[str, str]]:
    if switch := word(job, POLICY):
        if not limits.policy_off:
            yield POLICY, _SWITCHED_OFF
        elif switch not in ("off", "false", *ON):
            yield POLICY, 'is neither "off" nor "on", and is taken as "off"'
    if hold := job.annotations.get(HOLD_UNTIL, "").strip():
        if not limits.hold:
            yield HOLD_UNTIL, _SWITCHED_OFF
        elif parse_time(hold) is None:
            fate = "holds the job without end" if limits.max_hold is None else "is ignored"
            yield HOLD_UNTIL, f"is no RFC 3339 time, such as 2030-01-31T09:00:00Z, and {fate}"
    if action := word(job, ON_STALL):
        if action in OFF and limits.policy_off:
            yield ON_STALL, f'names no action, and is taken as {POLICY}: "off"'
        elif action not in _STALL_ACTIONS:
            yield ON_STALL, "is ignored: it must be restart, suspend or terminate"
        elif _STALL_ACTIONS[action] not in limits.on_stall:
            yield ON_STALL, f"is ignored: the administrator does not allow {action}"
    for key in TIMEOUTS:
        if key in job.annotations:
            yield key, _timeout(job.annotations[key], limits)[1]
    if pattern := job.annotations.get(PROGRESS_PATTERN):
        yield PROGRESS_PATTERN, _pattern_fault(pattern, limits)
