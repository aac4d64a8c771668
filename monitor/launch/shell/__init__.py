"""Follow a shell script on its syntax tree, to learn what it would start."""

from monitor.launch.shell.statements import follow_script

__all__ = ["follow_script"]
