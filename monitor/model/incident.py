"""One spell of failure of one job, which is remembered after the job has gone."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Protocol

from msgspec import Struct

from monitor.model.codes import CODES, Group
from monitor.model.objects import ObjectRef
from monitor.model.report import Action, Confidence, Decision, Finding, JobReport, Proof, Severity


class Ending(StrEnum):
    RECOVERED = "recovered"  # it went on by itself, or with its owner's help
    RESTARTED = "restarted"  # it went on after our restart
    STOPPED = "stopped"  # we suspended or terminated it, or freed its pods
    FAILED = "failed"  # it ended as failed, and holds nothing
    FINISHED = "finished"  # it ended as succeeded, and holds nothing
    SUSPENDED = "suspended"  # by its owner or its queue
    DELETED = "deleted"


class GpuState(StrEnum):
    """What a GPU-second that a job held was spent on."""

    STARTING = "starting"
    TRAINING = "training"
    REDOING = "redoing"  # steps that a restart had lost
    FAILING = "failing"
    IDLE = "idle"
    UNKNOWN = "unknown"


class Grouping(StrEnum):
    CAUSE = "cause"
    TEAM = "team"
    NODE = "node"
    NAMESPACE = "namespace"


class ActionTaken(Struct, frozen=True):
    action: Action
    rule: str
    outcome: str  # started, resumed, succeeded, failed, cancelled or undone
    at: float

    @property
    def is_done(self) -> bool:
        return self.outcome in ("resumed", "succeeded")


class Incident(Struct, frozen=True):
    name: str  # of the record, which is in the job's namespace
    report: JobReport  # the job as it last was while failing, cut to size; the timeline is the whole incident's
    began_at: float  # its GPUs did nothing useful from then on
    noticed_at: float
    updated_at: float  # the figures below hold as of then
    ended_at: float | None = None
    ending: Ending | None = None
    gpus: int = 0  # held by the failing job at `updated_at`
    gpu_seconds: float = 0  # held while failing, whether or not that proved true
    avoidable_gpu_seconds: float = 0  # of those, after an action that was only observed would have been taken
    actions: tuple[ActionTaken, ...] = ()
    undo: str = ""  # the command that undoes our last action, or why there is none
    number: int = 1  # among the job's incidents
    ref: ObjectRef = ObjectRef("", "", "", "")  # of the job
    runs_as: str = ""

    @property
    def cause(self) -> Finding:
        return self.report.findings[0]

    @property
    def proof(self) -> Proof | None:
        return next((finding.proof for finding in self.report.findings if finding.proof), None)

    @property
    def lost_gpu_seconds(self) -> float:
        """A suspicion that never proved true costs nothing."""
        return self.gpu_seconds if self.proof else 0


class Summary(Struct, frozen=True, gc=False):
    """As much of an incident as totals and bounds need. Tens of thousands are held at once."""

    namespace: str
    name: str
    job_uid: str
    number: int
    cause: str
    team: str
    node: str
    noticed_at: float
    ended_at: float | None
    confirmed: bool
    lost_gpu_seconds: float
    avoidable_gpu_seconds: float

    @staticmethod
    def of(incident: Incident) -> "Summary":
        job = incident.report
        return Summary(
            job.namespace,
            incident.name,
            job.uid,
            incident.number,
            job.root_cause or "",
            job.team,
            (job.culprit.node or "") if job.culprit else "",
            incident.noticed_at,
            incident.ended_at,
            incident.proof is not None,
            incident.lost_gpu_seconds,
            incident.avoidable_gpu_seconds,
        )


class Total(Struct):
    key: str  # the cause, team, node or namespace; empty where there is none
    incidents: int = 0
    suspected: int = 0  # of those, the ones that never proved true
    lost_gpu_seconds: float = 0
    avoidable_gpu_seconds: float = 0

    def add(self, summary: Summary) -> None:
        self.incidents += 1
        self.suspected += not summary.confirmed
        self.lost_gpu_seconds += summary.lost_gpu_seconds
        self.avoidable_gpu_seconds += summary.avoidable_gpu_seconds


def grand_total(summaries: Iterable[Summary]) -> Total:
    total = Total("")
    for summary in summaries:
        total.add(summary)
    return total


def totals(summaries: Iterable[Summary], by: Grouping) -> list[Total]:
    """The dearest first."""
    found: dict[str, Total] = {}
    for summary in summaries:
        key = getattr(summary, by)
        found.setdefault(key, Total(key)).add(summary)
    return sorted(found.values(), key=lambda total: (-total.lost_gpu_seconds, -total.incidents, total.key))


class Goodput(Struct, frozen=True):
    """GPU-seconds that this process has counted."""

    since: float
    by_team: Mapping[str, Mapping[GpuState, float]] = {}
    avoidable: Mapping[str, float] = {}  # by team


def is_confirmed(job: JobReport) -> bool:
    return any(each.severity is Severity.ERROR and each.confidence is Confidence.CONFIRMED for each in job.findings)


def tells_as_much(new: JobReport, old: JobReport) -> bool:
    """Of two reports of a failing job. Pods take their logs with them, so the later can know less."""

    def worth(report: JobReport) -> tuple[bool, bool, bool, bool]:
        root = report.findings[0]
        is_cause = root.code in CODES and CODES[root.code].group is not Group.SYMPTOM
        quotes_a_log = any(each.source.startswith("log ") for each in root.evidence)
        return any(each.proof for each in report.findings), is_cause, quotes_a_log, report.culprit is not None

    def latest(report: JobReport) -> float:
        return max((each.time or 0 for each in report.findings[0].evidence), default=0)

    # A pod that is still there has since failed for another reason, which needs no log to be known.
    failed_anew = new.culprit is not None and new.culprit.pod in dict(new.pods) and latest(new) > latest(old)
    depth = 2 if failed_anew and new.root_cause != old.root_cause else None
    return worth(new)[:depth] >= worth(old)[:depth]


def would_act_at(decision: Decision, earlier: float | None) -> float | None:
    """When an action that is only observed would have been taken. Its notice is never given, so it is always ahead."""
    if decision.planned is Action.NONE or decision.enforced or decision.due_at is None:
        return None
    return min(decision.due_at, earlier or decision.due_at)


class Past(Protocol):
    """What the page and its API may ask about incidents."""

    def incidents(self) -> Sequence[Incident]:
        """The open ones and the latest that have ended, newest first. One that has not changed is the same object."""

    async def incident(self, namespace: str, name: str) -> Incident | None:
        """Any that is still on record."""

    def totals(self, by: Grouping) -> Sequence[Total]:
        """Over all that are on record."""
