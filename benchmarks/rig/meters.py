"""What another process has used, as Linux counts it."""

import re
import time
from pathlib import Path

MIB = 2**20
_WHOLE_PROCESS_CLOCK = 2


def cpu_seconds(pid: int) -> float:
    """User and system time of all its threads. The clock's number is that of clock_getcpuclockid(3)."""
    return time.clock_gettime(~pid << 3 | _WHOLE_PROCESS_CLOCK)


def resident_bytes(pid: int) -> int:
    return _status(pid, "VmRSS")


def peak_resident_bytes(pid: int) -> int:
    return _status(pid, "VmHWM")


def _status(pid: int, field: str) -> int:
    found = re.search(rf"{field}:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    assert found, f"process {pid} has ended"
    return int(found[1]) * 1024
