"""AppWrapper and LeaderWorkerSet, with the owners, labels and status that their controllers write."""

import pytest

from monitor.check import lint
from monitor.kinds import Inventory
from monitor.model.job import State, Style
from monitor.model.plan import Refusal
from monitor.model.policy import OwnerLimits
from monitor.model.report import Action
from monitor.policy import mistakes
from tests.support.manifests import (
    batch_job,
    conditions,
    merged,
    mpi_job,
    owned_by,
    pod,
    pytorch_job,
    resource,
    template,
    uid,
    workload,
)

TORCHRUN = [
    "sh",
    "-c",
    "torchrun --nnodes=$LWS_GROUP_SIZE --node-rank=$LWS_WORKER_INDEX --master-addr=$LWS_LEADER_ADDRESS t",
]


def wrapper(*inside, phase="Running", status=None, **spec):
    components = [{"template": each} for each in inside]
    fields = {"spec": {"components": components, **spec}, "status": {"phase": phase, **(status or {})}}
    return resource("workload.codeflare.dev/v1beta2", "AppWrapper", "wrap", **fields)


def test_a_wrapped_job_is_reported_once_with_its_pods_in_place():
    top = wrapper(mpi_job(), status={"resettingCount": 2})
    child = owned_by(mpi_job(), top)
    (job,) = Inventory([pod("j-worker-1", child), child, top]).jobs()
    assert (job.kind, job.ref.name, job.runs_as, job.restarts) == ("AppWrapper", "wrap", "MPIJob", 2)
    assert [(each.role, each.index) for each in job.pods] == [("worker", 1)]


@pytest.mark.parametrize(
    ("fields", "state"),
    [
        ({"phase": "Suspending", "suspend": True}, State.SUSPENDED),
        ({"phase": "Resuming"}, State.ACTIVE),
        ({"phase": "Resetting"}, State.QUEUED),
        ({"phase": "Succeeded"}, State.SUCCEEDED),
        ({"phase": "Failed", "status": {"conditions": conditions("Unhealthy")}}, State.FAILED),
    ],
)
def test_a_wrapper_without_its_job_has_its_own_state(fields, state):
    (job,) = Inventory([wrapper(pytorch_job(), **fields)]).jobs()
    assert (job.state, [role.name for role in job.roles]) == (state, ["master", "worker"])


def test_annotations_on_the_job_inside_still_apply():
    inside = merged(pytorch_job(), {"metadata": {"annotations": {"jobwarden.io/stall-timeout": "3h"}}})
    (job,) = Inventory([top := wrapper(inside), owned_by(inside, top)]).jobs()
    assert (job.annotations["jobwarden.io/stall-timeout"], mistakes(job, OwnerLimits())) == ("3h", [])


def test_actions_go_to_the_wrapper_or_its_workload_and_spare_a_wrapped_volume():
    def target(top, *others):
        plan = Inventory([top, owned_by(pytorch_job(), top), *others]).plan(uid(top), Action.RESTART)
        return plan if isinstance(plan, Refusal) else plan.steps[0].writes[0].target.kind

    top = wrapper(pytorch_job())
    assert (target(top), target(top, workload(top, "Admitted"))) == ("AppWrapper", "Workload")
    assert isinstance(target(wrapper(pytorch_job(), resource("v1", "PersistentVolumeClaim"))), Refusal)


def test_several_wrapped_jobs_are_each_reported_and_never_acted_on():
    jobs = pytorch_job(), batch_job("other")
    top = wrapper(*jobs)
    inventory = Inventory([top, *(owned_by(each, top) for each in jobs)])
    assert [job.kind for job in inventory.jobs()] == ["PyTorchJob", "Job"]
    assert all(isinstance(inventory.plan(each, Action.SUSPEND), Refusal) for each in inventory.uids())


def leader_worker_set(command=TORCHRUN, replicas=1, labels=None):
    spec = {"replicas": replicas, "leaderWorkerTemplate": {"size": 3, "workerTemplate": template(command=command)}}
    return resource("leaderworkerset.x-k8s.io/v1", "LeaderWorkerSet", labels=labels, spec=spec)


def member(group, worker):
    """The set owns the leaders' StatefulSet, and each leader pod that of its workers."""
    owner = f"j-{group}" if worker else "j"
    marks = {"name": "j", "group-index": str(group), "worker-index": str(worker)}
    labels = {f"leaderworkerset.sigs.k8s.io/{key}": value for key, value in marks.items()}
    return pod(f"{owner}-{worker or group}", resource("apps/v1", "StatefulSet", owner), labels, policy="Always")


def test_a_sets_pods_are_found_by_their_labels():
    top = leader_worker_set(replicas=2)
    inventory = Inventory([top, member(0, 0), member(0, 2), member(1, 0), member(1, 1)])
    (job,) = inventory.jobs()
    places = {each.name: (each.role, each.index) for each in job.pods}
    assert places == {"j-0": ("leader", 0), "j-1": ("leader", 1), "j-0-2": ("worker", 1), "j-1-1": ("worker", 2)}
    assert (job.style, [each.name for each in job.pods if each.leader]) == (Style.INDEPENDENT, ["j-0"])
    assert isinstance(inventory.plan(uid(top), Action.TERMINATE), Refusal)


@pytest.mark.parametrize("command", [["vllm", "serve", "m"], ["mpirun", "trtllm-serve", "m"], ["python", "a.py"]])
def test_a_set_that_may_serve_is_watched_only_on_request(command):
    assert Inventory([leader_worker_set(command)]).jobs() == []
    assert Inventory([leader_worker_set(command, labels={"jobwarden.io/watch": "true"})]).jobs()


@pytest.mark.parametrize("replicas", [1, 2])
def test_a_set_is_checked_with_the_variables_that_its_webhook_adds(replicas):
    assert lint(leader_worker_set(replicas=replicas)).findings == ()


def test_a_set_that_is_smaller_than_its_launcher_expects():
    command = [*TORCHRUN[:2], TORCHRUN[2].replace("$LWS_GROUP_SIZE", "4")]
    assert {each.code for each in lint(leader_worker_set(command)).findings} == {"world-size-mismatch"}
