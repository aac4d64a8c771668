"""When a job's pods are probed. A probe can never be taken out of its pod, so they are few and ever further apart."""

import asyncio
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import structlog

from monitor.cluster import Api, ApiError
from monitor.model.inspect_settings import InspectSettings
from monitor.model.job import Job, State
from monitor.model.objects import Manifest, Pod
from monitor.model.probe import Probe, gap_after
from monitor.model.report import Action, JobReport
from monitor.policy import read_ledger, rule_on
from monitor.signals import ephemeral
from monitor.signals.source import Context, Source

BY_THE_DAEMON, BY_A_USER = "jobwarden-probe-", "jobwarden-inspect-"

_KEPT_FOR_ACTIONS = 2  # of a pod's probes
_EVIDENCE_SECONDS = 15  # for stacks alone, where the proof is another
_TIME_TO_START = 45
_PATIENCE = 180  # for a node to pull the image

_log = structlog.get_logger()


@dataclass
class _Known:
    """Of one job. All but the results can be read again from its pods."""

    trouble: float | None = None  # since when it has been silent or slow
    cause: str | None = None
    probes: Mapping[str, Probe] = field(default_factory=dict)
    asked_at: int = 0  # for those
    look_again_at: float = 0
    stop_at: float | None = None
    ready_for_stop: bool = False


