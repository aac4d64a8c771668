import pytest

from monitor.kinds import Inventory
from monitor.model.job import State, Traits
from monitor.model.plan import Refusal
from monitor.model.report import Action
from tests.support.manifests import (
    LATER,
    batch_job,
    conditions,
    families,
    job_set,
    merged,
    mpi_job,
    pod,
    pytorch_job,
    ray_job,
    replicated_job,
    template,
    tf_job,
    uid,
    volcano_job,
    workload,
)


def live(*objects):
    (job,) = Inventory(objects).jobs()
    return job


def test_a_wrapped_job_has_the_traits_of_what_it_runs_as():
    assert live(*families()["PolyaxonRun"]).traits == Traits(one_process_group=True, managed_by="Polyaxon")
    assert live(*families()["TrainJob"]).traits == Traits(restarts_whole=True)


def ignoring(**on):
    return {"rules": [{"action": "Ignore", **on}]}


@pytest.mark.parametrize(
    ("manifest", "setting"),
    [
        (batch_job(), ""),
        (batch_job(backoffLimitPerIndex=0), "backoffLimitPerIndex"),
        (batch_job(successPolicy={"rules": [{"succeededCount": 1}]}), "successPolicy"),
        (batch_job(podFailurePolicy=ignoring(onExitCodes={"operator": "In", "values": [75]})), "podFailurePolicy"),
        (batch_job(podFailurePolicy=ignoring(onPodConditions=[{"type": "DisruptionTarget"}])), ""),
        (job_set(merged(replicated_job("a"), {"template": {"spec": {"maxFailedIndexes": 1}}})), "maxFailedIndexes"),
        (volcano_job(), ""),
        (volcano_job(minSuccess=1), "minSuccess"),
        (volcano_job(minAvailable=1), "minAvailable"),
    ],
)
def test_a_plan_of_its_own_for_failed_pods_is_named(manifest, setting):
    assert live(manifest).failure_plan == setting


def test_roles_that_only_serve_and_side_tasks():
    def named(manifest, trait):
        return [role.name for role in live(manifest).roles if getattr(role, trait)]

    tensorflow = tf_job({"Chief": 1, "Worker": 2, "PS": 1, "Evaluator": 1})
    assert (named(tensorflow, "serves"), named(tensorflow, "side_task")) == (["ps"], ["evaluator"])
    assert named(mpi_job(), "serves") == ["worker"]
    assert named(pytorch_job(), "serves") == []
    assert {role.name for role in live(ray_job()).roles if not role.serves} == {"submitter"}
    commands = {"boss": ("mpirun", "x"), "hosts": ("/usr/sbin/sshd", "-D"), "export": ("python", "export.py")}
    tasks = [{"name": name, "replicas": 1, "template": template(command=words)} for name, words in commands.items()]
    assert named(volcano_job(tasks), "serves") == ["hosts"]


def test_only_a_sidecar_known_to_have_no_work_of_its_own_serves():
    manifest = batch_job()
    names = ("istio-proxy", "fluent-bit", "upload-sidecar")
    manifest["spec"]["template"]["spec"]["containers"] += [{"name": name} for name in names]
    containers = live(manifest).roles[0].template.containers
    assert [(each.sidecar, each.serves) for each in containers[1:]] == [(True, True), (True, False), (True, False)]


def test_the_failed_pods_of_one_attempt_are_one_restart_or_none():
    job = batch_job(parallelism=3, completions=3)
    assert live(merged(job, {"status": {"failed": 3}})).restarts == 1
    assert live(merged(job, {"status": {"failed": 3, "conditions": conditions("Failed")}})).restarts == 0
    assert live(merged(pytorch_job(), {"status": {"replicaStatuses": {"Worker": {"failed": 2}}}})).restarts == 0


def test_one_pod_that_is_replaced_again_and_again_counts_each_time():
    job = merged(batch_job(parallelism=3, completions=3), {"status": {"failed": 3}})
    pods = [pod(f"j-0-{n}aaaa", job, {"batch.kubernetes.io/job-completion-index": "0"}, exit_code=1) for n in range(3)]
    pods += [pod(f"j-{n}-zzzzz", job, {"batch.kubernetes.io/job-completion-index": str(n)}) for n in range(3)]
    assert live(job, *pods).restarts == 3


def test_a_job_that_claims_its_gpu_is_watched_and_counted():
    job, running = batch_job(gpus=0), pod("j-x7k2p", batch_job())
    for spec in (job["spec"]["template"]["spec"], running["spec"]):
        spec["containers"][0]["resources"] = {"claims": [{"name": "gpu"}]}
        spec["resources"] = {"limits": {"cpu": "6", "memory": "1Gi"}}
    found = live(job, running)
    main = found.pods[0].spec.main_container
    assert (found.gpus_held, main.cpus, main.memory) == (1, 6, 2**30)


def test_of_two_workloads_the_admitted_one_is_in_force():
    job = batch_job()
    admitted = workload(job, "QuotaReserved", "Admitted")
    pending = workload(job, QuotaReserved=("False", "Pending", "insufficient unused quota"))
    pending["metadata"] |= {"name": "job-j-2", "uid": "second", "creationTimestamp": LATER}
    inventory = Inventory([job, admitted, pending, pod("j-x7k2p", job)])
    assert inventory.job(uid(job)).state is State.ACTIVE
    plan = inventory.plan(uid(job), Action.SUSPEND)
    assert plan.steps[-1].writes[0].target.uid == uid(admitted)


def test_an_action_without_a_plan_is_refused():
    job = batch_job()
    assert isinstance(Inventory([job]).plan(uid(job), "drain"), Refusal)


@pytest.mark.parametrize(
    ("name", "state", "debugged"),
    [("debugger-x7k2p", "running", True), ("debugger-x7k2p", "terminated", False), ("jobwarden-1", "running", False)],
)
def test_a_pod_is_debugged_while_an_ephemeral_container_of_someone_else_runs(name, state, debugged):
    job = batch_job()
    status = {"ephemeralContainerStatuses": [{"name": name, "state": {state: {"startedAt": LATER}}}]}
    assert live(job, merged(pod("j-x7k2p", job), {"status": status})).pods[0].debugged is debugged
