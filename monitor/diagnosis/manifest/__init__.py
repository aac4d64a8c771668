"""Faults that a job's manifest shows or, once it has pods, their real environment."""

from monitor.diagnosis.manifest.checks import ManifestResult, check_job, world_size
from monitor.diagnosis.manifest.ranks import pod_of_rank

__all__ = ["ManifestResult", "check_job", "pod_of_rank", "world_size"]
