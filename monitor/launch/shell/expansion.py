"""Turn the syntax of a word into its text: quotes, variables, substitutions and splitting."""

import re
from collections.abc import Iterator, Sequence
from typing import Protocol

from tree_sitter import Node

from monitor.launch.limits import MAX_TEXT, Limit, LimitError
from monitor.launch.scope import Scope
from monitor.launch.shell.arithmetic import calculate
from monitor.launch.shell.utilities import replaced
from monitor.launch.words import ASSUMED, UNKNOWN, Word, word_from
from monitor.model.objects import FieldPath

_EXPANSIONS = ("simple_expansion", "expansion", "command_substitution", "arithmetic_expansion")
_BLANKS = re.compile(r"[ \t\n]+")
_NAME = r"[A-Za-z_]\w*"
_BREAK = "\x18"  # parts the words of an array or of "$@", even inside quotes


class Shell(Protocol):
    scope: Scope

    def source(self, start: int, end: int) -> str: ...
    def path_of(self, node: Node) -> FieldPath: ...
    def captured(self, substitution: Node) -> str: ...
    def spend(self, size: int = 0) -> None: ...


class Expander:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def text(self, node: Node) -> str:
        """The value of a word that is not split, as in an assignment."""
        if node.type == "array":
            return _BREAK.join(word.marked for word in self.words(node.named_children))
        return "".join(text for text, _ in self._pieces(node))

    def appended(self, old: str, new: str, value: Node | None) -> str:
        """The result of `name+=value`."""
        self._shell.spend(len(old))
        return old + _BREAK + new if value and value.type == "array" else old + new

    def here_document(self, redirect: Node) -> str:
        parts = {child.type: child for child in redirect.named_children}
        body, start = parts.get("heredoc_body"), parts.get("heredoc_start")
        if not body or not start:
            return UNKNOWN
        if self._written(start).isidentifier():
            # The grammar misses some expansions in a here-document.
            text = self._interpolated(body, body.start_byte, body.end_byte)
            return UNKNOWN if "$" in text or "`" in text else text
        return self._written(body)

    def words(self, nodes: Sequence[Node]) -> list[Word]:
        words: list[Word] = []
        pieces: list[tuple[str, bool]] = []
        first = previous = None
        for node in (node for node in nodes if node.type != "comment"):
            # The grammar takes an escaped newline or space for a blank; the shell does not.
            gap = self._shell.source(previous.end_byte, node.start_byte) if previous else " "
            if gap.replace("\\\n", ""):
                words += self._split(pieces, first)
                first, pieces = node, [(" ", True)] if "\\ " in gap else []
            pieces += self._pieces(node)
            previous = node
        return words + self._split(pieces, first)

    def _split(self, pieces: Sequence[tuple[str, bool]], node: Node | None) -> list[Word]:
        if node is None:
            return []
        if "IFS" in self._shell.scope.values:
            pieces = [(text if quoted or text.isalnum() else UNKNOWN, quoted) for text, quoted in pieces]
        fields: list[list[str]] = [[]]
        for text, quoted in pieces:
            mark = ASSUMED if ASSUMED in text else ""
            plain = text.replace(ASSUMED, "")
            parts = plain.split(_BREAK) if quoted else _BLANKS.split(plain.replace(_BREAK, " "))
            for index, part in enumerate(parts):
                if index:
                    fields.append([])
                if part or (quoted and _BREAK not in plain):
                    fields[-1].append(mark + part)
        self._shell.spend(16 * len(fields))
        splits = any(UNKNOWN in text and not quoted for text, quoted in pieces)
        path = self._shell.path_of(node)
        return [word_from("".join(parts), path, splits) for parts in fields if parts]

    def _pieces(self, node: Node) -> Iterator[tuple[str, bool]]:
        """Each part of a word, and whether it is safe from splitting."""
        self._shell.spend()
        written = self._written(node)
        if node.type in ("concatenation", "command_name"):
            for child in node.children:
                yield from self._pieces(child)
        elif node.type == "string":
            yield self._interpolated(node, node.start_byte + 1, node.end_byte - 1), True
        elif node.type == "raw_string":
            yield written[1:-1], True
        elif node.type in _EXPANSIONS:
            yield self._expanded(node), False
        elif "{" in written and node.type == "word":
            yield UNKNOWN, False
        elif node.type in ("word", "number", "variable_name", "regex") or not node.is_named:
            yield re.sub(r"\\\n|\\(.)", lambda match: match[1] or "", written), True
        else:
            yield UNKNOWN, False

    def _interpolated(self, node: Node, start: int, end: int) -> str:
        """The text of a double-quoted string or a here-document."""
        parts = []
        for child in node.named_children:
            if child.type in _EXPANSIONS:
                # A token of the grammar may begin with the blanks before it.
                written = self._written(child)
                begins = child.start_byte + len(written) - len(written.lstrip())
                parts += [self._unescaped(start, begins), self._expanded(child)]
                start = child.end_byte
        return "".join(parts) + self._unescaped(start, end)

    def _unescaped(self, start: int, end: int) -> str:
        return re.sub(r'\\\n|\\([$`"\\])', lambda match: match[1] or "", self._shell.source(start, end))

    def _written(self, node: Node) -> str:
        return self._shell.source(node.start_byte, node.end_byte)

    def _expanded(self, node: Node) -> str:
        written = self._written(node).strip()
        if node.type == "command_substitution":
            value = self._shell.captured(node).rstrip("\n")
        elif node.type == "arithmetic_expansion":
            value = self._arithmetic(self._substituted(node).strip().removeprefix("$"))
        elif node.type == "expansion":
            value = self._parameter(node, written[2:-1])
        else:
            value = self._variable(written[1:])
        if len(value) > MAX_TEXT:
            raise LimitError(Limit.TEXT)
        self._shell.spend(len(value))
        return value

    def _variable(self, name: str, whole_array: bool = False) -> str:
        scope = self._shell.scope
        if name == "@":
            return _BREAK.join(scope.arguments) or _BREAK
        return scope.get(name) if whole_array else scope.get(name).partition(_BREAK)[0]

    def _substituted(self, node: Node) -> str:
        """A node's text, with each $(command) in it replaced by what that would print."""
        self._shell.spend()
        if node.type == "command_substitution":
            return self._expanded(node)
        parts, start = [], node.start_byte
        for child in node.named_children:
            parts += [self._shell.source(start, child.start_byte), self._substituted(child)]
            start = child.end_byte
        return "".join(parts) + self._shell.source(start, node.end_byte)

    def _arithmetic(self, expression: str) -> str:
        def number(match: re.Match[str]) -> str:
            value = self._shell.scope.get(match[1] or match[2])
            return value if len(value) < 20 else UNKNOWN

        if "=" in expression or "++" in expression or "--" in expression:
            for name in re.findall(_NAME, expression):
                self._shell.scope.set(name, UNKNOWN)
            return UNKNOWN
        return calculate(re.sub(rf"\$\{{({_NAME})\}}|\$?({_NAME})", number, expression))

    def _parameter(self, node: Node, inside: str) -> str:
        match = re.fullmatch(rf"({_NAME}|[1-9@])(\[[@*]\])?(:?[-=?]|%%?|##?|//?)?(.*)", inside, re.DOTALL)
        if not match:
            return UNKNOWN
        name, subscript, operator, rest = match.groups()
        value = self._variable(name, whole_array=bool(subscript))
        if not operator:
            return UNKNOWN if rest else value
        if operator.endswith("?"):
            return value
        if operator.endswith(("-", "=")):
            return self._defaulted(node, name, operator)
        if UNKNOWN in value or not re.fullmatch(r"[\w ,.:=/-]+", rest):
            return UNKNOWN
        if operator.startswith("/"):
            old, _, new = rest.partition("/")
            return replaced(value, old, new, -1 if operator == "//" else 1) if old else UNKNOWN
        return value.removesuffix(rest) if operator.startswith("%") else value.removeprefix(rest)

    def _defaulted(self, node: Node, name: str, operator: str) -> str:
        scope = self._shell.scope
        in_manifest = name in scope.values or not re.fullmatch(_NAME, name)
        value = self._variable(name)
        if in_manifest and (value.strip(ASSUMED) or not operator.startswith(":")):
            return value
        if in_manifest or not scope.hidden:
            default = "".join(self.text(child) for child in node.named_children[1:])
            value = default if in_manifest else ASSUMED + default
        if operator.endswith("="):
            scope.set(name, value, self._shell.path_of(node))
        return value
