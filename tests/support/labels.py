"""Mark a report against a snapshot's label, with the marks of tests/score and without starting a process."""

import runpy
from pathlib import Path

import yaml

from monitor.config import load_config
from monitor.engine import diagnose_capture
from monitor.export.json_report import job_json
from monitor.snapshot import read_snapshot

TESTS = Path(__file__).parent.parent
_mark_diagnosis = runpy.run_path(str(TESTS / "score"))["mark_diagnosis"]


def labelled_snapshots():
    folders = ("incidents", "incidents-more", "incidents-outside", "incidents-workloads", "recordings-operators")
    return sorted(label.parent for folder in folders for label in (TESTS / folder).rglob("expected.yaml"))


def label_of(snapshot):
    return yaml.safe_load((snapshot / "expected.yaml").read_text(encoding="utf-8"))["expect"]


def report_on(snapshot):
    (job,) = diagnose_capture(read_snapshot(snapshot), load_config(None)).jobs
    return job


def misses(snapshot, job):
    """What the report gets wrong, by measure."""
    return {mark.measure: mark.detail for mark in _mark_diagnosis(label_of(snapshot), job_json(job)) if not mark.right}
