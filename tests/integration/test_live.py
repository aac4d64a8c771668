"""`diagnose` and `snapshot` on a live cluster."""

import json
import time

import pytest

from monitor.cli.main import main
from monitor.live import capturing
from tests.support.jobs import TorchJob
from tests.support.proxy import FaultProxy

SECRET = "hf_" + "s3cr3t" * 6


@pytest.fixture
def jobwarden(cluster, capsys):
    def run(*words, kubeconfig=cluster.kubeconfig):
        status = main([*map(str, words), *(() if "--from" in words else ("--kubeconfig", str(kubeconfig)))])
        return status, *capsys.readouterr()

    return run


def causes(output):
    return {job["name"]: job["rootCause"] for job in json.loads(output)["jobs"]}


def hung_job(cluster, namespace, name="hung", **options):
    now = time.time()
    return TorchJob(cluster, namespace, name, started=now - 3600, **options).train(50, until=now - 1800)


def test_a_snapshot_is_masked_and_gives_the_live_report(cluster, namespace, jobwarden, tmp_path):
    hung_job(cluster, namespace).logs[1].write(f"HF_TOKEN={SECRET}", at=time.time() - 3500)
    TorchJob(cluster, namespace, "fine").train(5)
    status, live, _ = jobwarden("diagnose", "-n", namespace, "-o", "json")
    assert (status, causes(live)) == (1, {"fine": None, "hung": "training-stalled"})
    status, said, _ = jobwarden("snapshot", "-A", "--to", tmp_path / "saved")
    assert (status, said.splitlines()[0]) == (0, f"Saved 2 jobs and 4 logs to {tmp_path / 'saved'}.")
    assert "HF_TOKEN=" in (tmp_path / f"saved/logs/{namespace}/hung-worker-0/pytorch.log").read_text()
    assert not [file for file in tmp_path.glob("saved/**/*.*") if SECRET in file.read_text()]
    assert causes(jobwarden("diagnose", "--from", tmp_path / "saved", "-o", "json")[1]) == causes(live)


def test_one_jobs_snapshot_holds_no_other_job_and_lists_only_its_namespace(cluster, namespace, jobwarden, tmp_path):
    hung_job(cluster, namespace)
    neighbour = TorchJob(cluster, namespace, "neighbour").train(5)
    with FaultProxy(cluster) as proxy:
        words = ("snapshot", "pytorchjob/hung", "-n", namespace, "--to", tmp_path / "saved")
        assert jobwarden(*words, kubeconfig=proxy.kubeconfig(tmp_path / "kube"))[0] == 0
    lists = [path for _, _, path, query in proxy.requests if "limit" in query]
    assert all(
        f"/namespaces/{namespace}/" in path or path.endswith(("/clustertrainingruntimes", "/nodes")) for path in lists
    )
    assert {method for _, method, _, _ in proxy.requests} == {"GET"}
    assert "neighbour" not in (tmp_path / "saved/objects.yaml").read_text()
    assert not neighbour.log.requests


def test_a_snapshot_of_a_job_that_is_not_there_saves_nothing(namespace, jobwarden, tmp_path):
    status, _, error = jobwarden("snapshot", "mpijob/absent", "-n", namespace, "--to", tmp_path / "saved")
    assert (status, "absent" in error, (tmp_path / "saved").exists()) == (2, True, False)


def test_a_users_own_rights_are_enough_and_the_rest_is_unchecked(cluster, namespace, jobwarden, tmp_path):
    hung_job(cluster, namespace)
    rule = {
        "apiGroups": ["", "kubeflow.org"],
        "resources": ["pods", "pods/log", "pytorchjobs"],
        "verbs": ["get", "list"],
    }
    cluster.grant("user-4", [rule], namespace)
    kubeconfig = cluster.write_kubeconfig(tmp_path / "kube", {"token": cluster.tokens["user-4"]}, namespace=namespace)
    _, output, _ = jobwarden("diagnose", "-o", "json", kubeconfig=kubeconfig)
    assert causes(output) == {"hung": "training-stalled"}
    assert any("jobs.batch" in line and "forbidden" in line for line in json.loads(output)["unchecked"])
    status, _, error = jobwarden("diagnose", "-A", kubeconfig=kubeconfig)
    assert (status, len(error.splitlines()), "forbidden" in error) == (2, 1, True)


def test_among_many_pods_only_a_troubled_jobs_workers_are_read(cluster, namespace, jobwarden, monkeypatch):
    monkeypatch.setattr(capturing, "_FEW_LOGS", 4)
    hung, fine = hung_job(cluster, namespace, workers=3), TorchJob(cluster, namespace, "fine", workers=3).train(5)
    assert causes(jobwarden("diagnose", "-n", namespace, "-o", "json")[1]) == {"fine": None, "hung": "training-stalled"}
    assert (bool(hung.logs[1].requests), bool(fine.logs[1].requests)) == (True, False)


def test_a_node_whose_clock_is_behind_is_no_stall(cluster, namespace, jobwarden):
    job = TorchJob(cluster, namespace, "behind", started=time.time() - 1000)
    for log in job.logs:
        log.clock = lambda: time.time() - 900
    job.train(50, until=job.log.clock() - 5)
    status, output, _ = jobwarden("diagnose", "-n", namespace, "-o", "json")
    assert (status, causes(output)) == (0, {"behind": None})


def test_with_no_job_in_the_contexts_namespace_it_points_to_the_others(namespace, jobwarden):
    assert "-n or -A" in jobwarden("diagnose")[2]
    assert jobwarden("diagnose", "-n", namespace)[2] == ""
