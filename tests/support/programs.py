"""Find the real programs that tests run."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
_CONDA = "install micromamba and run `make tools`, or put it in KUBEBUILDER_ASSETS or on PATH"
_HOW_TO_GET = {
    "prometheus": "apt-get install prometheus",
    "promtool": "apt-get install prometheus",
    "prometheus-alertmanager": "apt-get install prometheus-alertmanager",
    "amtool": "apt-get install prometheus-alertmanager",
    "chromium": "apt-get install chromium",
}


def find_program(name):
    folders = [os.environ.get("KUBEBUILDER_ASSETS"), str(ROOT / ".tools" / "bin"), os.environ.get("PATH")]
    return shutil.which(name, path=os.pathsep.join(filter(None, folders)))


def leave_out(reason):
    """Skip the test and say why. In CI nothing may be left out."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def program(name):
    return find_program(name) or leave_out(f"needs {name}: {_HOW_TO_GET.get(name, _CONDA)}")
