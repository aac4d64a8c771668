"""Add up the samples of one process."""

import itertools
import re
import signal
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from monitor.model.probe import Frame, On, Process, Stack, Thread, Wait, origin_of
from monitor.probe import proc, pyspy
from monitor.probe.sockets import Sockets
from monitor.probe.waits import Waits, socket_inode

_ACCELERATOR = re.compile(r"/dev/(?:nvidia|kfd|dri/|accel|vfio|neuron|davinci|hl\d|dxg|cambricon)")
_MPI = re.compile(r"/libmpi\w*\.so")
_PYTHON = re.compile(r"/(?:lib)?python[\d.]*\w?(?:\.so[\d.]*)?(?: \(deleted\))?$", re.MULTILINE)
_WHOLE_STACKS, _MOST_STACKS = 3, 40  # of a thread; the rarer keep only the frames that tell them apart
_MOST_WAITS = 8
_BURSTS = 2  # the probe's own questions to RAS, which travel between the ranks
_TRIES_WITHOUT_STACKS = 3

Calls = Mapping[tuple[int, Frame], str]


@dataclass
class _ThreadTally:
    name: str
    first: tuple[float, int, int, int]  # CPU, wake-ups, bytes and calls
    last: tuple[float, int, int, int]
    samples: int = 0
    running: int = 0
    asleep: bool = False  # now
    waits: dict[Wait, None] = field(default_factory=dict)
    sockets: set[int] = field(default_factory=set)
    stacks: dict[tuple[Frame, ...], Stack] = field(default_factory=dict)
    frames: tuple[Frame, ...] = ()  # now
    moves: int = 0

    def note_stack(self, frames: tuple[Frame, ...], offset: float) -> None:
        known = self.stacks.get(frames) or Stack(frames, 0, first=round(offset, 1))
        self.stacks[frames] = replace(known, samples=known.samples + 1, asleep=known.asleep + self.asleep)
        self.moves += bool(self.frames) and frames != self.frames
        self.frames = frames


