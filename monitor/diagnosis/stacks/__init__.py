"""Compare the probes of a job's pods: can no rank go on, does it work, and which rank do the others wait for?"""

from monitor.diagnosis.stacks.sight import Sight, sight_of

__all__ = ["Sight", "sight_of"]
