"""Incidents and their totals for a spreadsheet. The columns are public: add to the end, and never rename one."""

import csv
import io
import re
from collections.abc import Iterable

from monitor.model.incident import Grouping, Incident, Total
from monitor.model.text import printable
from monitor.model.time import format_time

COLUMNS = (
    *("began", "ended", "namespace", "kind", "job", "team", "cause", "confidence", "proof", "pod", "node"),
    *("last_step", "gpus", "gpu_hours_lost", "gpu_hours_avoidable", "action", "outcome", "message", "evidence", "fix"),
    "incident",
)

# Where lists are separated by semicolons, a spreadsheet starts a new cell at each.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")

_Cell = str | float | None


def line(cells: Iterable[_Cell]) -> str:
    """Text that a spreadsheet would run as a formula gets the apostrophe that marks it as text."""
    text = io.StringIO()
    csv.writer(text).writerow(
        _FORMULA.sub(r"\1'", printable(cell)) if isinstance(cell, str) else cell for cell in cells
    )
    return text.getvalue()


def incident_line(incident: Incident) -> str:
    job, cause, culprit = incident.report, incident.cause, incident.report.culprit
    return line(
        (
            format_time(incident.began_at),
            incident.ended_at and format_time(incident.ended_at),
            *(job.namespace, job.kind, job.name, job.team, cause.code),
            *(("confirmed", incident.proof.name) if incident.proof else ("suspected", None)),
            *((culprit.pod, culprit.node) if culprit else (None, None)),
            int(job.step) if job.step is not None and job.step == int(job.step) else job.step,
            *(job.gpus, _hours(incident.lost_gpu_seconds), _hours(incident.avoidable_gpu_seconds)),
            " ".join(each.action for each in incident.actions if each.is_done),
            incident.ending or "open",
            *(cause.message, " | ".join(each.text for each in cause.evidence), cause.fix, incident.name),
        )
    )


def totals_lines(totals: Iterable[Total], by: Grouping) -> str:
    rows = (
        (each.key, each.incidents, each.suspected, _hours(each.lost_gpu_seconds), _hours(each.avoidable_gpu_seconds))
        for each in totals
    )
    return line((by, "incidents", "suspected", "gpu_hours_lost", "gpu_hours_avoidable")) + "".join(map(line, rows))


def _hours(seconds: float) -> float:
    return round(seconds / 3600, 4)
