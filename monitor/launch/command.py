"""Read a container's command and arguments."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec.structs import replace

from monitor.launch.calls import Call, Trace, shell_script, unwrap
from monitor.launch.idle import only_idles
from monitor.launch.launchers import launch_of
from monitor.launch.limits import MAX_LAUNCHES, MAX_RANKS, MAX_TEXT, MAX_WORDS, Limit, LimitError
from monitor.launch.mistakes import launcher_through_python, whole_line_as_program
from monitor.launch.model import Command, Launch
from monitor.launch.programs import is_seen_through, runs_python
from monitor.launch.scope import Scope
from monitor.launch.words import UNKNOWN, Word, expand_references, hide_references
from monitor.model.objects import Container

_RANKS_A_STEP = 64
_Env = Iterable[tuple[str, str | None]]


def read_command(container: Container, extra_env: _Env = (), files: Mapping[str, str] | None = None) -> Command:
    """`extra_env` is what an operator will append, and `files` the text of the hostfiles that it will mount."""
    if not container.command and not container.args:
        return Command(unknowns=("its command is the image's own",))
    trace = Trace()
    try:
        _follow(container, Scope.of(container, extra_env, files or {}), trace)
        return _understand(trace, container)
    except LimitError as error:
        return Command(limits=(error.limit,), work=trace.steps)
    except RecursionError:
        return Command(limits=(Limit.DEPTH,), work=trace.steps)


def read_launch(container: Container, extra_env: _Env = (), files: Mapping[str, str] | None = None) -> Launch | None:
    return read_command(container, extra_env, files).launch


def trace_of(container: Container) -> Trace | None:
    """The programs that it starts. None if its command is the image's own, or past a limit."""
    if not container.command and not container.args:
        return None
    trace = Trace()
    try:
        _follow(container, Scope.of(container, (), {}), trace)
    except (LimitError, RecursionError):
        return None
    return trace


def is_idle(container: Container) -> bool:
    """It only sleeps, or runs a shell or a notebook."""
    return _is_idle(container.command, container.args)


@lru_cache(maxsize=4096)
def _is_idle(command: tuple[str, ...], args: tuple[str, ...]) -> bool:
    return read_command(Container("", command=command, args=args)).idle


def _follow(container: Container, scope: Scope, trace: Trace) -> None:
    words = unwrap(_words(container, scope), scope)
    if words and (script := shell_script(words)):
        # Loading the grammar takes a tenth of the time that `check` is allowed.
        from monitor.launch.shell import follow_script

        follow_script(script[0], script[1], scope, trace)
    elif words:
        trace.calls.append(Call(tuple(_as_argument(word, container) for word in words), scope))


def _words(container: Container, scope: Scope) -> list[Word]:
    words: list[Word] = []
    size = 0
    for field, items in (("command", container.command), ("args", container.args)):
        for index, text in enumerate(items):
            words.append(expand_references(text, scope.values, (field, index)))
            size += len(words[-1].text)
            if size > MAX_TEXT or len(words) > MAX_WORDS:
                raise LimitError(Limit.TEXT if size > MAX_TEXT else Limit.WORDS)
    return words


def _as_argument(word: Word, container: Container) -> Word:
    text = hide_references(word.text)
    # With no command, the image's entry point gets the arguments, and may hand them to a shell.
    if "$" in text and not container.command:
        text = text.partition("$")[0] + UNKNOWN
    return Word(text, word.path)


def _understand(trace: Trace, container: Container) -> Command:
    launches = _launches(trace, container)
    launch, unknowns = _main_launch(launches, trace)
    misnamed = dict.fromkeys(fault for call in trace.calls for fault in launcher_through_python(call))
    faults = (*whole_line_as_program(container), *misnamed, *(launch.faults if launch else ()))
    idle = only_idles(trace)
    programs = [call for call in trace.calls if runs_python(call)]
    if not (launches or programs or idle or unknowns or faults):
        unknowns = ("what it runs is inside the image",)
    before = trace.calls[: launches[-1][0] + 1] if launches else []
    return Command(
        launch=launch,
        faults=faults,
        unknowns=unknowns,
        limits=tuple(dict.fromkeys(trace.limits)),
        program_env=None if launches or misnamed or trace.gaps or len(programs) != 1 else _known_env(programs[0]),
        waits=any(call.in_loop or call.name == "sleep" or "wait" in call.name for call in before),
        idle=idle,
        seen_through=bool(container.command) and not trace.gaps and all(map(is_seen_through, trace.calls)),
        work=trace.steps,
    )


def _launches(trace: Trace, container: Container) -> list[tuple[int, Launch]]:
    launches = []
    for index, call in enumerate(trace.calls):
        if launch := launch_of(call, container):
            launches.append((index, replace(launch, certain=launch.certain and _decides(launch, index, trace))))
            trace.spend((len(launch.placement or ()) + len(launch.hosts or ()) + len(trace.calls)) // _RANKS_A_STEP)
            if max(launch.ranks or 0, sum(host.slots or 0 for host in launch.hosts or ())) > MAX_RANKS:
                trace.limits.append(Limit.RANKS)
        if len(launches) > MAX_LAUNCHES:
            raise LimitError(Limit.LAUNCHES)
    return launches


def _decides(launch: Launch, index: int, trace: Trace) -> bool:
    """It is sure to be reached, and is no mere probe before the training."""
    if trace.calls[index].conditional or any(map(_never_returns, trace.calls[:index])):
        return False
    is_probe = launch.remote and not (launch.runs_python or launch.wraps or launch.faults)
    return not (is_probe and any(map(runs_python, trace.calls[index + 1 :])))


def _never_returns(call: Call) -> bool:
    for_ever = call.name == "sleep" and any(word.text in ("inf", "infinity") for word in call.words[1:2])
    return not call.conditional and (call.name == "exit" or for_ever)


def _main_launch(launches: list[tuple[int, Launch]], trace: Trace) -> tuple[Launch | None, tuple[str, ...]]:
    """Of several launches in a row, the largest is the training and the others prepare or tidy up."""
    if not launches:
        return None, tuple(trace.gaps)
    distinct = [launch for _, launch in launches if launch != launches[0][1]] + [launches[0][1]]
    if len(distinct) == 1:
        return distinct[0], (*trace.gaps, *distinct[0].unknowns)
    if any(trace.calls[index].conditional for index, _ in launches):
        return None, ("which of its launch commands runs is decided at run time",)
    largest = max(distinct, key=lambda launch: launch.ranks or launch.nproc or float("inf"))
    return replace(largest, certain=False), ("only the largest of its launch commands is checked", *largest.unknowns)


def _known_env(call: Call) -> dict[str, str]:
    words = {name: call.scope.environ(name) for name in call.scope.exported}
    return {name: word.text for name, word in words.items() if word and word.known and not word.assumed}
