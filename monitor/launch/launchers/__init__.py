"""One module for each launcher, which reads its flags as the launcher itself would."""

from collections.abc import Callable, Sequence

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
NAMES = frozenset({*_PROGRAMS, *_MODULES})


def launch_of(call: Call, container: Container) -> Launch | None:
    words = call.words
    if any(word.text in ("--help", "--version", "-h", "-V", "--check-build", "-cb") for word in words[1:2]):
        return None
    if call.name == "accelerate" and words[1:] and words[1].text == "launch":
        return accelerate.read((words[0], *words[2:]), call.scope, container)
    if (module := python_module(words)) and module[0].text in _MODULES:
        return _MODULES[module[0].text](module, call.scope, container)
    return _PROGRAMS[call.name](words, call.scope, container) if call.name in _PROGRAMS else None
