"""A capture as a directory that kubectl alone could have made."""

from monitor.snapshot.digests import CapturedLogs
from monitor.snapshot.history import encode_masked
from monitor.snapshot.reader import read_snapshot
from monitor.snapshot.writer import write_snapshot

__all__ = ["CapturedLogs", "encode_masked", "read_snapshot", "write_snapshot"]
