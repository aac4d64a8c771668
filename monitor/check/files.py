"""Find the files, read their objects and check each. A broken file never stops the others."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from monitor.check.lint import lint, masked
from monitor.check.patches import patched_by
from monitor.check.results import CheckedJob, CheckReport
from monitor.check.schema import unfilled_variable
from monitor.check.unwrap import unwrapped
from monitor.documents import MAX_BYTES, Document, DocumentError, read_documents, read_file
from monitor.kinds import JOB_RESOURCES
from monitor.kinds.objects.resources import LEADER_WORKER_SET, find_resource
from monitor.model.objects import Manifest

STDIN = "-"
_STDIN_NAME = "<stdin>"
_SUFFIXES = (".yaml", ".yml", ".json")


def check_paths(paths: Iterable[str]) -> CheckReport:
    report = CheckReport()
    objects: list[Document] = []
    for file in dict.fromkeys(file for path in paths for file in _files(path, report)):
        report.files += 1
        try:
            for document in _read(file):
                objects += (inner for each in document.objects() for inner in unwrapped(each))
        except DocumentError as error:
            report.broken.append(DocumentError(error.file, error.line, masked(error.cause)))
    # A TrainJob's runtime may be in any of the files.
    runtimes = [each.value for each in objects if str(each.value.get("kind")).endswith("Runtime")]
    for document in objects:
        _check(document, runtimes, report)
    return report


def _check(document: Document, runtimes: list[Manifest], report: CheckReport) -> None:
    linted = lint(document.value, runtimes)
    if linted is None:
        if reason := _near_miss(document.value):
            report.skipped.append(f"{document.file}:{document.line(('kind',))}: {reason}")
    elif folder := patched_by(document.file):
        advice = f"check it with `kustomize build {folder} | jobwarden check -`"
        report.skipped.append(f"{document.file}:{document.line()}: a kustomize patch; {advice}")
    elif path := unfilled_variable(document.value):
        cause = "an unrendered template: fill in its variables first, as with `envsubst`"
        report.broken.append(DocumentError(document.file, document.line(path), cause))
    else:
        report.jobs.append(CheckedJob(document, linted))


def _read(file: str) -> Iterator[Document]:
    if file != STDIN:
        return read_file(file)
    if sys.stdin is None:
        raise DocumentError(_STDIN_NAME, None, "standard input is closed")
    return read_documents(sys.stdin.buffer.read(MAX_BYTES + 1), _STDIN_NAME)


def _files(path: str, report: CheckReport) -> Iterator[str]:
    if path == STDIN or not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises for a name that is too long
        yield path
        return

    def unreadable(error: OSError) -> None:
        report.broken.append(DocumentError(error.filename, None, (error.strerror or "cannot be read").lower()))

    for folder, folders, names in os.walk(path, onerror=unreadable):
        if "Chart.yaml" in names and "templates" in folders:
            folders.remove("templates")
            report.skipped.append(f"{folder}: a Helm chart; check it with `helm template {folder} | jobwarden check -`")
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "node_modules")
        wanted = (name for name in sorted(names) if name.lower().endswith(_SUFFIXES) and not name.startswith("."))
        yield from (str(Path(folder, name)) for name in wanted)


def _near_miss(manifest: Manifest) -> str | None:
    """Silence about a training job that we did not recognise would read as a pass."""
    kind, api_version = str(manifest.get("kind")), str(manifest.get("apiVersion"))
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFKC", kind))).lower().removesuffix("s")
    for resource in JOB_RESOURCES:
        # Many groups have a Job or a Service, and most plain Jobs are no training.
        distinctive = resource.kind != "Job" and resource.kind.endswith(("Job", "JobSet"))
        same_group = resource.group != "batch" and resource.group in api_version.lower()
        # Most of them serve a model, and are passed over as other resources are.
        serves = resource is LEADER_WORKER_SET and find_resource(api_version, kind) is resource
        if letters == resource.kind.lower() and (distinctive or same_group) and not serves:
            known = ", ".join(f"{resource.group}/{version}" for version in resource.versions)
            return f"this is left out by its label, or is not exactly kind {resource.kind} of {known}"
    return None
