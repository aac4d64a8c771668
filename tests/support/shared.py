"""Third-party data that the project does not ship, such as the operators' own CRDs."""

import os
from pathlib import Path

import pytest

from tests.support.programs import ROOT


def shared_path(*parts):
    path = Path(os.environ.get("JOBWARDEN_TEST_DATA", ROOT.parent / "shared"), *parts)
    if not path.exists():
        pytest.skip(f"needs the third-party data {'/'.join(parts)}: see CONTRIBUTING.md")
    return path
