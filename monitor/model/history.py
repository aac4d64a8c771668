"""What no object or log tail still shows. It is stored, so a change must keep old records readable."""

from collections.abc import Mapping

from msgspec import Struct

from monitor.model.digest import Digest
from monitor.model.nodes import Node
from monitor.model.objects import Pod
from monitor.model.probe import Probe


class Span(Struct, frozen=True, gc=False):
    start: float
    end: float


class Attempt(Struct, frozen=True):
    """One run of the job's leader that has ended."""

    pod_uid: str
    run: int
    started_at: float | None = None
    ended_at: float | None = None
    highest_step: float | None = None
    highest_epoch: float | None = None
    advanced: bool = False  # it passed the highest step of all attempts before it
    failed: bool = False
    preempted: bool = False
    raced: bool = False  # it failed to reach peers that had only just started
    cause: str = ""
    node: str = ""  # where the failure began


class DepartedPod(Struct, frozen=True):
    """A pod that has been deleted, as we last saw it."""

    pod: Pod
    gone_at: float
    digests: tuple[Digest, ...] = ()


class History(Struct, frozen=True):
    first_seen_at: float | None = None
    attempts: tuple[Attempt, ...] = ()
    highest_step: float | None = None
    highest_epoch: float | None = None  # that step is within it
    longest_gap: float = 0
    last_progress_at: float | None = None  # log rotation may erase the line
    standing: Mapping[str, float] = {}  # since when each current finding has stood, by code and severity
    departed: tuple[DepartedPod, ...] = ()
    blind: tuple[Span, ...] = ()  # times when we could not see the job; they never count as its silence
    stopped_by_us: tuple[Span, ...] = ()  # what we caused is not a new failure


class Usage(Struct, frozen=True):
    """The highest readings of one pod throughout a span. None is a missing reading, which proves nothing."""

    span: Span
    cpu_cores: float | None = None
    gpu_utilisation: float | None = None  # 0 to 1; a hung collective shows 1
    gpu_tensor_activity: float | None = None  # 0 to 1


class NodeFailure(Struct, frozen=True, gc=False):
    node: str
    namespace: str
    job_uid: str
    code: str
    at: float


class Signals(Struct, frozen=True):
    """Evidence beyond a job's objects and logs. `monitor/signals` has the sources."""

    usage: Mapping[str, Usage] = {}  # by pod name
    node_failures: tuple[NodeFailure, ...] = ()  # of other jobs
    nodes: tuple[Node, ...] = ()  # its own, and others that could take its pods
    probes: Mapping[str, Probe] = {}  # by pod name
