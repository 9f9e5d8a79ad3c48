"""A table from one game to the next: who sits, in which language, who hosts and who is away."""

from playwright.sync_api import expect

from ..servers import Server
from .browsing import button, confirm, enter, expect_phase, texts
from .tables import FEW_LETTERS, NAMES, Table, finished, hidden_word

TEXT = texts()
LATER = "by => { const now = performance.now.bind(performance); performance.now = () => now() + by }"


def test_a_child_plays_french_against_english(visit, server_url):
    table, child = Table(server_url, "password", ["Gran"], house={"decks": {"password": "A20 E20 N20 T20"}}), visit()
    table.show(child)
    child.get_by_label(TEXT["join.language"]).select_option("fr")
    enter(child, "name", "Zoé")
    expect(child.get_by_label("Language of Zoé")).to_have_value("fr")
    table.tokens.append(child.evaluate("JSON.parse(localStorage['lexicon.seats']).held[0].token"))
    table.start()
    table.draw(1, "ANE")
    table.draw(0, "TEN")
    table.await_on(child)
    child.locator("#word").fill("ane")
    expect(child.locator(".accepted")).to_have_text("âne")
    button(child, "Lay it").click()
    child.locator(".words").wait_for()
    table.lay(0, "ten")
    expect(child.locator(".word .language")).to_have_text(["English", "Français"])
    expect(child.locator(".key.vowel")).to_have_text(list("AEIOU"))


def test_between_games_people_join_and_the_host_changes_the_game(visit, server_url):
    table, host, late = finished(server_url), visit(), visit()
    table.add_bot()
    table.show(host, 0)
    table.show(late)
    expect(host.locator(".history")).to_contain_text("Ana calls A")
    enter(late, "name", "Cy")
    expect(late.locator(".starter")).to_have_text("Ana can start another game.")
    button(host, TEXT["end.change"]).click()
    button(host, "Remove Bot 1").click()
    confirm(host, "Remove")
    host.get_by_text(TEXT["rules.change"]).click()
    host.get_by_role("radio", name="Getoutofix").click()
    host.get_by_label("First scribe").select_option(label="Cy")
    host.get_by_label(TEXT["rules.language"]).select_option("de")
    host.get_by_role("switch", name="Family mode").click()
    expect(late.locator(".rules")).to_contain_text("Family mode")
    expect(late.locator(".seats .name")).to_have_text(["Ana", "Ben", "Cy"])
    expect(late.locator(".finale h2")).to_have_text("Ana wins!")
    button(host, "Start the game").click()
    expect(late.locator(".status h2")).to_have_text(TEXT["now.choose"])
    expect(late.locator(".bar")).to_contain_text("Deutsch")


def test_wins_are_tallied_and_a_replaced_player_gets_the_seat_back(visit, server_url):
    table, page = finished(server_url), visit()
    table.start()
    table.lay(0, "cat")
    table.lay(1, "cat")
    table.call("CA")
    table.request("DELETE", "/seats/0", 0)
    table.show(page)
    expect(page.locator(".tally li")).to_contain_text(["2 wins"])
    button(page, "I’m Ana, and I’m back").click()
    expect(page.locator(".seats li:has(.you) .wins")).to_have_accessible_name("2 wins")
    assert [seat["bot"] for seat in table.view()["seats"]] == [None, None]


def test_the_host_role_passes_on_and_an_away_player_is_warned_and_replaced(visit, tmp_path):
    with Server(tmp_path, "--away-seconds", 4) as server:
        ben, cy = visit(url=server.url), visit(url=server.url, expect=["401"])
        table = Table(server.url, "password", NAMES, house=FEW_LETTERS, clock=None)
        for page, seat in ((ben, 1), (cy, 2)):
            table.show(page, seat)
        button(ben, "Start the game").click()
        expect_phase(cy, "composing")
        table.lay(0, "cat")
        table.lay(1, "cat")
        expect(cy.locator(".notice")).to_have_text(TEXT["away.now"])
        button(ben, "Cy seems to be away.").click()
        expect(button(ben, "Keep waiting")).to_be_focused()
        confirm(ben, "Let a bot take over")
        expect(ben.locator(".notice")).to_have_text("A bot now plays for Cy.")
        expect(cy.locator(".notice")).to_have_text(TEXT["problem.no_seat"])
        ben.close()
        cy.close()


def test_the_warning_comes_before_the_offer_and_many_absentees_make_one_notice(visit, server_url):
    table, scribe, guesser = hidden_word(server_url, [*NAMES, "Di"]), visit(), visit()
    table.turn_until(lambda view: view["loose"])
    for page, seat in ((scribe, 0), (guesser, 1)):
        table.show(page, seat)
    expect(guesser.locator(".notice")).to_have_count(0)
    board = scribe.locator(".spread").bounding_box()
    for page, seconds, told in ((guesser, 95, TEXT["away.soon"]), (scribe, 121, "3 players seem to be away.")):
        page.evaluate(LATER, seconds * 1000)
        expect(page.locator(".notice")).to_have_text(told)
    assert scribe.locator(".spread").bounding_box() == board
