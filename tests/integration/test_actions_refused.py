"""Actions that are refused, have no effect, or meet the job's owner on the way."""

import json
import shlex

import pytest

from monitor.cluster import NO_ANSWER, ApiError
from tests.support.admission import DENIAL, webhook
from tests.support.crds import small_crd
from tests.support.enforcement import acting, chart_rights
from tests.support.operators import BatchJob, FluxJob, KueueJob, MPIJob, PyTorchJob, RayJob, VolcanoJob

READ = {"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list"]}
OWN_STATE = {"apiGroups": [""], "resources": ["configmaps"], "verbs": ["*"]}


def touches_the_spec(sent):
    return not (sent.is_ours or sent.is_record)


def once(condition, action):
    """A hook for the first write that meets the condition."""
    pending = [action]
    return lambda sent: pending.pop()() if pending and condition(sent) else None


async def fails_three_times_and_stops(daemon, cause, **options):
    for _ in range(3):
        assert cause in await daemon.until("ActionFailed", 200, **options)
    sent = len(daemon.api.sent)
    await daemon.run(3, 86400, **options)
    assert (len(daemon.messages("ActionFailed")), daemon.api.sent[sent:]) == (3, [])
    assert daemon.journal() == []


@pytest.mark.parametrize("policy", [acting("restart"), {}], ids=["the action", "its announcement"])
async def test_forbidden(cluster, namespace, warden, policy):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job, kubeconfig=cluster.grant("user-0", [READ, OWN_STATE]), **policy)
    await fails_three_times_and_stops(daemon, "403 Forbidden")
    assert job.starts == 1


async def test_no_action_where_the_cap_cannot_be_stored(cluster, namespace, warden):
    job = BatchJob(cluster, namespace)
    rights = [READ, {"apiGroups": ["batch"], "resources": ["jobs"], "verbs": ["patch"]}]
    daemon = await warden(job, kubeconfig=cluster.grant("user-1", rights), **acting("terminate"))
    assert "cannot be recorded in our own namespace" in await daemon.until("ActionHeld")
    assert daemon.api.sent == []


async def test_a_conflict_with_the_operators_status_is_retried_at_once(cluster, namespace, warden):
    job = PyTorchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    seen = []

    def first_try_of_each_write(sent):
        if not sent.is_ours and len(seen) % 2 == 0:
            cluster.set_status(job.job, {"lastReconcileTime": f"2030-01-01T00:00:{len(seen):02}Z"})
        seen.extend([] if sent.is_ours else [sent])

    daemon.api.before = first_try_of_each_write
    await daemon.until("ActionSucceeded")
    assert [reason for reason, _ in daemon.events] == ["ActionStarted", "ActionResumed", "ActionSucceeded"]
    assert len(daemon.writes()) == 2


async def test_endless_conflicts(cluster, namespace, warden):
    job = PyTorchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    counter = iter(range(1000))
    daemon.api.before = lambda sent: touches_the_spec(sent) and cluster.set_status(job.job, {"count": next(counter)})
    await fails_three_times_and_stops(daemon, "409 Conflict")
    assert (job.starts, (await daemon.ledger()).restarts) == (1, 0)


async def test_a_webhook_refuses_the_suspension(cluster, namespace, warden):
    job = FluxJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    with webhook(cluster, job.job, lambda request: request["object"]["spec"]["suspend"]):
        await fails_three_times_and_stops(daemon, DENIAL)
    assert DENIAL in job.annotation("status")


@pytest.mark.parametrize("relents", [True, False])
async def test_a_refused_resume_is_reported_and_tried_for_a_day(cluster, namespace, warden, relents):
    job = FluxJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionStarted")
    with webhook(cluster, job.job, lambda request: not request["object"]["spec"]["suspend"]) as server:
        assert "cannot be resumed" in await daemon.until("ActionFailed")
        daemon.restart()
        await daemon.run(3, 3600)
        assert len(daemon.messages("ActionFailed")) == 1
        if relents:
            server.refuses = lambda request: False
            await daemon.until("ActionSucceeded", 300)
            await daemon.tick()
            assert job.starts == 2
        else:
            assert "given up" in await daemon.until("ActionFailed", 86400)
            assert '"suspend":false' in job.annotation("undo")
    assert daemon.journal() == []


