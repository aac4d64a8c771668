"""What a line of Python calls. A native function, such as any of mpi4py's, has no frame that would say so."""

import ast
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from monitor.model.probe import Frame

_MOST_BYTES = 2**20
_MOST_LINES = 12  # of one statement
_PATIENCE_SECONDS = 2
_CHEAP = ("len", "int", "float", "range", "print", "str")


def calls_at(places: Iterable[tuple[int, Frame]]) -> dict[tuple[int, Frame], str]:
    """By process and frame. The sources may lie on the very mount that hangs the job, so they get little time."""
    found: dict[tuple[int, Frame], str] = {}

    def read_all() -> None:
        for pid, frame in places:
            path = Path(f"/proc/{pid}/{'root' if frame.file.startswith('/') else 'cwd'}/{frame.file}")
            with suppress(OSError, ValueError):
                if path.is_file() and path.stat().st_size <= _MOST_BYTES:
                    lines = path.read_text(encoding="utf-8", errors="replace").split("\n")
                    found[pid, frame] = sole_call(lines[max(0, frame.line - 1) :][:_MOST_LINES])

    reader = threading.Thread(target=read_all, daemon=True)
    reader.start()
    reader.join(_PATIENCE_SECONDS)
    return found.copy()


def sole_call(lines: list[str]) -> str:
    """The name of the one function that the first statement calls, or `with` if it only enters a context."""
    for count in range(1, len(lines) + 1):
        text = "\n".join(lines[:count]).strip()
        for ending in ("", "\n pass"):
            with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
                return _sole_call(list(ast.walk(ast.parse(text + ending))))
    return ""


def _sole_call(nodes: list[ast.AST]) -> str:
    if any(isinstance(node, ast.MatMult | ast.While | ast.For | ast.comprehension) for node in nodes):
        return ""
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    names = [each.attr if isinstance(each, ast.Attribute) else getattr(each, "id", "") for each in called]
    names = [name for name in names if name not in _CHEAP]
    if not names and any(isinstance(node, ast.With) for node in nodes):
        return "with"
    return names[0][:64] if len(names) == 1 else ""
