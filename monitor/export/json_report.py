"""The report as JSON. Its keys are public: add to them, and never rename or remove one."""

import json
import math
from typing import Any

from monitor.model.codes import Code
from monitor.model.nodes import Steering
from monitor.model.probe import Frame, Inspection
from monitor.model.report import Action, Culprit, Decision, Evidence, Finding, JobReport, Location, Moment, Report
from monitor.model.time import format_time

SCHEMA = 1

Json = dict[str, Any]


def render_json(report: Report) -> str:
    # ASCII only, so that a tenant's control characters cannot act on a terminal that shows the report.
    return json.dumps({**report_header(report), "jobs": [job_json(job) for job in report.jobs]}, indent=2) + "\n"


def report_header(report: Report) -> Json:
    return {"schema": SCHEMA, "at": format_time(report.at), "unchecked": all_unchecked(report)}


def all_unchecked(report: Report) -> list[str]:
    of_jobs = (f"{job.kind} {job.namespace}/{job.name}: {note}" for job in report.jobs for note in job.unchecked)
    return list(dict.fromkeys((*report.unchecked, *of_jobs)))


def job_json(job: JobReport) -> Json:
    return {
        "kind": job.kind,
        "namespace": job.namespace,
        "name": job.name,
        "uid": job.uid,
        "verdict": job.verdict.value,
        "phase": job.phase.value,
        "gpus": job.gpus,
        "rootCause": job.root_cause,
        "culprit": _culprit(job.culprit),
        "findings": [finding_json(finding) for finding in job.findings],
        "inspection": _inspection(job.inspection) if job.inspection else None,
        "decision": _decision(job.decision, job.steering),
        "veto": job.veto or None,
        "stoppedFor": job.stopped_for,
        "undo": job.undo or None,
        "team": job.team or None,
        "startedAt": _time(job.started_at),
        "progress": {
            "firstAt": _time(job.first_progress_at),
            "lastAt": _time(job.last_progress_at),
            "step": _number(job.step),
            "highestStep": _number(job.highest_step),
            "stepsPerSecond": _number(job.step_rate),
        },
        "holdsResources": job.holds_pods or job.gpus > 0,
        "restarts": job.restarts,
        "wastingSince": _time(job.wasting_since),
        "wastedGpuSeconds": round(job.wasted_gpu_seconds),
        "heldUntil": _time(job.held_until),
        "timeline": [_moment(moment) for moment in job.timeline],
        "unchecked": list(job.unchecked),
    }


def finding_json(finding: Finding) -> Json:
    return {
        "code": finding.code,
        "severity": finding.severity.value,
        "confidence": finding.confidence.value,
        "proof": finding.proof.name if finding.proof else None,
        "proofText": finding.proof.words if finding.proof else None,
        "retry": finding.retry.value,
        "message": finding.message,
        "help": finding.fix,
        "since": _time(finding.since),
        "evidence": [_evidence(evidence) for evidence in finding.evidence],
    }


def code_json(code: Code) -> Json:
    return {
        "code": code.name,
        "group": code.group.value,
        "meaning": code.meaning,
        "retry": "by cause" if code.retry_by_cause else code.retry.value,
        "confirm": code.confirm,
        "fix": code.fix,
    }


def _decision(decision: Decision, steering: Steering) -> Json:
    return {
        "action": decision.action.value,
        "rule": decision.rule,
        "reason": decision.reason,
        "planned": decision.planned.value,
        "dueAt": _time(decision.due_at),
        "enforced": decision.enforced,
        "excluded": decision.excluded,
        "announced": decision.announced,
        "held": decision.held or None,
        "avoidNodes": list(steering.nodes) if decision.planned is Action.RESTART else [],
    }


def _inspection(inspection: Inspection) -> Json:
    return {
        "outcome": inspection.outcome.value,
        "at": _time(inspection.at),
        "seconds": _number(round(inspection.seconds, 1)),
        "summary": inspection.summary,
        "whyUnsettled": inspection.why_unsettled or None,
        "groups": [
            {
                "count": group.count,
                "doing": group.doing,
                "ranks": list(group.ranks),
                "pods": list(group.pods),
                "odd": group.odd,
                "stack": [_location(frame) for frame in group.stack],
            }
            for group in inspection.groups
        ],
    }


def _moment(moment: Moment) -> Json:
    detail = {"detail": moment.detail} if moment.detail else {}
    return {"time": _time(moment.at), "kind": moment.kind, "label": moment.label, **detail}


def _evidence(evidence: Evidence) -> Json:
    return {"source": evidence.source, "time": _time(evidence.time), "text": evidence.text}


def _culprit(culprit: Culprit | None) -> Json | None:
    if culprit is None:
        return None
    return {
        "pod": culprit.pod,
        "node": culprit.node or None,
        "rank": culprit.rank,
        "location": _location(culprit.location) if culprit.location else None,
    }


def _location(location: Location | Frame) -> Json:
    return {"file": location.file, "line": location.line, "function": location.function}


def _time(seconds: float | None) -> str | None:
    return None if seconds is None or not math.isfinite(seconds) else format_time(seconds)


def _number(value: float | None) -> float | None:
    """JSON has no NaN or infinity, and a step reads better as 12 than as 12.0."""
    if value is None or not math.isfinite(value):
        return None
    return int(value) if value == int(value) else value
