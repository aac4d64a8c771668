import pytest

from monitor.kinds import Inventory, read_manifest
from monitor.kinds.objects.fields import dotted
from tests.support.manifests import (
    batch_job,
    job_set,
    merged,
    mpi_job,
    pod,
    pytorch_job,
    ray_job,
    replicated_job,
    resource,
    runtime,
    template,
    tf_job,
    train_job,
    volcano_job,
    xgboost_job,
)

MPI = "spec.mpiReplicaSpecs"
TORCH = "spec.pytorchReplicaSpecs"


def named(manifest, name):
    return merged(manifest, {"metadata": {"name": name}})


def mpi_with(version="v2beta1", **roles):
    return merged(mpi_job(version), {"spec": {"mpiReplicaSpecs": roles}})


def torch_worker(**fields):
    return merged(pytorch_job(), {"spec": {"pytorchReplicaSpecs": {"Worker": fields}}})


def task(name, **fields):
    return {"name": name, "replicas": 1, "template": template(), **fields}


FAULTS = {
    "lower-case role": (pytorch_job({"worker": 2}), "advice", f"{TORCH}.worker"),
    "unknown role": (pytorch_job({"Master": 1, "Slave": 2}), "error", f"{TORCH}.Slave"),
    "two masters": (pytorch_job({"Master": 2}), "error", f"{TORCH}.Master.replicas"),
    "container name": (
        torch_worker(template=template("main")),
        "error",
        f"{TORCH}.Worker.template.spec.containers[0].name",
    ),
    "no template": (torch_worker(template=None), "error", f"{TORCH}.Worker.template"),
    "restart policy": (torch_worker(restartPolicy="onFailure"), "error", f"{TORCH}.Worker.restartPolicy"),
    "replicas in the template": (
        torch_worker(template={"replicas": 2}),
        "warning",
        f"{TORCH}.Worker.template.replicas",
    ),
    "bad quantity": (
        torch_worker(
            template={"spec": {"containers": [{"name": "pytorch", "resources": {"limits": {"memory": "16GB"}}}]}}
        ),
        "error",
        f"{TORCH}.Worker.template.spec.containers[0].resources.limits.memory",
    ),
    "half a GPU": (batch_job(gpus="0.5"), "error", "spec.template.spec.containers[0].resources.limits.nvidia.com/gpu"),
    "run policy field in spec": (pytorch_job(backoffLimit=3), "warning", "spec.backoffLimit"),
    "nprocPerNode without a Master": (
        pytorch_job({"Worker": 2}, nprocPerNode="2", elasticPolicy={}),
        "advice",
        "spec.nprocPerNode",
    ),
    "both process counts": (
        pytorch_job(nprocPerNode="2", elasticPolicy={"nProcPerNode": 2}),
        "error",
        "spec.elasticPolicy.nProcPerNode",
    ),
    "elastic range": (
        pytorch_job(elasticPolicy={"minReplicas": 3, "maxReplicas": 2}),
        "error",
        "spec.elasticPolicy.minReplicas",
    ),
    "no roles": (merged(pytorch_job(), {"spec": {"pytorchReplicaSpecs": None}}), "error", TORCH),
    "name begins with a digit": (named(pytorch_job(), "7b-model"), "error", "metadata.name"),
    "chief and master": (tf_job({"Chief": 1, "Master": 1}), "error", "spec.tfReplicaSpecs.Master"),
    "xgboost without a master": (xgboost_job({"Worker": 2}), "error", "spec.xgbReplicaSpecs"),
    "mpi never folds case": (
        mpi_with(Worker=None, worker={"replicas": 2, "template": template()}),
        "error",
        f"{MPI}.worker",
    ),
    "no launcher": (mpi_with(Launcher=None), "error", MPI),
    "mpi restart policy": (mpi_with(Worker={"restartPolicy": "Always"}), "error", f"{MPI}.Worker.restartPolicy"),
    "mpi implementation": (mpi_job(mpiImplementation="openmpi"), "error", "spec.mpiImplementation"),
    "long name": (named(mpi_job(), "n" * 55), "error", "metadata.name"),
    "dot in a v1 name": (named(mpi_job("v1"), "lr-0.1"), "error", "metadata.name"),
    "v2 field in v1": (
        mpi_job("v1", launcherCreationPolicy="WaitForWorkersReady"),
        "warning",
        "spec.launcherCreationPolicy",
    ),
    "no apiVersion": (merged(mpi_job(), {"apiVersion": None}), "warning", "kind"),
    "dependsOn in the template": (
        volcano_job([task("a", template={**template(), "dependsOn": {"name": ["b"]}}), task("b")]),
        "warning",
        "spec.tasks[0].template.dependsOn",
    ),
    "unknown dependency": (volcano_job([task("a", dependsOn={"name": ["b"]})]), "error", "spec.tasks[0].dependsOn"),
    "dependency cycle": (
        volcano_job([task("a", dependsOn={"name": ["b"]}), task("b", dependsOn={"name": ["a"]})]),
        "error",
        "spec.tasks[0].dependsOn",
    ),
    "repeated task": (volcano_job([task("a"), task("a")]), "error", "spec.tasks[1].name"),
    "plugin without its task": (volcano_job(plugins={"mpi": []}), "error", "spec.plugins.mpi"),
    "job restart policy": (
        merged(batch_job(), {"spec": {"template": {"spec": {"restartPolicy": None}}}}),
        "error",
        "spec.template.spec.restartPolicy",
    ),
    "jobset order": (
        job_set(replicated_job("a", dependsOn=[{"name": "b"}]), replicated_job("b")),
        "error",
        "spec.replicatedJobs[0].dependsOn",
    ),
    "jobset coordinator": (job_set(coordinator={"replicatedJob": "boss"}), "error", "spec.coordinator.replicatedJob"),
    "reserved variable": (train_job(env=[{"name": "PET_NNODES", "value": "2"}]), "error", "spec.trainer.env[0]"),
    "ray suspend": (ray_job(suspend=True), "error", "spec.suspend"),
    "ray mode": (ray_job(submissionMode="Http"), "error", "spec.submissionMode"),
}

