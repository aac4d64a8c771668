"""A capture as a directory that kubectl alone could have made, and a job's history as bytes."""

from monitor.snapshot.digests import CapturedLogs
from monitor.snapshot.history import decode_history, encode_history
from monitor.snapshot.reader import read_snapshot
from monitor.snapshot.writer import write_snapshot

__all__ = ["CapturedLogs", "decode_history", "encode_history", "read_snapshot", "write_snapshot"]
