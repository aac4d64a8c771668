"""Genuine logs through the scanner alone."""

from pathlib import Path

import pytest

from tests.logs.scanning import scan

TESTS = Path(__file__).parent.parent
CAUSES = {
    "mpi-healthy": set(),
    "mpi-slots4-np8": set(),
    "torch-healthy": set(),
    "torch-localhost-master-c10d": set(),
    "mpi-worker-dns": {"peer-dns-failure"},
    "mpi-no-sshd": {"ssh-failure"},
    "mpi-np-above-slots": {"not-enough-slots"},
    "mpi-routed-flag": {"bad-launch-command"},
    "mpi-rank-killed": {"process-crashed"},
    "mpi-rank-raises-hang": {"user-code-error"},
    "mpi-worker-deleted": set(),
    "torch-rank-raises": {"user-code-error"},
    "torch-rank-stopped": set(),
    "torch-oom-plain": set(),
    "torch-oom-torchrun": {"process-crashed"},
    "torch-port-in-use": {"port-in-use", "rendezvous-failure"},
    "torch-wrong-nnodes": {"rendezvous-failure"},
    "torch-wrong-nnodes-c10d": {"rendezvous-failure"},
    "jax-process-raises": {"user-code-error"},
    "jax-process-exits": set(),
    "jax-no-coordinator": {"rendezvous-failure"},
    "log-trainers": set(),
    "torch-localhost-everywhere": {"rendezvous-failure"},
}


def hits_in(recording):
    paths = sorted((TESTS / "recordings" / recording).glob("*.log"))
    assert paths
    return [hit for path in paths for hit in scan(path.read_bytes()).hits]


@pytest.mark.parametrize(("recording", "codes"), CAUSES.items())
def test_only_the_true_cause_is_fatal_and_no_echo(recording, codes):
    assert {hit.code for hit in hits_in(recording) if hit.weight == "fatal" and not hit.fallout} == codes


def test_traceback_names_the_rank_that_raised():
    assert [hit.details for hit in hits_in("torch-rank-raises") if hit.code == "user-code-error"] == [{"rank": "3"}]


def test_one_more_step_may_follow_a_fatal_traceback():
    assert [hit.steps_since for hit in hits_in("mpi-rank-raises-hang") if hit.code] == [1]


@pytest.mark.parametrize(("name", "step"), [("slow", 60), ("mixed", 450), ("killed", 30)])
def test_real_bars_are_read_to_their_last_update(name, step):
    digest = scan((TESTS / "recordings" / "log-tqdm" / f"{name}.log").read_bytes())
    assert (digest.step, digest.bar) == (step, True)


@pytest.mark.parametrize(
    ("name", "step", "diverged"),
    [("transformers", 22, False), ("transformers-diverged", 22, True), ("lightning", 5, False)],
)
def test_real_trainers_near_their_end(name, step, diverged):
    log = (TESTS / "recordings" / "log-trainers" / f"{name}.log").read_bytes()
    digest = scan(log.partition(b"| 24/24")[0])
    assert (digest.step, digest.diverged_steps > 5) == (step, diverged)
    assert any(hit.weight == "finished" for hit in scan(log).hits)
