"""Faults that a job's manifest shows or, once it has pods, their real environment."""

from monitor.diagnosis.manifest.checks import Checker, ManifestResult, check_job
from monitor.diagnosis.manifest.ranks import pod_of_rank

__all__ = ["Checker", "ManifestResult", "check_job", "pod_of_rank"]
