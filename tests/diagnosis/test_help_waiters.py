"""Help for a collective's timeout compares the ranks that reported it."""

import pytest

from monitor.model.job import State, Style
from tests.diagnosis.test_help import WATCHDOG
from tests.support.builders import T0, ended, exited, job, leader, log, pod, report, steps

SAME = (900, 4096)


def fix_for(calls, said=()):
    """`calls` has the number and size of each rank's collective, or None for a rank that reported none."""
    first, *others = (ended(exited(1, 10, 801)) if call else None for call in calls)
    pods = [leader(Style.PEERS, first), *(pod("worker", index, status) for index, status in enumerate(others))]
    timeouts = [[(800, f"[rank{n}]:{WATCHDOG.format(*call)}")] if call else [] for n, call in enumerate(calls)]
    logs = [log(each, [*(said or steps(30, 190)), *lines]) for each, lines in zip(pods, timeouts, strict=True)]
    return report(job(Style.PEERS, *pods, state=State.FAILED, state_since=T0 + 802), *logs, at=860).findings[0].fix


@pytest.mark.parametrize(
    ("calls", "words"),
    [
        ([SAME, SAME, None, SAME], "only rank 2 did not time out"),
        ([SAME] * 4, "none was late"),
        ([SAME, SAME, (900, 8), SAME], "different calls (ALLREDUCE of 4096 and ALLREDUCE of 8 elements)"),
        ([SAME, SAME, None, None], "Compare the ranks"),
        ([SAME, SAME, (17, 4096), None], "Compare the ranks"),
        ([SAME, None], "Compare the ranks"),
    ],
)
def test_it_says_who_was_absent_only_where_the_lines_settle_it(calls, words):
    assert words in fix_for(calls)


@pytest.mark.parametrize("total", [17, 40])
def test_a_timeout_after_the_last_step_starts_from_what_follows_the_loop(total):
    said = [(at, f"step {n}/{total} loss 0.5") for n, at in enumerate(range(30, 191, 10), 1)]
    assert fix_for([SAME, None], said).startswith("It had made the last of 17 steps") == (total == 17)
