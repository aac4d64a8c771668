"""Installed as a user would, in a new environment outside the checkout. It needs a package index."""

import subprocess
import sys

import pytest

from monitor import __version__
from tests.support.daemon import Daemon, http_get, select_samples
from tests.support.processes import Process, free_port
from tests.support.programs import ROOT, leave_out


def run(*command):
    done = subprocess.run(command, cwd="/", capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder / "bin"


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, environment, tmp_path_factory):
    if request.param == "wheel":
        wheels = tmp_path_factory.mktemp("wheels")
        run(sys.executable, "-m", "build", "--wheel", "--outdir", wheels, ROOT)
        (source,) = wheels.iterdir()
    elif (ROOT / ".git").exists():
        source = f"git+{ROOT.as_uri()}"
    else:
        leave_out("needs a git checkout")
    pip = [sys.executable, "-m", "pip", "--python", environment / "python"]
    run(*pip, "uninstall", "--yes", "jobwarden")
    run(*pip, "install", "--no-compile", source)
    return environment


def test_both_commands_answer(installed):
    assert run(installed / "jobwarden", "--version") == f"jobwarden {__version__}\n"
    assert run(installed / "kubectl-jobwarden", "--help").startswith("usage: kubectl jobwarden")


def test_the_demo_serves_its_page_and_finds_a_fault(installed, tmp_path):
    metrics, page = f"127.0.0.1:{free_port()}", f"127.0.0.1:{free_port()}"
    command = [installed / "jobwarden", "demo", "--listen", metrics, "--ui-listen", page]
    with Process(command, tmp_path / "log", cwd=tmp_path) as demo:
        demo.wait_for(
            lambda: select_samples(http_get(f"http://{metrics}/metrics").text, "jobwarden_job_finding"), interval=0.5
        )
        assert "<html" in http_get(f"http://{page}/").text
        assert demo.terminate() == 0


def test_the_daemon_watches_a_cluster(installed, cluster, namespace, tmp_path):
    pod = {
        "restartPolicy": "Never",
        "containers": [{"name": "main", "image": "trainer", "command": ["torchrun", "train.py"]}],
    }
    spec = {"suspend": True, "template": {"spec": pod}}
    cluster.create(
        {"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": "paused", "namespace": namespace}, "spec": spec}
    )
    with Daemon(cluster.kubeconfig, tmp_path, command=[installed / "jobwarden"], cwd=tmp_path) as daemon:
        assert daemon.wait_for(lambda: daemon.verdict("paused")) == "healthy"
        assert daemon.terminate() == 0
