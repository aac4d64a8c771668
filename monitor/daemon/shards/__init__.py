"""Several leaders at once, each with its part of the jobs."""

from monitor.daemon.shards.election import Election
from monitor.daemon.shards.transfers import Transfers

__all__ = ["Election", "Transfers"]
