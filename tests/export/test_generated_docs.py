import re

from docs.generate import refreshed, retries, stale_pages
from monitor.export.metrics import Metrics
from tests.support.monitoring import documented_metrics


def test_the_pages_are_current():
    assert list(stale_pages()) == [], "run python -m docs.generate"


def test_only_the_marked_part_is_rewritten():
    page = "before\n<!-- generated: retries -->\n{}<!-- end -->\nafter\n"
    assert refreshed(page.format("old\n")) == page.format(f"\n{retries()}\n")


def test_the_page_lists_exactly_the_metrics_that_are_exported():
    metrics = Metrics()
    metrics.set_leader(True)
    exported = re.findall(r"^# TYPE (jobwarden_\w+)", b"".join(metrics.render()).decode(), re.MULTILINE)
    assert set(exported) == documented_metrics()
