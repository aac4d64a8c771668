"""Snapshots of one very large job."""

import json
from enum import StrEnum
from pathlib import Path

from benchmarks.rig import logtext, objects
from tests.support.kubelet import stamp

NOW = 1_800_000_000
_STARTED = NOW - 1700
_LAST_STEP = NOW - 1500


class Fate(StrEnum):
    HEALTHY = "healthy"
    HUNG = "hung"
    FAILING = "failing on every rank"


def write_large_job(folder: Path, pods: int, fate: Fate) -> None:
    """Every rank shows its progress. In a job that fails, each then runs out of memory, one of them a moment sooner."""
    job = objects.pytorch_job("ml", "pretrain", pods, _STARTED)
    items = [job]
    for rank in range(pods):
        pod = objects.running_pod(job, rank, f"node-{rank}", _STARTED + rank % 30)
        del pod["metadata"]["managedFields"]  # as kubectl leaves them out
        items.append(pod)
        log = folder / "logs" / "ml" / pod["metadata"]["name"] / f"{objects.CONTAINER}.log"
        log.parent.mkdir(parents=True)
        log.write_bytes(rank_log(fate, sooner=rank == pods // 2))
    (folder / "objects.json").write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": items}))
    (folder / "snapshot.yaml").write_text(f"capturedAt: {objects.timestamp(NOW)}\n")


def write_tracebacks(folder: Path, megabytes: float) -> None:
    """One pod whose log is nothing else."""
    write_large_job(folder, 1, Fate.HUNG)
    (log,) = folder.glob("logs/*/*/*.log")
    count = int(megabytes * 1e6 / len(_lines(0, *logtext.OUT_OF_MEMORY)))
    with log.open("wb") as out:
        for number in range(count):
            out.write(_lines(_STARTED + 40 + 1000 * number / count, *logtext.OUT_OF_MEMORY))


def rank_log(fate: Fate, sooner: bool = False) -> bytes:
    last = NOW - 5 if fate is Fate.HEALTHY else _LAST_STEP
    if fate is not Fate.FAILING:
        return b"".join(_lines(last - 8 * (20 - step), f"step {step} loss 0.5") for step in range(1, 21))
    bar = "".join(f"\r {n}%|#| {n}/100 [{n // 60:02}:{n % 60:02}<9:00, 1.00s/it]" for n in range(1, 41))
    return _lines(last - 60, bar) + _lines(last - sooner, *logtext.OUT_OF_MEMORY)


def _lines(at: float, *texts: str) -> bytes:
    return b"".join(b"%b %b\n" % (stamp(at), text.encode()) for text in texts)
