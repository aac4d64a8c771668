"""From a decision to an action: notice, budget, guards and the record."""

import json
import shlex

import pytest
from msgspec.structs import replace

from monitor.cli.main import main
from monitor.model.policy import Mode
from monitor.model.report import Action, Retry
from monitor.policy.ledger import RECORD, Outcome
from tests.support.enforcement import acting
from tests.support.operators import BatchJob, PyTorchJob, VolcanoJob
from tests.support.rulings import error, ledger_of, remediation


def annotate(cluster, job, key, value):
    cluster.patch(job.submitted, {"metadata": {"annotations": {key: value}}})


async def test_builtin_rules_announce_restart_with_back_off_and_then_suspend(cluster, namespace, warden):
    job = BatchJob(cluster, namespace, hangs=9)
    daemon = await warden(job)
    announcement = await daemon.until("ActionAnnounced")
    assert announcement in job.annotation("status")
    assert "we will restart this job" in announcement
    await daemon.tick(298)
    assert daemon.writes() == []

    times = []
    for _ in range(4):
        await daemon.until("ActionStarted", 100)
        times.append(daemon.now)
        await daemon.until("ActionSucceeded" if len(times) == 4 else "ActionResumed")
        daemon.restart()

    ledger = await daemon.ledger()
    assert [each.action for each in ledger.remediations] == ["restart", "restart", "restart", "suspend"]
    assert [each.outcome for each in ledger.remediations] == ["failed", "failed", "failed", "succeeded"]
    assert (ledger.restarts, job.starts, job.pods) == (3, 4, [])
    assert times[1] - times[0] >= 300
    assert times[2] - times[1] >= 600
    assert len(daemon.messages("ActionAnnounced")) == 4
    assert "3 of 3 restarts used" in job.annotation("status")


async def test_the_undo_on_the_job_works_and_the_job_is_then_left_alone(cluster, namespace, warden):
    job = PyTorchJob(cluster, namespace, hangs=9)
    daemon = await warden(job, **acting("suspend"))
    await daemon.until("ActionSucceeded")

    assert cluster.kubectl(*shlex.split(job.annotation("undo"))[1:]).returncode == 0
    assert "suspend undone" in await daemon.until("ActionUndone")
    daemon.restart()
    await daemon.run(5, 3600)
    assert (len(daemon.writes()), job.starts, len(daemon.messages("ActionUndone"))) == (1, 2, 1)


async def test_an_owners_hold_calls_off_an_announced_action(cluster, namespace, warden):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job)
    await daemon.until("ActionAnnounced")
    annotate(cluster, job, "jobwarden.io/hold-until", "2100-01-01T00:00:00Z")
    assert "its owner holds it" in await daemon.until("ActionCancelled")
    await daemon.run(3, 600)
    assert (daemon.writes(), (await daemon.ledger()).announced) == ([], None)


@pytest.mark.parametrize("policy", [{"mode": "observe"}, {"enforceNamespaces": ["another"]}])
async def test_observing_reports_once_what_would_be_done_and_writes_to_no_job(cluster, namespace, warden, policy):
    job = BatchJob(cluster, namespace)
    version = job.job["metadata"]["resourceVersion"]
    daemon = await warden(job, **policy)
    await daemon.run(2, 100)
    assert daemon.events == []
    await daemon.run(6, 400)
    assert daemon.counted == [("restart", "observed")]
    assert "we would restart it" in daemon.messages("ActionObserved")[0]
    assert job.job["metadata"]["resourceVersion"] == version
    assert all(sent.is_ours for sent in daemon.api.sent)


@pytest.mark.parametrize(("name", "value"), [("is_blind", True), ("leader_term", None)])
async def test_nothing_is_written_when_blind_or_standing_by(cluster, namespace, warden, name, value):
    daemon = await warden(BatchJob(cluster, namespace), **acting("terminate"))
    setattr(daemon, name, value)
    await daemon.run(3)
    assert daemon.api.sent == []


async def test_the_fresh_diagnosis_has_the_last_word(cluster, namespace, warden):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("terminate"))
    daemon.while_examining = lambda: (job.remove_pods(), job.start_pods())
    await daemon.run(3)
    assert (daemon.events, job.annotation("record")) == ([], None)


async def test_an_action_in_flight_is_finished_after_the_mode_goes_back_to_observe(cluster, namespace, warden):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionStarted")
    assert '"parallelism":1' in job.annotation("undo")
    daemon.settings = replace(daemon.settings, mode=Mode.OBSERVE)
    daemon.restart()
    await daemon.until("ActionResumed")
    await daemon.tick()
    assert job.starts == 2


async def test_the_cap_is_per_namespace_and_outlives_the_process_and_the_record(cluster, namespace, warden):
    greedy, other = BatchJob(cluster, namespace, hangs=99), BatchJob(cluster, cluster.new_namespace(), hangs=0)
    daemon = await warden(greedy, other, **acting("restart"), cap={"actions": 2})
    for _ in range(2):
        await daemon.until("ActionResumed")
        annotate(cluster, greedy, RECORD, None)
        daemon.restart()
    assert "has had its 2 actions in 1h" in await daemon.until("ActionHeld")
    assert daemon.enforcer.decision(greedy.job["metadata"]["uid"]).action is Action.NONE

    other.hangs = 2
    other.remove_pods()
    await daemon.until("ActionSucceeded")
    await daemon.tick(3000)
    assert (greedy.starts, other.starts) == (3, 3)
    await daemon.until("ActionStarted", 600)


