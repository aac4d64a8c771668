"""Probes on the real API server, where the stand-in kubelet runs the real probe on real processes.

The ranks are plain Python, or PyTorch's if TORCH_PYTHON names an interpreter that has it.
"""

import json
import os
import time
from contextlib import ExitStack, contextmanager

import pytest
import yaml

from monitor.cli.main import main
from monitor.model.inspect_settings import InspectSettings
from monitor.model.time import parse_duration
from tests.probe.record import plain_ranks, ranks
from tests.support.client import Client, RequestFailedError, ref
from tests.support.helm import of_kind, render
from tests.support.jobs import TorchJob
from tests.support.kubelet import running_probes
from tests.support.local_daemon import LocalDaemon
from tests.support.processes import wait_for

WINDOW = os.environ.get("PROBE_WINDOW", "3s")
IMAGE = "registry.example.com/jobwarden:1"
SCENARIOS = {"hung": ("loader_blocks", "read_shard"), "saving": ("checkpoint", "checkpoint")}


def silent_job(cluster, namespace, name):
    now = time.time()
    return TorchJob(cluster, namespace, name, workers=2, started=now - 3600).train(50, until=now - 1800)


@contextmanager
def with_ranks(cluster, namespace, folder, *names):
    with ExitStack() as stack:
        pids = {}
        for name in names:
            (folder / name).mkdir()
            in_torch, plain = SCENARIOS[name]
            if python := os.environ.get("TORCH_PYTHON"):
                found = stack.enter_context(ranks(python, in_torch, folder / name))
            else:
                found = stack.enter_context(plain_ranks(folder / name, "socket_pair", plain, "socket_pair"))
            pids |= dict(zip((f"{name}-master-0", f"{name}-worker-0", f"{name}-worker-1"), found, strict=True))
        yield stack.enter_context(running_probes(cluster, namespace, pids))


@pytest.fixture
def account(cluster, namespace, tmp_path):
    """The chart's own, with the chart's roles and admission policy. Gives a client with its token."""
    values = {"inspect": {"enabled": True}, "enforce": True, "namespaces": [namespace]}
    values["image"] = {"repository": "registry.example.com/jobwarden", "tag": "1"}
    objects = render(values, namespace)
    assert yaml.safe_load(of_kind(objects, "ConfigMap")[0]["data"]["config.yaml"])["inspect"] == {
        "enabled": True,
        "image": IMAGE,
    }
    kinds = ("ServiceAccount", "Role", "RoleBinding", "ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding")
    made = [cluster.create(each) for each in of_kind(objects, *kinds)]
    request = {"apiVersion": "authentication.k8s.io/v1", "kind": "TokenRequest", "spec": {}}
    path = f"/api/v1/namespaces/{namespace}/serviceaccounts/jobwarden/token"
    token = cluster.request("POST", path, request)["status"]["token"]
    kubeconfig = cluster.write_kubeconfig(tmp_path / "account", {"token": token}, namespace=namespace)
    yield Client(cluster.url, cluster.ca_file, kubeconfig, token)
    for each in made:
        cluster.delete(each)


def probes_of(cluster, job):
    return [cluster.get(pod)["spec"].get("ephemeralContainers", []) for pod in job.pods]


def test_a_hang_is_probed_confirmed_and_restarted_and_a_checkpoint_is_left_alone(cluster, namespace, account, tmp_path):
    config = {"inspect": {"enabled": True, "window": WINDOW, "image": IMAGE}, "policy": {"notice": "1s"}}
    options = {"config": config, "enforce": True, "home_namespace": namespace, "state_dir": tmp_path / "state"}
    with with_ranks(cluster, namespace, tmp_path, "hung", "saving") as started:
        hung, saving = (silent_job(cluster, namespace, name) for name in ("hung", "saving"))
        with LocalDaemon(account.kubeconfig, tmp_path, namespace, **options) as daemon:
            daemon.wait_for_finding("hung", "training-stalled")
            suspected_at = time.monotonic()
            daemon.wait_for(lambda: cluster.get(hung.object)["metadata"]["generation"] > 1, "a restart", timeout=300)
            took = time.monotonic() - suspected_at
            print(f"restarted {took:.0f} s after it was suspected")
            assert took - parse_duration(WINDOW) + InspectSettings().window < 180, "with the default window"
            daemon.wait_for(lambda: daemon.verdict("saving") == "healthy", "the checkpoint to be seen")
            events = [each["message"] for each in hung.events()]
    record = cluster.get(hung.object)["metadata"]["annotations"]
    assert "restart" in record["jobwarden.io/status"]
    assert cluster.get(hung.object)["spec"]["runPolicy"]["suspend"] is True
    assert cluster.get(saving.object)["metadata"]["generation"] == 1
    assert not [text for text in (*events, *record.values()) if "read_shard" in text or ".py" in text]
    assert all(each["securityContext"]["capabilities"]["add"] == ["SYS_PTRACE"] for _, each in started)
    assert all(each["targetContainerName"] == "pytorch" for _, each in started)
    (evidence,) = (tmp_path / "state/evidence").iterdir()
    assert "read_shard" in (evidence / f"probes/{namespace}/hung-worker-0.jsonl").read_text()
    assert main(["diagnose", "--from", str(evidence)]) == 1


