"""How patient detection is, and what it looks for beyond the built-in catalogue."""

from typing import Annotated

from msgspec import Meta, Struct

Duration = Annotated[float, Meta(ge=0, extra={"duration": True})]
"""Seconds; the configuration file writes it as 90s, 10m or 1h30m."""


class UserSignature(Struct, frozen=True, rename="camel"):
    name: str
    code: str
    pattern: str  # RE2
    weight: str = "fatal"
    message: str = ""
    help: str = ""
    matches: tuple[str, ...] = ()
    ignores: tuple[str, ...] = ()


class DetectSettings(Struct, frozen=True, rename="camel"):
    launch_timeout: Duration = 600
    warmup_timeout: Duration = 3600
    stall_timeout: Duration = 600
    stall_factor: Annotated[float, Meta(ge=1)] = 5
    pending_timeout: Duration = 600
    release_timeout: Duration = 120
    crash_loop_restarts: Annotated[int, Meta(ge=1)] = 3
    signatures: tuple[UserSignature, ...] = ()
