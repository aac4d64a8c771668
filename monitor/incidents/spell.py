"""When one job's incident opens, what it keeps of the reports, and how it ends. It does no I/O."""

import math
from collections.abc import Callable
from hashlib import blake2b

from msgspec.structs import replace

from monitor.model.incident import ActionTaken, Ending, Incident, tells_as_much, would_act_at
from monitor.model.job import Job, State
from monitor.model.report import Action, JobReport, Moment, Phase, Severity, Verdict
from monitor.model.undo import vetted_undo
from monitor.policy.ledger import Outcome, read_ledger

_OVER = (State.FAILED, State.SUCCEEDED)
_PATIENCE = 5  # seconds of looking well; four times as long for each incident that came soon after the last
_WITHOUT_STEPS = 1800  # after a restart, a job that shows no steps must look well for this long
_SOON = 3600
_OLD_NEWS = 3600  # a failure that ended longer ago when we first saw it is recorded, and not announced
_REPLICA_LAG = 60
_MOST_MOMENTS = 40
_NAME_LENGTH = 40


def accrued(incident: Incident, until: float, acts_at: float | None) -> Incident:
    """With its cost brought up to `until`. What a proven one costs after `acts_at` was avoidable."""
    if until <= incident.updated_at:
        return incident
    avoidable = until - max(incident.updated_at, acts_at) if acts_at and incident.proof else 0
    return replace(
        incident,
        updated_at=until,
        gpu_seconds=incident.gpu_seconds + incident.gpus * (until - incident.updated_at),
        avoidable_gpu_seconds=incident.avoidable_gpu_seconds + incident.gpus * max(0, avoidable),
    )


def record_name(job: JobReport, number: int) -> str:
    """The same on every replica, so that two can never record one failure twice."""
    stem = job.name[:_NAME_LENGTH].replace(".", "-").strip("-")
    return f"{stem}-{blake2b(job.uid.encode(), digest_size=4).hexdigest()}-{number}"


