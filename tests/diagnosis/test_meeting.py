"""Ranks that start slowly, against ranks that never meet."""

import pytest

from monitor.model.job import State, Style
from tests.support.builders import (
    T0,
    current,
    ended,
    exited,
    job,
    leader,
    log,
    pod,
    report,
    running,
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


@pytest.mark.parametrize(
    ("restarts", "created", "cause"),
    [(0, 0, "rendezvous-failure"), (1, 0, "gang-out-of-step"), (0, 150, "gang-out-of-step")],
)
def test_a_task_has_restarted_only_if_its_pod_shows_it(restarts, created, cause):
    master = leader(Style.PEERS, ended(exited(134, 10, 201)))
    worker = pod("worker", status=running(160, restarts), created=created)
    failed = job(Style.PEERS, master, worker, state=State.FAILED, state_since=T0 + 202)
    said = "ABORTED: /job:jax_worker/replica:0/task:1 unexpectedly tried to connect with a different incarnation."
    assert report(failed, log(master, [(200, said)]), at=260).root_cause == cause
