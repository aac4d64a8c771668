"""What one run's log and exit status say went wrong, less what the job has since survived."""

import re
from collections.abc import Iterator

from monitor.diagnosis.cause import CATCHABLE, REPORTING_LAG, Cause, Tier
from monitor.diagnosis.causes.exits import died_abruptly, exit_cause
from monitor.diagnosis.state.facts import MOVED_ON, SPOKE_AGAIN, Facts, is_repeating
from monitor.diagnosis.state.runs import SAME_MOMENT, Run, earliest, latest
from monitor.model.codes import CODES
from monitor.model.digest import Hit, Line, Tag, Weight
from monitor.model.patterns import lazy_pattern
from monitor.model.report import Retry

_ABORT = lazy_pattern(r"abrt|abort|terminate called|(?:signal|code:?) -?(?:6|15)\b", re.IGNORECASE)
_NUMBERED_WORD = lazy_pattern(r"\w*\d\w*")
_JOINS_TWICE = (
    "look for a child process, such as a loader's worker, that imports the script and initialises the distributed "
    "runtime again, and make that call only under `if __name__ == '__main__'`; else check that no two pods share an id"
)


def causes_in(run: Run, facts: Facts) -> list[Cause]:
    logged = [*_errors(run, facts), *_waits(run, facts)]
    logged = [cause for cause in logged if not _script_went_on(cause, logged)]
    causes = [cause for cause in logged if not _is_explained(cause, logged)]
    if run.failed and died_abruptly(run):
        causes = [cause for cause in causes if not _was_left_behind(cause, run)]
    if run.failed and (from_status := exit_cause(run, causes, facts)):
        causes.append(from_status)
    return causes


def _errors(run: Run, facts: Facts) -> Iterator[Cause]:
    fatal = run.hits(Weight.FATAL)
    last_error_at = latest(hit.last.at for hit in fatal)
    spoke_for = (run.digest.last_novel_at or 0) - last_error_at if run.digest and last_error_at else 0
    for hit in fatal:
        line = _standing_line(hit, run, facts)
        if line is None or hit.code not in CODES:
            continue
        if Tag.EITHER_END in hit.tags and facts.only_hosts_ranks(run.pod):
            continue
        cause = _cause(run, hit, line, facts)
        if not run.failed and spoke_for > (SPOKE_AGAIN if hit.code in CATCHABLE else facts.settings.warmup_timeout / 4):
            if cause.vague or (spoke_for > MOVED_ON and not facts.has_stepped):
                continue
            cause.certain = False
        if hit.code in CATCHABLE and run.lives_with(hit):
            cause.certain = False
        yield cause


def _standing_line(hit: Hit, run: Run, facts: Facts) -> Line | None:
    """The first of the hit's lines that no progress has followed."""
    if hit.since_progress is None:
        close = hit.last.at is not None and (run.progress_at or 0) - hit.last.at <= SAME_MOMENT
        if hit.steps_since > 2 or not close:
            return None
    line = hit.since_progress or hit.last
    if run.failed and (run.ended_at or 0) - (hit.last.at or 0) <= MOVED_ON and not _is_habit(hit, facts):
        return hit.last if facts.stepped_after(line.at) else line
    if facts.stepped_after(hit.last.at) or _is_habit(hit, facts):
        return None
    return hit.last if facts.stepped_after(line.at) else line


def _is_habit(hit: Hit, facts: Facts) -> bool:
    """The job has printed this very error before, and gone on training."""
    if hit.count < 2 or hit.code not in CATCHABLE or not facts.stepped_after(hit.first.at):
        return False
    return _NUMBERED_WORD.sub("", hit.first.text) == _NUMBERED_WORD.sub("", hit.last.text)


def _waits(run: Run, facts: Facts) -> Iterator[Cause]:
    for hit in run.hits(Weight.WAITING):
        if hit.code in CODES and hit.since_progress and is_repeating(hit, run, facts):
            line = hit.last if facts.stepped_after(hit.since_progress.at) else hit.since_progress
            cause = _cause(run, hit, line, facts)
            cause.waiting = True
            yield cause