class Spells:
    """One job's incidents, of which only the latest is held. `changed` is given each new state of one."""

    def __init__(self, changed: Callable[[Incident], None], number: int = 0, ended_at: float | None = None) -> None:
        self.latest: Incident | None = None
        self._changed = changed
        self._number, self._ended_at = number, ended_at  # of the last one that has ended
        self._watched = False  # the figures are up to date from our own last look, not from a record
        self._well_since: float | None = None
        self._acts_at: float | None = None
        self._relapses = 0
        self._looked_at = 0.0

    @property
    def open(self) -> Incident | None:
        return self.latest if self.latest and self.latest.ended_at is None else None

    @property
    def due_at(self) -> float:
        waits = self.open and self._well_since is not None and self._looked_at < self._well_since + self._patience
        return (self._well_since or 0) + self._patience if waits else math.inf

    @property
    def _patience(self) -> float:
        return float(min(_PATIENCE * 4 ** min(self._relapses, 8), _WITHOUT_STEPS))

    def observe(self, job: Job, report: JobReport, now: float) -> None:
        self._looked_at = now
        if (incident := self.open) and not self._watched and _went_on_unseen(incident, report):
            self._keep(_ended(incident, Ending.RECOVERED, report.wasting_since or now, now))
        if incident := self.open:
            self._keep(self._continued(self._without_the_disproved(incident, job, report, now), job, report, now))
        elif report.verdict is Verdict.FAILING and self._is_new(job, report, now):
            self._keep(self._continued(self._opened(job, report, now), job, report, now))
        elif self.latest and self.latest.ending is Ending.FAILED and job.state is State.FAILED:
            # Its last words may arrive after its end, and so may our re-creation of it.
            self._keep(_with_actions(_with_report(self.latest, report, job), job))

    def pinned(self, report: JobReport) -> JobReport:
        """With the time at which an observed action would have been taken, in place of one that is always ahead."""
        due_at = would_act_at(report.decision, self._acts_at)
        if due_at is None or due_at == report.decision.due_at:
            return report
        return replace(report, decision=replace(report.decision, due_at=due_at))

    def job_gone(self, now: float) -> None:
        if incident := self.open:
            # Unwatched, it is last known to have been there when it was last written.
            incident = accrued(incident, now, self._acts_at) if self._watched else incident
            at = now if self._watched else incident.updated_at
            self._keep(_ended(incident, Ending.DELETED, at, at))

    def adopt(self, stored: Incident) -> None:
        """Carry on from another process's record, unless ours is a later incident."""
        ours = self.latest
        if stored.number < max(self._number, ours.number if ours else 0):
            return
        if ours and stored.ended_at is not None and stored.ended_at < min(ours.noticed_at, ours.ended_at or 1e18) - 1:
            self._number, self._ended_at = stored.number, stored.ended_at
            self._keep(replace(ours, number=stored.number + 1, name=record_name(ours.report, stored.number + 1)))
            return
        self._watched = False
        self._acts_at = would_act_at(stored.report.decision, None) if stored.ended_at is None else None
        self.latest = None
        if ours and ours.ending and ours.ended_at is not None and stored.ended_at is None:
            report = ours.report if tells_as_much(ours.report, stored.report) else stored.report
            lost = max(ours.gpu_seconds, stored.gpu_seconds)
            stored = replace(stored, report=report, gpu_seconds=lost, actions=ours.actions, undo=ours.undo)
            stored = _ended(stored, ours.ending, ours.ended_at, ours.updated_at)
        self._keep(stored)

    def _keep(self, incident: Incident) -> None:
        if incident != self.latest:
            self.latest = incident
            if incident.ended_at is not None:
                self._number, self._ended_at = incident.number, incident.ended_at
            self._changed(incident)

    def _is_new(self, job: Job, report: JobReport, now: float) -> bool:
        if self._ended_at is None:
            return True
        if job.state in _OVER:
            return (job.state_since or 0) > self._ended_at + 1
        began = max((each.since or 0 for each in report.findings if each.severity is Severity.ERROR), default=0)
        return began > self._ended_at or now > self._ended_at + _REPLICA_LAG

    def _opened(self, job: Job, report: JobReport, now: float) -> Incident:
        last_ended = self._ended_at or 0
        since = min(report.wasting_since or report.findings[0].since or now, now)
        began = min(max(since, last_ended), now)
        lost = (report.wasted_gpu_seconds if began == since else 0) or report.gpus * (now - began)
        self._relapses = self._relapses + 1 if now - last_ended < _SOON else 0
        self._well_since = self._acts_at = None
        number, gpus = self._number + 1, report.gpus or sum(pod.spec.gpus for pod in job.pods if pod.node)
        return Incident(
            record_name(report, number),
            replace(report, gpus=gpus, pods=(), unchecked=(), timeline=()),
            began,
            noticed_at=min(now, job.state_since or now) if job.state is State.FAILED else now,
            updated_at=now,
            gpu_seconds=lost,
            number=number,
            ref=job.ref,
            runs_as=job.runs_as,
        )

    def _without_the_disproved(self, incident: Incident, job: Job, report: JobReport, now: float) -> Incident:
        """A job that keeps falling silent has one record. A step clears the suspicion before it, and its cost."""
        stepped = (report.last_progress_at or 0) > (incident.report.last_progress_at or 0)
        later = report.verdict is Verdict.FAILING and (report.wasting_since or 0) > incident.began_at + 1
        if incident.proof or not (stepped and later):
            return incident
        relapses, anew = self._relapses, self._opened(job, report, now)
        self._relapses = relapses
        return replace(anew, name=incident.name, number=incident.number, actions=incident.actions)

    def _continued(self, incident: Incident, job: Job, report: JobReport, now: float) -> Incident:
        failing, over_at = report.verdict is Verdict.FAILING, job.state_since or now
        if failing:
            since = report.wasting_since or incident.updated_at
            held = replace(incident, gpus=incident.gpus or report.gpus, updated_at=max(incident.updated_at, since))
            incident = replace(accrued(held, now if report.gpus else over_at, self._acts_at), gpus=report.gpus)
            self._well_since, self._acts_at = None, would_act_at(report.decision, self._acts_at)
        elif report.verdict is Verdict.UNKNOWN:
            return incident
        elif incident.gpus:
            incident = replace(accrued(incident, now, self._acts_at) if self._watched else incident, gpus=0)
            self._acts_at = None
        self._watched = True
        incident = _with_actions(_with_report(incident, self.pinned(report), job), job)
        if ending := self._ending(incident, job, report, now):
            at = over_at if job.state in _OVER and not report.stopped_for else self._well_since or now
            at = min(now, max(at, incident.began_at, incident.updated_at if self.open else 0))
            old_news = self.open is None and now - at > _OLD_NEWS
            return _ended(
                replace(incident, undo=vetted_undo(report.undo, report.namespace)), ending, at, at if old_news else now
            )
        return incident

    def _ending(self, incident: Incident, job: Job, report: JobReport, now: float) -> Ending | None:
        failing = report.verdict is Verdict.FAILING
        if _is_acting(incident) or (failing and report.holds_pods):
            return None
        if report.stopped_for:
            return Ending.STOPPED
        if job.state in _OVER:
            return Ending.FAILED if job.state is State.FAILED else Ending.FINISHED
        if job.deleted_at is not None:
            return Ending.DELETED
        if failing:
            return None
        restarted = any(each.action is Action.RESTART and each.is_done for each in incident.actions)
        # A restart goes through its queue again, and the job may still read as suspended when the restart is done.
        if report.phase in (Phase.SUSPENDED, Phase.QUEUED):
            ours = restarted and (report.phase is Phase.QUEUED or now - incident.actions[-1].at < _REPLICA_LAG)
            return None if ours else Ending.SUSPENDED
        if not self._has_recovered(incident.report, report, now):
            return None
        return Ending.RESTARTED if restarted else Ending.RECOVERED

    def _has_recovered(self, failed: JobReport, report: JobReport, now: float) -> bool:
        stepped = (report.last_progress_at or 0) > (failed.last_progress_at or 0)
        went_on = report.verdict is Verdict.HEALTHY and report.started_at == failed.started_at
        self._well_since = now if self._well_since is None else self._well_since
        return now - self._well_since >= (self._patience if stepped or went_on else _WITHOUT_STEPS)


