"""Incidents and their totals for a person."""

from collections.abc import Iterator, Sequence

from monitor.export.terminal import INDENT, Cell, Field, labelled, paint, paragraph, table
from monitor.export.text_report import culprit_fields, evidence_lines, gpu_hours, proof_field
from monitor.model.incident import Ending, Grouping, Incident, Total
from monitor.model.report import Action
from monitor.model.text import counted, printable
from monitor.model.time import format_duration, format_time

_HEADER = ("BEGAN", "NAMESPACE", "JOB", "CAUSE", "POD", "LASTED", "GPU-H LOST", "OUTCOME")
_ENDINGS = {
    Ending.RECOVERED: "it went on",
    Ending.RESTARTED: "jobwarden restarted it",
    Ending.STOPPED: "jobwarden stopped it",
    Ending.FAILED: "the job failed",
    Ending.FINISHED: "the job finished",
    Ending.SUSPENDED: "its owner or its queue suspended it",
    Ending.DELETED: "the job was deleted",
}


def row(incident: Incident, now: float) -> tuple[str, ...]:
    job = incident.report
    cells = (
        *(format_time(incident.began_at), job.namespace, f"{job.kind}/{job.name}", _cause(incident)),
        job.culprit.pod if job.culprit else "-",
        format_duration((incident.ended_at or now) - incident.began_at),
        _lost(incident.lost_gpu_seconds),
        incident.ending or "open",
    )
    return tuple(map(printable, cells))


def render_rows(rows: Sequence[Sequence[str]], colour: bool) -> str:
    return "\n".join(table(_HEADER, [_plain(each) for each in rows], colour)) + "\n"


def render_totals(totals: Sequence[Total], by: Grouping, colour: bool) -> str:
    header = (by.upper(), "INCIDENTS", "SUSPECTED", "GPU-H LOST", "ENFORCING WOULD HAVE SAVED")
    rows = [
        (
            *(printable(each.key) or "(none)", str(each.incidents), str(each.suspected)),
            *(_lost(each.lost_gpu_seconds), _lost(each.avoidable_gpu_seconds)),
        )
        for each in totals
    ]
    return "\n".join(table(header, [_plain(each) for each in rows], colour)) + "\n"


def render_sum(total: Total) -> str:
    suspected = f" ({total.suspected} only suspected)" if total.suspected else ""
    lost = f", {gpu_hours(total.lost_gpu_seconds)} GPU-hours lost" if total.lost_gpu_seconds else ""
    saved = total.avoidable_gpu_seconds
    enforcing = f"; enforcing would have saved {gpu_hours(saved)}" if saved else ""
    return f"{counted(total.incidents, 'incident')}{suspected}{lost}{enforcing}.\n"


def render_incident(incident: Incident, now: float, colour: bool) -> str:
    job = incident.report
    title = paint(printable(f"{job.kind} {job.namespace}/{job.name}"), "bold", colour)
    fields = [*cause_fields(incident), *_course_fields(incident, now)]
    return "\n".join([f"{title}, incident {printable(incident.name)}", *labelled(fields, INDENT, "dim", colour)]) + "\n"


def summary_line(incident: Incident, now: float) -> str:
    began = f"{_cause(incident)} since {format_time(incident.began_at)}"
    return f"{began}; {_ended(incident, now)}"


def cause_fields(incident: Incident) -> Iterator[Field]:
    job, cause = incident.report, incident.cause
    yield "cause", paragraph(f"{_cause(incident)}: {cause.message}")
    yield proof_field(incident.proof, job.veto)
    yield from culprit_fields(job.culprit)
    yield "evidence", evidence_lines(cause)
    yield "fix", paragraph(cause.fix)


def _course_fields(incident: Incident, now: float) -> Iterator[Field]:
    job, decision = incident.report, incident.report.decision
    yield "began", [_when(incident.began_at, now)]
    if job.step is not None:
        yield "step", [f"{job.step:.12g} was the last"]
    if incident.lost_gpu_seconds:
        saved = incident.avoidable_gpu_seconds
        enforcing = f"; enforcing would have saved {gpu_hours(saved)}" if saved else ""
        yield "lost", [f"{gpu_hours(incident.lost_gpu_seconds)} GPU-hours{enforcing}"]
    taken = [f"{each.action} {each.outcome} at {format_time(each.at)} (rule {each.rule})" for each in incident.actions]
    if taken:
        yield "policy", list(map(printable, taken))
    elif decision.planned is Action.NONE:
        yield "policy", paragraph(f"took no action: {decision.reason}")
    else:
        wish = f"planned to {decision.planned} it" if decision.enforced else f"would {decision.planned} it if enforced"
        yield "policy", paragraph(f"{wish} (rule {decision.rule}): {decision.reason}")
    yield "outcome", paragraph(_ended(incident, now))
    if incident.undo:
        yield "undo", [printable(incident.undo)]  # on one line, so that it can be copied


def _ended(incident: Incident, now: float) -> str:
    if incident.ending is None or incident.ended_at is None:
        return "it is still open"
    return f"{_ENDINGS[incident.ending]} at {_when(incident.ended_at, now)}"


def _when(at: float, now: float) -> str:
    return f"{format_time(at)} ({format_duration(now - at)} ago)"


def _cause(incident: Incident) -> str:
    return incident.cause.code + ("" if incident.proof else " (suspected)")


def _lost(gpu_seconds: float) -> str:
    return gpu_hours(gpu_seconds) if gpu_seconds else "-"


def _plain(texts: Sequence[str]) -> list[Cell]:
    return [(text, "plain") for text in texts]
