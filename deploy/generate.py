"""Write the files under deploy/ that follow from the code: `make generate`. A test keeps them current."""

import json
import subprocess
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from deploy.values_schema import values_schema
from monitor.kinds import BELONGINGS, PARTS
from monitor.kinds.objects import labels
from monitor.kinds.objects.resources import (
    BATCH_JOB,
    JOB_RESOURCES,
    KUBEFLOW_JOBS,
    LEADER_WORKER_SET,
    RAY_JOB,
    RESOURCES,
)
from monitor.model.objects import Resource

DEPLOY = Path(__file__).parent
CHART = DEPLOY / "chart"
HEADER = "# Written by `make generate`.\n"
ACTED_ON = [resource for resource in JOB_RESOURCES if resource is not LEADER_WORKER_SET]
READ = ["get", "list", "watch"]

Rule = dict[str, list[str]]


def rule(group: str, resources: list[str], verbs: list[str]) -> Rule:
    return {"apiGroups": [group], "resources": resources, "verbs": list(verbs)}


def rules_for(resources: Iterable[Resource], verbs: list[str]) -> list[Rule]:
    plurals: dict[str, list[str]] = defaultdict(list)
    for resource in resources:
        plurals[resource.group].append(resource.plural)
    return [rule(group, sorted(names), verbs) for group, names in sorted(plurals.items())]


def rbac() -> dict[str, list[Rule]]:
    """The sets of rights that the chart grants. docs/install.md gives the reason for each."""
    return {
        "home": [
            rule("coordination.k8s.io", ["leases"], ["get", "list", "watch", "create", "update"]),
            rule("", ["configmaps"], ["get", "list", "create", "update", "patch", "delete"]),
        ],
        "observe": [
            rule("", ["pods"], READ),
            rule("", ["pods/log"], ["get"]),
            rule("", ["events"], [*READ, "create", "patch"]),
            rule("jobwarden.io", ["incidents"], [*READ, "create", "update", "delete"]),
            rule("metrics.k8s.io", ["pods"], ["get", "list"]),
            *rules_for((resource for resource in RESOURCES if resource.namespaced), READ),
        ],
        "cluster": [
            rule("apiextensions.k8s.io", ["customresourcedefinitions"], ["list", "watch"]),
            *rules_for((resource for resource in RESOURCES if not resource.namespaced), READ),
        ],
        "nodes": [rule("", ["nodes"], ["list", "watch"])],
        "clocks": [rule("coordination.k8s.io", ["leases"], ["get"])],
        "inspect": [rule("", ["pods/ephemeralcontainers"], ["patch"])],
        "enforce": [
            *rules_for(ACTED_ON, ["patch"]),
            rule("batch", ["jobs/status"], ["patch"]),
            rule("kueue.x-k8s.io", ["workloads"], ["patch"]),
            rule("bus.volcano.sh", ["commands"], ["create", "delete"]),
        ],
        "legacy": [
            rule("", ["pods"], ["patch", "delete"]),
            *rules_for((*KUBEFLOW_JOBS, BATCH_JOB, RAY_JOB), ["delete"]),
        ],
        "recreate": [
            *rules_for(ACTED_ON, ["create", "delete"]),
            *rules_for(PARTS, ["list", "delete"]),
            *rules_for(BELONGINGS, ["list", "patch"]),
            rule("", ["configmaps"], ["get", "create"]),
        ],
    }


def webhooks() -> dict[str, list[dict[str, Any]]]:
    """What each is shown. A batch Job's labels come last, as not every one trains."""
    own = sorted(labels.NAMING_A_JOB.difference(labels.BATCH_JOB, labels.LWS))
    return {
        "jobs": [{key: each[key] for key in ("apiGroups", "resources")} for each in rules_for(JOB_RESOURCES, [])],
        "podLabels": [{"label": each, "onAnyJob": each in labels.BATCH_JOB} for each in (*own, *labels.BATCH_JOB)],
    }


def chart_files() -> dict[Path, str]:
    return {
        CHART / "files/rbac.yaml": HEADER + yaml.safe_dump(rbac(), default_flow_style=None, sort_keys=False, width=120),
        CHART / "files/webhooks.yaml": HEADER + yaml.safe_dump(webhooks(), default_flow_style=None),
        CHART / "values.schema.json": json.dumps(values_schema(), indent=2) + "\n",
    }


def plain_manifests(helm: str = "helm") -> dict[Path, str]:
    """The chart's output when observing and when enforcing, and its objects for the Prometheus operator."""
    base = render(helm)
    monitoring = render(helm, "serviceMonitor.enabled=true", "prometheusRule.enabled=true")
    # Steering needs a private key, which a published file cannot hold.
    enforce = render(helm, "enforce=true", "config.policy.steering.enabled=false")
    return {
        DEPLOY / "manifests/observe/jobwarden.yaml": dump(base),
        DEPLOY / "manifests/enforce/jobwarden.yaml": dump(enforce),
        DEPLOY / "manifests/monitoring/jobwarden.yaml": dump([obj for obj in monitoring if obj not in base]),
    }


def render(helm: str, *settings: str) -> list[dict[str, Any]]:
    command = [helm, "template", "jobwarden", str(CHART), "--namespace=jobwarden", "--kube-version=1.34.0"]
    text = subprocess.run([*command, *(f"--set={each}" for each in settings)], check=True, capture_output=True).stdout
    lines = [
        line for line in text.decode().splitlines() if "helm.sh/chart:" not in line and "managed-by: Helm" not in line
    ]
    objects = filter(None, yaml.safe_load_all("\n".join(lines)))
    return sorted(objects, key=lambda obj: (obj["kind"], obj["metadata"]["name"]))


def dump(objects: list[dict[str, Any]]) -> str:
    return HEADER + yaml.safe_dump_all(objects, sort_keys=False, default_flow_style=None, width=120)


if __name__ == "__main__":
    # The manifests are rendered from the chart, so its files come first.
    for files in (chart_files, plain_manifests):
        for path, content in files().items():
            path.write_text(content, encoding="utf-8")
