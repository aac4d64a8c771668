"""Sound jobs in which something looks like the second fact that confirms a failure."""

import pytest
from msgspec.structs import replace

from monitor.diagnosis import wanted_logs
from monitor.model.history import Attempt, History
from monitor.model.job import Elastic, Role, Style
from monitor.model.objects import Container, PodSpec
from monitor.model.settings import DetectSettings
from tests.support.builders import (
    MAIN,
    T0,
    backing_off,
    current,
    ended,
    exited,
    job,
    leader,
    log,
    pod,
    raised,
    report,
    running,
    steps,
    unscheduled,
    waiting,
)

BUG = "KeyError: 'label'"
OUT_OF_MEMORY = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"


def proven(result):
    """What the built-in policy may act on."""
    return {code for code, weight in current(result).items() if weight == ("error", "confirmed")}


def bar(at, upto=300):
    return [
        (at, "".join(f"\r {n // 90}%|#| {n}/9000 [{n // 60:02}:{n % 60:02}<9:00:00, 1.00s/it]" for n in range(upto)))
    ]


def following(whole, **order):
    roles = (
        replace(role, depends_on=order.get(role.name, ()), created_late=role.name in order) for role in whole.roles
    )
    return replace(whole, roles=tuple(roles))


@pytest.mark.parametrize("other_log", [[], bar(320)], ids=["buffered", "bar"])
def test_one_failed_task_does_not_confirm_the_silence_of_another(other_log):
    failed, other = pod("task", 0, ended(exited(1, 10, 400))), pod("task", 1)
    whole = job(Style.INDEPENDENT, failed, other)
    assert not proven(report(whole, log(failed, raised(399, BUG)), log(other, other_log), at=5000))


def test_a_task_that_hangs_after_its_own_error_is_confirmed():
    task = pod("task")
    lines = [*steps(20, 300), *raised(310, "RuntimeError: CUDA error: an illegal memory access was encountered")]
    assert proven(report(job(Style.INDEPENDENT, task), log(task, lines), at=1000)) == {"cuda-error", "training-stalled"}


@pytest.mark.parametrize("status", [ended(exited(1, 10, 60)), backing_off(exited(1, 900, 905), 6)])
def test_a_failed_task_does_not_doom_those_that_wait_for_a_node(status):
    failed = pod("task", 0, status)
    whole = job(Style.INDEPENDENT, failed, unscheduled("task", 1, created=800))
    assert (
        report(whole, log(failed, raised((status.exit or status.last_exit).finished_at - T0, BUG)), at=1000).verdict
        == "degraded"
    )


def test_a_task_that_cannot_start_does_not_doom_those_that_run():
    whole = job(Style.INDEPENDENT, pod("task", 0), pod("task", 1, waiting("ImagePullBackOff")))
    assert not proven(report(whole, at=2000))


def test_one_trial_that_diverges_only_degrades_a_sweep():
    bad, good = pod("task", 0), pod("task", 1)
    whole = job(Style.INDEPENDENT, bad, good)
    diverged = steps(20, 1000, loss="nan")
    assert report(whole, log(bad, diverged), log(good, steps(20, 1000)), at=1005).verdict == "degraded"
    assert proven(report(whole, log(bad, diverged), log(good, diverged), at=1005)) == {"loss-diverged"}


def test_each_task_of_a_sweep_has_its_own_pace():
    quick, slow = pod("task", 0, ended(exited(0, 10, 2000))), pod("task", 1)
    logs = log(quick, steps(20, 1990)), log(slow, steps(20, 1820, every=900))
    assert report(job(Style.INDEPENDENT, quick, slow), *logs, at=2700).verdict == "healthy"


def test_the_error_of_an_earlier_attempt_does_not_confirm_the_silence_of_this_one():
    task = leader(Style.INDEPENDENT, running(1820, 1, exited(1, 10, 1800)))
    assert not proven(report(job(Style.INDEPENDENT, task), log(task, raised(1799, BUG), run=0), log(task), at=2600))


@pytest.mark.parametrize("before", [[], bar(320)], ids=["buffered", "bar"])
def test_a_process_that_outlives_an_error_may_have_caught_it(before):
    master = leader(Style.PEERS)
    result = report(
        job(Style.PEERS, master, pod("worker")), log(master, [*before, *raised(400, OUT_OF_MEMORY)]), at=5000
    )
    assert (result.verdict, result.root_cause, proven(result)) == ("failing", "gpu-oom", set())


def test_an_error_that_a_checkpoint_follows_was_caught():
    master = leader(Style.PEERS)
    lines = [*steps(20, 300), *raised(310, BUG), (311, "Saving checkpoint to /data/final")]
    whole = job(Style.PEERS, master, pod("worker"))
    assert report(whole, log(master, lines), at=1500).verdict == "healthy"
    assert not proven(report(whole, log(master, lines), at=5000))


