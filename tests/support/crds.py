"""Small CRDs of our own: the operators' names, with schemas that accept anything."""

import gzip

import yaml

from tests.support.shared import shared_path

KINDS = (
    ("kubeflow.org", "MPIJob", "v2beta1"),
    ("kubeflow.org", "PyTorchJob", "v1"),
    ("kubeflow.org", "TFJob", "v1"),
    ("kubeflow.org", "XGBoostJob", "v1"),
    ("kubeflow.org", "PaddleJob", "v1"),
    ("kubeflow.org", "JAXJob", "v1"),
    ("trainer.kubeflow.org", "TrainJob", "v1alpha1"),
    ("trainer.kubeflow.org", "TrainingRuntime", "v1alpha1"),
    ("trainer.kubeflow.org", "ClusterTrainingRuntime", "v1alpha1"),
    ("jobset.x-k8s.io", "JobSet", "v1alpha2"),
    ("batch.volcano.sh", "Job", "v1alpha1"),
    ("scheduling.volcano.sh", "PodGroup", "v1beta1"),
    ("bus.volcano.sh", "Command", "v1alpha1"),
    ("ray.io", "RayJob", "v1"),
    ("ray.io", "RayCluster", "v1"),
    ("kueue.x-k8s.io", "Workload", "v1beta2"),
    ("core.polyaxon.com", "Operation", "v1"),
    ("polyaxon.com", "KfJob", "v1"),
    ("polyaxon.com", "Job", "v1"),
    ("workload.codeflare.dev", "AppWrapper", "v1beta2"),
    ("leaderworkerset.x-k8s.io", "LeaderWorkerSet", "v1"),
)


def small_crd(group, kind, version):
    plural = f"{kind.lower()}s"
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "scope": "Cluster" if kind.startswith("Cluster") else "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [
                {
                    "name": version,
                    "served": True,
                    "storage": True,
                    "subresources": {"status": {}},
                    "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}},
                }
            ],
        },
    }


def small_crds():
    return [small_crd(*kind) for kind in KINDS]


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    pass


_Loader.add_constructor("tag:yaml.org,2002:value", yaml.SafeLoader.construct_yaml_str)  # a bare `=` in an enum


def real_crds(pattern):
    """The operators' own CRDs that match a glob such as "volcano/*"; skips the test where they are absent."""
    files = sorted(shared_path("crds").glob(pattern))
    assert files, pattern
    return [yaml.load(gzip.decompress(f.read_bytes()) if f.suffix == ".gz" else f.read_bytes(), _Loader) for f in files]
