"""A restart is followed until the job runs again, harms no job, and overrides no owner."""

import asyncio
import json

import pytest

from monitor.cli.main import main
from monitor.cluster import ApiError
from tests.support.enforcement import acting, chart_rights
from tests.support.operators import BatchJob, FluxJob, KueueJob, MPIJob, PyTorchJob, RayJob, condition

HOUR = 3600


def spec_of(cluster, manifest):
    return cluster.get(manifest)["spec"]


@pytest.mark.parametrize(
    ("sequel", "event", "words"),
    [
        (BatchJob.reconcile, "ActionSucceeded", "it took a step"),
        (BatchJob.fail, "ActionFailed", "it failed again before its first step, with network-failure"),
    ],
)
async def test_the_record_says_how_a_restart_turned_out(cluster, namespace, warden, sequel, event, words):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionResumed")
    daemon.unread.add(job.job["metadata"]["uid"])
    await daemon.run(2, HOUR, operators=False)
    assert daemon.counted == [("restart", "resumed")]
    daemon.unread.clear()
    daemon.restart()
    sequel(job)
    assert words in await daemon.until(event, operators=False)
    ledger = await daemon.ledger()
    assert (f"Action{ledger.last.outcome.capitalize()}", ledger.restarts, ledger.failures) == (event, 1, 0)
    assert words in job.annotation("status")


async def test_a_patch_that_suspends_a_job_during_its_restart_holds(cluster, namespace, warden):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionStarted")
    cluster.patch(job.job, {"spec": {"suspend": True}})
    daemon.unread.add(job.job["metadata"]["uid"])
    assert "it was suspended" in await daemon.until("ActionCancelled", 20)
    assert (job.job["spec"]["suspend"], job.job["spec"]["parallelism"], job.pods) == (True, 1, [])


async def test_a_size_that_its_owner_sets_during_a_restart_stays(cluster, namespace, warden):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionStarted")
    cluster.patch(job.job, {"spec": {"parallelism": 4}})
    await daemon.until("ActionUndone")
    assert spec_of(cluster, job.job)["parallelism"] == 4


@pytest.mark.parametrize("kind", [BatchJob, FluxJob, PyTorchJob, RayJob])
async def test_a_restart_does_not_extend_the_owners_deadline(cluster, namespace, warden, kind):
    limit = {"activeDeadlineSeconds": 3 * HOUR}
    job = kind(cluster, namespace, spec={"runPolicy": limit} if kind is PyTorchJob else limit)
    daemon = await warden(job, kubeconfig=chart_rights(cluster, namespace), **acting("restart"))
    await daemon.until("ActionResumed")
    after = cluster.get(job.job)
    left = after["spec"].get("runPolicy", after["spec"])["activeDeadlineSeconds"]
    if kind is BatchJob:
        assert (left, after["status"]["startTime"]) == (3 * HOUR, job.job["status"]["startTime"])
    else:
        assert left == pytest.approx(3 * HOUR - 3700, abs=60)


@pytest.mark.parametrize("action", ["restart", "suspend"])
async def test_a_suspended_job_loses_its_start_time_so_that_it_can_complete(cluster, namespace, warden, action):
    job = FluxJob(cluster, namespace)
    daemon = await warden(job, kubeconfig=chart_rights(cluster, namespace), **acting(action))
    await daemon.until("ActionSucceeded")
    assert "startTime" not in cluster.get(job.job)["status"]


async def test_a_deadline_is_not_lowered_while_its_clock_runs(cluster, namespace, warden):
    job = FluxJob(cluster, namespace, spec={"activeDeadlineSeconds": 2 * HOUR})
    rights = [
        {"apiGroups": ["", "batch"], "resources": ["jobs", "pods", "configmaps"], "verbs": ["*"]},
    ]
    daemon = await warden(job, kubeconfig=cluster.grant("user-3", rights), **acting("restart"))
    await daemon.until("ActionSucceeded")
    assert spec_of(cluster, job.job)["activeDeadlineSeconds"] == 2 * HOUR


