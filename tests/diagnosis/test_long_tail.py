"""Rarer kinds of incident, each beside the sound job that looks most like it."""

import pytest
from msgspec.structs import replace

from monitor.model.job import Queue, State, Style
from tests.support.builders import (
    T0,
    backing_off,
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
    running,
    steps,
)

HEALTHY = ("healthy", None, None)
SUSPECTED_ERROR, SUSPECTED_WARNING = ("error", "suspected"), ("warning", "suspected")
MASTER, WORKER = leader(Style.PEERS), pod("worker")
PAIR = job(Style.PEERS, MASTER, WORKER)


@pytest.mark.parametrize(
    ("master_says", "worker_says", "cause"),
    [
        ([(120, "augmentations: flip, crop")], [], None),
        ([(20, "Entering the training loop")], [], None),
        ([(20, "seed is 7")], [], "launcher-stalled"),
        ([(120, "seed is 7")], [(125, "seed is 7")], "launcher-stalled"),
    ],
)
def test_a_slow_first_step_is_told_from_peers_that_never_met(master_says, worker_says, cause):
    logs = log(MASTER, [(12, "hello"), *master_says]), log(WORKER, [(12, "hello"), *worker_says])
    assert report(PAIR, *logs, at=1000).root_cause == cause


@pytest.mark.parametrize(
    ("admitted", "fields", "at", "found"),
    [
        (True, {}, 6000, {"pods-not-created": SUSPECTED_ERROR}),
        (True, {}, 5100, {}),
        (True, {"pods_elsewhere": True}, 6000, {}),
        (False, {}, 6000, {}),
    ],
)
def test_a_job_that_was_admitted_and_not_resumed(admitted, fields, at, found):
    queue = Queue("kueue", "team", admitted)
    whole = replace(PAIR, pods=(), state=State.QUEUED, queue=queue, admitted_at=T0 + 5000, **fields)
    assert current(report(whole, at=at)) == found


@pytest.mark.parametrize(
    ("detail", "culprit"),
    [
        ("Expected 4 threads to join the rendezvous, but not all of them arrived on time.", "j-worker-0"),
        ("All 4 threads joined the rendezvous, however the leader has not marked it as completed.", None),
    ],
)
def test_a_single_wait_names_the_culprit_of_a_stall_and_confirms_nothing(detail, culprit):
    wait = f"This thread has been waiting for `all reduce` for 10 seconds and may be stuck. {detail}"
    result = report(PAIR, log(MASTER, steps(20, 500)), log(WORKER, [(520, wait)]), at=1500)
    assert (outcome(result)[2], current(result)) == (culprit, {"training-stalled": SUSPECTED_ERROR})


def test_advice_to_raise_the_log_level_does_not_soften_an_error():
    dead = leader(Style.PEERS, ended(exited(1, 10, 61)))
    error = "RuntimeError: NCCL failed (run with NCCL_DEBUG=INFO for details): failed to extend /dev/shm/nccl-a1"
    assert report(job(Style.PEERS, dead), log(dead, raised(60, error)), at=200).root_cause == "shm-too-small"


@pytest.mark.parametrize(("start", "loop"), [(200, SUSPECTED_ERROR), (85, None)])
def test_a_launchers_unseen_failures_count_once_they_outlast_the_race(start, loop):
    launcher = leader(Style.LAUNCHER, backing_off(exited(1, start, start + 40), 3, "1m20s"))
    lines = [*steps(start + 5, start + 30), *raised(start + 39, "KeyError: 'label'")]
    result = report(job(Style.LAUNCHER, launcher, pod("worker")), log(launcher, lines), at=start + 60)
    assert current(result).get("crash-loop") == loop


UCX = "UCX  ERROR no active messages transport to <no debug data>"
NO_KUBELET = "Error from server: error dialing backend: dial tcp"


@pytest.mark.parametrize(
    ("lines", "culprit"),
    [
        ([f"j-worker-1: {UCX}"], "j-worker-1"),
        ([f"j-worker-1: {UCX}", f"j-worker-0: {UCX}"], None),
        ([f"{NO_KUBELET} 192.168.0.1:10250: connect: no route to host"], "j-worker-1"),
        ([f"{NO_KUBELET}: lookup node-worker-0 on 10.96.0.10:53: server misbehaving"], "j-worker-0"),
        ([f"{NO_KUBELET} 192.168.0.2:10250: i/o timeout"], None),
    ],
)
def test_a_worker_is_known_by_its_prefix_or_its_node(lines, culprit):
    launcher = leader(Style.LAUNCHER)
    workers = [pod("worker", n, node_ip=f"192.168.0.{min(n, 2)}") for n in range(4)]
    result = report(job(Style.LAUNCHER, launcher, *workers), log(launcher, [(200, line) for line in lines]), at=1500)
    assert (result.verdict, outcome(result)[2]) == ("failing", culprit)


