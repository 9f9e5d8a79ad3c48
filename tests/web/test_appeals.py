"""Insisting on a word, voting on it, and keeping it."""

import pytest
from playwright.sync_api import expect

from .browsing import button, enter, expect_phase, judge, open_tab, stored, texts
from .tables import FEW_LETTERS, NAMES, Table, hidden_word

TEXT = texts()


def test_a_refused_word_is_insisted_on_voted_in_and_saved(visit, server_url):
    table = Table(server_url, "password", NAMES[:2], house=FEW_LETTERS, clock=None, appeals=True)
    ana, ben = visit(expect=["409"]), visit()
    table.start()
    table.draw(0, "TOCA")
    table.show(ana, 0)
    table.show(ben, 1)
    enter(ana, "word", "otac")
    expect(ana.get_by_role("alert")).to_have_text(TEXT["reason.unknown_word"])
    expect(button(ana, "I insist")).to_be_in_viewport()
    button(ana, "I insist").click()
    ana.locator(".words").wait_for()
    table.lay(1, "cat")
    table.call("C")
    table.await_on(ben)
    assert "otac" not in ben.content().lower()
    assert "insist" not in ben.content().lower()
    table.call("A")
    expect(ana.locator(".ballot")).to_contain_text(TEXT["vote.own"])
    expect(button(ana, "It counts")).to_have_count(0)
    expect(ben.locator(".ballot .spelling")).to_have_text("otac")
    button(ben, "It counts").click()
    expect(ana.locator(".finale h2")).to_have_text("You win!")
    button(ben, "Save to my house rules").click()
    expect(button(ben, "In your house rules")).to_be_disabled()
    assert stored(ben, "house")["languages"]["en"]["allow"] == ["otac"]
    ben.get_by_role("link", name="Back").click()
    open_tab(ben, "judge")
    expect(judge(ben, "otac")).to_contain_class("valid")


def test_when_every_word_falls_nobody_wins(visit, server_url):
    table, page = Table(server_url, "password", NAMES[:2], house=FEW_LETTERS, clock=None, appeals=True), visit()
    table.start()
    table.lay(0, "otac", insist=True)
    table.lay(1, "atco", insist=True)
    table.call("ATC")
    table.show(page, 1)
    button(page, "Not a word").click()
    expect(page.locator(".ballot .spelling")).to_have_text("atco")
    table.move(0, "vote", accept=False)
    expect(page.locator(".finale h2")).to_have_text(TEXT["end.nobody"])
    expect(page.locator(".standing")).to_have_count(2)
    expect(button(page, "Save to my house rules")).to_have_count(0)


def test_a_scribes_word_that_falls_scores_nothing(visit, server_url):
    table, page = Table(server_url, "getoutofix", NAMES, appeals=True, clock=None), visit()
    table.start()
    table.move(0, "choose", word="zorblequib", insist=True)
    table.skip_to_buying()
    table.move(2, "buy")
    table.move(2, "guess", word="zorblequib")
    table.show(page, 2)
    expect(page.locator(".status p")).to_have_text("Cy tries ZORBLEQUIB: that’s it!")
    button(page, "I don’t know").click()
    expect(page.locator(".status h2")).to_have_text(TEXT["now.voting"])
    table.move(1, "vote", accept=False)
    expect(page.locator(".recap h2")).to_contain_text("No points for Ana.")
    expect(page.locator(".appeal")).to_have_text("“zorblequib” doesn’t count. Votes: 0 for, 1 against.")


@pytest.mark.parametrize(
    ("appeals", "word", "told"),
    [(False, "zorblequib", "reason.unknown_word"), (True, "basketball", "note.denied")],
)
def test_no_appeal_is_offered_where_none_is_allowed(visit, server_url, appeals, word, told):
    table = Table(server_url, "getoutofix", NAMES, house={"deny": ["basketball"]}, appeals=appeals)
    page = visit(expect=["409"])
    table.start()
    table.show(page, 0)
    enter(page, "word", word)
    expect(page.get_by_role("alert")).to_have_text(TEXT[told])
    expect(button(page, "I insist")).to_have_count(0)


def test_family_mode_refuses_a_name_and_a_guess_kindly(visit, server_url):
    page, family = visit(expect=["409", "422"]), {"offensive": False}
    Table(server_url, "password", ["Ana"], house=family).show(page)
    enter(page, "name", "Shit")
    expect(page.locator(".toast")).to_have_text(TEXT["problem.offensive_name"])
    table = hidden_word(server_url, house=family)
    table.skip_to_buying()
    table.show(page, 1)
    expect_phase(page, "buying")
    enter(page, "guess", "cocksucker")
    expect(page.get_by_role("alert")).to_have_text(TEXT["reason.offensive"])
    assert table.view()["seats"][1]["guesses_left"] == 3
