"""From a sleeping thread's system call to what could end its wait. Whatever is not understood is `UNKNOWN`."""

import fcntl
import os
import re
import select
import struct
from collections import defaultdict
from collections.abc import Mapping, Sequence

from monitor.model.probe import On, Wait
from monitor.probe import proc
from monitor.probe.sockets import Sockets

# Numbers on x86-64 and on arm64.
_CALLS = {
    "read": (0, 63),
    "pread": (17, 67),
    "readv": (19, 65),
    "recvfrom": (45, 207),
    "recvmsg": (47, 212),
    "write": (1, 64),
    "pwrite": (18, 68),
    "writev": (20, 66),
    "sendto": (44, 206),
    "sendmsg": (46, 211),
    "open": (2, None),
    "openat": (257, 56),
    "close": (3, 57),
    "fsync": (74, 82),
    "connect": (42, 203),
    "accept": (43, 202),
    "accept4": (288, 242),
    "poll": (7, None),
    "ppoll": (271, 73),
    "select": (23, None),
    "pselect": (270, 72),
    "epoll_wait": (232, None),
    "epoll_pwait": (281, 22),
    "nanosleep": (35, 101),
    "clock_nanosleep": (230, 115),
    "futex": (202, 98),
    "wait4": (61, 260),
    "waitid": (247, 95),
    "flock": (73, 32),
    "fcntl": (72, 25),
    "pause": (34, None),
    "sigsuspend": (130, 133),
    "sigtimedwait": (128, 137),
}
_COLUMN = {"x86_64": 0, "aarch64": 1}.get(os.uname().machine)
_NAMES = {} if _COLUMN is None else {numbers[_COLUMN]: name for name, numbers in _CALLS.items()}

_READS, _WRITES = ("read", "pread", "readv", "recvfrom", "recvmsg"), ("write", "pwrite", "writev", "sendto", "sendmsg")
_TIMEOUT_POINTER = {"futex": 3, "ppoll": 2, "select": 4, "pselect": 4, "sigtimedwait": 2}  # by argument
_TIMEOUT_MILLISECONDS = {"poll": 2, "epoll_wait": 3, "epoll_pwait": 3}  # negative means none
_FUTEX_PRIVATE = 128
_BLOCKING_LOCKS = (fcntl.F_SETLKW, 38)  # and F_OFD_SETLKW
_MOST_DESCRIPTORS = 4096
_POLL_ENTRY = struct.Struct("=ih2x")
_EPOLL_ENTRY = re.compile(r"^tfd:\s*(\d+) events:\s*([0-9a-f]+)", re.MULTILINE)

_Awaited = Sequence[tuple[int, bool]]  # descriptors, and whether to write


class Waits:
    """Of one moment, among the processes in view."""

    def __init__(
        self, parents: Mapping[int, int], descriptors: Mapping[int, Mapping[int, proc.Descriptor]], sockets: Sockets
    ) -> None:
        self._parents = parents
        self._descriptors = descriptors
        self._sockets = sockets
        self._holders: defaultdict[str, list[tuple[int, proc.Descriptor]]] = defaultdict(list)
        for pid, held in descriptors.items():
            for descriptor in held.values():
                self._holders[descriptor.target].append((pid, descriptor))

    def of(self, pid: int, tid: int) -> tuple[Wait | None, list[int]]:
        """None if it runs. Also the inodes of the sockets that it waits on."""
        task = f"{pid}/task/{tid}"
        words = (proc.read(f"{task}/syscall") or "").split()
        if words == ["running"]:
            return None, []
        name = _NAMES.get(int(words[0])) if len(words) > 7 else None
        if name is None:
            return Wait((proc.read(f"{task}/wchan") or "").strip("0") or "unknown", On.UNKNOWN), []
        arguments = [int(word, 16) for word in words[1:7]]
        awaited = _awaited(pid, name, arguments)
        if awaited is None:
            return self._on_no_descriptor(pid, task, name, arguments), []
        ends = [self._other_end(pid, task, number, to_write) for number, to_write in awaited]
        pids = tuple(sorted({holder for _, holders in ends for holder in holders}))
        timer, kinds = _has_timer(name, arguments), {on for on, _ in ends}
        otherwise = On.NOTHING if timer else On.ANY_PROCESS  # with no descriptor, only a signal
        on = next((on for on in (On.OUTSIDE, On.ANY_PROCESS, On.PROCESSES) if on in kinds), otherwise)
        targets = (each.target for number, _ in awaited if (each := self._descriptors[pid].get(number)))
        return Wait(name, on, timer, pids), [inode for target in targets if (inode := socket_inode(target))]

    def _on_no_descriptor(self, pid: int, task: str, name: str, arguments: Sequence[int]) -> Wait:
        timer = _has_timer(name, arguments)
        if name == "futex":
            return Wait(name, On.THREAD if arguments[1] & _FUTEX_PRIVATE else On.ANY_PROCESS, timer)
        if name.endswith("nanosleep"):
            return Wait(name, On.NOTHING, True)
        if name in ("wait4", "waitid"):
            chosen = _signed(arguments[0]) if name == "wait4" else arguments[1]
            children = [child for child, parent in self._parents.items() if parent == pid]
            pids = (chosen,) if chosen in children else tuple(children)
            return Wait(name, On.PROCESSES if pids else On.UNKNOWN, pids=pids)
        if name == "flock" or (name == "fcntl" and arguments[1] in _BLOCKING_LOCKS):
            inode = proc.field(proc.read(f"{pid}/fdinfo/{arguments[0]}"), "ino")
            return Wait(name, On.FILE_LOCK, inode=inode) if inode else Wait(name, On.UNKNOWN)
        if name.startswith(("pause", "sig")):
            return Wait(name, On.ANY_PROCESS, timer)
        if name.startswith("open") and proc.read(f"{task}/wchan") in ("wait_for_partner", "fifo_open"):
            return Wait(name, On.ANY_PROCESS)
        return Wait(name, On.UNKNOWN if "poll" in name or "select" in name else On.OUTSIDE, timer)

    def _other_end(self, pid: int, task: str, number: int, to_write: bool) -> tuple[On, list[int]]:
        descriptor = self._descriptors[pid].get(number)
        target = descriptor.target if descriptor else ""
        if inode := socket_inode(target):
            holders = [holder for holder, _ in self._holders.get(f"socket:[{self._sockets.peer.get(inode)}]", ())]
        elif target.startswith("pipe:") or (target.startswith("/") and _is_at_a_pipe(task)):
            holders = [holder for holder, end in self._holders[target] if (end.reads if to_write else end.writes)]
        else:
            holders = []
        return On.OUTSIDE if not holders else On.ANY_PROCESS if target.startswith("/") else On.PROCESSES, holders


def socket_inode(target: str) -> int | None:
    return int(target[8:-1]) if target.startswith("socket:[") else None


def _is_at_a_pipe(task: str) -> bool:
    return re.search("pipe_(read|write|wait)", proc.read(f"{task}/wchan") or "") is not None


def _signed(argument: int) -> int:
    return (argument & 0x7FFFFFFF) - (argument & 0x80000000)


def _has_timer(name: str, arguments: Sequence[int]) -> bool:
    if name in _TIMEOUT_POINTER:
        return arguments[_TIMEOUT_POINTER[name]] != 0
    return name in _TIMEOUT_MILLISECONDS and _signed(arguments[_TIMEOUT_MILLISECONDS[name]]) >= 0


def _awaited(pid: int, name: str, arguments: Sequence[int]) -> _Awaited | None:
    """None for a call that takes no descriptors, or whose list of them cannot be read."""
    if name in _READS or name in _WRITES:
        return [(arguments[0], name in _WRITES)]
    if name.startswith("epoll"):
        info = proc.read(f"{pid}/fdinfo/{arguments[0]}")
        entries = [(int(number), int(events, 16)) for number, events in _EPOLL_ENTRY.findall(info or "")]
        return None if info is None else [(number, bool(events & select.POLLOUT)) for number, events in entries]
    if name.endswith("poll") and arguments[1] <= _MOST_DESCRIPTORS:
        data = proc.read_memory(pid, arguments[0], arguments[1] * _POLL_ENTRY.size)
        entries = list(_POLL_ENTRY.iter_unpack(data or b""))
        return (
            None if data is None else [(each, bool(events & select.POLLOUT)) for each, events in entries if each >= 0]
        )
    if name.endswith("select") and arguments[0] <= _MOST_DESCRIPTORS:
        return _selected(pid, arguments[0], arguments[1:4])
    return None


def _selected(pid: int, count: int, sets: Sequence[int]) -> _Awaited | None:
    found = []
    for address, to_write in zip(sets, (False, True, False), strict=True):
        data = proc.read_memory(pid, address, (count + 7) // 8) if address else b""
        if data is None:
            return None
        bits = int.from_bytes(data, "little")
        found += [(number, to_write) for number in range(count) if bits >> number & 1]
    return found
