"""Help for GPUs, their links and the ranks' meeting fits the line and the phase that it is given for."""

import pytest

from monitor.model.report import Retry
from tests.diagnosis.test_help import COMPLETION, ILLEGAL, root, traceback

COLLECTIVE = "torch/distributed/distributed_c10d.py:all_reduce"
NCCL = "torch.distributed.DistBackendError: NCCL error in: NCCLUtils.cpp:77, unhandled {} error, NCCL version 2.26.2"
TIMEOUT = (
    "[Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=900, OpType={}, NumelIn=64, NumelOut=64, "
    "Timeout(ms)={}000) ran for 600050 milliseconds before timing out."
)
UNIQUE_ID = (
    "torch.distributed.DistBackendError: [1] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via "
    "c10d key-value store by key '0', but store->get('0') got error: "
)
NO_STORE = "torch.distributed.DistNetworkError: The client socket has timed out after 60s while trying to connect to "
DRIVER_OOM = "RuntimeError: CUDA error: out of memory"
OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
OFI = "w-0:7:9 [0] NCCL WARN NET/OFI "


def nccl(*last, kind="system"):
    return traceback(COLLECTIVE, NCCL.format(kind), "Last error:", *last)


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        ("NET/IB: read failed in ncclIbRoceGetVersionNum: Invalid argument", "show_gids"),
        ("NET/IB : Attempted to connect incompatible devices: [0]mlx5_0:1/IB and [1]mlx5_1:1/RoCE.", "link layer"),
        ("Detected mixed local Net device counts across ranks (min 1, max 2).", "ibv_devinfo"),
        ("socketFinalizeAccept: wrong type 4 != 3", "fell back to sockets"),
        ("Call to ibv_modify_qp failed with error Connection timed out errno 110", "NCCL_CROSS_NIC=0"),
        ("Call to bind failed : Address already in use", "ip_local_port_range"),
        ("socketTryAccept: Accept failed: Too many open files", "ulimit -n"),
        ("Message truncated : received 1024 bytes instead of 256", "the same NCCL"),
        ("Could not find NET with id 0", "NCCL_TOPO_FILE"),
        ("Socket recv failed while polling for opId=0x7f", "in the same pod"),
        ("socketStartConnect: Connect to 10.0.1.0<4576> failed : Connection refused", "the route works"),
        ("hipIpcGetMemHandle failed : invalid argument", "HSA_ENABLE_IPC_MODE_LEGACY"),
        ("Cuda failure 101 'invalid device ordinal'", "Fabric Manager"),
        ("Cuda failure 802 'system not yet initialized'", "Fabric State"),
        ("nvmlInit_v2() failed: Unknown Error", "lost its devices"),
        ("Unable to use GIN", '"Unable to use GIN"'),
    ],
)
def test_nccl_is_answered_by_its_last_error(reason, words):
    fix = root(nccl(reason)).fix
    assert words in fix
    assert "Last error" not in fix


def test_a_stack_after_an_empty_last_error_is_not_its_reason():
    assert "own reason" not in root(nccl("", "Exception raised from checkForNCCLErrorsInternal at a.cpp:2")).fix


@pytest.mark.parametrize(
    ("lines", "at_first", "later"),
    [
        (nccl(), "NCCL_IB_DISABLE=1", "its set-up did work"),
        (nccl(kind="cuda"), "a driver older", "empty_cache()"),
        ([COMPLETION.format(10)], "PCIe ACS", "a peer that died"),
        ([COMPLETION.format("IBV_WC_RETRY_EXC_ERR(12)")], "suspect the set-up", "link flaps"),
        ([OFI + "Operation with NULL context completed with error"], "fi_info -p efa", "the set-up did work"),
        (
            traceback(COLLECTIVE, UNIQUE_ID + "Connection reset by peer"),
            "the one that failed",
            "how rank 0's pod ended",
        ),
        (traceback("a/b.py:forward", ILLEGAL), "supports the model", "new in that batch"),
        (traceback("a/b.py:forward", OOM), "in the first step", "had fitted"),
    ],
)
def test_a_job_that_has_trained_is_not_sent_to_its_set_up(lines, at_first, later):
    first, second = root(lines).fix, root(lines, stepped=True).fix
    assert at_first in first and later not in first
    assert later in second


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (TIMEOUT.format("_ALLGATHER_BASE", 600), "different modules"),
        (TIMEOUT.format("BROADCAST", 600), "the sender"),
        (TIMEOUT.format("ALLREDUCE", 100), "a limit of only 100 s"),
        (TIMEOUT.format("ALLREDUCE", 1800), "last enqueued"),
        ("[Rank 2] ProcessGroupNCCL's watchdog got stuck for 480 seconds without", "TORCH_NCCL_HEARTBEAT_TIMEOUT_SEC"),
        ("[Rank 2] Received a dump signal due to a collective timeout from rank 3", "only told of a timeout"),
        ("RuntimeError: Timed out waiting 1800000ms for recv operation to complete", "this Gloo group"),
        (COMPLETION.format(5), "flushed"),
        ("w-0:7:9 [0] NCCL WARN NET/IB : mlx5_3:1 async fatal event on QP (0x7f): access violation", "dmesg"),
        ("RuntimeError: CUDA error: unspecified launch failure", "Xid 13"),
        ("HW Exception by GPU node-4 (Agent handle: 0x55) reason :GPU Hang", "a kernel can cause"),
    ],
)
def test_a_failure_in_training_is_told_by_its_kind(line, words):
    assert words in root([line], stepped=True).fix


