"""What a line is taken to show is no more than the source that prints it allows."""

import pytest

from monitor.model.codes import CODES
from monitor.model.digest import Tag
from tests.logs.scanning import scan, stamped


def hit_of(line):
    [hit] = scan(stamped([line])).hits
    return hit


@pytest.mark.parametrize(
    ("line", "aborted"),
    [
        ("torch.distributed.elastic.multiprocessing.errors.ChildFailedError:", True),
        ("[ERROR] [launch.py:321:sigkill_handler] ['python', 'train.py'] exits with return code = -9", True),
        ("[Rank 4] Watchdog caught collective operation timeout: WorkNCCL(OpType=BROADCAST)", True),
        ("MPI_ABORT was invoked on rank 2 in communicator MPI_COMM_WORLD", True),
        ("api.py:1002] failed (exitcode: -9) local_rank: 0 (pid: 8) of binary: python", False),
        ("subprocess.CalledProcessError: Command '['python', 'trial.py']' returned non-zero exit status 1.", False),
        ("ray.exceptions.RayTaskError(ValueError): ray::trial() (pid=7, ip=10.0.0.1)", False),
        ("horovod.common.exceptions.HorovodInternalError: Horovod has been shut down.", False),
        ("Process 2 exit with status code 255.", False),
        ("RuntimeError: Operation timed out!", False),
        ("XlaRuntimeError: DEADLINE_EXCEEDED: Barrier timed out. Id: save::1", False),
        ("This thread has been waiting for `acquire clique` for 10 seconds and may be stuck.", False),
        ("Open MPI detected an inbound MPI TCP connection request from a peer", False),
    ],
)
def test_only_a_last_word_says_that_ranks_are_aborted(line, aborted):
    assert (Tag.RUNTIME in hit_of(line).tags) is aborted


@pytest.mark.parametrize(
    "line",
    [
        "w-0:70:99 [0] NCCL WARN Failed to CUDA calloc 10485760 bytes",
        "Error while attaching to shared memory segment /dev/shm/nccl-AbCdEf (size 9637888)",
        "Error while creating shared memory segment /dev/shm/nccl-AbCdEf (size 9637888)",
        "w-0:70:99 [0] NCCL WARN Call to ibv_reg_mr failed with error Bad address",
        "w-0:70:70 [0] NCCL WARN Failed to initialize any NET plugin",
        "RuntimeError: DDP expects same model across all ranks, but Rank 1 has 9 params, while rank 0 has inconsistent"
        " 0 params.",
        "RuntimeError: [enforce fail at gloo/transport/tcp/device.cc:127] rp != nullptr. Unable to find address for: w",
        "RuntimeError: DataLoader worker (pid 7) is killed by signal: Bus error.",
        "ImportError: /shared/fast.so: cannot open shared object file: Stale file handle",
        "ERROR: No matching distribution found for torch",
        "ray.exceptions.RuntimeEnvSetupError: Failed to set up runtime environment.",
        "ValueError: Total available GPUs 8.0 is less than total desired GPUs 16",
        "OSError: 8388608 requested and 4096 written",
        "requests.exceptions.HTTPError: 503 Server Error: Service Unavailable for url: http://tracker/runs",
        "asyncio.exceptions.CancelledError",
        "Cannot bind any address.",
    ],
)
def test_line_with_several_causes_does_not_rule_out_a_retry(line):
    hit = hit_of(line)
    assert (hit.retry or CODES[hit.code].retry) != "no"


def test_what_sshd_prints_for_a_probe_is_not_known_to_be_the_clients():
    assert Tag.EITHER_END in hit_of("kex_exchange_identification: Connection closed by remote host").tags
    assert Tag.EITHER_END not in hit_of("Connection closed by 10.0.3.7 port 22").tags