@pytest.mark.parametrize(
    ("before", "after", "diverged"),
    [
        ("nll=2.31 kl=0.40", "nll=nan kl=nan", True),
        ("cost: 0.52, acc: 0.80", "cost: nan, acc: 0.10", True),
        ("| mse 0.52 | lr 0.001", "| mse nan | lr 0.001", True),
        ("nll=2.31 kl=0.40", "nll=2.31 kl=nan", False),
        ("xent=nan", "xent=nan", True),
        ("bleu=nan", "bleu=nan", False),
        ("val_mse=0.31", "val_mse=nan", False),
        ("reward_mean=1.50", "reward_mean=nan", False),
        ("loss=2.31 dice=0.40", "dice=nan", False),
    ],
)
def test_a_loss_by_another_name(before, after, diverged):
    lines = [(10 * n, f"step {n}/900 {before if n < 20 else after}") for n in range(2, 80)]
    found = current(report(PAIR, log(MASTER, lines), at=800))
    assert found == ({"loss-diverged": SUSPECTED_ERROR} if diverged else {})


@pytest.mark.parametrize(("submitter_ends", "verdict"), [(502, "failing"), (30, "unknown")])
def test_a_ray_head_that_dies_and_takes_the_submitters_stream_with_it(submitter_ends, verdict):
    submitter = leader(Style.RAY, ended(exited(0, 20, submitter_ends)))
    head = pod("head", status=running(505, 1, exited(139, 10, 500)))
    result = report(
        job(Style.RAY, submitter, head, pod("worker")), log(submitter, steps(25, submitter_ends - 5)), at=900
    )
    assert (result.verdict, current(result)["worker-lost"][1]) == (verdict, "suspected")


@pytest.mark.parametrize(("failed_at", "culprit"), [(302, "j-worker-0"), (700, None)])
def test_a_pod_whose_end_failed_the_job_is_blamed_although_the_others_step_on(failed_at, culprit):
    dead = pod("worker", status=ended(exited(137, 10, 300, "OOMKilled")))
    whole = job(Style.PEERS, MASTER, dead, state=State.FAILED, state_since=T0 + failed_at)
    assert outcome(report(whole, log(MASTER, steps(20, 790)), at=800))[2] == culprit


@pytest.mark.parametrize(
    ("line", "every", "gpus", "fell_back"),
    [
        ("No GPU/TPU found, falling back to CPU.", 100, 1, True),
        ("UserWarning: CUDA initialization: CUDA unknown error", 100, 1, True),
        ("GPU available: False, used: False", 10, 1, True),
        ("No GPU/TPU found, falling back to CPU.", 10, 1, False),
        ("GPU available: False, used: False", 100, 0, False),
        ("hello", 100, 1, False),
        ("GPU available: True (cuda), used: True\nGPU available: False, used: False", 10, 1, False),
        ("Created device /job:worker/task:0/device:GPU:0 with 900 MB\nfailed call to cuInit", 100, 1, False),
        ("Could not load dynamic library 'libnvinfer.so.7'", 100, 1, False),
    ],
)
def test_a_pod_that_trains_on_its_cpu(line, every, gpus, fell_back):
    worker = pod("worker", gpus=gpus)
    peer = pod("worker", 1)
    logs = log(peer, steps(20, 900)), log(worker, [*((12, text) for text in line.splitlines()), *steps(20, 900, every)])
    result = report(job(Style.PEERS, MASTER, worker, peer), *logs, at=905)
    assert outcome(result) == (("degraded", "gpu-unavailable", "j-worker-0") if fell_back else HEALTHY)


@pytest.mark.parametrize(
    ("ranks", "gpus", "flags", "idle"),
    [
        (2, 4, (), True),
        (8, 4, (), False),
        (2, 1, (), False),
        (2, 4, ("--device_map=auto",), False),
        (2, 4, ("recipes/70b.yaml",), False),
    ],
)
def test_one_rank_in_each_pod_of_many_gpus(ranks, gpus, flags, idle):
    master, worker = (pod(role, gpus=gpus, command=("python", "fit.py", *flags)) for role in ("master", "worker"))
    joined = (15, f"All distributed processes registered. Starting with {ranks} processes")
    result = report(job(Style.PEERS, master, worker), log(master, [joined, *steps(20, 300)]), at=305)
    assert current(result) == ({"idle-resources": SUSPECTED_WARNING} if idle else {})


def test_a_process_that_says_it_drives_several_gpus_leaves_none_idle():
    master, worker = (pod(role, gpus=4, command=("python", "fit.py")) for role in ("master", "worker"))
    lines = [(15, "All distributed processes registered. Starting with 2 processes"), (16, "Using 4 GPUs")]
    assert outcome(report(job(Style.PEERS, master, worker), log(master, [*lines, *steps(20, 300)]), at=305)) == HEALTHY


