"""The daemon's account of itself, for the probes, the metrics and the page."""

from collections.abc import Mapping

from msgspec import Struct


class WatchHealth(Struct, frozen=True):
    resource: str
    heard_at: float | None = None  # the last list, event or bookmark
    up: bool = True


class Health(Struct, frozen=True):
    live: bool = True  # our own loops turn; never depends on the API server
    ready: bool = True  # the first lists are done
    enforcing: bool = False
    blind: bool = False
    breaker_open: bool = False
    config_ok: bool = True  # the configuration file as last read is the one in force
    shard: str = ""
    shards: int = 1  # how many there should be
    page_url: str = ""  # where people reach the status page, if the administrator has said
    pods: int = 0
    log_streams: int = 0
    log_bytes: int = 0
    diagnoses: int = 0
    state_write_errors: int = 0
    api_requests: Mapping[str, int] = {}  # by HTTP status, or "error" where no answer came
    watches: tuple[WatchHealth, ...] = ()
