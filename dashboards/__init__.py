"""The Grafana dashboards, as code. `python -m dashboards` writes the JSON files beside it."""

from grafana_foundation_sdk.cog.encoder import JSONEncoder

from dashboards.daemon import daemon_dashboard
from dashboards.fleet import fleet_dashboard
from dashboards.job import job_dashboard


def render_all() -> dict[str, str]:
    """The JSON of each dashboard, by file name."""
    encoder = JSONEncoder(sort_keys=True, indent=2)
    boards = (fleet_dashboard(), job_dashboard(), daemon_dashboard())
    return {f"{board.uid}.json": encoder.encode(board) + "\n" for board in boards}
