"""A seat through lost answers, restarts and hidden tabs."""

import json

import pytest
from playwright.sync_api import expect

from ..servers import Server
from .browsing import button, expect_phase, set_hidden, texts
from .tables import FEW_LETTERS, NAMES, Table, finished, hidden_word

NETWORK = ["net::ERR_"]


@pytest.fixture
def hidden(server_url):
    return hidden_word(server_url)


def lose_first_answer(page, address):
    """The server gets the request, and the page does not hear."""
    page.route(address, lambda route: (route.fetch(), route.abort()), times=1)


def test_a_restart_keeps_the_seat_the_draft_and_the_time(visit, tmp_path):
    flags = ("--database", f"sqlite:///{tmp_path / 'tables.sqlite'}")
    with Server(tmp_path, *flags) as first:
        table = Table(first.url, "password", NAMES[:2], house=FEW_LETTERS, clock=600)
        page = visit(url=first.url, expect=NETWORK)
        table.start()
        table.draw(0, "CAT")
        table.lay(1, "cot")
        table.show(page, 0)
        page.locator("#word").fill("cat")
        first.kill()
        expect(page.locator(".offline")).to_be_visible()
        stopped = int(page.get_by_role("timer").inner_text())
        page.wait_for_timeout(2000)  # the outage itself
        assert int(page.get_by_role("timer").inner_text()) == stopped
    with Server(tmp_path, *flags, "--port", first.port):
        expect(page.locator(".offline")).to_have_count(0)
        assert abs(int(page.get_by_role("timer").inner_text()) - table.view()["seconds_left"]) < 10
        expect(page.locator("#word")).to_be_focused()
        page.keyboard.press("Enter")
        expect_phase(page, "guessing")
        assert table.view(0)["word"] == "cat"
        page.close()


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


def test_a_move_whose_answer_is_lost_is_made_once(visit, hidden):
    page = visit(expect=NETWORK)
    hidden.skip_to_buying()
    hidden.show(page, 1)
    lose_first_answer(page, "**/moves")
    with page.expect_response("**/moves") as repeated:
        page.locator(".buy").click()
    assert (repeated.value.status, hidden.view()["steps"]) == (200, 1)


def test_a_join_whose_answer_is_lost_takes_one_seat(visit, server_url):
    table, page = Table(server_url, "password", ["Ana"]), visit(expect=NETWORK)
    table.show(page)
    lose_first_answer(page, "**/seats")
    page.get_by_label("Your name").fill("Ana")
    button(page, "Join").click()
    expect(page.locator(".player:has(.you) .name")).to_have_text("Ana 2")
    assert len(table.view()["seats"]) == 2


def test_a_move_that_is_given_up_leaves_a_lasting_sign(visit, hidden):
    page = visit(expect=NETWORK)
    page.clock.install()
    hidden.show(page, 1)
    page.route("**/moves", lambda route: route.abort())
    page.locator(".may-turn").first.click()
    while page.locator(".scene.busy").count():
        page.clock.fast_forward(1000)
    page.clock.fast_forward(10_000)
    expect(page.locator(".notice")).to_have_text(texts()["move.unmade"])
    page.unroute("**/moves")
    page.locator(".may-turn").first.click()
    expect(page.locator(".notice")).to_have_count(0)


def test_a_hidden_tab_gives_up_its_stream_and_still_learns_of_its_turn(visit, server_url):
    table, page = Table(server_url, "getoutofix", NAMES, clock=None), visit(expect=NETWORK)
    table.start()
    page.clock.install()
    table.show(page, 1)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/events")):
        set_hidden(page, True)
    table.move(0, "choose", word="strawberry")
    while "Turn a card" not in page.title():
        page.clock.fast_forward(5000)
    with page.expect_request("**/events"):
        set_hidden(page, False)


def test_a_finished_game_gives_up_its_stream_and_takes_it_up_for_the_next(visit, server_url):
    table, page = finished(server_url), visit(expect=NETWORK)
    page.clock.install()
    table.show(page, 1)
    with page.expect_response(f"**/tables/{table.id}"):
        page.clock.fast_forward(61_000)
    with page.expect_request("**/events"):
        table.start()
    expect_phase(page, "composing")
