"""A manifest's lines without their secrets. A line alone does not show one: a variable's name is on the line above."""

import re
from collections.abc import Iterator
from typing import Any

from monitor.check.locate import Location
from monitor.documents import Document
from monitor.logs.manifest_masking import mask_manifest
from monitor.logs.masking import MASK, mask
from monitor.model.objects import FieldPath

# An escape belongs to no word, so that a value has the same words in the file as it has once parsed.
_WORD = re.compile(r"""\\.|([^\s"'\\=,:;&@|>\[\]{}]+)""")
_BETWEEN_PARTS = re.compile(r"[=:;&@]*")
_REACH = 10_000  # columns past an underline that are masked at all; far more than is shown

_Span = tuple[int, int]


class Quoter:
    """For one YAML document, which may be a List: a line beside a job's may be another object's."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._hidden: dict[int, list[_Span]] = {}
        for each in document.root.objects():
            for path, left in _changes(each.value, mask_manifest(each.value), ()):
                for number, start, end in each.stretches(path):
                    self._hidden.setdefault(number, []).extend(_gone(document.source_line(number), start, end, left))

    def line(self, number: int) -> str:
        return self._masked(number, 0)[0]

    def underlined(self, place: Location) -> tuple[str, Location]:
        """The line, and where the underline is in what is left of it."""
        text, spans = self._masked(place.line, place.end)

        def moved(column: int) -> int:
            return column + sum(len(MASK) - (min(end, column) - start) for start, end in spans if start < column)

        return text, Location(place.line, moved(place.start), moved(place.end))

    def _masked(self, number: int, column: int) -> tuple[str, list[_Span]]:
        if not self._document.holds_line(number):
            return "", []
        text = self._document.source_line(number)[: column + _REACH]
        spans = self._hidden.get(number, []) + _gone(text, 0, len(text), _words(mask(text)))
        if variable := _commented_variable(text):
            spans.append(variable)
        spans = _joined(text, spans)
        for start, end in reversed(spans):
            text = text[:start] + MASK + text[end:]
        return text, spans


def _commented_variable(text: str) -> _Span | None:
    """The parser never sees the old token that someone has commented out."""
    match = re.search(r"#[ -]*value: *(\S.*)", text)
    return match.span(1) if match else None


def _changes(value: Any, masked: Any, path: FieldPath) -> Iterator[tuple[FieldPath, frozenset[str]]]:
    """Each value that masking changed, with the words that it left."""
    if value == masked:
        return
    if isinstance(value, dict):
        for key, child in value.items():
            yield from _changes(child, masked.get(key) if isinstance(masked, dict) else MASK, (*path, key))
    elif isinstance(value, list):
        alike = isinstance(masked, list) and len(masked) == len(value)
        for index, child in enumerate(value):
            yield from _changes(child, masked[index] if alike else MASK, (*path, index))
    else:
        yield path, _words(str(masked))


def _words(text: str) -> frozenset[str]:
    return frozenset(match[1] for match in _WORD.finditer(text) if match[1])


def _gone(text: str, start: int, end: int, left: frozenset[str]) -> list[_Span]:
    return [match.span() for match in _WORD.finditer(text, start, end) if match[1] and match[1] not in left]


def _joined(text: str, spans: list[_Span]) -> list[_Span]:
    joined: list[_Span] = []
    for start, end in sorted(span for span in spans if span[0] < len(text)):
        if joined and (start <= joined[-1][1] or _BETWEEN_PARTS.fullmatch(text, joined[-1][1], start)):
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined
