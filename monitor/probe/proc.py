"""What /proc says of a process or a thread. Any of them may end at any moment, and much may be forbidden."""

import os
import re
import signal
import stat
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

_TICKS = os.sysconf("SC_CLK_TCK")

# The only variables that are ever read. Where several are set, the launcher's beats the one that the pod was given.
_RANK = ("OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "HOROVOD_RANK", "RANK", "PADDLE_TRAINER_ID", "SLURM_PROCID")
_LOCAL_RANK = ("OMPI_COMM_WORLD_LOCAL_RANK", "MPI_LOCALRANKID", "HOROVOD_LOCAL_RANK", "LOCAL_RANK")
_WORLD_SIZE = ("OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "HOROVOD_SIZE", "WORLD_SIZE", "PADDLE_TRAINERS_NUM", "SLURM_NTASKS")
RAS_ADDRESS = "NCCL_RAS_ADDR"


class Stat(NamedTuple):
    name: str
    state: str
    parent: int
    terminal: bool
    faults: int  # with those of children that have ended
    cpu: float
    children_cpu: float
    started: int  # tells a process from a later one with its pid


class Identity(NamedTuple):
    rank: int | None = None
    local_rank: int | None = None
    world_size: int | None = None
    ras_address: str = ""


class Descriptor(NamedTuple):
    target: str  # such as pipe:[123] or a path
    reads: bool
    writes: bool


def read(path: str) -> str | None:
    try:
        with open(f"/proc/{path}", "rb", buffering=0) as file:
            return file.readall().decode(errors="replace")
    except OSError:
        return None


def numbers_in(folder: str) -> list[int]:
    try:
        return sorted(int(name) for name in os.listdir(f"/proc/{folder}") if name.isdecimal())
    except OSError:
        return []


def read_stat(task: str | int) -> Stat | None:
    name, _, rest = (read(f"{task}/stat") or "").partition("(")[2].rpartition(") ")
    fields = rest.split()
    if len(fields) < 20 or fields[0] in "ZX":
        return None
    parent, _, _, terminal, _, _, faults, child_faults, _, _, user, system, child_user, child_system = map(
        int, fields[1:15]
    )
    cpu, children_cpu = (user + system) / _TICKS, (child_user + child_system) / _TICKS
    return Stat(name, fields[0], parent, bool(terminal), faults + child_faults, cpu, children_cpu, int(fields[19]))


def field(text: str | None, name: str, base: int = 10) -> int | None:
    """Of a file of `name: number` lines."""
    match = re.search(rf"^{name}:\s*(\w+)", text or "", re.MULTILINE)
    return int(match[1], base) if match else None


def read_io(task: str | int) -> tuple[int, int]:
    """Bytes and calls. The kernel leaves out `send` and `recv`."""
    counters = [int(number) for number in (read(f"{task}/io") or "").split()[1:8:2]]
    return sum(counters[:2]), sum(counters[2:])


def read_identity(pid: int) -> Identity | None:
    """From the environment that it was started with."""
    text = read(f"{pid}/environ")
    if text is None:
        return None
    values = dict(entry.partition("=")[::2] for entry in text.split("\0"))

    def number(names: tuple[str, ...]) -> int | None:
        return next((int(values[name]) for name in names if re.fullmatch("[0-9]{1,7}", values.get(name, ""))), None)

    # torchrun under mpirun or srun numbers its own children anew.
    own = values.keys() >= {"TORCHELASTIC_RUN_ID", "RANK"}
    names = (("RANK",), ("LOCAL_RANK",), ("WORLD_SIZE",)) if own else (_RANK, _LOCAL_RANK, _WORLD_SIZE)
    return Identity(number(names[0]), number(names[1]), number(names[2]), values.get(RAS_ADDRESS, ""))


def read_descriptors(pid: int) -> dict[int, Descriptor]:
    """Only the links are looked at: a file's own status may lie on a mount that hangs."""
    found = {}
    for number in numbers_in(f"{pid}/fd"):
        with suppress(OSError):
            link = f"/proc/{pid}/fd/{number}"
            mode = os.lstat(link).st_mode
            found[number] = Descriptor(os.readlink(link), bool(mode & stat.S_IRUSR), bool(mode & stat.S_IWUSR))
    return found


def locked_inodes(pid: int, descriptors: dict[int, Descriptor]) -> Iterator[int]:
    for number, descriptor in descriptors.items():
        if descriptor.target.startswith("/") and not descriptor.target.startswith("/dev/nvidia"):
            info = read(f"{pid}/fdinfo/{number}") or ""
            if "\nlock:" in info and (inode := field(info, "ino")):
                yield inode


def has_alarm(pid: int) -> bool:
    """The kernel does not show a pending `alarm`, only that the process would handle one."""
    return bool(handled(pid, signal.SIGALRM) or read(f"{pid}/timers"))


def handled(pid: int, *signals: signal.Signals) -> tuple[str, ...]:
    caught = field(read(f"{pid}/status"), "SigCgt", 16) or 0
    return tuple(each.name for each in signals if caught >> (each - 1) & 1)


def read_memory(pid: int, address: int, size: int) -> bytes | None:
    try:
        with open(f"/proc/{pid}/mem", "rb", buffering=0) as file:
            data = os.pread(file.fileno(), size, address)
    except (OSError, OverflowError):
        return None
    return data if len(data) == size else None
