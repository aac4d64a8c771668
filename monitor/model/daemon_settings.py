"""How hard the daemon may lean on the API server, and what it writes there."""

from typing import Annotated

from msgspec import Meta, Struct

from monitor.model.settings import Duration


class IncidentSettings(Struct, frozen=True, rename="camel"):
    enabled: bool = True  # whether they are written to the cluster; the page and the alerts have them anyway
    max_age: Duration = 14 * 86400  # from its end
    max_per_namespace: Annotated[int, Meta(ge=1)] = 500


class DaemonSettings(Struct, frozen=True, rename="camel"):
    requests_per_second: Annotated[float, Meta(ge=1)] = 50
    max_log_streams: Annotated[int, Meta(ge=1)] = 5000
    max_log_bytes_per_second: Annotated[int, Meta(ge=65536)] = 8 * 2**20  # of one job
    sweep_interval: Duration = 15  # how often time alone may change a verdict
    save_interval: Duration = 60
    events: bool = True
    incidents: IncidentSettings = IncidentSettings()

    def __post_init__(self) -> None:
        if min(self.sweep_interval, self.save_interval) < 0.1:
            raise ValueError("sweepInterval and saveInterval must be at least 100ms")
