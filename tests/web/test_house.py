"""House rules: their editors, and their way into a file, a link and a table."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .browsing import SlowLine, button, confirm, enter, judge, open_tab, store, stored, texts

TEXT = texts()
SAMPLE = Path(__file__).parents[1] / "samples" / "house-rules-v1.json"
RULES = json.loads(SAMPLE.read_text(encoding="utf-8"))


def allowed(page, language="en"):
    return stored(page, "house")["languages"][language]["allow"]


def test_bad_entries_are_refused_in_sight_and_nothing_is_lost(visit):
    page = visit("#/house", expect=["422"])
    for field, entry, fault in (
        ("allow", "c4t", "“c4t” isn’t a word"),
        ("pairs", "B=B", "two different"),
        ("pairs", "A=B B=C C=D D=E E=F F=G", "six letters"),
        ("deck", "A1 A2", "each letter once"),
    ):
        enter(page, field, entry)
        expect(page.get_by_role("alert").filter(has_text=fault)).to_be_in_viewport()
        expect(page.locator(f"#{field}")).to_have_value(entry)
    kept = stored(page, "house")
    assert (kept["decks"], kept["languages"]) == ({}, {"en": {"allow": [], "deny": [], "pairs": None}})


def test_house_rules_are_kept_and_reach_the_judge_and_tables_by_language(visit):
    page = visit("#/house")
    enter(page, "allow", "Pikachu")
    enter(page, "deny", "cat")
    page.get_by_role("textbox", name="Z", exact=True).fill("4")  # and not left
    page.reload()
    expect(page.get_by_text("82 cards")).to_be_visible()
    page.locator("#language").select_option("fr")
    enter(page, "allow", "Titeuf")
    open_tab(page, "judge")
    expect(judge(page, "pikachu", "en").locator(".spelling")).to_have_text("Pikachu")
    expect(judge(page, "titeuf")).to_contain_class("refused")
    expect(judge(page, "cat")).to_contain_class("refused")
    expect(judge(page, "pizzazz")).to_contain_class("valid")
    open_tab(page, "play")
    with page.expect_response("**/house") as answer:
        button(page, "Play the bots").first.click()
    house = answer.value.json()
    assert house["allow"] == {"en": ["Pikachu"], "fr": ["Titeuf"]}
    assert (house["decks"]["password"][-2:], house["offensive"], house["compounds"]) == ("Z4", False, True)


def test_two_quick_edits_on_a_slow_line_both_hold_and_a_removal_can_be_undone(visit):
    page = visit("#/house")
    line = SlowLine(page, "**/check")
    enter(page, "allow", "zorble")
    enter(page, "allow", "quib")
    line.release()
    button(page, "Remove zorble").click()
    assert allowed(page) == ["quib"]
    button(page, "Put zorble back").click()
    assert allowed(page) == ["quib", "zorble"]


def test_a_phrase_a_clash_and_a_small_deck_get_warnings(visit):
    page = visit("#/house")
    enter(page, "allow", "pomme de terre")
    expect(page.get_by_role("dialog")).to_contain_text("would be saved as 3 separate words")
    confirm(page, "Cancel")
    expect(page.locator(".allow .chip")).to_have_count(0)
    enter(page, "allow", "zorble, quib")
    enter(page, "deny", "Quib")
    expect(page.locator(".clash")).to_have_text("In both lists: quib. The ban wins.")
    enter(page, "deck", "A10 T9")
    expect(page.locator(".shortage")).to_contain_text("at least 20 cards")
    button(page, TEXT["deck.reset"]).click()
    assert stored(page, "house")["decks"] == {"password": "A10 T9"}
    confirm(page, TEXT["deck.reset"])
    expect(page.get_by_text("80 cards")).to_be_visible()
    open_tab(page, "judge")
    expect(judge(page, "quib").locator(".reason")).to_have_text(TEXT["note.denied"])


def test_the_sample_file_opens_and_is_saved_again_unchanged(visit):
    page = visit("#/house")
    store(page, "house", languages={"en": {"allow": ["zorble"]}})
    page.locator("#file").set_input_files(SAMPLE)
    confirm(page, "Replace mine")
    expect(page.get_by_role("dialog")).to_contain_text(TEXT["share.replace_warning"])
    confirm(page, "Replace mine")
    expect(page.get_by_role("dialog")).to_have_count(0)
    with page.expect_download() as download:
        button(page, "Save to a file").click()
    assert json.loads(download.value.path().read_text(encoding="utf-8")) == RULES


def test_a_link_carries_the_rules_and_nothing_is_taken_unasked(visit, server_url):
    sender = visit("#/house")
    store(sender, "house", **RULES)
    button(sender, "Share by link").click()
    link = sender.get_by_role("dialog").get_by_role("textbox").input_value()
    friend = visit(link.removeprefix(f"{server_url}/"))
    store(friend, "house", languages={"fr": {"allow": ["Obélix"]}})
    expect(friend.get_by_role("dialog")).to_contain_text("Titeuf, Astérix")
    assert allowed(friend, "fr") == ["Obélix"]
    confirm(friend, "Add to mine")
    expect(friend.locator(".toast")).to_have_text("Saved")
    assert allowed(friend, "fr") == ["Obélix", "Titeuf", "Astérix"]
    assert stored(friend, "house")["decks"] == RULES["decks"]
    expect(visit(link.removeprefix(f"{server_url}/")[:-20]).get_by_role("alert")).to_have_text(TEXT["share.unreadable"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_notepad_saved_opens(visit, encoding):
    page, text = visit("#/house"), SAMPLE.read_text(encoding="utf-8").replace("\n", "\r\n")
    page.locator("#file").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": text.encode(encoding)})
    expect(page.get_by_role("dialog")).to_contain_text("Astérix")


def test_a_file_that_holds_no_rules_changes_nothing(visit):
    page = visit("#/house")
    for content, fault in (
        ("", "unreadable"),
        (json.dumps(RULES | {"version": 2}), "newer"),
        (json.dumps(RULES | {"languages": {"fr": {"allow": "chat"}}}), "unreadable"),
        (json.dumps(RULES | {"version": 3}), "newer"),
        (json.dumps(RULES | {"decks": {"password": "A1 A2"}}), "unreadable"),
    ):
        page.locator("#file").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": content.encode()})
        expect(page.get_by_role("alert")).to_have_text(TEXT[f"share.{fault}"])
    assert page.evaluate("localStorage.getItem('lexicon.house')") is None