@pytest.mark.parametrize(
    ("frames", "error", "words"),
    [
        (COLLECTIVE, UNIQUE_ID + "wait timeout after 600000ms, keys: /default_pg/0", "waited for rank 0"),
        (COLLECTIVE, "DistStoreError: wait timeout after 900000ms, keys: /none/torchelastic/role_info/1", "--nnodes"),
        (COLLECTIVE, NO_STORE + "(localhost, 29500).", "localhost is the pod itself"),
        ("trl/vllm_client.py:init_communicator", NO_STORE + "(0.0.0.0, 51216).", "vllm_server_host"),
        ("torch/c10d_rendezvous_backend.py:_create_tcp_store", NO_STORE + "(m-0, 29500).", "is_host=1"),
        ("trl/vllm_client.py:init_communicator", "RuntimeError: NCCL error: invalid usage", "on the same GPU"),
        ("trl/vllm_client.py:init_communicator", "RuntimeError: NCCL error: unhandled cuda error", "NCCL_CUMEM_ENABLE"),
        (COLLECTIVE, "RuntimeError: [gloo/transport/tcp/device.cc:276] ss1.ss_family == ss2.ss_family.", "IPv6"),
        (COLLECTIVE, "RuntimeError: HCCL function error: HcclGetRootInfo\nEJ0003: Failed to bind", "HCCL_IF_BASE_PORT"),
        ("deepspeed/a.py:pin_memory", DRIVER_OOM, "host memory was pinned"),
        ("torch/cuda/__init__.py:set_device", DRIVER_OOM, "CUDA context"),
        ("nemo_rl/a.py:import_model_from_hf_name", DRIVER_OOM, "batch size is not the cause"),
        ("a/b.py:prepare_model_inputs", DRIVER_OOM, "outside PyTorch's allocator"),
        ("transformers/t.py:evaluation_loop transformers/u.py:nested_concat", OOM, "eval_accumulation_steps"),
        ("transformers/t.py:evaluation_loop a/b.py:forward", OOM, "per_device_eval_batch_size"),
        ("a/b.py:f", "RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at CUDACachingAllocator.cpp", "MIG"),
        ("a/b.py:f", "RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED", "could not start"),
        ("a/b.py:f", "RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED", "an earlier kernel's failure"),
        ("a/b.py:f", "RuntimeError: CUDA error: initialization error", "forked"),
        ("a/b.py:f", "RuntimeError: CUDA driver error: operation not supported", "expandable_segments"),
        ("torch/storage.py:_share_cuda_", "RuntimeError: CUDA error: invalid argument", "CUDA IPC"),
        ("a/b.py:f", "RuntimeError: userbuffers-host.cpp:2 in function create_communicator: CUDA Error: no", "UB_SKIP"),
        (
            "a/b.py:f",
            "RuntimeError: Error 803: system has unsupported display driver / cuda driver combination",
            "compat",
        ),
        ("a/b.py:f", "RuntimeError: Triton Error [CUDA]: device kernel image is invalid", "TRITON_PTXAS_PATH"),
        ("a/b.py:f", "ValueError: Your setup doesn't support bf16/gpu.", "is_available()"),
        (
            "jax/a.py:f",
            "RuntimeError: Unable to initialize backend 'cuda': Backend 'cuda' is not in the list of known backends",
            "jax[cuda]",
        ),
    ],
)
def test_a_failure_at_the_start_is_told_by_its_kind(frames, error, words):
    assert words in root(traceback(frames, *error.splitlines())).fix


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/nvshmem/src/ibrc.cpp:418: non-zero status: 110 ibv_modify_qp failed", "NVSHMEM_HCA_LIST"),
        (OFI + "Couldn't open CQ. RC: -12, ERROR: Cannot allocate memory", "huge pages"),
        ("select.c:630  UCX  ERROR   no active messages transport to <no debug data>", "UCX_TLS"),
        ("MPIDI_OFI_mpi_init_hook(1602)....: OFI addrinfo() failed", "FI_PROVIDER"),
        ("No components were able to be opened in the pml framework.", "ompi_info"),
        ('There are not enough slots available in the system to satisfy the 4\nA "slot" is the PRRTE', "--hostfile"),
        ("No user exists for uid 1000", "/etc/passwd for uid 1000"),
        ('Load key "/root/.ssh/id_rsa": error in libcrypto', "last newline"),
        ("Bad owner or permissions on /root/.ssh/config", "configuration /root/.ssh/config"),
    ],
)
def test_a_transport_gets_its_own_settings(line, words):
    assert words in root(line.splitlines()).fix


@pytest.mark.parametrize(
    ("reason", "retry"),
    [
        ("NET/IB: read failed in ncclIbRoceGetVersionNum: Invalid argument", Retry.NO),
        ("Cuda failure 101 'invalid device ordinal'", Retry.ONCE),
    ],
)
def test_only_a_reason_with_one_cause_rules_out_a_retry(reason, retry):
    assert root(nccl(reason)).retry is retry


@pytest.mark.parametrize(
    ("said", "words"),
    [("none_dealloc: deallocating None", "drops references"), ("Aborted", "aborted in native code under step()")],
)
def test_a_crash_that_printed_its_stack_is_not_told_to_get_one(said, words):
    dump = ["Current thread 0x7f (most recent call first):", '  File "/lib/site-packages/fast/a.py", line 7 in step']
    fix = root([f"Fatal Python error: {said}", *dump], stepped=True).fix
    assert words in fix
    assert "PYTHONFAULTHANDLER" not in fix


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("torch/distributed/distributed_c10d.py:_tensor_to_object", "user-code-error"),
        ("torch/serialization.py:_legacy_load", "storage-failure"),
    ],
)
def test_a_bad_pickle_is_a_files_fault_only_if_it_came_from_one(frame, code):
    assert root(traceback(frame, "_pickle.UnpicklingError: invalid load key, 'x'.")).code == code
