"""Manifests as their authors pasted them into public bug reports."""

import re

import pytest

from monitor.check import check_paths
from tests.support.shared import shared_path

MANIFEST = re.compile(r"^(?:apiVersion:.*\n)?kind: .*\n(?:(?:[ #].*|metadata:.*|spec:.*|)\n)+", re.MULTILINE)


@pytest.fixture
def check(tmp_path):
    def run(report, index=0, edit=str):
        (source,) = shared_path("seeds").glob(f"{report}_*")
        path = tmp_path / "job.yaml"
        path.write_text(edit(MANIFEST.findall(source.read_text(encoding="utf-8"))[index]), encoding="utf-8")
        return check_paths([str(path)])

    return run


def found(report):
    (job,) = report.jobs
    return {f"{each.severity} {each.code}": each.message for each in job.linted.findings}


def test_more_slots_than_resources_and_idle_workers_are_no_error(check):
    assert set(found(check("001"))) == {"warning slots-exceed-resources", "warning idle-resources"}


def test_a_swallowed_flag_and_a_race(check):
    findings = found(check("002"))
    assert "swallows -np" in findings["error bad-launch-command"]
    assert "advice launcher-race" in findings


def test_a_dependency_is_broken_yaml_as_written_and_a_deadlock_once_indented(check):
    (error,) = check("002", 1).broken
    assert "indentation" in error.cause
    mended = check("002", 1, lambda text: text.replace("       dependsOn:", "      dependsOn:"))
    assert "error gang-deadlock" in found(mended)


def test_a_role_name_that_some_operators_ignore(check):
    (job,) = check("004").jobs
    assert any(each.code == "invalid-spec" and "nprocPerNode" in each.message for each in job.linted.findings)


@pytest.mark.parametrize("report", ["000", "003"])
def test_no_error_where_the_manifest_was_not_at_fault(check, report):
    assert [name for name in found(check(report)) if name.startswith("error")] == []
