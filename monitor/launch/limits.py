"""How much of a command is followed. A tenant writes it, and the daemon reads it between other jobs' work."""

from enum import StrEnum

MAX_SCRIPT_BYTES = 128 << 10  # Linux starts no program with a longer argument
MAX_TEXT = 1 << 20
MAX_WORDS = 4096
MAX_STEPS = 60_000
MAX_DEPTH = 100
MAX_PIPES = 1000  # recovery from a syntax error is quadratic in the length of a pipeline
MAX_HERE_DOCUMENT_STATE = 800  # the grammar keeps the open delimiters in a buffer of 1024 bytes
MAX_UNROLLED = 1024
MAX_LAUNCHES = 256
MAX_RANKS = 1 << 17
MAX_EXPRESSION = 200


class Limit(StrEnum):
    """Each completes "its command is past the limit of"."""

    SCRIPT = f"{MAX_SCRIPT_BYTES >> 10} KiB in a script"
    TEXT = f"{MAX_TEXT >> 20} MiB of text, once its variables are expanded"
    WORDS = f"{MAX_WORDS:,} items in command and args"
    STEPS = f"{MAX_STEPS:,} steps to follow it (about one for each word that it runs)"
    DEPTH = f"{MAX_DEPTH} levels of nesting"
    PIPES = f"{MAX_PIPES:,} pipes in a script"
    HERE_DOCUMENTS = "about 40 here-documents in a script"
    REREADING = "16 passes of the parser over a script"
    UNROLLED = f"{MAX_UNROLLED:,} turns of a for loop"
    LAUNCHES = f"{MAX_LAUNCHES} launches"
    RANKS = f"{MAX_RANKS:,} ranks or slots"
    EXPRESSION = f"{MAX_EXPRESSION} characters in an arithmetic expression"


class LimitError(Exception):
    def __init__(self, limit: Limit) -> None:
        super().__init__(limit)
        self.limit = limit