@pytest.mark.parametrize("ending", ["its workers get ready", "its owner suspends it"])
async def test_a_launcher_that_waits_for_its_workers_does_so_after_a_restart(cluster, namespace, warden, ending):
    job = MPIJob(cluster, namespace, spec={"launcherCreationPolicy": "WaitForWorkersReady"})
    daemon = await warden(job, kubeconfig=chart_rights(cluster, namespace), **acting("restart"))
    await daemon.until("ActionResumed")
    daemon.unread.add(job.job["metadata"]["uid"])
    daemon.restart()
    await daemon.run(3, 600, operators=False)
    assert spec_of(cluster, job.launcher)["parallelism"] == 0
    assert spec_of(cluster, job.job)["runPolicy"]["suspend"] is False

    if ending == "its owner suspends it":
        cluster.patch(job.job, {"spec": {"runPolicy": {"suspend": True}}})
    await daemon.run(2, 20)
    assert (spec_of(cluster, job.launcher)["parallelism"], daemon.journal()) == (1, [])
    assert len(daemon.messages("ActionResumed")) == 1


@pytest.mark.parametrize("status", [500, 409, 403])
async def test_a_held_launcher_is_released_however_often_that_is_refused(cluster, namespace, warden, status):
    def refuse_the_release(sent):
        if sent.body.get("spec") == {"parallelism": 1}:
            raise ApiError(status, "Refused")

    job = MPIJob(cluster, namespace, spec={"launcherCreationPolicy": "WaitForWorkersReady"})
    daemon = await warden(job, **acting("restart"))
    daemon.api.before = refuse_the_release
    assert "train-launcher is held" in await daemon.until("ActionDelayed", 20)
    daemon.restart()
    await daemon.run(2, 600)
    daemon.api.before = lambda sent: None
    await daemon.run(2, 20)
    assert (spec_of(cluster, job.launcher)["parallelism"], daemon.journal()) == (1, [])


@pytest.mark.parametrize("theirs", [9 * HOUR, 60, None])
async def test_a_deadline_that_its_owner_changes_in_mid_cycle_is_theirs(cluster, namespace, warden, theirs):
    job = PyTorchJob(cluster, namespace, spec={"runPolicy": {"activeDeadlineSeconds": 2 * HOUR}})
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionStarted")
    cluster.patch(job.job, {"spec": {"runPolicy": {"activeDeadlineSeconds": theirs}}})
    daemon.restart()
    await daemon.until("ActionSucceeded")
    assert spec_of(cluster, job.job)["runPolicy"].get("activeDeadlineSeconds") == theirs


async def test_a_ray_job_is_terminated_though_its_submitter_stays(cluster, namespace, warden):
    job = RayJob(cluster, namespace)
    job.submitter = job.child_job("", job.job)
    pod = job.named("v1", "Pod", "-x7k2p", job.submitter) | {
        "spec": job.pods[0]["spec"],
        "status": job.pods[0]["status"],
    }
    cluster.create(pod)
    daemon = await warden(job, **acting("terminate"))
    await daemon.until("ActionSucceeded")
    assert job.pods == []


def evict(cluster, job):
    cluster.set_status(job.workload, {"conditions": [condition("Evicted", "Deactivated")]})


def kill_launcher(cluster, job):
    cluster.delete(job.pods.pop(0))


@pytest.mark.parametrize(
    ("kind", "action", "begin"), [(KueueJob, "restart", evict), (MPIJob, "terminate", kill_launcher)]
)
async def test_a_stop_that_has_begun_waits_for_an_operator_that_is_down(
    cluster, namespace, warden, kind, action, begin
):
    job = kind(cluster, namespace)
    daemon = await warden(job, **acting(action))
    await daemon.until("ActionStarted")
    begin(cluster, job)
    assert "may be down" in await daemon.until("ActionDelayed", 200, operators=False)
    daemon.restart()
    await daemon.run(2, HOUR, operators=False)
    assert f"{action} delayed" in job.annotation("status")
    await daemon.until("ActionSucceeded", 20)
    assert (len(daemon.messages("ActionDelayed")), daemon.messages("ActionFailed")) == (1, [])


async def test_a_job_that_we_terminated_under_kueue_is_not_blamed_on_its_deadline(cluster, namespace, warden, capsys):
    job = KueueJob(cluster, namespace)
    daemon = await warden(job, **acting("terminate"))
    daemon.now -= 5  # its ticks would run ahead of the real clock, by which the stand-in dates the job's end
    await daemon.until("ActionSucceeded")
    await asyncio.to_thread(main, ["diagnose", "--kubeconfig", str(cluster.kubeconfig), "-n", namespace, "-o", "json"])
    (report,) = json.loads(capsys.readouterr().out)["jobs"]
    assert (report["verdict"], [each["code"] for each in report["findings"]]) == ("healthy", ["network-failure"])
