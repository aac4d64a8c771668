"""The routes under amtool, and the grouping, inhibitions and template in a real Alertmanager."""

import subprocess

import pytest

from tests.support.monitoring import ROUTES_FILE, Alertmanager, Receiver
from tests.support.programs import program

JOB = "namespace=ml kind=MPIJob job_name=a"


def amtool(*words):
    run = subprocess.run([program("amtool"), *words], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


def test_amtool_accepts_the_configuration_and_its_template():
    amtool("check-config", ROUTES_FILE)


@pytest.mark.parametrize(
    ("labels", "receiver"),
    [
        (f"alertname=JobwardenJobFailing severity=warning {JOB}", "jobwarden-owners"),
        (f"alertname=JobwardenJobFailing severity=warning {JOB} team=unlisted", "jobwarden-owners"),
        (f"alertname=JobwardenJobFailing severity=warning {JOB} team=vision", "jobwarden-team-vision"),
        (f"alertname=JobwardenJobSuspected severity=warning {JOB} team=vision", "jobwarden-team-vision"),
        (f"alertname=JobwardenJobFailed severity=warning {JOB} team=vision", "jobwarden-team-vision"),
        (f"alertname=JobwardenActionTaken severity=warning {JOB} team=vision", "jobwarden-team-vision"),
        (f"alertname=JobwardenLargeLoss severity=critical {JOB} team=vision", "jobwarden-platform"),
        ("alertname=JobwardenBreakerOpen severity=critical", "jobwarden-platform"),
        ("alertname=JobwardenJobsUnreadable severity=warning namespace=ml", "jobwarden-platform"),
    ],
)
def test_route(labels, receiver):
    amtool(
        "config", "routes", "test", f"--config.file={ROUTES_FILE}", f"--verify.receivers={receiver}", *labels.split()
    )


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def alertmanager(tmp_path, receiver):
    with Alertmanager(tmp_path, receiver) as alertmanager:
        yield alertmanager.wait_ready()


def alert(name, labels="", **annotations):
    pairs = dict(pair.split("=") for pair in f"alertname={name} severity=warning {labels}".split())
    return {"labels": pairs, "annotations": {"description": f"About {name}.", "runbook_url": "book", **annotations}}


def unmuted(alertmanager):
    active = (each["labels"] for each in alertmanager.alerts() if not each["status"]["inhibitedBy"])
    return sorted(f"{labels['alertname']} {labels.get('job_name', '')}".strip() for labels in active)


def test_all_about_one_job_is_one_message_with_the_cause_first(alertmanager, receiver):
    alertmanager.post(
        alert("JobwardenActionAnnounced", f"{JOB} action=restart"),
        alert("JobwardenJobFailing", f"{JOB} code=gpu-oom", pod="a-1", fix="Use less.", command="look"),
        alert("JobwardenJobWastingGpus", f"{JOB} code=idle-resources"),
    )
    (message,) = alertmanager.wait_for(lambda: receiver.messages)
    assert (message["channel"], message["title"]) == ("#ml-jobs", "[FIRING] MPIJob ml/a: gpu-oom")
    assert message["text"] == (
        "About JobwardenJobFailing.\nPod: a-1\nFix: Use less.\nMore: look\nRunbook: book\n\n"
        "About JobwardenActionAnnounced.\nRunbook: book\n\n"
    )


def test_a_stop_is_told_with_the_way_back_and_without_what_led_to_it(alertmanager, receiver):
    earlier = {"startsAt": "2020-01-01T00:00:00Z"}
    alertmanager.post(
        alert("JobwardenJobFailing", f"{JOB} code=gpu-oom") | earlier,
        alert("JobwardenActionAnnounced", f"{JOB} action=suspend") | earlier,
        alert("JobwardenActionTaken", f"{JOB} action=suspend", resume="kubectl patch", page="http://page"),
    )
    alertmanager.wait_for(lambda: any("Taken" in message["text"] for message in receiver.messages))
    assert receiver.messages[-1]["text"] == (
        "About JobwardenActionTaken.\nResume: kubectl patch\nPage: http://page\nRunbook: book\n\n"
    )


def test_the_template_is_found_where_prometheus_operator_puts_it(tmp_path, receiver):
    with Alertmanager(tmp_path, receiver, under_operator=True) as alertmanager:
        alertmanager.wait_ready().post(alert("JobwardenJobFailed", f"{JOB} code=gpu-oom"))
        (message,) = alertmanager.wait_for(lambda: receiver.messages)
    assert message["title"] == "[FIRING] MPIJob ml/a: gpu-oom"


def test_a_failing_job_mutes_only_its_own_lesser_alerts(alertmanager):
    alertmanager.post(
        alert("JobwardenJobFailing", JOB),
        alert("JobwardenJobSuspected", JOB),
        alert("JobwardenJobWastingGpus", JOB),
        alert("JobwardenJobWastingGpus", f"{JOB} job_name=b"),
    )
    alertmanager.wait_for(lambda: unmuted(alertmanager) == ["JobwardenJobFailing a", "JobwardenJobWastingGpus b"])


def test_blindness_mutes_its_symptoms(alertmanager):
    alertmanager.post(alert("JobwardenBlind"), alert("JobwardenNoLeader"), alert("JobwardenJobsUnreadable"))
    alertmanager.wait_for(lambda: unmuted(alertmanager) == ["JobwardenBlind"])


def test_the_breaker_mutes_our_job_alerts_and_no_one_elses(alertmanager, receiver):
    alertmanager.post(
        alert("JobwardenBreakerOpen", "severity=critical", summary="Many jobs stopped."),
        alert("JobwardenJobFailing", JOB),
        alert("JobwardenLargeLoss", f"{JOB} severity=critical"),
        alert("KubeJobFailed", JOB),
    )
    alertmanager.wait_for(lambda: unmuted(alertmanager) == ["JobwardenBreakerOpen", "KubeJobFailed a"])
    (message,) = alertmanager.wait_for(lambda: receiver.messages)
    assert (message["channel"], message["title"]) == ("#ml-platform", "[FIRING] Many jobs stopped.")
