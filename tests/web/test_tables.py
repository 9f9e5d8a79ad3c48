"""A seat through bad connections and other players' doings."""

import json

import pytest
from playwright.sync_api import expect

from ..servers import Server
from .browsing import Table, button, expect_phase, stored, texts

TEXT = texts()
NAMES = ["Ana", "Ben", "Cy"]
WORD = "strawberry"
NETWORK = ["net::ERR_"]


@pytest.fixture
def hidden(server_url):
    """Getoutofix, once Ana has hidden her word."""
    table = Table(server_url, "getoutofix", NAMES, clock=None)
    table.start()
    table.move(0, "choose", word=WORD)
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
    expect(cy.get_by_role("alert")).to_have_text(TEXT["problem.no_seat"])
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
    button(page, "Leave the table").click()
    expect(page.locator("h1")).to_have_text(TEXT["play.title"])
    assert hidden.view()["seats"][1]["bot"]
    assert stored(page, "seats")["held"] == []


def test_a_table_that_is_gone(visit):
    expect(visit("#/table/nothing", expect=["404"]).get_by_text(TEXT["problem.no_such_table"])).to_be_visible()


def test_a_restart_keeps_the_seat_and_an_away_player_can_be_replaced(visit, tmp_path):
    flags = ("--database", f"sqlite:///{tmp_path / 'tables.sqlite'}", "--away-seconds", 1)
    with Server(tmp_path, *flags) as first:
        table, page = Table(first.url, "password", NAMES[:2], least_length=4), visit(url=first.url, expect=NETWORK)
        table.start()
        table.show(page, 0)
        page.locator("#word").fill("half")
        first.kill()
        expect(page.locator(".offline")).to_be_visible()
    with Server(tmp_path, *flags, "--port", first.port):
        expect(page.locator(".offline")).to_have_count(0)
        expect(page.locator("#word")).to_have_value("half")
        expect(page.locator("#word")).to_be_focused()
        button(page, "This table").click()
        button(page, "Let a bot take over").click()
        expect(button(page, "Keep waiting")).to_be_focused()
        button(page, "Let a bot take over").click()
        expect(button(page, "Give me an idea")).to_be_visible()
        assert table.view()["seats"][1]["bot"]
        page.close()


def test_a_player_who_only_waits_is_offered_a_bot_for_the_away_seat(visit, server_url):
    table, page = Table(server_url, "getoutofix", NAMES), visit()
    table.start()
    page.clock.install()
    table.show(page, 1)
    expect(button(page, "Let a bot take over")).to_have_count(0)
    page.route("**/events", lambda _: None)  # a fresh view would give the true time
    page.clock.fast_forward(121_000)
    expect(page.get_by_text("Ana seems to be away.")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")


def test_a_silent_stream_is_replaced_and_so_is_one_that_slept(visit, hidden):
    page = visit()
    page.clock.install()
    hidden.show(page, 1)
    with page.expect_request("**/events"):
        page.clock.fast_forward(36_000)
    expect(page.locator(".offline")).to_have_count(0)
    with page.expect_request("**/events", timeout=20_000):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    hidden.move(2, "turn", index=0)
    hidden.await_on(page)


def test_an_older_view_is_ignored(visit, hidden):
    page, old = visit(), hidden.view(1)
    new = hidden.move(1, "turn", index=0)
    events = "".join(f"data: {json.dumps(view)}\n\n" for view in (new, old))
    page.route("**/events", lambda route: route.fulfill(body=events, content_type="text/event-stream"))
    hidden.show(page, 1)
    expect(page.locator(".offline")).to_be_visible()  # so both were read
    expect(page.locator(".spread .down")).to_have_count(19)


def test_a_move_whose_answer_is_lost_is_sent_again_and_made_once(visit, hidden):
    page, sent = visit(expect=NETWORK), []

    def lose_first_answer(route):
        sent.append((route.request.headers["idempotency-key"], route.request.post_data_json))
        answer = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    version = hidden.skip_to_buying()["version"]
    hidden.show(page, 1)
    page.route("**/moves", lose_first_answer)
    with page.expect_response("**/moves"):
        page.locator(".buy").click()
    assert sent[0] == sent[1]
    assert sent[0][1] == {"move": "buy", "version": version}
    assert hidden.view()["steps"] == 1


@pytest.mark.parametrize("other", [{"move": "buy"}, {"move": "pass"}])
def test_a_purchase_that_races_another_move_pays_for_one_step(visit, hidden, other):
    page = visit(expect=["409"])
    hidden.skip_to_buying()
    hidden.show(page, 1)
    page.route("**/moves", lambda route: (hidden.move(2, **other), route.continue_()), times=1)
    with page.expect_response(lambda answer: answer.status == 409):
        page.locator(".buy").click()
    expect(page.locator(".scene.busy")).to_have_count(0)
    assert hidden.view()["steps"] == 1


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
    assert (sorted(row()), row()[-1]) == (sorted(WORD.upper()), "Y")
    before = row()
    cards.nth(0).drag_to(cards.nth(4))
    assert row() == before[4] + before[1:4] + before[0] + before[5:]
    for place, letter in enumerate(WORD.upper()):
        if row()[place] != letter:
            other = row().index(letter, place)
            cards.nth(place).click()
            cards.nth(other).click()
    button(page, "Use this order").click()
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
