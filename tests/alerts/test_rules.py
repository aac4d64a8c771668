import re
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.support.monitoring import RULES_FILE, alert_rules, documented_metrics
from tests.support.programs import ROOT, program

UNIT_TESTS = sorted(Path(__file__).parent.glob("*.test.yaml"))
ALERTS = {rule["alert"]: rule for rule in alert_rules()}


@pytest.mark.parametrize(
    "words", [("check", "rules", "--lint-fatal", RULES_FILE), ("test", "rules", *UNIT_TESTS)], ids=["check", "test"]
)
def test_promtool(words):
    run = subprocess.run([program("promtool"), *words], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


def test_each_alert_is_tested_both_quiet_and_firing():
    tests = [test for path in UNIT_TESTS for test in yaml.safe_load(path.read_text())["tests"]]
    cases = [case for test in tests for case in test["alert_rule_test"]]
    tested = {(case["alertname"], "exp_alerts" in case) for case in cases}
    assert tested == {(name, firing) for name in ALERTS for firing in (False, True)}


@pytest.mark.parametrize("name", ALERTS)
def test_alert_has_a_runbook_and_is_in_the_manual(name):
    rule = ALERTS[name]
    assert rule["labels"] in ({"severity": "warning"}, {"severity": "critical"})
    assert "{{" not in rule["annotations"]["summary"]
    assert "page" in rule["annotations"] or name == "JobwardenDown"
    assert rule["annotations"]["runbook_url"] == f"docs/runbooks/{name}.md"
    headings = re.findall(r"^##? (.+)", (ROOT / rule["annotations"]["runbook_url"]).read_text(), re.MULTILINE)
    assert headings == [name, "Meaning", "Impact", "Diagnosis", "Mitigation"]
    assert f"(runbooks/{name}.md)" in (ROOT / "docs" / "alerts.md").read_text()


def test_rules_and_runbooks_name_only_metrics_that_exist():
    text = "".join(path.read_text() for path in (RULES_FILE, *ROOT.glob("docs/runbooks/*.md")))
    metric = r"(?<!:)\bjobwarden_\w+"
    assert set(re.findall(metric, text)) <= documented_metrics()
