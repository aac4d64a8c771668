"""Help speaks of this job: of its error, its frames, its phase and its settings."""

import json
from pathlib import Path
from string import Formatter

import pytest
import re2
import yaml
from msgspec.structs import replace

from monitor.diagnosis.help import wordings
from monitor.diagnosis.help.wordings import load
from monitor.model.codes import CODES
from monitor.model.job import State, Style
from monitor.model.objects import Container, PodSpec
from monitor.model.settings import UserSignature
from tests.support.builders import (
    MAIN,
    T0,
    backing_off,
    ended,
    event,
    exited,
    job,
    leader,
    log,
    pod,
    report,
    steps,
    waiting,
)
from tests.support.golden import TESTS, rendered

LIB = "/usr/lib/python3.12/site-packages/"
OOM = (
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate {} GiB. GPU 1 has a total capacity of 80.00 GiB of "
    "which 1.00 GiB is free. Including non-PyTorch memory, this process has {} GiB memory in use. Of the allocated "
    "memory 30.00 GiB is allocated by PyTorch, and {} GiB is reserved by PyTorch but unallocated. If reserved but "
    "unallocated memory is large try setting PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True to avoid fragmentation."
)
FULL = OOM.format("2.00", "79.00", "0.10")
WATCHDOG = (
    "[Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum={}, OpType=ALLREDUCE, NumelIn={}, "
    "NumelOut=1, Timeout(ms)=600000) ran for 600050 milliseconds before timing out."
)
COMPLETION = "w-0:7:9 [0] NCCL WARN NET/IB : Got completion from peer 10.0.1.0<4123> with status={} opcode=0 len=0"
ILLEGAL = "RuntimeError: CUDA error: an illegal memory access was encountered"


def traceback(frames, *lines):
    """Frames are `file:function` in installed packages, under the job's own script."""
    places = [("/app/train.py", "main"), *((LIB + each).split(":") for each in frames.split())]
    return ["Traceback (most recent call last):", *(f'  File "{f}", line 9, in {name}' for f, name in places), *lines]


def root(lines, *, stepped=False, env=(), **settings):
    spec = PodSpec((Container(MAIN, gpus=8, memory=2**36, env=env),), MAIN, "Never")
    master = leader(Style.PEERS, ended(exited(1, 10, 201)), spec=spec)
    failed = job(Style.PEERS, master, pod("worker", spec=spec), state=State.FAILED, state_since=T0 + 202)
    said = [*(steps(30, 190) if stepped else ()), *((200, line) for line in lines)]
    return report(failed, log(master, said), at=260, **settings).findings[0]


