"""What KubeRay and Ray make of a RayJob's runtime environment, which is YAML inside a string."""

from collections.abc import Iterator

from monitor.documents import DocumentError, MalformedError, read_documents
from monitor.kinds.objects.fields import Field
from monitor.kinds.specs import rules
from monitor.model.report import Finding, Severity

_LONGEST = 1 << 16
_REFUSED = "so KubeRay refuses the job"
_AS_BLOCK = "write runtimeEnvYAML: | and below it, indented, keys such as pip and env_vars"


def check_runtime_env(manifest: Field) -> Iterator[Finding]:
    field = manifest["spec"]["runtimeEnvYAML"]
    # Past this the operator has accepted it, and what we hold may be a snapshot's masked copy.
    if not field or manifest["status"]["jobDeploymentStatus"].text() not in ("", "ValidationFailed"):
        return
    if not isinstance(field.value, str):
        message = "runtimeEnvYAML is not text, so the API server refuses the job"
        yield rules.invalid(Severity.ERROR, field.path, message, _AS_BLOCK)
        return
    try:
        document = next(read_documents(field.value.encode(errors="replace"), "", _LONGEST), None)
    except MalformedError as error:
        if "{{" not in field.value:  # else some tool has yet to fill it in
            message = f"line {error.line} of runtimeEnvYAML cannot be read ({error.cause}), {_REFUSED}"
            yield rules.invalid(
                Severity.ERROR, field.path, message, "correct that line, and quote values that hold a colon"
            )
    except DocumentError:  # we refuse more than KubeRay does, such as a repeated key
        field.note("could not be read")
    else:
        yield from _check_content(field, document.value if document else {})


def _check_content(field: Field, content: object) -> Iterator[Finding]:
    if not isinstance(content, dict):
        if not str(content).startswith("$"):
            yield rules.invalid(Severity.ERROR, field.path, f"runtimeEnvYAML is no mapping, {_REFUSED}", _AS_BLOCK)
        return
    variables = content.get("env_vars") or {}
    if not isinstance(variables, dict):
        message = "env_vars in runtimeEnvYAML is no mapping, so Ray refuses the job"
        yield rules.invalid(Severity.ERROR, field.path, message, 'write each variable as NAME: "value"')
    elif name := next((name for name, value in variables.items() if not isinstance(value, str)), None):
        message = f"the value of {rules.quoted(name)} in runtimeEnvYAML is not text, so Ray refuses the job"
        yield rules.invalid(Severity.ERROR, field.path, message, "put each value under env_vars in quotes")
