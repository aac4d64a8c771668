"""What a job's owner asks for in annotations, within the administrator's limits."""

from collections.abc import Iterator

import re2
from msgspec.structs import replace

from monitor.model.job import PREFIX, Job
from monitor.model.policy import OwnerLimits, PolicySettings
from monitor.model.report import Action
from monitor.model.settings import DetectSettings
from monitor.model.time import format_duration, format_time, parse_duration, parse_time

POLICY = f"{PREFIX}policy"
HOLD_UNTIL = f"{PREFIX}hold-until"
ON_STALL = f"{PREFIX}on-stall"
PROGRESS_PATTERN = f"{PREFIX}progress-pattern"
_TIMEOUTS = {
    f"{PREFIX}{name}-timeout": f"{name}_timeout" for name in ("launch", "warmup", "stall", "pending", "release")
}
_STALL_ACTIONS = {action.value: action for action in Action if action is not Action.NONE}
_LONGEST_PATTERN = 512
_SWITCHED_OFF = "is ignored: the administrator has switched it off"


def held_until(job: Job, policy: PolicySettings, now: float) -> float | None:
    limits = policy.owners
    until = parse_time(job.annotations.get(HOLD_UNTIL))
    if not limits.hold or until is None or until <= now:
        return None
    return until if limits.max_hold is None or until - now <= limits.max_hold else None


def veto(job: Job, policy: PolicySettings, now: float) -> str | None:
    """Why the owner wants no action. A wish that we cannot read counts as one, since a typo must not cost a run."""
    if policy.owners.policy_off and _word(job, POLICY) not in ("", "on", "true"):
        return f"its owner has switched the policy off with {POLICY}"
    if (until := held_until(job, policy, now)) is not None:
        return f"its owner holds it until {format_time(until)}"
    if policy.owners.hold and policy.owners.max_hold is None and _hold_is_unreadable(job):
        return f"its owner holds it with a {HOLD_UNTIL} that is no RFC 3339 time"
    return None


def stall_action(job: Job, limits: OwnerLimits) -> Action | None:
    action = _STALL_ACTIONS.get(_word(job, ON_STALL))
    return action if action in limits.on_stall else None


def tuned(job: Job, detect: DetectSettings, policy: PolicySettings) -> tuple[DetectSettings, str, tuple[str, ...]]:
    """The settings and progress pattern for this job, and a note on each annotation that did not apply as written."""
    notes = list(_notes_on_actions(job, policy.owners))
    for key, field in _TIMEOUTS.items():
        if key in job.annotations:
            seconds, note = _timeout(job.annotations[key], policy.owners)
            detect = detect if seconds is None else replace(detect, **{field: seconds})
            notes.append((key, note))
    pattern = job.annotations.get(PROGRESS_PATTERN, "")
    if pattern and (note := _pattern_fault(pattern, policy.owners)):
        pattern = ""
        notes.append((PROGRESS_PATTERN, note))
    return detect, pattern, tuple(f"annotation {key} {note}" for key, note in notes if note)


def _word(job: Job, key: str) -> str:
    return job.annotations.get(key, "").strip().lower()


def _hold_is_unreadable(job: Job) -> bool:
    return bool(_word(job, HOLD_UNTIL)) and parse_time(job.annotations[HOLD_UNTIL]) is None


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


def _notes_on_actions(job: Job, limits: OwnerLimits) -> Iterator[tuple[str, str]]:
    if word := _word(job, POLICY):
        if not limits.policy_off:
            yield POLICY, _SWITCHED_OFF
        elif word not in ("off", "false", "on", "true"):
            yield POLICY, 'is neither "off" nor "on", and is taken as "off"'
    if _word(job, HOLD_UNTIL):
        if not limits.hold:
            yield HOLD_UNTIL, _SWITCHED_OFF
        elif _hold_is_unreadable(job):
            yield HOLD_UNTIL, "is no RFC 3339 time, such as 2030-01-31T09:00:00Z"
    if word := _word(job, ON_STALL):
        if word not in _STALL_ACTIONS:
            yield ON_STALL, "is ignored: it must be restart, suspend or terminate"
        elif _STALL_ACTIONS[word] not in limits.on_stall:
            yield ON_STALL, f"is ignored: the administrator does not allow {word}"
