"""What a check of some files found, and where."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from monitor.check.lint import Linted, masked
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

    @cached_property
    def located(self) -> list[tuple[Finding, Location]]:
        """Roles that share a YAML anchor share its mistakes. Each is given once, with the other roles' names."""
        alike: dict[tuple[str, Severity, Location, str], list[Finding]] = {}
        for finding in self.linted.findings:
            place = locate(self.document, finding.path)
            alike.setdefault((finding.code, finding.severity, place, self._claim(finding)), []).append(finding)
        return [(self._merged(findings), place) for (_, _, place, _), findings in alike.items()]

    def _role(self, finding: Finding) -> str:
        roles = (role for role in self.linted.job.roles if role.path and finding.path[: len(role.path)] == role.path)
        return next((role.name for role in roles), "")

    def _claim(self, finding: Finding) -> str:
        """Its message without what tells the roles apart: a name, or a place in a list."""
        names = "".join(f"|{re.escape(role.name)}" for role in self.linted.job.roles if role.name)
        return re.sub(rf"(?i)(?:\[[0-9]+{names})\b", "", finding.message)

    def _merged(self, findings: list[Finding]) -> Finding:
        first = findings[0]
        roles = dict.fromkeys(self._role(each) for each in findings if each.message != first.message)
        others = masked(", ".join(role for role in roles if role and role != self._role(first)))
        return replace(first, message=f"{first.message} (likewise {others})") if others else first


@dataclass
class CheckReport:
    files: int = 0
    jobs: list[CheckedJob] = field(default_factory=list)
    broken: list[DocumentError] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # what looks meant for us, and was passed over

    def count(self, severity: Severity) -> int:
        return sum(finding.severity is severity for job in self.jobs for finding, _ in job.located)

    @property
    def past_limits(self) -> int:
        return sum(bool(job.linted.past_limits) for job in self.jobs)

    @property
    def unchecked(self) -> list[str]:
        of_jobs = (
            f"{job.document.file}:{job.document.line()}: {job.title}: {note}"
            for job in self.jobs
            for note in job.linted.unchecked
        )
        return [*self.skipped, *of_jobs]
