"""horovodrun, with a fixed list of hosts or with elastic discovery."""

from collections.abc import Sequence

from monitor.launch.launchers import hosts
from monitor.launch.launchers.options import Flag, Grammar, Options, arities
from monitor.launch.model import Launch
from monitor.launch.scope import Scope
from monitor.launch.words import Word
from monitor.model.objects import Container

_GRAMMAR = Grammar(
    arities(
        """verbose gloo mpi jsrun disable-cache autotune no-autotune hierarchical-allreduce hierarchical-allgather
        no-hierarchical-allreduce no-hierarchical-allgather timeline-mark-cycles no-stall-check stall-check tcp
        mpi-threads-disable no-mpi-threads-disable log-hide-timestamp log-with-timestamp log-without-timestamp
        prefix-output-with-timestamp no-log-hide-timestamp torus-allreduce no-torus-allreduce
        no-timeline-mark-cycles""",
        """num-proc hosts hostfile host-discovery-script min-num-proc max-num-proc slots-per-host elastic-timeout
        reset-limit ssh-port ssh-identity-file start-timeout network-interface network-interfaces output-filename
        config-file fusion-threshold-mb cycle-time-ms cache-capacity autotune-log-file timeline-filename log-level
        stall-check-warning-time-seconds stall-check-shutdown-time-seconds mpi-args binding-args num-nccl-streams
        thread-affinity gloo-timeout-seconds autotune-warmup-samples autotune-steps-per-sample
        autotune-bayes-opt-max-samples autotune-gaussian-process-noise""",
        "blacklist-cooldown-range",
    ),
    {
        "np": "num-proc",
        "H": "hosts",
        "p": "ssh-port",
        "i": "ssh-identity-file",
        "min-np": "min-num-proc",
        "max-np": "max-num-proc",
        "prefix-timestamp": "prefix-output-with-timestamp",
    },
)
_MPI_OPERATOR_DISCOVERY = "/etc/mpi/discover_hosts.sh"
_MPI_OPERATOR_HOSTFILE = "/etc/mpi/hostfile"


def read(words: Sequence[Word], scope: Scope, container: Container) -> Launch:
    options = Options("horovodrun", words, _GRAMMAR)
    if not (options.last("num-proc", "config-file") or options.open or options.faults or options.strange):
        options.fault("horovodrun is not told how many ranks to start", "add -np before the program")
    ranks = options.count(options.last("min-num-proc") or options.last("num-proc"), "ranks")
    found = _hosts(options, scope)
    elastic = options.last("host-discovery-script", "min-num-proc") is not None
    slots = hosts.slots_of(found)
    placement = hosts.in_blocks(slots, ranks) if slots and ranks and ranks <= sum(slots) and not elastic else None
    return options.launch(remote=True, ranks=ranks, hosts=found, elastic=elastic, placement=placement)


def _hosts(options: Options, scope: Scope) -> hosts.Hosts | None:
    flag = options.last("hosts", "hostfile", "host-discovery-script")
    if flag is None:
        return ()
    if flag.name == "host-discovery-script":
        if options.text(flag, "hosts") != _MPI_OPERATOR_DISCOVERY:
            options.unknown("horovodrun's hosts come from a script that is not in the manifest")
            return None
        # That script prints the running ones among the hosts of the operator's hostfile.
        hostfile = Flag(flag.name, flag.written, (Word(_MPI_OPERATOR_HOSTFILE),), flag.path)
        found = hosts.from_file(options, hostfile, scope)
        return None if options.last("slots-per-host") else found
    found = hosts.listed(options, flag) if flag.name == "hosts" else hosts.from_file(options, flag, scope)
    by_colon = flag.name == "hostfile" and "=" not in scope.read(flag.value.text)
    if found and (by_colon or any(host.slots is None for host in found)):
        form = "HOST:SLOTS" if flag.name == "hosts" else "HOST slots=N"
        options.fault(
            f"the hosts of {flag.written} have no slot counts that it can read", f"write each host as {form}", flag.path
        )
    return found
