"""jobwarden's own health."""

from grafana_foundation_sdk.cog.builder import Builder
from grafana_foundation_sdk.models.dashboard import Dashboard, Panel

from dashboards.frame import DAEMON_UID, assemble, variable
from dashboards.panels import lines, number, stacked, states

_CHOSEN = '{instance=~"$instance"}'
# Every Prometheus client exports the process metrics, so ours are picked out by a metric of our own.
_OURS = "and on (job, instance) jobwarden_build_info"


def daemon_dashboard() -> Dashboard:
    return assemble(
        DAEMON_UID,
        "Daemon",
        "Whether jobwarden itself leads, sees and keeps up.",
        [variable("instance", "Replica", "jobwarden_build_info", multi=True)],
        [*_headlines(), *_sight(), *_load()],
    )


def _headlines() -> list[Builder[Panel]]:
    return [
        number("Replicas ready", "Leaders and standbys whose first lists are done.", "sum(jobwarden_ready)"),
        number(
            "Shards without a leader",
            "Their jobs get no metrics, alerts or actions.",
            "max(jobwarden_shards) - sum(max by (shard) (jobwarden_leader))",
            alarm="red",
        ),
        number("Replicas blind", "Replicas that cannot see the cluster.", "sum(jobwarden_blind)", alarm="red"),
        number("Mode", "Only enforce acts on jobs.", "max(jobwarden_enforcing)", words=("observe", "enforce")),
        number(
            "Breaker",
            "While it is open, no action is taken anywhere.",
            "max(jobwarden_breaker_open)",
            alarm="red",
            words=("closed", "OPEN"),
        ),
        number(
            "Configuration",
            "A refused change leaves the configuration before it in force.",
            "1 - min(jobwarden_config_valid)",
            alarm="red",
            words=("valid", "REFUSED"),
        ),
    ]


def _sight() -> list[Builder[Panel]]:
    heard = f"jobwarden_watch_last_heard_timestamp_seconds{_CHOSEN}"
    return [
        states(
            "Leadership",
            "Each shard should have one leader at all times.",
            {"{{instance}} {{shard}}": f"max by (instance, shard) (jobwarden_leader{_CHOSEN})"},
            {"standby": "blue", "leader": "green"},
            height=5,
        ),
        lines(
            "Watch staleness",
            "The time since each watch last brought a list, an event or a bookmark.",
            {"{{resource}}": f"time() - min by (resource) ({heard})"},
            "s",
        ),
        stacked(
            "API requests",
            "By HTTP status. A 404 or 410 is routine; 403, 429, 5xx and error are not.",
            {"{{status}}": f"sum by (status) (rate(jobwarden_api_requests_total{_CHOSEN}[$__rate_interval])) > 0"},
            "reqps",
        ),
        _by_replica("Watches down", "Watches that do not work.", f"1 - jobwarden_watch_up{_CHOSEN}", "none"),
        _by_replica("Log streams", "Logs that are being followed.", f"jobwarden_log_streams{_CHOSEN}", "none"),
        _by_replica("Logs scanned", "Log bytes a second.", _rate("jobwarden_log_read_bytes_total"), "Bps"),
    ]


def _load() -> list[Builder[Panel]]:
    memory = f"process_resident_memory_bytes{_CHOSEN} {_OURS}"
    write_errors = _rate("jobwarden_state_write_errors_total")
    return [
        _by_replica("Jobs", "Jobs that each leader reports.", f"jobwarden_jobs{_CHOSEN}", "none"),
        _by_replica("Pods", "Pods held in memory.", f"jobwarden_pods{_CHOSEN}", "none"),
        _by_replica("Diagnoses", "Diagnoses a second.", _rate("jobwarden_diagnoses_total"), "ops"),
        _by_replica("CPU", "The share of one core.", f"{_rate('process_cpu_seconds_total')} {_OURS}", "percentunit"),
        _by_replica("Memory", "Resident memory.", memory, "bytes"),
        _by_replica("State write errors", "Failed writes to the state directory.", write_errors, "ops"),
    ]


def _rate(counter: str) -> str:
    return f"rate({counter}{_CHOSEN}[$__rate_interval])"


def _by_replica(title: str, description: str, query: str, unit: str) -> Builder[Panel]:
    return lines(title, description, {"{{instance}}": f"sum by (instance) ({query})"}, unit, width=8)
