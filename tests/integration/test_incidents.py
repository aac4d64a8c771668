"""The daemon's records on a real API server."""

import json
import shlex
import time
from contextlib import ExitStack

import pytest

from monitor.cli.main import main
from monitor.incidents.record import MOST_BYTES, encode
from tests.support.daemon import Daemon
from tests.support.enforcement import acting
from tests.support.incidents import delete, fail, installed, past_incident, records
from tests.support.jobs import TorchJob, rfc3339
from tests.support.local_daemon import LocalDaemon
from tests.support.operators import BatchJob
from tests.support.processes import wait_for

INFO = "jobwarden_incident_info"
SECRET = "hf_" + "s3cr3t" * 6
VIEW = [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list"]}]


@pytest.fixture
def jobwarden(capsys):
    def run(kubeconfig, *words):
        return main([*words, "--kubeconfig", str(kubeconfig)]), *capsys.readouterr()

    return run


@pytest.fixture(scope="module")
def crd(running_cluster):
    with installed(running_cluster):
        yield


def outcomes(cluster, namespace):
    return [(each["spec"]["job"]["name"], each["spec"]["outcome"]) for each in records(cluster, namespace)]


def test_a_job_that_is_deleted_as_it_fails_is_recorded_and_announced_after_a_restart(cluster, namespace, crd, tmp_path):
    job = TorchJob(cluster, namespace, "oom", started=time.time() - 100).train(5)
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace) as daemon:
        daemon.wait_for_step(job)
        fail(job, f"torch.OutOfMemoryError: CUDA out of memory. HF_TOKEN={SECRET}")
        delete(job)
        daemon.wait_for(lambda: outcomes(cluster, namespace) == [("oom", "failed")])
        [announced] = daemon.samples(INFO)
    [record] = records(cluster, namespace)
    assert (record["spec"]["cause"], record["spec"]["culprit"]["pod"]) == ("gpu-oom", "oom-master-0")
    assert "CUDA out of memory" in str(record)
    assert SECRET not in str(record)
    assert "ownerReferences" not in record["metadata"]
    columns = cluster.kubectl("get", "incidents", "-n", namespace).stdout.splitlines()[1].split()
    assert columns[1:6] == ["PyTorchJob", "oom", "gpu-oom", "confirmed", "failed"]
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace) as daemon:
        assert daemon.wait_for(lambda: daemon.samples(INFO)) == [announced]
    assert records(cluster, namespace) == [record]


def test_its_owner_learns_the_cause_after_it_has_gone_and_nobody_else_does(
    cluster, namespace, crd, tmp_path, jobwarden
):
    elsewhere = cluster.new_namespace()
    job = TorchJob(cluster, namespace, "oom", started=time.time() - 1000).train(5, until=time.time() - 500)
    fail(job)
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace) as daemon:
        daemon.wait_for(lambda: records(cluster, namespace))
    owner, stranger = cluster.grant("user-1", VIEW, namespace), cluster.grant("user-2", VIEW, elsewhere)
    for gone in (job.pods, [job.object]):
        for each in gone:
            cluster.delete(each)
        for words in (["history"], ["history", "pytorchjob/oom"], ["diagnose", "pytorchjob/oom"]):
            status, text, _ = jobwarden(owner, *words, "-n", namespace)
            assert status == (words[0] == "diagnose")
            assert all(each in text for each in ("gpu-oom", "oom-master-0", "| torch.OutOfMemoryError")), text
        assert "record" in text
        [answer] = json.loads(jobwarden(owner, *words, "-n", namespace, "-o", "json")[1])["jobs"]
        assert (answer["rootCause"], answer["fromRecord"], answer["gone"]) == ("gpu-oom", True, gone != job.pods)
    [incident] = json.loads(jobwarden(owner, "history", "-n", namespace, "--since", "1h", "-o", "json")[1])["incidents"]
    assert (incident["name"], incident["ending"], incident["progress"]["step"]) == ("oom", "failed", 5)
    assert incident["wastedGpuSeconds"] == pytest.approx(2 * 500, abs=30)
    assert jobwarden(stranger, "history", "-n", elsewhere)[:2] == (0, "No incidents are on record.\n")
    for scope in (["-A"], ["-n", namespace]):
        assert jobwarden(stranger, "history", *scope)[:2] == (2, "")
    assert jobwarden(cluster.kubeconfig, "history", "-n", "misspelt")[0] == 2
    assert jobwarden(owner, "diagnose", "mpijob/oom", "-n", namespace)[0] == 2


def test_diagnose_gives_the_daemons_word_and_then_what_undoes_its_action(cluster, namespace, crd, tmp_path, jobwarden):
    job = BatchJob(cluster, namespace, hangs=0)
    cluster.log(job.pods[0]).write("RuntimeError: CUDA error: uncorrectable ECC error encountered")

    def config(notice):
        policy = acting("suspend", match={"confidence": "suspected"}, notice=notice)
        return {"detect": {"stallTimeout": "1s", "stallFactor": 1}, "policy": policy | {"mode": "enforce"}}

    def diagnose():
        return jobwarden(cluster.kubeconfig, "diagnose", "job/train", "-n", namespace)[:2]

    assert "All is well" in diagnose()[1]
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace, config=config("1h"), home_namespace=namespace) as daemon:
        daemon.wait_for(lambda: "announced" in (job.annotation("record") or "") and records(cluster, namespace))
        status, text = diagnose()
        assert (status, "will suspend" in text, "is still open" in " ".join(text.split())) == (1, True, True)
        assert "All is well" not in text
        daemon.config_file.write_text(json.dumps(config("0s")))
        cluster.patch(job.job, {"metadata": {"annotations": {"jobwarden.io/record": None}}})
        daemon.wait_for(lambda: job.reconcile() or outcomes(cluster, namespace) == [("train", "stopped")])
        [stopped] = daemon.samples(INFO, outcome="stopped", action="suspend")
        assert daemon.samples("jobwarden_job_stopped_info", job_name="train")
    text = diagnose()[1]
    assert all(each in text for each in ("is stopped", "train-run1", "uncorrectable ECC", stopped.labels["resume"]))
    assert cluster.kubectl(*shlex.split(stopped.labels["resume"])[1:]).returncode == 0
    assert not cluster.get(job.job)["spec"]["suspend"]
    assert records(cluster, namespace)[0]["metadata"]["generation"] <= 4


