"""Every incident that this process knows: those of its own jobs, and those on record. It does no I/O."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct

from monitor.incidents.spell import Spells
from monitor.incidents.v1 import Metadata
from monitor.model.daemon_settings import IncidentSettings
from monitor.model.incident import Grouping, Incident, Summary, Total, totals
from monitor.model.job import Job
from monitor.model.objects import ObjectRef
from monitor.model.report import JobReport, Verdict
from monitor.model.shard import Shard

ANNOUNCED_FOR = 900
"""After its end: several scrapes, an alert's `for` and a group's wait, with a restart of the daemon among them."""

_ENDED_SHOWN = 500
_ANNOUNCED_OF_A_NAMESPACE = 2500
_TRIM_EVERY = 1000

Key = tuple[str, str]  # namespace and name
_JobKey = tuple[str, str]  # namespace and UID: a record can claim any UID, and speaks only for its own namespace


class Stored(Struct, frozen=True, gc=False):
    summary: Summary
    uid: str
    version: str
    writes: int


def key_of(incident: Incident) -> Key:
    return incident.report.namespace, incident.name


def _job_key(job: JobReport | ObjectRef) -> _JobKey:
    return job.namespace, job.uid


class Book:
    def __init__(self, clock: Callable[[], float], shard: Shard = Shard()) -> None:
        self.settings = IncidentSettings()
        self.stored: defaultdict[str, dict[str, Stored]] = defaultdict(dict)  # by namespace and name
        self.held: dict[Key, Incident] = {}  # in full: the open ones and the latest
        self.on_change: Callable[[Incident], None] = lambda incident: None  # of one of our own jobs
        self._clock, self._shard = clock, shard
        self._spells: dict[_JobKey, Spells] = {}
        self._inherited: dict[_JobKey, Incident] = {}
        self._trim_at_size = _TRIM_EVERY

    def observe(self, job: Job, report: JobReport, now: float) -> None:
        if _job_key(report) in self._spells or report.verdict is Verdict.FAILING:
            self._spells_of(report).observe(job, report, now)

    def job_gone(self, job: JobReport | ObjectRef) -> None:
        self._inherited.pop(_job_key(job), None)
        if spells := self._spells.pop(_job_key(job), None):
            spells.job_gone(self._clock())

    def pinned(self, report: JobReport) -> JobReport:
        return self._spells[_job_key(report)].pinned(report) if _job_key(report) in self._spells else report

    def due_at(self, job: JobReport | ObjectRef) -> float:
        """When time alone may end the job's incident."""
        return self._spells[_job_key(job)].due_at if _job_key(job) in self._spells else math.inf

    def take_inherited(self, job: JobReport | ObjectRef) -> Incident | None:
        """The job's open incident as another process last wrote it, once."""
        return self._inherited.pop(_job_key(job), None)

    def followed_jobs(self) -> list[ObjectRef]:
        return [spells.latest.ref for spells in self._spells.values() if spells.latest]

    def note(self, metadata: Metadata, incident: Incident) -> None:
        """It is on record."""
        stored = Stored(Summary.of(incident), metadata.uid, metadata.resource_version, metadata.generation)
        self.stored[metadata.namespace][metadata.name] = stored

    def adopt(self, incident: Incident) -> None:
        """Another process wrote it."""
        job, key = incident.report, key_of(incident)
        if not (self._shard.owns(incident.ref) and (incident.ended_at is None or _job_key(job) in self._spells)):
            self._hold(incident)
            return
        spells = self._spells_of(job)
        ours = spells.latest
        spells.adopt(incident)
        if spells.open and spells.open.name == incident.name:
            self._inherited[_job_key(job)] = incident
        if ours and spells.latest and ours.name != spells.latest.name and ours.name not in self.stored[job.namespace]:
            self.held.pop(key_of(ours), None)
        if spells.latest is None or spells.latest.name != incident.name or key not in self.held:
            self._hold(incident)

    def forget(self, namespace: str, name: str) -> None:
        """Its record has been deleted."""
        self.stored[namespace].pop(name, None)
        if not self.stored[namespace]:
            del self.stored[namespace]
        if (incident := self.held.get((namespace, name))) and not self._is_current(incident, self._clock()):
            del self.held[namespace, name]

    def announced(self) -> Iterator[Incident]:
        """What the alerts are to hear of. A suspicion that came to nothing is news only while it stands."""
        now = self._clock()
        for incident in self.held.values():
            matters = incident.ended_at is None or incident.proof or incident.actions
            if matters and self._is_current(incident, now) and (incident.report.held_until or 0) <= now:
                yield incident

    def incidents(self) -> Sequence[Incident]:
        newest = sorted(self.held.values(), key=lambda each: (-each.noticed_at, each.name))
        ended = [each for each in newest if each.ended_at is not None][:_ENDED_SHOWN]
        shown = set(map(id, ended))
        return [each for each in newest if each.ended_at is None or id(each) in shown]

    async def incident(self, namespace: str, name: str) -> Incident | None:
        return self.held.get((namespace, name))

    def totals(self, by: Grouping) -> Sequence[Total]:
        on_record = (
            stored.summary
            for namespace, records in self.stored.items()
            for name, stored in records.items()
            if (namespace, name) not in self.held
        )
        return totals((*on_record, *map(Summary.of, self.held.values())), by)

    def trim(self) -> None:
        now, announced = self._clock(), defaultdict[str, int](int)
        ended = (each for each in self.held.values() if each.ended_at is not None)
        for place, incident in enumerate(sorted(ended, key=lambda each: -each.updated_at)):
            namespace = incident.report.namespace
            announced[namespace] += 1
            needed = self._is_current(incident, now) and announced[namespace] <= _ANNOUNCED_OF_A_NAMESPACE
            if not needed and (place >= _ENDED_SHOWN or self.has_expired(incident.ended_at)):
                del self.held[key_of(incident)]
        self._trim_at_size = len(self.held) + _TRIM_EVERY

    def has_expired(self, ended_at: float | None) -> bool:
        return ended_at is not None and self._clock() - ended_at > self.settings.max_age

    def _is_current(self, incident: Incident, now: float) -> bool:
        recent = incident.ended_at is None or now - incident.updated_at < ANNOUNCED_FOR
        return recent and self._shard.owns(incident.ref)

    def _spells_of(self, job: JobReport) -> Spells:
        if _job_key(job) not in self._spells:
            records: Iterable[Stored] = self.stored.get(job.namespace, {}).values()
            past = (each.summary for each in records if each.summary.job_uid == job.uid and each.summary.ended_at)
            last = max(past, key=lambda each: each.number, default=None)
            number, ended_at = (last.number, last.ended_at) if last else (0, None)
            self._spells[_job_key(job)] = Spells(self._changed, number, ended_at)
        return self._spells[_job_key(job)]

    def _changed(self, incident: Incident) -> None:
        if not self.has_expired(incident.ended_at):
            self._hold(incident)
            self.on_change(incident)

    def _hold(self, incident: Incident) -> None:
        self.held[key_of(incident)] = incident
        if len(self.held) > self._trim_at_size:
            self.trim()
