"""Once a job has pods, their own environment counts, and not what a current operator would have given them."""

import pytest
from msgspec.structs import replace

from monitor.diagnosis.manifest import Checker, check_job, pod_of_rank
from monitor.kinds import read_manifest
from monitor.model.objects import Pod
from tests.check.written import batch_job, mpi_job, pytorch_job, volcano_job


def running(manifest, change=lambda pod_name, env: env, node="n1"):
    """The job with the pods that its operator makes. `change` edits each pod's environment."""
    job, pods = read_manifest(manifest), []
    for role in job.roles:
        for index in range(role.replicas):
            name, container = f"j-{role.name}-{index}", role.template.main_container
            env = dict(container.env) | {key: value or str(len(pods)) for key, value in role.injected_env}
            spec = replace(role.template, containers=(replace(container, env=tuple(change(name, env).items())),))
            leader = role.leads and index == 0
            pods.append(Pod("default", name, name, spec, node=node, role=role.name, index=index, leader=leader))
    return replace(job, pods=tuple(pods))


def headings(job):
    return [f"{finding.severity} {finding.code}" for finding in check_job(job).findings]


def without(variable):
    return lambda _, env: {key: value for key, value in env.items() if key != variable}


def localhost_on(*pod_names):
    return lambda name, env: env | {"PET_MASTER_ADDR": "localhost"} if name in pod_names else env


def test_an_operator_that_drops_the_process_count_is_seen_in_the_pods():
    manifest = pytorch_job("torchrun t.py", gpus=2, nprocPerNode="2")
    assert headings(running(manifest)) == []

    job = running(manifest, without("PET_NPROC_PER_NODE"))

    assert set(headings(job)) == {"warning world-size-mismatch", "warning idle-resources"}
    assert any("2 pods × 2 processes = 4 ranks" in finding.message for finding in check_job(job).findings)


@pytest.mark.parametrize(("pod", "severity"), [("j-master-0", "advice"), ("j-worker-2", "error")])
def test_localhost_is_harmless_only_on_the_master(pod, severity):
    job = running(pytorch_job("torchrun t.py", workers=5), localhost_on(pod))
    assert headings(job) == [f"{severity} master-addr-mismatch"]
    assert check_job(job).findings[0].evidence[0].source == f"spec of pod {pod}"


def test_evidence_holds_nothing_else_of_the_command_or_environment():
    job = running(pytorch_job("torchrun --nnodes 3 t.py --token hunter2", pod={"env": {"TOKEN": "hunter2"}}))
    assert headings(job)[0] == "error world-size-mismatch"
    assert "hunter2" not in repr(check_job(job))


def test_a_replaced_pod_is_not_a_second_holder_of_its_rank():
    job = running(pytorch_job("torchrun t.py"))
    dead = replace(job.pods[0], uid="old", phase="Failed")
    assert headings(replace(job, pods=(dead, *job.pods))) == []


def test_a_gang_that_was_scheduled_is_in_no_deadlock():
    manifest = volcano_job("/launch.sh", master={"dependsOn": {"name": ["worker"]}})
    assert headings(running(manifest, node="")) == ["error gang-deadlock"]
    assert headings(running(manifest)) == []


def test_the_result_is_kept_until_something_that_it_rests_on_changes():
    job = running(pytorch_job("torchrun t.py"))
    checker = Checker()
    result = checker.check(job)
    assert checker.check(replace(job, state_reason="other")) is result
    assert checker.check(running(pytorch_job("torchrun t.py"), localhost_on("j-worker-0"))) != result


@pytest.mark.parametrize(
    ("manifest", "pods_by_rank"),
    [
        (mpi_job("mpirun -np 3 t", slots=2), ["worker-0", "worker-0", "worker-1"]),
        (mpi_job("mpirun --map-by node -np 3 t", slots=2), ["worker-0", "worker-1", "worker-0"]),
        (pytorch_job("torchrun t.py", gpus=2), ["master-0", "master-0", "worker-0", "worker-0"]),
        (batch_job("torchrun --nnodes 2 --node-rank $(JOB_COMPLETION_INDEX) t.py"), ["worker-0", "worker-1"]),
        (
            batch_job("torchrun --nnodes 11 --rdzv-backend c10d t.py", 11),
            [f"worker-{index}" for index in (0, 1, 10, *range(2, 10))],
        ),
    ],
)
def test_each_rank_is_traced_to_its_pod(manifest, pods_by_rank):
    job = running(manifest)
    assert check_job(job).world_size == len(pods_by_rank)
    assert [pod_of_rank(job, rank).name for rank in range(len(pods_by_rank))] == [f"j-{pod}" for pod in pods_by_rank]
    assert pod_of_rank(job, len(pods_by_rank)) is None


def test_with_no_launcher_a_rank_is_the_pods_own_only_if_it_has_one_device():
    assert pod_of_rank(running(pytorch_job("python t.py", workers=2)), 2).name == "j-worker-1"
    assert pod_of_rank(running(pytorch_job("python t.py", workers=2, gpus=4)), 2) is None


@pytest.mark.parametrize("command", ["/launch.sh", "mpirun -np $(N) t", "mpirun -np 2 /start-ranks.sh"])
def test_no_pod_is_named_on_a_guess(command):
    job = running(mpi_job(command))
    assert (check_job(job).world_size, pod_of_rank(job, 0)) == (None, None)
