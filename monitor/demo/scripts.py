"""The example jobs. They only print and exit, as real ones do: every verdict comes from the engine."""

import itertools
from collections.abc import Iterable

from monitor.demo.operators import mpi_job, pytorch_job, volcano_job
from monitor.demo.probes import rank_process
from monitor.demo.stage import Script, Stage
from monitor.model.objects import Manifest

CONFIG = """\
detect:
  launchTimeout: 20s
  stallTimeout: 15s
inspect:
  window: 5s
policy:
  mode: enforce
  enforceNamespaces: [research]
  notice: 10s
"""


def _train(stage: Stage, pod: Manifest, steps: Iterable[int]) -> Script:
    for step in steps:
        stage.say(pod, f"step {step} | loss {1.1 + 4 / (1 + step / 20):.4f} | lr 3.0e-04")
        yield 1


def trains_through_an_error(stage: Stage) -> Script:
    master, *_ = pytorch_job(stage, "language", "llama-finetune", pods=4, gpus=8)
    yield 1
    yield from _train(stage, master, range(1, 10))
    stage.say(
        master,
        "Traceback (most recent call last):",
        '  File "/app/report.py", line 41, in upload_metrics',
        "TimeoutError: the tracking server did not answer; will retry",
    )
    yield from _train(stage, master, itertools.count(10))


def asks_for_too_many_ranks(stage: Stage) -> Script:
    launcher, *_ = mpi_job(stage, "vision", "detr-sweep", workers=2, gpus=4, ranks=16)
    yield 2
    stage.say(launcher, "There are not enough slots available in the system to satisfy the 16 slots")
    stage.crash(launcher)


def hangs_at_launch(stage: Stage) -> Script:
    mpi_job(stage, "vision", "resnet-imagenet", workers=4, gpus=4, ranks=16)
    yield 0


def hangs_in_silence(stage: Stage) -> Script:
    pods = pytorch_job(stage, "vision", "sam-pretrain", pods=8, gpus=8)
    yield 1
    yield from _train(stage, pods[0], range(1, 6))
    for node, pod in enumerate(pods):
        ranks = range(8 * node, 8 * node + 8)
        stage.processes[pod["metadata"]["name"]] = tuple(rank_process(each, 64, blocked=each == 17) for each in ranks)


def keeps_exiting(stage: Stage) -> Script:
    master, *_ = volcano_job(stage, "speech", "whisper-distil", workers=1, gpus=1)
    for attempt in itertools.count():
        yield 1
        stage.say(
            master,
            "Traceback (most recent call last):",
            '  File "/app/train.py", line 7, in <module>',
            "    import torchaudio",
            "ModuleNotFoundError: No module named 'torchaudio'",
        )
        stage.crash(master)
        yield 2 ** min(attempt + 1, 8)
        stage.start(master)


def fails_where_we_enforce(stage: Stage) -> Script:
    master, *_ = pytorch_job(stage, "research", "protein-fold", pods=2, gpus=8)
    for attempt in itertools.count():
        yield 2
        if not stage.has(master):
            return
        stage.say(master, "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 18.00 GiB")
        stage.crash(master)
        yield 2 ** (attempt + 1)
        if not stage.has(master):
            return
        stage.start(master)


def loses_a_gpu(stage: Stage) -> Script:
    master, *workers = pytorch_job(stage, "language", "mixtral-pretrain", pods=8, gpus=8)
    yield 1
    yield from _train(stage, master, range(1, 18))
    stage.say(workers[2], "[rank27]: RuntimeError: CUDA error: uncorrectable ECC error encountered")
    yield 8
    for node, pod in enumerate((master, *workers)):
        if pod is not workers[2]:
            stage.say(
                pod,
                f"[rank{8 * node}]:[E ProcessGroupNCCL.cpp:616] [Rank {8 * node}] Watchdog caught collective operation "
                "timeout: WorkNCCL(SeqNum=4127, OpType=ALLREDUCE, NumelIn=1048576, NumelOut=1048576, "
                "Timeout(ms)=8000) ran for 8012 milliseconds before timing out.",
            )


def recovers_from_slow_dns(stage: Stage) -> Script:
    launcher, worker, *_ = mpi_job(stage, "speech", "conformer-asr", workers=2, gpus=2, ranks=4)
    for _attempt in range(3):
        yield 1
        stage.say(
            launcher,
            f"ssh: Could not resolve hostname {worker['metadata']['name']}.conformer-asr: Name or service not known",
        )
        stage.crash(launcher, 255)
        yield 3
        stage.start(launcher)
    yield from _train(stage, launcher, itertools.count(1))


SCRIPTS = (
    trains_through_an_error,
    asks_for_too_many_ranks,
    hangs_at_launch,
    hangs_in_silence,
    keeps_exiting,
    fails_where_we_enforce,
    loses_a_gpu,
    recovers_from_slow_dns,
)
