"""What the copy of a Failed job holds, and when there may be none."""

import pytest

from monitor import kinds
from monitor.model.plan import Refusal
from tests.support.client import ref
from tests.support.operators import template
from tests.support.rulings import job_of

POD_SET = "kueue.x-k8s.io/podset"
VOLCANO, JOB_SET = ("batch.volcano.sh/v1alpha1", "Job"), ("jobset.x-k8s.io/v1alpha2", "JobSet")
TRAIN_JOB, PYTORCH = ("trainer.kubeflow.org/v1alpha1", "TrainJob"), ("kubeflow.org/v1", "PyTorchJob")


def manifest(kind, **spec):
    return ref(*kind, "train", "ml") | {"spec": spec}


def workload(*pod_sets):
    return manifest(("kueue.x-k8s.io/v1beta2", "Workload"), podSets=list(pod_sets))


def with_metadata(original, **metadata):
    return original | {"metadata": original["metadata"] | metadata}


def copy_of(job, *family):
    """Its spec, or why there is none."""
    fresh = kinds.copy_of(job_of(admitted_at=1000, state_since=1600), job, [job, *family])
    return fresh.reason if isinstance(fresh, Refusal) else fresh["spec"]


def pod(labels, container="main", **spec):
    return {"metadata": {"labels": labels}, "spec": template(container)["spec"] | spec}


def pytorch(master, worker):
    return manifest(PYTORCH, pytorchReplicaSpecs={"Master": {"template": master}, "Worker": {"template": worker}})


@pytest.mark.parametrize(
    ("family", "refused"),
    [
        ([manifest(VOLCANO, volumes=[{"mountPath": "/ckpt", "volumeClaim": {"storageClassName": "fast"}}])], True),
        ([manifest(VOLCANO, volumes=[{"mountPath": "/ckpt", "volumeClaimName": "mine"}])], False),
        ([manifest(JOB_SET, volumeClaimPolicies=[{"templates": [{}]}])], True),
        ([manifest(JOB_SET, volumeClaimPolicies=[{"retentionPolicy": {"whenDeleted": "Retain"}}])], False),
        ([manifest(TRAIN_JOB), manifest(JOB_SET, volumeClaimPolicies=[{"templates": [{}]}])], True),
    ],
)
def test_no_job_is_deleted_whose_volumes_would_go_with_it(family, refused):
    assert ("a copy would not get" in copy_of(*family)) is refused


@pytest.mark.parametrize("labelled", [True, False])
def test_each_pod_template_gets_back_what_was_submitted_to_kueue(labelled):
    submitted = {"master": pod({"team": "a"}, nodeSelector={"zone": "b"}), "worker": pod({"team": "b"}, "helper")}
    added = {"nodeSelector": {"flavour": "a100"}, "tolerations": [{"key": "spot"}], "schedulingGates": [{"name": "g"}]}
    admitted = [
        pod({"check": "passed"} | ({POD_SET: name} if labelled else {}), container, **added)
        for name, container in (("master", "main"), ("worker", "helper"))
    ]
    pod_sets = [{"name": name, "template": each} for name, each in submitted.items()]
    assert copy_of(pytorch(*admitted), workload(*pod_sets)) == pytorch(*submitted.values())["spec"]


def test_a_train_job_loses_kueues_patches_and_keeps_its_owners():
    mine = {"runtimePatches": [{"manager": "me"}], "podTemplateOverrides": [{"metadata": {"labels": {"team": "a"}}}]}
    job = manifest(
        TRAIN_JOB,
        runtimePatches=[*mine["runtimePatches"], {"manager": "kueue.x-k8s.io/manager"}],
        podTemplateOverrides=[*mine["podTemplateOverrides"], {"metadata": {"labels": {POD_SET: "node"}}}],
    )
    assert copy_of(job, workload()) == copy_of(job) == mine


def test_the_copy_gets_what_is_left_of_the_deadline():
    def limited(seconds):
        return manifest(PYTORCH, runPolicy={"activeDeadlineSeconds": seconds})

    assert copy_of(limited(3600)) == limited(3000)["spec"]
    assert copy_of(limited(600)) == "it has used up its deadline"


UNLABELLED = pytorch(pod({}), pod({}))
PREBUILT = {"kueue.x-k8s.io/prebuilt-workload-name": "mine"}
OLD_TRAIN_JOB = with_metadata(manifest(TRAIN_JOB), annotations={"kueue.x-k8s.io/trainjob-override-idx": "0"})


@pytest.mark.parametrize(
    ("family", "reason"),
    [
        ([UNLABELLED, workload(), workload()], "no single Workload"),
        ([UNLABELLED, workload({"template": pod({}), "minCount": 1})], "may have shrunk it"),
        ([with_metadata(UNLABELLED, labels=PREBUILT), workload()], "made by hand"),
        ([with_metadata(UNLABELLED, annotations=PREBUILT), workload()], "made by hand"),
        ([UNLABELLED, workload({"template": pod({}, "another")})], "does not show"),
        ([UNLABELLED, workload({"template": pod({"team": "a"})}, {"template": pod({"team": "b"})})], "does not show"),
        ([OLD_TRAIN_JOB, workload()], "0.14 or earlier"),
    ],
)
def test_there_is_no_copy_where_kueues_changes_cannot_be_told_from_the_owners(family, reason):
    assert reason in copy_of(*family)
