"""The report for a person: a table of jobs, then what is wrong with each and what to do about it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from monitor.export.explanations import RETRY_ADVICE
from monitor.export.json_report import all_unchecked
from monitor.export.terminal import Cell, Style, labelled, paint, table, wrap
from monitor.model.report import Action, Confidence, Culprit, Finding, JobReport, Report, Severity, Verdict
from monitor.model.text import counted, printable
from monitor.model.time import format_duration, format_time

_HEADER = ("NAMESPACE", "JOB", "VERDICT", "PHASE", "GPUS", "LAST STEP", "LOST", "CAUSE")
_VERDICT_STYLE: dict[Verdict, Style] = {
    Verdict.FAILING: "red",
    Verdict.DEGRADED: "yellow",
    Verdict.UNKNOWN: "cyan",
    Verdict.HEALTHY: "green",
}
_URGENCY = {verdict: position for position, verdict in enumerate(_VERDICT_STYLE)}
_EVIDENCE_LINES = 6
_EVIDENCE_LENGTH = 400
_INDENT = 12


def render_text(report: Report, colour: bool = False) -> str:
    jobs = sorted(report.jobs, key=_worst_first)
    unchecked = all_unchecked(report)
    blocks = ["\n".join(table(_HEADER, [_row(job, report.at) for job in jobs], colour))] if jobs else []
    blocks += [render_job(job, report.at, colour).rstrip("\n") for job in jobs if job.findings]
    if unchecked:
        notes = (f"  - {printable(note)}" for note in unchecked)
        blocks.append("\n".join([paint("Could not be checked:", "bold", colour), *notes]))
    blocks.append(_summary(jobs, complete=not unchecked, colour=colour))
    return "\n\n".join(blocks) + "\n"


def render_job(job: JobReport, now: float, colour: bool = False) -> str:
    """One job's findings, its cause first."""
    title = paint(printable(f"{job.kind} {job.namespace}/{job.name}"), "bold", colour)
    heading = f"{title} is {paint(*_standing(job), colour)}"
    return "\n".join([heading, *labelled(_fields(job, now), _INDENT, "dim", colour)]) + "\n"


def _standing(job: JobReport) -> tuple[str, Style]:
    """A job that we stopped needs no alert, so its verdict is healthy. That is not the word for its owner."""
    return ("stopped", "yellow") if job.stopped_for else (job.verdict, _VERDICT_STYLE[job.verdict])


def _worst_first(job: JobReport) -> tuple[int, bool, float, int, str, str, str]:
    return (
        _URGENCY[job.verdict],
        not job.stopped_for,
        -job.wasted_gpu_seconds,
        -job.gpus,
        job.namespace,
        job.name,
        job.kind,
    )


def _row(job: JobReport, now: float) -> list[Cell]:
    return [
        (printable(job.namespace), "plain"),
        (printable(f"{job.kind}/{job.name}"), "plain"),
        _standing(job),
        (job.phase, "plain"),
        (str(job.gpus), "plain"),
        (_last_step(job, now), "plain"),
        (f"{_hours(job.wasted_gpu_seconds)} GPU-h" if job.wasted_gpu_seconds else "-", "plain"),
        (job.root_cause or job.stopped_for or "-", "plain"),
    ]


def _last_step(job: JobReport, now: float) -> str:
    if job.last_progress_at is None:
        return "-"
    ago = f"{format_duration(now - job.last_progress_at)} ago"
    return ago if job.step is None else f"{job.step:.12g} ({ago})"


def _hours(seconds: float) -> str:
    return "<0.1" if seconds < 360 else f"{seconds / 3600:,.1f}"


