"""How patient detection is, and what it looks for beyond the built-in catalogue."""

from typing import Annotated

from msgspec import Meta, Struct

Duration = Annotated[float, Meta(ge=0, extra={"duration": True})]
"""Seconds; the configuration file writes it as 90s, 10m or 1h30m."""

Weight = Annotated[str, Meta(extra={"choices": ("fatal", "waiting", "warning", "began", "pause", "finished")})]


class UserSignature(Struct, frozen=True, rename="camel"):
    name: str
    pattern: str  # RE2
    code: Annotated[str, Meta(extra={"code": True})] = ""  # needed where the weight names a fault
    weight: Weight = "fatal"
    message: str = ""
    help: str = ""
    matches: tuple[str, ...] = ()  # lines that it must match
    ignores: tuple[str, ...] = ()  # and lines that it must not

    def __post_init__(self) -> None:
        if not self.code and self.weight in ("fatal", "waiting", "warning"):
            raise ValueError(f"a signature of weight '{self.weight}' needs a code")


class DetectSettings(Struct, frozen=True, rename="camel"):
    launch_timeout: Duration = 600  # up, with no sign that a rank began, or only waiting for peers since
    warmup_timeout: Duration = 3600  # ranks began, no step yet, and nothing new in the log
    stall_timeout: Duration = 600  # the least time without a step that is a stall
    stall_factor: Annotated[float, Meta(ge=1)] = 5  # or this many times the job's longest gap, if that is more
    pending_timeout: Duration = 600  # unscheduled, creating or pulling
    release_timeout: Duration = 120  # finished, with pods still running
    crash_loop_restarts: Annotated[int, Meta(ge=1)] = 3  # failures with no recovery since, start-up races aside
    signatures: tuple[UserSignature, ...] = ()
    probe_window: Annotated[float, Meta(extra={"internal": True})] = 120  # from inspect.window