def _went_on_unseen(incident: Incident, report: JobReport) -> bool:
    """While no process watched, it recovered, and it has failed anew."""
    resumed = min(report.last_progress_at or 0, report.wasting_since or 0)
    return report.verdict is Verdict.FAILING and resumed > incident.updated_at + _REPLICA_LAG


def _ended(incident: Incident, ending: Ending, at: float, seen_at: float) -> Incident:
    if ending is Ending.DELETED and _is_acting(incident) and incident.actions[-1].action is Action.RESTART:
        ending = Ending.RESTARTED  # by creating it again
    return replace(incident, ending=ending, ended_at=at, updated_at=seen_at, gpus=0)


def _is_acting(incident: Incident) -> bool:
    return bool(incident.actions) and incident.actions[-1].outcome == Outcome.STARTED


def _with_actions(incident: Incident, job: Job) -> Incident:
    ours = (each for each in read_ledger(job).remediations if each.began >= incident.began_at)
    actions = tuple(ActionTaken(each.action, each.rule, each.outcome.value, each.at) for each in ours)
    return replace(incident, actions=actions) if actions else incident


def _with_report(incident: Incident, report: JobReport, job: Job) -> Incident:
    kept, failing = incident.report, report.verdict is Verdict.FAILING
    best = report if failing and tells_as_much(report, kept) else kept
    moot = not failing or job.state is not State.ACTIVE or job.deleted_at is not None or _is_acting(incident)
    had_a_plan = kept.decision.planned is not Action.NONE
    keeps_plan = moot and report.decision.planned is Action.NONE and (had_a_plan or not failing)
    merged = replace(
        report if failing else kept,
        root_cause=best.root_cause,
        findings=best.findings,
        culprit=best.culprit,
        gpus=max(kept.gpus, report.gpus),
        step=report.step if failing and report.step is not None else kept.step,
        last_progress_at=(failing and report.last_progress_at) or kept.last_progress_at,
        decision=kept.decision if keeps_plan else report.decision,
        veto=best.veto,
        held_until=report.held_until,
        timeline=_joined(kept.timeline, report.timeline if failing or report.phase is not Phase.TRAINING else ()),
        pods=(),
        unchecked=(),
    )
    return incident if merged == kept else replace(incident, report=merged)


def _joined(old: tuple[Moment, ...], new: tuple[Moment, ...]) -> tuple[Moment, ...]:
    """A report knows only the present attempt. Of a long story, the start and the end are kept."""
    if set(new) <= set(old):
        return old
    started = max((each.at for each in new if each.kind == "started"), default=0)
    moved = {each.kind for each in new if each.kind == "last-step"}
    earlier = (each for each in old if each.kind not in moved or each.at < started)
    unique = {(round(each.at), each.kind, each.label): each for each in (*earlier, *new)}
    moments = sorted(unique.values(), key=lambda each: each.at)
    half = _MOST_MOMENTS // 2
    return tuple(moments if len(moments) <= _MOST_MOMENTS else moments[:half] + moments[-half:])
