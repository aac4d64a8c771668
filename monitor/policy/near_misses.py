"""What an owner meant by a label or annotation that is misspelt or misplaced."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from monitor.model.job import PREFIX, Job
from monitor.model.marks import Mark, name_after_prefix
from monitor.model.text import printable

POLICY = f"{PREFIX}policy"
HOLD_UNTIL = f"{PREFIX}hold-until"
ON_STALL = f"{PREFIX}on-stall"
PROGRESS_PATTERN = f"{PREFIX}progress-pattern"
TIMEOUTS = {
    f"{PREFIX}{name}-timeout": f"{name}_timeout" for name in ("launch", "warmup", "stall", "pending", "release")
}
ON = ("on", "true")
OFF = ("off", "false", "no", "none", "never", "disable", "disabled", "ignore", "skip", "0")

_WATCH = f"{PREFIX}watch"
_ANNOTATIONS = (POLICY, HOLD_UNTIL, ON_STALL, PROGRESS_PATTERN, *TIMEOUTS)
_GUESSES = {
    **{key.removeprefix(PREFIX): key for key in (*_ANNOTATIONS, _WATCH)},
    **dict.fromkeys(("", "policies", "enabled", "enforce", "enforcement", "action", "mode", "monitor"), POLICY),
    **dict.fromkeys(("hold", "until", "pause", "pause-until", "snooze", "snooze-until"), HOLD_UNTIL),
}
_LEAVE_ALONE = frozenset({"off", "no", "not", "dont", "out", "optout", "ignore", "skip", "disable", "disabled"}).union(
    {"exclude", "excluded", "exempt", "protect", "protected"}
)
_CHECK_IGNORE = "check-ignore"  # a key of ours that silences `check`, and says nothing about actions
_LONGEST_KEY = 80


class NearMiss(NamedTuple):
    mark: Mark
    meant: str  # the key

    @property
    def title(self) -> str:
        mark = self.mark
        where = "" if mark.on_the_job else " on a template" if mark.holder else " on a pod or other object of the job"
        return f"{'label' if mark.label else 'annotation'} {printable(mark.key[:_LONGEST_KEY])}{where}"


def near_misses(job: Job) -> list[NearMiss]:
    """Operators copy a job's marks to what they make, and a copy says nothing new."""
    found = []
    written = set()
    switched_on = job.annotations.get(POLICY, "").strip().lower() in ON
    for mark in _marks(job):
        is_copy = not mark.on_the_job and (mark.key, mark.value) in written
        written.add((mark.key, mark.value))
        meant = None if is_copy else _meant(mark)
        # A running pod's template cannot be edited, so the job's own "on" has to be able to overrule it.
        if meant and not (meant == POLICY and switched_on and not mark.on_the_job):
            found.append(NearMiss(mark, meant))
    return found


def _marks(job: Job) -> Iterator[Mark]:
    yield from sorted(job.marks, key=lambda mark: not mark.on_the_job)
    for pod in job.pods:
        yield from pod.marks


@lru_cache(maxsize=1024)
def _meant(mark: Mark) -> str | None:
    name, word = name_after_prefix(mark.key) or "", mark.value.strip().lower()
    if name == _CHECK_IGNORE or (mark.on_the_job and not mark.label and mark.key in _ANNOTATIONS):
        return None
    if not _LEAVE_ALONE.isdisjoint(name.split("-")):
        return None if word in ("false", "no") else POLICY
    guess = next((_GUESSES[close] for close in get_close_matches(name, _GUESSES, n=1, cutoff=0.8)), None)
    if guess == _WATCH:
        is_obeyed = mark.on_the_job and mark.label and (mark.key, word) == (_WATCH, "false")
        return POLICY if word in OFF and not is_obeyed else None
    if guess == POLICY:
        # Other keys hold other things: `jobwarden: v2` or `jobwarden.io/mode: fast` asks for nothing.
        is_off = word not in (*ON, "yes") if get_close_matches(name, ["policy"], cutoff=0.8) else word in OFF
        return POLICY if is_off or word == "observe" else None
    if guess == HOLD_UNTIL:
        return None if word in ("", *OFF) else guess
    if guess == ON_STALL and word in OFF:
        return POLICY
    return guess if mark.holder else None