async def test_a_forged_record_of_an_action_in_flight_resumes_nothing(cluster, namespace, warden):
    job = BatchJob(cluster, namespace, spec={"suspend": True})
    forged = json.loads(ledger_of(remediation(outcome=Outcome.STARTED), uid=job.job["metadata"]["uid"]).encode())
    forged["plan"] = {"steps": [{"writes": [{"verb": "delete", "target": {"name": "another"}}]}]}
    annotate(cluster, job, RECORD, json.dumps(forged))
    daemon = await warden(job, **acting("restart"))
    assert "we know of no such action" in await daemon.until("ActionCancelled")
    await daemon.run(2)
    assert (daemon.writes(), job.starts) == ([], 0)


async def test_erasing_the_record_in_mid_cycle_does_not_strand_the_job(cluster, namespace, warden):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("restart"))
    await daemon.until("ActionStarted")
    annotate(cluster, job, RECORD, None)
    daemon.restart()
    await daemon.until("ActionSucceeded")
    assert (await daemon.ledger()).restarts == 1
    assert cluster.get(job.job)["spec"]["parallelism"] == 1


async def test_volcanos_last_retry_is_never_spent(cluster, namespace, warden):
    job = VolcanoJob(cluster, namespace, hangs=9)
    daemon = await warden(job, **acting("restart", maxRestarts=5, then="terminate"))
    messages = [await daemon.until(reason) for reason in ("ActionResumed", "ActionResumed", "ActionSucceeded")]
    assert [body["action"] for *_, body in daemon.writes()] == ["RestartJob", "RestartJob", "TerminateJob"]
    assert "maxRetry of 3" in messages[-1]


async def test_a_finished_jobs_pods_are_released(cluster, namespace, warden):
    job = PyTorchJob(cluster, namespace)
    job.fail()
    daemon = await warden(job, notice="0")
    daemon.retry = Retry.NO
    assert "release-finished" in await daemon.until("ActionSucceeded")
    assert daemon.writes() == [("PATCH", "pytorchjobs/train", {"spec": {"runPolicy": {"cleanPodPolicy": "Running"}}})]
    assert job.pods == []


async def test_a_job_under_an_unknown_controller_is_reported_and_not_touched(cluster, namespace, warden):
    owner = {"apiVersion": "example.com/v1", "kind": "Pipeline", "name": "p", "uid": "u", "controller": True}
    daemon = await warden(BatchJob(cluster, namespace, metadata={"ownerReferences": [owner]}), **acting("terminate"))
    await daemon.run(3)
    assert ["Pipeline" in message for _, message in daemon.events] == [True]
    assert all(sent.is_ours for sent in daemon.api.sent)


async def test_no_action_without_its_evidence(cluster, namespace, warden, tmp_path, capsys):
    job = BatchJob(cluster, namespace)
    (tmp_path / "evidence").write_text("in the way")
    daemon = await warden(job, state_dir=tmp_path, **acting("terminate"))
    assert "cannot save the evidence in its --state-dir" in await daemon.until("ActionHeld")
    assert (daemon.writes(), job.annotation("record")) == ([], None)

    (tmp_path / "evidence").unlink()
    message = await daemon.until("ActionSucceeded")
    (snapshot,) = (tmp_path / "evidence").iterdir()
    assert snapshot.name in message
    main(["diagnose", "--from", str(snapshot), "-o", "json"])
    assert [each["name"] for each in json.loads(capsys.readouterr().out)["jobs"]] == ["train"]


async def test_no_action_where_there_is_no_directory_for_its_evidence(cluster, namespace, warden):
    daemon = await warden(BatchJob(cluster, namespace), state_dir=None, **acting("terminate"))
    assert "no --state-dir" in await daemon.until("ActionHeld")
    assert daemon.writes() == []


@pytest.mark.parametrize(
    ("owners", "advised"),
    [({}, [True, True]), ({"policyOff": False}, [True, False]), ({"policyOff": False, "hold": False}, [False, False])],
)
async def test_an_announcement_advises_only_what_owners_may_do(cluster, namespace, warden, owners, advised):
    daemon = await warden(BatchJob(cluster, namespace), owners=owners)
    announcement = await daemon.until("ActionAnnounced")
    assert [way in announcement for way in ("hold-until", "policy=off")] == advised


async def test_every_word_on_the_job_names_the_proof(cluster, namespace, warden):
    job = BatchJob(cluster, namespace)
    daemon = await warden(job, **acting("suspend", notice="1m"))
    await daemon.until("ActionSucceeded", 30)
    proof = error().proof
    assert [proof.words in message for _, message in daemon.events] == [True] * 3
    assert proof.words in job.annotation("status")
    assert (await daemon.ledger()).last.proof == proof.name
