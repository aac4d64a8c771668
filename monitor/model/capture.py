"""One look at a cluster, raw: what a snapshot stores and what a one-off diagnosis reads."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from monitor.model.history import History, Signals
from monitor.model.objects import Manifest


@dataclass(frozen=True)
class CapturedLog:
    namespace: str
    pod: str
    container: str
    previous: bool
    chunks: Callable[[], Iterable[bytes]]  # as `kubectl logs --timestamps` gives them; may be called more than once
    from_start: bool = True
    error: str = ""  # why it could not be read


@dataclass(frozen=True)
class Capture:
    at: float | None  # None: take the newest time in it
    objects: tuple[Manifest, ...] = ()
    logs: tuple[CapturedLog, ...] = ()
    histories: Mapping[str, History] = field(default_factory=dict)  # by job UID
    signals: Mapping[str, Signals] = field(default_factory=dict)
    config_text: str | None = None  # the configuration behind a saved decision
    unchecked: tuple[str, ...] = ()
    clock_offsets: Mapping[str, float] = field(default_factory=dict)  # seconds that a node is ahead of `at`'s clock
