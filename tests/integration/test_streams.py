"""Followed logs, through the real API server: nothing lost, nothing counted twice."""

import json
import re
import time
from pathlib import Path

from monitor.daemon.logs import run_log
from tests.support.daemon import Daemon
from tests.support.faults import HAIR_TRIGGER, STALL_TIMEOUT, Clock, Enforcing, is_untouched
from tests.support.jobs import TorchJob, repeating, rfc3339
from tests.support.kubelet import stamp
from tests.support.local_daemon import LocalDaemon

OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"


def saved_digest(folder):
    [job] = json.loads((folder / "history.json").read_text())["jobs"].values()
    return job["digests"][0]


def peak_megabytes(pid):
    """0 where there is no /proc."""
    status = Path(f"/proc/{pid}/status")
    return int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) / 1024 if status.exists() else 0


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
    clock = Clock()
    job = TorchJob(cluster, namespace, "steady", started=time.time() - 5).train(40).set_clock(clock)
    with Enforcing(cluster.kubeconfig, tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for(lambda: job.log.followers, "a stream")
        job.log.freeze_streams()
        job.train(3 * STALL_TIMEOUT, every=1, until=clock() + 3 * STALL_TIMEOUT)
        clock.ahead += 3 * STALL_TIMEOUT
        daemon.wait_for_step(job)
        daemon.assert_only_a_true_stall_stops(job)


def test_rotation_does_not_erase_what_was_seen(cluster, namespace, tmp_path):
    clock = Clock()
    job = TorchJob(cluster, namespace, "rotated", started=time.time() - 5).train(40).set_clock(clock)
    with Enforcing(cluster.kubeconfig, tmp_path, namespace, clock=clock) as daemon:
        daemon.wait_for(lambda: job.log.followers, "a stream")
        job.log.rotate()
        daemon.wait_for_step(job.train(10, every=0))
        job.log.rotate()
        clock.ahead += 150  # the silence is looked into, and the log turns out to be empty
        daemon.wait_for(lambda: "sinceTime" not in job.log.requests[-1], "a stream on the new file")
        daemon.assert_only_a_true_stall_stops(job)
        assert daemon.raised() == {"training-stalled"}
        assert "after step 50" in next(each["message"] for each in daemon.records() if "severity" in each)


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
    megabytes = [0]

    def flood():
        """One megabyte."""
        block = (stamp(time.time()) + b" NCCL INFO " + b"ring " * 200 + b"\n") * 48
        for _ in range(20):
            flooder.log.write_raw(block)
        megabytes[0] += 1
        flooder.train()
        flooder.log.rotate()

    def value(name, **labels):
        return sum(sample.value for sample in daemon.samples(name, **labels))

    flags, config = ("-n", namespace, "--home-namespace", namespace), {"policy": HAIR_TRIGGER}
    config["daemon"] = {"maxLogBytesPerSecond": 2**18}
    with Daemon(cluster.kubeconfig, tmp_path, *flags, config=config).wait_ready() as daemon:
        daemon.wait_for(lambda: flooder.log.followers and other.log.followers, "the streams")
        before = peak_megabytes(daemon.popen.pid)
        with repeating(flood, every=0.02):
            daemon.wait_for(lambda: any("tailLines" in each for each in flooder.log.requests), "a skip")
            other.log.write(OOM)
            other.crash()
            daemon.wait_for(
                lambda: "gpu-oom" in [each.get("code") for each in daemon.records()], "the other job's finding"
            )
            daemon.wait_for(lambda: megabytes[0] > 100, "the flood")
        daemon.wait_for(lambda: flooder.train() and value("jobwarden_job_step", job_name="flood") >= flooder.step - 20)
        assert value("jobwarden_log_read_bytes_total") < megabytes[0] * 10**6 / 4
        assert peak_megabytes(daemon.popen.pid) - before < 40
    assert not [record for record in daemon.records() if record.get("job") == "flood"]
    assert is_untouched(flooder)


def test_past_the_cap_on_streams_a_log_is_read_at_intervals(cluster, namespace, tmp_path, monkeypatch):
    monkeypatch.setattr(run_log, "_SECONDS_WITHOUT_A_STREAM", 0.2)
    jobs = [TorchJob(cluster, namespace, f"job-{number}", workers=0).train(3) for number in range(3)]
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace, config={"daemon": {"maxLogStreams": 1}}) as daemon:
        for job in jobs * 2:
            daemon.wait_for_step(job.train(3, every=0))
    assert sum("follow" in request for job in jobs for request in job.log.requests) == 1
