"""Incidents as JSON. The keys are public, and those that a job's report also has mean the same here."""

from monitor.export.json_report import Json, job_json
from monitor.model.incident import Grouping, Incident, Total
from monitor.model.time import format_time

_ONLY_OF_A_LIVE_JOB = ("verdict", "holdsResources", "heldUntil", "unchecked")


def incident_json(incident: Incident) -> Json:
    job = {key: value for key, value in job_json(incident.report).items() if key not in _ONLY_OF_A_LIVE_JOB}
    return {
        "incident": incident.name,
        **job,
        "wastedGpuSeconds": round(incident.lost_gpu_seconds),
        "avoidableGpuSeconds": round(incident.avoidable_gpu_seconds),
        "confidence": "confirmed" if incident.proof else "suspected",
        "proof": incident.proof.name if incident.proof else None,
        "beganAt": format_time(incident.began_at),
        "noticedAt": format_time(incident.noticed_at),
        "endedAt": None if incident.ended_at is None else format_time(incident.ended_at),
        "ending": incident.ending.value if incident.ending else None,
        "actions": [
            {"action": each.action.value, "rule": each.rule, "outcome": each.outcome, "time": format_time(each.at)}
            for each in incident.actions
        ],
        "undo": incident.undo or None,
    }


def total_json(total: Total, by: Grouping) -> Json:
    return {
        by.value: total.key or None,
        "incidents": total.incidents,
        "suspected": total.suspected,
        "wastedGpuSeconds": round(total.lost_gpu_seconds),
        "avoidableGpuSeconds": round(total.avoidable_gpu_seconds),
    }