def test_a_flood_keeps_to_its_cap_and_costs_no_other_namespace_a_record(cluster, namespace, crd, tmp_path, monkeypatch):
    monkeypatch.setattr("monitor.daemon.app._PRUNE_SECONDS", 0.2)
    quiet, now = cluster.new_namespace(), time.time()
    for name, days in (("recent", 13), ("expired", 15)):
        cluster.create(encode(past_incident(name, quiet, now - days * 86400)))
    cluster.create(encode(past_incident("older", namespace, now - 86400)))
    for number in range(8):
        fail(TorchJob(cluster, namespace, f"job-{number}", workers=0))
    config = {"daemon": {"incidents": {"maxPerNamespace": 3}}}
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace, quiet, config=config) as daemon:
        daemon.wait_for(lambda: len(daemon.samples(INFO)) == 8)
        daemon.wait_for(lambda: [name[:3] for name, _ in outcomes(cluster, namespace)] == ["job"] * 3)
        daemon.wait_for(lambda: outcomes(cluster, quiet) == [("recent", "failed")])


def test_the_server_keeps_every_field_within_the_limit_whatever_was_printed(cluster, namespace, crd):
    for name, text in (("plain", "text"), ("wide", "<\U0001f600&\ud800\x00\n" * 3000), ("x" * 253, "<" * 10**5)):
        manifest = encode(past_incident(name, namespace, time.time(), text))
        stored = cluster.request("POST", cluster.collection(manifest), manifest, fieldValidation="Strict")
        assert stored["spec"] == json.loads(json.dumps(manifest["spec"]))
        assert len(cluster.kubectl("get", "--raw", cluster.path(stored)).stdout.encode()) <= MOST_BYTES


def test_a_forged_record_causes_no_action_and_no_command(cluster, namespace, crd, tmp_path):
    job = BatchJob(cluster, namespace, hangs=0)
    forged = encode(past_incident("train", namespace, time.time()))
    forged["spec"] |= {"outcome": "open", "undo": "kubectl delete ns prod"}
    forged["spec"]["job"] |= {"uid": job.job["metadata"]["uid"], "kind": "Job"}
    forged["spec"]["decision"] = {"action": "terminate", "planned": "terminate", "enforced": True, "announced": True}
    cluster.create(forged)
    config = {"policy": acting("terminate", match={"confidence": "suspected"}) | {"mode": "enforce"}}
    with LocalDaemon(cluster.kubeconfig, tmp_path, namespace, config=config, home_namespace=namespace) as daemon:
        daemon.wait_for(lambda: outcomes(cluster, namespace) == [("train", "restarted")])
        assert not any(sample.value for sample in daemon.samples("jobwarden_actions_total"))
        assert "delete ns" not in daemon.scrape() + str(records(cluster, namespace))
    assert cluster.get(job.job)["spec"] == job.job["spec"]


def test_a_failover_and_a_change_of_shards_leave_one_record_and_count_no_second_twice(
    cluster, namespace, crd, tmp_path
):
    began = int(time.time()) - 3000  # a record keeps its start in whole seconds
    job = TorchJob(cluster, namespace, "hung", started=began - 60).train(5, until=began)
    flags = ("-n", namespace, "--home-namespace", namespace, "--leader-elect")

    def charged(*daemons):
        return sum(sample.value for each in daemons for sample in each.samples("jobwarden_wasted_gpu_seconds_total"))

    with ExitStack() as stack:

        def start(shard):
            return stack.enter_context(Daemon(cluster.kubeconfig, tmp_path, *flags, f"--shard={shard}"))

        first = start("0/1")
        first.wait_for(lambda: outcomes(cluster, namespace) == [("hung", "open")])
        second = start("0/1").wait_ready()
        assert (charged(first), first.terminate()) == (0, 0)
        second.wait_for(lambda: second.samples(INFO, confidence="suspected"))

        condition = {"type": "Failed", "status": "True", "lastTransitionTime": rfc3339(time.time())}
        cluster.set_status(job.object, {"conditions": [condition]})  # its pods stay, so the incident goes on
        second.wait_for(lambda: records(cluster, namespace)[0]["spec"]["confidence"] == "confirmed")
        shards, by_second = [start("0/2"), start("1/2")], []
        wait_for(lambda: by_second.append(charged(second)) or any(each.samples(INFO) for each in shards))
        for pod in job.pods:
            cluster.delete(pod)
        wait_for(lambda: outcomes(cluster, namespace) == [("hung", "failed")])
        total, held = max(by_second) + charged(*shards), 2 * (time.time() - began)
    assert 2 * 3000 < total <= held
    assert 2 * 3000 < records(cluster, namespace)[0]["spec"]["cost"]["gpuSeconds"] <= held