@pytest.mark.parametrize(
    ("frames", "error", "words"),
    [
        (
            "trl/a.py:f",
            "TypeError: LLM.__init__() got an unexpected keyword argument 'task'",
            "trl passes task to LLM.",
        ),
        ("trl/a.py:f", "TypeError: init() missing 1 required positional argument: 'x'", "trl calls init() with other"),
        ("vllm/a.py:f", "AttributeError: 'Qwen2Config' object has no attribute 'rope'", "vllm expects Qwen2Config to"),
        ("vllm/a.py:f", "AttributeError: 'NoneType' object has no attribute 'shape'", "f() in vllm got None"),
        ("trl/a.py:f", "AttributeError: 'list' object has no attribute 'keys'", "got a list where"),
        ("trl/a.py:f", "ModuleNotFoundError: No module named 'vllm.lora.models'", "vllm is installed but has no"),
        ("trl/a.py:f", "ImportError: /l/libtorch_cuda.so: undefined symbol: ncclCommSplit", "the nccl library that"),
        ("vllm/a.py:f", "KeyError: 'layers.0.mlp.gate_up_proj.weight'", "has no parameter layers.0.mlp"),
        ("trl/a.py:f", "AssertionError: Rank 1: found NaN in local grad norm in backward pass", "the loaded weights"),
        ("trl/a.py:f", "KeyError: 'prompt'", "f() in trl looks up 'prompt'"),
        ("vllm/a.py:f", "ValueError: Model architectures ['X'] are not supported for now.", "installed vllm does not"),
        ("vllm/a.py:f transformers/b.py:g", "ValueError: 'aimv2' is already used by a Transformers config", "vllm reg"),
        ("trl/a.py:f", "AssertionError: only support equal chunk. Got size 7 and chunk 8.", "the job's 16 GPUs"),
        ("trl/a.py:f", "RuntimeError: Expected all tensors to be on the same device", "not on the rank's GPU"),
        ("trl/a.py:f", "RuntimeError: expected mat1 and mat2 to have the same dtype", "another precision"),
        ("trl/a.py:f", "RuntimeError: aten.mm.default: got mixed torch.Tensor and DTensor", "sharded parameter"),
        ("trl/a.py:f", "RuntimeError: shape '[2, 8]' is invalid for input of size 9", "two shapes disagree in f()"),
        ("vllm/a.py:load_weights", "AssertionError: shape (8, 4) != (4, 4)", "a weight has another shape"),
        ("trl/a.py:f", "RuntimeError: Error(s) in loading state_dict for Net:", "weights and the model disagree"),
        ("trl/a.py:f", "ValueError: Image features and image tokens do not match: 3, 4", "image tokens than"),
        ("trl/a.py:f", "ValueError: too many values to unpack (expected 4)", "f() in trl unpacks"),
        ("trl/a.py:f", "TypeError: cannot pickle '_thread.lock' object", "pass plain values"),
        ("trl/a.py:f", "NameError: name 'apex' is not defined", "a bug in trl"),
        ("trl/a.py:f", "NotImplementedError: packing with LoRA", "this trl does not support"),
        ("torch/_inductor/a.py:f", "torch._inductor.exc.LoweringException: no", "compilation fails"),
        ("trl/a.py:f", "RuntimeError: pidfd_getfd: Operation not permitted", "SYS_PTRACE"),
        (
            "vllm/a.py:f",
            "AssertionError: Expandable segments are not compatible with memory pool.",
            "cannot sleep with",
        ),
        ("trl/a.py:f", "_pickle.UnpicklingError: Weights only load failed.", "weights_only=False"),
        ("trl/a.py:f", "HFValidationError: Repo id must be in the form 'repo_name': '/m/q'. Use", "/m/q is not a dir"),
        ("trl/a.py:f", "omegaconf.errors.ConfigAttributeError: Key 'lr' is not in struct", "configuration has no lr"),
        ("flashinfer/a.py:f", "FileNotFoundError: [Errno 2] No such file or directory: 'ninja'", "runs ninja"),
        (
            "trl/a.py:load_checkpoint",
            "FileNotFoundError: no model at /ckpt/2/model",
            "resumes from lacks /ckpt/2/model",
        ),
        ("trl/a.py:f", "ImportError: libc.so.6: version `GLIBC_2.32' not found (required by /l/fast.so)", "fast was"),
        (
            "trl/a.py:f vllm/b.py:g",
            "AssertionError",
            "read the code at b.py:9",
        ),
        ("vllm/a.py:f", "AttributeError: 'Cfg' object has no attribute 'a'. Did you mean: 'b'?", "vllm expects Cfg"),
        ("verl/a.py:f", "AssertionError: Train dataloader is empty!", "no batch is left"),
        ("verl/a.py:f", "NotImplementedError", "f() in verl has no branch"),
        ("vllm/lora/a.py:f", "ValueError: rank 64", "vllm's code for LoRA"),
        ("trl/a.py:f torch/nn/modules/conv.py:g", "RuntimeError: Input type (a) and weight type (b)", "f() in trl got"),
        ("transformers/a.py:eager_attention_forward torch/nn/functional.py:softmax", FULL, "without a fused kernel"),
        ("torch/optim/adam.py:step", FULL, "states do not shrink with the batch"),
        ("transformers/a.py:from_pretrained", FULL, "while weights were loaded"),
        ("transformers/a.py:save_pretrained", FULL, "in the save, which needs room"),
        ("verl/a.py:update_weights", FULL, "trainer and engine both hold weights"),
        ("vllm/a.py:capture_model", FULL, "CUDA graphs need memory"),
        ("vllm/a.py:profile_run", FULL, "before the engine served anything"),
        ("vllm/a.py:execute_model", FULL, "too little for activations"),
        ("torch/a.py:init_process_group", FULL, "free while a process group was set up"),
        ("torch/a.py:cross_entropy", FULL, "2.00 GiB was asked for with 1.00 GiB of 80.00 GiB free for the logits"),
        ("torch/a.py:f", FULL, "tensors hold 30.00 GiB"),
        ("torch/a.py:f", OOM.format("256.00", "79.00", "0.10"), "one tensor of 256.00 GiB cannot fit"),
        ("torch/a.py:f", OOM.format("40.00", "79.00", "9.00"), "a tensor of 40.00 GiB is outsize"),
        ("torch/a.py:f", OOM.format("2.00", "31.00", "0.10"), "about 48 GiB of that GPU is held outside"),
        ("torch/a.py:f", OOM.format("2.00", "79.00", "9.00"), "holds 9 GiB in pieces"),
        ("vllm/custom_all_reduce.py:f", "RuntimeError: CUDA error: invalid argument", "disable_custom_all_reduce"),
        ("torch/a.py:f", "RuntimeError: CUDA error: invalid configuration argument", "refused for its arguments"),
        ("vllm/a.py:sleep", ILLEGAL, "as the engine slept or woke"),
        ("flash_attn/a.py:f", ILLEGAL, "a kernel of flash_attn"),
        ("torch/a.py:f", ILLEGAL, "before any step"),
        ("torch/a.py:f", "RuntimeError: CUDA error: operation not permitted when stream is capturing", "cannot record"),
        (
            "torch/a.py:f",
            "RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling",
            "that PyTorch was built with",
        ),
        ("torch/a.py:f", "RuntimeError: No CUDA GPUs are available", "the pod asks for GPUs (8)"),
        (
            "torch/a.py:f",
            "RuntimeError: The NVIDIA driver on your system is too old (found version 11060).",
            "CUDA 11.6",
        ),
        ("trl/vllm_client.py:init_communicator", "torch.distributed.DistNetworkError: no", "weight-sync group"),
        ("torch/a.py:f", "ncclInvalidUsage: This usually reflects invalid usage of NCCL library.", "no network fault"),
        ("torch/a.py:f", "OSError: [Errno 28] No space left on device", "the error names no file"),
        ("vllm/a.py:f", "TimeoutError: RPC call to execute_model timed out.", "did not answer in time"),
    ],
)
def test_an_exception_is_read_with_its_frames(frames, error, words):
    assert words in root(traceback(frames, error)).fix


