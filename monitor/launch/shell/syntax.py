"""Parse a script with tree-sitter, within limits: on some malformed input it would take a minute."""

import re
from functools import cache

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from monitor.launch.limits import MAX_HERE_DOCUMENT_STATE, MAX_PIPES, MAX_SCRIPT_BYTES, Limit, LimitError

_CHUNK = 64
_REREADS = 16
# The parser can crash the process on characters outside ASCII. It sees a letter for each such byte, so offsets hold.
_AS_ASCII = bytes(byte if 0 < byte < 128 else ord("x") for byte in range(256))
_HERE_DOCUMENT = re.compile(rb"""<<-?\s*("(?:\\.|[^"\n])*|'(?:\\.|[^'\n])*|(?:\\.|\S)*)""", re.DOTALL)


@cache
def _language() -> Language:
    return Language(tree_sitter_bash.language())


def parse(script: bytes) -> Node | None:
    """None if the grammar finds fault with it, which it sometimes does where the shell would not."""
    if len(script) > MAX_SCRIPT_BYTES:
        raise LimitError(Limit.SCRIPT)
    if script.replace(b" || ", b"").count(b"|") > MAX_PIPES:
        raise LimitError(Limit.PIPES)
    if sum(len(delimiter) + 16 for delimiter in _HERE_DOCUMENT.findall(script)) > MAX_HERE_DOCUMENT_STATE:
        raise LimitError(Limit.HERE_DOCUMENTS)
    script = script.translate(_AS_ASCII)
    # A template leaves this behind when its list of arguments is empty. The shell takes it, and the grammar does not.
    if script.rstrip(b" \n").endswith(b" \\") and script.endswith(b"\n"):
        script = script.rstrip(b" \n")[:-1]
    reads_left = _REREADS * (len(script) // _CHUNK + _REREADS)

    def read(offset: int, _point: object) -> bytes:
        # Scanning ahead again and again is the other way to be slow. An early end of input stops it.
        nonlocal reads_left
        reads_left -= 1
        return script[offset : offset + _CHUNK] if reads_left > 0 else b""

    root = Parser(_language()).parse(read).root_node
    if reads_left <= 0:
        raise LimitError(Limit.REREADING)
    return None if root.has_error else root