class Probes(Source[Mapping[str, Probe]]):
    """Only the daemon that leads adds probes. A standby and `diagnose` read the ones that it has added."""

    name = "probes"
    field = "probes"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._known: dict[str, _Known] = {}

    @property
    def interval(self) -> float:
        return 1

    def wants(self, job: Job, report: JobReport) -> bool:
        if self.context.daemon and not self.context.config().inspect.enabled:
            return False
        return _trouble_since(job, report) is not None or self._stop_at(job, report) is not None

    def holds_action(self, job: Job, report: JobReport) -> bool:
        """Every stop ends the processes, so their stacks are taken first."""
        stop_at = self._stop_at(job, report) if self.wants(job, report) else None
        if stop_at is None or stop_at > self.context.clock():
            return False
        return not self._known.get(job.ref.uid, _Known()).ready_for_stop

    async def read(self, job: Job, report: JobReport, so_far: Mapping[str, Probe]) -> Mapping[str, Probe]:
        known = self._known.setdefault(job.ref.uid, _Known())
        trouble, stop_at = _trouble_since(job, report), self._stop_at(job, report)
        if (trouble, report.root_cause) != (known.trouble, known.cause):
            known.trouble, known.cause, known.look_again_at = trouble, report.root_cause, 0
        if stop_at is None or known.stop_at is None or read_ledger(job).announced:
            known.ready_for_stop &= stop_at == known.stop_at
            known.stop_at = stop_at
        before_stop = known.stop_at is not None and not known.ready_for_stop and self.context.may_write()
        if before_stop or self.context.clock() >= known.look_again_at:
            known.look_again_at = self.context.clock() + self.context.config().signals.interval
            try:
                await self._look(job, report, known, before_stop)
                self.note("")
            except ApiError as error:
                self.note(str(error))
            finally:
                known.ready_for_stop |= before_stop
        return known.probes

    def forget(self, uid: str) -> None:
        self._known.pop(uid, None)

    def _stop_at(self, job: Job, report: JobReport) -> float | None:
        """When we will stop a job that still runs, once that is about as near as a probe takes."""
        if not self.context.daemon or report.decision.action is Action.NONE or not _running(job):
            return None
        now = self.context.clock()
        ruling = rule_on(report, job, read_ledger(job), self.context.config().policy, now)
        near = ruling.due - now <= self._last_window(report) + _TIME_TO_START
        return ruling.due if ruling.enforced and ruling.action is not Action.NONE and near else None

    def _last_window(self, report: JobReport) -> float:
        window = self.context.config().inspect.window
        return window if report.overdue else min(window, _EVIDENCE_SECONDS)

    async def _look(self, job: Job, report: JobReport, known: _Known, before_stop: bool) -> None:
        api, settings, pods = self.context.api, self.context.config().inspect, _running(job)
        manifests = await ephemeral.read_pods(api, pods)
        times = {uid: ephemeral.added_at(manifest, BY_THE_DAEMON) for uid, manifest in manifests.items()}
        now, window = self.context.clock(), self._last_window(report) if before_stop else settings.window
        fresh_from = math.inf if known.stop_at is None else known.stop_at - window - 2 * _TIME_TO_START
        since = min(fresh_from, math.inf if known.trouble is None else known.trouble - 1)
        rounds = sorted({at for each in times.values() for at in each if since <= at <= now + _PATIENCE})
        used = max(map(len, times.values()), default=0)
        if before_stop:
            due, most = not rounds or rounds[-1] < fresh_from, settings.max_per_pod
        else:
            due = now >= rounds[-1] + gap_after(len(rounds), window) if rounds else bool(report.root_cause)
            due &= known.trouble is not None
            # A slow job still trains, and must not use up what a later hang needs.
            most = max(1, settings.max_per_pod - _KEPT_FOR_ACTIONS if report.overdue else settings.max_per_pod // 2)
        if due and used >= most:
            known.look_again_at = now + gap_after(used, window)
            if self.context.may_write():
                _log.warning("not_probed", job=job.title, cause=f"a pod has had {used} probes; see inspect.maxPerPod")
        if due and used < most and self.context.may_write():
            rounds.append(int(now))
            _log.info("probing", job=job.title, pods=len(manifests), seconds=window)
            known.probes = await _probe(api, pods, manifests, f"{BY_THE_DAEMON}{rounds[-1]}", settings.image, window)
            if error := next((each.error for each in known.probes.values() if each.error), ""):
                _log.warning("probe_failed", job=job.title, error=error)
        elif rounds and rounds[-1] != known.asked_at:
            left = rounds[-1] + window - now
            if not self.context.daemon and left > -_TIME_TO_START and len(rounds) > 1:
                rounds.pop()  # a single look does not wait for one that is under way
            patience = max(0, min(_PATIENCE, left + _PATIENCE)) if self.context.daemon else 0
            probed = [pod for pod in pods if rounds[-1] in times.get(pod.uid, ())]
            due_in = left if self.context.daemon else 0
            known.probes = await ephemeral.collect(api, probed, f"{BY_THE_DAEMON}{rounds[-1]}", due_in, patience)
        if rounds:
            known.asked_at = rounds[-1]
            known.look_again_at = max(known.look_again_at, rounds[-1] + gap_after(len(rounds), settings.window))


async def probe_now(api: Api, job: Job, settings: InspectSettings, now: float) -> Mapping[str, Probe]:
    """For a user who asks, with their own rights."""
    pods = _running(job)
    manifests = await ephemeral.read_pods(api, pods)
    times = [ephemeral.added_at(manifest, BY_A_USER) for manifest in manifests.values()]
    latest = max((each[-1] for each in times if each), default=-math.inf)
    if now - latest < settings.window:  # one is under way
        return await ephemeral.collect(api, pods, f"{BY_A_USER}{latest}", latest + settings.window - now, _PATIENCE)
    if max(map(len, times), default=0) >= settings.max_per_pod:
        refused = Probe(error=f"it has had {settings.max_per_pod} already, which is inspect.maxPerPod")
        return {pod.name: refused for pod in pods}
    return await _probe(api, pods, manifests, f"{BY_A_USER}{int(now)}", settings.image, settings.window)


async def _probe(
    api: Api, pods: Sequence[Pod], manifests: Mapping[str, Manifest], name: str, image: str, seconds: float
) -> dict[str, Probe]:
    pods = [pod for pod in pods if pod.uid in manifests]
    refusals = await asyncio.gather(
        *(ephemeral.add(api, pod, manifests[pod.uid], name, image, seconds) for pod in pods)
    )
    refused = {pod.name: Probe(error=why) for pod, why in zip(pods, refusals, strict=True) if why}
    added = [pod for pod in pods if pod.name not in refused]
    return refused | (await ephemeral.collect(api, added, name, seconds, _PATIENCE) if added else {})


def _running(job: Job) -> list[Pod]:
    up = (pod for pod in job.pods if pod.phase == "Running" and pod.deleted_at is None)
    return [pod for pod in up if pod.main_status and pod.main_status.running_since is not None]


def _trouble_since(job: Job, report: JobReport) -> float | None:
    if job.state is not State.ACTIVE:
        return None
    if report.overdue:
        return report.stall_due_at
    return next((each.since for each in report.findings if each.code == "training-slow"), None)
