"""What a command will do. None always means that it cannot be known; paths start at the container."""

from collections.abc import Mapping

from msgspec import Struct

from monitor.launch.limits import Limit
from monitor.model.objects import FieldPath


class Fault(Struct, frozen=True):
    """A mistake in the command itself. The words are ours: a command can hold secrets."""

    message: str
    help: str
    path: FieldPath
    fatal: bool = True


class Host(Struct, frozen=True, gc=False):
    name: str
    slots: int | None  # None where the launcher counts the node's cores


class Launch(Struct, frozen=True):
    launcher: str
    path: FieldPath
    certain: bool = True  # False where all of it rests on a branch, or on a flag that we do not know
    assumed: frozenset[str] = frozenset()  # fields below that the image or a sourced file could change
    faults: tuple[Fault, ...] = ()
    unknowns: tuple[str, ...] = ()
    paths: Mapping[str, FieldPath] = {}  # where each field below was written, if it was
    ranks: int | None = None  # in all, where the command itself says so
    wraps: bool = False  # its program is a shell script or another launcher
    runs_python: bool = False
    visible_gpus: int | None = None  # in each pod, where CUDA_VISIBLE_DEVICES or its like lists them

    # Launchers that start ranks on other pods, as mpirun does.
    remote: bool = False
    hosts: tuple[Host, ...] | None = None  # empty where it is given none, and stays in its own pod
    per_host: int | None = None  # the ranks that it is told to put on each host
    oversubscribes: bool = False  # it goes on when the slots run out
    fills_hosts: bool = False  # it uses up one host's slots before it turns to the next
    elastic: bool = False  # `ranks` is only the least that it will run with
    placement: tuple[int, ...] | None = None  # for each rank, an index into `hosts`

    # Launchers that run in every pod and meet, as torchrun does.
    nnodes: tuple[int, int] | None = None  # the least and the most
    nproc: int | None = None
    counts_cpus: bool = False  # it starts one process for each CPU of the node
    node_rank: int | None = None
    backend: str | None = None  # of the rendezvous: static, c10d, etcd and so on
    master_addr: str | None = None
    master_is_self: bool = False  # each pod is given its own name or address
    master_port: int | None = None

    @property
    def delegates(self) -> bool:
        """It starts one wrapper in each pod, which may be what starts the real ranks."""
        return self.wraps and self.placement is not None and len(set(self.placement)) == len(self.placement)

    def is_sure(self, *fields: str) -> bool:
        return self.certain and self.assumed.isdisjoint(fields)

    def path_of(self, field: str) -> FieldPath:
        return self.paths.get(field, self.path)


class Command(Struct, frozen=True):
    launch: Launch | None = None
    faults: tuple[Fault, ...] = ()  # the launch's and the container's own
    unknowns: tuple[str, ...] = ()  # likewise
    limits: tuple[Limit, ...] = ()  # that it is past, so that a mistake in it may have been missed
    program_env: Mapping[str, str] | None = None  # what is known of it, where Python is run with no launcher
    waits: bool = False  # it sleeps, loops or retries on its way to the launch
    idle: bool = False
    seen_through: bool = False  # all that it starts is known, and none of it is a server
    work: int = 0  # the steps that reading it took
