"""Take out of a job what Kueue added on admission, as Kueue itself does when it stops one.

Left in, it would pin the copy to the old nodes, or clash with the next admission and keep the copy from starting.
"""

from typing import Any

from monitor.model.objects import Manifest, value_at
from monitor.model.plan import Refusal

_POD_SET = "kueue.x-k8s.io/podset"
_PREBUILT = "kueue.x-k8s.io/prebuilt-workload-name"
_PATCH_MANAGER = "kueue.x-k8s.io/manager"
_FIRST_OVERRIDE = "kueue.x-k8s.io/trainjob-override-idx"
_RESTORED = (
    ("metadata", "labels"),
    ("metadata", "annotations"),
    ("spec", "nodeSelector"),
    ("spec", "tolerations"),
    ("spec", "schedulingGates"),
)


def undo_admission(job: Manifest, workloads: list[Manifest]) -> Refusal | None:
    """Changes `job` in place. Its Workload keeps each pod set as it was submitted."""
    if len(workloads) != 1:
        return Refusal("it has no single Workload to show what Kueue added to it")
    pod_sets = value_at(workloads[0], ("spec", "podSets")) or []
    prebuilt = any(value_at(job, ("metadata", field, _PREBUILT)) for field in ("labels", "annotations"))
    if prebuilt or any("minCount" in pod_set for pod_set in pod_sets):
        return Refusal("its Workload was made by hand, or Kueue may have shrunk it")
    for template in _pod_templates(job):
        submitted = [[value_at(each, ("template", *path)) for path in _RESTORED] for each in _like(template, pod_sets)]
        if not submitted or any(other != submitted[0] for other in submitted):
            return Refusal("its Workload does not show what Kueue added to each of its pod templates")
        for (section, field), value in zip(_RESTORED, submitted[0], strict=True):
            _put(template.setdefault(section, {}), field, value)
    return None


def drop_patches(job: Manifest) -> Refusal | None:
    """A TrainJob has no pod templates, so Kueue appends patches, in a form that depends on the release.

    It gives one to every TrainJob, queued or not, and its webhook would add that to the copy a second time.
    """
    if value_at(job, ("metadata", "annotations", _FIRST_OVERRIDE)):
        return Refusal("a Kueue release of 0.14 or earlier has changed its spec")
    spec = job["spec"]
    patches, overrides = spec.get("runtimePatches") or (), spec.get("podTemplateOverrides") or ()
    _put(spec, "runtimePatches", [each for each in patches if each.get("manager") != _PATCH_MANAGER])
    _put(spec, "podTemplateOverrides", [each for each in overrides if not _pod_set_name(each)])
    return None


def _pod_templates(value: Any) -> list[Manifest]:
    if isinstance(value, dict) and isinstance(value_at(value, ("spec", "containers")), list):
        return [value]
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [template for child in children for template in _pod_templates(child)]


def _like(template: Manifest, pod_sets: list[Manifest]) -> list[Manifest]:
    """Older releases do not label a template with its pod set."""
    if name := _pod_set_name(template):
        return [each for each in pod_sets if each.get("name") == name]
    return [each for each in pod_sets if _container_names(each.get("template")) == _container_names(template)]


def _pod_set_name(template: Manifest) -> object:
    return value_at(template, ("metadata", "labels", _POD_SET))


def _container_names(template: Manifest | None) -> list[object]:
    return [value_at(container, ("name",)) for container in value_at(template, ("spec", "containers")) or ()]


def _put(holder: Manifest, key: str, value: object) -> None:
    if value:
        holder[key] = value
    else:
        holder.pop(key, None)
