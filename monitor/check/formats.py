"""The result for programs: JSON, and the workflow commands that GitHub Actions shows on a diff."""

import json
from collections.abc import Iterator
from typing import Any

from monitor.check.results import CheckedJob, CheckReport
from monitor.check.text import summary
from monitor.export.json_report import SCHEMA, finding_json
from monitor.model.report import Severity
from monitor.model.text import printable

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.ADVICE: "notice"}


def render_json(report: CheckReport) -> str:
    document = {
        "schema": SCHEMA,
        "jobs": [_job_json(job) for job in report.jobs],
        "unchecked": [*map(str, report.broken), *report.unchecked],
        "broken": [{"file": error.file, "line": error.line, "cause": error.cause} for error in report.broken],
    }
    return json.dumps(document, indent=2) + "\n"


def _job_json(checked: CheckedJob) -> dict[str, Any]:
    job, file = checked.linted.job, checked.document.file
    return {
        "kind": job.kind,
        "namespace": job.ref.namespace,
        "name": job.ref.name,
        "file": file,
        "line": checked.document.line(),
        "findings": [
            {**finding_json(finding), "file": file, "line": place.line, "column": place.start + 1}
            for finding, place in checked.located
        ],
        "silenced": checked.linted.silenced,
        "unchecked": list(checked.linted.unchecked),
        "limits": list(checked.linted.past_limits),
    }


def render_github(report: CheckReport) -> str:
    return "".join(f"{line}\n" for line in _github_lines(report))


def _github_lines(report: CheckReport) -> Iterator[str]:
    for error in report.broken:
        yield _command("error", error.cause, file=error.file, line=error.line, title="cannot be read")
    for job in report.jobs:
        for finding, place in job.located:
            yield _command(
                _LEVELS[finding.severity],
                f"{finding.message}\nhelp: {finding.fix}",
                file=job.document.file,
                line=place.line,
                col=place.start + 1,
                title=f"{finding.code} in {job.title}",
            )
        for note in job.linted.past_limits:
            yield _command("warning", note, file=job.document.file, line=job.document.line(), title="not checked")
    # The runner also obeys its older ##[command] anywhere in a line.
    yield from (f"not checked: {printable(note).replace('##[', '## [')}" for note in report.unchecked)
    yield summary(report)


def _command(level: str, message: str, **properties: object) -> str:
    pairs = (
        f"{name}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
        if value is not None
    )
    return f"::{level} {','.join(pairs)}::{_escaped(message)}"


def _escaped(text: str) -> str:
    return "%0A".join(printable(line).replace("%", "%25") for line in text.split("\n"))
