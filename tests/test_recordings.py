"""Every genuine log in tests/recordings, against what its README says really happened."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from monitor.documents import read_file
from monitor.kinds import event_from, pod_from
from monitor.model.job import State, Style
from monitor.model.time import parse_time
from tests.support.builders import (
    T0,
    backing_off,
    current,
    ended,
    exited,
    job,
    log,
    outcome,
    pod,
    report,
    running,
)

ROOT = Path(__file__).parent / "recordings"


class Recording:
    def __init__(self, path):
        self.data = (ROOT / path).read_bytes()
        times = [parse_time(line.split(b" ", 1)[0].decode(errors="replace")) for line in self.data.split(b"\n")]
        times = [time - T0 for time in times if time]
        self.start, self.end = min(times) - 1, max(times)

    def pod(self, role, index=0, code=None, reason="Error", **fields):
        """Still running where it has no exit code."""
        status = running(self.start) if code is None else ended(exited(code, self.start, self.end + 1, reason))
        return pod(role, index, status, created=self.start - 5, **fields)


def mpi_workers(recording, count=2, prefix="j"):
    start = recording.start
    return [
        pod("worker", n, running(start - 100), created=start - 105, name=f"{prefix}-worker-{n}") for n in range(count)
    ]


def job_name_in(recording):
    """What the workers' host names begin with."""
    found = re.search(rb"([a-z][\w-]*)-worker-\d", recording.data)
    return found[1].decode() if found else "j"


def mpi_report(path, code, workers=2, after=5, state=None):
    recording = Recording(path)
    launcher = recording.pod("launcher", code=code)
    hosts = mpi_workers(recording, workers, job_name_in(recording))
    state = state or (State.ACTIVE if code is None else State.FAILED if code else State.SUCCEEDED)
    whole = job(Style.LAUNCHER, launcher, *hosts, state=state, state_since=T0 + recording.end + 2)
    return report(whole, log(launcher, recording.data), at=recording.end + after)


def torch_report(name, master_code, worker_code, worker_reason="Error", after=5):
    master, worker = Recording(f"{name}/master-0.log"), Recording(f"{name}/worker-0.log")
    worker.end = max(worker.end, master.end - 1)  # one that is killed says nothing
    pods = master.pod("master", code=master_code), worker.pod("worker", code=worker_code, reason=worker_reason)
    end = max(master.end, worker.end)
    state = State.FAILED if master_code else State.SUCCEEDED if master_code == 0 else State.ACTIVE
    whole = job(Style.PEERS, *pods, state=state, state_since=T0 + master.end + 2)
    return report(whole, log(pods[0], master.data), log(pods[1], worker.data), at=end + after)


MPI_HEALTHY = [
    "mpi-healthy/launcher.log",
    "mpi-slots4-np8/launcher.log",
    "mpi-routed-flag/launcher-corrected.log",
    "mpi-launcher-race/launcher-attempt-4.log",
]
MPI_FAILED = [
    ("mpi-worker-dns/launcher.log", 255, 8, "peer-dns-failure", "worker-5"),
    ("mpi-worker-dns/launcher-routed-direct.log", 255, 8, "peer-dns-failure", "worker-5"),
    ("mpi-routed-flag/launcher.log", 134, 8, "bad-launch-command", ""),
    ("mpi-domain-stripped/launcher.log", 255, 8, "peer-dns-failure", ""),
    ("mpi-no-sshd/launcher.log", 255, 2, "ssh-failure", ""),
    ("mpi-np-above-slots/launcher.log", 1, 2, "not-enough-slots", "launcher-0"),
    ("mpi-rank-killed/launcher.log", 137, 2, "process-crashed", "worker-1"),
    ("mpi-worker-deleted/launcher.log", 205, 2, "worker-lost", "worker-1"),
]
TORCH_HEALTHY = ["torch-healthy", *(f"torch-localhost-master-{how}" for how in ("env", "torchrun", "c10d"))]
TORCH_FAILED = [
    ("torch-localhost-everywhere", (1, 1), "rendezvous-failure", None),
    ("torch-wrong-nnodes", (1, 1), "world-size-mismatch", None),
    ("torch-wrong-nnodes-c10d", (1, 1), "rendezvous-failure", None),
    ("torch-port-in-use", (1, 1), "port-in-use", "j-master-0"),
    ("torch-rank-raises", (1, 1), "user-code-error", "j-worker-0"),
    ("torch-rank-stopped", (1, None), "collective-timeout", "j-worker-0"),
    ("torch-oom-plain", (1, 137, "OOMKilled"), "host-oom", "j-worker-0"),
    ("torch-oom-torchrun", (1, 1, "OOMKilled"), "host-oom", "j-worker-0"),
]


