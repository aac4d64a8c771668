"""From a container's command and environment to the ranks that it will start. Nothing is ever executed."""

from monitor.launch.command import is_idle, read_command, read_launch
from monitor.launch.limits import MAX_STEPS
from monitor.launch.model import Command, Fault, Host, Launch

__all__ = ["MAX_STEPS", "Command", "Fault", "Host", "Launch", "is_idle", "read_command", "read_launch"]
