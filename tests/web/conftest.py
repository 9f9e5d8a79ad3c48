import pytest
from playwright.sync_api import sync_playwright

from ..support import require
from .browsing import PATIENCE, PHONE, find_chromium, launch


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: Playwright keeps an event loop running, which would trip other tests' loops."""
    require(find_chromium(), "Chromium is not on PATH (Debian: apt install chromium)")
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, server_url):
    """Opens the page in a browser of its own. The test fails on any console error that it did not `expect`."""
    contexts, errors = [], []

    def open_page(place="", *, url=server_url, expect=(), **settings):
        context = browser.new_context(**{"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"} | settings)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        page = context.new_page()

        def note(message):
            # A word with no meaning is a 424 until more definitions are installed.
            if message.type in ("error", "warning") and not any(text in message.text for text in ("424", *expect)):
                errors.append(message.text)

        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(error.stack))
        own = (url, f"blob:{url}")
        page.on("request", lambda request: request.url.startswith(own) or errors.append(f"asked for {request.url}"))
        page.goto(f"{url}/{place}")
        page.locator("h1").wait_for()
        return page

    yield open_page
    found = list(errors)
    for context in contexts:
        context.close()
    assert found == []
