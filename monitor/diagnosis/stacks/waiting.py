"""Follow a rank's wait to every thread that could end it. It is stuck only if none of them can go on."""

from collections.abc import Iterable, Set
from enum import Enum

from monitor.diagnosis.stacks.libraries import Site, may_call_back, place_of, waits_on_a_lock
from monitor.diagnosis.stacks.pod import PodView, Task
from monitor.model.probe import LEAST_SAMPLES, On, Process, Wait

_MOST_FOLLOWED = 200  # threads
_LOADER_WAKEUPS = 0.8  # a second: the loader and its idle workers each look up every five


class Free(Enum):
    """Why a thread may yet go on."""

    RUNS = "keeps running"
    TIMER = "waits on a timer"
    OUTSIDE = "waits for something outside the job, which may yet answer"
    NATIVE = "waits in native code, for what we cannot tell"
    UNSEEN = "was not seen well enough"


class Trail:
    """Where a wait leads."""

    __slots__ = ("_locks", "_seen", "_view", "free", "meets_peers", "reached", "restless")

    def __init__(self, view: PodView, start: Task, locks: Set[int]) -> None:
        """`locks` are those that the job's ranks hold."""
        self._view, self._locks = view, locks
        self.reached = [start]
        self.free: dict[Task, Free] = {}
        self.meets_peers = False  # in the process where it starts
        self.restless = False  # a thread that spins or ticks in its wait may as well be passing through it
        self._seen = {start}
        for task in self.reached:
            if len(self.reached) > _MOST_FOLLOWED:
                self.free.setdefault(start, Free.UNSEEN)
                break
            for each in self._next(task):
                if each not in self._seen:
                    self._seen.add(each)
                    self.reached.append(each)

    def _next(self, task: Task) -> Iterable[Task]:
        process, thread = task.process, task.thread
        if not process.throughout or self._view.probe.samples < LEAST_SAMPLES:
            self.free[task] = Free.RUNS if not process.throughout else Free.UNSEEN
        elif is_stopped(process):
            return ()
        elif task.awaited and task.waiting == task.seen:
            self._in_a_collective(task, task.awaited[0])
        elif task.is_always_at(Site.LAUNCHER) or (thread.main and task.place.chore == "forkserver"):
            return self._tasks_of(self._view.children.get(process.pid, ()), task)
        elif task.is_always_at(Site.IDLE_WORKER) and self._only_ticks(task):
            return ()
        elif task.is_always_at(Site.LOADER) and self._only_ticks(task):
            return self._busy_workers(task)
        else:
            if why := _own_reason(task):
                self.free[task] = why
            enders = [each for wait in thread.waits for each in self._enders(task, wait)]
            if thread.main and "SIGCHLD" in process.signals:  # its handler may end any wait
                enders += self._tasks_of(self._view.children.get(process.pid, ()), task)
            return enders
        return ()

    def _in_a_collective(self, task: Task, site: Site) -> None:
        thread = task.thread
        self.meets_peers |= task.process is self.reached[0].process
        if task.place.operation == "monitored_barrier":  # its timeout is meant to be caught
            self.free[task] = Free.TIMER
        if task.process.accelerator or thread.running or thread.wakeups or len(thread.stacks) > 1:
            self.restless = True
            places = {place_of(stack.frames).own for stack in thread.stacks}
            if len(places) > 1 or (thread.wakeups and site is not Site.COLLECTIVE):
                self.free[task] = Free.RUNS
            elif task.seen < LEAST_SAMPLES:
                self.free[task] = Free.UNSEEN

    def _only_ticks(self, task: Task) -> bool:
        thread = task.thread
        return thread.wakeups <= 4 + _LOADER_WAKEUPS * self._view.probe.seconds and not thread.io_bytes

    def _busy_workers(self, loader: Task) -> Iterable[Task]:
        workers = [each for each in self._view.descendants(loader.process) if self._view.tasks(each)[0].is_a_worker]
        leads = [self._view.tasks(each)[0] for each in workers]
        if all(lead.is_always_at(Site.IDLE_WORKER) and not is_stopped(lead.process) for lead in leads):
            self.free[loader] = Free.TIMER
        return leads

    def _enders(self, task: Task, wait: Wait) -> Iterable[Task]:
        view, process = self._view, task.process
        if wait.on is On.THREAD:
            return self._tasks_of([process], task)
        if wait.on is On.PROCESSES:
            if not all(pid in view.processes for pid in wait.pids):
                self.free.setdefault(task, Free.UNSEEN)
            awaited = [view.processes[pid] for pid in wait.pids if pid in view.processes]
            return [*(view.tasks(each)[0] for each in awaited), *self._tasks_of(awaited, task)]  # even if it is a chore
        if wait.on is On.ANY_PROCESS:
            if view.has_neighbours:
                self.free.setdefault(task, Free.OUTSIDE)
            # Any process may end it, but for the likes of sshd and mpirun, which started this one.
            servers = {each.pid for each in view.ancestors(process) if not (view.tasks(each)[0].seen or each.unread)}
            return self._tasks_of([each for each in view.processes.values() if each.pid not in servers], task)
        if wait.on is On.FILE_LOCK:
            holders = [each for each in view.processes.values() if wait.inode in each.locks]
            if not holders and wait.inode not in self._locks:
                self.free.setdefault(task, Free.OUTSIDE)
            return self._tasks_of(holders, task)
        return ()

    def _tasks_of(self, processes: Iterable[Process], waiter: Task) -> list[Task]:
        return [
            task
            for process in processes
            for task in self._view.tasks(process)
            if not task.place.chore or any(task.place.chore in frame.file for frame in waiter.place.code)
        ]


def is_stopped(process: Process) -> bool:
    """By a signal. A debugger's stop is a small `t`."""
    return process.states == "T" and not any(thread.wakeups for thread in process.threads)


def _own_reason(task: Task) -> Free | None:
    process, thread = task.process, task.thread
    waits = thread.waits
    if thread.running * 2 > thread.samples:
        return Free.RUNS
    if any(wait.timer for wait in waits):
        return Free.TIMER
    if any(wait.on is On.OUTSIDE for wait in waits):
        return Free.OUTSIDE
    if thread.running or thread.wakeups or thread.moves or len(waits) > 1:
        return Free.RUNS
    if not waits or waits[0].on is On.UNKNOWN or process.unread or "t" in process.states:
        return Free.UNSEEN
    if process.alarm:
        return Free.TIMER
    if "SIGUSR1" in process.signals or "SIGUSR2" in process.signals:
        return Free.OUTSIDE
    return Free.NATIVE if _is_native(task, waits[0]) else None


def _is_native(task: Task, wait: Wait) -> bool:
    """Native threads are not followed in a process of Python, so it must not be waiting for one."""
    if not task.seen:
        in_python = any(thread.stacks for thread in task.process.threads)
        return in_python or task.process.accelerator
    if wait.call == "futex":
        on_a_condition = task.place.in_python and wait.on is On.THREAD  # an event, a queue or a future
        called_back = on_a_condition and any(map(may_call_back, task.process.threads))
        return called_back or not waits_on_a_lock(task.thread.stacks[0], task.place)
    wakes_itself = "poll" in wait.call or "select" in wait.call  # an event loop, through a pipe of its own
    return wakes_itself and wait.pids == (task.process.pid,)