@pytest.mark.parametrize(
    ("lines", "stepped", "words"),
    [
        ([WATCHDOG.format(1, 1)], False, "one of the group's first collectives"),
        ([WATCHDOG.format(900, 1)], True, "in a barrier"),
        ([WATCHDOG.format(900, 4096)], True, "last enqueued numbers"),
        (["w-0:7:9 [0] alloc.h:1 NCCL WARN Cuda failure 1 'invalid argument'"], False, "one of NCCL's own calls"),
        (["w-0:7:9 [0] alloc.h:1 NCCL WARN Cuda failure 2 'out of memory'"], False, "outside PyTorch's cache"),
        (["socketProgress: Connection closed by remote peer 10.0.1.0<4>"], True, "lost its connection to 10.0.1.0"),
        (["AssertionError: world size (16) is not divisible by tensor parallel size (3)"], False, "has 16 GPUs"),
        (["RuntimeError: CUDA error: uncorrectable ECC error encountered"], True, "off node node-master-0"),
        (
            ["RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized"],
            False,
            "fabricm",
        ),
        (
            traceback("vllm/a.py:f", "    assert len(seqs) == 1", "AssertionError"),
            False,
            "`assert len(seqs) == 1` does",
        ),
        (["tee: /out/a.log: No space left on device"], True, "the volume that holds /out/a.log"),
        ([COMPLETION.format(12)], False, "suspect the set-up"),
        ([COMPLETION.format(12)], True, "link flaps"),
        ([COMPLETION.format(4)], False, "NCCL_NET_GDR_LEVEL=0"),
        (["E0304 failed (exitcode: -9) local_rank: 0 (pid: 7) of binary: python"], True, "its limit of 64 GiB"),
        (["E0304 failed (exitcode: -7) local_rank: 0 (pid: 7) of binary: python"], True, "/dev/shm first"),
        (
            ["[2025-03-04 10:00:39,078 C 71 71] core_worker.cc:219:  Check failed: owned"],
            True,
            "(owned, in core_worker",
        ),
        (traceback("torch/a.py:f", FULL), True, "though step 17 had fitted"),
        (traceback("torch/utils/data/a.py:fetch", "ValueError: no"), True, "log the sample"),
        (
            [
                "a.py:1: UserWarning: CUDA initialization: Error 802: system not yet initialized",
                *traceback("torch/a.py:f", "ValueError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!"),
            ],
            False,
            "nvidia-fabricmanager",
        ),
        (
            [
                "Fatal Python error: Segmentation fault",
                *("Thread 0x01 (most recent call first):", f'  File "{LIB}tqdm/a.py", line 3 in run'),
                *("Current thread 0x02 (most recent call first):", f'  File "{LIB}apex/a.py", line 3 in fused'),
                '  File "/app/train.py", line 3 in main',
            ],
            True,
            "under fused() in apex crashed",
        ),
        (
            traceback(
                "torch/distributed/checkpoint/a.py:save",
                "torch.distributed.checkpoint.api.CheckpointException: CheckpointException ranks:dict_keys([0])",
                "Traceback (most recent call last): (RANK 0)",
                '  File "a.py", line 5, in finish',
                "io.UnsupportedOperation: fileno",
            ),
            True,
            '"UnsupportedOperation: fileno", which is no I/O error',
        ),
    ],
)
def test_an_error_is_read_with_what_came_before_and_after(lines, stepped, words):
    assert words in root(lines, stepped=stepped).fix


