"""An owner who tried to opt out is never stopped, and is told what to write."""

import pytest
from msgspec.json import encode

from monitor.kinds import read_manifest
from monitor.kinds.objects.decode import decode_pod
from monitor.model.policy import OwnerLimits
from monitor.model.report import Action
from monitor.model.time import format_time
from monitor.policy import decide, held_until, how_to_prevent, mistakes
from tests.support.rulings import NOW, error, job_of, ledger_of, policy_of, report_of

SOON, PAST = format_time(NOW + 60), format_time(NOW - 60)
LIMITS = OwnerLimits()
TEMPLATE = ("spec", "pytorchReplicaSpecs", "Worker", "template", "metadata")


def job_with(metadata=None, template=None):
    pod = {"metadata": template or {}, "spec": {"containers": [{"name": "pytorch", "image": "trainer"}]}}
    return read_manifest(
        {
            "apiVersion": "kubeflow.org/v1",
            "kind": "PyTorchJob",
            "metadata": {"name": "train", "namespace": "ml", **(metadata or {})},
            "spec": {"pytorchReplicaSpecs": {"Worker": {"replicas": 2, "template": pod}}},
        }
    )


def is_spared(job, **owners):
    return decide(report_of(error()), job, ledger_of(), policy_of(owners=owners), NOW).action is Action.NONE


@pytest.mark.parametrize("field", ["labels", "annotations"])
@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("jobwarden.io/polcy", "off"),
        ("jobwarden.io/Policy", "Off"),
        ("jobwarden.io/policies", "off"),
        ("jobwarden.io/policy", "disabled"),
        ("jobwarden.com/policy", "off"),
        ("jobwarden/policy", False),
        ("job-warden.io/policy", "off"),
        ("jobwaden.io/policy", "off"),
        ("jobwadren.io/policy", "off"),
        ("jobwarden.io.policy", "off"),
        ("jobwarden_policy", "off"),
        ("policy.jobwarden.io/mode", "observe"),
        ("example.com/jobwarden-policy", "off"),
        ("jobwarden", "off"),
        ("jobwarden.io/enabled", "false"),
        ("jobwarden.io/ignore", "true"),
        ("jobwarden.io/opt-out", ""),
        ("jobwarden.io/do-not-stop", "yes"),
        ("jobwarden.io/watch", "off"),
        ("jobwarden.io/on-stall", "none"),
        ("jobwarden.io/hold", "true"),
        ("jobwarden.io/holdUntil", SOON),
        ("jobwarden.io/hold_untill", SOON),
        ("jobwarden.io/hold-until", "monday"),
    ],
)
def test_a_near_miss_protects_the_job_and_is_named(field, key, value):
    marks = {field: {key: value}}
    for job, holder in ((job_with(marks), ("metadata",)), (job_with(template=marks), TEMPLATE)):
        assert is_spared(job)
        assert [(mistake.path, key in mistake.message) for mistake in mistakes(job, LIMITS)] == [
            ((*holder, field, key), True)
        ]
        assert not is_spared(job, policyOff=False, hold=False)


@pytest.mark.parametrize(
    "metadata",
    [
        {"labels": {"jobwarden.io/policy": "on", "jobwarden.io/watch": "true", "jobwarden.io/team": "none"}},
        {"labels": {"kubewarden.io/policy": "off", "pods.warden.kyma-project.io/validate": "skip", "policy": "off"}},
        {"labels": {"app": "jobwarden", "jobwarden": "v2", "jobwarden.io/ignore": "false"}},
        {"annotations": {"jobwarden.io/check-ignore": "launcher-race", "jobwarden.io/keep-suspended": "abcd"}},
        {"annotations": {"jobwarden.io/record": "{}", "jobwarden.io/status": "off", "jobwarden.io/undo": "no"}},
    ],
)
def test_other_marks_are_no_opt_out(metadata):
    job = job_with(metadata, metadata)
    assert (is_spared(job), mistakes(job, LIMITS)) == (False, [])


def test_a_misplaced_hold_ends_when_it_says_and_keeps_to_the_limit():
    def held(until):
        return job_with(template={"annotations": {"jobwarden.io/hold-until": until}})

    assert held_until(held(SOON), policy_of(), NOW) == NOW + 60
    assert not is_spared(held(PAST))
    assert not is_spared(held(SOON), maxHold="10s")


def test_an_opt_out_on_a_running_pod_counts_until_the_job_says_otherwise():
    pod = {"metadata": {"name": "train-0", "uid": "1", "labels": {"job-name": "train"}}}
    before = decode_pod(encode(pod))
    pod["metadata"]["annotations"] = {"jobwarden.io/policy": "off"}
    pods = (decode_pod(encode(pod), lambda _: before),)
    assert is_spared(job_of(pods=pods))
    assert not is_spared(job_of(pods=pods, annotations={"jobwarden.io/policy": "on"}))


def test_a_right_annotation_that_is_repeated_on_the_template_is_no_mistake():
    marks = {"annotations": {"jobwarden.io/policy": "off"}}
    assert mistakes(job_with(marks, marks), LIMITS) == []


def test_a_misspelt_limit_is_named_and_protects_nothing():
    job = job_with({"annotations": {"jobwarden.io/stall_timout": "1h"}})
    assert not is_spared(job)
    assert "is ignored; write the annotation jobwarden.io/stall-timeout" in mistakes(job, LIMITS)[0].message


def test_an_announcement_advises_only_what_the_administrator_allows():
    assert "policy=off" in how_to_prevent(OwnerLimits())
    assert how_to_prevent(OwnerLimits(policy_off=False)).endswith("with jobwarden.io/hold-until=<RFC 3339 time>")
    assert how_to_prevent(OwnerLimits(policy_off=False, hold=False)) == ""
