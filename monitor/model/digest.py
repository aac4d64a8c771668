"""What one run of one container has said, in bounded space."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from monitor.model.report import Location

MAX_PER_SIGNATURE = 8
"""A digest keeps no more hits of one signature."""


class Weight(StrEnum):
    """What a matched line proves."""

    FATAL = "fatal"  # the process that printed it cannot go on, unless later steps show that it did
    WAITING = "waiting"  # it waits or retries for a peer; counts only while it repeats
    WARNING = "warning"  # never confirms, and is never the root cause
    BEGAN = "began"  # a rank is running
    PAUSE = "pause"  # a checkpoint, evaluation or compilation began
    FINISHED = "finished"  # the program says that training is over
    FACT = "fact"  # carries only details, such as a logged world size


class Tag(StrEnum):
    """What else a signature's lines show. Diagnosis knows signatures by these, never by name."""

    RUNTIME = "runtime"  # the launcher or the collective library itself says that ranks are stuck or aborted
    RESTARTS = "restarts"  # a launcher begins again in place
    IN_BACKGROUND = "in-background"  # later steps do not show that this pause is over
    HAS_FALLBACK = "has-fallback"  # the library may go on another way
    WITHIN_PROCESS = "within-process"  # what it waits for is in the process that printed it
    OF_ITS_PROCESS = "of-its-process"  # it may be an echo, but the process that printed it is the one that ended
    JOINING = "joining"  # a rank sets out to meet the others
    ANSWERED = "answered"  # another line always follows once they have met
    JOINED = "joined"
    PLACES_RANK = "places-rank"  # it says on which host a rank runs
    USES_GPU = "uses-gpu"
    SPANS_DEVICES = "spans-devices"
    EITHER_END = "either-end"  # sshd prints the same words for a readiness probe
    USES_RDMA = "uses-rdma"
    STAGE = "stage"  # one of the stages of a step begins or ends
    ANY_EXCEPTION = "any-exception"  # only its own message says what is wrong


class Line(Struct, frozen=True, gc=False):
    at: float | None  # None in a log without timestamps
    text: str  # cut to a readable length, without colour codes; masked only where a field says so


class Scene(Struct, frozen=True):
    """What stands around an error's line. A tenant's text, and only for the wording of help."""

    frames: tuple[Location, ...] = ()  # of its traceback, whoever's code they are in; the innermost last
    lines: tuple[str, ...] = ()  # masked: its own, then those that its process printed at once
    assertion: str = ""  # masked: the code of the innermost frame, if that is an `assert`


class Hit(Struct, frozen=True):
    """The lines of one run that matched one signature with the same details."""

    signature: str
    code: str  # empty where the weight names no fault
    weight: Weight
    first: Line
    last: Line  # masked, if it `tells_activity`
    count: int = 1  # a lower bound where one line repeats many times a minute
    since_progress: Line | None = None  # the first of them after this run's last step; None if a step followed them all
    steps_since: int = 0  # progress lines after the last of them
    spoke_since: bool = False  # an ordinary line that is no step came after the last of them, however soon
    fallout: bool = False  # an echo of a failure elsewhere, or a summary of one
    summary: str = ""  # from the signature: plain words with no log text
    help: str = ""
    advice: str = ""  # the help for this very line, with its figures and names; masked log text, so only for reports
    retry: str = ""  # overrides the code's default
    details: Mapping[str, str] = {}  # named groups and the line's prefix: rank, host, actor, peer, port...
    tags: tuple[Tag, ...] = ()
    location: Location | None = None  # the innermost frame of the job's own code; a tenant's text
    scene: Scene | None = None  # of a signature's first errors

    @property
    def tells_activity(self) -> bool:
        return self.weight in (Weight.PAUSE, Weight.FINISHED) or Tag.STAGE in self.tags


class RunKey(Struct, frozen=True, gc=False):
    pod_uid: str
    container: str
    run: int  # the container's restart count during that run


class Digest(Struct, frozen=True):
    key: RunKey
    pod: str
    read_at: float | None = None  # we hold all that it had said by then; None if it was never read
    error: str = ""  # why the latest read failed
    from_start: bool = True  # False if we read only a tail, or rotation had erased the start
    gap_ended_at: float | None = None  # a tail, a rotation or a skip is known to have hidden lines up to then
    timestamped: bool = True
    size: int = 0  # bytes seen
    first_output_at: float | None = None
    last_output_at: float | None = None
    last_novel_at: float | None = None  # output unlike what it keeps repeating, heartbeats and retries aside
    last_ordinary_at: float | None = None  # a step, or a new line of the program's own that is no part of a failure
    last_remark: Line | None = None  # masked: the latest such line that is no step
    first_progress_at: float | None = None
    last_progress_at: float | None = None  # a counter advanced
    last_progress: Line | None = None
    progress_count: int = 0  # advances seen
    first_step: float | None = None
    step: float | None = None  # the training counter's latest value
    highest_step: float | None = None  # within `epoch`, where the counter starts again with each epoch
    epoch: float | None = None  # so two runs compare by (epoch, highest_step)
    total_steps: float | None = None
    longest_gap: float = 0  # between two advances
    usual_rate: float | None = None  # steps a second, earlier in this run
    recent_rate: float | None = None
    slow_since: float | None = None  # steps have come far below the usual rate since then
    bar: bool = False  # progress comes as a carriage-return bar, which the runtime holds back
    undated_tail: bool = False  # it ends in a growing line that we could not date, so it may be newer than it looks
    diverged_since: Line | None = None  # every step from this one on had a non-finite loss or was skipped
    diverged_steps: int = 0
    hits: tuple[Hit, ...] = ()  # in the order of their first lines
    tail: tuple[Line, ...] = ()  # the last few lines
