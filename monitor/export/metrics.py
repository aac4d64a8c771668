"""What /metrics serves. An update only stores the report; a scrape renders what has changed since the last."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain

from msgspec.structs import replace
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest

from monitor.export import families
from monitor.export.exposition import label_text
from monitor.export.families import ActionState, Totals
from monitor.export.gpu_accounts import GpuAccounts
from monitor.export.health import Health
from monitor.export.meter import Meter
from monitor.model.incident import Goodput, Incident
from monitor.model.report import Action, Decision, JobReport

# These say that nothing was tried, so they must not hide what last happened to a job.
_NOT_TRIED = ("observed", "held")
OUTCOMES = ("announced", "delayed", "resumed", "succeeded", "failed", "undone", "cancelled", *_NOT_TRIED)

_EXPIRY_INTERVAL = 60
_ANY_JOB = "\n"  # in place of a job's labels; within a value it would be escaped


class _JobSeries:
    """One job's text, family by family. Most changes are only a new step, which leaves the rest as it was."""

    __slots__ = ("_rendered", "_state", "action", "labels", "meter", "progress_texts", "state_texts")

    def __init__(self, meter: Meter) -> None:
        self.meter, report = meter, meter.report
        self.labels = label_text(families.JOB_LABELS, (report.namespace, report.kind, report.name))
        self.action: ActionState | None = None
        self.state_texts: list[str] = []
        self.progress_texts: list[str] = []
        self._rendered: JobReport | None = None
        self._state: JobReport | None = None

    @property
    def report(self) -> JobReport:
        return self.meter.report

    def refresh(self) -> None:
        report = self.report
        if report is self._rendered:
            return
        self._rendered = report
        self.progress_texts = [family.text(report, self.labels) for family in families.JOB_PROGRESS]
        state = _without_progress(report)
        if state != self._state:
            self._state = state
            self.state_texts = [_shared(family.text(state, _ANY_JOB)) for family in families.JOB_STATE]


@lru_cache(maxsize=256)
def _shared(text: str) -> str:
    """Jobs in the same state keep one copy."""
    return text


def _without_progress(report: JobReport) -> JobReport:
    return replace(
        report,
        step=None,
        highest_step=None,
        last_progress_at=None,
        step_rate=None,
        usual_gap=None,
        stall_due_at=None,
        highest_epoch=None,
        wasted_gpu_seconds=0,
        timeline=(),
        decision=Decision(report.decision.action, report.decision.rule),
    )


class Metrics:
    def __init__(self, health: Callable[[], Health] = Health, clock: Callable[[], float] = time.time) -> None:
        self.incidents: Callable[[], Iterable[Incident]] = tuple
        self._health = health
        self._clock = clock
        self._leader = False
        self._jobs: dict[str, _JobSeries] = {}
        self._accounts = GpuAccounts(clock())
        self._expired_at = clock()
        self._actions = Counter[tuple[str, str]](
            {(action, outcome): 0 for action in Action if action is not Action.NONE for outcome in OUTCOMES}
        )
        self._codes_text = families.CODE_INFO.header() + families.CODE_INFO.text(None)
        self._process = CollectorRegistry()
        ProcessCollector(registry=self._process)

    def set_leader(self, leader: bool) -> None:
        """Only a leader exports jobs and counters, and it counts no time that the last one did."""
        if leader == self._leader:
            return
        now = self._clock()
        for job in self._jobs.values():
            job.meter.advance(now)
            if leader:
                job.meter.take_over(now)
        self._leader = leader
        self._accounts.lead(leader, now)

    def update(self, report: JobReport, now: float) -> None:
        self._accounts.open(report)
        if job := self._jobs.get(report.uid):
            job.meter.update(report, now)
        else:
            self._jobs[report.uid] = _JobSeries(Meter(report, now, self._accounts))

    def inherit(self, incident: Incident) -> None:
        """Another process has recorded this failure, which still goes on."""
        if job := self._jobs.get(incident.report.uid):
            confirmed = incident.proof is not None
            job.meter.inherit(incident.began_at, incident.updated_at, incident.gpus, confirmed=confirmed)

    def goodput(self) -> Goodput:
        self._advance(self._clock())
        return self._accounts.goodput()

    def remove(self, uid: str) -> None:
        if job := self._jobs.pop(uid, None):
            now = self._clock()
            job.meter.close(now)
            # Memory must stay flat even where nothing scrapes us.
            if now - self._expired_at >= _EXPIRY_INTERVAL:
                self._expire(now)

    def record_action(self, uid: str, action: str, outcome: str) -> None:
        self._actions[action, outcome] += 1
        self.show_action(uid, action, outcome, self._clock())

    def show_action(self, uid: str, action: str, outcome: str, at: float) -> None:
        """Show a job's latest action without counting it, as when another replica took it."""
        if outcome not in _NOT_TRIED and (job := self._jobs.get(uid)):
            job.action = ActionState(action, outcome, at)

    def render(self) -> Iterator[bytes]:
        """In pieces, since it comes to megabytes. Take them all before anything else changes."""
        for piece in chain(self._daemon_text(), self._leader_text() if self._leader else ()):
            yield piece.encode(errors="replace")
        yield generate_latest(self._process)

    def _advance(self, now: float) -> None:
        for job in self._jobs.values():
            job.meter.advance(now)

    def _expire(self, now: float) -> None:
        self._accounts.expire((job.report for job in self._jobs.values()), now)
        self._expired_at = now

    def _daemon_text(self) -> Iterator[str]:
        health = self._health()
        shard = label_text(["shard"], [health.shard]) if health.shard else ""
        yield families.LEADER.header() + families.LEADER.text(self._leader, shard)
        for family in families.DAEMON:
            yield family.header() + family.text(health, shard)
        yield self._codes_text

    def _leader_text(self) -> Iterator[str]:
        now = self._clock()
        self._advance(now)
        self._expire(now)
        unsettled: dict[tuple[str, str], float] = defaultdict(float)
        for job in self._jobs.values():
            unsettled[job.report.namespace, job.report.team] += job.meter.unsettled
        yield from self._accounts.text(unsettled)
        # A job made again under its name can overlap its predecessor, and a series must not come twice.
        jobs = list({job.labels: job for job in self._jobs.values()}.values())
        totals = Totals(Counter(job.report.verdict for job in jobs), self._actions)
        for family in families.TOTALS:
            yield family.header() + family.text(totals)
        yield from _job_text(jobs)
        incidents = list(self.incidents())
        for incident_family in families.INCIDENTS:
            yield incident_family.header()
            yield from map(incident_family.text, incidents)


def _job_text(jobs: list[_JobSeries]) -> Iterator[str]:
    for job in jobs:
        job.refresh()
    for index, family in enumerate(families.JOB_STATE):
        yield family.header()
        for job in jobs:
            if text := job.state_texts[index]:
                yield text.replace("{" + _ANY_JOB, "{" + job.labels)
    for index, family in enumerate(families.JOB_PROGRESS):
        yield family.header()
        yield "".join([job.progress_texts[index] for job in jobs])
    yield families.JOB_ACTION.header()
    yield from [families.JOB_ACTION.text(job.action, job.labels) for job in jobs if job.action]
