"""The manifests of the labelled incidents, and the operators' own examples."""

from pathlib import Path

import pytest
import yaml

from monitor.check import check_paths
from tests.support.shared import shared_path

INCIDENTS = sorted(label.parent for label in (Path(__file__).parents[1] / "incidents").glob("*/expected.yaml"))


def codes(findings, *severities):
    return {finding.code for finding in findings if finding.severity in severities}


@pytest.mark.parametrize("incident", INCIDENTS, ids=lambda incident: incident.name)
def test_what_the_manifest_shows_is_found_and_no_other_error(incident):
    label = yaml.safe_load((incident / "expected.yaml").read_text(encoding="utf-8"))["expect"]
    (job,) = check_paths([str(incident / "submitted/job.yaml")]).jobs
    findings, preflight = job.linted.findings, set(label.get("preflight", ()))

    assert preflight <= codes(findings, "error", "warning") | (codes(findings, "advice") & {"launcher-race"})
    assert codes(findings, "error") <= (
        preflight | set(label["root_cause"]) if label["verdict"] == "failing" else set()
    )


def test_the_only_upstream_example_with_an_error_is_the_one_meant_to_be_refused():
    report = check_paths([str(shared_path("upstream-examples"))])
    with_errors = {Path(job.document.file).name for job in report.jobs if codes(job.linted.findings, "error")}
    assert len(report.jobs) > 30
    assert not report.broken
    assert with_errors == {"invalid_jobs--minAvailable-webhook-deny.yaml"}
