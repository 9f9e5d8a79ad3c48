"""The judge: its verdicts in words, secret mode, and that what shows belongs to what was typed."""

import re

import pytest
from playwright.sync_api import expect

from .browsing import SlowLine, button, enter, judge, open_tab, store, stored, texts

TEXT = texts()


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
        ("pizzazz", "refusal.miscounted"),
        ("recieve", "reason.unknown_word"),
    ):
        expect(judge(page, word).locator(".reason")).to_contain_text(german[key])
    button(page, "receive").click()
    expect(page.locator(".valid .spelling")).to_have_text("receive")
    page.get_by_role("radio", name="Getoutofix").check()
    expect(page.locator(".reason")).to_contain_text(german["length.getoutofix"])


@pytest.mark.parametrize(
    ("language", "typed", "told"),
    [
        ("de", "paris", "Paris is a name"),
        ("en", "pdf", "abbreviation"),
        ("de", "Nuß", "Today it is written Nuss."),
        ("en", "shit", "family mode"),
    ],
)
def test_a_refusals_note_is_put_into_words(visit, language, typed, told):
    expect(judge(visit(), typed, language).locator(".reason")).to_contain_text(told)


def test_compounds_count_and_rude_words_do_not_until_the_house_says_otherwise(visit):
    page = visit()
    expect(judge(page, "Tischwolke", "de")).to_contain_class("valid")
    store(page, "house", compounds=False, family=False)
    expect(judge(page, "Tischwolke").locator(".reason")).to_have_text(TEXT["note.compound"])
    expect(judge(page, "shit", "en").locator(".remark")).to_have_text(TEXT["note.offensive"])


def test_a_ban_is_told_as_a_ban_and_an_unknown_word_can_be_allowed(visit):
    page = visit()
    store(page, "house", languages={"en": {"deny": ["cat"]}})
    expect(judge(page, "cat").locator(".reason")).to_have_text(TEXT["note.denied"])
    expect(button(page, TEXT["judge.allow"])).to_have_count(0)
    expect(judge(page, "zorble").locator(".reason")).to_have_text(TEXT["reason.unknown_word"])
    button(page, TEXT["judge.allow"]).click()
    expect(page.locator(".valid .spelling")).to_have_text("zorble")
    assert stored(page, "house")["languages"]["en"]["allow"] == ["zorble"]


def test_only_our_own_deck_may_be_miscounted(visit):
    page = visit()
    expect(judge(page, "pizzazz").get_by_role("heading", level=2)).to_have_text("A real word")
    page.get_by_role("link", name="Count my cards").click()
    expect(page.locator("#cards h2")).to_be_in_viewport()
    page.get_by_role("textbox", name="Z", exact=True).fill("3")
    open_tab(page, "judge")
    expect(page.locator(".refused .reason")).to_have_text(f"{TEXT['reason.not_in_deck']} Missing: Z.")


def test_the_judge_takes_a_hand_and_shows_its_blank(visit):
    page = visit()
    page.get_by_role("switch", name="Only with my cards").check()
    page.locator("#cards").fill("pizzazx?")
    expect(judge(page, "pizzazz").locator(".sayings li")).to_have_text([re.compile("This blank is Z")])
    expect(page.locator(".valid .card.blank")).to_have_count(1)
    expect(judge(page, "dog").locator(".reason")).to_contain_text(TEXT["reason.not_in_hand"])
    enter(page, "cards", "c4t")
    expect(page.get_by_role("alert")).to_contain_text("Enter up to")
    expect(page.locator(".verdict")).to_have_count(0)


def test_a_verdict_goes_when_its_word_does(visit):
    page = visit()
    judge(page, "cat")
    page.locator("#word").fill("dogz")
    expect(page.locator(".verdict")).to_have_count(0)
    page.get_by_role("radio", name="Spelling").check()
    expect(page.locator(".verdict, [aria-busy]")).to_have_count(0)
    line = SlowLine(page, "**/check")
    enter(page, "word", "dogz")
    expect(page.get_by_text(TEXT["judge.busy"])).to_be_visible()
    enter(page, "word", "dog")
    line.release()
    expect(page.locator(".valid .spelling")).to_have_text("dog")
    page.reload()
    expect(page.locator(".valid .spelling")).to_have_text("dog")


def test_a_masked_word_is_nowhere_until_asked_for(visit):
    page = visit()
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.get_by_role("switch", name="Keep it secret").check()
    expect(judge(page, "crepes", "fr").get_by_role("img")).to_have_accessible_name("6 cards face down")
    expect(page.locator("#word")).to_have_css("-webkit-text-security", "disc")
    assert not re.search("cr[eê]p|Ê", page.content() + page.evaluate("JSON.stringify(localStorage)") + str(addresses))
    button(page, "Show the word").click()
    expect(page.locator(".spelling")).to_have_text("crêpes")
    expect(judge(page, "paris", "de").locator(".reason")).to_contain_text("This word is a name")
    expect(page.locator(".letter")).to_have_count(0)


def test_a_secret_with_a_slip_can_be_shown_and_is_gone_when_secrecy_ends(visit):
    page = visit()
    page.get_by_role("switch", name="Keep it secret").check()
    judge(page, "c4t")
    button(page, "Show the word").click()
    expect(page.locator("#word")).to_have_css("-webkit-text-security", "none")
    judge(page, "cat")
    page.get_by_role("switch", name="Keep it secret").uncheck()
    expect(page.locator("#word")).to_have_value("")
    expect(page.locator(".verdict")).to_have_count(0)
    assert "cat" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_word_has_a_meaning_and_a_lemma_with_nothing_installed(visit, referee):
    meaning = judge(visit(), "yeux", "fr").locator(".meaning")
    expect(meaning.locator(".grammar")).to_contain_text("noun, a form of œil")
    expect(meaning).to_contain_text(referee.define("yeux", "fr")[0].text)


def test_an_open_page_learns_of_new_definitions_and_shows_them_as_text(visit):
    page = visit()
    page.clock.install()
    page.reload()
    meaning = judge(page, "zeugma").locator(".meaning")
    meaning.get_by_text(TEXT["meaning.get_more"]).click()
    expect(meaning.locator("code")).to_have_text("lexicon define --install -l en")
    sense = {"lemma": "zeugma", "text": "<b>a yoke</b>", "kind": "definition", "language": "en", "source": "A book"}
    page.route("**/v1/define", lambda route: route.fulfill(json={"senses": [sense]}))
    page.clock.fast_forward(21_000)
    expect(meaning.locator("li")).to_have_text("<b>a yoke</b>")
    expect(meaning).to_contain_text("Source: A book")


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "turn-over")])
def test_cards_turn_over_unless_motion_is_reduced(visit, motion, animation):
    expect(judge(visit(reduced_motion=motion), "cat").locator(".sides").first).to_have_css("animation-name", animation)
