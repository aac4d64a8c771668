"""One rank through a probe's window."""

from collections import Counter
from collections.abc import Sequence, Set
from enum import Enum, auto

from monitor.diagnosis.stacks.libraries import Site, joins_a_thread, name_of
from monitor.diagnosis.stacks.pod import PodView, Task
from monitor.diagnosis.stacks.waiting import Free, Trail, is_stopped
from monitor.model.job import Job, Style
from monitor.model.probe import Frame, Process


class State(Enum):
    STOPPED = auto()
    BLOCKED = auto()  # with no timer, and nothing that could end the wait can go on
    WAITING = auto()  # for the other ranks
    FREE = auto()


class Rank:
    __slots__ = ("lead", "number", "process", "shown", "state", "trail", "view")

    def __init__(self, view: PodView, process: Process, number: int | None, locks: Set[int]) -> None:
        self.view, self.process, self.number = view, process, number
        self.lead = view.tasks(process)[0]
        self.trail = trail = Trail(view, self.lead, locks)
        self.shown = self._followed() if len(trail.reached) > 1 else self.lead
        if trail.free:
            self.state = State.FREE
        elif trail.meets_peers:
            self.state = State.WAITING
        else:
            self.state = State.STOPPED if is_stopped(process) else State.BLOCKED

    def _followed(self) -> Task:
        """The job's own code in the child process or the thread that it waits for, else its own."""
        below = {each.pid for each in self.view.descendants(self.process)}
        joins = joins_a_thread(self.lead.place)
        others = [
            task
            for task in self.trail.reached[1:]
            if (task.place.own or task.meets_peers)
            and (task.process.pid in below or (task.process is self.process and (joins or task.meets_peers)))
        ]
        return next((task for task in others if task in self.trail.free), others[0] if others else self.lead)

    @property
    def why_free(self) -> Free | None:
        free = self.trail.free
        return free.get(self.shown) or next(iter(free.values()), None)

    @property
    def waiting_share(self) -> float:
        return self.shown.waiting / self.shown.seen if self.shown.seen else 0

    @property
    def frame(self) -> Frame | None:
        """Where it is, for a reader: in the job's own code if it has any."""
        place = self.shown.place
        outside_torch = (frame for frame in place.code if "/torch/" not in frame.file)
        return place.own or next(outside_torch, None) or next(iter(place.frames), None)

    @property
    def title(self) -> str:
        return f"process {self.process.pid}" if self.number is None else f"rank {self.number}"

    def doing(self) -> tuple[str, str, str]:
        """A verb for one rank and for several, and where."""
        task, frame = self.shown, self.frame
        at = f" ({frame.file.rpartition('/')[2]}:{frame.line})" if frame else ""
        if task.awaited and self.waiting_share > 0.5 and self.state is not State.STOPPED:
            return "waits", "wait", f"in {task.awaited[1]}{at}"
        where = f"in {name_of(frame)}{at}" if frame else f"in {task.process.name}"
        if task.process is not self.process:
            where += ", in a loader worker" if self.lead.place.site is Site.LOADER else ", in a child process"
        elif (last := self.trail.reached[-1]).process is not self.process and not last.seen:
            where += f", waiting for {last.process.name}"
        if self.state is State.STOPPED:
            return "is stopped", "are stopped", where
        if self.state is State.BLOCKED:
            return "is blocked", "are blocked", where
        return ("sleeps", "sleep", where) if self.why_free is Free.TIMER else ("is", "are", where)


_Found = list[tuple[PodView, Process]]


def ranks_of(job: Job, views: Sequence[PodView]) -> tuple[list[Rank], int]:
    """Also how many ranks the job says it has."""
    found = [(view, process) for view in views for process in view.ranks()]
    world = max((process.world_size or 0 for _, process in found), default=0)
    full_set = _full_set(found, world)
    hosts = {view for view, _ in full_set or found}
    others: _Found = []
    for view in views:
        # What a pod with no rank does, the ranks may be waiting for. A launcher and spare workers only serve them.
        serves = job.style is Style.RAY or (job.style is Style.LAUNCHER and (view.pod.leader or bool(full_set)))
        if view not in hosts and not (serves and hosts):
            others += [(view, each) for each in view.ranks() or view.roots]
    # A rank that was started by fork, or sets its own variables, shows the number of its pod.
    chosen = full_set or found
    counts = Counter(process.rank for _, process in chosen)
    locks = {inode for _, process in chosen for inode in process.locks}
    if locks:  # a child that shares a lock may release it
        members = {id(process) for _, process in chosen}
        sharers = ((view, each) for view in views for each in view.processes.values() if id(each) not in members)
        locks -= {inode for view, each in sharers for inode in each.locks if not view.tasks(each)[0].is_a_worker}
    ranks = [Rank(view, each, each.rank if counts[each.rank] == 1 else None, locks) for view, each in chosen]
    ranks += [Rank(view, each, None if each.rank in counts else each.rank, locks) for view, each in others]
    return sorted(ranks, key=lambda rank: (rank.number is None, rank.number or 0)), world


def _full_set(found: _Found, world: int) -> _Found:
    """One process for each number, where that leaves out only bystanders, such as a script that watches the GPUs."""
    numbered = [(view, each) for view, each in found if each.rank is not None]
    launched = [(view, each) for view, each in numbered if each.local_rank is not None] or numbered
    if world < 2 or sorted(each.rank or 0 for _, each in launched) != list(range(min(world, len(found) + 1))):
        return []
    members = {id(each) for _, each in launched}
    return [] if any(id(each) not in members and view.tasks(each)[0].awaited for view, each in found) else launched
