"""Training logs in the styles of common trainers, with the chatter that comes between their steps."""

import random
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import count

Style = Callable[[random.Random, int, str], str]

OUT_OF_MEMORY = (
    "Traceback (most recent call last):",
    '  File "/workspace/train.py", line 412, in <module>',
    "    loss.backward()",
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 3 has a total capacity of 79.11 GiB",
)
RING = "trainer-master-0:71:412 [0] NCCL INFO Channel 03/0 : 0[0] -> 1[1] via P2P/CUMEM/read"
_CHATTER_SHARE = 0.2
_WORDS = ("web", "books", "code", "wiki", "papers", "forums", "news", "maths")


def _hugging_face(dice: random.Random, step: int, _: str) -> str:
    measures = {"loss": round(dice.uniform(1, 3), 4), "grad_norm": dice.uniform(0.1, 2)}
    return str(measures | {"learning_rate": 3e-4 / (1 + step / 1e4), "epoch": round(step / 1000, 3)})


def _megatron(dice: random.Random, step: int, clock: str) -> str:
    return (
        f" [{clock}] iteration {step:8d}/ 9000000 | consumed samples: {step * 1024:12d} | elapsed time per iteration "
        f"(ms): {dice.uniform(900, 1100):.1f} | learning rate: {3e-4 / (1 + step / 1e4):.6E} | global batch size:  1024"
        f" | lm loss: {dice.uniform(1, 3):.6E} | loss scale: 1.0 | grad norm: {dice.uniform(0.1, 2):.3f} |"
    )


def _torchtitan(dice: random.Random, step: int, clock: str) -> str:
    return (
        f"[rank{dice.randrange(8)}]:[titan] {clock},{dice.randrange(1000):03d} - root - INFO - step: {step}  loss: "
        f"{dice.uniform(1, 3):.4f}  memory: {dice.uniform(60, 70):.2f}GiB  tps: {dice.randrange(5000, 7000):,}"
    )


def _plain(dice: random.Random, step: int, _: str) -> str:
    return (
        f"Epoch: [{step // 5005}][{step % 5005:4d}/5005]\tTime {dice.uniform(0.2, 0.4):6.3f} "
        f"({dice.uniform(0.2, 0.4):6.3f})\tLoss {dice.uniform(1, 3):.4e}\tAcc@1 {dice.uniform(50, 80):6.2f}"
    )


STYLES: tuple[Style, ...] = (_hugging_face, _megatron, _torchtitan, _plain)


def _chatter(dice: random.Random, clock: str) -> str:
    """One in five of these has a hash in it, and so is unlike any line before."""
    rank, word = dice.randrange(64), dice.choice(_WORDS)
    match dice.randrange(5):
        case 0:
            return f"{clock} INFO data: rank {rank} opened s3://corpus/{word}/{dice.getrandbits(64):016x}.parquet"
        case 1:
            return f"{clock} INFO data: prefetch queue for {word} holds {dice.randrange(64)} of 64 buffers"
        case 2:
            return f"[Rank {rank}] memory (MB) | allocated: {dice.uniform(4e4, 7e4):.2f} | reserved: 71234.0"
        case 3:
            return (
                f"trainer-worker-{rank}:{dice.randrange(999)}:{dice.randrange(999)} [0] NCCL INFO Connected all rings"
            )
    return "/opt/conda/lib/python3.11/site-packages/torch/utils/checkpoint.py:90: UserWarning: None of the inputs have requires_grad=True"  # noqa: E501


def training_log(seed: int, start: float, lines_per_second: float = 1) -> Iterator[tuple[float, str]]:
    """Times and lines without end. The seed chooses the style."""
    dice, style, steps = random.Random(seed), STYLES[seed % len(STYLES)], count(1)
    for number in count():
        at = start + number / lines_per_second
        clock = datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%d %H:%M:%S")
        yield at, _chatter(dice, clock) if dice.random() < _CHATTER_SHARE else style(dice, next(steps), clock)