BACKTRACE = [
    "[w-0:73  :0:73] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x28)",
    " 0  /opt/ucx/lib/libucs.so.0(ucs_handle_error+0x2e4) [0x7fc9bfe5e654]",
    " 1  /usr/lib/libc.so.6(+0x45330) [0x7fca28dd3330]",
    " 2  /opt/ompi/lib/libmpi.so.40(ompi_group_incl+0x48) [0x7fca27ace148]",
    f" 3  {LIB}torch/lib/libtorch_cpu.so(_ZN4c10d5GroupE+0xaf) [0x7fca1421685f]",
]
TORCHRUN = "E0304 failed (exitcode: -11) local_rank: 0 (pid: 7) of binary: python"
NCCL_CALL = "w-0:7:9 [0] alloc.h:1 NCCL WARN Cuda failure 999 'unknown error'"


@pytest.mark.parametrize(
    ("lines", "stepped", "words", "ruled_out"),
    [
        ([NCCL_CALL], True, "its set-up did work", "NCCL_P2P_DISABLE"),
        (["RuntimeError: No CUDA GPUs are available"], True, "its image suits them", "libcuda"),
        (["RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling"], True, "that batch", "LD_LIBRARY"),
        (["RuntimeError: HIP error: an illegal memory access was encountered"], True, "AMD_SERIALIZE", "CUDA_LAUNCH"),
        (["[CUDA_ERROR_NOT_PERMITTED] in expression cuMemCreate(&handle)"], False, "IMEX channel", "NCCL"),
        (BACKTRACE, False, "ompi_group_incl() of libmpi, called from libtorch_cpu", "torchrun"),
        (
            traceback("", "requests.exceptions.RetryError: 500 Server Error: no for url: http://box:90/start"),
            False,
            "box:90 answers 500",
            "address is right",
        ),
        (BACKTRACE, True, "another version of libmpi", "built for"),
        ([*BACKTRACE, TORCHRUN], False, "torchrun started it", "another version"),
        (["E0304 failed (exitcode: -4) local_rank: 0 (pid: 7) of binary: python"], False, "/proc/cpuinfo", "memory"),
        (traceback("", "TypeError: f() got an unexpected keyword argument 'a'"), False, "out of the call", "pins"),
        (traceback("vllm/a.py:f", "ModuleNotFoundError: No module named 'vllm._C'"), False, "lacks its own", "pins"),
        (traceback("trl/a.py:f", "ValueError: set dtype or path, not both"), False, "a.py:9", "precision"),
        (
            [*traceback(""), '  File "/opt/nemo_rl/models/megatron/a.py", line 7, in f', "ValueError: no"],
            False,
            "in nemo_rl itself",
            "in megatron",
        ),
        (
            [
                "Memory on the node (IP: 10.0.2.0) where the task was running was 61.0GB / 64.0GB (0.96), which "
                "exceeds the memory usage threshold of 0.95. Top 10 memory users:",
                *("PID\tMEM(GB)\tCOMMAND", "71\t40.2\tray::Critic.save", "72\t0.6\tray::main"),
            ],
            True,
            "ray::Critic.save (40.2GB) and ray::main (0.6GB)",
            "fewer actors",
        ),
    ],
)
def test_help_offers_nothing_that_the_jobs_own_facts_rule_out(lines, stepped, words, ruled_out):
    fix = root(lines, stepped=stepped).fix
    assert words in fix
    assert ruled_out not in fix


