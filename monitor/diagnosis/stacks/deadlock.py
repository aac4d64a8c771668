"""The proof that no rank can go on. Each function gives what stands against it, in our own words, or nothing."""

from collections.abc import Sequence

from monitor.diagnosis.stacks.libraries import POINT_TO_POINT, Site
from monitor.diagnosis.stacks.pod import PodView
from monitor.diagnosis.stacks.rank import Rank, State
from monitor.diagnosis.stacks.waiting import Trail
from monitor.diagnosis.stacks.work import BY_A_PROCESS
from monitor.model.job import Job, Style

_IDLE_CORES = 0.1
_KEEP_ALIVE = 300  # bytes a second on one connection


def doubt(job: Job, views: Sequence[PodView], ranks: Sequence[Rank], world: int, lagging: Sequence[Rank]) -> str:
    if free := next((rank for rank in ranks if rank.state is State.FREE), None):
        return f"{free.title} {free.why_free.value if free.why_free else ''}"
    if len(ranks) < max(world, *((rank.number or 0) + 1 for rank in ranks)):
        return f"only {len(ranks)} of its ranks were seen"
    if job.style is Style.RAY or any(rank.lead.place.in_ray for rank in ranks):
        return "Ray may yet call an actor, or start another"
    waiting = [rank for rank in ranks if rank.state is State.WAITING]
    if _has_a_visitor(views, ranks) or (not waiting and any(map(_rests, ranks))):
        return "a person may be in it"
    spinning = {rank.process.pid for rank in waiting if rank.trail.restless}
    return next(filter(None, (_stirs(view, spinning) for view in views)), "") or _may_meet(
        job, ranks, waiting, world, lagging
    )


def _has_a_visitor(views: Sequence[PodView], ranks: Sequence[Rank]) -> bool:
    return any(process.visitor for view in views for process in view.probe.processes) or any(
        task.place.in_debugger for rank in ranks for task in rank.trail.reached
    )


def _rests(rank: Rank) -> bool:
    """With nobody waiting for it, `sleep infinity` or `signal.pause()` is no accident."""
    waits = (wait for task in rank.trail.reached for wait in task.thread.waits)
    return any(wait.call.startswith(("pause", "sig")) or (wait.call == "ppoll" and not wait.pids) for wait in waits)


def _stirs(view: PodView, spinning: set[int]) -> str:
    """Work that no rank waits for, such as an upload in the background, would be lost all the same."""
    seconds = view.probe.seconds
    for process in view.probe.processes:
        if "sockets" in process.unread:
            return f"the connections of {view.pod.name} could not be read"
        if process.io_bytes >= BY_A_PROCESS * seconds or process.socket_bytes >= _KEEP_ALIVE * seconds:
            return f"data still moves in {view.pod.name}"
        for thread in process.threads:
            if thread.cpu >= _IDLE_CORES * seconds or thread.running > 0.8 * thread.samples >= 2:
                # While a collective waits on a GPU, NCCL's threads spin. So does any thread that waits in MPI.
                serves = not thread.stacks and (process.accelerator or process.mpi) and not thread.main
                waits = process.pid in spinning and any(t.thread is thread and t.awaited for t in view.tasks(process))
                if not (serves or waits):
                    return f"something still computes in {view.pod.name}"
    return ""


def _may_meet(job: Job, ranks: Sequence[Rank], waiting: Sequence[Rank], world: int, lagging: Sequence[Rank]) -> str:
    """Every rank is held. Those that wait for the others must also be shown to wait in vain."""
    # A helper that is parked for good holds nobody up. With no number, a rank is known by running the same program.
    programs = {rank.lead.place.code[-1].file for rank in waiting if rank.lead.place.code}
    held = [
        rank
        for rank in ranks
        if rank.state is not State.WAITING
        and (rank.number is not None or any(frame.file in programs for frame in rank.lead.place.code[-1:]))
    ]
    restless = [rank for rank in ranks if rank.trail.restless]
    on_a_device = [rank for rank in waiting if not rank.shown.meets_peers]
    is_a_gang = world > 1 or job.style is not Style.INDEPENDENT
    alone_on_a_device = len(on_a_device) == len(waiting) == 1
    if held and is_a_gang and not alone_on_a_device and not any(rank.trail.restless for rank in held):
        return "" if any(rank.state is State.STOPPED for rank in held) else _second_thread(ranks)
    if restless:
        # A rank that lags and waits for its GPU somewhere else may have work of its own there.
        alike = len({rank.frame for rank in waiting}) == 1
        in_vain = lagging and not held and (alike or all(_is_in_a_collective(rank) for rank in lagging))
        if not in_vain:
            return "ranks that spin or wait for a GPU look the same whether or not they get on"
    if waiting and not (held or lagging) and len({(rank.shown.awaited, rank.frame) for rank in waiting}) == 1:
        return "all its ranks wait in the same call, perhaps for a peer outside the job"
    return _second_thread(ranks)


def _is_in_a_collective(rank: Rank) -> bool:
    return rank.shown.awaited is not None and rank.shown.awaited[0] is Site.COLLECTIVE


def _second_thread(ranks: Sequence[Rank]) -> str:
    """Another thread may make the call that the rest wait for, or end a wait by force.

    One that keeps printing, alike in every rank of a job that waits in collectives, is taken for a heartbeat.
    """
    awaited = {rank.shown.awaited[1] for rank in ranks if rank.shown.awaited}
    pairwise = any(map(POINT_TO_POINT.search, awaited))
    beats = set()
    for rank in ranks:
        beat = set()
        for task in rank.view.tasks(rank.process)[1:] if rank.state is not State.STOPPED else ():
            if task.place.chore:
                continue
            if why := next(iter(Trail(rank.view, task, frozenset()).free.values()), None):
                if pairwise or not awaited or task.thread.wakeups < 2 or not task.thread.io_bytes:
                    return f"another thread of {rank.title} {why.value}"
                beat.add(task.place.code[-1:] and task.place.code[-1].function)
        beats.add(frozenset(beat))
    return "some ranks have a thread that keeps waking" if len(beats) > 1 else ""
