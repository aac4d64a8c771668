"""Jobs, reports and records as the policy sees them, built by hand."""

import yaml
from msgspec.structs import replace

from monitor.config import parse_config
from monitor.model.job import Job
from monitor.model.objects import ObjectRef
from monitor.model.report import Action, Finding, JobReport, Phase, Proof, Retry, Severity, Verdict
from monitor.policy.ledger import VERSION, Ledger, Outcome, Remediation

NOW = 1_800_000_000.0
UID = "uid-1"

PROOF = Proof("exited", "a pod that it cannot do without keeps exiting")


def policy_of(**keys):
    """From the keys of the configuration file."""
    return parse_config(yaml.safe_dump({"policy": keys}), "policy.yaml").policy


def job_of(**changes):
    return Job(ObjectRef("batch/v1", "Job", "ml", "train", UID, "jobs"), "Job", **changes)


def error(code="network-failure", retry=Retry.YES, since=NOW - 600, **changes):
    return replace(Finding(code, Severity.ERROR, "message", "help", retry, since=since, proof=PROOF), **changes)


def stall(code="training-stalled", **changes):
    return replace(error(code, proof=None), **changes)


def report_of(*findings, **changes):
    """A job that last stepped 20 minutes ago, and fails if it has findings."""
    report = JobReport(
        "Job",
        "ml",
        "train",
        UID,
        Verdict.FAILING if findings else Verdict.HEALTHY,
        Phase.TRAINING,
        root_cause=findings[0].code if findings else None,
        findings=findings,
        started_at=NOW - 7200,
        last_progress_at=NOW - 1200,
        highest_step=100,
        holds_pods=True,
    )
    return replace(report, **changes)


def remediation(action=Action.RESTART, outcome=Outcome.SUCCEEDED, at=NOW - 7200):
    return Remediation("abcd", action, "a-rule", "a-code", outcome, at - 10, at)


def ledger_of(*remediations, **changes):
    return replace(Ledger(VERSION, UID, high_step=100 if remediations else None, remediations=remediations), **changes)
