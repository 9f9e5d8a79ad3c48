"""The two boards, and a seat among other players' doings."""

import pytest
from playwright.sync_api import expect

from .browsing import button, confirm, expect_idle, expect_phase, stored, texts
from .tables import FEW_LETTERS, NAMES, TEN_LETTERS, Table, hidden_word

TEXT = texts()


@pytest.fixture
def hidden(server_url):
    """Getoutofix, once Ana has hidden her word."""
    table = Table(server_url, "getoutofix", NAMES, clock=None)
    table.start()
    table.move(0, "choose", word=TEN_LETTERS)
    return table


def test_an_invitation_from_this_computer_says_how_to_open_the_server(visit, server_url):
    page = visit()
    Table(server_url, "password", ["Ana"]).show(page, 0)
    expect(page.locator(".invitation")).to_contain_text("lexicon serve --host 0.0.0.0")
    assert page.locator(".qr").evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    expect(button(page, "Start the game")).to_be_disabled()


def test_lobby_seats_move_up_and_a_removed_player_watches(visit, server_url):
    table, ben, cy = Table(server_url, "password", [*NAMES, "Di"]), visit(), visit(expect=["401"])
    table.show(ben, 1)
    table.show(cy, 2)
    table.request("DELETE", "/seats/0", 0)
    button(ben, "Remove Cy").click()
    confirm(ben, "Remove")
    expect(cy.locator(".notice")).to_have_text(TEXT["problem.no_seat"])
    assert stored(cy, "seats")["held"] == []
    expect(ben.locator(".name")).to_have_text(["Ben", "Di"])
    button(ben, "Start the game").click()
    expect(cy.locator(".bar")).to_contain_text("You’re watching")
    expect(cy.locator(".letter")).to_have_count(0)


def test_leaving_a_game_gives_the_seat_to_a_bot(visit, hidden):
    page = visit()
    hidden.show(page, 1)
    button(page, "This table").click()
    button(page, "Leave the table").click()
    expect(page.get_by_role("dialog")).to_contain_text(TEXT["leave.warning"])
    confirm(page, "Leave the table")
    expect(page.locator("h1")).to_have_text(TEXT["play.title"])
    assert hidden.view()["seats"][1]["bot"]
    assert stored(page, "seats")["held"] == []


def test_a_table_that_is_gone(visit):
    expect(visit("#/table/nothing", expect=["404"]).get_by_text(TEXT["problem.no_such_table"])).to_be_visible()


def test_a_covered_letter_leaves_the_guessers_page(visit, hidden):
    scribe, guesser = visit(), visit()
    view = hidden.turn_until(lambda view: view["firecrackers"] and "W" in view["loose"])
    hidden.show(scribe, 0)
    hidden.show(guesser, 1)
    expect(guesser.locator(".rack")).to_contain_text("W")
    button(scribe, "Cover W").click()
    expect(guesser.locator(".rack .is-covered")).to_have_count(1)
    assert "W" not in guesser.locator(".letter").all_text_contents()
    assert ": W" not in guesser.content()
    assert hidden.view()["firecrackers"] == view["firecrackers"] - 1


def test_a_guesser_moves_letters_about_and_guesses_with_them(visit, hidden):
    page = visit()
    hidden.skip_to_buying()
    hidden.move(2, "buy")
    hidden.show(page, 1)
    cards = page.locator(".rack button")

    def row():
        return "".join(page.locator(".rack .letter").all_text_contents())

    button(page, "Shuffle").click()
    assert (sorted(row()), row()[-1]) == (sorted(TEN_LETTERS.upper()), "Y")
    before = row()
    page.locator("#guess").fill("straw")
    page.reload()
    expect(page.locator("#guess")).to_have_value("straw")
    assert row() == before
    cards.nth(0).drag_to(cards.nth(4))
    assert row() == before[4] + before[1:4] + before[0] + before[5:]
    for place, letter in enumerate(TEN_LETTERS.upper()):
        if row()[place] != letter:
            other = row().index(letter, place)
            cards.nth(place).click()
            cards.nth(other).click()
    button(page, "Use").click()
    page.keyboard.press("Enter")
    expect(page.locator(".recap h2")).to_have_text("Ben found it! Ana scores 1 point.")
    expect_phase(page, "choosing")


def test_a_reading_is_picked_before_the_word_is_laid(visit, server_url):
    table, page = Table(server_url, "password", NAMES[:2], "es", {"decks": {"password": "A20 N20 O20"}}), visit()
    view = table.start()
    while set("ANO") - set(view["hand"]):
        view = table.move(0, "swap", card=max(view["hand"], key=view["hand"].count), source="pile1")
    table.show(page, 0)
    page.locator("#word").fill("ano")
    button(page, "año").click()
    expect(page.locator(".accepted")).to_have_text("año")
    button(page, "Lay it").click()
    expect(page.get_by_role("timer")).to_be_visible()
    assert table.view(0)["word"] == "año"


