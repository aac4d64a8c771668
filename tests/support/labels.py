"""Mark a report against a snapshot's label, as tests/score does, without starting a process."""

from pathlib import Path

import yaml

from monitor.config import load_config
from monitor.engine import diagnose_capture
from monitor.snapshot import read_snapshot

TESTS = Path(__file__).parent.parent


def labelled_snapshots():
    folders = ("incidents", "incidents-held-out", "incidents-outside", "recordings-operators")
    return sorted(label.parent for folder in folders for label in (TESTS / folder).rglob("expected.yaml"))


def report_on(snapshot):
    (job,) = diagnose_capture(read_snapshot(snapshot), load_config(None)).jobs
    return job


def misses(snapshot, job):
    """What the report gets wrong, by measure."""
    want = yaml.safe_load((snapshot / "expected.yaml").read_text(encoding="utf-8"))["expect"]
    allowed = {want["verdict"], want.get("or_verdict")}
    current = {finding.code for finding in job.findings if finding.severity != "advice"}
    culprit = job.culprit.pod if job.culprit else None
    missing, wrong = set(want.get("also", ())) - current, set(want.get("never", ())) & current
    must_not_act = "failing" not in allowed or want.get("only_suspected")
    needs_cause = want["root_cause"] and not (job.verdict == "healthy" and "healthy" in allowed)
    checks = {
        "verdict": (job.verdict in allowed, f"{job.verdict} ({job.root_cause})"),
        "no-false-action": (not must_not_act or job.decision.action == "none", job.decision.action),
        "root-cause": (
            not needs_cause or job.root_cause in want["root_cause"],
            f"{job.root_cause}, not {want['root_cause']}",
        ),
        "culprit": (culprit == want.get("culprit", culprit), f"{culprit}, not {want.get('culprit')}"),
        "codes": (not missing and not wrong, f"missing {sorted(missing)}, wrong {sorted(wrong)}"),
    }
    return {measure: detail for measure, (right, detail) in checks.items() if not right}
