"""What can be told of a program from its name."""

from monitor.launch.calls import PYTHON, SHELLS, Call, python_module
from monitor.launch.launchers import PROGRAMS

_PLAIN = frozenset(
    {":", "true", "false", "echo", "printf", "sleep", "tail", "tee", "cat", "grep", "date", "ls", "pwd", "exit", "wait"}
    | {"set", "cd", "mkdir", "ulimit", "trap", "hostname", "nvidia-smi", "printenv", "test"}
)


def runs_python(call: Call) -> bool:
    if not PYTHON.fullmatch(call.name) or any(word.text == "-c" for word in call.words[1:2]):
        return False
    module = python_module(call.words)
    return not module or module[0].text != "pip"


def is_plain(call: Call) -> bool:
    """It prints, waits or looks around, and starts nothing."""
    return call.name in _PLAIN


def is_work(call: Call) -> bool:
    """Python, a launcher, or a script that may run either."""
    return runs_python(call) or call.name in PROGRAMS | SHELLS or call.name.endswith((".py", ".sh", "accelerate"))


def is_seen_through(call: Call) -> bool:
    """It is known to start no server for others."""
    return is_plain(call) or call.name in PROGRAMS or call.name.startswith("pip") or bool(PYTHON.fullmatch(call.name))
