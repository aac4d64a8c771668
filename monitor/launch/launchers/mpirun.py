"""mpirun and mpiexec of Open MPI. Those of Intel MPI and MPICH share the names, and are told apart here."""

import re
from collections.abc import Sequence

from monitor.launch.launchers import devices, hosts, hydra
from monitor.launch.launchers.options import Flag, Grammar, Options, arities
from monitor.launch.limits import MAX_RANKS
from monitor.launch.model import Launch
from monitor.launch.scope import Scope
from monitor.launch.words import Word, integer
from monitor.model.objects import Container

NAMES = ("mpirun", "mpiexec", "orterun", "prterun", "mpirun.openmpi", "mpiexec.openmpi", *hydra.NAMES)

_GRAMMAR = Grammar(
    arities(
        """allow-run-as-root oversubscribe nooversubscribe pernode bynode byslot bycore nolocal use-hwthread-cpus
        tag-output timestamp-output merge-stderr-to-stdout display-map display-allocation display-devel-map
        display-topo report-bindings report-state-on-timeout get-stack-traces q quiet v verbose d debug-daemons
        debug-devel leave-session-attached bind-to-core bind-to-socket enable-recovery continuous noprefix xml
        show-progress do-not-launch do-not-resolve novm s preload-binary fwd-mpirun-port set-cwd-to-session-dir""",
        """np host hostfile default-hostfile N npersocket map-by rank-by bind-to x wdir wd prefix path output-filename
        timeout rankfile cpu-set cpu-list cpus-per-proc cpus-per-rank ppr app am tune stdin tmpdir launch-agent
        preload-files report-uri report-pid max-restarts display output runtime-options personality""",
        "mca gmca omca prtemca pmixmca",
    ),
    {"n": "np", "c": "np", "H": "host", "machinefile": "hostfile", "npernode": "N", "rf": "rankfile"},
    argparse=False,
)
_PARAMETER_FLAGS = ("mca", "gmca", "omca", "prtemca", "pmixmca")
_OTHER_MAPPINGS = ("rankfile", "npersocket", "ppr", "app", "am", "tune", "cpus-per-proc", "cpus-per-rank", "nolocal")
_FILLING = ("slot", "core", "hwthread", "socket", "package", "numa", "l1cache", "l2cache", "l3cache", "board")


def read(words: Sequence[Word], scope: Scope, container: Container) -> Launch:
    options = Options(words[0].name, words, _GRAMMAR)
    if hydra.is_meant(words, scope, options):
        return hydra.read(words, scope)
    if hydra.would_accept(options) and not any(name.startswith("OMPI_") for name in scope.exported):
        # Nothing shows which MPI the image has, and Hydra would go on when the slots run out.
        options.assumed.add("oversubscribes")
    if any(path.endswith("mca-params.conf") for path in scope.files):
        options.assumed.update(("oversubscribes", "hosts", "placement"))
    _check_parameters(options)
    _check_root(options, scope, container)
    _check_equals_signs(options)
    ranks = options.count(_rank_count(options), "ranks")
    found = _hosts(options, scope)
    if options.strange or options.last(*_OTHER_MAPPINGS) or any(word.text == ":" for word in options.program):
        options.unknown(f"{options.launcher} places its ranks in a way that we do not follow")
        return options.launch(remote=True)
    return _placed(options, scope, found, ranks)


def _check_parameters(options: Options) -> None:
    for flag in options.flags:
        if flag.name not in _PARAMETER_FLAGS or "=" not in flag.value.text:
            continue
        swallowed = flag.values[1].text
        name = _GRAMMAR.name_of(swallowed) if swallowed.startswith("-") else None
        # A swallowed flag leaves its own value behind, which is then run as the program.
        strands_value = name is not None and _GRAMMAR.arity[name] > 0
        options.fault(
            f"{flag.written} takes a name and a value as two words, so NAME=VALUE swallows "
            + (swallowed if name else "the next word")
            + (", whose value is then run as the program" if strands_value else ""),
            f"put a space in place of the equals sign: {flag.written} NAME VALUE",
            flag.path,
            fatal=strands_value,
        )


def _rank_count(options: Options) -> Flag | None:
    """Zero asks for every slot, as leaving it out does."""
    flag = options.last("np")
    return None if flag and flag.value.text == "0" else flag


def _check_equals_signs(options: Options) -> None:
    for flag in options.flags:
        if flag.attached:
            message = f"Open MPI before 5 refuses {flag.written} with an equals sign"
            options.fault(message, "give the value as a word of its own", flag.path, fatal=False)


def _check_root(options: Options, scope: Scope, container: Container) -> None:
    allowed = options.last("allow-run-as-root") or scope.environ("OMPI_ALLOW_RUN_AS_ROOT") or options.open
    if container.run_as_user == 0 and not allowed:
        # Many images allow it through their own environment or a wrapper, so it is not surely fatal.
        message = f"Open MPI refuses to run as root, and {options.launcher} runs as user 0"
        options.fault(message, "add --allow-run-as-root, or run as another user", fatal=False)


