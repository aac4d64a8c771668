"""From a finding's path to a line and the columns to underline, inside a script too."""

import re
from dataclasses import dataclass

from monitor.documents import Document
from monitor.model.objects import FieldPath

_TOKEN = re.compile(r"""[^\s"'\\]+""")
_FLAG_VALUE = re.compile(r"""["']?,? +["']?[^\s"'\\,;\]-][^\s"'\\,;\]]*""")
_MAX_COLUMNS = 2000  # past this, a line is generated and nobody reads an underline


@dataclass(frozen=True)
class Location:
    line: int
    start: int  # columns, from 0
    end: int


def locate(document: Document, path: FieldPath) -> Location:
    line = document.line(path)
    value, rest = _descend(document.value, path)
    if isinstance(value, str) and ("command" in path or "args" in path):
        offset = rest[0] if rest and isinstance(rest[0], int) else 0
        if found := _find_word(document, line, value, offset):
            return found
    text = document.source_line(line)[:_MAX_COLUMNS]
    start = len(text) - len(text.lstrip(" -\t"))
    return Location(line, start, max(len(text.partition(" #")[0].rstrip()), start + 1))


def _descend(value: object, path: FieldPath) -> tuple[object, FieldPath]:
    """The deepest value on the path, and what is left of the path."""
    for depth, part in enumerate(path):
        children = dict(enumerate(value)) if isinstance(value, list) else value
        if not isinstance(children, dict) or part not in children:
            return value, path[depth:]
        value = children[part]
    return value, ()


def _find_word(document: Document, first_line: int, script: str, offset: int) -> Location | None:
    """YAML folds, indents and escapes a string, but keeps its words in order: so count them in both."""
    before = script.encode(errors="replace")[:offset].decode(errors="ignore")
    token = _TOKEN.search(script, len(before))
    if token is None:
        return None
    word = re.compile(rf"(?:(?<![\w-])|(?<=\\n)){re.escape(token[0][:200])}(?![\w-])")
    earlier = sum(1 for match in word.finditer(script) if match.start() < token.start())
    # Each word is on a line of its own at the most, and each newline may be written as a blank line.
    for line in range(first_line, first_line + len(before.split()) + 2 * before.count("\n") + 3):
        text = document.source_line(line)
        for match in word.finditer(text):
            if not earlier:
                value = token[0].startswith("-") and "=" not in token[0] and _FLAG_VALUE.match(text, match.end())
                return Location(line, match.start(), value.end() if value else match.end())
            earlier -= 1
    return None
