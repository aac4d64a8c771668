"""The API server's own verdict on what the chart renders."""

import pytest
import yaml

from tests.support.crds import real_crds
from tests.support.helm import render


def dry_run(cluster, objects):
    flags = ["--dry-run=server", "--validate=strict", "--warnings-as-errors"]
    done = cluster.kubectl("create", *flags, "-f", "-", stdin=yaml.safe_dump_all(objects))
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@pytest.mark.parametrize("enforce", [False, True])
def test_every_object_is_valid_and_the_pods_are_restricted(cluster, namespace, enforce):
    home = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}
    cluster.patch(home, {"metadata": {"labels": {"pod-security.kubernetes.io/warn": "restricted"}}})
    values = {
        "enforce": enforce,
        "shards": 2,
        "config": {"policy": {"recreate": {"namespaces": [namespace]}}},
        "tolerations": [{"key": "gpu", "operator": "Exists"}],
        "networkPolicy": {"enabled": True, "egress": [{"ports": [{"port": 443}]}]},
        "webhook": {"enabled": True},
        "dashboards": {"enabled": True},
    }
    objects = render(values, namespace)
    assert len(dry_run(cluster, objects)) == len(objects)


def test_the_prometheus_operators_own_schemas_accept_the_monitoring_objects(cluster, namespace):
    cluster.install_crds(real_crds("prometheus-operator/*.yaml"))
    objects = render({"serviceMonitor": {"enabled": True}, "prometheusRule": {"enabled": True}}, namespace)
    assert len(dry_run(cluster, [obj for obj in objects if obj["apiVersion"].startswith("monitoring.")])) == 2
