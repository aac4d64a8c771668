"""Colour, tables and wrapped paragraphs for a terminal."""

import os
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TextIO

from monitor.model.text import printable

Style = Literal["plain", "bold", "dim", "red", "yellow", "green", "cyan"]
Cell = tuple[str, Style]
Field = tuple[str, Sequence[str]]  # a label and its lines

WIDTH = 110
INDENT = 12  # of the lines beside a label
_SGR = {"bold": "1", "dim": "2", "red": "1;31", "yellow": "1;33", "green": "32", "cyan": "36"}


def wants_colour(stream: TextIO) -> bool:
    """Colour is for terminals, and follows the NO_COLOR and FORCE_COLOR conventions."""
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (stream.isatty() and os.environ.get("TERM") != "dumb")


def paint(text: str, style: Style, colour: bool) -> str:
    return f"\x1b[{_SGR[style]}m{text}\x1b[0m" if colour and text and style != "plain" else text


def table(header: Sequence[str], rows: Sequence[Sequence[Cell]], colour: bool) -> list[str]:
    lines: list[Sequence[Cell]] = [[(title, "dim") for title in header], *rows]
    widths = [max(len(line[column][0]) for line in lines) for column in range(len(header))]
    return [
        "".join(
            paint(text, style, colour) + " " * (width + 2 - len(text))
            for (text, style), width in zip(line, widths, strict=True)
        ).rstrip()
        for line in lines
    ]


def labelled(fields: Iterable[Field], indent: int, style: Style, colour: bool) -> Iterator[str]:
    """Each field's lines at the indent, with its label beside the first. A field with no lines is left out."""
    for label, lines in fields:
        margin = "  " + paint(label, style, colour) + " " * (indent - 2 - len(label))
        for line in lines:
            yield margin + line
            margin = " " * indent


def wrap(text: str, indent: int) -> list[str]:
    """Lines that fit beside an indent. Names and flags stay whole, so that they can be copied."""
    return textwrap.wrap(text, WIDTH - indent, break_long_words=False, break_on_hyphens=False)


def paragraph(text: str) -> list[str]:
    """A job's text, made safe and wrapped to stand beside a label."""
    return wrap(printable(text), INDENT)
