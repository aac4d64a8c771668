"""What a node says of itself explains a failure, and never makes or proves one."""

import pytest

from monitor.config import parse_config
from monitor.kinds.objects.nodes import SavedNodes
from monitor.model.errors import UsageError
from monitor.model.history import Signals
from monitor.model.job import State, Style
from monitor.model.nodes import Fault, Node
from tests.support.builders import T0, current, ended, exited, job, leader, log, outcome, pod, raised, report, steps


def faulty(name, at=600):
    return Signals(nodes=(Node(name, faults=(Fault("condition GpuMemWatch=True", "", at and T0 + at),)),))


def training(style=Style.PEERS):
    first = leader(style, gpus=int(style is Style.PEERS))
    return first, job(style, first, pod("worker", 0), pod("worker", 1))


def failed_with(error):
    first, broken = leader(Style.PEERS), pod("worker", 0, ended(exited(1, 10, 601)))
    failed = job(Style.PEERS, first, broken, pod("worker", 1), state=State.FAILED, state_since=T0 + 605)
    return failed, log(first, steps(20, 590)), log(broken, raised(600, error))


@pytest.mark.parametrize("style", [Style.PEERS, Style.LAUNCHER])
@pytest.mark.parametrize("at", [610, None])
def test_it_names_the_culprit_of_a_hang_and_proves_nothing(style, at):
    first, hung = training(style)
    found = report(hung, log(first, steps(20, 600)), at=3000, signals=faulty("node-worker-1", at))
    assert outcome(found) == ("failing", "node-unhealthy", "j-worker-1")
    assert current(found) == dict.fromkeys(("node-unhealthy", "training-stalled"), ("error", "suspected"))
    assert {each.retry for each in found.findings if each.severity == "error"} == {"elsewhere"}


def test_a_job_that_goes_on_stepping_is_healthy():
    first, stepping = training()
    found = report(stepping, log(first, steps(20, 3000)), at=3000, signals=faulty("node-worker-1", 2900))
    assert outcome(found) == ("healthy", None, None)


@pytest.mark.parametrize(
    "signals", [faulty("node-worker-1", 100), faulty("node-worker-1", 9000), faulty("node-launcher-0", 3000)]
)
def test_a_fault_that_it_outlived_or_that_came_long_after_or_beside_its_launcher_is_no_cause(signals):
    first, hung = training(Style.LAUNCHER)
    assert report(hung, log(first, steps(20, 3000)), at=9999, signals=signals).root_cause == "training-stalled"


@pytest.mark.parametrize(
    ("error", "node", "codes"),
    [
        ("RuntimeError: CUDA error: unspecified launch failure", 0, ["node-unhealthy", "cuda-error"]),
        ("RuntimeError: CUDA error: unspecified launch failure", 1, ["cuda-error"]),
        ("RuntimeError: CUDA error: uncorrectable ECC error encountered", 0, ["gpu-fault", "node-unhealthy"]),
        ("KeyError: 'labels'", 0, ["user-code-error"]),
    ],
)
def test_a_crash_is_put_down_only_to_its_own_node_and_never_if_it_is_the_programs(error, node, codes):
    found = report(*failed_with(error), at=620, signals=faulty(f"node-worker-{node}"))
    assert [code for code in current(found) if code != "finished-not-released"] == codes


def faults_of(rules="[]", **node):
    manifest = {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n"}} | node
    rules = parse_config(f"signals: {{nodeFaults: {rules}}}").signals.node_faults
    return [fault.sign for fault in SavedNodes([manifest], rules).around(job(Style.PEERS))[0].faults]


def condition(kind, status="True", reason=""):
    return {"status": {"conditions": [{"type": kind, "status": status, "reason": reason}]}}


def labelled(key, value):
    return {"metadata": {"name": "n", "labels": {key: value}}}


@pytest.mark.parametrize(
    ("node", "is_fault"),
    [
        (condition("GpuNvlinkWatch"), True),
        (condition("GpuNvlinkWatch", "False"), False),
        (condition("GpuNvlinkWatch", "Unknown"), False),
        (condition("AcceleratedHardwareReady", "False", "NvidiaXID79Error"), True),
        (condition("AcceleratedHardwareReady", "False", "NvidiaXID31Error"), False),
        (condition("AcceleratedHardwareReady"), False),
        (condition("XidCriticalError", True), True),
        (condition("IBLinkFlapping"), True),
        (condition("Ready"), False),
        (labelled("autopilot.ibm.com/gpuhealth", "EVICT"), True),
        (labelled("autopilot.ibm.com/gpuhealth", "TESTING"), False),
        ({"spec": {"taints": [{"key": "nvidia.com/gpu-xid-error", "value": "true", "effect": "NoSchedule"}]}}, True),
        ({"spec": {"taints": [{"key": "nvidia.com/gpu", "effect": "NoSchedule"}], "unschedulable": True}}, False),
        ({"spec": {"taints": "junk"}, "status": []}, False),
    ],
)
def test_the_built_in_signs(node, is_fault):
    assert bool(faults_of(**node)) is is_fault


def test_an_administrator_adds_signs_and_sets_ours_aside():
    rules = "[{condition: GpusHealthy, values: [False]}, {condition: 'Gpu*Watch', ignore: true}]"
    assert faults_of(rules, **condition("GpusHealthy", "False")) == ["condition GpusHealthy=False"]
    assert faults_of(rules, **condition("GpuMemWatch")) == []
    with pytest.raises(UsageError, match="exactly one of condition, taint and label"):
        faults_of("[{values: [bad]}]")
