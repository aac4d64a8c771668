"""Signs that a job gets on: ranks that advance, data that moves, code not seen before. CPU alone is none."""

import math
from collections.abc import Sequence

from monitor.diagnosis.stacks.libraries import place_of
from monitor.diagnosis.stacks.pod import Task
from monitor.diagnosis.stacks.rank import Rank, State
from monitor.model.probe import On, Process, Ras, Thread

# Bytes a second. The further a counter is from the thread that the job waits for, the more chatter it holds.
_BY_A_THREAD, _BY_A_CONNECTION, BY_A_PROCESS = 500, 2000, 100_000
_LEAST_BLOCK = 256  # bytes a call; a loop that reads a status file or prints a line moves less
_MANY_PLACES = 6  # more than a polling loop shows
_NEW_PAGES = 1000

_SELDOM, _MOSTLY = 0.3, 0.6  # of the time, waiting
_CHANCE = 0.001  # that some rank of an even job would look like a straggler


def work_of(ranks: Sequence[Rank], ras: Ras | None) -> tuple[Rank, str] | None:
    """A rank that works, and how, to follow its name."""
    if ras and ras.advanced:
        return ranks[0], "launches new collectives"
    if ras is None or ras.advanced is None or len(ranks) == 1:
        advancing = [rank for rank in ranks if advances(rank)]
        if len(advancing) >= min(2, len(ranks)):
            return advancing[0], "goes from step to step"
    for rank in ranks:
        if rank.state is State.FREE and (how := _own_work(rank)):
            return rank, how
    return next(((rank, "moves data") for rank in ranks if _connection_is_busy(rank.process, rank)), None)


def advances(rank: Rank) -> bool:
    """It passes through collectives. Samples can miss a short one, but not the thread that is handed it."""
    task = rank.shown
    thread = task.thread
    if task.awaited and task.waiting < task.seen and thread.moves >= 3:
        return True
    if thread.wakeups < 2 and not thread.running:
        return False
    woken = task.meets_peers and _is_woken(thread)
    return task.process.socket_bytes > 0 and (woken or any(_is_woken(t) for t in task.process.threads if not t.stacks))


def _is_woken(thread: Thread) -> bool:
    """Again and again, by another thread and not by a timer."""
    return thread.wakeups >= 2 and any(wait.on is On.THREAD and not wait.timer for wait in thread.waits)


def _own_work(rank: Rank) -> str:
    seconds, view = rank.view.probe.seconds, rank.view
    family = [rank.process, *view.descendants(rank.process)]
    pids = {process.pid for process in family}
    followed = [task for task in rank.trail.reached if task.process.pid in pids]
    beside = [task for task in view.tasks(rank.process) if task.place.own]
    if any(_moves_data(task.thread, seconds) for task in (*followed, *beside)):
        return "moves data"
    if any(max(each.io_bytes, each.socket_bytes) >= BY_A_PROCESS * seconds for each in family):
        return "moves data"
    if any(_connection_is_busy(task.process, rank) for task in followed):
        return "moves data"
    if any(_reaches_new_code(task, seconds) for task in followed):
        return "keeps reaching new code"
    return "that program is at work" if any(_is_a_busy_tool(task, rank) for task in followed) else ""


def _moves_data(thread: Thread, seconds: float) -> bool:
    in_blocks = thread.io_bytes >= _LEAST_BLOCK * thread.io_calls
    return max(thread.io_bytes if in_blocks else 0, thread.socket_bytes) >= _BY_A_THREAD * max(seconds, 1)


def _connection_is_busy(process: Process, rank: Rank) -> bool:
    return process.socket_bytes >= _BY_A_CONNECTION * max(rank.view.probe.seconds, 1)


def _reaches_new_code(task: Task, seconds: float) -> bool:
    if len(task.thread.stacks) < 3:
        return False
    first_seen: dict[object, float] = {}
    for stack in sorted(task.thread.stacks, key=lambda stack: stack.first):
        place = place_of(stack.frames)
        first_seen.setdefault((place.code[:1], place.own), stack.first)
    late = sum(first > seconds / 2 for first in first_seen.values())
    never_back = task.thread.moves == len(task.thread.stacks) - 1
    return (len(first_seen) >= _MANY_PLACES and late >= 2) or (len(first_seen) >= 3 and late >= 1 and never_back)


def _is_a_busy_tool(task: Task, rank: Rank) -> bool:
    """A compiler has no stack that we can read, and may touch no file for minutes. It does take new memory."""
    thread, process = task.thread, task.process
    is_native = process is not rank.process and not task.seen and not process.unread
    return is_native and thread.running * 2 > thread.samples >= 2 and process.faults >= _NEW_PAGES


def stragglers_of(ranks: Sequence[Rank]) -> list[Rank]:
    """The few that are hardly ever seen waiting, while the others mostly are. The slowest comes first."""
    seen = [rank for rank in ranks if rank.shown.seen]
    slow = [rank for rank in seen if rank.waiting_share <= _SELDOM]
    others = [rank for rank in seen if rank.waiting_share > _SELDOM]
    if not slow or not others:
        return []
    share = sum(rank.shown.waiting for rank in others) / sum(rank.shown.seen for rank in others)
    if share < _MOSTLY or len(slow) > max(1, len(seen) // 2):
        return []
    unlikely = [rank for rank in slow if len(seen) * _at_most(rank.shown.waiting, rank.shown.seen, share) < _CHANCE]
    return sorted(unlikely, key=lambda rank: rank.waiting_share)


def _at_most(hits: int, samples: int, share: float) -> float:
    """Chernoff's bound on the binomial tail."""
    seen, share = hits / samples, min(share, 0.99)
    divergence = (seen * math.log(seen / share) if hits else 0) + (1 - seen) * math.log((1 - seen) / (1 - share))
    return math.exp(-samples * divergence)
