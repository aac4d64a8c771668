"""Objects that real operators made, the incidents, and the operators' own examples."""

from pathlib import Path

import pytest

from monitor.documents import read_file
from monitor.kinds import Inventory, read_manifest
from monitor.model.job import State
from monitor.model.report import Severity
from tests.support.shared import shared_path

TESTS = Path(__file__).parents[1]
SNAPSHOTS = sorted([*TESTS.glob("recordings-operators/*/objects.yaml"), *TESTS.glob("incidents/*/objects.yaml")])
STATES_BY_NAME = {
    "-deadline-exceeded": State.FAILED,
    "-suspended": State.SUSPENDED,
    "-aborted": State.SUSPENDED,
    "-terminated": State.FAILED,
    "-until-failed": State.FAILED,
    "-exit-0-on-suspend": State.ACTIVE,
    "-waiting-turn": State.QUEUED,
    "-queue-full": State.QUEUED,
}


def objects_in(path):
    return [each.value for document in read_file(path) for each in document.objects()]


@pytest.mark.parametrize("path", SNAPSHOTS, ids=lambda path: path.parent.name)
def test_every_pod_and_warning_finds_its_place(path):
    objects = objects_in(path)
    for each in objects:
        if each["kind"] == "Job":  # the recorded plain Jobs only sleep, and ask for no accelerator
            each["metadata"].setdefault("labels", {})["jobwarden.io/watch"] = "true"
    inventory = Inventory(objects)
    jobs = inventory.jobs()
    assert jobs
    assert inventory.unchecked == ()
    assert sum(len(job.pods) for job in jobs) == sum(each["kind"] == "Pod" for each in objects)
    warnings = [
        each for each in objects if each.get("type") == "Warning" and each["involvedObject"]["kind"] != "PodGroup"
    ]
    assert {event.uid for job in jobs for event in job.events} >= {each["metadata"]["uid"] for each in warnings}
    for job in jobs:
        assert job.unchecked == ()
        assert all(job.role(pod.role) and pod.spec.main == job.role(pod.role).template.main for pod in job.pods)
        assert sum(role.leads for role in job.roles) == 1
        assert all(job.state is state for ending, state in STATES_BY_NAME.items() if path.parent.name.endswith(ending))
    assert Inventory(reversed(objects)).jobs() == jobs


def test_upstream_examples_are_read_without_complaint():
    manifests = [each for path in shared_path("upstream-examples").glob("*/*.yaml") for each in objects_in(path)]
    jobs = [job for manifest in manifests if (job := read_manifest(manifest, manifests))]
    assert len(jobs) > 30
    assert [problem for job in jobs for problem in job.unchecked] == []
    assert [finding for job in jobs for finding in job.spec_findings if finding.severity is not Severity.ADVICE] == []
