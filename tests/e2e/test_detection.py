"""Real Open MPI jobs under a real kubelet, with one daemon watching them all in observe mode."""

import threading
from collections import defaultdict

import pytest

from tests.support.daemon import Daemon
from tests.support.lab import BUSYBOX_IMAGE, pod_spec
from tests.support.lab_jobs import SSHD, MPIJob, pytorch_job
from tests.support.processes import wait_for

CONFIG = {"detect": {"launchTimeout": "45s", "stallTimeout": "30s"}, "daemon": {"sweepInterval": "1s"}}
TRAIN = """
import itertools, sys, time
from mpi4py import MPI
world = MPI.COMM_WORLD
for step in itertools.count(1):
    loss = world.allreduce(1 / step) / world.size
    if world.rank == 0:
        print(f"step {step} loss {loss:.4f}", flush=True)
    time.sleep(9999 if sys.argv[1:] == [str(step)] else 1)
"""
ACCEPT_AND_NEVER_ANSWER = "import socket, time; server = socket.create_server(('', 22)); time.sleep(9999)"
PATIENCE = 240


def mpirun(ranks, *arguments):
    flags = ["--allow-run-as-root", "-bind-to", "none", "-mca", "mpi_yield_when_idle", "1"]
    return ["mpirun", "-np", str(ranks), *flags, "python", "-c", TRAIN, *arguments]


@pytest.fixture(scope="module")
def daemon(lab, namespace, tmp_path_factory):
    with Daemon(lab.kubeconfig, tmp_path_factory.mktemp("daemon"), "-n", namespace, config=CONFIG) as daemon:
        yield daemon.wait_ready()


@pytest.fixture(scope="module")
def verdicts_seen(daemon):
    """Every verdict that /metrics has shown, by job."""
    seen, done = defaultdict(set), threading.Event()

    def sample():
        while not done.wait(0.5):
            for verdict in daemon.samples("jobwarden_job_verdict"):
                if verdict.value:
                    seen[verdict.labels["job_name"]].add(verdict.labels["verdict"])

    thread = threading.Thread(target=sample)
    thread.start()
    yield seen
    done.set()
    thread.join()


@pytest.fixture(scope="module", autouse=True)
def late_workers(lab, namespace, verdicts_seen, tmp_path_factory):
    """Start all the jobs together, and return the one whose workers start only after its launcher's third failure."""
    gate = tmp_path_factory.mktemp("gate")
    held_worker = pod_spec(SSHD, "mpi-worker", mounts={"/gate": gate})
    hold = pod_spec(
        ["sh", "-c", "until [ -e /gate/open ]; do sleep 1; done"], "fetch-data", BUSYBOX_IMAGE, mounts={"/gate": gate}
    )
    late = MPIJob(lab, namespace, "late-workers", mpirun(2), held_worker | {"initContainers": hold["containers"]})
    late.launch()
    exiting = pod_spec(["python", "-c", "raise KeyError('labels')"], "pytorch")
    waiting = pod_spec(["python", "-c", "import time; time.sleep(9999)"], "pytorch")
    pytorch_job(lab, namespace, "master-exits", exiting, waiting, "OnFailure")
    others = [
        MPIJob(lab, namespace, "sound", mpirun(2)),
        MPIJob(
            lab,
            namespace,
            "hangs-at-launch",
            mpirun(2),
            pod_spec(["python", "-c", ACCEPT_AND_NEVER_ANSWER], "mpi-worker"),
        ),
        MPIJob(lab, namespace, "too-many-ranks", mpirun(4)),
        MPIJob(lab, namespace, "hangs-mid-run", mpirun(2, "5")),
    ]
    for job in others:
        wait_for(job.workers_published, f"{job.name}'s workers", PATIENCE)
    for job in others:
        job.launch()
    wait_for(lambda: late.launcher_restarts() >= 2, "the launcher's third run", PATIENCE)
    (gate / "open").touch()
    return late


@pytest.mark.parametrize(
    ("job", "code", "root_cause"),
    [
        ("hangs-at-launch", "launcher-stalled", "launcher-stalled"),
        ("master-exits", "crash-loop", "user-code-error"),
        ("too-many-ranks", "not-enough-slots", "not-enough-slots"),
        ("hangs-mid-run", "training-stalled", "training-stalled"),
    ],
)
def test_a_broken_job_shows_its_finding_in_the_metrics(daemon, job, code, root_cause):
    daemon.wait_for(lambda: code in daemon.findings(job) and daemon.verdict(job) == "failing", code, PATIENCE, 0.5)
    assert [name for name, labels in daemon.findings(job).items() if labels["is_root_cause"] == "true"] == [root_cause]


def test_kubectl_describe_tells_the_owner(lab, namespace, daemon):
    def described():
        return "training-stalled" in lab.kubectl("describe", "-n", namespace, "mpijob/hangs-mid-run").stdout

    assert daemon.wait_for(described, "the Event", PATIENCE, 1)


def test_a_launcher_that_fails_three_times_on_dns_and_then_trains_is_never_failing(daemon, late_workers, verdicts_seen):
    def training():
        return (
            daemon.samples("jobwarden_job_step", job_name="late-workers")
            and daemon.verdict("late-workers") == "healthy"
        )

    daemon.wait_for(training, "training to begin", PATIENCE, 0.5)
    assert late_workers.launcher_restarts() >= 3
    assert "failing" not in verdicts_seen["late-workers"]


def test_the_sound_job_beside_them_stays_healthy(daemon, verdicts_seen):
    def past_every_timeout():
        return any(step.value > 50 for step in daemon.samples("jobwarden_job_step", job_name="sound"))

    daemon.wait_for(past_every_timeout, "step 50", PATIENCE, 0.5)
    assert verdicts_seen["sound"] == {"healthy"}
