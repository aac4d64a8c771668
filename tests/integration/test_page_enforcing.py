"""The status page of a real enforcing daemon, in Chromium."""

import json
import re
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium, opened, row, watched_page
from tests.support.crds import small_crd
from tests.support.enforcement import acting
from tests.support.jobs import TorchJob
from tests.support.local_daemon import LocalDaemon
from tests.support.operators import BatchJob

ZONE = "Asia/Kolkata"
SUSPECTED = {"confidence": "suspected"}
RULES = {
    "announced": {"action": "restart", "notice": "20m"},
    "patient": {"action": "terminate", "for": "2h"},
    "prompt": {"action": "suspend"},
}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def enforcing(cluster, namespace, tmp_path):
    def daemon(policy, *namespaces):
        options = {"enforce": True, "home_namespace": namespace, "state_dir": tmp_path / "state"}
        return LocalDaemon(cluster.kubeconfig, tmp_path, *namespaces, config={"policy": policy}, **options)

    return daemon


def under_rule(cluster, namespace, name, rule):
    return BatchJob(cluster, namespace, name, metadata={"labels": {"rule": rule}})


def due(daemon, name):
    """As a reader in ZONE sees it, to the minute."""
    at = datetime.fromisoformat(daemon.job(name)["decision"]["dueAt"])
    return at.timestamp(), at.astimezone(ZoneInfo(ZONE)).strftime("%H:%M")


def test_the_page_says_what_was_done_and_what_will_or_would_be(browser, enforcing, cluster, namespace):
    watched = cluster.new_namespace()
    announced, _, stopped = (under_rule(cluster, namespace, rule, rule) for rule in RULES)
    under_rule(cluster, watched, "observed", "prompt")
    rules = [{"name": name, "match": {"labels": {"rule": name}, **SUSPECTED}, **rule} for name, rule in RULES.items()]
    with (
        enforcing({"rules": rules, "enforceNamespaces": [namespace]}, namespace, watched) as daemon,
        watched_page(browser, daemon.ui_url, timezone_id=ZONE) as page,
    ):
        daemon.wait_for(lambda: stopped.reconcile() or daemon.job("prompt")["stoppedFor"], "the suspension")
        daemon.wait_for(lambda: daemon.job("announced")["decision"]["announced"], "the announcement")
        assert "restart" in json.dumps(announced.annotation("status"))
        panel = page.locator(".panel")

        page.goto(f"{daemon.ui_url}/?job={namespace}/Job/announced")
        at, local = due(daemon, "announced")
        assert 1000 < at - time.time() <= 1201
        expect(row(page, "announced")).to_contain_text(re.compile(f"will restart at .*{local}"))
        expect(panel).to_contain_text("This has been announced on the job.")

        at, local = due(daemon, "patient")
        assert 3600 < at - time.time() < 7200
        expect(row(page, "patient")).to_contain_text(re.compile(f"will terminate at .*{local}"))

        page.goto(f"{daemon.ui_url}/?job={watched}/Job/observed")
        expect(row(page, "observed")).to_contain_text("would suspend (due since ")
        expect(panel).to_contain_text("only observed, as enforceNamespaces")

        page.goto(f"{daemon.ui_url}/?job={namespace}/Job/prompt")
        expect(row(page, "prompt").locator(".verdict")).to_have_text("stopped")
        for text in (
            "Suspend succeeded at",
            "By rule prompt, for training-stalled",
            "To resume it:kubectl",
            "step 3 loss 0.5",
        ):
            expect(panel).to_contain_text(text)

        page.get_by_label("Policy").select_option("planned")
        expect(page.locator(".name")).to_have_text(["observed", "announced", "patient"])
        page.get_by_label("Policy").select_option("terminate")
        page.reload()
        expect(page.locator(".name")).to_have_text(["patient"])

        cluster.delete(stopped.job)
        daemon.wait_for(lambda: daemon.job("prompt") is None, "the job to go")
        page.goto(f"{daemon.ui_url}/?job={namespace}/Job/prompt")
        expect(opened(page)).to_have_text(["prompt"])
        expect(row(page, "prompt")).to_contain_text("stopped by policy")


def test_the_page_promises_no_action_while_the_breaker_is_open(browser, enforcing, cluster):
    cluster.install_crds([small_crd("kubeflow.org", "PyTorchJob", "v1")])
    namespaces, hung_at = [cluster.new_namespace() for _ in range(2)], time.time() - 660
    for number in range(4):
        TorchJob(cluster, namespaces[number % 2], f"job-{number}", workers=0, started=hung_at - 60).train(
            5, until=hung_at
        )
    policy = acting("terminate", match=SUSPECTED) | {"breaker": {"minJobs": 4, "quietAfter": "3s"}}
    with enforcing(policy, *namespaces) as daemon, watched_page(browser, daemon.ui_url) as page:
        daemon.wait_for(lambda: daemon.value("jobwarden_breaker_open"), "the breaker")
        page.goto(daemon.ui_url)
        expect(page.get_by_role("status")).to_contain_text("The breaker is open.")
        expect(page.locator(".policy")).to_have_text(["would terminate held back"] * 4)
