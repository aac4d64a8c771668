"""Ranks that start slowly, against ranks that never meet."""

import pytest

from monitor.model.job import Style
from tests.support.builders import (
    current,
    job,
    leader,
    log,
    pod,
    report,
)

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
