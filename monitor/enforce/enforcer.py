"""The loop: finish the actions in flight, keep the breaker current, and attend to the jobs that need it."""

import asyncio
import math
from collections import defaultdict
from functools import partial
from itertools import zip_longest
from pathlib import Path

import structlog
from msgspec.structs import replace

from monitor.cluster.api import Api, ApiError
from monitor.enforce.breaker import Breaker
from monitor.enforce.evidence import EvidenceStore
from monitor.enforce.executor import Execution
from monitor.enforce.fleet import DeposedError, Fleet, confirm_term
from monitor.enforce.guards import Guards
from monitor.enforce.journal import Journal
from monitor.enforce.manifests import annotation, fetch, is_transient
from monitor.enforce.reconciler import Reconciler, Task
from monitor.enforce.recorder import Recorder
from monitor.enforce.starting import Starter
from monitor.model.job import Job
from monitor.model.policy import Mode
from monitor.model.report import Decision, Verdict
from monitor.model.shard import Shard
from monitor.policy.ledger import RECORD, Ledger, Outcome, parse_ledger

_TASKS_PER_TICK = 4
_JOURNAL_RETRY = 60
_PRUNE_EVERY = 3600

log = structlog.get_logger()


class Enforcer:
    """It runs in every mode: in observe it reports what it would do, and finishes what an earlier mode began."""

    def __init__(
        self,
        api: Api,
        fleet: Fleet,
        home_namespace: str,
        state_dir: Path | None,
        name: str = "jobwarden",
        shard: Shard = Shard(),
    ) -> None:
        self._api = api
        self._fleet = fleet
        self._guards = Guards(api, home_namespace, name, shard)
        self._breaker = Breaker(self._guards, fleet)
        self._journal = Journal(api, home_namespace, name)
        self._recorder = Recorder(api, fleet)
        self._evidence = EvidenceStore(state_dir) if state_dir else None
        starter = Starter(api, fleet, self._guards, self._journal, self._recorder, self._evidence)
        self._reconciler = Reconciler(fleet, self._guards, self._breaker, self._recorder, starter)
        self._in_flight: dict[str, Execution] = {}  # by job UID
        self._journal_term: int | None = None  # the term in which we read it
        self._journal_retry_at = self._prune_at = -math.inf
        self._shown: set[str] = set()
        self._actions_pending = False

    @property
    def breaker_open(self) -> bool:
        return self._breaker.is_open

    def decision(self, uid: str) -> Decision | None:
        """Where a guard or the job's kind makes it differ from the report's."""
        return self._reconciler.decision(uid)

    def warn_of_unfinished(self) -> None:
        """At shutdown. A standby or the next start finishes them, but there may be neither."""
        for execution in self._in_flight.values():
            entry = execution.entry
            log.warning("action_unfinished", job=entry.subject.title, rescue=entry.plan.rescue or None)

    async def tick(self, now: float) -> None:
        """Call it about once a second. It never raises, and never waits for a job."""
        await self._contained(partial(self._tick, now))

    async def _tick(self, now: float) -> None:
        await self._look_after_evidence(now)
        term = self._fleet.term()
        if term is None:
            self._stand_by(now)
            return
        if self._journal_term != term and now >= self._journal_retry_at:
            await self._read_journal(term, now)
        await self._run([partial(execution.advance, now) for execution in self._in_flight.values()])
        if self._fleet.blind():
            self._breaker.lose_sight()
            return
        await self._breaker.update(now, actions_pending=self._actions_pending)
        await self._run(self._tasks(term, now)[:_TASKS_PER_TICK])

    def _stand_by(self, now: float) -> None:
        self._in_flight.clear()
        self._shown.clear()
        self._journal_term = None
        self._breaker.stand_by()
        self._reconciler.forget_all_but(set(), now)

    async def _read_journal(self, term: int, now: float) -> None:
        self._in_flight.clear()
        try:
            entries = await self._journal.load()
        except ApiError as error:
            log.warning("journal_unavailable", error=str(error))
            self._journal_retry_at = now if is_transient(error) else now + _JOURNAL_RETRY
            return
        self._journal_term = term
        for entry in entries:
            if self._guards.shard.owns(entry.job):
                execution = Execution(self._api, self._fleet, self._journal, self._recorder, entry, term)
                self._in_flight[entry.job.uid] = execution
                log.info(
                    "action_taken_over", job=entry.subject.title, action=entry.remediation.action.value, step=entry.step
                )

    def _tasks(self, term: int, now: float) -> list[Task]:
        """The namespaces take turns, so that one with a flood of failures keeps no other waiting."""
        busy = {_name_of(each.entry.subject) for each in self._in_flight.values() if not each.entry.reported}
        queues: dict[str, list[Task]] = defaultdict(list)
        attended = set()
        self._actions_pending = False
        for job, report in self._fleet.cases():
            failing = report.verdict is Verdict.FAILING
            if not (failing or self._recorder.knows(job)) or _name_of(job) in busy:
                continue
            attended.add(job.ref.uid)
            ledger = self._recorder.ledger(job)
            self._show(job, ledger)
            if ledger.last and ledger.last.outcome is Outcome.STARTED:
                task = self._reconciler.paced(partial(self._settle_orphan, job, term, now), job, now)
            else:
                task = self._reconciler.next_task(job, report, term, now)
            self._actions_pending |= task is not None or self._reconciler.is_held(job.ref.uid)
            if task:
                queues[job.ref.namespace].append(task)
        self._reconciler.forget_all_but(attended, now)
        self._shown &= attended
        self._recorder.forget_gone_jobs()
        return [task for turn in zip_longest(*queues.values()) for task in turn if task]

    def _show(self, job: Job, ledger: Ledger) -> None:
        """After a takeover, the metrics learn from the record what an earlier process did."""
        uid = job.ref.uid
        if uid in self._shown:
            return
        self._shown.add(uid)
        if announced := ledger.announced:
            self._fleet.show_action(uid, announced.action.value, "announced", announced.at)
        elif (remediation := ledger.last) and remediation.outcome is not Outcome.STARTED:
            self._fleet.show_action(uid, remediation.action.value, remediation.outcome.value, remediation.at)

    async def _settle_orphan(self, job: Job, term: int, now: float) -> None:
        """The record says that an action is under way, and we drive none. The record alone never resumes one."""
        if await self._journal.has(job.ref.uid):
            self._journal_term = None
            return
        manifest = await fetch(self._api, job.ref) if self._fleet.policy().enforces(job.ref.namespace) else None
        if manifest is None:
            return
        ledger = parse_ledger(annotation(manifest, RECORD), job.ref.uid)
        if (remediation := ledger.last) and remediation.outcome is Outcome.STARTED:
            message = f"{remediation.action} cancelled: the record shows it under way, but we know of no such action"
            settled = ledger.with_remediation(replace(remediation, outcome=Outcome.CANCELLED))
            confirm_term(self._fleet, term)
            await self._recorder.write(job, settled, message, now, only_if=manifest)
            self._recorder.report(job, remediation.action, Outcome.CANCELLED, message)

    async def _run(self, tasks: list[Task]) -> None:
        await asyncio.gather(*map(self._contained, tasks))
        for execution in self._reconciler.take_started():
            self._in_flight[execution.entry.job.uid] = execution
        self._in_flight = {uid: execution for uid, execution in self._in_flight.items() if not execution.done}

    async def _contained(self, task: Task) -> None:
        """One job's trouble never stops the others' actions."""
        try:
            await task()
        except DeposedError as error:
            log.warning("action_handed_over", cause=str(error) or "we no longer lead")
            self._journal_term = None
        except ApiError as error:
            log.warning("enforcement_postponed", error=str(error))
        except Exception as error:
            log.error("enforcement_error", exc_info=error)

    async def _look_after_evidence(self, now: float) -> None:
        policy = self._fleet.policy()
        if now < self._prune_at:
            return
        if self._evidence:
            self._prune_at = now + _PRUNE_EVERY
            await self._contained(partial(asyncio.to_thread, self._evidence.prune, policy.evidence, now))
        elif policy.mode is Mode.ENFORCE:
            self._prune_at = math.inf
            log.warning("evidence_not_saved", help="no action is taken without its evidence: give --state-dir")


def _name_of(job: Job) -> tuple[str, str, str]:
    """A re-created job has a new UID."""
    return job.kind, job.ref.namespace, job.ref.name
