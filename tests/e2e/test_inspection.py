"""Real ephemeral containers: the chart's daemon probes real torchrun ranks, under its own account and policy."""

import json

import pytest

from tests.support.daemon import http_get, select_samples
from tests.support.helm import CHART, helm
from tests.support.lab import pod_spec
from tests.support.lab_image import IMAGE
from tests.support.lab_jobs import pytorch_job
from tests.support.processes import wait_for

PATIENCE = 400

TRAIN = """
import itertools, os, sys, time
import torch
import torch.distributed as dist

def read_shard():
    os.read(os.pipe()[0], 1)

def save_checkpoint():
    with open("/tmp/model.pt", "wb", buffering=0) as file:
        while True:
            file.write(bytes(8192))
            time.sleep(0.25)

dist.init_process_group("gloo")
for step in itertools.count(1):
    if dist.get_rank() == 1 and step == 6:
        globals()[sys.argv[1]]()
    loss = torch.tensor(1 / step)
    dist.all_reduce(loss)
    if dist.get_rank() == 0:
        print(f"step {step} loss {loss.item():.4f}")
    time.sleep(0.5)
"""


@pytest.fixture(scope="module")
def home(lab, namespace):
    config = {
        "detect": {"stallTimeout": "15s"},
        "inspect": {"window": "15s"},
        "policy": {"notice": "5s"},
        "daemon": {"sweepInterval": "1s"},
    }
    values = {
        "image": IMAGE,
        "enforce": True,
        "inspect": {"enabled": True},
        "namespaces": [namespace],
        "config": config,
        "replicas": 1,
        "persistence": {"enabled": False},
        "incidents": {"installCRD": False},
        "resources": {"requests": {"cpu": "10m"}},
    }
    with lab.namespace() as name:
        where = ["--kubeconfig", lab.kubeconfig, "--namespace", name]
        done = helm("install", "jobwarden", CHART, *where, "--wait", values=values)
        assert done.returncode == 0, done.stderr
        yield name
        helm("uninstall", "jobwarden", *where)


def test_a_hang_is_confirmed_and_a_checkpoint_is_left_alone(lab, namespace, home, tmp_path):
    (tmp_path / "train.py").write_text(TRAIN)
    jobs = {}
    for name, trouble in (("hung", "read_shard"), ("saving", "save_checkpoint")):
        mounts = {"/opt/torch": lab.torch(), "/code": tmp_path}
        pod = pod_spec(["torchrun", "/code/train.py", trouble], "pytorch", mounts=mounts)
        jobs[name] = pytorch_job(lab, namespace, name, pod, pod, "Never")

    def worker(name):
        return lab.pods(namespace, f"training.kubeflow.org/job-name={name},training.kubeflow.org/replica-type=worker")[
            0
        ]

    def first_probe(name):
        added = worker(name)["spec"].get("ephemeralContainers")
        return lab.kubectl("logs", "-n", namespace, f"{name}-worker-0", "-c", added[0]["name"]).stdout if added else ""

    def logs():
        daemon = lab.kubectl("logs", "-n", home, "-l", "app.kubernetes.io/name=jobwarden", "--tail=30").stdout
        return f"{daemon}\n{json.dumps(worker('hung')['status'])}\n{first_probe('hung')}"

    def is_healthy_again():
        metrics = http_get(f"http://{lab.pods(home)[0]['status']['podIP']}:9477/metrics").text
        healthy = select_samples(metrics, "jobwarden_job_verdict", job_name="saving", verdict="healthy")
        return '"type":"end"' in first_probe("saving") and [each.value for each in healthy] == [1]

    wait_for(lambda: lab.get(jobs["hung"])["metadata"]["generation"] > 1, "a restart", PATIENCE, 1, logs)
    assert "confirmed" in lab.get(jobs["hung"])["metadata"]["annotations"]["jobwarden.io/status"]
    assert "read_shard" in first_probe("hung")
    wait_for(is_healthy_again, "the checkpoint to be seen", PATIENCE, 1, logs)
    assert lab.get(jobs["saving"])["metadata"]["generation"] == 1
    assert worker("saving")["status"]["phase"] == "Running"
