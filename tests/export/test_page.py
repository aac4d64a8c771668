"""The status page in Chromium, against the real server."""

import re

import pytest
from playwright.sync_api import expect

from monitor.export.health import Health
from monitor.model.incident import Goodput, GpuState
from monitor.model.report import Action, Culprit, Decision, Evidence, Moment, Phase, Report, Retry, Severity
from tests.export.serving import UNDO, Site, incident, inspection
from tests.support.browser import chromium, opened, row, watched_page
from tests.support.reports import MARKUP, NOW, degraded_job, failing_job, finding, healthy_job


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def site():
    with Site(healthy_job(), degraded_job(), failing_job(), failing_job("big", gpus=64)) as site:
        yield site


@pytest.fixture
def page(browser, site):
    with watched_page(browser, site.url, permissions=["clipboard-read", "clipboard-write"]) as page:
        page.clock.install()
        yield page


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
    for text in ("Connection refused", "must run sshd", "gpu-07", "Would restart", "retry-transient", "keeps exiting"):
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
        decision=Decision(Action.RESTART, MARKUP, MARKUP, Action.RESTART, enforced=True, held=MARKUP),
        pods=((MARKUP, MARKUP),),
        undo=MARKUP,
        inspection=inspection(MARKUP, why_unsettled=MARKUP),
        timeline=(Moment(NOW - 9, MARKUP, MARKUP), Moment(NOW - 5, "action", MARKUP)),
        unchecked=(MARKUP,),
    )
    site.report = Report(NOW, (job,), (MARKUP,))
    visit(page, site)
    expect(page.locator(".name")).to_have_text(MARKUP)
    expect(page.locator("samp").first).to_have_text(rf"{MARKUP}\u202e\u001b[31m")
    expect(page.locator("main :is(img, b, script)")).to_have_count(0)
    site.past.latest = [incident(MARKUP, report=job, undo=MARKUP)]
    site.goodput = Goodput(NOW, {MARKUP: {GpuState.IDLE: 9}})
    visit(page, site, "?view=history&by=team")
    page.locator("[data-row]").click()
    expect(page.locator("samp").first).to_be_visible()
    expect(page.locator("main :is(img, b, script)")).to_have_count(0)
    assert page.evaluate("window.hacked") is None


def selected(page):
    return page.evaluate("getSelection().toString()")


def test_a_row_that_moves_up_keeps_its_focus_and_its_selected_text(page, site):
    visit(page, site)
    resnet = row(page, "resnet")
    resnet.press("Enter")
    page.locator("[data-key=uid-resnet] samp").select_text()
    resnet.focus()
    site.report = Report(
        NOW + 900, (failing_job(), failing_job("big", gpus=1, wasted_gpu_seconds=1), healthy_job("new"))
    )
    refresh(page)
    expect(page.locator(".name")).to_have_text(["resnet", "big", "new"])
    expect(resnet).to_contain_text("12.0")
    expect(resnet).to_have_attribute("aria-expanded", "true")
    expect(resnet).to_be_focused()
    assert selected(page).endswith("Connection refused")


@pytest.mark.parametrize(
    ("chosen", "then"), [("w-0", "w-0"), ("step 70", "step 70"), ("for 59s after", "for 1m10s after")]
)
def test_selected_text_stays_selected_while_a_counter_in_it_ticks(page, site, chosen, then):
    def silent_for(length):
        stall = finding("ssh-failure", message=f"w-0 has been silent for {length} after step 70 of 90")
        return Report(NOW, (failing_job(findings=(stall,)),))

    site.report = silent_for("59s")
    visit(page, site)
    page.locator(".lead").evaluate(
        """({firstChild: text}, words) => getSelection().setBaseAndExtent(
            text, text.data.indexOf(words), text, text.data.indexOf(words) + words.length)""",
        chosen,
    )
    site.report = silent_for("1m10s")
    refresh(page)
    expect(page.locator(".lead")).to_contain_text("1m10s")
    assert selected(page) == then


def test_a_long_name_can_be_read_and_copied(page, site):
    name = "llama-" + "very-long-" * 6 + "tail"
    site.report = Report(NOW, (failing_job(name),))
    visit(page, site)
    assert page.locator(".name").evaluate("name => name.scrollWidth <= name.clientWidth")
    box = page.locator(".name").bounding_box()
    page.mouse.move(box["x"] + 1, box["y"] + 5)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] - 1, box["y"] + box["height"] - 5, steps=3)
    page.mouse.up()
    assert selected(page).strip() == name
    expect(opened(page)).to_have_text(name)
    page.get_by_role("button", name="Copy jobwarden").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"jobwarden diagnose MPIJob/{name} -n ml"


