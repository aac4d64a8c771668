"""The kubelet's delays between a container's runs."""

from monitor.diagnosis.state.replicas import Replica

LONGEST_BACKOFF = 300


def backoff_after(failures: int) -> int:
    """The kubelet's delay starts at 10 seconds and doubles with each failure in a row."""
    return min(5 << min(failures, 6), LONGEST_BACKOFF)


def backoff_before(run_number: int) -> float:
    """The least time that the kubelet has spent waiting between a container's first run and this one."""
    return float(sum(backoff_after(n + 1) for n in range(min(run_number - 1, 100))))


def first_started_at(replica: Replica) -> float | None:
    """When its newest pod's container first started, at the latest."""
    run = next((run for run in replica.runs if run.pod is replica.pod), None)
    if run is None or run.started_at is None:
        return None
    return max(run.started_at - backoff_before(run.number), replica.pod.created_at or 0)
