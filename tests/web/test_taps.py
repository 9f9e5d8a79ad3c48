"""Taps at human speed: double taps, late taps, and two people who tap at nearly the same time."""

import pytest
from playwright.sync_api import expect

from .browsing import Finger, SlowLine, button, expect_idle, expect_phase, texts
from .tables import NAMES, Table, calling, hidden_word

GAPS = [50, 250, 490]  # milliseconds


@pytest.fixture
def phone(visit):
    page = visit(has_touch=True, expect=["409"])
    return page, Finger(page)


def places(page, selector):
    return [control.bounding_box() for control in page.locator(selector).all()]


@pytest.mark.parametrize("gap", GAPS)
def test_two_guessers_who_tap_buy_pay_for_one_step(phone, server_url, gap):
    (page, finger), table = phone, hidden_word(server_url)
    table.skip_to_buying()
    table.show(page, 1)
    finger.aim(page.locator(".buy"))
    table.move(2, "buy")
    table.await_on(page)
    finger.wait(gap)
    assert finger.tap() == 0
    finger.wait(1500)
    assert finger.tap() == 1


def test_a_purchase_on_a_slow_line_does_not_buy_the_step_after(phone, server_url):
    (page, _), table = phone, hidden_word(server_url)
    table.skip_to_buying()
    table.show(page, 1)
    line = SlowLine(page, "**/moves")
    page.locator(".buy").tap()
    table.move(2, "buy")
    table.await_on(page)
    line.release()
    expect(page.get_by_role("alert")).to_have_text("Cy has just bought a clue.")
    assert table.view()["steps"] == 1


def test_pass_and_buy_keep_their_places_and_a_late_pass_costs_nothing(phone, server_url):
    (page, finger), table = phone, hidden_word(server_url)
    table.turn_until(lambda view: view["loose"])
    table.show(page, 1)
    finger.aim(page.locator(".pass"))
    before = places(page, ".guessing button")
    table.skip_to_buying()
    table.await_on(page)
    finger.wait(300)
    assert (finger.tap(), places(page, ".guessing button")) == (0, before)


@pytest.mark.parametrize(("meanwhile", "left"), [("pass", 0), ("buy", 3)])
def test_a_slow_pass_holds_only_for_its_own_step(phone, server_url, meanwhile, left):
    (page, _), table = phone, hidden_word(server_url)
    table.skip_to_buying()
    table.show(page, 1)
    line = SlowLine(page, "**/moves")
    page.locator(".pass").tap()
    table.move(2, meanwhile)
    line.release()
    expect_idle(page)
    assert table.view()["seats"][1]["guesses_left"] == left


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_that_puts_someone_out_calls_nothing_against_the_next(phone, server_url, gap):
    (page, finger), table = phone, calling(server_url)
    table.call("C")
    table.show(page, 0)
    finger.aim(button(page, "A"))
    before = places(page, ".key")
    assert finger.tap() == 1
    expect(page.locator(".status h2")).to_contain_text("against Cy")
    expect_idle(page)
    finger.wait(gap)
    assert (finger.tap(), places(page, ".key")) == (0, before)


def test_a_double_tap_neither_confirms_a_removal_nor_removes_two(phone, server_url):
    (page, finger), table = phone, Table(server_url, "password", [*NAMES, "Di"])
    table.show(page, 0)
    finger.aim(button(page, "Remove Ben"))
    finger.tap()
    finger.wait(200)
    assert finger.tap() == 0
    expect(page.get_by_role("dialog")).to_be_visible()
    finger.wait(600)
    finger.aim(button(page, "Remove"))
    finger.tap()
    expect(page.locator(".name")).to_have_text(["Ana", "Cy", "Di"])
    finger.wait(200)
    assert finger.tap() == 0
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_double_tap_on_a_banned_word_removes_one(phone):
    page, finger = phone
    page.evaluate("location.hash = '#/house'")
    page.locator("#deny").fill("cat, cot, cut")
    page.keyboard.press("Enter")
    finger.aim(button(page, "Remove cat"))
    for _ in range(2):
        finger.tap()
        finger.wait(200)
    expect(page.locator(".deny .chip")).to_have_text(["cot", "cut"])


def test_a_finger_that_came_down_before_a_change_does_not_act_on_it(visit, server_url):
    page, table = visit(), hidden_word(server_url)
    table.skip_to_buying()
    table.show(page, 1)
    page.locator(".buy").hover()
    page.mouse.down()
    table.move(2, "buy")
    table.await_on(page)
    expect(page.locator(".buy[data-settling]")).to_have_count(0)
    page.mouse.up()
    expect_idle(page)
    assert table.view()["steps"] == 1


def test_a_tap_meant_for_a_letter_casts_no_vote(phone, server_url):
    page, finger = phone
    table = Table(server_url, "getoutofix", NAMES, clock=None, appeals=True)
    table.start()
    table.move(0, "choose", word="zorblequib", insist=True)
    table.skip_to_buying()
    table.move(2, "buy")
    table.show(page, 1)
    finger.aim(button(page, "Guess"))
    table.move(2, "guess", word="zorblequib")
    expect_phase(page, "voting")
    finger.wait(490)
    assert finger.tap() == 0
    expect(button(page, texts()["vote.yes"])).to_be_enabled()
