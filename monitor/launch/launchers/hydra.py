"""Hydra, the launcher of Intel MPI and MPICH. It never runs out of slots: it goes round the hosts again."""

from collections.abc import Sequence

from monitor.launch.launchers import hosts
from monitor.launch.launchers.options import Grammar, Options, arities
from monitor.launch.model import Launch
from monitor.launch.scope import Scope
from monitor.launch.words import Word

NAMES = ("mpiexec.hydra", "mpirun.mpich", "mpiexec.mpich")

_GRAMMAR = Grammar(
    arities(
        """genvall genvnone envall envnone l prepend-rank v verbose print-rank-map print-all-exitcodes rr nolocal
        disable-x enable-x disable-auto-cleanup disable-hostname-propagation ordered-output profile debug
        enable-auto-cleanup enable-hostname-propagation pmi-port hybrid-hosts""",
        """np ppn hostfile machinefile hosts genvlist envlist wdir path iface launcher launcher-exec bootstrap
        bootstrap-exec bootstrap-exec-args rmk bind-to map-by binding membind configfile outfile-pattern
        errfile-pattern prepend-pattern localhost demux s output-from topolib nameserver usize gpus-per-proc
        gpu-subdevs-per-proc""",
        "genv env",
    ),
    # -machine is left out: it takes a file in Intel MPI, and a list of hosts in MPICH.
    {
        **dict.fromkeys(("host", "hostlist", "machines", "machinelist"), "hosts"),
        **dict.fromkeys(("perhost", "grr"), "ppn"),
        "n": "np",
        "f": "hostfile",
        "g": "gpus-per-proc",
        "outfile": "outfile-pattern",
        "errfile": "errfile-pattern",
    },
    argparse=False,
)
_HOSTFILE_VARIABLES = ("I_MPI_HYDRA_HOST_FILE", "HYDRA_HOST_FILE")


def is_meant(words: Sequence[Word], scope: Scope, as_open_mpi: Options) -> bool:
    if words[0].name in NAMES or any(_GRAMMAR.name_of(word.text) for word in as_open_mpi.strange):
        return True
    return would_accept(as_open_mpi) and hosts.from_environment(scope, *_HOSTFILE_VARIABLES) is not None


def would_accept(as_open_mpi: Options) -> bool:
    return all(_GRAMMAR.name_of(flag.written) for flag in as_open_mpi.flags)


def read(words: Sequence[Word], scope: Scope) -> Launch:
    options = Options(words[0].name, _with_settings_split(words), _GRAMMAR)
    ranks = options.count(options.last("np"), "ranks")
    found = _hosts(options, scope)
    flag = options.last("ppn")
    if not flag and not options.last("machinefile"):
        flag = hosts.from_environment(scope, "I_MPI_PERHOST")
        flag = None if flag and flag.value.text.startswith("all") else flag
    per_host = 1 if options.last("rr") else options.count(flag, "per_host")
    several_programs = any(word.text == ":" for word in options.program)
    if options.strange or several_programs or options.last("configfile", "nolocal") or (flag and not per_host):
        options.unknown(f"{options.launcher} places its ranks in a way that we do not follow")
        return options.launch(remote=True)
    # Intel MPI uses a repeated host once, and places by a machinefile's own counts. MPICH does neither.
    if len({host.name for host in found or ()}) < len(found or ()) or (flag and options.last("machinefile")):
        options.assumed.add("placement")
    # With no count anywhere, MPICH puts one rank on each host and Intel MPI one on each core.
    counts = [per_host] * len(found) if per_host and found else hosts.slots_of(found)
    if not options.last("np") and counts:
        ranks = sum(counts)
    placement = hosts.in_blocks(counts, ranks) if counts and ranks else None
    return options.launch(
        remote=True, ranks=ranks, hosts=found, per_host=per_host, oversubscribes=True, placement=placement
    )


def _with_settings_split(words: Sequence[Word]) -> list[Word]:
    """Hydra takes both `-genv NAME VALUE` and `-genv NAME=VALUE`."""
    split: list[Word] = []
    for word in words:
        name, equals, value = word.text.partition("=")
        if equals and split and split[-1].text.lstrip("-") in ("genv", "env"):
            split += [Word(name, word.path), Word(value, word.path)]
        else:
            split.append(word)
    return split


def _hosts(options: Options, scope: Scope) -> hosts.Hosts | None:
    if flag := options.last("hosts"):
        return hosts.listed(options, flag)
    if flag := options.last("hostfile", "machinefile") or hosts.from_environment(scope, *_HOSTFILE_VARIABLES):
        return hosts.from_file(options, flag, scope)
    return None if scope.hidden else ()
