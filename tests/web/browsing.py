"""Chromium, and what people do with the page."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

WEB = Path(__file__).parents[2] / "api" / "web"
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE = 60_000  # milliseconds
HOME_NAME = "lexicon.test"  # the loopback server under a name that is no secure context, as on a home network

expect.set_options(timeout=PATIENCE)


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def launch(playwright):
    rules = f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=find_chromium(), args=[rules, "--no-proxy-server"])


def texts(language="en"):
    return json.loads((WEB / "texts" / f"{language}.json").read_text(encoding="utf-8"))


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def store(page, name, /, **record):
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [f"lexicon.{name}", json.dumps({"version": 1} | record)]
    )


def stored(page, name):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", f"lexicon.{name}"))


def expect_phase(page, phase):
    expect(page.locator(".scene")).to_have_attribute("data-phase", phase)


def expect_idle(page):
    expect(page.locator(".scene.busy")).to_have_count(0)


def open_tab(page, tab):
    page.locator(f".tabs a[href='#/{tab}']").click()
    page.locator(f"main.{tab}").wait_for()


def enter(page, field, text):
    page.locator(f"#{field}").fill(text)
    page.keyboard.press("Enter")


def judge(page, word, language=None):
    if language:
        page.locator("#language").select_option(language)
    enter(page, "word", word)
    page.locator(".verdict").wait_for()
    return page.locator(".verdict")


def confirm(page, name):
    button(page.get_by_role("dialog"), name).click()


def set_hidden(page, hidden):
    """Headless tabs are all in front, so the page is told otherwise."""
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


class SlowLine:
    """Holds the page's requests to some address until `release`."""

    def __init__(self, page, address):
        self._page, self._address, self._held, self._open = page, address, [], False
        page.route(address, lambda route: route.continue_() if self._open else self._held.append(route))

    def release(self):
        """The latest request goes first, as on a bad line it may."""
        while not self._held:
            self._page.evaluate("0")  # lets Playwright deliver the request
        self._open = True
        for route in reversed(self._held):
            route.continue_()


class Finger:
    """Taps at a spot, whatever is there by then. The page's clock stands still between taps and moves only by `wait`,
    so a gap of 50 ms is one however loaded the machine is. Make it before the page shows the table."""

    def __init__(self, page):
        self._page, self._spot, self.sent = page, None, []
        page.clock.install()
        page.on("request", lambda request: request.method == "GET" or self.sent.append(request.url))

    def aim(self, control):
        control.click(trial=True)  # waits until it has settled
        self._page.clock.pause_at(self._page.evaluate("Date.now()") / 1000 + 5)
        box = control.bounding_box()
        self._spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def wait(self, milliseconds):
        self._page.clock.run_for(milliseconds)

    def tap(self):
        """Returns how many changes the tap sent to the server."""
        before = len(self.sent)
        self._page.touchscreen.tap(*self._spot)
        self._page.evaluate("fetch('healthz').then(() => {})")  # any request of the tap's has gone out before this
        return len(self.sent) - before