@pytest.mark.parametrize(
    ("style", "stepped", "line", "words"),
    [
        (Style.PEERS, False, "ERROR Failed to load NCCL library from /l/n.so.2. It is expected", "from /l/n.so.2 and"),
        (Style.PEERS, False, "INFO Restoring from checkpoint /data/40", "the load of a checkpoint"),
        (Style.PEERS, False, "ERROR the cache server went away", "report an error"),
        (Style.PEERS, True, "  0%|          | 0/32 [00:00<?, ?it/s]", "at 0/32 of a loop"),
        (Style.PEERS, True, "skipped a sample after a ParseError in it", "has logged a ParseError"),
        (
            Style.RAY,
            False,
            "(raylet) Some workers of the worker process(7) have not registered within the timeout. The process is dead",
            "raylet.err",
        ),
    ],
)
def test_a_stall_is_read_with_its_last_words(style, stepped, line, words):
    first = leader(style)
    said = [*(steps(30, 190) if stepped else ()), (200, line)]
    assert words in report(job(style, first, pod("worker")), log(first, said), at=7200).findings[0].fix


def test_an_adapter_that_fails_in_one_pod_makes_that_pod_the_culprit():
    master, worker = leader(Style.PEERS, ended(exited(1, 10, 212))), pod("worker", 0, ended(exited(1, 10, 201)))
    logs = (
        log(worker, [(200, "w:7:9 [2] NCCL WARN Call to ibv_reg_mr_iova2 failed with error Invalid argument")]),
        log(
            master,
            [(210, "ncclRemoteError: A call failed possibly due to a network error or a remote process exiting")],
        ),
    )
    failed = job(Style.PEERS, master, worker, state=State.FAILED, state_since=T0 + 213)
    assert report(failed, *logs, at=260).culprit.pod == worker.name


@pytest.mark.parametrize(
    ("agent", "words", "retry"),
    [("/etc/mpi/kubexec.sh", "PRTE_MCA_plm_ssh_agent", "no"), ("ssh", "has exited 7 times", "yes")],
)
def test_a_launcher_that_keeps_failing_is_not_told_to_wait(agent, words, retry):
    """Nothing confirms this loop, so its exits alone leave the retry as it is."""
    launcher = leader(Style.LAUNCHER, backing_off(exited(255, 700, 702), 6))
    looping = job(Style.LAUNCHER, launcher, pod("worker"))
    roles = tuple(replace(role, injected_env=(("OMPI_MCA_plm_rsh_agent", agent),)) for role in looping.roles)
    said = [
        (701, "ssh: Could not resolve hostname worker-0: Name or service not known"),
        (701, "PRTE has lost communication with a remote daemon."),
    ]
    found = report(replace(looping, roles=roles), log(launcher, said), at=760).findings[0]
    assert words in found.fix
    assert found.retry == retry


