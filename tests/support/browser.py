"""Chromium, for tests of the status page."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.programs import program

expect.set_options(timeout=60_000)


@contextmanager
def chromium():
    path = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def watched_page(browser, origin, **options):
    """Fails the test on any script error, breach of the security policy or request to another origin."""
    page = browser.new_page(**{"timezone_id": "UTC", "locale": "en-GB", **options})
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: "Failed to load resource" in message.text or faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(origin) or faults.append(request.url))
    page.on("response", lambda answer: answer.ok or "/incidents/" in answer.url or faults.append(answer.url))
    yield page
    page.close()
    assert faults == []


def row(page, name):
    return page.locator("[data-row]").filter(has=page.get_by_text(name, exact=True))


def opened(page):
    return page.locator("[aria-expanded=true] .name")
