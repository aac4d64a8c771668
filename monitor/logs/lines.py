"""One line taken apart: the kubelet's timestamp, colour codes, and the prefixes that launchers add."""

import re
from datetime import datetime

from msgspec import Struct

from monitor.logs.alike import once_for_alike
from monitor.model.digest import Line
from monitor.model.patterns import lazy_pattern

STAMP = re.compile(rb"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:\d\d) ")
LONGEST_STAMP = 36
QUOTED_CHARS = 400
_LONGEST_BAR = 1000
# With no total it has no time left, and only the missing space tells it from a note in brackets.
_BAR_END = lazy_pattern(
    r" \[[\d:]{5,12}(?:<[\d:?]{1,12},[^\[\]]{0,400}\]|, +[\d.?]{1,12} ?\w{1,20}/\w[^\[\]]{0,400}\](?! ))"
)

# Digits are optional so that this also serves for shapes, which have none.
_TERMINAL_CODES = lazy_pattern(rb"\x1b\[[0-9;?]*[A-Za-z]|\x08+")
_ESCAPE, _BACKSPACE = b"\x1b\x08"
_PREFIX = re.compile(
    r"""
      \[rank(?P<torch>\d{1,7})\]:\ ?
    | (?:\w{3}\ \w{3}\ [ \d:]{16})?\[(?:[\w.@-]{1,100},)?(?P<mpi>\d{1,7})\]
      (?:\[(?P<mpi_host>[\w.-]{1,100})(?::\d+)?\])?<std(?:out|err)>:\ ?
    | \[(?P<hydra>\d{1,7})\]\ (?![ ]*[\w-]+-\w+:\d)
    | (?P<srun>\d{1,5}):\ (?!\[(?!rank))
    | \[[a-z_]{1,20}(?P<tee>\d{1,3})\]:
    | \((?:raylet|(?P<actor>[\w.<>()\[\]=-]{1,120}(?=\ ))?(?:\ rank=\d+)?\ ?pid=(?P<pid>\d+))
      (?:,\ ip=(?P<ray>[\w.:]{1,45}))?\)\ ?
    | (?P<pdsh>(?=[a-z0-9.-]*\d)[a-z0-9]+(?:[.-][a-z0-9]+)+|(?:worker|node|host)\d+|localhost):(?:\ |$)
      (?!Permission\ denied\ \()
    """,
    re.VERBOSE,
)
_RAY_REPEATS = lazy_pattern(r" ?\[repeated \d+x across cluster\].*")
_DETAIL_OF_PREFIX = {
    "torch": "rank",
    "mpi": "rank",
    "hydra": "rank",
    "srun": "rank",
    "mpi_host": "host",
    "tee": "local_rank",
    "actor": "actor",
    "pid": "pid",
    "ray": "host",
    "pdsh": "host",
}
_GROUPS_OF_PREFIX: dict[str | None, tuple[str, ...]] = {  # by the last that matched
    "mpi_host": ("mpi", "mpi_host"),
    "pid": ("actor", "pid"),
    "ray": ("actor", "pid", "ray"),
}
# NCCL and UCX say on which host they run, which a launcher that relays them may not.
_SIGNED = lazy_pattern(r"(?:\[[\d :-]{19}\] )?([\w.-]+):\d+:\d+ \[\d+\] |\[\d+\.\d+\] \[([\w.-]+):\d+ *:")


class Message(Struct, gc=False):
    """A line, or the part of one that is glued to a bar."""

    at: float | None
    number: int
    text: str
    body: str  # without its prefixes
    origin: dict[str, str]  # what they say: rank, local_rank, host, actor
    source: str  # tells the processes of one log apart


def stamp_time(stamp: bytes) -> float | None:
    try:
        return datetime.fromisoformat(stamp[:-1].decode()).timestamp()
    except ValueError:
        return None


def split_stamp(raw: bytes) -> tuple[float | None, str]:
    """The line's time, and its text as a terminal would show it."""
    at = None
    if stamp := STAMP.match(raw):
        at, raw = stamp_time(stamp[0]), raw[stamp.end() :]
    return at, without_terminal_codes(raw).decode("utf-8", "replace").rstrip()


def without_terminal_codes(raw: bytes) -> bytes:
    return _TERMINAL_CODES.sub(b"", raw) if _ESCAPE in raw or _BACKSPACE in raw else raw


def split_prefix(text: str) -> tuple[dict[str, str], str]:
    """Who printed the line (rank, local_rank, host, actor, pid), and what they printed. Prefixes nest."""
    details, end = _prefixes(text)
    if not end:
        return {}, text
    repeats = _RAY_REPEATS.search(text, end) if "[repeated " in text else None
    return {name: text[place] for name, place in details}, text[end : repeats.start() if repeats else None]


@once_for_alike
def _prefixes(text: str) -> tuple[tuple[tuple[str, slice], ...], int]:
    """Where each detail stands, and where the prefixes end."""
    details = {}
    position = 0
    while prefix := _PREFIX.match(text, position):
        position = prefix.end()
        kind = prefix.lastgroup
        for group in _GROUPS_OF_PREFIX.get(kind) or ([kind] if kind else ()):
            if prefix[group]:
                details[_DETAIL_OF_PREFIX[group]] = slice(*prefix.span(group))
    return tuple(details.items()), position


def message_in(text: str, at: float | None, number: int) -> Message:
    origin, body = split_prefix(text)
    if not origin:
        return Message(at, number, text, body, origin, "")
    source = " ".join(origin.values())
    origin.pop("pid", None)
    return Message(at, number, text, body, origin, source)


def signed_by(body: str) -> dict[str, str]:
    return {"host": found[1] or found[2]} if (found := _SIGNED.match(body, 0, QUOTED_CHARS)) else {}


def split_glued(text: str) -> tuple[str, str]:
    """A bar does not end its line, so the next message is glued to it. Gives the bar and the message, if any."""
    end = _BAR_END.search(text, 0, _LONGEST_BAR) if "<" in text or "s/" in text or "/s" in text else None
    return (text[: end.end()], text[end.end() :]) if end else (text, "")


def quote(at: float | None, text: str, around: int = 0) -> Line:
    """The line cut to a readable length, keeping the part at `around`."""
    if len(text) <= QUOTED_CHARS:
        return Line(at, text)
    # Cuts fall between words: half a credential would no longer be recognised, and so not masked.
    start = text.rfind(" ", 0, around) + 1 if around > QUOTED_CHARS // 2 else 0
    if around - start > QUOTED_CHARS // 2:
        start = around
    end = start + QUOTED_CHARS
    if end >= len(text):
        return Line(at, f"...{text[start:]}")
    space = text.rfind(" ", start + QUOTED_CHARS // 2, end)
    return Line(at, f"{'...' if start else ''}{text[start : end if space < 0 else space]} ...")
