"""What the text tools that scripts use on host lists would print. Anything beyond their plain forms is unknown."""

import re
from collections.abc import Callable, Sequence

from monitor.launch.limits import MAX_TEXT, Limit, LimitError
from monitor.launch.scope import Scope
from monitor.launch.shell.arithmetic import calculate
from monitor.launch.words import ASSUMED, OWN_HOST, UNKNOWN, Word, integer

_Filter = Callable[[Sequence[str], str], str]
_SUBSTITUTION = re.compile(r"s([/|#])(\$|\^|,\$|[\w ,:=-]+)\1([\w ,.:=-]*)\1(g?)")


def output_of(words: Sequence[Word], stdin: str, scope: Scope) -> str:
    name, args = words[0].name, [word.text for word in words[1:]]
    if name == "hostname":
        return OWN_HOST
    if name == "echo":
        return _echo([word.marked for word in words[1:]])
    if name == "expr":
        return calculate(" ".join(word.marked for word in words[1:]))
    if name not in _FILTERS or any(UNKNOWN in arg for arg in args):
        return UNKNOWN
    files = [arg for arg in args if scope.read(arg) != UNKNOWN]
    if sum(len(scope.read(file)) for file in files) > MAX_TEXT:
        raise LimitError(Limit.TEXT)
    text = "".join(map(scope.read, files)) if files else stdin
    # With a file operand, wc prints its name too.
    if UNKNOWN in text or (files and name == "wc"):
        return UNKNOWN
    mark = ASSUMED if ASSUMED in text or any(word.assumed for word in words) else ""
    return mark + _FILTERS[name]([arg for arg in args if arg not in files and arg != "-"], text.replace(ASSUMED, ""))


def only_reads(words: Sequence[Word]) -> bool:
    name = words[0].name
    edits = name == "sed" and any(word.text.startswith(("-i", "--in-place")) for word in words)
    return name in (*_FILTERS, "echo", "ls", "grep", "chmod", "test") and not edits


def replaced(text: str, old: str, new: str, count: int) -> str:
    if text.count(old) * len(new) > MAX_TEXT:
        raise LimitError(Limit.TEXT)
    return text.replace(old, new, count)


def _lines(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _echo(args: list[str]) -> str:
    text = " ".join(args[1:]) if args[:1] == ["-n"] else " ".join(args) + "\n"
    # Shells disagree on escapes and on other flags.
    return UNKNOWN if "\\" in text or text.startswith(("-e ", "-E ", "-ne ", "-en ")) else text


def _cat(args: Sequence[str], text: str) -> str:
    return UNKNOWN if args else text


def _tr(args: Sequence[str], text: str) -> str:
    match [arg.replace("\\n", "\n") for arg in args]:
        case ["-d", old] if len(old) == 1:
            return text.replace(old, "")
        case [old, new] if len(old) == len(new) == 1:
            return text.replace(old, new)
    return UNKNOWN


def _paste(args: Sequence[str], text: str) -> str:
    match = re.fullmatch(r"-s(?:-)?d(.)|-d(.)-s", "".join(args))
    return (match[1] or match[2]).join(text.splitlines()) + "\n" if match else UNKNOWN


def _sed(args: Sequence[str], text: str) -> str:
    scripts = [arg for arg in args if arg != "-e"]
    if scripts == ["-n", "$="] and text:
        return f"{len(text.splitlines())}\n"
    match = _SUBSTITUTION.fullmatch(scripts[0]) if len(scripts) == 1 else None
    if not match:
        return UNKNOWN
    _, old, new, everywhere = match.groups()
    if max(text.count("\n"), text.count(old)) * len(new) > MAX_TEXT:
        raise LimitError(Limit.TEXT)

    def edit(line: str) -> str:
        if old == "^":
            return new + line
        if old.endswith("$"):
            return line.removesuffix(old[:-1]) + new if line.endswith(old[:-1]) else line
        return line.replace(old, new, -1 if everywhere else 1)

    return "\n".join(map(edit, text.splitlines())) + ("\n" if text.endswith("\n") else "")


def _wc(args: Sequence[str], text: str) -> str:
    counts = {"-l": text.count("\n"), "-w": len(text.split())}
    return str(counts.get("".join(args), UNKNOWN))


def _head(args: Sequence[str], text: str) -> str:
    count = integer("".join(args).removeprefix("-").removeprefix("n"))
    return UNKNOWN if count is None else _lines(text.splitlines()[:count])


def _cut(args: Sequence[str], text: str) -> str:
    match = re.fullmatch(r"-d(.)-f1|-f1-d(.)", "".join(args))
    return _lines([line.partition(match[1] or match[2])[0] for line in text.splitlines()]) if match else UNKNOWN


def _awk(args: Sequence[str], text: str) -> str:
    match = re.fullmatch(r'\{ *print +\$([01]) *(?:"([\w ,:=-]{0,40})")? *;? *\}', args[0]) if len(args) == 1 else None
    if not match:
        return UNKNOWN
    lines = [line if match[1] == "0" else "".join(line.split()[:1]) for line in text.splitlines()]
    return _lines([line + (match[2] or "") for line in lines])


_FILTERS: dict[str, _Filter] = {
    "cat": _cat,
    "tr": _tr,
    "paste": _paste,
    "sed": _sed,
    "wc": _wc,
    "head": _head,
    "cut": _cut,
    "awk": _awk,
}
