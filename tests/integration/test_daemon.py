"""`jobwarden run` from outside: its process, its flags, its Events and its configuration."""

import signal
import socket
import time

import yaml

from monitor.cluster import connect, post_event
from monitor.model.objects import ObjectRef
from tests.support.daemon import Daemon, http_get
from tests.support.jobs import TorchJob
from tests.support.local_daemon import LocalDaemon

OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB token=hf_secretsecretsecretsecretsecret"


def test_it_finds_a_hang_beside_a_healthy_job_and_stops_on_sigterm(cluster, namespace, tmp_path):
    now = time.time()
    healthy = TorchJob(cluster, namespace, "healthy", started=now - 3600).train(50, every=5)
    hung = TorchJob(cluster, namespace, "hung", started=now - 3600).train(50, until=now - 1800, every=5)
    versions = [cluster.get(each)["metadata"]["resourceVersion"] for each in (hung.object, *hung.pods)]
    with Daemon(cluster.kubeconfig, tmp_path, "--state-dir", tmp_path / "state").wait_ready() as daemon:
        stall = daemon.wait_for(lambda: daemon.findings("hung").get("training-stalled"), "the stall")
        assert (stall["confidence"], stall["is_root_cause"]) == ("suspected", "true")
        daemon.wait_for(lambda: daemon.verdict(healthy.name) == "healthy", "the healthy job")
        assert http_get(f"{daemon.url}/healthz").ok
        assert "step 50" in daemon.job("hung")["findings"][0]["evidence"][0]["text"]
        daemon.wait_for(hung.events, "the Event")
        assert "TrainingStalled" in cluster.kubectl("describe", "pytorchjob", "hung", "-n", namespace).stdout
        daemon.config_file.write_text("detect: {stallTimeout: 2h}")
        daemon.popen.send_signal(signal.SIGHUP)
        daemon.wait_for(lambda: daemon.verdict("hung") == "healthy", "the new limit")
        assert daemon.terminate() == 0
    assert len(daemon.records()) == len(daemon.output().splitlines())
    assert daemon.records()[-1]["event"] == "stopped"
    assert {record["level"] for record in daemon.records()} == {"info"}
    assert hung.object["metadata"]["uid"] in (tmp_path / "state/history.json").read_text()
    assert [cluster.get(each)["metadata"]["resourceVersion"] for each in (hung.object, *hung.pods)] == versions


def test_a_taken_port_is_one_line_and_status_2(cluster, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        with Daemon(cluster.kubeconfig, tmp_path, "--ui-listen", address) as daemon:
            assert daemon.popen.wait(60) == 2
    [line] = daemon.output().splitlines()
    assert f"cannot listen on {address}" in line


def test_a_finding_is_one_event_without_log_text_and_another_when_it_clears(cluster, namespace, tmp_path):
    job = TorchJob(cluster, namespace, "oom", workers=0, started=time.time() - 60).train(20)
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace) as daemon:
        daemon.wait_for_step(job)
        for _ in range(3):
            job.log.write(OOM)
            job.crash()
            job.start_again()
        daemon.wait_for_finding("oom", "gpu-oom")
        daemon.wait_for(lambda: "GpuOom" in [event["reason"] for event in job.events()], "the Event")
        assert "Tried to allocate" not in daemon.scrape() + daemon.output() + str(job.events())
        assert "secretsecret" not in str(daemon.job("oom"))
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace) as daemon:
        daemon.wait_for_finding("oom", "gpu-oom")
        daemon.wait_for(lambda: job.train(5, every=0) and daemon.verdict("oom") == "healthy", "recovery")
        daemon.wait_for(
            lambda: "gpu-oom no longer holds" in [event["message"] for event in job.events()], "the clearing"
        )
    assert [event["type"] for event in job.events() if event["reason"] == "GpuOom"] == ["Warning"]


def test_a_changed_configuration_keeps_state_and_a_bad_one_is_refused(cluster, namespace, tmp_path):
    job = TorchJob(cluster, namespace, "quiet", started=time.time() - 900).train(20, until=time.time() - 300)
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace) as daemon:
        daemon.wait_for_step(job)
        job.log.rotate()
        daemon.config_file.write_text("detect:\n  stallTimeot: 1m\n")
        refusal = daemon.wait_for(lambda: [each for each in daemon.records() if each["event"] == "config_refused"])
        assert ":2" in refusal[0]["cause"]
        assert "stallTimeout" in refusal[0]["cause"]
        assert daemon.verdict("quiet") == "healthy"
        signature = {"name": "ours", "code": "storage-failure", "pattern": "the filer is gone"}
        daemon.config_file.write_text(yaml.safe_dump({"detect": {"stallTimeout": "1m", "signatures": [signature]}}))
        daemon.wait_for_finding("quiet", "training-stalled")
        job.log.write("the filer is gone")
        daemon.wait_for_finding("quiet", "storage-failure")


def test_of_two_replicas_only_the_leader_exports_and_the_other_takes_over(cluster, namespace, tmp_path):
    TorchJob(cluster, namespace, "silent", started=time.time() - 3600)
    flags = ("--leader-elect", "--home-namespace", namespace, "-n", namespace)
    with Daemon(cluster.kubeconfig, tmp_path, *flags).wait_ready() as leader:
        leader.wait_for(lambda: leader.verdict("silent") == "failing", "the leader's verdict")
        with LocalDaemon(
            cluster.kubeconfig, tmp_path, namespace, leader_elect=True, home_namespace=namespace
        ) as standby:
            standby.wait_for(lambda: standby.job("silent")["verdict"] == "failing", "the standby's verdict")
            assert standby.verdict("silent") is None
            assert leader.terminate() == 0
            standby.wait_for_finding("silent", "launcher-stalled")
    assert [event["reason"] for event in cluster.list("v1", "Event", namespace)].count("LauncherStalled") == 1


async def test_the_server_keeps_a_rewritten_event_as_one(cluster, namespace):
    job = TorchJob(cluster, namespace, "worse", workers=0)
    about = ObjectRef("kubeflow.org/v1", "PyTorchJob", namespace, "worse", job.object["metadata"]["uid"])
    async with await connect(str(cluster.kubeconfig)) as api:
        for message, warning in (("advice", False), ("error", True)):
            await post_event(api, about, "LauncherRace", message, warning=warning, at=time.time(), key="same")
    assert [(event["type"], event["message"]) for event in job.events()] == [("Warning", "error")]
