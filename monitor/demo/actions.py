"""In place of the enforcer and the operator, which need a cluster. The decision and the write are the real ones."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from monitor.daemon.tracked import TrackedJob
from monitor.daemon.tracker import Tracker
from monitor.demo.stage import Stage
from monitor.export.metrics import Metrics
from monitor.model.objects import Manifest
from monitor.model.plan import Plan
from monitor.model.report import Action
from monitor.model.time import format_duration
from monitor.policy.ledger import RECORD, UNDO, Announcement, Ledger, Outcome, Remediation, read_ledger


class Suspender:
    def __init__(self, stage: Stage, tracker: Tracker, metrics: Metrics, tell: Callable[[str], None]) -> None:
        self._stage, self._tracker, self._metrics, self._tell = stage, tracker, metrics, tell
        self._ledgers: dict[str, Ledger] = {}  # as written; the tracker sees them a moment later

    def tick(self) -> None:
        for uid, tracked in self._tracker.jobs.items():
            decision, ledger = tracked.report.decision, self._ledgers.get(uid) or read_ledger(tracked.job)
            if decision.planned is not Action.SUSPEND or not decision.enforced or ledger.last:
                continue
            if ledger.announced is None:
                self._announce(tracked, ledger)
            elif self._stage.now >= ledger.announced.due:
                self._suspend(tracked, ledger)

    def _announce(self, tracked: TrackedJob, ledger: Ledger) -> None:
        now, notice = self._stage.now, self._tracker.shared.config.policy.notice
        announced = Announcement(Action.SUSPEND, tracked.report.decision.rule or "", now, now + notice)
        self._write(replace(ledger, announced=announced), "announced")
        self._tell(f"{tracked.job.title} will be suspended in {format_duration(notice)}; that is announced on the job")

    def _suspend(self, tracked: TrackedJob, ledger: Ledger) -> None:
        stage, report = self._stage, tracked.report
        plan = self._tracker.inventory.plan(report.uid, Action.SUSPEND)
        if not isinstance(plan, Plan):
            return
        for write in (write for step in plan.steps for write in step.writes):
            _merge(stage.objects[write.target.uid], write.body)
        rule, code = report.decision.rule or "", report.root_cause or ""
        done = Remediation("demo", Action.SUSPEND, rule, code, Outcome.SUCCEEDED, stage.now, stage.now)
        self._write(replace(ledger, announced=None).with_remediation(done), "succeeded", {UNDO: plan.undo})
        stage.delete(*(stage.objects[pod.uid] for pod in tracked.job.pods))
        self._tell(f"{tracked.job.title} is suspended, which frees {report.gpus} GPUs. To resume it:\n  {plan.undo}")

    def _write(self, ledger: Ledger, outcome: str, more: Mapping[str, str] = {}) -> None:
        job = self._stage.objects[ledger.uid]
        self._ledgers[ledger.uid] = ledger
        _merge(job, {"metadata": {"annotations": {RECORD: ledger.encode(), **more}}})
        self._stage.update(job)
        self._metrics.record_action(ledger.uid, Action.SUSPEND, outcome)


def _merge(target: Manifest, patch: Manifest) -> None:
    for key, value in patch.items():
        if isinstance(value, dict):
            _merge(target.setdefault(key, {}), value)
        else:
            target[key] = value
