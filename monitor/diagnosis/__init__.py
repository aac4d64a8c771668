"""Pure detectors: from a job, its logs and its history to a report. Nothing here does I/O or reads a clock."""

from monitor.diagnosis.conclusion import diagnose
from monitor.diagnosis.memory import remember, with_blind, with_stop
from monitor.diagnosis.nodes import node_failures
from monitor.diagnosis.sampling import is_plainly_training
from monitor.diagnosis.wants import LogRef, LogWants, next_deadline, wanted_logs, wants_usage

__all__ = [
    "LogRef",
    "LogWants",
    "diagnose",
    "is_plainly_training",
    "next_deadline",
    "node_failures",
    "remember",
    "wanted_logs",
    "wants_usage",
    "with_blind",
    "with_stop",
]
