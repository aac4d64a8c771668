"""Whether a job's owner wants it left alone. A wish that we can only guess at counts: a typo must not cost a run."""

from collections.abc import Iterator

from monitor.model.job import Job
from monitor.model.policy import OwnerLimits, PolicySettings
from monitor.model.time import format_time, parse_time
from monitor.policy.near_misses import HOLD_UNTIL, OFF, ON, ON_STALL, POLICY, near_misses


def veto(job: Job, policy: PolicySettings, now: float) -> str | None:
    """Why the owner wants no action."""
    limits = policy.owners
    if limits.policy_off and (means := next(_switches_off(job), None)):
        return f"its owner has switched the policy off with {means}"
    if (until := held_until(job, policy, now)) is not None:
        return f"its owner holds it until {format_time(until)}"
    if limits.hold and limits.max_hold is None and None in _holds(job):
        return f"its owner holds it with a {HOLD_UNTIL} that is no RFC 3339 time"
    return None


def held_until(job: Job, policy: PolicySettings, now: float) -> float | None:
    limits = policy.owners
    ends = (until for until in _holds(job) if limits.hold and until is not None and until > now)
    return max((until for until in ends if limits.max_hold is None or until - now <= limits.max_hold), default=None)


def how_to_prevent(limits: OwnerLimits) -> str:
    """For an announcement. Empty where the administrator has left the owner no way."""
    ways = [f"{HOLD_UNTIL}=<RFC 3339 time>"] * limits.hold + [f"{POLICY}=off"] * limits.policy_off
    return f"to prevent it, annotate the job with {' or '.join(ways)}" if ways else ""


def word(job: Job, key: str) -> str:
    return job.annotations.get(key, "").strip().lower()


def _switches_off(job: Job) -> Iterator[str]:
    if word(job, POLICY) not in ("", *ON):
        yield POLICY
    if word(job, ON_STALL) in OFF:
        yield ON_STALL
    yield from (f"the {miss.title}" for miss in near_misses(job) if miss.meant == POLICY)


def _holds(job: Job) -> list[float | None]:
    """When each ends; None where that cannot be read."""
    texts = [job.annotations.get(HOLD_UNTIL, "")]
    texts += (miss.mark.value for miss in near_misses(job) if miss.meant == HOLD_UNTIL)
    return [parse_time(text.strip()) for text in texts if text.strip()]
