"""The recipe in docs/snapshots.md makes a snapshot that `diagnose` understands."""

import os
import re
import subprocess
from pathlib import Path

from tests.support.jobs import replay
from tests.support.labels import TESTS, report_on
from tests.support.programs import program


def test_a_snapshot_made_with_kubectl_alone(cluster, namespace, tmp_path):
    replay(cluster, TESTS / "incidents/torch-one-rank-oom-hf", namespace)
    page = (TESTS.parent / "docs/snapshots.md").read_text(encoding="utf-8")
    recipe = re.search(r"```sh\nns=ml;(.*?)```", page, re.DOTALL)[1]
    path = f"{Path(program('kubectl')).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {"PATH": path, "HOME": str(tmp_path), "KUBECONFIG": str(cluster.kubeconfig)}
    subprocess.run(["sh", "-ec", f"ns={namespace};{recipe}"], cwd=tmp_path, env=environment, check=True, timeout=120)
    job = report_on(tmp_path / "hang")
    assert (job.root_cause, job.culprit.pod) == ("gpu-oom", "llama-sft-worker-1")
