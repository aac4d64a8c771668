"""Real Helm against the real API server, where the chart can ask what the cluster has."""

import pytest

from tests.support.client import ref
from tests.support.helm import CHART, helm

DEFAULT = {"storageclass.kubernetes.io/is-default-class": "true"}


@pytest.fixture
def release(cluster, namespace):
    """Upgrades a release that observes, and gives Helm's answer and the kinds of workload that then exist."""
    where = ("--kubeconfig", cluster.kubeconfig, "--namespace", namespace)

    def upgrade(**values):
        values |= {"incidents": {"installCRD": False}}
        done = helm("upgrade", "--install", "jobwarden", CHART, *where, values=values)
        listed = cluster.kubectl("get", "deployments,statefulsets", "--namespace", namespace, "--output=name")
        return done, [line.partition(".")[0] for line in listed.stdout.split()]

    assert upgrade()[1] == ["deployment"]
    yield upgrade
    helm("uninstall", "jobwarden", *where)


def storage_class(name, annotations=None):
    manifest = ref("storage.k8s.io/v1", "StorageClass", name) | {"provisioner": "example.com/disks"}
    manifest["metadata"]["annotations"] = annotations or {}
    return manifest


def test_enforcing_takes_volumes_only_where_they_can_be_had(cluster, release):
    cluster.create(storage_class("slow"))
    done, workloads = release(enforce=True)
    assert workloads == ["deployment"]
    assert "enforces its policy" in done.stdout
    assert "no default StorageClass" in done.stdout

    for persistence, complaint in (({"enabled": True}, "no default StorageClass"), ({"storageClass": "slwo"}, "slwo")):
        done, workloads = release(enforce=True, persistence=persistence, namespaces=["default"])
        assert (done.returncode, complaint in done.stderr, workloads) == (1, True, ["deployment"])

    cluster.create(storage_class("fast", DEFAULT))
    done, workloads = release(enforce=True)
    assert ("StorageClass" in done.stdout, workloads) == (False, ["statefulset"])


def test_volumes_that_are_bound_are_kept_when_their_class_goes(cluster, namespace, release):
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "2Gi"}}}
    claim = cluster.create(ref("v1", "PersistentVolumeClaim", "state-jobwarden-0", namespace) | {"spec": spec})
    cluster.request("PATCH", f"{cluster.path(claim)}/status", {"status": {"phase": "Bound"}})
    assert release(enforce=True)[1] == ["statefulset"]


def test_volumes_that_were_made_by_hand_will_do(cluster, namespace, release):
    spec = {"capacity": {"storage": "2Gi"}, "accessModes": ["ReadWriteOnce"], "nfs": {"server": "nfs", "path": "/"}}
    for number in range(2):
        cluster.create(ref("v1", "PersistentVolume", f"{namespace}-{number}") | {"spec": spec})
    assert release(enforce=True)[1] == ["statefulset"]
    for volume in cluster.list("v1", "PersistentVolume"):  # no controller runs to let them go
        cluster.patch(volume, {"metadata": {"finalizers": None}})
