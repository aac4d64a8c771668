"""YAML events to plain values, within limits. PyYAML's own loader recurses, and lets a duplicate key win silently."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from monitor.documents.scalars import plain_value

MAX_DEPTH = 100
MAX_ALIASED_SIZE = 2_000_000
"""How much the aliases of one file may repeat, counting a character or a value as one."""

Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"
_MERGE = "<<"
_TYPED_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null")}


class BuildError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line
        self.cause = cause


@dataclass(slots=True)
class _Node:
    value: Any
    anchor: str | None
    size: int = 1
    depth: int = 0
    key: str | None = None  # of a mapping, read and waiting for its value
    key_lines: dict[str, int] = field(default_factory=dict)


def build_documents(text: str) -> Iterator[tuple[Any, int, int]]:
    """Each document's value, with the numbers of its first and last lines."""
    builder = _Builder()
    first_line = 1
    for event in yaml.parse(text, Loader):
        if isinstance(event, yaml.DocumentStartEvent):
            first_line = _line(event)
            builder.anchors.clear()
        elif isinstance(event, yaml.DocumentEndEvent):
            yield builder.root, first_line, _line(event)
        else:
            builder.take(event)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    def __init__(self) -> None:
        self.root: Any = None
        self.anchors: dict[str, _Node] = {}
        self._open: list[_Node] = []
        self._aliased = 0

    def take(self, event: yaml.Event) -> None:
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) >= MAX_DEPTH:
                raise BuildError(_line(event), TOO_DEEP)
            if self._wants_key():
                raise BuildError(_line(event), "a key must be text")
            self._open.append(_Node({} if isinstance(event, yaml.MappingStartEvent) else [], event.anchor))
        elif isinstance(event, yaml.CollectionEndEvent):
            node = self._open.pop()
            if node.anchor:
                self.anchors[node.anchor] = node
            self._add(node.value, node.size, node.depth + 1, event)
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event)

    def _wants_key(self) -> bool:
        return bool(self._open) and self._open[-1].key is None and isinstance(self._open[-1].value, dict)

    def _scalar(self, event: yaml.ScalarEvent) -> None:
        typed = event.tag in _TYPED_TAGS or (event.tag is None and not event.style)
        value = plain_value(event.value) if typed and not self._wants_key() else event.value
        if event.anchor:
            self.anchors[event.anchor] = _Node(value, event.anchor, len(event.value) + 1)
        self._add(value, len(event.value) + 1, 0, event)

    def _alias(self, event: yaml.AliasEvent) -> None:
        node = self.anchors.get(event.anchor or "")
        if node is None:
            raise BuildError(_line(event), f"the alias *{event.anchor} has no complete anchor before it")
        self._aliased += node.size
        if self._aliased > MAX_ALIASED_SIZE:
            raise BuildError(_line(event), f"aliases expand to more than {MAX_ALIASED_SIZE:,} characters")
        if len(self._open) + node.depth >= MAX_DEPTH:
            raise BuildError(_line(event), TOO_DEEP)
        self._add(node.value, node.size, node.depth + 1, event)

    def _add(self, value: Any, size: int, depth: int, event: yaml.Event) -> None:
        if not self._open:
            self.root = value
            return
        parent = self._open[-1]
        parent.size += size
        parent.depth = max(parent.depth, depth)
        if isinstance(parent.value, list):
            parent.value.append(value)
        elif parent.key is None:
            _set_key(parent, value, _line(event))
        elif parent.key == _MERGE:
            _merge(parent, value, _line(event))
        else:
            parent.value[parent.key] = value
            parent.key = None


def _set_key(mapping: _Node, key: Any, line: int) -> None:
    if not isinstance(key, str):
        raise BuildError(line, "a key must be text")
    if key.startswith("\xa0"):
        raise BuildError(line, "this key is misplaced")
    if key in mapping.key_lines and key != _MERGE:
        raise BuildError(line, f"duplicate key {key[:60]!r}, first given on line {mapping.key_lines[key]}")
    mapping.key = key
    mapping.key_lines[key] = line


def _merge(mapping: _Node, sources: Any, line: int) -> None:
    for source in sources if isinstance(sources, list) else [sources]:
        if not isinstance(source, dict):
            raise BuildError(line, "only mappings can be merged with <<")
        for key, value in source.items():
            mapping.value.setdefault(key, value)
    mapping.key = None
