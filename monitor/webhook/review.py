"""Decide on one admission request."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct, field

from monitor.check import IGNORE_ANNOTATION, lint
from monitor.model.objects import Manifest
from monitor.model.report import Finding, Severity
from monitor.model.text import printable

# The API server may cut a longer warning, and drops all past 4096 characters, those of other webhooks included.
_MAX_WARNING = 256
_MAX_WARNINGS = 12
_FORBIDDEN = 403


class Request(Struct, rename="camel"):
    uid: str
    namespace: str = ""
    operation: str = ""
    sub_resource: str | None = None
    manifest: Manifest | None = field(default=None, name="object")
    old_object: Manifest | None = None


class Review(Struct):
    kind: Literal["AdmissionReview"]
    request: Request


def answer(request: Request, verdict: dict[str, Any] | None = None) -> dict[str, Any]:
    """With no verdict, the request is allowed."""
    response = {"uid": request.uid, "allowed": True, **(verdict or {})}
    return {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response}


def judge(request: Request, deny_errors: bool) -> dict[str, Any]:
    linted = lint(request.manifest) if request.manifest and _is_authored(request, request.manifest) else None
    findings = linted.findings if linted else ()
    errors = [finding for finding in findings if finding.severity is Severity.ERROR]
    notes = linted.past_limits[:2] if linted else ()
    unchecked = [f"jobwarden did not check: {printable(note)}"[:_MAX_WARNING] for note in notes]
    # Refusing an update could keep an operator, or us, from suspending the very job that is broken.
    if not (errors and deny_errors and request.operation == "CREATE"):
        return {"warnings": _warnings(findings) + unchecked}
    reasons = "; ".join(f"{_claim(error)} ({printable(error.help)})" for error in errors[:_MAX_WARNINGS])
    message = f"{reasons}. To create it anyway, name the code in the annotation {IGNORE_ANNOTATION}"
    return {
        "allowed": False,
        "status": {"code": _FORBIDDEN, "message": message},
        "warnings": _warnings([finding for finding in findings if finding not in errors]) + unchecked,
    }


def _is_authored(request: Request, manifest: Manifest) -> bool:
    """Someone is writing this spec. What a controller derives from another object has no one to warn."""
    metadata = manifest.get("metadata") or {}
    if request.sub_resource or any(owner.get("controller") for owner in metadata.get("ownerReferences") or ()):
        return False
    return request.operation == "CREATE" or _content(manifest) != _content(request.old_object or {})


def _content(manifest: Manifest) -> Manifest:
    return {key: value for key, value in manifest.items() if key not in ("metadata", "status")}


def _claim(finding: Finding) -> str:
    return printable(f"{finding.severity}[{finding.code}]: {finding.message}")


def _warnings(findings: Sequence[Finding]) -> list[str]:
    warnings = []
    for finding in findings[:_MAX_WARNINGS]:
        claim = f"jobwarden {_claim(finding)}"
        whole = f"{claim} ({printable(finding.help)})"
        warnings.append(whole if len(whole) <= _MAX_WARNING else claim[:_MAX_WARNING])
    if rest := findings[_MAX_WARNINGS:]:
        warnings.append(f"jobwarden found {len(rest)} more: run `jobwarden check` on the manifest")
    return list(dict.fromkeys(warnings))  # roles from one YAML anchor have the same faults
