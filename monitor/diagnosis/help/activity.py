"""What the job was about when it failed with no frame to show that: by its last remark, or by its step."""

from collections.abc import Iterator

from monitor.diagnosis.help.message import shortened
from monitor.diagnosis.help.settings import command_of
from monitor.diagnosis.help.wordings import Activity, load, search
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.runs import Run
from monitor.model.digest import Digest

_LONGEST_REMARK = 240


def activity_of(run: Run, before: float, facts: Facts) -> tuple[Activity, str] | None:
    """With the sign that shows it, as a clause."""
    return next(_signs(run, before, facts), None)


def _signs(run: Run, before: float, facts: Facts) -> Iterator[tuple[Activity, str]]:
    stepping = facts.progress_run.digest if facts.progress_run else None
    activities = load().activities
    if said := _last_remark(run, before, facts).strip():
        quoted = f'Its last line before that was "{shortened(said, _LONGEST_REMARK)}"'
        yield from ((each, quoted) for each in activities if search(each.remark, said) is not None)
    if stepping and stepping.step:
        command = command_of(facts)
        for each in activities:
            if sign := _falls_due(each, stepping, command):
                yield each, sign


def _last_remark(run: Run, before: float, facts: Facts) -> str:
    """One that no step has followed. A pause or a stage is a known line, and so is no news when it comes again."""
    if run.digest is None:
        return ""
    lines = [*(hit.last for hit in run.digest.hits if hit.tells_activity), run.digest.last_remark]
    since = facts.progress_at or 0
    timely = (line for line in lines if line and line.at is not None and since <= line.at <= before)
    last = max(timely, key=lambda line: line.at or 0, default=None)
    return last.text if last else ""


def _falls_due(activity: Activity, digest: Digest, command: str) -> str:
    """Some trainers log a step before its save, and some after."""
    if activity.after_last_step and digest.step == digest.total_steps:
        return f"It had made the last of {digest.step:.0f} steps"
    found = search(activity.interval, command) if activity.interval else None
    if not found or (every := int(found["every"])) < 5:  # with a shorter one, most steps would fit by chance
        return ""
    due = next((step for step in (int(digest.step or 0), int(digest.step or 0) + 1) if step % every == 0), None)
    return f"With {found['setting']} at {every}, {activity.words} falls at step {due}" if due else ""
