"""Run Helm on the project's chart."""

import json
import subprocess

import yaml

from tests.support.programs import ROOT, program

CHART = ROOT / "deploy/chart"


def helm(*words, values=None):
    command = [program("helm"), *words, *(("--values", "-") if values else ())]
    return subprocess.run(command, input=json.dumps(values or {}), capture_output=True, text=True, timeout=400)


def render(values=None, namespace="jobwarden"):
    done = helm("template", "jobwarden", CHART, "--namespace", namespace, "--kube-version", "1.34.0", values=values)
    assert done.returncode == 0, done.stderr
    return [obj for obj in yaml.safe_load_all(done.stdout) if obj]


def of_kind(objects, *kinds):
    return [obj for obj in objects if obj["kind"] in kinds]