@pytest.mark.parametrize("path", MPI_HEALTHY)
def test_mpi_runs_that_trained(path):
    training = mpi_report(path, None)
    assert (training.verdict, training.phase) == ("healthy", "training")
    assert mpi_report(path, 0).verdict == "healthy"


def test_two_ranks_on_four_slots_train_and_leave_a_worker_idle():
    training = mpi_report("mpi-slots4-np2/launcher.log", None)
    assert (training.verdict, training.phase, training.root_cause) == ("degraded", "training", "idle-resources")
    assert training.findings[0].message.endswith("none in train-worker-1")
    assert mpi_report("mpi-slots4-np2/launcher.log", 0).verdict == "healthy"


def test_workers_that_log_only_sshd_are_no_trouble_until_they_outstay_the_job():
    launcher_log, worker_log = Recording("mpi-healthy/launcher.log"), Recording("mpi-healthy/worker-0.log")
    launcher, worker = launcher_log.pod("launcher", code=0), worker_log.pod("worker")
    whole = job(Style.LAUNCHER, launcher, worker)
    logs = log(launcher, launcher_log.data), log(worker, worker_log.data)
    assert report(whole, *logs, at=launcher_log.end + 60).verdict == "healthy"
    assert report(whole, *logs, at=launcher_log.end + 180).root_cause == "finished-not-released"


@pytest.mark.parametrize(("path", "code", "workers", "cause", "culprit"), MPI_FAILED)
def test_mpi_runs_that_failed(path, code, workers, cause, culprit):
    result = mpi_report(path, code, workers)
    assert (result.verdict, result.root_cause) == ("failing", cause)
    assert not culprit or result.culprit.pod.endswith(culprit)


@pytest.mark.parametrize("attempt", [2, 3])
def test_the_start_up_race_is_no_crash_loop(attempt):
    recording = Recording(f"mpi-launcher-race/launcher-attempt-{attempt}.log")
    start = recording.start
    launcher = pod(
        "launcher", 0, backing_off(exited(255, start, recording.end), attempt - 1, "20s"), created=start - 25
    )
    workers = [pod("worker", n, running(start - 19), created=start - 25) for n in range(8)]
    result = report(job(Style.LAUNCHER, launcher, *workers), log(launcher, recording.data), at=recording.end + 5)
    assert (result.verdict, result.root_cause) == ("degraded", "peer-dns-failure")


def test_a_worker_without_an_sshd_binary_is_the_cause_of_the_launchers_dns_failure():
    recording = Recording("mpi-no-sshd-binary/launcher.log")
    (document,) = read_file(ROOT / "mpi-no-sshd-binary/worker-0.yaml")
    worker = replace(pod_from(next(document.objects()).value), role="worker", index=0)
    launcher = recording.pod("launcher", code=255)
    whole = job(Style.LAUNCHER, launcher, worker, state=State.FAILED)
    assert outcome(report(whole, log(launcher, recording.data), at=recording.end + 5)) == (
        "failing",
        "ssh-failure",
        worker.name,
    )


def test_a_rank_that_raises_is_the_cause_of_the_hang_despite_one_more_progress_line():
    path = "mpi-rank-raises-hang/launcher.log"
    assert current(mpi_report(path, None, after=300)) == {"user-code-error": ("warning", "suspected")}
    suspected = ("error", "suspected")  # the rank lives on, and could have caught it
    assert current(mpi_report(path, None, after=660)) == {"user-code-error": suspected, "training-stalled": suspected}


@pytest.mark.parametrize("name", TORCH_HEALTHY)
def test_torch_runs_that_trained(name):
    training = torch_report(name, None, None)
    assert (training.verdict, training.phase) == ("healthy", "training")
    assert torch_report(name, 0, 0).verdict == "healthy"