def _parameter(options: Options, scope: Scope, *names: str) -> Flag | None:
    for flag in reversed(options.flags):
        if flag.name in _PARAMETER_FLAGS and flag.value.text in names:
            return Flag(flag.name, flag.value.text, flag.values[1:], flag.path)
    return hosts.from_environment(scope, *(f"{prefix}_MCA_{name}" for name in names for prefix in ("OMPI", "PRTE")))


def _hosts(options: Options, scope: Scope) -> hosts.Hosts | None:
    lists = [flag for flag in options.flags if flag.name == "host"]
    file = options.last("hostfile", "default-hostfile") or _parameter(
        options, scope, "orte_default_hostfile", "prte_default_hostfile"
    )
    if lists and file:
        # The list then filters the file, and releases differ on whose slots count.
        options.certain = False
    if lists:
        parts = [hosts.listed(options, flag) for flag in lists]
        named = tuple(host for part in parts for host in part or ())
        return hosts.merged(hosts.with_default_slots(named, 1)) if all(parts) else None
    if not file:
        return None if scope.hidden else ()
    found = hosts.from_file(options, file, scope)
    default = options.text(
        _parameter(options, scope, "orte_set_default_slots", "prte_set_default_slots"), "default_slots"
    )
    return found and hosts.with_default_slots(hosts.merged(found), integer(default or ""))


def _placed(options: Options, scope: Scope, found: hosts.Hosts | None, ranks: int | None) -> Launch:
    mapping = options.last("map-by") or _parameter(
        options, scope, "rmaps_base_mapping_policy", "rmaps_default_mapping_policy"
    )
    written = options.text(mapping, "placement") if mapping else "node" if options.last("bynode") else "slot"
    policy = (written or "").lower()
    unit = policy.partition(":")[0] or "slot"
    per_host = _per_host(options, policy)
    told_per_host = unit == "ppr" or options.last("N", "pernode")
    followed = per_host is not None if told_per_host else unit in ("node", *_FILLING) and "span" not in policy
    if written is None or not followed:
        options.unknown(f"{options.launcher} places its ranks in a way that we do not follow")
        return options.launch(remote=True)
    oversubscribes = _oversubscribes(options, scope, policy)
    slots = hosts.slots_of(found)
    if not _rank_count(options) and found:
        ranks = per_host * len(found) if per_host else sum(slots) if slots and "pe=" not in policy else None
    placement = None
    if found and ranks and ranks <= MAX_RANKS and not options.last("rank-by"):
        placement = _placement(len(found), slots, ranks, per_host, unit == "node", oversubscribes)
    return options.launch(
        remote=True,
        ranks=ranks,
        hosts=found,
        per_host=per_host,
        visible_gpus=devices.visible(options, _device_list(options, scope, found)),
        oversubscribes=oversubscribes,
        fills_hosts=not per_host and unit != "node",
        placement=None if "pe=" in policy and not per_host else placement,
    )


def _device_list(options: Options, scope: Scope, found: hosts.Hosts | None) -> Flag | None:
    """Ranks on other pods get only the variables that -x names."""
    for flag in reversed(options.flags):
        name, equals, value = flag.value.text.partition("=")
        if flag.name == "x" and name in devices.VARIABLES:
            given = Flag(name, name, (Word(value, flag.path, flag.value.assumed),), flag.path)
            return given if equals else hosts.from_environment(scope, name)
    return devices.inherited(scope) if found == () else None


def _per_host(options: Options, policy: str) -> int | None:
    if options.last("pernode"):
        return 1
    if match := re.match(r"ppr:([0-9]{1,6}):node\b", policy):
        return int(match[1]) or None
    return options.count(options.last("N"), "per_host")


def _oversubscribes(options: Options, scope: Scope, policy: str) -> bool:
    if options.last("oversubscribe") or re.search(r"[:,]oversub", policy):
        return True
    flag = _parameter(options, scope, "rmaps_base_oversubscribe")
    value = options.text(flag, "oversubscribes")
    if value is None and (flag or scope.hidden):
        options.assumed.add("oversubscribes")
    return value is not None and value.lower() not in ("0", "false", "no")


def _placement(
    host_count: int, slots: list[int] | None, ranks: int, per_host: int | None, by_node: bool, oversubscribes: bool
) -> tuple[int, ...] | None:
    if per_host:
        fits = oversubscribes or slots is None or min(per_host, ranks) <= min(slots)
        if not fits or ranks > per_host * host_count:
            return None
        counts = [min(per_host, max(ranks - per_host * host, 0)) for host in range(host_count)]
        return hosts.in_turns(counts, ranks) if by_node else hosts.in_blocks(counts, ranks)
    if slots is None:
        return hosts.in_blocks([1] * host_count, ranks) if by_node else None
    if ranks > sum(slots) and not oversubscribes:
        return None
    counts = hosts.stretched(slots, ranks)
    return hosts.in_turns(counts, ranks) if by_node else hosts.in_blocks(counts, ranks)
