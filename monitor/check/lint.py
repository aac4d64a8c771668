"""One manifest to its findings, less those that its owner has silenced."""

import difflib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from monitor.check import schema
from monitor.diagnosis.manifest import ManifestResult, check_job
from monitor.kinds import read_manifest
from monitor.kinds.specs import rules
from monitor.model.codes import CODES
from monitor.model.job import PREFIX, Job, Style
from monitor.model.objects import Manifest
from monitor.model.policy import OwnerLimits
from monitor.model.report import Finding, Severity
from monitor.policy import mistakes

IGNORE_ANNOTATION = f"{PREFIX}check-ignore"
_RAY = "its entrypoint asks Ray for workers and GPUs, in code that is not in the manifest"


@dataclass(frozen=True)
class Linted:
    job: Job
    findings: tuple[Finding, ...]
    silenced: int
    unchecked: tuple[str, ...]
    past_limits: tuple[str, ...] = ()  # those of `unchecked` that may hide a mistake which is in the manifest


def lint(manifest: Manifest, context: Iterable[Manifest] = ()) -> Linted | None:
    """None if it is no training job."""
    job = read_manifest(manifest, context)
    if job is None:
        return None
    # With a count that cannot be read, the other checks would reason from its default.
    bad_counts = tuple(schema.bad_counts(manifest))
    result = ManifestResult(bad_counts) if bad_counts else check_job(job)
    found = sorted(
        (*result.findings, *schema.refusals(manifest), *_misread_marks(job)),
        key=lambda each: list(Severity).index(each.severity),
    )
    ignored = re.findall(r"[^\s,]+", job.annotations.get(IGNORE_ANNOTATION, ""))[: len(CODES)]
    findings = tuple(_masked(finding) for finding in found if finding.code not in ignored)
    unchecked = (
        *job.unchecked,
        *result.unchecked,
        *([_RAY] if job.style is Style.RAY else []),
        *_unknown_codes(ignored),
    )
    return Linted(job, findings, len(found) - len(findings), tuple(dict.fromkeys(unchecked)), result.past_limits)


def _masked(finding: Finding) -> Finding:
    """A message may hold a name that its author chose."""
    return replace(finding, message=masked(finding.message), help=masked(finding.help))


def masked(text: str) -> str:
    # Loading and compiling the patterns would slow every check of a sound manifest.
    from monitor.logs.masking import mask

    return mask(text)


def _misread_marks(job: Job) -> Iterator[Finding]:
    """By the default limits on owners: the administrator's own are not known here."""
    for mistake in mistakes(job, OwnerLimits()):
        claim, _, advice = mistake.message.partition("; ")
        fix = advice or "correct its value, or remove it"
        yield rules.invalid(Severity.WARNING, mistake.path, claim, fix)


def _unknown_codes(names: Iterable[str]) -> Iterator[str]:
    for name in names:
        if name not in CODES:
            nearest = "".join(f"; did you mean {code}?" for code in difflib.get_close_matches(name[:40], CODES, n=1))
            yield f"{IGNORE_ANNOTATION} names a code that does not exist{nearest}"
