"""Ranks that talk over sockets in pods that hold RDMA devices."""

from collections.abc import Iterator

from msgspec.structs import replace

from monitor.diagnosis.candidates import blame, candidate, name_pods
from monitor.diagnosis.detectors import detector
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.diagnosis.state.runs import Run
from monitor.model.digest import Hit, Tag, Weight
from monitor.model.report import Candidate, Severity

_PLUGIN_FAILED = (
    "the RDMA transport is there and failed to start: check that the versions of its NCCL plugin and libraries suit "
    "the node's driver and instance type, and that the pod has all the node's adapters; the NET/ lines in the pod's "
    "log say more"
)


@detector(Lifecycle.ACTIVE)
def slow_interconnect(situation: Situation) -> Iterator[Candidate]:
    facts = situation.facts
    holders = {run.pod.uid for run in facts.running if any(container.rdma for container in run.pod.spec.containers)}
    if len(holders) < 2 or not any(run.hits(Weight.BEGAN) or run.stepped for run in facts.running):
        return
    speakers = [run for run in facts.running if run.pod.uid in holders or run is facts.leader_run]
    fallen = [(run, hit) for run in speakers if (hit := _chose_sockets(run))]
    if fallen:
        run, hit = fallen[0]
        pods = [each.pod for each, _ in fallen]
        message = f"the pods hold RDMA devices, and the log of {name_pods(pods)} says that ranks talk over sockets"
        some_do = any(Tag.USES_RDMA in each.tags for other in speakers for each in other.hits(Weight.FACT))
        culprit = blame(run.pod) if len(fallen) == 1 and some_do and run.pod.uid in holders else None
        reasons = [run.quote(each.first) for each in run.hits(Weight.WARNING) if each.code == "network-failure"]
        evidence = [run.quote(hit.first), *reasons[:1]]
        advice = (_PLUGIN_FAILED if reasons else hit.help).replace("the pod's log", f"the log of {run.pod.name}")
        found = candidate(hit.code, Severity.WARNING, message, hit.first.at, evidence, culprit=culprit, advice=advice)
        yield replace(found, own_help=_quoting(advice, reasons[0].text) if reasons else hit.advice)


def _quoting(advice: str, warning: str) -> str:
    _, found, reason = warning.partition("NCCL WARN ")
    return f'NCCL warns "{reason}", so {advice}' if found else ""


def _chose_sockets(run: Run) -> Hit | None:
    """NCCL may try one transport and settle for another, so its last word counts."""
    choices = [hit for hit in run.hits(Weight.FACT) if hit.code == "slow-interconnect" or Tag.USES_RDMA in hit.tags]
    last = max(choices, key=lambda hit: hit.last.at or 0, default=None)
    return last if last and Tag.USES_RDMA not in last.tags else None
