"""Tests that run inside the lab: `make e2e`."""

import os
from pathlib import Path

import pytest

from tests.support.lab import Lab
from tests.support.programs import leave_out

_KUBECONFIG = os.environ.get("KUBECONFIG")  # before the fixture that hides it


@pytest.fixture(scope="session")
def lab():
    folder = Path(os.environ.get("LAB_DIR", "no-lab"))
    if str(Lab.kubeconfig_in(folder)) != _KUBECONFIG:
        leave_out("needs the lab: run `make e2e`")
    return Lab(folder)


@pytest.fixture(scope="module")
def namespace(lab):
    with lab.namespace() as name:
        yield name
