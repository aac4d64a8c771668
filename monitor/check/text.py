"""Findings as a compiler prints them: the claim, the place, the offending lines and the fix."""

import re
from collections.abc import Iterator

from monitor.check.locate import Location
from monitor.check.results import CheckedJob, CheckReport
from monitor.documents import Document
from monitor.export.terminal import Style, paint, wrap
from monitor.model.report import Finding, Severity
from monitor.model.text import counted, printable

_STYLES: dict[Severity, Style] = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.ADVICE: "cyan"}
_HELM_SOURCE = re.compile(r"# Source: (\S+)")
_COLUMNS = 110


def render_text(report: CheckReport, colour: bool = False) -> str:
    lines = [line for job in report.jobs for found in job.located() for line in _finding(job, *found, colour)]
    if unchecked := report.unchecked:
        lines += [paint("not checked:", "bold", colour), *(f"  {printable(note)}" for note in unchecked), ""]
    return "\n".join([*lines, summary(report)]) + "\n"


def summary(report: CheckReport) -> str:
    counts = [
        counted(count, severity.value) if severity is not Severity.ADVICE else f"{count} advice"
        for severity in Severity
        if (count := report.count(severity))
    ]
    parts = [", ".join(counts) or "no findings"] if report.jobs else []
    if silenced := sum(job.linted.silenced for job in report.jobs):
        parts.append(f"{silenced} silenced")
    if report.broken:
        parts.append(f"{counted(len({error.file for error in report.broken}), 'file')} could not be read")
    jobs = counted(len(report.jobs), "training job") if report.jobs else "No training jobs"
    return f"{jobs} in {counted(report.files, 'file')}" + (f": {'; '.join(parts)}" if parts else "")


def _finding(job: CheckedJob, finding: Finding, place: Location, colour: bool) -> Iterator[str]:
    style, document = _STYLES[finding.severity], job.document
    margin = " " * len(str(place.line + 1))
    claim = paint(printable(finding.message), "bold", colour)
    yield f"{paint(f'{finding.severity}[{finding.code}]', style, colour)}: {claim}"
    where = f"{document.file}:{place.line}:{place.start + 1}, {job.title}{_rendered_from(document)}"
    yield f"{margin}{paint('-->', 'dim', colour)} {printable(where)}"
    for number, text in _excerpt(document, place):
        gutter = paint(f"{number or '':>{len(margin)}} |", "dim", colour)
        yield f"{gutter} {text if number else paint(text, style, colour)}"
    label = f"{margin} = help: "
    for line in wrap(printable(finding.help), len(label)):
        yield paint(label, "dim", colour) + line
        label = " " * len(label)
    yield ""


def _excerpt(document: Document, place: Location) -> Iterator[tuple[int | None, str]]:
    """The line and its neighbours, less their common indent, and an underline, which has no number."""
    lines = {number: document.source_line(number).rstrip() for number in range(place.line - 1, place.line + 2)}
    shown = {number: text for number, text in lines.items() if text.strip("-") or number == place.line}
    indent = min(min(len(text) - len(text.lstrip()) for text in shown.values()), place.start)
    for number, text in shown.items():
        far = number == place.line and place.start - indent > _COLUMNS * 2 // 3 and len(text) - indent > _COLUMNS
        left, lead = (place.start - _COLUMNS // 2, "...") if far else (indent, "")
        right = left + _COLUMNS
        yield number, lead + printable(text[left:right]) + ("..." if len(text) > right else "")
        if number == place.line:
            width = len(printable(text[place.start : min(place.end, right)]))
            yield None, " " * len(lead + printable(text[left : place.start])) + "^" * max(width, 1)


def _rendered_from(document: Document) -> str:
    """Helm names the template in a comment above each document that it prints."""
    first = document.line()
    for number in range(first - 1, max(first - 30, 0), -1):
        text = document.source_line(number)
        if match := _HELM_SOURCE.match(text):
            return f", rendered from {match[1]}"
        if text.strip() and not text.startswith("#"):
            break
    return ""
