"""Probes with no processes to look at: a script says what each pod holds, and the real comparison judges it."""

from msgspec.structs import replace

from monitor.daemon.tracker import Tracker
from monitor.demo.stage import Stage
from monitor.model.probe import Frame, On, Probe, Process, Stack, Thread, Wait

_SAMPLES = 20
_TORCH = "/opt/conda/lib/python3.11/site-packages/torch"
_MAIN = Frame("<module>", "/app/train.py", 301)
_IN_A_COLLECTIVE = (
    Frame("all_reduce", f"{_TORCH}/distributed/distributed_c10d.py", 2942),
    Frame("train_step", "/app/train.py", 210),
    _MAIN,
)
_READING = (Frame("read_shard", "/app/data.py", 88), Frame("train_step", "/app/train.py", 196), _MAIN)


def rank_process(rank: int, world_size: int, *, blocked: bool) -> Process:
    """It waits for a lock that nobody will release, or else for the rank that does."""
    stack = Stack(_READING, _SAMPLES, _SAMPLES, call="with") if blocked else Stack(_IN_A_COLLECTIVE, _SAMPLES, _SAMPLES)
    thread = Thread("python", main=True, samples=_SAMPLES, waits=(Wait("futex", On.THREAD),), stacks=(stack,))
    return Process(70 + rank % 8, 1, "python", "S", rank, rank % 8, world_size, accelerator=True, threads=(thread,))


def probe_silent_jobs(stage: Stage, tracker: Tracker) -> None:
    """As the daemon would: from the moment that a stall is suspected, for one window."""
    window = tracker.shared.config.inspect.window
    for uid, tracked in tracker.jobs.items():
        began = tracked.report.stall_due_at if tracked.report.overdue else None
        if began is None or stage.now < began + window or tracked.readings.probes:
            continue
        pods = [pod.name for pod in tracked.job.pods if pod.name in stage.processes]
        if probes := {pod: Probe(began, window, _SAMPLES, stage.processes[pod]) for pod in pods}:
            tracked.readings = replace(tracked.readings, probes=probes)
            tracker.touch(uid)
