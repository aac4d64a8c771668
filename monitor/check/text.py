"""Findings as a compiler prints them: the claim, the place, the offending lines and the fix."""

import re
from collections.abc import Iterator
from itertools import groupby

from monitor.check.locate import Location
from monitor.check.results import CheckedJob, CheckReport
from monitor.documents import Document
from monitor.export.terminal import Style, paint, wrap
from monitor.model.report import Finding, Severity
from monitor.model.text import counted, printable

_STYLES: dict[Severity, Style] = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.ADVICE: "cyan"}
_HELM_SOURCE = re.compile(r"# Source: (\S+)")
_COLUMNS = 110
_Excerpt = Iterator[tuple[int | None, str]]


def render_text(report: CheckReport, colour: bool = False) -> str:
    lines = list(_findings(report, colour)) if any(job.located for job in report.jobs) else []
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
    if report.past_limits:
        parts.append(f"{counted(report.past_limits, 'job')} past a limit, and not fully checked")
    if report.broken:
        parts.append(f"{counted(len({error.file for error in report.broken}), 'file')} could not be read")
    jobs = counted(len(report.jobs), "training job") if report.jobs else "No training jobs"
    return f"{jobs} in {counted(report.files, 'file')}" + (f": {'; '.join(parts)}" if parts else "")


def _findings(report: CheckReport, colour: bool) -> Iterator[str]:
    # Like the masking patterns that it loads, it is needed only where there is something to quote.
    from monitor.check.quoting import Quoter

    for _, jobs in groupby((job for job in report.jobs if job.located), key=lambda job: job.document.extent):
        quoter = None
        for job in jobs:
            quoter = quoter or Quoter(job.document)
            for finding, place in job.located:
                text, underline = quoter.underlined(place)
                lines = {place.line - 1: quoter.line(place.line - 1), place.line: text}
                lines[place.line + 1] = quoter.line(place.line + 1)
                yield from _finding(job, finding, place, _excerpt(lines, underline), colour)


def _finding(job: CheckedJob, finding: Finding, place: Location, excerpt: _Excerpt, colour: bool) -> Iterator[str]:
    style, document = _STYLES[finding.severity], job.document
    margin = " " * len(str(place.line + 1))
    claim = paint(printable(finding.message), "bold", colour)
    yield f"{paint(f'{finding.severity}[{finding.code}]', style, colour)}: {claim}"
    where = f"{document.file}:{place.line}:{place.start + 1}, {job.title}{_rendered_from(document)}"
    yield f"{margin}{paint('-->', 'dim', colour)} {printable(where)}"
    for number, text in excerpt:
        gutter = paint(f"{number or '':>{len(margin)}} |", "dim", colour)
        yield f"{gutter} {text if number else paint(text, style, colour)}"
    label = f"{margin} = help: "
    for line in wrap(printable(finding.help), len(label)):
        yield paint(label, "dim", colour) + line
        label = " " * len(label)
    yield ""


def _excerpt(lines: dict[int, str], place: Location) -> _Excerpt:
    """The line and its neighbours, less their common indent, and an underline, which has no number."""
    shown = {
        number: text.rstrip() for number, text in lines.items() if text.rstrip().strip("-") or number == place.line
    }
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
