"""One manifest to its findings, less those that its owner has silenced."""

import difflib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from monitor.diagnosis.manifest import check_job
from monitor.kinds import read_manifest
from monitor.model.codes import CODES
from monitor.model.job import PREFIX, Job
from monitor.model.objects import Manifest
from monitor.model.report import Finding

IGNORE_ANNOTATION = f"{PREFIX}check-ignore"


@dataclass(frozen=True)
class Linted:
    job: Job
    findings: tuple[Finding, ...]
    silenced: int
    unchecked: tuple[str, ...]


def lint(manifest: Manifest, context: Iterable[Manifest] = ()) -> Linted | None:
    """None if it is no training job."""
    job = read_manifest(manifest, context)
    if job is None:
        return None
    result = check_job(job)
    ignored = re.findall(r"[^\s,]+", job.annotations.get(IGNORE_ANNOTATION, ""))[: len(CODES)]
    findings = tuple(finding for finding in result.findings if finding.code not in ignored)
    unchecked = (*job.unchecked, *result.unchecked, *_unknown_codes(ignored))
    return Linted(job, findings, len(result.findings) - len(findings), tuple(dict.fromkeys(unchecked)))


def _unknown_codes(names: Iterable[str]) -> Iterator[str]:
    for name in names:
        if name not in CODES:
            nearest = "".join(f"; did you mean {code}?" for code in difflib.get_close_matches(name[:40], CODES, n=1))
            yield f"{IGNORE_ANNOTATION} names a code that does not exist{nearest}"
