"""The end of an action: take back what had no effect, report the outcome, and restore what was only borrowed."""

from collections.abc import Callable

import msgspec
import structlog
from msgspec.structs import replace

from monitor.cluster.api import Api, ApiError
from monitor.enforce.fleet import Fleet
from monitor.enforce.journal import Entry, Journal, Stage
from monitor.enforce.manifests import fetch, is_deleted, is_transient
from monitor.enforce.recorder import Recorder
from monitor.enforce.steps import find_cycle
from monitor.enforce.writing import Writer
from monitor.model.job import Job
from monitor.model.plan import Restore
from monitor.model.report import Action
from monitor.policy.ledger import Ledger, Outcome
from monitor.policy.rules import FINISHED

log = structlog.get_logger()


class Conclusion:
    """`confirm` raises unless we still lead."""

    def __init__(
        self,
        api: Api,
        fleet: Fleet,
        journal: Journal,
        recorder: Recorder,
        entry: Entry,
        writer: Writer,
        confirm: Callable[[], None],
    ) -> None:
        self._api = api
        self._fleet = fleet
        self._journal = journal
        self._recorder = recorder
        self._entry = entry
        self._writer = writer
        self._confirm = confirm
        self._cycle = find_cycle(entry.plan)

    async def reach(self, outcome: Outcome, now: float) -> bool:
        """False if there is still something to wait for."""
        entry = self._entry
        if not entry.reported:
            await self._writer.hand_on_belongings()
            await self._report(outcome, now)
            entry.reported = True
            if any(restore.once_ready for restore in entry.plan.afterwards):
                self._confirm()
                await self._journal.save(entry)
        restored = True
        for restore in entry.plan.afterwards:
            waits = restore.once_ready and await self._writer.is_needed(restore.write)
            if waits and await self._awaits(restore.once_ready, now):
                return False
            restored &= await self._restore(restore, now)
        if not restored:
            return False
        self._confirm()
        if self._cycle and await self._has_only_copy(outcome):
            await self._journal.shelve(entry, msgspec.json.encode(self._cycle.up.body).decode())
        else:
            await self._journal.close(entry)
        return True

    async def tell(self, outcome: Outcome, why: str, undo: str, now: float, news: str = "") -> None:
        """`news` stands in for an outcome that has not changed."""
        entry, remediation, news = self._entry, self._entry.remediation, news or outcome
        message = f"{remediation.action} {news}{f': {why}' if why else ''} (rule {remediation.rule}: {entry.reason})"
        message += f"; evidence {entry.evidence}" if entry.evidence else ""
        self._confirm()
        await self._recorder.write_or_remember(entry.subject, ledger_after(entry, outcome, now), message, now, undo)
        self._recorder.report(
            entry.subject, remediation.action, news, message, rule=remediation.rule, code=remediation.code
        )

    async def _restore(self, restore: Restore, now: float) -> bool:
        """False if it is to be tried again. A job cannot run without one that waits for its pods."""
        entry, limits = self._entry, self._fleet.policy().execution
        try:
            await self._writer.send(restore.write, insist=True)
        except ApiError as error:
            target, first = restore.write.target, entry.stranded_at is None
            if entry.stranded_at is None:
                entry.stranded_at = now
                self._confirm()
                await self._journal.save(entry)
            if not restore.once_ready:
                log.warning("restore_refused", job=entry.subject.title, error=str(error))
                may_pass = is_transient(error) or error.status == 409
                return not may_pass or now - entry.stranded_at >= limits.effect_timeout
            gives_up = now - entry.stranded_at >= limits.rescue_for
            if first or gives_up:
                news, then = (Outcome.FAILED, "we have given up") if gives_up else ("delayed", "we try again")
                action, rule, code = entry.remediation.action, entry.remediation.rule, entry.remediation.code
                why = f"{target.kind} {target.name} is held and cannot be released ({error}); {then}"
                message = f"{action} {news}: {why}. By hand: {entry.plan.rescue}"
                self._recorder.report(entry.subject, action, news, message, rule=rule, code=code)
            return gives_up
        return True

    async def _has_only_copy(self, outcome: Outcome) -> bool:
        """Whether our delete may have hit the job, and nothing has taken its place."""
        entry, cycle = self._entry, self._cycle
        if cycle is None or not cycle.recreates or entry.new_uid:
            return False
        if entry.committed and outcome is Outcome.FAILED:
            return True
        sending = entry.stage is not Stage.PENDING and cycle.down in entry.plan.steps[entry.step].writes
        return (entry.committed or sending) and is_deleted(await fetch(self._api, cycle.up.target))

    async def _report(self, outcome: Outcome, now: float) -> None:
        entry = self._entry
        why, undo = entry.failure, entry.plan.undo if entry.committed else ""
        if outcome is not Outcome.SUCCEEDED and entry.committed:
            for write in entry.plan.steps[entry.step].writes:
                await self._writer.withdraw(write)
        if outcome is Outcome.FAILED and entry.reversals:
            if await self._take_back():
                why, undo = f"{why}; the job is as it was", ""
            elif entry.committed:
                why += "; our change stays set"
        if await self._has_only_copy(outcome):
            kept = self._journal.ref(entry.job.uid)
            why += "" if kept.name in why else f"; its manifest is kept in ConfigMap {kept.namespace}/{kept.name}"
        left_down = outcome is Outcome.CANCELLED and self._cycle is not None and entry.step == self._cycle.up_step
        if entry.stranded_at is not None or left_down:
            undo = entry.plan.rescue
        if outcome is Outcome.SUCCEEDED and entry.remediation.action is Action.RESTART:
            outcome, why = Outcome.RESUMED, "its old pods have gone, and we wait for its first step"
        await self.tell(outcome, why, undo, now)

    async def _take_back(self) -> bool:
        """A stop that no operator has taken up would otherwise strike days later, when the job may be well again."""
        case = None if self._fleet.blind() else self._fleet.case(self._entry.job.uid)
        if case is None or case[0].state in FINISHED:
            return False
        untouched = {pod.uid for pod in case[0].pods if pod.deleted_at is None}
        if not self._entry.old_pods or not untouched.issuperset(self._entry.old_pods.values()):
            return False
        taken_back = [await self._writer.take_back(reversal) for reversal in self._entry.reversals]
        return all(taken_back)

    async def _awaits(self, role: str, now: float) -> bool:
        """Whether the role's pods are not ready yet, and may still be."""
        entry, cycle = self._entry, self._cycle
        if cycle is None or now - entry.step_at > self._fleet.policy().execution.rescue_for:
            return False
        switch = await fetch(self._api, cycle.up.target)  # the watch may still show our own suspension
        if switch is None or cycle.holds(switch):
            return False
        if self._fleet.blind():
            return True
        case = self._fleet.case(entry.job.uid)
        if case is None or case[0].state in FINISHED:
            return False
        next_due_at = case[1].decision.due_at  # the next action needs the job's place in the journal
        return not _is_ready(case[0], role) and (next_due_at is None or now < next_due_at)


def _is_ready(job: Job, name: str) -> bool:
    role = job.role(name)
    conditions = (pod.condition("Ready") for pod in job.pods if pod.role == name and pod.deleted_at is None)
    return role is None or sum(bool(ready and ready.status) for ready in conditions) >= role.replicas


def ledger_after(entry: Entry, outcome: Outcome, now: float) -> Ledger:
    """A restart counts from the moment it may have happened, so that no crash can stretch the budget."""
    before = entry.ledger
    counts = entry.committed or outcome is Outcome.STARTED
    took_effect = outcome in (Outcome.SUCCEEDED, Outcome.RESUMED)
    return replace(
        before,
        uid=entry.new_uid or before.uid,
        restarts=before.restarts + (entry.spends and counts),
        failures=0 if took_effect else before.failures + (outcome is Outcome.FAILED),
        announced=None if counts or outcome is Outcome.FAILED else before.announced,
    ).with_remediation(replace(entry.remediation, outcome=outcome, at=now))
