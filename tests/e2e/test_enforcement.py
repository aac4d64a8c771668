"""The policy on batch Jobs, whose controller is the real one."""

import pytest

from tests.support.daemon import Daemon
from tests.support.lab_jobs import STEPS_FOR_EVER, STEPS_THEN_HANG, batch_job

RULE = {
    "name": "retry-stalls",
    "match": {"codes": ["training-stalled"], "confidence": "suspected"},
    "action": "restart",
    "maxRestarts": 2,
    "then": "terminate",
}
CONFIG = {
    "detect": {"stallTimeout": "15s", "stallFactor": 2},
    "policy": {"rules": [RULE], "notice": "2s", "backoff": "1s"},
    "daemon": {"sweepInterval": "1s"},
}
CRASH = "echo 'Traceback (most recent call last):'; echo \"ModuleNotFoundError: No module named 'apex'\"; exit 1"
PATIENCE = 300


@pytest.fixture(scope="module")
def observed(lab):
    """A namespace that the daemon watches but may not act in."""
    with lab.namespace() as name:
        yield name


@pytest.fixture(scope="module")
def daemon(lab, namespace, observed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("enforcement")
    config = CONFIG | {"policy": CONFIG["policy"] | {"enforceNamespaces": [namespace]}}
    flags = ["--enforce", "-n", namespace, "-n", observed, "--state-dir", folder / "state"]
    with Daemon(lab.kubeconfig, folder, *flags, config=config) as daemon:
        yield daemon.wait_ready()


@pytest.fixture(scope="module")
def attempts(tmp_path_factory):
    """Each attempt of a job adds a line to the file of its name here."""
    return tmp_path_factory.mktemp("attempts")


@pytest.fixture(scope="module")
def jobs(lab, namespace, observed, daemon, attempts):
    scripts = {
        "sound": STEPS_FOR_EVER,
        "hangs-once": f'if [ "$(wc -l < /attempts/hangs-once)" = 1 ]; then {STEPS_THEN_HANG}; fi; {STEPS_FOR_EVER}',
        "hangs-always": STEPS_THEN_HANG,
        "crashes": CRASH,
    }
    return {
        name: batch_job(
            lab, namespace, name, f"echo $HOSTNAME >> /attempts/{name}; {script}", {"/attempts": attempts}, "OnFailure"
        )
        for name, script in scripts.items()
    } | {"only-observed": batch_job(lab, observed, "only-observed", STEPS_THEN_HANG)}


def live_pods(lab, job):
    pods = lab.pods(job["metadata"]["namespace"], f"job-name={job['metadata']['name']}")
    return [pod for pod in pods if pod["status"]["phase"] not in ("Succeeded", "Failed")]


def passed_step(daemon, name, step):
    return any(sample.value > step for sample in daemon.samples("jobwarden_job_step", job_name=name))


def test_a_hung_job_is_restarted_and_trains(daemon, jobs, attempts):
    daemon.wait_for(lambda: passed_step(daemon, "hangs-once", 10), "training past the hang", PATIENCE, 0.5)
    assert daemon.verdict("hangs-once") == "healthy"
    assert len((attempts / "hangs-once").read_text().split()) == 2


def test_a_crash_loop_is_suspended_by_the_built_in_rules(lab, daemon, jobs):
    job = jobs["crashes"]
    daemon.wait_for(
        lambda: lab.get(job)["spec"]["suspend"] and not live_pods(lab, job), "the suspension", PATIENCE, 0.5
    )
    assert "dependency-error" in str(lab.get(job)["metadata"]["annotations"])


def test_a_job_that_always_hangs_uses_its_budget_and_is_terminated(lab, daemon, jobs, attempts):
    job = jobs["hangs-always"]

    def failed():
        return any(
            each["type"] == "Failed" and each["status"] == "True"
            for each in lab.get(job)["status"].get("conditions", ())
        )

    daemon.wait_for(failed, "termination", PATIENCE, 0.5)
    assert len((attempts / "hangs-always").read_text().split()) == 1 + RULE["maxRestarts"]
    assert live_pods(lab, job) == []
    daemon.wait_for(lambda: daemon.job("hangs-always")["gpus"] == 0, "its GPUs to be free")


def test_the_sound_job_keeps_its_pod(lab, daemon, jobs, attempts):
    daemon.wait_for(lambda: passed_step(daemon, "sound", 45), "three stall limits to pass", PATIENCE, 0.5)
    assert [pod["metadata"]["name"] for pod in live_pods(lab, jobs["sound"])] == (
        attempts / "sound"
    ).read_text().split()
    assert lab.get(jobs["sound"])["metadata"]["generation"] == 1


def test_observing_writes_to_no_job_or_pod(lab, daemon, jobs):
    job = jobs["only-observed"]
    daemon.wait_for(lambda: daemon.job("only-observed")["decision"]["action"] == "restart", "a decision", PATIENCE, 0.5)
    objects = [lab.get(job), *live_pods(lab, job)]
    assert len(objects) == 2
    assert "jobwarden" not in {entry["manager"] for each in objects for entry in each["metadata"]["managedFields"]}
