"""A process's Python stacks, through py-spy. With `--nonblocking` it only reads memory."""

import shutil
import subprocess
import sys
from pathlib import Path

import msgspec

from monitor.model.probe import LONGEST_TEXT, MOST_FRAMES, Frame

_PATIENCE_SECONDS = 10


class _Frame(msgspec.Struct):
    name: str
    filename: str
    line: int


class _Trace(msgspec.Struct):
    thread_id: int
    frames: list[_Frame]
    os_thread_id: int | None = None  # only from Python 3.11 on
    thread_name: str | None = None


def find_py_spy() -> str | None:
    beside_python = str(Path(sys.executable).parent)  # a virtual environment need not be active
    return shutil.which("py-spy", path=beside_python) or shutil.which("py-spy")


def dump(py_spy: str, pid: int, tids: set[int]) -> dict[int, tuple[Frame, ...]] | None:
    """By thread. One that cannot be matched with the kernel's has a negative number."""
    command = [py_spy, "dump", "--nonblocking", "--json", "--pid", str(pid)]
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    except OSError:
        return None
    try:
        traces = msgspec.json.decode(child.communicate(timeout=_PATIENCE_SECONDS)[0], type=list[_Trace])
    except subprocess.TimeoutExpired:
        child.kill()  # and no waiting: it may be reading the interpreter from a mount that hangs
        return None
    except msgspec.DecodeError:
        return None
    if not traces:
        return None
    # After a fork the interpreter may still hold the parent's number. The oldest thread comes last.
    main = next((each for each in traces if each.os_thread_id == pid), None)
    main = main or next((each for each in traces if each.thread_name == "MainThread"), traces[-1])
    return {
        pid if each is main else each.os_thread_id if each.os_thread_id in tids else -each.thread_id: _frames(each)
        for each in traces
        if each.frames
    }


def _frames(trace: _Trace) -> tuple[Frame, ...]:
    frames = trace.frames
    if len(frames) > MOST_FRAMES:
        frames = frames[: MOST_FRAMES * 3 // 4] + frames[-MOST_FRAMES // 4 :]
    return tuple(Frame(each.name[:LONGEST_TEXT], each.filename[-LONGEST_TEXT:], each.line) for each in frames)
