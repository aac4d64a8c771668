"""Real torchrun: every pod prints a "Root Cause" of its own, and only one of them is right."""

import pytest

from tests.support.client import ref
from tests.support.daemon import Daemon
from tests.support.lab import pod_spec
from tests.support.lab_jobs import mark_failed, pytorch_job

TRAIN = """
import itertools, sys, time
import torch
import torch.distributed as dist

dist.init_process_group("gloo")
kept = []
for step in itertools.count(1):
    if dist.get_rank() == 1 and step == 4:
        if sys.argv[1] == "raise":
            raise ValueError("a sample has no label")
        while len(kept) < 60:
            kept.append(torch.ones(50_000_000, dtype=torch.uint8))
    loss = torch.tensor(1 / step)
    dist.all_reduce(loss)
    if dist.get_rank() == 0:
        print(f"step {step} loss {loss.item():.4f}")
    time.sleep(0.5)
"""


@pytest.fixture(scope="module")
def daemon(lab, namespace, tmp_path_factory):
    folder = tmp_path_factory.mktemp("torchrun")
    (folder / "train.py").write_text(TRAIN)
    with Daemon(lab.kubeconfig, folder, "-n", namespace) as daemon:
        daemon.wait_ready()
        for fault in ("raise", "leak"):
            mounts = {"/opt/torch": lab.torch(), "/code": folder}
            pod = pod_spec(["torchrun", "/code/train.py", fault], "pytorch", memory="1Gi", mounts=mounts)
            pytorch_job(lab, namespace, fault, pod, pod, "Never")
        yield daemon


@pytest.mark.parametrize(("job", "cause"), [("raise", "user-code-error"), ("leak", "host-oom")])
def test_the_pod_that_failed_first_is_the_culprit(lab, namespace, daemon, job, cause):
    def all_pods_failed():
        return all(
            pod["status"]["phase"] == "Failed" for pod in lab.pods(namespace, f"training.kubeflow.org/job-name={job}")
        )

    def settled():
        report = daemon.job(job)
        return report if report["phase"] == "failed" and report["rootCause"] == cause else None

    daemon.wait_for(all_pods_failed, "both pods to exit", 400, 1)
    mark_failed(lab, ref("kubeflow.org/v1", "PyTorchJob", job, namespace))
    report = daemon.wait_for(settled, cause, interval=0.5)
    assert (report["verdict"], report["culprit"]["pod"]) == ("failing", f"{job}-worker-0")
