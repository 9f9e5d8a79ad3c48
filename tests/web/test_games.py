"""Whole games, played through the page alone."""

import time

import pytest
from playwright.sync_api import TimeoutError as GoneError
from playwright.sync_api import expect

from .browsing import DESKTOP, HOME_NAME, button, expect_idle, expect_phase, stored

HOST = "<i>Ana</i>"
WORDS = ["basketball", "strawberry"]


@pytest.fixture
def sit_down(visit, server_url):
    """Two browsers and a bot at a table, on an address that is no secure context."""

    def start(game):
        url = server_url.replace("127.0.0.1", HOME_NAME)
        host = visit("#/play", url=url, viewport=DESKTOP, expect=["409"])
        assert host.evaluate("isSecureContext") is False
        box = host.locator(f"#{game}")
        box.locator("summary").click()
        box.get_by_label("Bot pace").select_option(label="Quick")
        box.get_by_label("Clock").select_option(label="No clock")
        button(box, "Invite friends").click()
        expect(host.locator("#name")).to_be_focused()
        host.keyboard.type(HOST)
        button(box, "Invite friends").click()
        link = host.get_by_role("textbox", name="Link to this table").input_value()
        assert link == f"{url}/#/table/{stored(host, 'seats')['held'][0]['table']}"
        button(host, "Copy the link").click()
        expect(host.locator(".toast")).to_have_text("Link copied")
        guest = visit(link.removeprefix(f"{url}/"), url=url, has_touch=True, expect=["409"])
        expect(guest.get_by_role("heading", name=f"{HOST} invites you to play")).to_be_visible()
        guest.get_by_label("Your name").fill("Ben")
        button(guest, "Join").click()
        expect(host.locator(".name")).to_have_text([HOST, "Ben"])
        button(host, "Add a bot").click()
        expect(guest.locator(".name")).to_have_text([HOST, "Ben", "Bot 1"])
        expect_idle(host)
        button(host, "Start the game").click()
        return host, guest

    return start


def press(page, selector):
    """Press the first such button, if the page offers one."""
    offered = page.locator(f"{selector}:not([aria-disabled])")
    if not offered.count():
        return False
    try:
        offered.first.click(timeout=5000)
    except GoneError:  # someone else moved while it settled
        return False
    expect_idle(page)
    return True


def play_until(pages, done, step):
    deadline = time.monotonic() + 300
    while not done():
        assert time.monotonic() < deadline
        if not any([step(page) for page in pages]):  # noqa: C419 (each page gets its step)
            pages[0].wait_for_timeout(50)


def word_in_hand(page, referee):
    """Swap cards until they spell a word of five or more."""
    cards = page.locator(".hand-cards .letter")
    expect(cards).to_have_count(10)
    for swaps in range(100):
        words = [word for word in referee.words_from("".join(cards.all_text_contents()), "en") if word.isascii()]
        if swaps and words and len(words[0]) >= 5:
            return words[0]
        page.locator(".pile:not([aria-disabled])").first.click()
        page.locator(".hand-cards button").nth(swaps % 10).click()
        expect_idle(page)
    raise AssertionError("no word in a hundred swaps")


def reload_into_seat(page, name):
    page.reload()
    expect(page.locator(".player:has(.you) .name")).to_have_text(name)


def test_password_between_two_browsers_and_a_bot(sit_down, referee):
    host, guest = pages = sit_down("password")
    tapped, typed = word_in_hand(guest, referee), word_in_hand(host, referee)
    host.locator("#word").fill("zzzzq")
    host.keyboard.press("Enter")
    expect(host.get_by_role("alert")).to_contain_text("isn’t in the dictionary")
    host.locator("#word").fill(typed[:3])
    for letter in tapped.upper():
        guest.locator(".hand-cards").get_by_role("button", name=letter, exact=True, pressed=False).last.tap()
    expect(guest.locator(".accepted")).to_have_text(tapped)
    button(guest, "Lay it").tap()
    expect(host.locator(".history")).to_contain_text(f"Ben lays a word of {len(tapped)} cards.")
    host.keyboard.type(typed[3:])  # the update left the focus and the text alone
    expect(host.locator(".accepted")).to_have_text(typed)
    host.keyboard.press("Enter")

    expect_phase(guest, "guessing")
    expect(guest.locator(".word .letter")).to_have_count(3)
    reload_into_seat(guest, "Ben")
    button(guest, "See my word").click()
    expect(guest.locator(".word:has(.you) .ghost")).to_have_text(list(tapped.upper()))
    guest.keyboard.press("q")
    expect(host.locator(".history")).to_contain_text("Ben calls Q")
    expect_idle(guest)
    play_until(pages, lambda: host.locator(".finale").count(), lambda page: press(page, ".key"))

    for page in pages:
        expect(page.locator(".standing")).to_have_count(3)
        assert {tapped, typed} <= set(page.locator(".spelling").all_text_contents())
        expect(page.locator(".winner")).to_have_count(1)
    button(host, "Play again").click()
    expect_phase(guest, "composing")
    expect(guest.locator("#word")).to_have_value("")