def test_a_word_being_built_outlasts_a_reload_and_stays_in_its_tab(visit, server_url):
    table, page = Table(server_url, "password", NAMES[:2], house=FEW_LETTERS, clock=None), visit()
    table.start()
    table.draw(0, "CAT")
    table.show(page, 0)
    button(page, "Shuffle").click()
    for letter in "CAT":
        page.locator(".hand-cards").get_by_role("button", name=letter, exact=True).last.click()
    order = page.locator(".hand-cards .letter").all_text_contents()
    page.reload()
    expect(page.locator(".accepted")).to_have_text("cat")
    expect(page.locator(".hand-cards .letter")).to_have_text(order)
    assert '"cat"' not in page.evaluate("Object.values(localStorage).join()")
    button(page, "Lay it").click()
    expect(page.locator(".words")).to_be_visible()
    expect_idle(page)
    assert '"cat"' not in page.evaluate("Object.values(sessionStorage).join()")


def test_sitting_out_asks_first_and_the_bots_remaining_play_can_be_skipped(visit, server_url):
    table, page = Table(server_url, "password", NAMES, house=FEW_LETTERS, clock=None, bot_pace=10), visit()
    table.start()
    table.lay(1, "taco")
    table.lay(2, "coat")
    table.show(page, 0)
    button(page, "Sit this game out").click()
    confirm(page, "Cancel")
    assert not table.view()["seats"][0]["out"]
    button(page, "Sit this game out").click()
    confirm(page, "Sit this game out")
    expect(page.locator(".status h2")).to_have_text(TEXT["now.out"])
    expect(button(page, "Skip to the end")).to_have_count(0)
    table.request("DELETE", "/seats/1", 1)
    expect(page.locator(".notice")).to_have_text("A bot now plays for Ben.")
    table.request("DELETE", "/seats/2", 2)
    button(page, "Skip to the end").click()
    expect(page.locator(".ending .history")).to_contain_text("Ana has no word and is out.")


def test_letter_keys_call_after_a_reload_and_a_spent_pair_is_not_offered(visit, server_url):
    table = Table(server_url, "password", NAMES[:2], "es", {"decks": {"password": "A20 J20 O20 S20"}}, clock=None)
    page = visit()
    table.start()
    table.lay(0, "ajos")
    table.lay(1, "ajos")
    table.show(page, 0)
    page.reload()
    expect(button(page, "G")).to_be_enabled()
    page.keyboard.press("j")
    expect(button(page, "J, found")).to_be_visible()
    expect(button(page, "G, turned with its pair")).to_be_disabled()


def test_a_repeated_guess_costs_nothing_and_objections_do_not_linger(visit, hidden):
    page = visit(expect=["409"])
    hidden.skip_to_buying()
    hidden.show(page, 1)
    for told in ("2 guesses left", TEXT["problem.already_guessed"]):
        expect_idle(page)
        page.locator("#guess").fill("basketball")
        page.keyboard.press("Enter")
        expect(page.locator(".allowance")).to_have_text(told)
    button(page, "Pass").click()
    expect(page.locator(".allowance")).not_to_have_text("2 guesses left")
    expect(button(page, "Pass")).to_be_disabled()
    page.locator("#guess").press("Enter")
    expect(page.get_by_role("alert")).to_have_text(TEXT["now.buy"])
    hidden.move(2, "buy")
    expect(page.locator(".allowance")).to_have_text("3 guesses left")


def test_a_keyboard_spelling_counts_as_ten_and_is_right(visit, server_url):
    table = hidden_word(server_url, word="Großmutter", language="de", house={"dictionary": False})
    page = visit()
    table.skip_to_buying()
    table.show(page, 1)
    page.locator("#guess").fill("grossmutter")
    expect(page.locator(".counted span")).to_have_text("10/10")
    page.keyboard.press("Enter")
    expect(page.locator(".recap h2")).to_contain_text("Ben found it!")


def test_uncovering_is_told_as_uncovering(visit, hidden):
    page = visit()
    view = hidden.turn_until(lambda view: view["firecrackers"] > 1 and len(view["loose"]) > 1)
    for index in [index for index, card in enumerate(view["spread"]) if len(card) == 1][:2]:
        hidden.move(0, "cover", index=index)
    hidden.skip_to_buying()
    for _ in range(11):
        hidden.move(1, "buy")
    hidden.show(page, 1)
    expect(page.locator(".status p")).to_contain_text("Ben uncovers letter")