async def test_a_field_that_an_old_crd_drops(cluster, namespace, warden):
    crd = small_crd("kubeflow.org", "PyTorchJob", "v1")
    anything = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    spec = {"type": "object", "properties": {"pytorchReplicaSpecs": anything, "runPolicy": {"type": "object"}}}
    crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"] = {
        "type": "object",
        "properties": {"spec": spec, "status": anything},
    }
    cluster.install_crds([crd])
    daemon = await warden(PyTorchJob(cluster, namespace), **acting("restart"))
    await fails_three_times_and_stops(daemon, "spec.runPolicy.suspend and did not keep it")


async def test_with_no_operator_at_work_the_job_is_resumed_and_the_restart_has_failed(cluster, namespace, warden):
    job = PyTorchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart", maxRestarts=9))
    await fails_three_times_and_stops(daemon, "for its pods to go", operators=False)
    assert cluster.get(job.job)["spec"]["runPolicy"]["suspend"] is False


def specs(cluster, job):
    """Of the objects that an action may patch. An empty runPolicy is as good as none."""
    found = (cluster.get(getattr(job, part))["spec"] for part in ("job", "launcher", "workload") if hasattr(job, part))
    return [{key: value for key, value in spec.items() if value != {}} for spec in found]


@pytest.mark.parametrize(
    ("kind", "action"), [(BatchJob, "terminate"), (MPIJob, "terminate"), (RayJob, "suspend"), (KueueJob, "suspend")]
)
async def test_a_stop_that_no_operator_takes_up_is_taken_back(cluster, namespace, warden, kind, action):
    job = kind(cluster, namespace, spec={"ttlSecondsAfterFinished": 60})
    before = specs(cluster, job)
    daemon = await warden(job, **acting(action))
    await daemon.until("ActionStarted", operators=False)
    await daemon.tick(operators=False)
    assert specs(cluster, job) != before
    daemon.restart()
    assert "the job is as it was" in await daemon.until("ActionFailed", 200, operators=False)
    assert (specs(cluster, job), job.annotation("undo")) == (before, None)


@pytest.mark.parametrize("since", ["its pods are going", "its owner wants it too", "we are blind"])
async def test_an_overdue_stop_stays_set_where_taking_it_back_could_do_harm(cluster, namespace, warden, since):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("suspend"))
    await daemon.until("ActionStarted")
    if since == "its pods are going":
        cluster.delete(job.pods[0], grace=30)
    elif since == "its owner wants it too":
        resume_and_suspend(cluster, job)
    daemon.is_blind = since == "we are blind"
    assert "our change stays set" in await daemon.until("ActionFailed", 200, operators=False)
    assert cluster.get(job.job)["spec"]["suspend"] is True
    assert '"suspend":false' in job.annotation("undo")


async def test_the_resume_waits_for_the_last_pod_and_its_grace_period(cluster, namespace, warden):
    job = BatchJob(cluster, namespace)
    job.pods_linger = True
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionStarted")
    await daemon.run(4, 80)
    job.pods_linger = False
    await daemon.until("ActionSucceeded")
    assert job.overlaps == 0


@pytest.mark.parametrize("consumed", [True, False])
async def test_a_command_without_effect(cluster, namespace, warden, consumed):
    job = VolcanoJob(cluster, namespace)
    job.obeys = False
    daemon = await warden(job, kubeconfig=chart_rights(cluster, namespace), **acting("terminate"))
    await fails_three_times_and_stops(daemon, "status.state.phase of Job train to be Terminating", operators=consumed)
    assert job.commands() == []


async def test_a_controller_that_reverts_our_suspension_ends_the_matter(cluster, namespace, warden):
    job = FluxJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    daemon.api.after = once(touches_the_spec, lambda: cluster.patch(job.job, {"spec": {"suspend": False}}))
    assert "changed Job train back" in await daemon.until("ActionUndone")
    await daemon.run(3, 3600)
    assert len(daemon.writes()) == 1