def test_a_confirmed_loop_before_any_step_is_worth_only_one_more_try():
    (found,) = json.loads(rendered(TESTS / "incidents" / "mpi-dns-launcher-cannot-find-workers"))["jobs"]
    assert (found["findings"][0]["retry"], found["decision"]["rule"]) == ("once", "retry-once")


def test_the_library_the_caller_and_the_phase_are_named():
    fix = root(traceback("verl/a.py:update_weights vllm/b.py:put", "ValueError: no")).fix
    assert "by put() in vllm (b.py:9), called from /app/train.py:9 (main), during the weight sync" in fix


def test_an_errors_own_remedy_is_passed_on_and_its_boilerplate_is_not():
    said = (
        "ValueError: the cache is of another format.",
        "Please set cache_format=2. Please open an issue if it fails.",
    )
    found = root(traceback("vllm/a.py:f", *said, "INFO 03-04 Try the new dashboard!"))
    assert found.fix.count('Its own advice is: "Please set cache_format=2."') == 1
    assert "dashboard" not in found.fix
    assert "cache_format" not in found.help + found.message


def test_another_ranks_lines_are_not_taken_for_the_message():
    lines = [f"[rank0]: {line}" for line in traceback("vllm/a.py:f", "ValueError: the sizes are:")]
    fix = root([*lines, "[rank1]: Please set x=1.", "[rank0]: 3 and 4"]).fix
    assert '"ValueError: the sizes are: 3 and 4"' in fix
    assert "x=1" not in fix


@pytest.mark.parametrize("padding", range(30, 60, 3))
def test_no_cut_leaves_a_part_of_a_secret(padding):
    said = f"{'word ' * padding}postgres://me:hunter2secret@db/x"
    assert "hunter" not in root(traceback("", f"ValueError: {said}", f"Please use {said}")).fix


HUB = "requests.exceptions.ReadTimeout: HTTPSConnectionPool(host='huggingface.co', port=443): Read timed out. "
EFA = "w-0:7:9 [0] NCCL WARN NET/OFI Request 0x7f completed with error. RC: 103. Error: Unresponsive receiver"
EXISTS = "FileExistsError: [Errno 17] File exists: '/out/run'"
NO_SPACE = "OSError: [Errno 28] No space left on device"
ABORT = "[w-0:42] Signal: Aborted (6)"


def test_every_signatures_help_says_where_and_when():
    checked = 0
    for path in sorted((TESTS.parent / "monitor/logs/signatures").glob("*.yaml")):
        for each in yaml.load(path.read_text(), yaml.CSafeLoader):
            if each.get("weight") == "fatal" and not each.get("traceback"):
                found = root(each["matches"].splitlines()[:1], stepped=True)
                assert "master-0" in found.fix or "worker-0" in found.fix, each["name"]
                assert "step 17" in found.fix, each["name"]
                assert "py-spy" not in found.fix, each["name"]
                checked += 1
    assert checked > 150


@pytest.mark.parametrize(
    ("lines", "stepped", "words", "ruled_out"),
    [
        ([HUB + "(read timeout=10)"], False, "huggingface.co was reached, and did not answer within 10 s", "names"),
        ([EFA], False, "outbound as well as inbound", "has its RDMA"),
        ([EFA], True, "the set-up did work", "security group"),
        (["w-0:7:9 [0] NCCL WARN NET/OFI Unable to register memory (type = 2)"], False, "GPU memory", "memlock"),
        ([WATCHDOG.format(900, 1)], True, "each rank's last lines", "py-spy"),
        (["free(): corrupted unsorted chunks", ABORT], False, "found the heap corrupted", "first frames"),
        (["double free or corruption (out)"], False, "found the heap corrupted", "first frames"),
        ([ABORT], False, "ended on SIGABRT before any step", "one step"),
        (traceback("vllm/a.py:profile_run", FULL), False, "(max_num_batched_tokens)", "chunked-prefill"),
        (traceback("sglang/a.py:run_batch", FULL), False, "(mem-fraction-static)", "gpu_memory_utilization"),
        (traceback("trl/a.py:save_model", NO_SPACE), True, "the save after step 17 ran out of room", "even one"),
        (traceback("", "OSError: [Errno 95] Operation not supported: '/out/a'"), True, "a call on /out/a", "batch"),
        (["Error while creating shared memory segment /dev/shm/nccl-a (size 7)"], False, "64 MiB", "sizeLimit"),
        (["/app/run.sh: line 9: RANK: unbound variable"], False, "line 9 of /app/run.sh needs RANK", "traceback"),
        (["Permissions 0644 for '/k/id_rsa' are too open."], False, "names /k/id_rsa", "step 17"),
    ],
)
def test_help_carries_the_jobs_own_facts(lines, stepped, words, ruled_out):
    fix = root(lines, stepped=stepped).fix
    assert words in fix
    assert ruled_out not in fix


