"""Tell everyone what we did: the record on the job, an Event, a log line and the metrics."""

from dataclasses import dataclass

import structlog

from monitor.cluster.api import Api, ApiError
from monitor.enforce.fleet import Fleet
from monitor.enforce.manifests import FENCE, guarded, is_refusal
from monitor.model.job import Job
from monitor.model.objects import Manifest
from monitor.model.report import Action
from monitor.model.text import printable
from monitor.model.time import format_time
from monitor.policy.ledger import RECORD, STATUS, UNDO, Ledger, read_ledger

_LONGEST_MESSAGE = 900  # an Event's note holds 1 kB
_GOOD_NEWS = ("cancelled", "observed")

log = structlog.get_logger()


@dataclass
class _Unseen:
    """A ledger that the watched job does not show: not yet, or because we may not write it."""

    ledger: Ledger
    superseded: set[str | None]


class Recorder:
    def __init__(self, api: Api, fleet: Fleet) -> None:
        self._api = api
        self._fleet = fleet
        self._unseen: dict[str, _Unseen] = {}

    def knows(self, job: Job) -> bool:
        return RECORD in job.annotations or job.ref.uid in self._unseen

    def ledger(self, job: Job) -> Ledger:
        unseen = self._unseen.get(job.ref.uid)
        if unseen and job.annotations.get(RECORD) in unseen.superseded:
            return unseen.ledger
        self._unseen.pop(job.ref.uid, None)
        return read_ledger(job)

    def forget_gone_jobs(self) -> None:
        self._unseen = {uid: unseen for uid, unseen in self._unseen.items() if self._fleet.case(uid)}

    async def write(
        self, job: Job, ledger: Ledger, status: str, now: float, undo: str = "", *, only_if: Manifest | None = None
    ) -> Manifest:
        """Put the record on the job; with `only_if`, only while the job is exactly that."""
        text = ledger.encode()
        annotations = {RECORD: text, STATUS: f"{format_time(now)} {_tidy(status)}", UNDO: undo or None, FENCE: None}
        patch: Manifest = {"metadata": {"uid": job.ref.uid, "annotations": annotations}}
        written = await self._api.patch(job.ref, guarded(patch, only_if) if only_if else patch)
        self._hold(job, ledger, text)
        return written

    async def write_or_remember(self, job: Job, ledger: Ledger, status: str, now: float, undo: str = "") -> None:
        """Where the job refuses the record, its budget and failures still count for as long as we run."""
        try:
            await self.write(job, ledger, status, now, undo)
        except ApiError as error:
            if not is_refusal(error):
                raise
            if error.status != 404:
                log.warning("record_refused", job=job.title, error=str(error))
            self.remember(job, ledger)

    def remember(self, job: Job, ledger: Ledger) -> None:
        self._hold(job, ledger, None)

    def report(self, job: Job, action: Action, outcome: str, message: str, **fields: object) -> None:
        message = _tidy(message)
        warning = outcome not in _GOOD_NEWS
        emit = log.warning if outcome in ("failed", "undone", "held", "delayed") else log.info
        where = {"kind": job.kind, "namespace": job.ref.namespace, "job": job.ref.name}
        emit(f"action_{outcome}", **where, action=action.value, message=message, **fields)
        self._fleet.event(job, f"Action{outcome.capitalize()}", message, warning)
        if outcome != "started":
            self._fleet.record_action(job.ref.uid, action.value, outcome)

    def _hold(self, job: Job, ledger: Ledger, written: str | None) -> None:
        case = self._fleet.case(job.ref.uid)
        superseded = {job.annotations.get(RECORD), case[0].annotations.get(RECORD) if case else None}
        if earlier := self._unseen.get(job.ref.uid):
            superseded |= earlier.superseded | {earlier.ledger.encode()}
        self._unseen[job.ref.uid] = _Unseen(ledger, superseded - {written} if written else superseded)


def _tidy(message: str) -> str:
    return printable(message).encode()[:_LONGEST_MESSAGE].decode(errors="ignore")