def test_getoutofix_between_two_browsers_and_a_bot(sit_down):
    host, guest = pages = sit_down("getoutofix")

    def step(page):
        return press(page, ".recap .primary") or press(page, ".pass") or press(page, ".may-turn")

    for scribe, guesser, word in zip(pages, pages[::-1], WORDS, strict=True):
        play_until(pages, scribe.locator("#word").count, lambda page: press(page, ".recap .primary"))
        scribe.locator("#word").fill(word)
        button(scribe, "Hide it").click()
        expect_phase(guesser, "turning")
        assert word not in guesser.content()
        play_until([guesser], guesser.locator(".rack .letter").count, step)
        reload_into_seat(guest, "Ben")
        guesser.locator("#guess").fill(word.upper())
        guesser.keyboard.press("Enter")
        expect(scribe.locator(".recap .spelling")).to_have_text(word)

    # In the bot's round the guest turns the cards and the host buys, so the two never race for a move.
    def turn_or_pass(page):
        passed = press(page, ".recap .primary") or press(page, ".felt.turning ~ .guessing .pass")
        return passed or (page is guest and press(page, ".may-turn"))

    expect_phase(host, "turning")
    play_until(pages, host.locator(".felt.buying").count, turn_or_pass)
    host.locator("#guess").fill("aaaaaaaaaa")
    host.keyboard.press("Enter")
    expect(guest.locator(".history")).to_contain_text(f"{HOST} tries AAAAAAAAAA: no.")
    expect(host.get_by_text("2 guesses left")).to_be_visible()
    play_until([host], host.locator(".finale").count, lambda page: press(page, ".buy"))
    for page in pages:
        expect(page.locator(".finale h2")).to_have_text("Bot 1 wins!")
        assert page.locator(".spelling").all_text_contents()[1:] == WORDS


@pytest.mark.parametrize(("game", "phase"), [("password", "composing"), ("getoutofix", "choosing")])
def test_a_game_against_bots_is_two_taps_away(visit, game, phase):
    page = visit(has_touch=True)
    page.get_by_role("link", name="Play").tap()
    button(page.locator(f"#{game}"), "Play the bots").tap()
    expect_phase(page, phase)
    page.get_by_role("link", name="Back").tap()
    page.locator(".recent").tap()
    expect(page.locator(".status")).to_contain_class("mine")


def test_a_word_can_be_laid_by_keyboard_alone(visit):
    page = visit(viewport=DESKTOP)

    def tab_to(control):
        control.wait_for()
        for _ in range(60):
            page.keyboard.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                return
        raise AssertionError(f"Tab does not reach {control}")

    for control in (
        page.get_by_role("link", name="Play"),
        button(page, "Play the bots").first,
        button(page, "Give me an idea"),
    ):
        tab_to(control)
        page.keyboard.press("Enter")
    page.locator(".accepted").wait_for()
    tab_to(button(page, "Lay it"))
    page.keyboard.press("Enter")
    expect(page.locator(".status h2")).to_be_focused()
    expect(page.locator("#spoken")).to_contain_text("Your turn")
    tab_to(button(page, "A"))
    for key in ("ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    expect(button(page, "O")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.locator(".history")).to_contain_text("Player calls O")


def test_table_options_reach_the_table(visit):
    page = visit("#/play")
    box = page.locator("#getoutofix")
    box.locator("summary").click()
    for label, option in (
        ("Clock", "40 seconds"),
        ("First scribe", "Seat 4"),
        ("Bot level", "Hard"),
        ("Bot pace", "Relaxed"),
    ):
        box.get_by_label(label).select_option(label=option)
    with page.expect_response("**/start") as started:
        button(box, "Play the bots").click()
    view = started.value.json()
    assert view["options"] == {"clock": 40, "first_scribe": 3, "bot_pace": 3, "appeals": True}
    assert [seat["bot"] for seat in view["seats"]] == [None, "hard", "hard", "hard"]


def test_inviting_friends_seats_the_bots_that_were_chosen_and_tables_are_told_apart(visit):
    page = visit("#/play")
    page.get_by_label("Your name").fill("Ana")
    box = page.locator("#password")
    button(box, "Invite friends").click()
    expect(page.locator(".name")).to_have_text(["Ana"])
    expect(page.locator(".rules")).to_contain_text("Family mode")
    page.get_by_role("link", name="Back").click()
    box.locator("summary").click()
    box.get_by_label("Number of bots").select_option("2")
    button(box, "Invite friends").click()
    expect(page.locator(".name")).to_have_text(["Ana", "Bot 1", "Bot 2"])
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".recent b")).to_have_text(["Table 2 · Password", "Table 1 · Password"])
    expect(page.locator(".recent").first).to_contain_text("With Bot 1 and Bot 2")
