"""The status page in Chromium, against the real server."""

import pytest
from playwright.sync_api import expect, sync_playwright

from monitor.export.health import Health
from monitor.model.report import Action, Culprit, Decision, Evidence, Moment, Phase, Report, Severity
from tests.export.serving import Site
from tests.support.programs import program
from tests.support.reports import MARKUP, NOW, degraded_job, failing_job, finding, healthy_job

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def site():
    with Site(healthy_job(), degraded_job(), failing_job(), failing_job("big", gpus=64)) as site:
        yield site


@pytest.fixture
def page(browser, site):
    """Fails the test on any script error, breach of the security policy or request to another origin."""
    page = browser.new_page(timezone_id="UTC", locale="en-GB")
    page.clock.install()
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: "ERR_CONNECTION" in message.text or faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(site.url) or faults.append(request.url))
    yield page
    page.close()
    assert faults == []


def visit(page, site, query=""):
    page.goto(site.url + query)
    expect(page.locator("h1")).to_be_visible()


def refresh(page):
    page.clock.fast_forward(3000)


def test_jobs_come_costliest_first_and_the_worst_is_open(page, site):
    visit(page, site)
    expect(page.locator("h1")).to_have_text("2 jobs are failing")
    expect(page.locator(".name")).to_have_text(["big", "resnet", "notebook", "bert"])
    expect(page.locator(".cost")).to_have_text(["32.0", "8.0", "–", "–"])
    for text in ("Connection refused", "must run sshd", "gpu-07", "would restart", "retry-transient"):
        expect(page.locator(".panel")).to_contain_text(text)


def test_the_timeline_shows_a_short_stall_after_a_long_run(page, site):
    times = {"started": 600_100, "first-step": 600_000, "action": 300_000, "last-step": 600}
    timeline = tuple(Moment(NOW - ago, kind, "restart succeeded" * (kind == "action")) for kind, ago in times.items())
    site.report = Report(NOW, (failing_job(phase=Phase.TRAINING, timeline=timeline, wasting_since=NOW - 600),))
    visit(page, site)
    expect(page.locator("figure .stretch")).to_have_text(["starting 1m 40s", "training 6d 22h", "lost 10m"])
    assert page.locator("figure .lost").bounding_box()["width"] > 60
    expect(page.locator("figure .timeline .action")).to_have_attribute("title", "Action: restart succeeded")


def test_a_failure_that_is_over_stops_growing_and_ranks_below_a_live_one(page, site):
    timeline = (Moment(NOW - 1800, "started"), Moment(NOW - 1500, "exit"))
    over = failing_job("over", phase=Phase.FAILED, gpus=0, holds_pods=False, wasted_gpu_seconds=1e6, timeline=timeline)
    site.report = Report(NOW, (over, failing_job()))
    visit(page, site)
    expect(page.locator(".name")).to_have_text(["resnet", "over"])
    expect(page.locator("[data-key=uid-over] .timeline")).to_have_attribute("aria-label", "Timeline: lost 5m")


def test_markup_from_a_job_stays_text(page, site):
    evidence = (Evidence(MARKUP, NOW, f"{MARKUP}\u202e\x1b[31m"),)
    job = failing_job(
        MARKUP,
        namespace=MARKUP,
        team=MARKUP,
        culprit=Culprit(MARKUP, MARKUP),
        findings=(
            finding("ssh-failure", message=MARKUP, help=MARKUP, evidence=evidence),
            finding(MARKUP, Severity.ADVICE),
        ),
        decision=Decision(Action.RESTART, MARKUP, MARKUP),
        timeline=(Moment(NOW - 9, MARKUP, MARKUP), Moment(NOW - 5, "action", MARKUP)),
        unchecked=(MARKUP,),
    )
    site.report = Report(NOW, (job,), (MARKUP,))
    visit(page, site)
    expect(page.locator(".name")).to_have_text(MARKUP)
    expect(page.locator("samp")).to_have_text(rf"{MARKUP}\u202e\u001b[31m")
    expect(page.locator("main :is(img, b, script)")).to_have_count(0)
    assert page.evaluate("window.hacked") is None


def test_a_refresh_shows_changes_and_keeps_the_readers_place(page, site):
    visit(page, site)
    row = page.locator("[data-job=uid-resnet]")
    row.press("Enter")
    page.locator("[data-key=uid-resnet] samp").select_text()
    site.report = Report(NOW + 900, (failing_job(), healthy_job("new")))
    site.health = Health(enforcing=True)
    refresh(page)
    expect(page.locator(".name")).to_have_text(["resnet", "new"])
    expect(row).to_contain_text("12.0")
    expect(row).to_contain_text("to restart")
    expect(row).to_have_attribute("aria-expanded", "true")
    assert page.evaluate("getSelection().toString()").endswith("Connection refused")


def test_filters(page, site):
    visit(page, site, "?q=nlp/")
    expect(page.locator(".name")).to_have_text(["notebook", "bert"])
    page.get_by_role("button", name="healthy 1").click()
    expect(page.locator(".name")).to_have_text(["bert"])
    page.get_by_role("searchbox").fill("gpu-07")
    expect(page.locator("#jobs")).to_have_text("No job matches.")


def test_it_says_when_it_cannot_be_trusted(page, site):
    site.report = Report(NOW, (healthy_job(),))
    visit(page, site)
    expect(page.locator("h1")).to_have_text("All is well")
    site.health = Health(blind=True, breaker_open=True)
    refresh(page)
    expect(page.locator(".notice strong")).to_have_text(["The breaker is open.", "The cluster cannot be seen."])
    expect(page.locator("h1")).to_have_text("Nothing wrong in what can be seen")
    site.stop()
    refresh(page)
    expect(page.locator(".notice").first).to_contain_text(
        "does not answer. Trying again. This is how things stood at 12:00:00."
    )
    expect(page.locator(".name")).to_have_text(["bert"])


def test_two_thousand_jobs_are_drawn_a_page_at_a_time_and_all_can_be_found(page, site):
    site.report = Report(NOW, tuple(failing_job(f"job-{number}", gpus=16 + number) for number in range(2000)))
    visit(page, site)
    expect(page.locator(".job")).to_have_count(50)
    expect(page.locator(".name").first).to_have_text("job-1999")
    page.get_by_role("button", name="Show more (1,950 left)").click()
    expect(page.locator(".job")).to_have_count(150)
    page.get_by_role("searchbox").fill("job-0")
    expect(page.locator(".name")).to_have_text(["job-0"])


def test_it_fits_a_phone_and_follows_the_colour_scheme(page, site):
    site.report = Report(NOW, (failing_job("n" * 253, log="x" * 2000),))
    page.set_viewport_size({"width": 340, "height": 700})
    visit(page, site)
    assert page.evaluate("[...document.querySelectorAll('main *')].every(n => n.getBoundingClientRect().right <= 340)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(245, 246, 248)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(14, 17, 22)")
