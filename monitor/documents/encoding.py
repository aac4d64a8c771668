"""Bytes to text, whichever editor or shell wrote them."""

import codecs
import re

from monitor.documents.errors import DocumentError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")
_DOS_END_OF_FILE = "\x1a"


def decode(data: bytes, file: str) -> str:
    """The text, with plain newlines."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            raise DocumentError(file, line, f"not valid {encoding.upper()}: {error.reason}") from None
        # Windows editors save "ANSI". A wrong guess can only change letters outside ASCII.
        text = data.decode("cp1252", "replace")
    # Files joined with `cat` keep each one's byte order mark.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\n\ufeff", "\n")
    text = text.removeprefix("\ufeff").removesuffix(_DOS_END_OF_FILE)
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise DocumentError(file, line, f"control character {control.group()!a}: this is not YAML or JSON text")
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[1:4:2] == b"\0\0" and 0 not in data[0:4:2]:
        return "utf-16-le"
    if data[0:4:2] == b"\0\0" and 0 not in data[1:4:2]:
        return "utf-16-be"
    return "utf-8"