@pytest.mark.parametrize(("style", "fields"), [(Style.PEERS, {"elastic": Elastic(1, 4)}), (Style.RAY, {})])
def test_an_elastic_job_may_train_on_behind_its_bar_after_a_worker_dies(style, fields):
    first, dead = leader(style), pod("worker", 0, ended(exited(137, 10, 400, "OOMKilled")))
    assert not proven(report(job(style, first, dead, **fields), log(first, bar(320)), at=5000))


def test_workers_that_fail_while_someone_debugs_in_the_leader():
    worker = pod("worker", 0, backing_off(exited(1, 3000, 3010), 9))
    whole = job(Style.PEERS, leader(Style.PEERS, command=("sleep", "infinity")), worker)
    assert not proven(report(whole, log(worker, raised(3009, BUG)), at=3100))


def test_a_worker_that_crashes_on_its_way_out_does_not_end_the_last_checkpoint():
    master, worker = leader(Style.PEERS), pod("worker", 0, backing_off(exited(1, 500, 505), 4))
    logs = log(master, [*steps(20, 300), (305, "Training completed")]), log(worker, raised(504, BUG))
    assert not proven(report(job(Style.PEERS, master, worker), *logs, at=600))


@pytest.mark.parametrize("style", [Style.PEERS, Style.LAUNCHER])
@pytest.mark.parametrize("trains", [True, False])
def test_a_later_phase_is_not_left_over_from_the_one_before(style, trains):
    first, upload = leader(style, ended(exited(0, 10, 1000))), pod("upload", 0, running(1010), created=1002)
    whole = following(job(style, first, upload), upload=(first.role,))
    whole = replace(whole, roles=(whole.roles[0], replace(whole.roles[1], trains=trains)))
    assert report(whole, log(first, steps(20, 990)), at=1400).verdict == "healthy"


@pytest.mark.parametrize(("status", "at"), [(running(), 2000), (ended(exited(0, 10, 1995)), 2000)])
def test_pods_are_not_missing_while_the_phase_before_them_runs(status, at):
    prepare = pod("prepare", 0, status)
    whole = job(Style.PEERS, prepare)
    node = Role("node", 2, prepare.spec, leads=True, depends_on=("prepare",), created_late=True)
    whole = replace(whole, roles=(replace(whole.roles[0], trains=False), node))
    lines = [(20, "Downloading dataset shards"), (1900, "Extracting archives")]
    assert report(whole, log(prepare, lines), at=at).verdict == "healthy"


def test_a_second_container_may_be_uploading_what_the_first_one_made():
    spec = PodSpec((Container(MAIN, gpus=1), Container("upload")), MAIN, "Never")
    statuses = ended(exited(0, 10, 1000)), running(name="upload")
    task = leader(Style.INDEPENDENT, spec=spec, statuses=statuses, phase="Running")
    whole = job(Style.INDEPENDENT, task)
    assert current(report(whole, at=1500)) == {"finished-not-released": ("error", "suspected")}
    assert report(whole, log(task, [(1400, "sent the weights")], container="upload"), at=1500).verdict == "healthy"
    assert [ref.container for ref in wanted_logs(whole, None, [], DetectSettings(), T0 + 1500).follow] == ["upload"]


def test_a_peer_gets_the_time_for_its_next_step_after_the_leader_has_finished():
    master, worker = leader(Style.PEERS, ended(exited(0, 10, 1000))), pod("worker")
    whole = job(Style.PEERS, master, worker)
    assert report(whole, log(worker, steps(90, 990, every=300)), at=1250).verdict == "healthy"
    assert report(whole, log(worker, steps(90, 990, every=300)), at=1700).root_cause == "finished-not-released"


def test_a_program_with_no_launcher_has_begun_once_it_talks():
    task = pod("task", command=("python", "embed.py"))
    lines = [(15, "config: batch=64"), (50, "found 1200 input files")]
    assert report(job(Style.INDEPENDENT, task), log(task, lines), at=2000).verdict == "healthy"
    assert report(job(Style.INDEPENDENT, task), log(task, lines), at=3700).root_cause == "launcher-stalled"


def test_attempts_that_were_cut_short_by_lost_nodes_are_not_futile():
    master = leader(Style.PEERS, running(5000), created=4990)
    attempts = tuple(
        Attempt(f"p{n}", 0, T0 + n * 1000, T0 + n * 1000 + 900, 500, advanced=n == 0, failed=True, preempted=True)
        for n in range(5)
    )
    whole = job(Style.PEERS, master)
    assert (
        report(whole, log(master, steps(5010, 5100)), at=5105, history=History(attempts=attempts)).verdict == "healthy"
    )
