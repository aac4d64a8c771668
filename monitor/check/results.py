"""What a check of some files found, and where."""

from dataclasses import dataclass, field

from monitor.check.lint import Linted
from monitor.check.locate import Location, locate
from monitor.documents import Document, DocumentError
from monitor.model.report import Finding, Severity


@dataclass(frozen=True)
class CheckedJob:
    document: Document
    linted: Linted

    @property
    def title(self) -> str:
        ref = self.linted.job.ref
        return f"{self.linted.job.kind} {ref.namespace + '/' if ref.namespace else ''}{ref.name}".rstrip()

    def located(self) -> list[tuple[Finding, Location]]:
        return [(finding, locate(self.document, finding.path)) for finding in self.linted.findings]


@dataclass
class CheckReport:
    files: int = 0
    jobs: list[CheckedJob] = field(default_factory=list)
    broken: list[DocumentError] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # what looks meant for us, and was passed over

    def count(self, severity: Severity) -> int:
        return sum(finding.severity is severity for job in self.jobs for finding in job.linted.findings)

    @property
    def unchecked(self) -> list[str]:
        of_jobs = (
            f"{job.document.file}:{job.document.line()}: {job.title}: {note}"
            for job in self.jobs
            for note in job.linted.unchecked
        )
        return [*self.skipped, *of_jobs]