def test_a_suspicion_is_no_failure_costs_nothing_and_advises_no_restart(page, site):
    stall = finding("training-stalled", proof=None, retry=Retry.YES)
    quiet = failing_job(root_cause=stall.code, findings=(stall,), decision=Decision(), veto="a probe shows work")
    site.report = Report(NOW, (quiet, degraded_job()))
    visit(page, site, "?q=resnet")
    expect(page.locator("h1")).to_have_text("1 job may be failing")
    expect(page.locator(".proof")).to_have_text("Only suspected: a probe shows work.")
    expect(page.locator(".cost")).to_have_text("–")
    assert not re.search(r"restart\b|again|lost", page.locator(".job").inner_text(), re.IGNORECASE)
    visit(page, site, "?q=notebook")
    expect(page.locator(".job")).not_to_contain_text("suspected", ignore_case=True)


def test_a_job_has_an_address_that_opens_it_among_its_namesakes(page, site):
    crowd = (failing_job(f"bert-{number}") for number in range(60))
    site.report = Report(NOW, (*crowd, healthy_job()))
    for query in ("?job=nlp/PyTorchJob/bert", "?job=nlp/pytorchjob/bert", "?q=bert"):
        visit(page, site, query)
        expect(opened(page)).to_have_text(["bert"])
        expect(opened(page)).to_be_in_viewport()
    row(page, "bert-1").click()
    expect(page).to_have_url(f"{site.url}/?job=ml/MPIJob/bert-1&q=bert")
    page.get_by_role("link", name="History").click()
    expect(page.locator("h1")).to_have_text("No incident on record")
    page.go_back()
    expect(opened(page)).to_have_text(["bert-1"])


def test_a_link_to_what_has_gone_leads_to_its_record_or_says_so(page, site):
    site.past.latest, site.past.older = [incident("other"), incident("gone")], [incident("old")]
    visit(page, site, "?job=ml/MPIJob/gone")
    expect(page).to_have_url(f"{site.url}/?incident=ml/gone-86400")
    expect(opened(page)).to_have_text(["gone"])
    visit(page, site, "?incident=ml/old-86400")
    expect(opened(page)).to_have_text(["old"])
    for query in ("?job=ml/MPIJob/never", "?incident=ml/never"):
        visit(page, site, query)
        expect(page.locator(".notice")).to_contain_text("never is not")


def test_history_shows_incidents_and_totals(page, site):
    site.past.latest = [incident(avoidable_gpu_seconds=7200), incident("vit", 90000)]
    site.goodput = Goodput(NOW - 3600, {"vision": {GpuState.TRAINING: 27000, GpuState.FAILING: 9000}})
    visit(page, site, "?view=history")
    expect(page.locator(".big strong")).to_have_text(["16.0", "2.0", "75%"])
    expect(page.locator(".totals tbody tr > *")).to_have_text(["ssh-failure", "2", "16.0", "2.0"])
    page.get_by_role("button", name="node", exact=True).click()
    expect(page.locator(".totals tbody th")).to_have_text(["gpu-07"])
    row(page, "resnet").click()
    for text in ("Connection refused", "resnet-worker-1", "Suspend succeeded at 4 Jan 12:00", "suspend-hopeless", UNDO):
        expect(page.locator(".panel")).to_contain_text(text)
    expect(page.locator("figure .stretch").last).to_have_text("lost 30m")


def test_the_groups_of_ranks_and_the_odd_ones_stack_are_shown(page, site):
    site.report = Report(NOW, (failing_job(inspection=inspection()),))
    visit(page, site)
    expect(page.locator(".groups strong")).to_have_text(["63 ranks", "1 rank"])
    expect(page.locator(".groups .odd")).to_contain_text("is blocked in read_shard (data.py:88) 17 in w-2")
    expect(page.locator(".stack samp")).to_have_text(["read_shard data.py:88", "<module> train.py:300"])


def test_search_finds_any_pod_or_node(page, site):
    pods = tuple((f"bert-worker-{number}", f"node-{number}") for number in range(40))
    site.report = Report(NOW, (failing_job(), healthy_job(pods=pods)))
    visit(page, site, "?q=node-37")
    expect(page.locator(".name")).to_have_text(["bert"])
    row(page, "bert").click()
    expect(page.locator(".pods li").first).to_have_text("bert-worker-37 on node-37")


def test_filters(page, site):
    visit(page, site, "?q=nlp/")
    expect(page.locator(".name")).to_have_text(["notebook", "bert"])
    page.get_by_role("button", name="healthy 1").click()
    expect(page.locator(".name")).to_have_text(["bert"])
    page.get_by_role("searchbox").fill("gpu-07")
    expect(page.locator("#list")).to_have_text("No job matches.")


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
    expect(page.get_by_role("alert")).to_contain_text(
        re.compile("does not answer.* stood on 5 Jan 2026.* 12:00:00 UTC")
    )
    page.set_viewport_size({"width": 800, "height": 250})
    page.locator("footer").scroll_into_view_if_needed()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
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
    site.past.latest = [incident("n" * 200)]
    for query in ("", f"?incident=ml/{'n' * 200}-86400"):
        visit(page, site, query)
        expect(page.locator(".panel")).to_be_visible()
        assert page.evaluate(
            "[...document.querySelectorAll('body *')].every(n => n.getBoundingClientRect().right <= 340)"
        )
    expect(page.locator("body")).to_have_css("background-color", "rgb(245, 246, 248)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(14, 17, 22)")
