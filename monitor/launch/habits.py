"""What a command may do before and after its main program, which a log alone does not show."""

import math
import re
from functools import lru_cache

from msgspec import Struct

from monitor.launch.calls import SHELLS, Call, python_module
from monitor.launch.command import read_launch, trace_of
from monitor.launch.launchers import launch_of
from monitor.model.objects import Container

_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}
_INTERACTIVE = re.compile(r"jupyter|notebook|code-server|vscode|\b(?:i?pdb|debugpy|ptvsd|ipython|tmux|screen|gdb)\b")
_AT_ONCE = frozenset(
    {":", "true", "set", "cd", "trap", "wait", "exit", "export", "ulimit", "umask", "mkdir", "ln", "touch", "chmod"}
    | {"echo", "printf", "cat", "sed", "hostname", "ls", "pwd", "date", "ssh-keygen", "chpasswd", "nvidia-smi", "tee"}
)
_SERVERS = frozenset({"sshd", "service", "ray", "sleep", "tail"})
_INSTALLERS = frozenset({"pip", "pip3", "apt", "apt-get", "yum", "dnf", "apk", "conda"})


class Habits(Struct, frozen=True):
    rests_for: float = 0  # the seconds for which it can come to rest in a sleep, a shell, a notebook or a debugger
    ends_with_launcher: bool = False  # once its one launcher has given up, there is nothing else for it to do
    prepares: bool = False  # it does something that takes time, besides serving
    works_first: bool = False  # and that is more than installing packages
    elastic: bool = False


def habits(container: Container) -> Habits:
    return _habits(container.command, container.args, container.interactive)


@lru_cache(maxsize=4096)
def _habits(command: tuple[str, ...], args: tuple[str, ...], interactive: bool) -> Habits:
    container = Container("", command=command, args=args)
    trace, launch = trace_of(container), read_launch(container)
    if trace is None:
        unread = bool(command or args)
        return Habits(rests_for=math.inf if interactive or unread else 0, prepares=unread)
    lasting = [call for call in trace.calls if call.name not in _AT_ONCE]
    slow = [call for call in lasting if call.name not in _SERVERS]
    last = lasting[-1] if lasting else None
    ends_with_launcher = bool(last and launch_of(last, container) and not (last.in_loop or trace.gaps))
    return Habits(
        rests_for=math.inf if interactive else max((_rest(call, call is last) for call in lasting), default=0),
        ends_with_launcher=ends_with_launcher,
        prepares=bool(slow or trace.gaps),
        works_first=any(_program(call) not in _INSTALLERS for call in slow),
        elastic=launch is not None and (launch.elastic or bool(launch.nnodes and launch.nnodes[0] < launch.nnodes[1])),
    )


def _program(call: Call) -> str:
    module = python_module(call.words)
    return module[0].text if module else call.name


def _rest(call: Call, last: bool) -> float:
    operands = [word.text for word in call.words[1:] if not word.text.startswith("-")]
    if call.name == "sleep" and not (last and call.in_loop):
        match = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]+)?)([smhd]?)", operands[0] if operands else "")
        return float(match[1]) * _SECONDS[match[2]] if match else math.inf  # `infinity`, or a variable
    if call.name in SHELLS:
        rests = not operands
    elif call.name in ("sleep", "tail", "pause", "read", "sshd"):
        rests = last
    else:
        debugs = any(word.text in ("pdb", "ipdb", "debugpy", "--pdb") for word in call.words[1:])
        rests = _program(call) not in _INSTALLERS and (debugs or _INTERACTIVE.search(_program(call)) is not None)
    return math.inf if rests else 0
