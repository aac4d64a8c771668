"""Help gives the job's own values of what it advises to change."""

import pytest

from monitor.model.job import State, Style
from monitor.model.objects import Container, PodSpec
from tests.diagnosis.test_help import FULL, WATCHDOG
from tests.support.builders import MAIN, T0, ended, exited, job, leader, log, pod, report


def fix_for(error, *command):
    spec = PodSpec((Container(MAIN, command=command, gpus=8),), MAIN, "Never")
    master = leader(Style.PEERS, ended(exited(1, 10, 201)), spec=spec)
    failed = job(Style.PEERS, master, pod("worker"), state=State.FAILED, state_since=T0 + 202)
    return report(failed, log(master, [(200, error)]), at=260).findings[0].fix


@pytest.mark.parametrize(
    ("command", "given"),
    [
        (("train", "--per_device_train_batch_size", "8", "--seed", "1"), "--per_device_train_batch_size=8."),
        (("sh", "-c", "train --micro-batch-size=4 --global-batch-size 512; sync"), "--micro-batch-size=4."),
        (("train", "+actor.ppo_micro_batch_size_per_gpu=16"), "actor.ppo_micro_batch_size_per_gpu=16."),
        (("train", "--bf16", "--batch_size", "2"), "--batch_size=2."),
        (("sh", "-c", "train --batch_size 64 && evaluate --batch_size 1"), None),
        (("sh", "-c", "train --batch_size 2 --batch_size $BATCH"), None),
        (("sh", "-c", "# was: --batch_size 8\ntrain"), None),
        (("train", "--batch_size", "$BATCH"), None),
        (("train", "--batch_size=8/hunter2"), None),
        (("train", "--lr=1e-4", "--ddp_timeout=60"), None),
    ],
)
def test_it_quotes_only_the_options_that_its_advice_is_about(command, given):
    fix = fix_for(FULL, *command)
    assert f"The job now sets {given}" in fix if given else "now sets" not in fix


def test_other_advice_is_about_other_options():
    fix = fix_for(WATCHDOG.format(1, 1), "train", "--batch_size=8", "--ddp_timeout", "600")
    assert "The job now sets --ddp_timeout=600." in fix


def test_it_quotes_a_few_at_most():
    assert fix_for(FULL, "train", *(f"model{n}.batch_size=8" for n in range(50))).count("batch_size=8") == 4
