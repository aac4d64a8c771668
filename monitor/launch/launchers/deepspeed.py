"""The deepspeed runner: over ssh from a hostfile, or once in each pod with --no_ssh."""

from collections.abc import Sequence

from monitor.launch.launchers import hosts
from monitor.launch.launchers.options import Flag, Grammar, Options, arities
from monitor.launch.model import Host, Launch
from monitor.launch.scope import Scope
from monitor.launch.words import OWN_HOST, Word
from monitor.model.objects import Container

_GRAMMAR = Grammar(
    arities(
        """module no-python no-local-rank no-ssh no-ssh-check force-multi save-pid elastic-training
        bind-cores-to-rank quiet""",
        """hostfile include exclude num-nodes min-elastic-nodes max-elastic-nodes num-gpus master-port master-addr
        node-rank launcher launcher-args enable-each-rank-log autotuning bind-core-list ssh-port venv-script
        log-level""",
    ),
    {"H": "hostfile", "i": "include", "e": "exclude", "num-accelerators": "num-gpus", "q": "quiet"},
)
_DEFAULT_HOSTFILE = Flag("hostfile", "--hostfile", (Word("/job/hostfile"),), ())


def read(words: Sequence[Word], scope: Scope, container: Container) -> Launch:
    options = Options("deepspeed", words, _GRAMMAR)
    nodes = options.count(options.last("num-nodes"), "nnodes")
    per_host = options.count(options.last("num-gpus"), "per_host")
    filters = options.last("include", "exclude")
    if filters and filters.value.text and filters.value.known and (nodes or per_host):
        message = f"{filters.written} cannot be combined with --num_nodes or --num_gpus"
        options.fault(message, "keep only one way of choosing devices", filters.path)
    if options.last("no-ssh"):
        return _as_peer(options, nodes or len(_hosts(options, scope) or ()), per_host)
    found = _hosts(options, scope)
    unread = (options.last("num-nodes") and not nodes) or (options.last("num-gpus") and not per_host)
    if filters or unread or options.last("elastic-training"):
        options.unknown("deepspeed chooses its devices in a way that we do not follow")
        return options.launch(remote=True)
    if not found:
        return options.launch(remote=True, per_host=per_host)
    found = found[:nodes]
    counts = [per_host] * len(found) if per_host else hosts.slots_of(found)
    ranks = sum(counts) if counts else None
    placement = hosts.in_blocks(counts, ranks) if counts and ranks else None
    # --num_gpus replaces the hostfile's slots, and is not compared with them.
    found = tuple(Host(host.name, per_host or host.slots) for host in found)
    return options.launch(remote=True, ranks=ranks, hosts=found, per_host=per_host, placement=placement)


def _hosts(options: Options, scope: Scope) -> hosts.Hosts | None:
    flag = options.last("hostfile") or _DEFAULT_HOSTFILE
    found = hosts.from_file(options, flag, scope)
    if found and (any(host.slots is None for host in found) or "slots" not in scope.read(flag.value.text)):
        message = "the lines of deepspeed's hostfile do not say slots=N"
        options.fault(message, "write each line as HOST slots=N, with N the worker's GPUs", flag.path)
    return found


def _as_peer(options: Options, nodes: int, nproc: int | None) -> Launch:
    address = options.last("master-addr")
    return options.launch(
        nnodes=(nodes, nodes) if nodes else None,
        nproc=nproc,
        node_rank=options.count(options.last("node-rank"), "node_rank", least=0),
        backend="static",
        master_addr=options.text(address, "master_addr") or None,
        master_is_self=address is not None and address.value.text == OWN_HOST,
        master_port=options.count(options.last("master-port"), "master_port"),
    )
