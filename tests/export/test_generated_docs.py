import re

import pytest

from monitor.export.metrics import Metrics
from tests.export.generated_docs import PAGES, metrics_page
from tests.support.programs import ROOT


@pytest.mark.parametrize("name", PAGES)
def test_page_is_current(name):
    assert (ROOT / name).read_text(encoding="utf-8") == PAGES[name](), "run python -m tests.export.generated_docs"


def test_the_page_lists_exactly_the_metrics_that_are_exported():
    metrics = Metrics()
    metrics.set_leader(True)
    exported = re.findall(r"^# TYPE (jobwarden_\w+)", metrics.render().decode(), re.MULTILINE)
    assert sorted(exported) == sorted(re.findall(r"^\| `(jobwarden_\w+)`", metrics_page(), re.MULTILINE))
