"""Log scanning: the scanner that the daemon uses, a per-line `re` loop and ripgrep, with the same patterns and text."""

import re
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from benchmarks.figures import Figure, ratio
from benchmarks.rig.logtext import STYLES, training_log
from benchmarks.sizes import Size
from monitor.logs import Catalogue, Scanner
from monitor.model.digest import RunKey
from tests.support.kubelet import stamp
from tests.support.programs import program

_CHUNK_BYTES = 65536
_START = 1_800_000_000
_LOOP_SHARE = 256  # the loop is so slow that it gets only the start of each log
_TRIES = 3
_TUNING = ("--count", "--text", "--no-unicode", "--mmap", "--threads=1", "--dfa-size-limit=1G", "--no-config")
_PACES = {"100 lines a second": 100, "a line a second": 1}


def measure(size: Size) -> Iterator[Figure]:
    vocabulary = Catalogue.load().vocabulary()
    lines = [line for signature in vocabulary.signatures for line in signature.patterns.splitlines()]
    signatures = [re.sub(r"\(\?P<\w+>", "(?:", line) for line in lines]
    patterns = [*signatures, *(each.cue for each in vocabulary.formats)]
    yield Figure("patterns", len(patterns))
    for pace, lines_per_second in _PACES.items():
        logs = [_log(seed, lines_per_second, size.log_megabytes * 1e6 / len(STYLES)) for seed in range(len(STYLES))]
        starts = [log[: len(log) // _LOOP_SHARE] for log in logs]
        ours = _speed(logs, partial(_best, _scan, logs))
        loop = _speed(starts, partial(_best, partial(_loop, [re.compile(each) for each in patterns]), starts))
        # It parses no progress. It may look for progress lines or leave them out, whichever is faster.
        ripgrep = max(_speed(logs, partial(_ripgrep, each, logs)) for each in (signatures, patterns))
        for name, speed in (("jobwarden", ours), ("per-line re loop", loop), ("ripgrep", ripgrep)):
            yield Figure(f"logs written at {pace}: {name}", speed, "MB/s")
        yield Figure("  jobwarden / per-line re loop", ratio(ours, loop), "times", at_least=100)
        yield Figure("  jobwarden / ripgrep", ratio(ours, ripgrep), "times")


def _log(seed: int, lines_per_second: float, size: float) -> bytes:
    text = bytearray()
    for at, line in training_log(seed, _START, lines_per_second):
        text += b"%b %b\n" % (stamp(at), line.encode())
        if len(text) >= size:
            break
    return bytes(text)


def _speed(logs: Sequence[bytes], cpu_seconds: Callable[[], float]) -> float:
    return ratio(sum(map(len, logs)) / 1e6, cpu_seconds())


def _best(read: Callable[[bytes], None], logs: Sequence[bytes]) -> float:
    def once() -> float:
        began = time.process_time()
        for log in logs:
            read(log)
        return time.process_time() - began

    return min(once() for _ in range(_TRIES))


def _scan(log: bytes) -> None:
    scanner = Scanner(RunKey("uid", "main", 0), "pod", Catalogue.load())
    for start in range(0, len(log), _CHUNK_BYTES):
        scanner.feed(log[start : start + _CHUNK_BYTES])
    assert scanner.digest(None).last_progress_at, "the scanner found no progress"


def _loop(patterns: Sequence[re.Pattern[str]], log: bytes) -> None:
    for line in log.decode(errors="replace").splitlines():
        for pattern in patterns:
            if pattern.search(line):
                break


def _ripgrep(patterns: Sequence[str], logs: Sequence[bytes]) -> float:
    """Less the time to start and to compile the patterns, which the others are not charged for either."""
    with tempfile.TemporaryDirectory(prefix="jobwarden-bench-") as folder:
        listed, text, empty = (Path(folder, name) for name in ("patterns", "text", "empty"))
        listed.write_text("\n".join(filter(str.isascii, patterns)))  # it is faster without Unicode
        text.write_bytes(b"".join(logs))
        empty.touch()
        command = [program("rg"), *_TUNING, "--file", listed]
        whole, start = (min(_cpu_of([*command, file]) for _ in range(_TRIES)) for file in (text, empty))
        return whole - start


def _cpu_of(command: Sequence[str | Path]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert not done.stderr, done.stderr[-200:]
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
