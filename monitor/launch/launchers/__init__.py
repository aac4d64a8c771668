"""One module for each launcher, which reads its flags as the launcher itself would."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from monitor.launch.calls import Call, python_module
from monitor.launch.launchers import accelerate, deepspeed, horovodrun, mpirun, torchrun
from monitor.launch.model import Launch
from monitor.launch.scope import Scope
from monitor.launch.words import Word
from monitor.model.objects import Container

_Reader = Callable[[Sequence[Word], Scope, Container], Launch]

_PROGRAMS: dict[str, _Reader] = {
    **dict.fromkeys(mpirun.NAMES, mpirun.read),
    "horovodrun": horovodrun.read,
    "torchrun": torchrun.read,
    "deepspeed": deepspeed.read,
    "accelerate-launch": accelerate.read,
}
_MODULES: dict[str, _Reader] = {
    "torch.distributed.run": torchrun.read,
    "torch.distributed.launch": torchrun.read,
    "deepspeed.launcher.runner": deepspeed.read,
    "accelerate.commands.launch": accelerate.read,
}
_QUESTIONS = frozenset({"help", "h", "version", "V", "info", "check-build", "cb"})
PROGRAMS = frozenset(_PROGRAMS)
MODULES = frozenset(_MODULES)


def launch_of(call: Call, container: Container) -> Launch | None:
    words = call.words
    read = _PROGRAMS.get(call.name)
    if call.name == "accelerate" and words[1:] and words[1].text == "launch":
        read, words = accelerate.read, (words[0], *words[2:])
    elif (module := python_module(words)) and module[0].text in _MODULES:
        read, words = _MODULES[module[0].text], tuple(module)
    if read is None or _only_asks(words[1:]):
        return None
    return read(words, call.scope, container)


def _only_asks(arguments: Sequence[Word]) -> bool:
    """For help or a version, which needs no program."""
    flags = [word.text.lstrip("-") for word in takewhile(lambda word: word.text.startswith("-"), arguments)]
    return [word.text for word in arguments] == ["-v"] or not _QUESTIONS.isdisjoint(flags)