SOUND = {
    "longest name": named(mpi_job(), "n" * 54),
    "placeholder name": named(pytorch_job(), "${JOB_NAME}"),
    "generated name": merged(pytorch_job(), {"metadata": {"name": None, "generateName": "run-"}}),
    "clean-up policy in a v1 spec": mpi_job("v1", cleanPodPolicy="Running"),
    "nprocPerNode with a Master": pytorch_job(nprocPerNode="8"),
    "queued ray job": ray_job(suspend=True, shutdownAfterJobFinishes=True),
    "placeholder quantity": batch_job(gpus="${GPUS}", command=["torchrun"]),
}


@pytest.mark.parametrize(("manifest", "severity", "path"), FAULTS.values(), ids=FAULTS)
def test_each_fault_gives_one_finding_at_its_field(manifest, severity, path):
    findings = read_manifest(manifest, [runtime({"torch": {}})]).spec_findings
    assert [(finding.code, finding.severity, dotted(finding.path)) for finding in findings] == [
        ("invalid-spec", severity, path)
    ]


@pytest.mark.parametrize("manifest", SOUND.values(), ids=SOUND)
def test_near_misses_give_none(manifest):
    assert read_manifest(manifest).spec_findings == ()


def test_pods_of_every_role_refute_a_refusal_but_not_a_bad_name():
    def severities(job, *pod_names):
        (live,) = Inventory([job, *(pod(name, job) for name in pod_names)]).jobs()
        return [finding.severity for finding in live.spec_findings]

    misnamed_container = torch_worker(template=template("main"))
    assert severities(misnamed_container, "j-master-0") == ["error"]
    assert severities(misnamed_container, "j-master-0", "j-worker-0") == ["advice"]
    assert severities(named(mpi_job("v1"), "a.1"), "a.1-launcher", "a.1-worker-0") == ["error"]


def test_free_text_stays_out_of_messages():
    job = read_manifest(pytorch_job({"Master": 1, "see http://example.com\n": 1}))
    assert job.spec_findings
    assert not any("example.com" in finding.message + finding.help for finding in job.spec_findings)


@pytest.mark.parametrize(
    ("manifest", "api_version"),
    [
        (mpi_job(), "kubeflow.org/v2beta1"),
        (mpi_job("v1", cleanPodPolicy="Running"), "kubeflow.org/v1"),
        (volcano_job(), "batch.volcano.sh/v1alpha1"),
        (batch_job(), "batch/v1"),
    ],
)
def test_a_missing_api_version_is_inferred(manifest, api_version):
    assert read_manifest(merged(manifest, {"apiVersion": None})).ref.api_version == api_version


def test_an_unknown_version_is_unchecked_and_not_judged():
    job = read_manifest(resource("kubeflow.org/v1alpha1", "MPIJob", spec={"replicas": 2, "template": template()}))
    assert job.spec_findings == ()
    assert any(problem.startswith("apiVersion is not a version") for problem in job.unchecked)


def test_absurd_fields_are_named():
    job = read_manifest(torch_worker(replicas=-3, template={"spec": {"hostNetwork": "perhaps"}}))
    assert job.unchecked == (
        f"{TORCH}.Worker.replicas is not a whole number from 0 to 2147483647",
        f"{TORCH}.Worker.template.spec.hostNetwork is of the wrong type",
    )


@pytest.mark.parametrize(
    "manifest", [{}, resource("v1", "ConfigMap"), resource("example.com/v1", "Job"), batch_job(gpus=0)]
)
def test_other_manifests_are_no_training_job(manifest):
    assert read_manifest(manifest) is None