@pytest.mark.parametrize(("gpus", "retry", "words"), [(8, "once", "may have raced"), (1, "no", "is there already")])
def test_only_several_ranks_can_race(gpus, retry, words):
    spec = PodSpec((Container(MAIN, gpus=gpus),), MAIN, "Never")
    master = leader(Style.PEERS, ended(exited(1, 10, 201)), spec=spec)
    failed = job(Style.PEERS, master, state=State.FAILED, state_since=T0 + 202)
    found = report(failed, log(master, [(200, line) for line in traceback("", EXISTS)]), at=260).findings[0]
    assert (found.retry, words in found.fix) == (retry, True)


def test_a_server_that_keeps_failing_requests_has_not_stopped():
    master = leader(Style.PEERS)
    lines = traceback("sglang/a.py:handle_request", "KeyError: 'meta'")
    said = [(at, line) for at in range(200, 3600, 100) for line in lines]
    fix = report(job(Style.PEERS, master), log(master, said), at=3560).findings[0].fix
    assert "still up" in fix
    assert "in a request's handler" in fix
    assert "stopped" not in fix


@pytest.mark.parametrize(
    ("stepped", "line", "words"),
    [(True, "Deleting checkpoint 10", "checkpoint's save"), (True, "hm", "no peer"), (False, "hm", "no other pod")],
)
def test_a_lone_process_that_stalls_waits_for_no_peer(stepped, line, words):
    master = leader(Style.PEERS, spec=PodSpec((Container(MAIN, gpus=1),), MAIN, "Never"))
    said = [*(steps(30, 190) if stepped else ()), (200, line)]
    fix = report(job(Style.PEERS, master), log(master, said), at=7200).findings[0].fix
    assert words in fix
    assert not any(each in fix for each in ("others", "ranks", "worker"))


def test_a_launcher_that_cannot_resolve_its_own_name_is_the_culprit():
    launcher = leader(Style.LAUNCHER, ended(exited(255, 10, 12)))
    failed = job(Style.LAUNCHER, launcher, pod("worker"), state=State.FAILED, state_since=T0 + 13)
    said = [(11, f"ssh: Could not resolve hostname {launcher.name}: Name or service not known")]
    found = report(failed, log(launcher, said), at=90)
    assert found.culprit.pod == launcher.name
    assert "the very pod that looks it up" in found.findings[0].fix


def test_a_variable_that_help_names_is_shown_as_the_job_sets_it():
    env = (("NCCL_IB_HCA", "mlx5_0"), ("NCCL_DEBUG", "WARN"))
    assert "The job now sets NCCL_IB_HCA=mlx5_0." in root([COMPLETION.format(12)], env=env).fix


def test_an_administrators_help_is_kept():
    theirs = UserSignature(name="ours", pattern="SIGFPE", code="process-crashed", help="call us")
    master = leader(Style.PEERS, ended(exited(1, 10, 201)))
    digest = log(master, [(200, "*** SIGFPE received at time=1 on cpu 4 ***")])
    digest = replace(digest, hits=(replace(digest.hits[0], signature="ours", help="call us"),))
    failed = job(Style.PEERS, master, state=State.FAILED, state_since=T0 + 202)
    assert report(failed, digest, at=260, signatures=(theirs,)).findings[0].fix == "call us"


