"""Version v1 of the Incident resource, as the CRD declares it. A change must keep stored records readable."""

from datetime import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from monitor.model.report import Action, Confidence, Phase, Retry, Severity

_Amount = Annotated[float, Meta(ge=0, le=1e15)]
_Count = Annotated[int, Meta(ge=0, le=10**9)]


class Part(Struct, rename="camel", omit_defaults=True, gc=False):
    pass


class Job(Part):
    kind: str
    name: str
    uid: str
    api_version: str = ""
    object_kind: str = ""
    resource: str = ""
    runs_as: str = ""
    team: str = ""
    phase: Phase = Phase.STARTING
    gpus: _Count = 0
    restarts: _Count = 0
    started_at: datetime | None = None
    held_until: datetime | None = None


class Progress(Part):
    step: float | None = None
    highest_step: float | None = None
    first_at: datetime | None = None
    last_at: datetime | None = None


class Location(Part):
    file: str
    line: int
    function: str


class Culprit(Part):
    pod: str
    node: str | None = None
    rank: int | None = None
    location: Location | None = None


class Evidence(Part):
    source: str
    text: str
    time: datetime | None = None


class Proof(Part):
    name: str
    words: str


class Finding(Part):
    code: str
    severity: Severity
    message: str
    help: str
    retry: Retry
    since: datetime | None = None
    proof: Proof | None = None
    evidence: tuple[Evidence, ...] = ()


class Decision(Part):
    action: Action = Action.NONE
    planned: Action = Action.NONE
    rule: str | None = None
    reason: str = ""
    due_at: datetime | None = None
    enforced: bool = False
    excluded: bool = False
    announced: bool = False


class ActionTaken(Part):
    action: Action
    rule: str
    outcome: str
    time: datetime


class Moment(Part):
    time: datetime
    kind: str
    label: str = ""


class Cost(Part):
    lost_gpu_hours: _Amount  # for kubectl's column
    gpu_seconds: _Amount
    avoidable_gpu_seconds: _Amount = 0
    gpus: _Count = 0


class Spec(Part):
    number: _Count
    job: Job
    cause: str
    confidence: Confidence  # for kubectl's column
    outcome: Literal["open", "recovered", "restarted", "stopped", "failed", "finished", "suspended", "deleted"]
    began_at: datetime
    noticed_at: datetime
    updated_at: datetime
    cost: Cost
    findings: Annotated[tuple[Finding, ...], Meta(min_length=1)]
    progress: Progress = msgspec.field(default_factory=Progress)
    decision: Decision = msgspec.field(default_factory=Decision)
    ended_at: datetime | None = None
    culprit: Culprit | None = None
    veto: str = ""
    actions: tuple[ActionTaken, ...] = ()
    undo: str = ""
    timeline: tuple[Moment, ...] = ()


class Metadata(Part):
    name: str
    namespace: str
    uid: str = ""
    resource_version: str = ""
    generation: int = 1


class Record(Part):
    metadata: Metadata
    spec: Spec
