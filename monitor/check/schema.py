"""What the API server refuses in a job or in its pods. A live job is past these, so only a manifest is checked."""

import re
from collections.abc import Iterator

from monitor.kinds.objects.fields import Field, whole_number
from monitor.kinds.objects.quantities import is_accelerator, parse_quantity
from monitor.kinds.specs import rules
from monitor.model.objects import FieldPath, Manifest
from monitor.model.report import Finding, Severity

_COUNTS = ("replicas", "parallelism", "completions", "slotsPerWorker", "numNodes", "minAvailable")
_FREE_FORM = ("metadata", "status", "selector", "nodeSelector", "plugins", "rayStartParams", "volumes")
_VARIABLE = re.compile(r"\$|\{\{|^<.*>$")
_MISSPELT_GPU = re.compile(r"gpus?|nvidia/gpus?|nvidia\.com[./]gpus|nvidia\.com\.gpu|nvidia\.io/gpu", re.IGNORECASE)
_DEEPEST = 20


def unfilled_variable(manifest: Manifest) -> FieldPath | None:
    """Where a size is still a template's variable. Nothing can be concluded from the sizes that are left."""
    for holder in _mappings(Field(manifest)["spec"]):
        devices = (field for name, field in holder["limits"].entries() if is_accelerator(name))
        for field in (*(holder[name] for name in _COUNTS), *devices):
            # Unquoted, {{ name }} would have been a mapping, which the reader refuses.
            if _VARIABLE.search(field.text()):
                return field.path
    return None


def bad_counts(manifest: Manifest) -> Iterator[Finding]:
    for holder in _mappings(Field(manifest)["spec"]):
        for name in _COUNTS:
            if holder[name] and whole_number(holder[name].value) is None:
                message = f"{name} is not a whole number of 0 or more, so the job is refused"
                yield rules.invalid(Severity.ERROR, holder[name].path, message, f"give {name} a whole number")


def refusals(manifest: Manifest) -> Iterator[Finding]:
    """Warnings where a tool or a mutating webhook may yet supply what is missing."""
    root = Field(manifest)
    if not (root["metadata"]["name"].value or root["metadata"]["generateName"].value):
        message = "the manifest has no metadata.name, which kubectl requires"
        yield rules.invalid(Severity.WARNING, ("metadata",), message, "add a name or a generateName")
    for pod in _mappings(root["spec"]):
        for container in pod["initContainers"].items() + pod["containers"].items():
            yield from _unquoted(container)
            yield from _resources(container["resources"])


def _mappings(field: Field) -> Iterator[Field]:
    if len(field.path) > _DEEPEST:
        return
    if isinstance(field.value, dict):
        yield field
        children = [child for name, child in field.entries() if name not in _FREE_FORM]
    else:
        children = field.items()
    for child in children:
        if isinstance(child.value, dict | list) and child.path[-1] not in ("env", "command", "args"):
            yield from _mappings(child)


def _unquoted(container: Field) -> Iterator[Finding]:
    values = (variable["value"] for variable in container["env"].items())
    for field in (*container["command"].items(), *container["args"].items(), *values):
        if field and not isinstance(field.value, str):
            message = "YAML does not read this value as text, which the API server requires"
            yield rules.invalid(Severity.WARNING, field.path, message, "put it in quotes")


def _resources(resources: Field) -> Iterator[Finding]:
    for name, field in (*resources["limits"].entries(), *resources["requests"].entries()):
        if _MISSPELT_GPU.fullmatch(name):
            message = f"{name} is not the name under which nodes offer GPUs"
            yield rules.invalid(Severity.WARNING, field.path, message, "write nvidia.com/gpu, or your vendor's name")
    for name, field in resources["requests"].entries():
        request, limit = parse_quantity(field.value), parse_quantity(resources["limits"][name].value)
        if request is None:
            continue
        if is_accelerator(name) and request and not resources["limits"][name]:
            message = "devices are requested with no limit, so the pods are refused"
            yield rules.invalid(Severity.WARNING, field.path, message, "put the same number under limits")
        elif is_accelerator(name) and limit is not None and request != limit:
            message = f"the request for devices is {request:g} and their limit {limit:g}, so the pods are refused"
            yield rules.invalid(Severity.ERROR, field.path, message, "make the two equal, or give only the limit")
        elif name in ("cpu", "memory") and limit is not None and request > limit:
            message = f"the {name} request is above its limit, so the pods are refused"
            yield rules.invalid(Severity.ERROR, field.path, message, "lower the request or raise the limit")
