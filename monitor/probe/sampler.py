"""Sample a tree of processes for a while."""

import os
import random
import resource
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from monitor.model.probe import LEAST_SAMPLES, MOST_PROCESSES, Probe
from monitor.probe import proc, ras
from monitor.probe.calls import calls_at
from monitor.probe.pyspy import find_py_spy
from monitor.probe.sockets import Sockets, read_sockets
from monitor.probe.tally import ProcessTally
from monitor.probe.waits import Waits

_OWN_NAME = "jobwarden-probe"  # by which one probe leaves out another
_USUAL_SAMPLES, _MOST_SAMPLES = 20, 60
_SHARE_OF_A_CORE = 0.005  # beyond the usual samples


class Sampler:
    def __init__(self, root: int | None) -> None:
        """With no root, every process in view."""
        self._root = root
        self._py_spy = find_py_spy()
        self._tallies: dict[tuple[int, int], ProcessTally] = {}  # by pid and start
        self._sockets: Sockets | None = None
        self._samples = 0
        self._error = ""

    def run(self, seconds: float, on_start: Callable[[float], None]) -> Probe:
        with suppress(OSError):
            Path("/proc/self/comm").write_text(_OWN_NAME)
        started_at, began = round(time.time(), 3), time.monotonic()
        on_start(started_at)
        cost = self._sample(0)
        counted_from = time.monotonic()
        address = self._ras_address()
        first_status = ras.ask(address) if address else None
        # On a starved node it overruns, since fewer samples would show nothing.
        while (left := counted_from + seconds - time.monotonic()) > 0 or self._samples <= LEAST_SAMPLES:
            pause = min(max(cost / _SHARE_OF_A_CORE, seconds / _MOST_SAMPLES), seconds / _USUAL_SAMPLES)
            # At a steady pace every sample could meet the same part of a step.
            time.sleep(min(max(left, 0), pause * random.uniform(0.5, 1.3)))
            cost = self._sample(time.monotonic() - began)
        lasted = round(time.monotonic() - began, 3)
        calls = calls_at({place for tally in self._tallies.values() for place in tally.innermost_frames()})
        processes = tuple(tally.summary(self._samples, calls, bool(self._sockets)) for tally in self._tallies.values())
        last_status = ras.ask(address) if address and first_status else None
        status = ras.compare(first_status, last_status) if first_status and last_status else None
        return Probe(started_at, lasted, self._samples, processes, status, self._error)

    def _sample(self, offset: float) -> float:
        """The CPU time that it took."""
        before = _cpu_used()
        stats = self._in_view()
        descriptors = {pid: proc.read_descriptors(pid) for pid in stats}
        self._sockets = read_sockets()
        sockets = self._sockets or Sockets()
        waits = Waits({pid: stat.parent for pid, stat in stats.items()}, descriptors, sockets)
        for pid, stat in stats.items():
            if (pid, stat.started) not in self._tallies:
                if len(self._tallies) >= MOST_PROCESSES:
                    self._error = f"it met more than {MOST_PROCESSES} processes"
                    continue
                self._tallies[pid, stat.started] = ProcessTally(pid, stat, newborn=self._samples > 0)
            tally = self._tallies[pid, stat.started]
            tally.sample(stat, descriptors[pid], sockets, waits)
            if self._py_spy:
                tally.sample_stacks(self._py_spy, offset)
        self._samples += 1
        return _cpu_used() - before

    def _in_view(self) -> dict[int, proc.Stat]:
        """A process stays in view when its parent ends."""
        stats = {pid: stat for pid in proc.numbers_in("") if (stat := proc.read_stat(pid))}
        children = defaultdict(list)
        for pid, stat in stats.items():
            children[stat.parent].append(pid)
            if stat.name == _OWN_NAME:  # it may have been seen while it started
                self._tallies.pop((pid, stat.started), None)
        if self._root is None:
            waiting = [pid for pid, stat in stats.items() if stat.parent not in stats]
        elif self._samples:
            waiting = [pid for pid, stat in stats.items() if (pid, stat.started) in self._tallies]
        else:
            waiting = [self._root] if self._root in stats else []
        found = {}
        while waiting:
            pid = waiting.pop()
            if pid not in found and pid != os.getpid() and stats[pid].name != _OWN_NAME:
                found[pid] = stats[pid]
                waiting += children[pid]
        return dict(sorted(found.items()))

    def _ras_address(self) -> tuple[str, int] | None:
        """Each question goes round the whole job, so only the pod of rank 0 asks.

        On the host's network the usual port may be another job's, so one of these processes must hold it.
        """
        identities = [tally.identity for tally in self._tallies.values() if tally.identity]
        if min((each.rank for each in identities if each.rank is not None), default=0):
            return None
        if named := next((each.ras_address for each in identities if each.ras_address), os.getenv(proc.RAS_ADDRESS)):
            return ras.on_loopback(named)
        held = self._sockets and any(
            each.listens_on(ras.DEFAULT_PORT, self._sockets) for each in self._tallies.values()
        )
        return ("localhost", ras.DEFAULT_PORT) if held else None


def _cpu_used() -> float:
    return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
