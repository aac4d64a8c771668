"""`a && b || c` as the flat list that it is to the shell. The grammar nests it, a level for each command."""

from typing import NamedTuple

from tree_sitter import Node


class Link(NamedTuple):
    command: Node
    on_failure: bool  # it follows ||
    # The grammar hangs a redirection or a pipe on the whole list before it, and the shell on the last command alone.
    wrappers: tuple[Node, ...]  # the outermost first


def links_of(node: Node) -> list[Link]:
    """Nothing unless it is a list."""
    links: list[Link] = []
    while True:
        inner, wrappers = node, []
        while inner.type != "list" and (first := _wrapped(inner)):
            wrappers.append(inner)
            inner = first
        if inner.type != "list":
            return [Link(node, False, ()), *reversed(links)] if links else []
        on_failure = any(child.type == "||" for child in inner.children)
        links.append(Link(inner.named_children[-1], on_failure, tuple(wrappers)))
        node = inner.named_children[0]


def _wrapped(node: Node) -> Node | None:
    if node.type == "redirected_statement":
        return node.child_by_field_name("body")
    return node.named_children[0] if node.type == "pipeline" else None
