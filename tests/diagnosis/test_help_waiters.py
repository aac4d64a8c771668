"""Help for a collective's timeout compares the ranks that reported it."""

import pytest
from msgspec.structs import replace

from monitor.model.job import State, Style
from tests.support.builders import T0, ended, exited, job, leader, log, pod, report, steps


def timeout(rank, number=900, size=4096, operation="ALLREDUCE", at=800, within=None):
    return at, (
        f"[rank{rank}]:[Rank {rank if within is None else within}] Watchdog caught collective operation timeout: "
        f"WorkNCCL(SeqNum={number}, OpType={operation}, NumelIn={size}, NumelOut=1, Timeout(ms)=600000) ran for 600050"
    )


def fix_for(calls, said=(), unread=None):
    """`calls` has what is unusual about each rank's timeout, or None for a rank that reported none."""
    first, *others = (None if call is None else ended(exited(1, 10, 1501)) for call in calls)
    pods = [leader(Style.PEERS, first), *(pod("worker", index, status) for index, status in enumerate(others))]
    timeouts = [[] if call is None else [timeout(rank, **call)] for rank, call in enumerate(calls)]
    logs = [log(each, [*(said or steps(30, 190)), *lines]) for each, lines in zip(pods, timeouts, strict=True)]
    logs = [replace(each, error="forbidden") if rank == unread else each for rank, each in enumerate(logs)]
    return report(job(Style.PEERS, *pods, state=State.FAILED, state_since=T0 + 1502), *logs, at=1560).findings[0].fix


@pytest.mark.parametrize(
    ("calls", "words"),
    [
        ([{}, {}, None, {}], "only rank 2 did not time out"),
        ([{}] * 4, "none was late"),
        ([{}, {}, {"size": 8}], "different calls (ALLREDUCE of 4096 elements and ALLREDUCE of 8 elements)"),
        ([{"operation": "ALLTOALL_BASE", "size": size} for size in (1, 2, 3)], "none was late"),
        ([{"at": 1500}, {}, {}, {}], "Compare the ranks"),
        ([{}, {}, {"within": 0, "size": 8}, {"within": 1, "size": 8}], "Compare the ranks"),
        ([{}, {}, None, None], "Compare the ranks"),
        ([{}, {}, {"number": 17}, None], "Compare the ranks"),
        ([{}, None], "Compare the ranks"),
    ],
)
def test_it_says_who_was_absent_only_where_the_lines_settle_it(calls, words):
    assert words in fix_for(calls)


def test_a_rank_whose_log_cannot_be_read_is_not_absent():
    assert "Compare the ranks" in fix_for([{}, {}, None, {}], unread=2)


@pytest.mark.parametrize("total", [17, 40])
def test_a_timeout_after_the_last_step_starts_from_what_follows_the_loop(total):
    said = [(at, f"step {n}/{total} loss 0.5") for n, at in enumerate(range(30, 191, 10), 1)]
    assert fix_for([{}, None], said).startswith("It had made the last of 17 steps") == (total == 17)
