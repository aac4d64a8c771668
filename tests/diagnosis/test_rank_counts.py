"""What ranks say of their number and their devices, against what the job holds."""

import pytest

from monitor.model.job import State, Style
from tests.support.builders import T0, current, ended, exited, job, leader, log, pod, report, steps

JOINING = "initializing deepspeed distributed: GLOBAL_RANK: {}, MEMBER: {}/{}"
COLLISION = "NCCL WARN Duplicate GPU detected : rank {} and rank {} both on CUDA device 3b000"


def joining(size, gpus, then=()):
    pods = leader(Style.PEERS, gpus=gpus), pod("worker", gpus=gpus)
    logs = [log(each, [(20, JOINING.format(rank, rank + 1, size)), *then]) for rank, each in enumerate(pods)]
    return job(Style.PEERS, *pods), *logs


@pytest.mark.parametrize(
    ("size", "gpus", "cause"),
    [
        (16, 4, "world-size-mismatch"),
        (3, 4, "world-size-mismatch"),
        (3, 0, "world-size-mismatch"),
        (8, 4, "launcher-stalled"),
        (4, 4, "launcher-stalled"),
        (8, 0, "launcher-stalled"),
    ],
)
def test_a_stalled_launch_waits_for_a_group_that_does_not_fit(size, gpus, cause):
    result = report(*joining(size, gpus), at=1000)
    assert result.root_cause == cause
    assert set(current(result).values()) == {("error", "suspected")}


@pytest.mark.parametrize(("then", "at"), [((), 200), (steps(30, 1000), 1000)])
def test_a_group_larger_than_the_gpus_is_no_fault_while_it_starts_or_trains(then, at):
    assert report(*joining(16, 4, then), at=at).verdict == "healthy"


def torchrun(processes):
    return ("torchrun", "--nnodes=1", f"--nproc-per-node={processes}", "train.py")


@pytest.mark.parametrize(
    ("command", "ranks", "cause"),
    [
        (torchrun(4), (3, 1), "user-code-error"),
        (torchrun(4), (0, 4), "slots-exceed-resources"),
        (torchrun(8), (0, 1), "slots-exceed-resources"),
        (("./train.sh",), (0, 1), "slots-exceed-resources"),
    ],
)
def test_ranks_that_collide_on_a_gpu(command, ranks, cause):
    master = leader(Style.PEERS, ended(exited(1, 10, 32)), command=command, gpus=4)
    failed = job(Style.PEERS, master, state=State.FAILED, state_since=T0 + 33)
    result = report(failed, log(master, [(30, COLLISION.format(*ranks))]), at=100)
    assert (result.root_cause, current(result)) == (cause, {cause: ("error", "confirmed")})


def test_a_collision_that_training_outlives_is_no_fault():
    master = leader(Style.PEERS, command=torchrun(4), gpus=4)
    lines = [(30, COLLISION.format(0, 1)), *steps(60, 1000)]
    assert report(job(Style.PEERS, master), log(master, lines), at=1000).verdict == "healthy"
