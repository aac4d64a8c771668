"""Tell a job's owner, by an Event on the job, when a finding appears or clears."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

import structlog
from msgspec import Struct

from monitor.cluster import ApiError, backoff
from monitor.model.objects import ObjectRef
from monitor.model.report import Confidence, Finding, JobReport, Phase, Severity, Verdict

_EVENT_LIFETIME = 3600
_CLEAR_AFTER = 2  # seconds; four times as long for each time that the finding has come back
_QUEUE_LENGTH = 10_000
_TRIES = 5
_TRIES_IN_AN_OUTAGE = 100  # over half an hour, by when a standing finding is told again
_WRITERS = 4
_ADVISES_A_RESTART = re.compile(r"\b(restart|relaunch|resubmit)\b", re.IGNORECASE)

_log = structlog.get_logger()


class Notice(Struct, frozen=True):
    about: ObjectRef
    reason: str
    message: str
    warning: bool
    key: str = ""  # notices with the same reason and key are one Event


@dataclass(slots=True)
class _Told:
    key: str = ""  # of its Event; empty once it has cleared
    at: float | None = None
    gone_since: float | None = None
    returns: int = 0
    grades: frozenset[str] = frozenset()  # the severities and confidences that it has had


class Announcements:
    """What one job's owner has been told. A finding that flaps stays announced for longer and longer."""

    def __init__(self, standing: Mapping[str, str]) -> None:
        self._told = {code: _Told(key) for code, key in standing.items()}

    def standing(self) -> dict[str, str]:
        return {code: told.key for code, told in self._told.items() if told.key}

    def repeat(self) -> None:
        """On taking the lead: what the last leader may not have sent. An Event that exists is not doubled."""
        for told in self._told.values():
            told.at = None

    def update(self, about: ObjectRef, report: JobReport, now: float) -> list[Notice]:
        notices = [notice for finding in _news(report, now) if (notice := self._raise(about, finding, now))]
        if report.verdict is not Verdict.UNKNOWN:
            gone = self._told.keys() - {finding.code for finding in report.findings}
            notices += [notice for code in sorted(gone) if (notice := self._clear(about, code, now))]
        return notices

    def due_at(self) -> float | None:
        clearing = (told for told in self._told.values() if told.key)
        return min(
            (told.gone_since + _patience(told) for told in clearing if told.gone_since is not None), default=None
        )

    def _raise(self, about: ObjectRef, finding: Finding, now: float) -> Notice | None:
        told = self._told.setdefault(finding.code, _Told())
        told.gone_since = None
        grade = f"{finding.severity}, {finding.confidence}"
        # The server drops an Event after an hour, so that of a finding which still stands is touched before then.
        if told.key and grade in told.grades and told.at is not None and now - told.at < _EVENT_LIFETIME / 2:
            return None
        told.grades |= {grade}
        told.key = told.key or f"{finding.code} {told.returns} {int(finding.since or 0)}"
        told.at = now
        reason = "".join(word.capitalize() for word in finding.code.split("-"))
        message = f"{finding.code} ({grade}): {_claim(finding)}"
        return Notice(about, reason, message, finding.severity is not Severity.ADVICE, told.key)

    def _clear(self, about: ObjectRef, code: str, now: float) -> Notice | None:
        told = self._told[code]
        told.gone_since = now if told.gone_since is None else told.gone_since
        if not told.key or now - told.gone_since < _patience(told):
            return None
        key, told.key = told.key, ""
        told.returns += 1
        return Notice(about, "FindingCleared", f"{code} no longer holds", False, key)


def _claim(finding: Finding) -> str:
    if finding.severity is not Severity.ERROR or finding.confidence is Confidence.CONFIRMED:
        return f"{finding.message}. Help: {finding.help}"
    # A signature's help, which an administrator may have written, takes the failure for granted.
    safe = not _ADVISES_A_RESTART.search(finding.help)
    advice = finding.help if safe else f"'jobwarden explain {finding.code}' says how to confirm it."
    return f"{finding.message}. This is a suspicion: nothing proves that the job cannot go on. Help: {advice}"


def _patience(told: _Told) -> float:
    return float(min(_CLEAR_AFTER * 4 ** min(told.returns, 8), _EVENT_LIFETIME))


def _news(report: JobReport, now: float) -> list[Finding]:
    """A job that ended long ago and holds nothing is news to nobody."""
    over = report.phase in (Phase.FAILED, Phase.SUCCEEDED) and not report.holds_pods
    return [each for each in report.findings if not over or now - (each.since or 0) < _EVENT_LIFETIME / 2]


class Outbox:
    """Events wait here, so that a slow or refusing server never holds up a diagnosis."""

    def __init__(self, post: Callable[[Notice], Awaitable[None]]) -> None:
        self._post = post
        self._queue: asyncio.Queue[Notice] = asyncio.Queue(_QUEUE_LENGTH)
        self._last_refusal = ""

    def add(self, notice: Notice) -> None:
        if self._queue.full():
            self._queue.get_nowait()
        self._queue.put_nowait(notice)

    async def run(self) -> None:
        await asyncio.gather(*(self._write() for _ in range(_WRITERS)))

    async def drain(self, seconds: float) -> None:
        """At shutdown, after `run` has ended."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not self._queue.empty():
                    await self._send(self._queue.get_nowait())

    async def _write(self) -> None:
        while True:
            await self._send(await self._queue.get())

    async def _send(self, notice: Notice) -> None:
        for failures in range(1, _TRIES_IN_AN_OUTAGE + 1):
            try:
                await self._post(notice)
                return
            except ApiError as error:
                if failures >= (_TRIES_IN_AN_OUTAGE if error.passing else _TRIES if error.status >= 500 else 1):
                    self._give_up(notice, error)
                    return
                await asyncio.sleep(backoff(failures + 2))

    def _give_up(self, notice: Notice, error: ApiError) -> None:
        if error.reason != self._last_refusal:
            self._last_refusal = error.reason
            _log.warning("event_not_written", namespace=notice.about.namespace, job=notice.about.name, cause=str(error))
