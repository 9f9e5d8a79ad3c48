"""The screens for people with the real cards: the judge, scribe words, the hand and house rules."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ..support import LANGUAGES
from .browsing import Table, button, store, stored, texts

TEXT = texts()
SAMPLE = Path(__file__).parents[1] / "samples" / "browser-v1.json"


def judge(page, word, language=None):
    if language:
        page.locator("#language").select_option(language)
    page.locator("#word").fill(word)
    with page.expect_response(
        lambda answer: answer.url.endswith("/check") and answer.request.post_data_json["word"] == word
    ):
        page.keyboard.press("Enter")
    return page.locator(".verdict")


def test_a_word_shows_its_spelling_cards_and_announcements(visit):
    verdict = judge(visit(), "CREPES", "fr")
    expect(verdict.get_by_role("heading", level=2)).to_have_text("It counts")
    expect(verdict.locator(".spelling")).to_have_text("crêpes")
    expect(verdict.get_by_role("img")).to_have_accessible_name("C, R, E as Ê, P, E, S")
    expect(verdict.locator(".sayings li")).to_have_text(["Card 3: “This E is Ê”"])


@pytest.mark.parametrize(
    ("language", "typed", "reading", "cards"),
    [
        ("es", "ANO", "año", "A, N as Ñ, O"),
        ("de", "strase", None, "S, T, R, A, S as ß, E"),
        ("es", "girafa", None, "G as J, I, R, A, F, A"),
    ],
)
def test_readings_and_stand_ins(visit, language, typed, reading, cards):
    verdict = judge(visit(), typed, language)
    if reading:
        button(verdict, reading).click()
        expect(verdict.locator(".spelling")).to_have_text(reading)
    expect(verdict.get_by_role("img")).to_have_accessible_name(cards)


def test_refusals_say_why_in_the_interfaces_language(visit):
    page, german = visit(locale="de-AT"), texts("de")
    page.locator("#language").select_option("en")
    for word, key in (
        ("", "reason.empty"),
        ("c4t", "reason.not_letters"),
        ("a", "reason.too_short"),
        ("pizzazz", "deck.ours"),
        ("recieve", "reason.unknown_word"),
    ):
        expect(judge(page, word).locator(".reason")).to_contain_text(german[key])
    button(page, "receive").click()
    expect(page.locator(".valid .spelling")).to_have_text("receive")
    page.get_by_role("radio", name="Getoutofix").check()
    expect(page.locator(".reason")).to_contain_text(german["length.getoutofix"])


def test_a_masked_word_is_nowhere_until_asked_for(visit):
    page = visit()
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.get_by_role("switch").check()
    expect(judge(page, "crepes", "fr").get_by_role("img")).to_have_accessible_name("6 cards face down")
    expect(page.locator("#word")).to_have_css("-webkit-text-security", "disc")
    assert not re.search("cr[eê]p|Ê", page.content() + page.evaluate("JSON.stringify(localStorage)") + str(addresses))
    button(page, "Show the word").click()
    expect(page.locator(".spelling")).to_have_text("crêpes")
    expect(judge(page, "zigzaguez").locator(".reason")).to_have_text(
        f"{TEXT['reason.not_in_deck']} {TEXT['deck.ours']}"
    )
    expect(page.locator(".letter")).to_have_count(0)


def test_a_meaning_shows_its_source_as_text(visit):
    def installed(route):
        catalogue = route.fetch().json()
        route.fulfill(json=catalogue | {"languages": [each | {"definitions": True} for each in catalogue["languages"]]})

    page = visit()
    sense = {"lemma": "cat", "text": "<b>a pet</b>", "kind": "definition", "language": "en", "source": "A glossary"}
    page.route("**/v1/languages", installed)
    page.route("**/v1/define", lambda route: route.fulfill(json={"senses": [sense]}))
    page.reload()
    expect(judge(page, "cats").locator(".meaning")).to_have_text("cat <b>a pet</b>Source: A glossary")


def test_the_interface_follows_the_browser_and_is_apart_from_the_game(visit):
    page = visit(locale="pt-BR")
    expect(page.locator("h1")).to_have_text(texts("pt")["judge.title"])
    page.locator("#language").select_option("it")
    for language in LANGUAGES:
        page.locator(".interface select").select_option(language)
        expect(page.locator("h1")).to_have_text(texts(language)["judge.title"])
        expect(page.locator("html")).to_have_attribute("lang", language)
    page.locator(".interface select").select_option("fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.reload()
    expect(page.locator("h1")).to_have_text(texts("fr")["judge.title"])
    expect(page.locator("#language")).to_have_value("it")
    expect(visit(locale="ja-JP").locator("h1")).to_have_text(TEXT["judge.title"])


def test_scribe_words_show_only_on_a_tap(visit, referee):
    page = visit("#/scribe")
    with page.expect_response(lambda answer: "hard" in (answer.request.post_data or "")) as drawn:
        page.get_by_role("radio", name="Hard").check()
    word = drawn.value.json()["words"][1]
    expect(page.locator(".card.down")).to_have_count(30)
    assert word not in page.content()
    button(page, "Show word 2").click()
    expect(page.locator(".spelling")).to_have_text(word)
    assert referee.check(word, "en", rules="getoutofix")
    button(page, word).click()
    expect(page.locator(".letter")).to_have_count(0)


def test_words_from_a_hand(visit, referee):
    page = visit("#/hand")
    page.locator("#cards").fill("ab????")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("no more than 3")
    page.locator("#cards").fill("r, e, t, a, i, n ?")
    page.keyboard.press("Enter")
    words = referee.words_from("RETAIN?", "en")
    expect(page.locator(".chip")).to_have_text(words[:60])
    button(page, "More words").click()
    expect(page.locator(".chip")).to_have_text(words[:120])
    button(page, words[0]).click()
    expect(page.get_by_role("dialog")).to_contain_text("lexicon define --install -l en")


def test_house_rules_are_kept_and_reach_the_judge_and_tables(visit):
    page = visit("#/house", expect=["422"])
    expect(page.locator(".callout")).to_contain_text(TEXT["deck.ours"])
    for field, entry, fault in (
        ("allow", "c4t", "“c4t” isn’t a word"),
        ("pairs", "B=B", "two different"),
        ("pairs", "A=B B=C C=D D=E E=F F=G", "six letters"),
        ("deck", "A1 A2", "each letter once"),
    ):
        page.locator(f"#{field}").fill(entry)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert").filter(has_text=fault)).to_be_visible()
    assert page.evaluate("localStorage.getItem('lexicon.house')") is None
    for field, word in (("allow", "Pikachu"), ("deny", "cat")):
        page.locator(f"#{field}").fill(word)
        page.keyboard.press("Enter")
        expect(button(page, f"Remove {word}")).to_be_visible()
    page.get_by_role("textbox", name="Z", exact=True).fill("4")
    page.keyboard.press("Tab")
    expect(page.get_by_text("82 cards")).to_be_visible()
    page.reload()
    page.get_by_role("link", name="Judge").click()
    expect(judge(page, "pikachu").locator(".spelling")).to_have_text("Pikachu")
    expect(judge(page, "cat")).to_contain_class("refused")
    expect(judge(page, "pizzazz")).to_contain_class("valid")
    page.get_by_role("link", name="Play").click()
    with page.expect_response("**/house") as house:
        button(page, "Play the bots").first.click()
    assert (house.value.json()["allow"], house.value.json()["decks"]["password"][-2:]) == (["Pikachu"], "Z4")


def test_what_the_first_release_stored_still_opens(visit, server_url):
    table, page = Table(server_url, "password", ["Ana", "Lucía"], "es"), visit()
    sample = (
        SAMPLE.read_text(encoding="utf-8").replace("SAMPLE-TABLE", table.id).replace("SAMPLE-TOKEN", table.tokens[1])
    )
    for key, record in json.loads(sample).items():
        store(page, key.removeprefix("lexicon."), **record)
    page.reload()
    expect(judge(page, "pikachu").locator(".spelling")).to_have_text("Pikachu")
    expect(judge(page, "perro")).to_contain_class("refused")
    expect(judge(page, "nuebe").locator(".spelling")).to_have_text("nueve")
    page.get_by_role("link", name="House", exact=True).click()
    expect(page.get_by_text("84 cards")).to_be_visible()
    table.show(page)
    expect(page.locator(".player:has(.you) .name")).to_have_text("Lucía")


@pytest.mark.parametrize("text", ['{"version": 2, "decks": 7}', "{damaged"])
def test_an_unreadable_record_is_set_aside_not_lost(visit, text):
    page = visit("#/house")
    page.evaluate("text => localStorage.setItem('lexicon.house', text)", text)
    page.reload()
    page.get_by_role("switch").uncheck()
    assert stored(page, "house")["dictionary"] is False
    assert page.evaluate("localStorage.getItem('lexicon.house.unread')") == text


def test_a_browser_that_refuses_storage_is_told_so_and_still_works(visit):
    page = visit("#/house")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full') } }")
    page.get_by_role("switch").uncheck()
    expect(page.locator(".toast")).to_have_text(TEXT["house.unsaved"])
    page.get_by_role("link", name="Judge").click()
    expect(judge(page, "qwerta")).to_contain_text(TEXT["judge.unchecked"])


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "turn-over")])
def test_cards_turn_over_unless_motion_is_reduced(visit, motion, animation):
    expect(judge(visit(reduced_motion=motion), "cat").locator(".sides").first).to_have_css("animation-name", animation)