def test_a_user_inspects_with_their_own_rights_and_a_snapshot_keeps_the_probes(cluster, namespace, tmp_path, capsys):
    (tmp_path / "config.yaml").write_text(f"inspect: {{window: {WINDOW}}}")
    flags = ["pytorchjob/hung", "--config", str(tmp_path / "config.yaml")]
    live = ["--inspect", "--inspect-image", IMAGE, "-n", namespace, "--kubeconfig", str(cluster.kubeconfig)]
    with with_ranks(cluster, namespace, tmp_path, "hung") as started:
        silent_job(cluster, namespace, "hung")
        assert main(["snapshot", *flags, *live, "--to", str(tmp_path / "saved")]) == 0
    assert [each["image"] for _, each in started] == [IMAGE] * 3
    printed = b"".join(
        line.split(b" ", 1)[1]
        for _, line in cluster.log(ref("v1", "Pod", started[0][0], namespace), started[0][1]["name"]).runs[0].records
    )
    assert (tmp_path / f"saved/probes/{namespace}/{started[0][0]}.jsonl").read_bytes() == printed
    capsys.readouterr()
    assert main(["diagnose", *flags, "--from", str(tmp_path / "saved"), "-o", "json"]) == 1
    (job,) = json.loads(capsys.readouterr().out)["jobs"]
    assert (job["findings"][0]["proof"], job["culprit"]["rank"]) == ("measured", 1)
    assert job["culprit"]["location"]["function"] == "read_shard"


def test_without_the_right_the_job_is_still_diagnosed(cluster, namespace, tmp_path, capsys):
    job = silent_job(cluster, namespace, "hung")
    rule = {
        "apiGroups": ["", "kubeflow.org"],
        "resources": ["pods", "pods/log", "pytorchjobs"],
        "verbs": ["get", "list"],
    }
    cluster.grant("user-4", [rule], namespace)
    kubeconfig = cluster.write_kubeconfig(tmp_path / "kube", {"token": cluster.tokens["user-4"]}, namespace=namespace)
    assert main(["diagnose", "pytorchjob/hung", "--inspect", "-o", "json", "--kubeconfig", str(kubeconfig)]) == 1
    (report,) = json.loads(capsys.readouterr().out)["jobs"]
    assert report["findings"][0]["confidence"] == "suspected"
    assert any("pods/ephemeralcontainers" in line for line in report["unchecked"])
    assert probes_of(cluster, job) == [[], [], []]


@pytest.mark.parametrize("words", [["--inspect"], ["job/a", "--inspect", "--from", "."], ["--inspect-image", "a"]])
def test_inspect_needs_one_live_job(words, capsys):
    assert (main(["diagnose", *words]), "--inspect" in capsys.readouterr().err) == (2, True)


def test_the_charts_account_can_add_nothing_but_the_probe(cluster, namespace, account):
    pod = silent_job(cluster, namespace, "job").pods[0]
    safe = {"allowPrivilegeEscalation": False, "capabilities": {"add": ["SYS_PTRACE"]}}
    probe = {"name": "jobwarden-probe-1", "image": IMAGE, "args": ["probe", "--for", "120s"], "securityContext": safe}

    def refusal(client=account, **changes):
        body = {"spec": {"ephemeralContainers": [probe | changes]}}
        try:
            client.request("PATCH", f"{cluster.path(pod)}/ephemeralcontainers", body, dryRun="All")
        except RequestFailedError as error:
            return str(error)
        return ""

    wait_for(lambda: "only its own image" in refusal(image="busybox"), "the policy to take effect")
    assert refusal() == ""
    assert refusal(cluster, image="busybox", command=["sh"]) == "", "it binds nobody else"
    for changes in (
        {"command": ["sh"]},
        {"args": ["run"]},
        {"args": ["probe", "--for", "$(SECRET)"]},
        {"name": "debugger"},
        {"env": [{"name": "PYTHONPATH", "value": "/proc/1/root"}]},
        {"envFrom": [{"secretRef": {"name": "keys"}}]},
        {"workingDir": "/proc/1/root"},
        {"stdin": True},
        {"terminationMessagePath": "/opt/jobwarden/monitor/__main__.py"},
        {"securityContext": None},
        {"securityContext": safe | {"capabilities": {"add": ["SYS_PTRACE", "NET_ADMIN"]}}},
        {"securityContext": safe | {"allowPrivilegeEscalation": True}},
        {"securityContext": safe | {"seccompProfile": {"type": "Unconfined"}}},
        {"securityContext": safe | {"appArmorProfile": {"type": "Unconfined"}}},
    ):
        assert "ValidatingAdmissionPolicy" in refusal(**changes), changes


@pytest.mark.parametrize("level", ["baseline", "restricted"])
def test_where_pod_security_refuses_ptrace_the_probe_is_reduced(cluster, namespace, account, tmp_path, level):
    job = silent_job(cluster, namespace, "job")
    for pod in job.pods:
        cluster.delete(pod)
    user = {"runAsUser": 1000, "runAsGroup": 100} if level == "restricted" else {}
    locked = {"capabilities": {"drop": ["ALL"]}, "runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}}
    own = user | locked if user else {}
    job._spec["containers"][0]["securityContext"] = own | {"allowPrivilegeEscalation": False}
    cluster.patch(
        ref("v1", "Namespace", namespace), {"metadata": {"labels": {"pod-security.kubernetes.io/enforce": level}}}
    )
    job.pods = [job._create_pod(role, index, "node-0") for role, index in (("master", 0), ("worker", 0), ("worker", 1))]
    config = {"inspect": {"enabled": True, "image": IMAGE}}
    with LocalDaemon(account.kubeconfig, tmp_path, namespace, config=config) as daemon:
        daemon.wait_for(lambda: all(probes_of(cluster, job)), "probes")
    always = {"allowPrivilegeEscalation": False, "readOnlyRootFilesystem": True}
    expected = (own or {"runAsUser": 0, "runAsNonRoot": False}) | always
    assert [[each["securityContext"] for each in added] for added in probes_of(cluster, job)] == [[expected]] * 3