def _cause(run: Run, hit: Hit, line: Line, facts: Facts) -> Cause:
    summary = hit.summary or CODES[hit.code].meaning.rstrip(".")
    # A log without timestamps still has an order.
    order = run.digest.hits.index(hit) / 1000 if run.digest and line.at is None else 0
    at = line.at if line.at is not None else (run.ended_at or facts.now) + order
    retry = Retry(hit.retry) if hit.retry else None
    message = f"{run.pod.name}: {summary}"
    if hit.code == "gang-out-of-step" and "peer_rank" in hit.details and not _may_have_restarted(facts):
        message = f"{run.pod.name}: a second process joined as a task that was there already, and no pod has restarted"
        return Cause("rendezvous-failure", at, message, (run.quote(line),), run.pod, run, hit, _JOINS_TWICE, Retry.ONCE)
    local = hit.code == "ssh-failure" and hit.weight is Weight.FATAL and facts.only_hosts_ranks(run.pod)
    return Cause(hit.code, at, message, (run.quote(line),), run.pod, run, hit, hit.help, retry, local=local)


def _may_have_restarted(facts: Facts) -> bool:
    first_start = earliest(run.started_at for run in facts.current) or 0
    replaced = any(each.earlier or (each.pod.created_at or 0) > first_start for each in facts.replicas)
    return replaced or bool(facts.job.restarts) or any(run.number for run in facts.current)


def _script_went_on(cause: Cause, others: list[Cause]) -> bool:
    """A shell goes on past a command that cannot be run. A program that ran long after it has its own failure."""
    if cause.code != "bad-launch-command" or not (
        cause.hit and cause.hit.spoke_since and cause.run and cause.run.failed
    ):
        return False
    own = (other for other in others if other.code == "user-code-error")
    return any(other.at > (cause.hit.last.at or other.at) + MOVED_ON for other in own)


def _is_explained(cause: Cause, others: list[Cause]) -> bool:
    return any(other is not cause and _explains(other, cause) for other in others)


def _explains(other: Cause, cause: Cause) -> bool:
    """Whether another line of the same log is the better account of this one."""
    assert cause.hit and other.hit
    if _was_outlived(cause, other) or _refines(other, cause):
        return True
    if other.code == cause.code and abs(other.at - cause.at) <= 2 and other.hit.advice and not cause.hit.advice:
        return other.tier <= cause.tier and other.hit.details.get("rank") == cause.hit.details.get("rank")
    if not cause.vague or cause.tier is Tier.ECHO:
        return False
    if other.waiting:
        return cause.hit.count > 1 and other.at <= (cause.hit.last.at or 0)  # each retry prints its traceback
    if cause.code == "process-crashed":
        if other.tier is Tier.ECHO:  # a watchdog aborts the process whose peer has gone
            return not other.vague and other.at <= cause.at and bool(_ABORT.search(cause.hit.last.text))
        return other.code != cause.code and other.at <= cause.at + SAME_MOMENT
    if other.vague:
        return False
    if other.tier is Tier.ECHO:
        return other.at < cause.at - SAME_MOMENT
    same_rank = other.hit.details.get("rank") == cause.hit.details.get("rank")
    return other.at <= cause.at + (SAME_MOMENT if same_rank or other.tier is not Tier.FALLOUT else 0)


def _refines(other: Cause, cause: Cause) -> bool:
    soon = other.at <= cause.at + REPORTING_LAG or other.code == "gpu-fault"
    return soon and cause.code in CODES[other.code].refines


def _was_outlived(cause: Cause, other: Cause) -> bool:
    """With no steps to clear it, an error is cleared by the program living on to fail in another way."""
    assert cause.hit and cause.run
    if cause.waiting or other.waiting or cause.code not in CATCHABLE or cause.run.stepped:
        return False
    fresh_failure = other.tier is Tier.DIRECT and other.code != "process-crashed"
    later = other.at > (cause.hit.last.at or other.at) + MOVED_ON
    return later and (fresh_failure or _began_after(cause.hit, cause.run))


def _began_after(error: Hit, run: Run) -> bool:
    own = (hit for hit in run.hits(Weight.BEGAN) if hit.details.get("rank") == error.details.get("rank"))
    return any((hit.first.at or 0) > (error.last.at or 0) + SPOKE_AGAIN for hit in own)


def _was_left_behind(cause: Cause, run: Run) -> bool:
    """The program went on to other things, and was killed much later."""
    at = cause.hit.last.at if cause.hit else None
    if at is None or run.digest is None or cause.code not in CATCHABLE or cause.waiting:
        return False
    return (run.digest.last_novel_at or 0) > at + SPOKE_AGAIN and (run.ended_at or 0) > at + MOVED_ON
