"""Choose the lines worth reading, by their content alone, so that chunking cannot change the choice.

Within each minute of a log, lines of one shape (equal but for their digits) are read only at first and at last: once
at first for a counter, up to `_SIGNATURE_QUOTA` times for a possible signature. The rest never reach Python. A log's
opening and the inside of a traceback are read whole.
"""

import re
from itertools import compress, count, islice
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from monitor.logs.reader import Reader
from monitor.logs.shapes import DIGITS

OPENING_LINES = 256
_SIGNATURE_QUOTA = 16
_MAX_COUNTED_SHAPES = 64
_HELD_LATEST = 6
_HELD_MARKED = 16
_TAIL_LINES = 5
_TAIL_BYTES = 600

_MINUTE = rb"\d{4}-\d\d-\d\dT\d\d:\d\d"
_ONE_WINDOW = re.compile(rb"(%b).*\n(?:\1.*\n)*+|(?:(?!%b).*\n)++" % (_MINUTE, _MINUTE))

_Marked = dict[bytes, tuple[int, ...]]


class _Held(NamedTuple):
    raw: bytes
    number: int
    candidates: tuple[int, ...]


class Sampler(Struct):
    reader: Reader
    lines_seen: int = 0
    minute: bytes | None = None
    reads: dict[bytes, int] = field(default_factory=dict)  # by shape, in this minute
    held: dict[bytes, _Held] = field(default_factory=dict)  # the latest unread line of each shape, oldest first
    tail: tuple[bytes, ...] = ()

    def copy(self) -> "Sampler":
        return replace(self, reader=self.reader.copy(), reads=self.reads.copy(), held=self.held.copy())

    def take(self, data: bytes) -> None:
        """`data` is whole lines."""
        for window in _ONE_WINDOW.finditer(data):
            if window[1] != self.minute:
                self.read_held()
                self.reads.clear()
                self.minute = window[1]
            self._take_window(data[window.start() : window.end() - 1])

    def read_held(self) -> None:
        for raw, number, candidates in self.held.values():
            self.reader.read(raw, number, candidates, after_skip=True)
        self.held.clear()

    def _take_window(self, text: bytes) -> None:
        lines = text.split(b"\n")
        shapes = text.translate(None, DIGITS).split(b"\n")
        marked = self.reader.vocabulary.sieve.marked(set(shapes))
        due = {shape for shape, candidates in marked.items() if self._is_due(shape, candidates)}
        position = 0
        while (index := self._next_to_read(shapes, position, due)) < len(lines):
            shape = shapes[index]
            candidates = marked.get(shape, ())
            if index > position:
                self._hold(lines, shapes, marked, position, index)
            position = index + 1
            self.read_held()
            self.reader.read(lines[index], self.lines_seen + position, candidates)
            if shape in due:
                self._count_read(shape, marked, due)
        if position < len(lines):
            self._hold(lines, shapes, marked, position, len(lines))
        self.lines_seen += len(lines)
        self.tail = (*self.tail, *[line[:_TAIL_BYTES] for line in lines[-_TAIL_LINES:]])[-_TAIL_LINES:]

    def _next_to_read(self, shapes: list[bytes], position: int, due: set[bytes]) -> int:
        if self.lines_seen + position < max(OPENING_LINES, self.reader.tracebacks.open_until):
            return position
        if not due:
            return len(shapes)
        return next(compress(count(position), map(due.__contains__, islice(shapes, position, None))), len(shapes))

    def _is_due(self, shape: bytes, candidates: tuple[int, ...]) -> bool:
        if candidates[0] < len(self.reader.vocabulary.signatures):
            return self.reads.get(shape, 0) < _SIGNATURE_QUOTA
        return shape not in self.reads and len(self.reads) < _MAX_COUNTED_SHAPES

    def _count_read(self, shape: bytes, marked: _Marked, due: set[bytes]) -> None:
        if shape in self.reads:
            self.reads[shape] += 1
        elif len(self.reads) < _MAX_COUNTED_SHAPES:
            self.reads[shape] = 1
            if len(self.reads) == _MAX_COUNTED_SHAPES:
                due.intersection_update([other for other in due if self._is_due(other, marked[other])])
        if not self._is_due(shape, marked[shape]):
            due.discard(shape)

    def _hold(self, lines: list[bytes], shapes: list[bytes], marked: _Marked, start: int, end: int) -> None:
        last = dict(zip(shapes[start:end], range(start, end), strict=True))
        indices = sorted(last.values())
        if len(indices) > _HELD_LATEST:
            indices = sorted({*indices[-_HELD_LATEST:], *map(last.__getitem__, last.keys() & marked.keys())})
        held = self.held
        for index in indices:
            shape = shapes[index]
            held.pop(shape, None)
            held[shape] = _Held(lines[index], self.lines_seen + index + 1, marked.get(shape, ()))
        if len(held) > _HELD_LATEST:
            order = list(held)
            kept = {*order[-_HELD_LATEST:], *[shape for shape in order if held[shape].candidates][-_HELD_MARKED:]}
            self.held = {shape: held[shape] for shape in order if shape in kept}
