"""Errors of accelerators and network adapters."""

import pytest

from monitor.model.job import Style
from tests.support.builders import (
    current,
    ended,
    exited,
    job,
    leader,
    log,
    outcome,
    pod,
    raised,
    report,
    steps,
)

HEALTHY = ("healthy", None, None)
SUSPECTED_ERROR, SUSPECTED_WARNING = ("error", "suspected"), ("warning", "suspected")
MASTER, WORKER = leader(Style.PEERS), pod("worker")
PAIR = job(Style.PEERS, MASTER, WORKER)


NPU_FAILED = "RuntimeError: ACL stream synchronize failed, error code:507048"


@pytest.mark.parametrize(
    ("error", "reason", "cause"),
    [
        (NPU_FAILED, "[PID: 7] Communication_Error_Timeout(EI0002): An operator timed out.", "collective-timeout"),
        (NPU_FAILED, "EI0006: [PID: 7] Getting socket times out.", "network-failure"),
        (NPU_FAILED, "EL0004: [PID: 7] Failed to allocate memory.", "gpu-oom"),
        (NPU_FAILED, "[Error]: The aicore execution is abnormal.", "cuda-error"),
        (NPU_FAILED, "", "cuda-error"),
        ("RuntimeError: HCCL error in: a.cpp:6", "EJ0001: Failed to initialize the HCCP process.", "gpu-unavailable"),
        ("RuntimeError: synStatus=26 [Generic failure] Device acquire failed.", "", "gpu-unavailable"),
        ("RuntimeError: execution failed: NRT_EXEC_HW_ERR_HBM_UE", "", "gpu-fault"),
        ("RuntimeError: ibv_post_send: Input/output error", "", "network-failure"),
        ("OSError: [Errno 5] Input/output error: '/data/fi_news.txt'", "", "storage-failure"),
        ("ValueError: the NPU batch size must be even", "", "user-code-error"),
    ],
)
def test_errors_of_other_accelerators_and_of_adapters(error, reason, cause):
    dead = leader(Style.PEERS, ended(exited(1, 10, 61)))
    assert report(job(Style.PEERS, dead), log(dead, [*raised(60, error), (60, reason)]), at=200).root_cause == cause


@pytest.mark.parametrize(("then", "expected"), [([], "j-worker-1"), (steps(210, 1490), None)])
def test_an_adapter_that_fails_is_blamed_on_its_host_unless_the_job_steps_on(then, expected):
    launcher = leader(Style.LAUNCHER)
    error = "[1.5] [j-worker-1:9    :0]  ib_md.c:30  UCX  ERROR ibv_query_device(mlx5_1) failed: Input/output error"
    whole = job(Style.LAUNCHER, launcher, WORKER, pod("worker", 1))
    result = report(whole, log(launcher, [(200, error), *then]), at=1500)
    assert outcome(result) == (("failing", "network-failure", expected) if expected else HEALTHY)


def test_a_refused_registration_confirms_nothing_while_steps_may_be_hidden():
    error = "[1.5] [j-master-0:9:0]  ucp_mm.c:62  UCX  ERROR failed to register address 0x7f: Input/output error"
    found = current(report(PAIR, log(MASTER, [(60, error)]), at=1500))
    assert found == {"network-failure": SUSPECTED_ERROR, "launcher-stalled": SUSPECTED_ERROR}
