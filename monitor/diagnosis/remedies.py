"""Help and retry that follow from what a finding's first evidence says, whichever signature or status led to it."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from monitor.diagnosis.cause import Cause, Tier
from monitor.diagnosis.causes.repeats import is_hopeless
from monitor.diagnosis.situation import Situation
from monitor.model.codes import CODES, Trait
from monitor.model.report import Finding, Retry

_LONGEST_EVIDENCE = 2000
_ILLEGAL_INSTRUCTION = re.compile(r"Illegal instruction|SIGILL")
_THE_NODE = re.compile(r"\bth(?:is|at) node\b")


class _Remedy(NamedTuple):
    code: str
    pattern: str
    wording: str  # with the pattern's named groups
    lasting: bool = False  # a job that never got past it will meet it at every start


_REMEDIES = (
    _Remedy(
        "service-unavailable",
        r"(?:host='|//|to host |reached at )(?P<host>localhost|127\.[\d.]+|0\.0\.0\.0)(?:', port=|:)(?P<port>\d+)",
        "nothing answers on port {port} of the pod itself ({host}): check that the server is started in this pod and "
        "is ready before the program calls it, or give the address of the pod where it runs",
        lasting=True,
    ),
    _Remedy(
        "rendezvous-failure",
        r"connectFullMesh.*\[(?P<address>127\.[\d.]+|::1)\]",
        "a rank gave {address} as its address, which no other pod can reach: set GLOO_SOCKET_IFNAME to the interface "
        "that joins the pods (eth0, unless they use the host's network)",
        lasting=True,
    ),
    _Remedy(
        "peer-dns-failure",
        r"(?:addresses of \(|resolve hostname )(?P<address>\[[\w:.]+\]|\w+://[^\s,]+|[\w.-]+:\d+(?=,)|\$[^\s,:]+)",
        "{address} is looked up as a host name, and can never be one: set the address (MASTER_ADDR) to a bare name or "
        "IP address, with no brackets, scheme, port or unexpanded variable",
        lasting=True,
    ),
    _Remedy(
        "pod-setup-failed",
        r"unavailable for (?P<resource>\S+)\. Requested: (?P<asked>\d+), Available: (?P<free>\d+)",
        "the scheduler placed the pod, but the kubelet of that node has {free} of {resource} and the pod asks for "
        "{asked}: check that the device plugin there is healthy and advertises it, and that the scheduler counts it "
        "as the plugin does",
    ),
    _Remedy(
        "pod-setup-failed",
        r"resource: (?P<resource>\S+), requested: (?P<asked>\d+), used: (?P<used>\d+), capacity: (?P<total>\d+)",
        "the pod asks for {asked} of {resource}, and the kubelet of that node counts {used} of {total} in use: check "
        "whether its capacity has just changed, or a second scheduler places pods there",
    ),
    _Remedy(
        "pod-setup-failed",
        r"(?:driver|plugin) (?:name )?(?P<driver>[\w-]+\.[\w.-]+) (?:is not registered|not found in the list)",
        "the driver {driver} is not registered with the kubelet: check that its plugin pod runs on the job's nodes, "
        "and read that pod's log",
    ),
    _Remedy(
        "pod-setup-failed",
        r"(?i)\b(?P<kind>secret|configmap|persistentvolumeclaim) \"(?P<name>[\w.-]+)\" not found",
        "the {kind} {name} does not exist in the job's namespace: create it, or correct its name in the pod template",
    ),
    _Remedy(
        "gpu-unavailable",
        r"nvidia-container-cli: (?P<error>(?:device|detection|initialization) error[^\n]*)",
        'NVIDIA\'s runtime hook failed on that node with "{error}": have its GPUs and driver checked (nvidia-smi, Xid '
        "in dmesg), and keep the job off it until then",
    ),
    _Remedy(
        "loss-diverged",
        r"(?P<metric>[\w/]*grad[_ ]?norm)['\"]?[:=] ?(?:nan|inf)\b",
        "{metric} is not finite, so updates are skipped or spoil the weights: find the first such step. If it is the "
        "very first, check the precision, the kernels and what changed in the set-up; if later, that batch and the "
        "learning rate",
    ),
)


def fitted(situation: Situation, findings: list[Finding]) -> list[Finding]:
    """It comes after the proofs, so that no wording can confirm a failure."""
    if not findings:
        return findings
    root, *others = findings
    own_help, lasting = _remedy(root, situation)
    if (lasting and not situation.facts.has_ever_stepped) or _ends_every_run(root, situation):
        root = replace(root, retry=Retry.NO)
        others = [replace(each, retry=Retry.NO) if _follows_its_cause(each) else each for each in others]
    own_help = own_help or root.own_help
    if root.culprit and (node := root.culprit.node) and _THE_NODE.search(own_help or root.help):
        own_help = _THE_NODE.sub(lambda _: f"node {node}", own_help or root.help)
    return [replace(root, own_help=own_help), *others]


def _remedy(root: Finding, situation: Situation) -> tuple[str, bool]:
    said = root.evidence[0].text if root.evidence and len(root.evidence[0].text) <= _LONGEST_EVIDENCE else ""
    # A service that answers with an error is there, wherever it is.
    answered = root.code == "service-unavailable" and re.search(r"\b(?:429|5\d\d)\b[ ,]+[A-Za-z]", said)
    for remedy in () if answered else _REMEDIES:
        if remedy.code == root.code and (found := re.search(remedy.pattern, said)):
            return remedy.wording.format_map(found.groupdict()), remedy.lasting
    cause = situation.failures.root
    if cause and cause.hit and cause.hit.code == root.code == "storage-failure" and not cause.hit.advice:
        return _by_direction(said, cause.hit.location.function if cause.hit.location else ""), False
    return "", False


def _by_direction(said: str, function: str) -> str:
    """Where the error does not say whether it was reading, the job's own frame may."""
    if re.search(r"CheckpointException|EOFError", said) and re.search(r"(?:^|_)(?:load|resume|restore)", function):
        return (
            f"reading failed, in {function}(): check that the file or checkpoint is complete, as it is not after a "
            "save that was cut short, and that every pod sees it; if it is damaged, point the job at the one before"
        )
    return ""


def _ends_every_run(root: Finding, situation: Situation) -> bool:
    """The kubelet has made the retry already. Whoever holds a port may yet let go of it."""
    cause, loop = situation.failures.root, situation.loop
    if root.retry not in (Retry.YES, Retry.ONCE) or root.proof is None or loop is None or cause is None:
        return False
    direct = cause.code == root.code and cause.tier is Tier.DIRECT and cause.hit is not None
    may_pass = CODES[root.code].has(Trait.MAY_PASS) or root.code == "port-in-use"
    return direct and not (may_pass or _may_be_its_node(cause, situation)) and is_hopeless(loop, situation.failures)


def _may_be_its_node(cause: Cause, situation: Situation) -> bool:
    """A container restarts on the same CPU and GPU, so an error of theirs that no peer shares may pass elsewhere."""
    of_a_processor = cause.code == "cuda-error" or any(_ILLEGAL_INSTRUCTION.search(e.text) for e in cause.evidence)
    pods = {each.pod.uid for each in situation.failures.causes if each.pod and each.code == cause.code}
    return of_a_processor and len(pods) == 1


def _follows_its_cause(each: Finding) -> bool:
    return CODES[each.code].retry_by_cause or CODES[each.code].has(Trait.STALL)
