"""Follow Python tracebacks across lines: where one ends, and whether the program survives it."""

import re

from msgspec import Struct, field
from msgspec.structs import replace

_MAX_OPEN = 8
_LONGEST_LINES = 300
_LONGEST_SECONDS = 2  # a traceback is written at once
_EXCEPTION = re.compile(r"(?:[A-Za-z_][\w<>]*\.)*_?[A-Z]\w*[a-z]\w*(?:: |:?$)|(?:[a-z_]\w*\.)+[a-z]\w*: ")


class _State(Struct, frozen=True, gc=False):
    at: float | None
    number: int
    excused: bool = False  # in a thread, a destructor or a library's own retry loop
    open: bool = False
    in_frames: bool = False
    ended: bool = False


class Tracebacks(Struct):
    """One state for each process that shares the log, named by its prefix."""

    states: dict[str, _State] = field(default_factory=dict)
    open_until: int = 0  # the number of the last line that could belong to an open traceback

    def copy(self) -> "Tracebacks":
        return replace(self, states=self.states.copy())

    def mark(self, role: str, source: str, at: float | None, number: int) -> None:
        """Note a line that opens a traceback, chains another to it, or excuses it."""
        state = self._live(source, at, number) or _State(at, number)
        if role == "opens":
            state = _State(at, number, excused=state.excused and not state.ended, open=True)
        elif role == "chains":
            state = _State(at, number, excused=state.excused)
        else:
            state = _State(at, number, excused=True, open=state.open, in_frames=state.open)
        self._put(source, state)

    def is_exception(self, body: str, source: str, at: float | None, number: int) -> bool:
        """Whether this is the line that follows the frames, whatever its class is called."""
        state = self._live(source, at, number)
        if not state or not state.open:
            return False
        if body.startswith(" "):
            if not state.in_frames:
                self._put(source, replace(state, in_frames=True))
            return False
        return state.in_frames and _EXCEPTION.match(body) is not None

    def end(self, source: str, at: float | None, number: int) -> bool:
        """Note an error line, and tell whether it is excused."""
        state = self._live(source, at, number)
        if not state or not state.open:
            return False
        self._put(source, _State(at, number, excused=state.excused, ended=True))
        return state.excused

    def _live(self, source: str, at: float | None, number: int) -> _State | None:
        state = self.states.get(source)
        if state is None:
            return None
        late = at is not None and state.at is not None and at - state.at > _LONGEST_SECONDS
        if late or number - state.number > _LONGEST_LINES:
            self._put(source, None)
            return None
        return state

    def _put(self, source: str, state: _State | None) -> None:
        self.states.pop(source, None)
        if state:
            self.states[source] = state
        if len(self.states) > _MAX_OPEN:
            del self.states[next(iter(self.states))]
        self.open_until = max((each.number + _LONGEST_LINES for each in self.states.values() if each.open), default=0)