@pytest.mark.parametrize("resource", ["google.com/tpu", "habana.ai/gaudi", "aws.amazon.com/neuron"])
def test_a_trainer_on_another_accelerator_needs_no_gpu(resource):
    spec = replace(MASTER.spec, containers=(replace(MASTER.spec.containers[0], accelerator=resource),))
    master = replace(MASTER, spec=spec)
    lines = [(12, "GPU available: False, used: False"), *steps(20, 300)]
    assert outcome(report(job(Style.PEERS, master), log(master, lines), at=305)) == HEALTHY


def test_a_worker_that_reports_less_often_than_its_master_does_not_crawl():
    logs = log(MASTER, steps(20, 900)), log(WORKER, [(12, "failed call to cuInit"), *steps(20, 900, 100)])
    assert outcome(report(PAIR, *logs, at=905)) == HEALTHY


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


def caught(at, remark, frame):
    library = f'  File "/usr/lib/python3/site-packages/{frame}'
    return [(at, remark), (at, "Traceback (most recent call last):"), (at, library), (at, "ValueError: no kernel")]


@pytest.mark.parametrize(
    ("remark", "frame", "survived"),
    [
        ("DEBUG:numba.core.byteflow:no luck", 'numba/core/byteflow.py", line 9, in run', True),
        ("I0304 10:00:00.1 7 autotuner.py:80] next candidate", 'triton/autotuner.py", line 9, in bench', True),
        ("ERROR:numba.core.byteflow:no luck", 'numba/core/byteflow.py", line 9, in run', False),
        ("INFO:app.train:warming up", 'numba/core/byteflow.py", line 9, in run', False),
        ("INFO:kit.train:warming up", 'kit/train.py", line 9, in <module>', False),
    ],
)
def test_a_traceback_that_a_library_logged_and_caught(remark, frame, survived):
    result = report(PAIR, log(MASTER, caught(60, remark, frame)), at=400)
    assert result.root_cause == (None if survived else "user-code-error")


@pytest.mark.parametrize(("between", "cause"), [("tuning the decoder", None), ("", "user-code-error")])
def test_an_exception_that_recurs_while_the_program_prepares(between, cause):
    lines = [*raised(60, "ValueError: no kernel"), (299, between), *raised(300, "ValueError: no kernel")]
    assert report(PAIR, log(MASTER, [line for line in lines if line[1]]), at=600).root_cause == cause


LIGHTNING = "Initializing distributed: GLOBAL_RANK: {}, MEMBER: 1/2"
MET = "All distributed processes registered. Starting with 2 processes"


@pytest.mark.parametrize(
    ("master_says", "worker_says", "at", "cause"),
    [
        ([LIGHTNING.format(0)], [LIGHTNING.format(0)], 1000, "world-size-mismatch"),
        ([LIGHTNING.format(0)], [LIGHTNING.format(1)], 1000, "launcher-stalled"),
        ([LIGHTNING.format(0), MET], [LIGHTNING.format(1)], 1000, None),
        ([], [LIGHTNING.format(1)], 1000, None),
        (["| distributed init (rank 0): env://"], ["| distributed init (rank 0): env://"], 1000, None),
        (["| distributed init (rank 0): env://"], ["| distributed init (rank 0): env://"], 4000, "world-size-mismatch"),
    ],
)
def test_ranks_that_prepare_and_then_never_meet(master_says, worker_says, at, cause):
    logs = [
        log(each, [(12, "Loading the dataset"), *((20, line) for line in lines)])
        for each, lines in ((MASTER, master_says), (WORKER, worker_says))
    ]
    result = report(PAIR, *logs, at=at)
    assert result.root_cause == cause
    assert set(current(result).values()) <= {SUSPECTED_ERROR}


@pytest.mark.parametrize(
    ("hosts", "size", "idle"),
    [
        (["j-launcher-0"] * 3, 3, True),
        (["j-launcher-0"] * 12, 12, True),
        (["j-worker-0"] * 3, 3, True),
        (["j-worker-0", "j-worker-1", "j-worker-2"], 3, False),
        (["j-worker-0"], 3, False),
        (["j-launcher-0"] * 2, 2, False),
        (["elsewhere"] * 3, 3, False),
    ],
)
def test_ranks_that_leave_workers_out(hosts, size, idle):
    launcher = leader(Style.LAUNCHER)
    lines = [(15, f"Process {rank} of {size} is running on {host}") for rank, host in enumerate(hosts)]
    whole = job(Style.LAUNCHER, launcher, *(pod("worker", n) for n in range(3)))
    result = report(whole, log(launcher, [*lines, *steps(20, 300)]), at=305)
    assert current(result) == ({"idle-resources": SUSPECTED_WARNING} if idle else {})
