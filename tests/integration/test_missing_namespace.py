import pytest

from monitor.cli.main import main
from tests.support.client import ref


@pytest.fixture
def diagnose(capsys):
    def run(kubeconfig, namespace):
        return main(["diagnose", "-n", namespace, "--kubeconfig", str(kubeconfig)]), capsys.readouterr().err

    return run


def reading(*resources):
    return [{"apiGroups": [""], "resources": list(resources), "verbs": ["get", "list"]}]


def test_a_namespace_that_does_not_exist_is_an_error(cluster, namespace, diagnose):
    status, error = diagnose(cluster.kubeconfig, "misspelt")
    assert (status, "namespace misspelt does not exist" in error) == (2, True)
    assert diagnose(cluster.kubeconfig, namespace) == (0, "")


def test_without_the_right_to_read_namespaces_it_says_what_can_be_known(cluster, namespace, diagnose):
    status, error = diagnose(cluster.grant("user-1", reading("pods"), namespace), "misspelt")
    assert (status, "forbidden, or it does not exist" in error) == (2, True)

    kubeconfig = cluster.grant("user-2", reading("pods", "serviceaccounts"))
    status, error = diagnose(kubeconfig, "misspelt")
    assert (status, "may not check that it exists" in error) == (0, True)

    for each in ("default", namespace):  # as the controller manager does
        cluster.create(ref("v1", "ServiceAccount", "default", each))
    assert diagnose(kubeconfig, "misspelt")[0] == 2
    assert diagnose(kubeconfig, namespace) == (0, "")


def test_a_namespace_that_a_snapshot_lacks_is_an_error(capsys):
    assert main(["diagnose", "--from", "tests/recordings-operators/pytorchjob-suspended", "-n", "misspelt"]) == 2
    assert "nothing from namespace misspelt" in capsys.readouterr().err