def _fields(job: JobReport, now: float) -> Iterator[tuple[str, Sequence[str]]]:
    cause = next((finding for finding in job.findings if finding.code == (job.root_cause or job.stopped_for)), None)
    others = [finding for finding in job.findings if finding is not cause]
    # Advice, and a symptom's help, would distract from the fix for the cause.
    aside = [finding for finding in others if cause and finding.severity is Severity.ADVICE]
    if cause:
        yield from _cause_fields(job, cause, now)
    for finding in others:
        if finding not in aside:
            yield "also" if cause else finding.severity.value, _paragraph(_claim(finding))
            if not cause and finding.severity is not Severity.ADVICE:
                yield "evidence", _evidence(finding)
            if not cause or finding.severity is not Severity.ERROR:
                yield "", _paragraph(finding.help and f"fix: {finding.help}")
    if aside:
        yield "advice", _paragraph(f"{', '.join(finding.code for finding in aside)} (in full with -o json)")
    if job.verdict in (Verdict.FAILING, Verdict.UNKNOWN) or job.decision.action is not Action.NONE:
        yield "policy", _paragraph(_decision(job))


def _cause_fields(job: JobReport, cause: Finding, now: float) -> Iterator[tuple[str, Sequence[str]]]:
    yield "cause", _paragraph(_claim(cause))
    if job.culprit:
        yield "pod", _paragraph(_place(job.culprit))
    if cause.since is not None:
        yield "since", [f"{format_time(cause.since)} ({format_duration(now - cause.since)} ago)"]
    if job.wasted_gpu_seconds:
        held = f", and it still holds {counted(job.gpus, 'GPU')}" if job.gpus else ""
        yield "lost", [f"{_hours(job.wasted_gpu_seconds)} GPU-hours{held}"]
    yield "evidence", _evidence(cause)
    yield "fix", _paragraph(cause.help)
    yield "retry", [RETRY_ADVICE[cause.retry]]


def _claim(finding: Finding) -> str:
    doubt = " (suspected)" if finding.severity is Severity.ERROR and finding.confidence is Confidence.SUSPECTED else ""
    return f"{finding.code}{doubt}: {finding.message}"


def _place(culprit: Culprit) -> str:
    rank = "" if culprit.rank is None else f" (rank {culprit.rank})"
    return f"{culprit.pod}{rank}" + (f" on node {culprit.node}" if culprit.node else "")


def _evidence(finding: Finding) -> list[str]:
    """Quoted behind a bar, so that a log line cannot pass for a line of the report."""
    lines: list[str] = []
    source, quoted = None, 0
    said = {evidence.text.strip(): evidence for evidence in reversed(finding.evidence)}
    for evidence in (each for each in finding.evidence if said[each.text.strip()] is each):
        for text in evidence.text.splitlines() or [""]:
            if quoted == _EVIDENCE_LINES:
                return [*lines, "(more with -o json)"]
            if evidence.source != source:
                source = evidence.source
                lines.append(printable(source) + ("" if evidence.time is None else f", {format_time(evidence.time)}"))
            cut = "..." if len(text) > _EVIDENCE_LENGTH else ""
            lines.append(f"| {printable(text[:_EVIDENCE_LENGTH])}{cut}")
            quoted += 1
    return lines


def _decision(job: JobReport) -> str:
    decision = job.decision
    action = "no action" if decision.action is Action.NONE else f"{decision.action} under enforce"
    rule = f" (rule {decision.rule})" if decision.rule else ""
    return f"{action}{rule}: {decision.reason}" if decision.reason else f"{action}{rule}"


def _paragraph(text: str) -> list[str]:
    return wrap(printable(text), _INDENT)


def _summary(jobs: Sequence[JobReport], complete: bool, colour: bool) -> str:
    if not jobs:
        return "No training jobs found."
    verdicts = Counter(_standing(job)[0] for job in jobs)
    if verdicts[Verdict.HEALTHY] == len(jobs):
        opening = "All is well" if complete else "Nothing is wrong in what could be checked"
        return paint(f"{opening}: {counted(len(jobs), 'job')}, healthy.", "green", colour)
    counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.items())
    wasted = sum(job.wasted_gpu_seconds for job in jobs)
    lost = f" {_hours(wasted)} GPU-hours lost." if wasted else ""
    cause = next(filter(None, (job.root_cause or job.stopped_for for job in jobs)), None)
    hint = f" For more on a cause: jobwarden explain {cause}" if cause else ""
    return f"{counted(len(jobs), 'job')}: {counts}.{lost}{hint}"
