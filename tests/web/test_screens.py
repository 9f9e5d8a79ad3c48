"""Every screen passes axe-core and fits its window."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from .browsing import DESKTOP, PHONE, texts
from .tour import tour

STICKING_OUT = """() => [...document.querySelectorAll("#app *:not(svg *, option, .confetti *, .unseen)")]
    .filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        const control = part.matches(".button, .segments span, .tabs a, .pile");
        const spills = control && part.scrollWidth > part.clientWidth + 1;
        return left < 0 || right > innerWidth || spills;
    })
    .map((part) => part.outerHTML.slice(0, 120))"""

CUT_SHORT = """() => [
    [".name", "li, .word-head"], [".score", "li"], [".status h2", ".status"], [".notice span", ".notice"],
    [".word.own", ".words"], [".word:first-child", ".words"],
].flatMap(([parts, frame]) => [...document.querySelectorAll(parts)].filter((part) => {
    const [inner, outer] = [part, part.closest(frame)].map((each) => each.getBoundingClientRect());
    return part.scrollWidth > part.clientWidth + 1 || inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
})).map((part) => "cut short: " + part.outerHTML.slice(0, 120))"""
# A board in play, and the way to start one, need no scrolling.
BELOW_THE_FOLD = """() => [...document.querySelectorAll(".staged, .starter")]
    .filter((part) => part.getBoundingClientRect().bottom > innerHeight + 1)
    .map((part) => `below the fold: ${part.className} ends at ${part.getBoundingClientRect().bottom}`)"""


@pytest.mark.parametrize(("language", "viewport", "scheme"), [("de", PHONE, "light"), ("fr", DESKTOP, "dark")])
def test_every_screen(visit, server_url, referee, language, viewport, scheme):
    page, axe, faults = visit(locale=language, viewport=viewport, color_scheme=scheme, expect=["409"]), Axe(), {}
    for screen in tour(page, server_url, texts(language), referee):
        violations = axe.run(page).response["violations"]
        found = [(each["id"], node["html"][:120]) for each in violations for node in each["nodes"]]
        found += [fault for check in (STICKING_OUT, CUT_SHORT, BELOW_THE_FOLD) for fault in page.evaluate(check)]
        if found:
            faults[screen] = found
    assert faults == {}
