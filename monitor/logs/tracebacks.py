"""Follow Python tracebacks across lines: where one ends, and whether the program survives it."""

import re
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from monitor.logs.catalogue import Signature

_MAX_SOURCES = 8
_LONGEST_LINES = 300
_LONGEST_SECONDS = 2  # a traceback is written at once
_DIGITS = re.compile(r"\d+")
_MILD_LEVEL = re.compile(r"\b(?:WARN|INFO|DEBUG)|^[WIV]\d{4} ")
# The standard library and HTTP clients only act for their caller.
_ON_BEHALF = re.compile(r"/lib/python[\d.]+/(?!\w+-packages/)|-packages/(?:urllib3|requests|httpx|httpcore|aiohttp)/")
_LIBRARY_FRAME = re.compile(r' +File ".*-packages/.*/(\w+)\.py", line \d+, in (?!<module>|main$)')
_EXCEPTION = re.compile(r"(?:[A-Za-z_][\w<>]*\.)*_?[A-Z]\w*[a-z]\w*(?=: |:?$)|(?:[a-z_]\w*\.)+[a-z]\w*(?=: )")


class Place(NamedTuple):
    source: str  # the process that printed the line, as its prefix names it
    at: float | None
    number: int


class _State(Struct, frozen=True, gc=False):
    at: float | None
    expires: int  # a line number
    excused: bool = False  # in a thread, a destructor or a retry loop
    open: bool = False
    in_frames: bool = False
    margin: str = ""  # what a logger put before the first line, and may put before each
    survived: str = ""  # the class of the excused exception that ended last
    site: Signature | None = None  # of the library that the innermost frame is in
    remark: str = ""  # the line before it, if that was logged as no error


class Ending(NamedTuple):
    survived: bool
    site: Signature | None


def _was_logged(remark: str, first_frame: str) -> bool:
    """A caught traceback begins where it was caught: here, in the library module whose logger has just spoken."""
    frame = _LIBRARY_FRAME.match(first_frame[:400]) if remark else None
    return frame is not None and re.search(rf"[./]{frame[1]}\b|\b{frame[1]}(?:\.py|:\d)", remark) is not None


class Tracebacks(Struct):
    states: dict[str, _State] = field(default_factory=dict)  # by source
    open_until: int = 0  # the number of the last line that could belong to an open traceback

    def copy(self) -> "Tracebacks":
        return replace(self, states=self.states.copy())

    def mark(self, role: str, place: Place, margin: str = "", before: str = "") -> None:
        """Note a line that opens a traceback, chains another to it, excuses it, or announces it as caught."""
        state = self._live(place) or _State(None, 0)
        state = replace(state, at=place.at, expires=place.number + _LONGEST_LINES)
        if role == "opens":
            state = replace(state, open=True, in_frames=False, site=None, margin=margin or state.margin)
            state = replace(state, remark=before if _MILD_LEVEL.search(before) else "")
            if _MILD_LEVEL.search(margin):
                state = replace(state, excused=True)
        elif role == "chains":
            state = replace(state, excused=bool(state.survived))
        elif role == "excuses":
            state = replace(state, excused=True, in_frames=state.open)
        elif not state.open:
            state = replace(state, excused=True, expires=place.number + 1)
        self._put(place.source, state)

    def is_open(self, place: Place) -> bool:
        return place.number <= self.open_until and (state := self._live(place)) is not None and state.open

    def locate(self, site: Signature, place: Place) -> None:
        if (state := self._live(place)) and state.open:
            self._put(place.source, replace(state, in_frames=True, site=site))

    def unwrapped(self, body: str, place: Place) -> str:
        """The line without the margin that its traceback began with."""
        state = self.states.get(place.source)
        if state and state.margin and _DIGITS.sub("", body[: len(state.margin)]) == _DIGITS.sub("", state.margin):
            return body[len(state.margin) :]
        return body

    def ending(self, body: str, place: Place, is_error: bool) -> Ending | None:
        """None unless the line ends a traceback. After frames, any class name can end one."""
        state = self._live(place)
        if not state:
            return None
        if body.startswith(" "):
            if state.open and not state.in_frames:
                excused = state.excused or _was_logged(state.remark, body)
                self._put(place.source, replace(state, in_frames=True, excused=excused))
            elif state.site and body.lstrip().startswith('File "') and not _ON_BEHALF.search(body):
                self._put(place.source, replace(state, site=None))
            return None
        exception = _EXCEPTION.match(body[:200])
        if not exception or not (state.in_frames or is_error):
            return None
        # Processes without a prefix print the same traceback all at once, so its last lines come together.
        survived = state.excused or exception[0] == state.survived
        self._put(place.source, _State(place.at, state.expires, survived=exception[0]) if survived else None)
        return Ending(survived, state.site)

    def _live(self, place: Place) -> _State | None:
        state = self.states.get(place.source)
        if state is None:
            return None
        late = place.at is not None and state.at is not None and place.at - state.at > _LONGEST_SECONDS
        if late or place.number > state.expires:
            self._put(place.source, None)
            return None
        return state

    def _put(self, source: str, state: _State | None) -> None:
        self.states.pop(source, None)
        if state:
            self.states[source] = state
        if len(self.states) > _MAX_SOURCES:
            del self.states[next(iter(self.states))]
        self.open_until = max((each.expires for each in self.states.values() if each.open), default=0)
