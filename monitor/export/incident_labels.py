"""What an alert may say of an incident. It may have been read back from the cluster, so nothing is taken on trust."""

from monitor.model.codes import CODES
from monitor.model.incident import Ending, Incident
from monitor.model.undo import is_resume_command

NAMES = (
    *("namespace", "kind", "job_name", "code", "incident", "confidence", "outcome"),
    *("team", "culprit_pod", "culprit_node", "action", "resume"),
)


def values(incident: Incident) -> tuple[str, ...]:
    job, culprit = incident.report, incident.report.culprit
    stop = incident.actions[-1] if incident.ending is Ending.STOPPED and incident.actions else None
    return (
        *(job.namespace, job.kind, job.name),
        job.root_cause if job.root_cause and job.root_cause in CODES else "unknown-failure",
        incident.name,
        "confirmed" if incident.proof else "suspected",
        incident.ending or "open",
        job.team,
        *((culprit.pod, culprit.node or "") if culprit else ("", "")),
        stop.action if stop else "",
        incident.undo if stop and is_resume_command(incident.undo, job.namespace) else "",
    )
