"""Keep a tenant's text from acting on the terminal or message that shows it."""

import re


def printable(text: str) -> str:
    """One line, with control and direction-changing characters written as escapes."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else " " if char in "\t\n" else ascii(char)[1:-1] for char in text)


def whole_number(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch(r"[0-9]{1,9}", text) else None


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