def test_every_remedy_uses_only_codes_circumstances_and_names_that_exist():
    conditions = {each.name for each in load().phases} | {
        *(
            "stepped",
            "recurring",
            "several-nodes",
            "one-pod",
            "ray",
            "unknown",
            "advised",
            "echo",
            "foreign-peer",
        ),
        *("logged", "blamed", "preempted", "offers-remedy", "every-node", "kubexec", "one-gpu"),
        *("one-process", "running", "repeating", "saving", "early", "own-name", "default-shm", "launcher", "init"),
        *("stock", "began", "outgrown", "spares-rank-0", "head-unready", "driver-lost", "occupied"),
    }
    names = {
        *("earlier", "absent", "all_in_one", "all_apart"),
        *("log", "pod", "nodes", "step", "since", "world", "widest", "pods", "phase", "peer", "gpus", "memory"),
        *(
            "advice",
            "warning",
            "its_help",
            "inner",
            "raiser",
            "library",
            "function",
            "frame",
            "caller",
            "feature",
            "assertion",
        ),
        *("shortfall", "impossible", "outsize", "others", "spare"),
        *("exits", "complaint", "native", "site", "itself"),
        *("who", "when", "stacks", "shm", "peer_port", "signal", "repeated", "file", "endpoint", "time_limit"),
        *("share", "eager", "batched", "wanted_gpus", "first_bad", "server"),
    }
    for each in (
        remedy for path in Path(wordings.__file__).parent.glob("remedies/*") for remedy in wordings.remedies_in(path)
    ):
        patterns = "\n".join((each.said, each.near, each.frames)).splitlines()
        groups = {name for pattern in patterns for name in re2.compile(pattern).groupindex}
        assert set(each.codes) <= set(CODES), each
        assert {name for condition in each.when for name in condition.lstrip("!").split("|")} <= conditions, each
        assert {name for _, name, _, _ in Formatter().parse(each.wording) if name} <= names | groups, each


@pytest.mark.parametrize(("at", "code"), [(30, "bad-launch-command"), (900, "user-code-error")])
def test_a_command_that_a_script_went_past_does_not_explain_a_much_later_exception(at, code):
    master = leader(Style.PEERS, ended(exited(1, 10, at + 1)))
    failed = job(Style.PEERS, master, state=State.FAILED, state_since=T0 + at + 2)
    said = [(15, "python: can't open file 'banner.py': [Errno 2] No such file or directory"), (20, "opening the data")]
    said += [(at, line) for line in traceback("", "AttributeError: 'Net' object has no attribute 'head'")]
    assert report(failed, log(master, said), at=at + 60).findings[0].code == code


def test_an_engine_that_dies_under_ray_is_looked_for_in_rays_own_logs():
    driver = leader(Style.RAY, ended(exited(1, 10, 201)))
    failed = job(Style.RAY, driver, pod("worker"), state=State.FAILED, state_since=T0 + 202)
    said = [(200, "RuntimeError: Engine core initialization failed. See root cause above.")]
    assert "worker-*.err" in report(failed, log(driver, said), at=260).findings[0].fix


def test_a_claim_that_the_kubelet_cannot_read_is_not_laid_on_the_driver():
    creating = pod("worker", 0, waiting("ContainerCreating"))
    failure = event(creating, "FailedPrepareDynamicResources", "fetch ResourceClaim gpus-0: not found", 650)
    fix = report(job(Style.PEERS, creating, events=(failure,)), at=700).findings[0].fix
    assert "cannot read the claim gpus-0 from the API server" in fix


@pytest.mark.parametrize(("stepped", "words"), [(False, "image, driver"), (True, "a fault that spread")])
def test_an_error_of_every_node_blames_the_image_only_before_a_step(stepped, words):
    pods = leader(Style.PEERS, ended(exited(1, 10, 201))), pod("worker", 0, ended(exited(1, 10, 201)))
    error = "RuntimeError: CUDA error: uncorrectable ECC error encountered"
    said = [*(steps(30, 190) if stepped else ()), (200, error)]
    failed = job(Style.PEERS, *pods, state=State.FAILED, state_since=T0 + 202)
    assert words in report(failed, *(log(each, said) for each in pods), at=260).findings[0].fix
