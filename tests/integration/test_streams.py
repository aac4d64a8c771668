"""Followed logs, through the real API server: nothing lost, nothing counted twice."""

import json
import time

from monitor.daemon import runlog
from tests.support.jobs import TorchJob, repeating, rfc3339
from tests.support.kubelet import stamp
from tests.support.local_daemon import LocalDaemon

OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
IMPATIENT = {"detect": {"stallTimeout": "2s", "stallFactor": 1}}


def saved_digest(folder):
    [job] = json.loads((folder / "history.json").read_text())["jobs"].values()
    return job["digests"][0]


def test_dropped_streams_lose_no_step_and_repeat_none(cluster, namespace, tmp_path):
    job = TorchJob(cluster, namespace, "steady", workers=0, started=time.time() - 60).train(10, every=0)
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace, state_dir=tmp_path) as daemon:
        for _ in range(2):
            daemon.wait_for(lambda: job.log.followers, "a stream")
            job.train(10, every=0).log.drop_streams()
            job.train(10, every=0)
            daemon.wait_for_step(job)
    assert saved_digest(tmp_path)["size"] == sum(len(data) for _, data in job.log.runs[0].records)


def test_a_stream_that_dies_without_closing_is_no_stall(cluster, namespace, tmp_path):
    job = TorchJob(cluster, namespace, "steady", started=time.time() - 5).train(40)
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace, config=IMPATIENT) as daemon, job.training():
        daemon.wait_for(lambda: job.log.followers, "a stream")
        job.log.freeze_streams()
        frozen_at = job.step
        daemon.wait_for(lambda: (daemon.value("jobwarden_job_step") or 0) > frozen_at + 5, "later steps")
        assert not daemon.raised()


def test_rotation_does_not_erase_what_was_seen(cluster, namespace, tmp_path):
    job = TorchJob(cluster, namespace, "rotated", started=time.time() - 5).train(40)
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace, config=IMPATIENT) as daemon:
        daemon.wait_for_step(job)
        job.log.rotate()
        job.log.drop_streams()
        daemon.wait_for_finding("rotated", "training-stalled")
        assert daemon.raised() == {"training-stalled"}


def test_a_restarted_container_is_followed_and_its_old_error_is_not_held_against_it(cluster, namespace, tmp_path):
    job = TorchJob(cluster, namespace, "restarted", workers=0, started=time.time() - 60).train(10)
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace) as daemon:
        daemon.wait_for(lambda: job.log.followers, "a stream")
        job.log.freeze_streams()
        job.log.write(OOM)
        job.crash()
        daemon.wait_for_finding("restarted", "gpu-oom")
        job.start_again()
        daemon.wait_for(lambda: job.train(every=0) and not daemon.findings("restarted").get("gpu-oom"), "recovery")
        daemon.wait_for_step(job)


def test_the_last_words_of_a_worker_outlive_its_pod(cluster, namespace, tmp_path):
    job = TorchJob(cluster, namespace, "oom", workers=3, started=time.time() - 60).train(10)
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace) as daemon:
        daemon.wait_for_step(job)
        job.logs[1].write(OOM)
        job.crash(1)
        daemon.wait_for_finding("oom", "gpu-oom")
        failed = {"type": "Failed", "status": "True", "lastTransitionTime": rfc3339(time.time())}
        cluster.set_status(job.object, {"conditions": [failed]})
        for pod in job.pods:
            cluster.delete(pod)
        daemon.wait_for(lambda: daemon.job("oom")["gpus"] == 0, "the pods to go")
        report = daemon.job("oom")
    assert (report["rootCause"], report["culprit"]["pod"]) == ("gpu-oom", "oom-worker-0")


def test_a_flooding_job_is_held_to_its_share_and_the_others_are_judged(cluster, namespace, tmp_path):
    flooder = TorchJob(cluster, namespace, "flood", workers=0, started=time.time() - 60).train(10)
    other = TorchJob(cluster, namespace, "other", workers=0, started=time.time() - 60).train(10)
    rate, written = 2**18, [0]

    def flood():
        block = (stamp(time.time()) + b" NCCL INFO " + b"ring " * 200 + b"\n") * 50
        for _ in range(20):
            flooder.log.write_raw(block)
            written[0] += len(block)
        flooder.train()
        flooder.log.rotate()

    with LocalDaemon(
        cluster.kubeconfig, tmp_path, namespace, config={"daemon": {"maxLogBytesPerSecond": rate}}
    ) as daemon:
        daemon.wait_for(lambda: flooder.log.followers and other.log.followers, "the streams")
        with repeating(flood, every=0.02):
            daemon.wait_for(
                lambda: any("tailLines" in each for each in flooder.log.requests), "the flood to be skipped"
            )
            other.log.write(OOM)
            other.crash()
            daemon.wait_for_finding("other", "gpu-oom")
        daemon.wait_for(
            lambda: flooder.train() and daemon.value("jobwarden_job_step", job_name="flood") >= flooder.step - 20
        )
        assert daemon.value("jobwarden_log_read_bytes_total") < written[0] / 4
        assert not daemon.raised("flood")


def test_past_the_cap_on_streams_a_log_is_read_at_intervals(cluster, namespace, tmp_path, monkeypatch):
    monkeypatch.setattr(runlog, "_SECONDS_WITHOUT_A_STREAM", 0.2)
    jobs = [TorchJob(cluster, namespace, f"job-{number}", workers=0).train(3) for number in range(3)]
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace, config={"daemon": {"maxLogStreams": 1}}) as daemon:
        for job in jobs * 2:
            daemon.wait_for_step(job.train(3, every=0))
    assert sum("follow" in request for job in jobs for request in job.log.requests) == 1
