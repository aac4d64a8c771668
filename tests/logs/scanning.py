"""Build logs and scan them."""

from datetime import UTC, datetime

from monitor.logs import Catalogue, Scanner
from monitor.model.digest import RunKey

START = 1_767_607_200.0  # 2026-01-05T10:00:00Z


def stamp(second):
    return datetime.fromtimestamp(START + second, UTC).strftime("%Y-%m-%dT%H:%M:%S.%f000Z ").encode()


def stamped(lines, every=1.0, start=0.0):
    return b"".join(stamp(start + index * every) + line.encode() + b"\n" for index, line in enumerate(lines))


def new_scanner(pattern="", catalogue=None):
    return Scanner(RunKey("uid", "main", 0), "pod", catalogue or Catalogue.load(), pattern)


def scan(*chunks, pattern="", catalogue=None):
    scanner = new_scanner(pattern, catalogue)
    for chunk in chunks:
        scanner.feed(chunk)
    scanner.end()
    return scanner.digest(START)
