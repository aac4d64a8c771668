"""Jobs that failed in the days before the demo, and are gone. Their incidents too come from the engine."""

from monitor.demo.operators import mark_failed, pytorch_job
from monitor.demo.stage import Script, Stage
from monitor.model.objects import Manifest

_MINUTE, _HOUR = 60, 3600
_WATCHDOG = (
    "[E ProcessGroupNCCL.cpp:616] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9120, "
    "OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600031 milliseconds before timing out."
)
DAYS_AGO = 3


def _trains(stage: Stage, master: Manifest, steps: int) -> Script:
    yield from (0, 5, 0)
    for step in range(steps):
        yield _HOUR if step else 9 * _MINUTE
        stage.say(master, f"step {100 * (step + 1)} | loss {1.1 + 4 / (1 + step):.4f} | lr 3.0e-04")
        yield 0


def _dies(stage: Stage, pods: list[Manifest], culprit: Manifest, line: str, *, held_for: float) -> Script:
    """The other pods keep their GPUs until somebody notices."""
    yield 7 * _MINUTE
    stage.say(culprit, line)
    stage.crash(culprit)
    mark_failed(stage, stage.owner_of(culprit))
    yield from (0, 5, 0, held_for)  # its last words are read in the seconds after
    stage.delete(stage.owner_of(culprit), *pods)
    yield 0


def _hangs(stage: Stage, pods: list[Manifest], culprit: Manifest, line: str) -> Script:
    """Overnight, in a namespace that is only observed."""
    yield 7 * _MINUTE
    stage.say(culprit, line)
    yield 10 * _MINUTE
    for pod in pods:
        if pod is not culprit:
            stage.say(pod, _WATCHDOG)
    yield from (0, 6 * _HOUR, *(0, 5) * 5, 8 * _HOUR)  # a stall is called only after fresh reads
    stage.delete(stage.owner_of(culprit), *pods)
    yield 0


def earlier_days(stage: Stage) -> Script:
    """A pause of 0 lets the engine look."""
    pods = pytorch_job(stage, "language", "t5-summaries", pods=2, gpus=8)
    yield from _trains(stage, pods[0], 5)
    line = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
    yield from _dies(stage, pods, pods[0], line, held_for=_MINUTE)

    yield 12 * _HOUR
    pods = pytorch_job(stage, "vision", "vit-ablation", pods=4, gpus=4)
    yield from _trains(stage, pods[0], 12)
    line = "[rank9]: RuntimeError: CUDA error: uncorrectable ECC error encountered"
    yield from _hangs(stage, pods, pods[2], line)

    yield 12 * _HOUR
    pods = pytorch_job(stage, "speech", "tts-vocoder", pods=2, gpus=2)
    yield from _trains(stage, pods[0], 4)
    line = "OSError: [Errno 28] No space left on device: '/checkpoints/step-400.pt'"
    yield from _dies(stage, pods, pods[0], line, held_for=2 * _HOUR)
