"""The error that a command reports as one line and exit status 2."""


class UsageError(Exception):
    """The command cannot run as asked. The message names the file, line and cause where there is one."""