async def test_a_write_that_never_arrives_is_sent_again_while_the_diagnosis_is_fresh(cluster, namespace, warden):
    def lose():
        raise ApiError(NO_ANSWER, "no answer")

    job = BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    daemon.api.before = once(touches_the_spec, lose)
    await daemon.until("ActionSucceeded")
    assert len(daemon.messages("ActionStarted")) == 1


def suspend(cluster, job):
    cluster.patch(job.job, {"spec": {"suspend": True}})


def delete(cluster, job):
    cluster.delete(job.job)


def replace(cluster, job):
    """With a job that is to stay suspended."""
    cluster.delete(job.job)
    cluster.create(job.named(job.api_version, job.kind) | {"spec": job.body()["spec"] | {"suspend": True}})


def opt_out(cluster, job):
    cluster.patch(job.job, {"metadata": {"annotations": {"jobwarden.io/policy": "off"}}})


@pytest.mark.parametrize("owner", [suspend, delete, replace, opt_out])
@pytest.mark.parametrize(
    "moment", [lambda sent: sent.is_record and not sent.is_ours, touches_the_spec], ids=["intent", "act"]
)
async def test_a_job_that_its_owner_changes_just_before_we_write_is_not_hit(cluster, namespace, warden, owner, moment):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    daemon.api.before = once(moment, lambda: owner(cluster, job))
    await daemon.until("ActionCancelled")
    await daemon.run(2)
    assert (daemon.writes(), daemon.journal()) == ([], [])
    if owner is replace:
        assert job.annotation("record") is None


def resume_and_suspend(cluster, job):
    cluster.patch(job.job, {"spec": {"suspend": False}})
    suspend(cluster, job)


def apply_suspended(*flags):
    def apply(cluster, job):
        manifest = job.named(job.api_version, job.kind) | {"spec": job.body()["spec"] | {"suspend": True}}
        assert (
            cluster.kubectl("apply", "--validate=false", *flags, "-f", "-", stdin=json.dumps(manifest)).returncode == 0
        )

    return apply


@pytest.mark.parametrize(
    "owner", [resume_and_suspend, apply_suspended(), apply_suspended("--server-side"), delete, replace]
)
async def test_a_job_that_its_owner_suspends_or_removes_in_mid_cycle_is_not_resumed(cluster, namespace, warden, owner):
    job = FluxJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionStarted")
    owner(cluster, job)
    await daemon.until("ActionCancelled")
    await daemon.run(2)
    assert (len(daemon.writes()), job.starts, daemon.journal()) == (1, 1, [])


@pytest.mark.parametrize("kind", [BatchJob, KueueJob])
async def test_its_owner_keeps_it_suspended_as_the_status_says_and_only_that_once(cluster, namespace, warden, kind):
    job = kind(cluster, namespace, hangs=2)
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionStarted")
    wish = job.annotation("status").rpartition(" ")[2]
    assert cluster.kubectl("-n", namespace, "annotate", "jobs.batch/train", wish).returncode == 0
    assert "stays suspended" in await daemon.until("ActionCancelled")
    await daemon.run(2)
    assert job.pods == []

    assert cluster.kubectl(*shlex.split(job.annotation("undo"))[1:]).returncode == 0
    await daemon.until("ActionSucceeded")


async def test_a_change_beside_the_switch_does_not_strand_the_job(cluster, namespace, warden):
    job = RayJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionStarted")
    job.reconcile()
    cluster.patch(job.job, {"spec": {"shutdownAfterJobFinishes": False}})
    await daemon.until("ActionFailed", 200, operators=False)
    assert cluster.get(job.job)["spec"]["suspend"] is False


async def test_an_unrelated_edit_in_mid_cycle_does_not_strand_the_job(cluster, namespace, warden):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionStarted")
    cluster.patch(job.job, {"spec": {"backoffLimit": 9}})
    opt_out(cluster, job)
    await daemon.until("ActionSucceeded")


async def test_a_workload_that_its_owner_deactivates_first_is_not_activated(cluster, namespace, warden):
    job = KueueJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    daemon.api.before = once(touches_the_spec, lambda: cluster.patch(job.workload, {"spec": {"active": False}}))
    await daemon.until("ActionCancelled")
    assert daemon.writes() == []