class ProcessTally:
    def __init__(self, pid: int, stat: proc.Stat, newborn: bool) -> None:
        """All that a newborn process or thread has done, it has done while we watched."""
        self.pid = pid
        self.identity = proc.read_identity(pid)
        self._stat = stat
        self._first = (0.0, 0, 0) if newborn else (stat.cpu + stat.children_cpu, stat.faults, proc.read_io(pid)[0])
        self._io_bytes = 0
        self._newborn = newborn
        self._samples = self._stack_samples = self._failed_dumps = 0
        self._states: set[str] = set()
        self._threads: dict[int, _ThreadTally] = {}
        self._stacks: dict[int, tuple[Frame, ...]] | None = None  # at the last sample
        self._sockets: defaultdict[int, list[int]] = defaultdict(list)  # bytes at each sample, by inode
        self._descriptors: dict[int, proc.Descriptor] = {}
        self._python = self._mpi = False

    def sample(self, stat: proc.Stat, descriptors: dict[int, proc.Descriptor], sockets: Sockets, waits: Waits) -> None:
        if not self._samples or stat.name != self._stat.name or stat.faults != self._stat.faults:
            maps = proc.read(f"{self.pid}/maps") or ""
            self._python = bool(_PYTHON.search(maps)) or stat.name.startswith("python")
            self._mpi = bool(_MPI.search(maps))
        self._stat, self._descriptors = stat, descriptors
        self._io_bytes = max(self._io_bytes, proc.read_io(self.pid)[0])
        self._states.add(stat.state)
        for inode in {socket_inode(each.target) for each in descriptors.values()}:
            if inode in sockets.moved:
                self._sockets[inode].append(sockets.moved[inode])
        stirred = {tid for tid in proc.numbers_in(f"{self.pid}/task") if self._sample_thread(tid, waits)}
        if self._stacks and any(
            tid in stirred or tid < 0 or self._threads[tid].samples <= self._samples for tid in self._stacks
        ):
            self._stacks = None
        if self._samples and any(self._threads[tid].samples == 1 for tid in stirred):
            self._stacks = None
        self._samples += 1

    def _sample_thread(self, tid: int, waits: Waits) -> bool:
        """Whether it has run since the last sample."""
        task = f"{self.pid}/task/{tid}"
        stat, wakeups = proc.read_stat(task), proc.field(proc.read(f"{task}/status"), "voluntary_ctxt_switches")
        if stat is None:
            return False
        counters = (stat.cpu, wakeups or 0, *proc.read_io(task))
        before = (0.0, 0, 0, 0) if self._newborn or self._samples else counters
        thread = self._threads.setdefault(tid, _ThreadTally(stat.name, before, before))
        stirred = stat.state == "R" or counters != thread.last or not thread.samples or wakeups is None
        wait, sockets = (None, []) if stat.state == "R" else waits.of(self.pid, tid)
        if wait and wakeups is None:  # a sandbox's /proc: nothing shows whether it ever wakes
            wait = Wait(wait.call, On.UNKNOWN)
        thread.last, thread.asleep = counters, wait is not None
        thread.samples += 1
        thread.running += wait is None
        thread.sockets.update(sockets)
        if wait:
            thread.waits[wait] = None
        return stirred

    def sample_stacks(self, py_spy: str, offset: float) -> None:
        """py-spy is the cost of a probe, and a thread that has not run is where it was."""
        if not self._python or (self._failed_dumps >= _TRIES_WITHOUT_STACKS and not self._stack_samples):
            return
        self._stacks = self._stacks or pyspy.dump(py_spy, self.pid, set(self._threads))
        self._stack_samples += self._stacks is not None
        self._failed_dumps += self._stacks is None
        for tid, frames in (self._stacks or {}).items():
            self._threads.setdefault(tid, _ThreadTally("", (0, 0, 0, 0), (0, 0, 0, 0))).note_stack(frames, offset)

    def listens_on(self, port: int, sockets: Sockets) -> bool:
        return any(sockets.listening.get(socket_inode(each.target) or 0) == port for each in self._descriptors.values())

    def innermost_frames(self) -> Iterator[tuple[int, Frame]]:
        return ((self.pid, frames[0]) for thread in self._threads.values() for frames in thread.stacks)

    def summary(self, samples: int, calls: Calls, sockets_read: bool) -> Process:
        stat, identity = self._stat, self.identity or proc.Identity()
        cpu, faults, io_bytes = self._first
        unread = {
            "rank": self.identity is None,
            "waits": proc.read(f"{self.pid}/syscall") is None and self._samples == samples,
            "sockets": not sockets_read,
            "stacks": self._python and not self._stack_samples,
        }
        steps = (sorted(b - a for a, b in itertools.pairwise(moved)) for moved in self._sockets.values())
        return Process(
            self.pid,
            stat.parent,
            stat.name,
            "".join(sorted(self._states)),
            identity.rank,
            identity.local_rank,
            identity.world_size,
            throughout=self._samples == samples,
            cpu=round(stat.cpu + stat.children_cpu - cpu, 2),
            faults=stat.faults - faults,
            io_bytes=max(0, self._io_bytes - io_bytes),
            socket_bytes=max((sum(each[:-_BURSTS]) for each in steps), default=0),
            accelerator=any(_ACCELERATOR.match(each.target) for each in self._descriptors.values()),
            mpi=self._mpi,
            alarm=proc.has_alarm(self.pid),
            signals=proc.handled(self.pid, signal.SIGCHLD, signal.SIGUSR1, signal.SIGUSR2),
            visitor=stat.terminal and stat.parent == 0 and self.pid != 1,
            locks=tuple(proc.locked_inodes(self.pid, self._descriptors)),
            threads=_merged([self._thread(tid, each, calls) for tid, each in self._threads.items()]),
            unread=tuple(what for what, missing in unread.items() if missing),
        )

    def _thread(self, tid: int, tally: _ThreadTally, calls: Calls) -> Thread:
        cpu, wakeups, io_bytes, io_calls = (last - first for first, last in zip(tally.first, tally.last, strict=True))
        commonest = sorted(tally.stacks.values(), key=lambda stack: -stack.samples)[:_MOST_STACKS]
        stacks = tuple(
            replace(
                stack,
                frames=stack.frames if place < _WHOLE_STACKS else _telling(stack.frames),
                call=calls.get((self.pid, stack.frames[0]), ""),
            )
            for place, stack in enumerate(commonest)
        )
        moved = (self._sockets[inode] for inode in tally.sockets if inode in self._sockets)
        return Thread(
            tally.name,
            tid == self.pid,
            samples=tally.samples,
            running=tally.running,
            cpu=round(cpu, 2),
            wakeups=int(wakeups),
            io_bytes=max(0, int(io_bytes)),
            io_calls=max(0, int(io_calls)),
            socket_bytes=max((each[-1] - each[0] for each in moved), default=0),
            waits=tuple(tally.waits)[:_MOST_WAITS],
            stacks=stacks,
            moves=tally.moves,
        )


def _telling(frames: tuple[Frame, ...]) -> tuple[Frame, ...]:
    firsts = {origin_of(frame.file): frame for frame in reversed(frames)}.values()
    return tuple(dict.fromkeys(frame for frame in frames if frame in firsts or frame is frames[-1]))


def _merged(threads: list[Thread]) -> tuple[Thread, ...]:
    """A rank has hundreds of native threads, of a few kinds. The busiest of each stands for it."""
    kinds: defaultdict[object, list[Thread]] = defaultdict(list)
    for place, thread in enumerate(threads):
        kinds[place if thread.stacks or thread.main else (thread.name.rstrip("0123456789"), thread.waits)].append(
            thread
        )
    counters = ("running", "cpu", "wakeups", "io_bytes", "io_calls", "socket_bytes")
    return tuple(
        replace(alike[0], count=len(alike), **{name: max(getattr(each, name) for each in alike) for name in counters})
        for alike in kinds.values()
    )