@pytest.mark.parametrize(("name", "exits", "cause", "culprit"), TORCH_FAILED)
def test_torch_runs_that_failed(name, exits, cause, culprit):
    assert outcome(torch_report(name, *exits)) == ("failing", cause, culprit)


def test_the_rank_that_raised_is_named_and_not_the_one_in_the_masters_root_cause():
    assert torch_report("torch-rank-raises", 1, 1).culprit.rank == 3


def recorded_pod(name):
    objects = [item.value for document in read_file(ROOT / name / "pod-events.yaml") for item in document.objects()]
    (found,) = [
        replace(pod_from(item), role="master", index=0, leader=True) for item in objects if item["kind"] == "Pod"
    ]
    events = tuple(event_from(item) for item in objects if item["kind"] == "Event")
    return found, job(Style.INDEPENDENT, found, events=events, created_at=found.created_at)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("pod-crash-loop", "crash-loop"),
        ("pod-oom-killed", "host-oom"),
        ("pod-image-pull", "image-pull-failed"),
        ("pod-unschedulable", "unschedulable"),
    ],
)
def test_pods_in_trouble(name, cause):
    found, whole = recorded_pod(name)
    logs = [log(found, path.read_bytes()) for path in (ROOT / name).glob("main.log")]
    result = report(whole, *logs, at=found.created_at - T0 + 900)
    assert (result.verdict, current(result)[cause][0], result.culprit.pod) == ("failing", "error", found.name)
    # An exit with no known error, a registry that cannot be reached and a full cluster may all pass.
    assert (current(result)[cause][1] == "suspected") == (cause in ("crash-loop", "image-pull-failed", "unschedulable"))


@pytest.mark.parametrize("name", ["slow", "mixed", "killed"])
def test_a_progress_bar_is_progress_and_its_silence_is_only_suspect(name):
    recording = Recording(f"log-tqdm/{name}.log")
    trainer = recording.pod("master")
    whole, digest = job(Style.INDEPENDENT, trainer), log(trainer, recording.data)
    assert (report(whole, digest, at=recording.end + 60).phase) == "training"
    assert current(report(whole, digest, at=recording.end + 7200)) == {"training-stalled": ("error", "suspected")}


def test_no_recording_is_left_out():
    source = Path(__file__).read_text(encoding="utf-8")
    untested = [
        path.name
        for path in ROOT.iterdir()
        if path.is_dir() and path.name not in TORCH_HEALTHY and path.name not in source
    ]
    assert untested == []


@pytest.mark.parametrize(
    ("name", "codes", "cause"),
    [("jax-process-raises", (134, 134), "user-code-error"), ("jax-process-exits", (134, 9), "unknown-failure")],
)
def test_jax_blames_the_process_that_went_first(name, codes, cause):
    recordings = [Recording(f"{name}/worker-{index}.log") for index in (0, 1)]
    pods = [recording.pod("worker", index, codes[index]) for index, recording in enumerate(recordings)]
    end = recordings[0].end
    whole = job(Style.PEERS, *pods, state=State.FAILED, state_since=T0 + end + 2)
    logs = [log(each, recording.data) for each, recording in zip(pods, recordings, strict=True)]
    assert outcome(report(whole, *logs, at=end + 5)) == ("failing", cause, "j-worker-1")


def test_jax_without_a_coordinator_cannot_meet():
    recording = Recording("jax-no-coordinator/worker-1.log")
    worker = recording.pod("worker", 1, 134)
    whole = job(Style.PEERS, worker, state=State.FAILED, state_since=T0 + recording.end + 2)
    assert report(whole, log(worker, recording.data), at=recording.end + 5).root_cause == "rendezvous-failure"


def test_hugging_face_ends_on_its_last_training_step():
    digest = log(pod("master"), Recording("log-trainers/transformers.log").data)
    assert (digest.step, digest.total_steps) == (24, 24)


@pytest.mark.parametrize("name", ["transformers", "lightning"])
def test_trainers_that_ran_to_their_end(name):
    recording = Recording(f"log-trainers/{name}.log")
    master = recording.pod("master", gpus=0)  # they were recorded on a CPU, and Lightning says so
    result = report(job(Style.PEERS, master), log(master, recording.data), at=recording.end + 5)
    assert (result.verdict, result.root_cause) == ("healthy", None)
