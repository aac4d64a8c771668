"""What we conclude about a job. The enumerations' values are public."""

from enum import StrEnum

from msgspec import Struct

from monitor.model.nodes import Steering
from monitor.model.objects import FieldPath
from monitor.model.probe import Inspection


class Verdict(StrEnum):
    FAILING = "failing"
    DEGRADED = "degraded"
    UNKNOWN = "unknown"
    HEALTHY = "healthy"


class Phase(StrEnum):
    QUEUED = "queued"
    STARTING = "starting"
    TRAINING = "training"
    SUSPENDED = "suspended"
    SUCCEEDED = "succeeded"
    FAILED = "failed"


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    ADVICE = "advice"


class Confidence(StrEnum):
    SUSPECTED = "suspected"
    CONFIRMED = "confirmed"


class Retry(StrEnum):
    NO = "no"
    ONCE = "once"
    YES = "yes"
    ELSEWHERE = "elsewhere"
    WAIT = "wait"


class Action(StrEnum):
    NONE = "none"
    RESTART = "restart"
    SUSPEND = "suspend"
    TERMINATE = "terminate"


class Evidence(Struct, frozen=True):
    source: str  # such as "log resnet-launcher-x7k2p/launcher"
    time: float | None
    text: str  # a tenant's text: masked and escaped on its way out, and never put in an Event, label or annotation


class Location(Struct, frozen=True):
    """A frame of the job's own code. A tenant's text, like evidence."""

    file: str
    line: int
    function: str


class Proof(Struct, frozen=True):
    """Why a job cannot go on. `diagnosis/confirm.py` has them all."""

    name: str
    words: str  # a clause with no log text, such as "a pod that it cannot do without keeps exiting"


class Culprit(Struct, frozen=True):
    pod: str
    node: str | None = None
    rank: int | None = None
    location: Location | None = None


class Candidate(Struct, frozen=True):
    """What a detector proposes. It has no confidence."""

    code: str
    severity: Severity
    message: str  # what is wrong, in our words, names and numbers; never log text
    help: str  # what to change; never log text
    retry: Retry = Retry.NO
    since: float | None = None  # when it began to hold; for a stall, when the limit ran out
    evidence: tuple[Evidence, ...] = ()
    culprit: Culprit | None = None
    path: FieldPath = ()  # in the job's manifest, where the fault is written there
    own_help: str = ""  # with the figures and names in the evidence, so a tenant's text like it

    @property
    def fix(self) -> str:
        """For reports, which may quote the job."""
        return self.own_help or self.help


class Finding(Candidate, frozen=True):
    proof: Proof | None = None  # set in diagnosis/confirm.py, and nowhere else

    @property
    def confidence(self) -> Confidence:
        return Confidence.CONFIRMED if self.proof else Confidence.SUSPECTED


class Decision(Struct, frozen=True):
    action: Action = Action.NONE  # what the rules want now, in any mode; `none` while a wait or a guard holds it
    rule: str | None = None
    reason: str = ""
    planned: Action = Action.NONE  # what they want now or later, even while a `for`, a back-off or a guard holds it
    due_at: float | None = None  # when `planned` is due; where nothing is announced yet, if the notice began now
    enforced: bool = False  # it will be done; otherwise it only would be
    excluded: bool = False  # `enforceNamespaces` leaves its namespace out, so it stays observed in enforce mode too
    announced: bool = False  # notice of `planned` stands on the job
    held: str = ""  # why a guard holds `planned` back; only the daemon knows


class Moment(Struct, frozen=True):
    """A mark on a job's timeline."""

    at: float
    kind: str  # admitted, started, first-step, last-step, exit, finding or action
    label: str = ""  # never log text
    detail: str = ""  # of an action: its rule and cause


class JobReport(Struct, frozen=True):
    kind: str
    namespace: str
    name: str
    uid: str
    verdict: Verdict
    phase: Phase
    gpus: int = 0  # held now
    root_cause: str | None = None
    culprit: Culprit | None = None
    findings: tuple[Finding, ...] = ()  # the root cause first; one for each code
    decision: Decision = Decision()
    steering: Steering = Steering()
    started_at: float | None = None  # of the current attempt
    first_progress_at: float | None = None
    last_progress_at: float | None = None
    step: float | None = None
    highest_step: float | None = None  # over all attempts
    highest_epoch: float | None = None  # where the step starts again with each epoch, compare (epoch, step)
    step_rate: float | None = None  # steps a second
    usual_gap: float | None = None  # the longest gap between steps that this job has shown
    stall_due_at: float | None = None  # it counts as stalled from then on, unless it shows life first
    overdue: bool = False  # that time has passed, whether or not a stall could be called
    restarts: int = 0
    preempted: bool = False  # the present trouble began with a preemption
    stopped_for: str | None = None  # the code for which we suspended or terminated it, while it stays so
    undo: str = ""  # the command that resumes a job that we stopped, or why there is none
    holds_pods: bool = False  # some pod still holds resources
    wasting_since: float | None = None  # a failing job's GPUs have done nothing useful since then
    wasted_gpu_seconds: float = 0
    held_until: float | None = None  # its owner asked for no action and no alert until then
    team: str = ""  # for routing alerts
    inspection: Inspection | None = None
    veto: str = ""  # why its errors are only suspected, in words with no log text
    pods: tuple[tuple[str, str], ...] = ()  # name and node
    timeline: tuple[Moment, ...] = ()
    unchecked: tuple[str, ...] = ()


class Report(Struct, frozen=True):
    at: float
    jobs: tuple[JobReport, ...] = ()
    unchecked: tuple[str, ...] = ()  # what belongs to no one job
