"""Recognise a container that someone keeps alive to work in."""

from monitor.launch.calls import SHELLS, Call, Trace, python_module

_SESSIONS = frozenset(
    {"sleep", "pause", "sshd", "jupyter", "jupyter-lab", "jupyter-notebook", "jupyterlab", "notebook"}
    | {"jupyterhub-singleuser", "start-notebook.sh", "start-notebook.py", "code-server", "openvscode-server"}
)
_SET_UP = frozenset(
    {":", ".", "true", "set", "cd", "trap", "wait", "exit", "source", "ulimit", "umask", "mkdir", "ln", "cp", "touch"}
    | {"chmod", "chown", "rm", "pip", "pip3", "apt", "apt-get", "yum", "dnf", "apk", "git", "conda", "service"}
    | {"ssh-keygen", "chpasswd", "sed", "hostname", "nvidia-smi", "ls", "pwd", "printenv", "date", "cat"}
)


def only_idles(trace: Trace) -> bool:
    if trace.gaps or not any(map(_keeps_alive, trace.calls)):
        return False
    # A loop that prints may be reporting on work.
    return all(
        _keeps_alive(call) or _program(call) in _SET_UP or (call.name in ("echo", "printf") and not call.in_loop)
        for call in trace.calls
    )


def _program(call: Call) -> str:
    module = python_module(call.words)
    return module[0].text if module else call.name


def _keeps_alive(call: Call) -> bool:
    operands = [word.text for word in call.words[1:] if not word.text.startswith("-")]
    if call.name in SHELLS:
        return not operands
    if call.name == "tail":
        return operands == ["/dev/null"]
    if call.name == "jupyter":
        return operands[:1] in (["lab"], ["notebook"], ["server"])
    return _program(call) in _SESSIONS
