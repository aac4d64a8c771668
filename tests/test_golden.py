"""Labels pin the cause. These pin the rest, so that a change to a confidence or a decision shows as a diff."""

import pytest

from tests.support.golden import GOLDEN, golden_path, rendered, snapshots


@pytest.mark.parametrize("snapshot", snapshots(), ids=lambda path: path.name)
def test_the_whole_report_is_as_pinned(snapshot):
    assert rendered(snapshot) == golden_path(snapshot).read_text(encoding="utf-8"), "if intended, run `make golden`"


def test_no_report_is_left_without_its_snapshot():
    assert set(GOLDEN.rglob("*.json")) == set(map(golden_path, snapshots()))
