"""The page in its surroundings: languages, storage, a sub-path and a rate limit."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ..servers import Server
from ..support import LANGUAGES
from .browsing import button, enter, expect_phase, judge, open_tab, store, stored, texts
from .tables import Table

TEXT = texts()
SAMPLE = Path(__file__).parents[1] / "samples" / "browser-v1.json"


def test_the_words_follow_the_pages_language(visit):
    page = visit()
    for language in LANGUAGES:
        page.locator(".interface select").select_option(language)
        expect(page.locator("#language")).to_have_value(language)


def test_the_interface_follows_the_browser_and_can_be_set_apart_from_the_words(visit):
    page = visit(locale="pt-BR")
    expect(page.locator("h1")).to_have_text(texts("pt")["judge.title"])
    page.locator("#language").select_option("it")
    for language in ("de", "en", "es", "fr", "pt"):
        page.locator(".interface select").select_option(language)
        expect(page.locator("h1")).to_have_text(texts(language)["judge.title"])
        expect(page.locator("html")).to_have_attribute("lang", language)
    page.locator(".interface select").select_option("fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.reload()
    expect(page.locator("h1")).to_have_text(texts("fr")["judge.title"])
    expect(page.locator("#language")).to_have_value("it")
    expect(visit(locale="ja-JP").locator("h1")).to_have_text(TEXT["judge.title"])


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
    open_tab(page, "play")
    expect(page.locator("#name")).to_have_value("Lucía")
    table.show(page)
    expect(page.locator(".player:has(.you) .name")).to_have_text("Lucía")


@pytest.mark.parametrize("text", ['{"version": 2, "decks": 7}', "{damaged"])
def test_an_unreadable_record_is_set_aside_not_lost(visit, text):
    page = visit("#/house")
    page.evaluate("text => localStorage.setItem('lexicon.house', text)", text)
    page.reload()
    page.get_by_role("switch", name=TEXT["house.dictionary"]).uncheck()
    assert stored(page, "house")["dictionary"] is False
    assert page.evaluate("localStorage.getItem('lexicon.house.unread')") == text


def test_a_browser_that_refuses_storage_is_told_so_and_still_works(visit):
    page = visit("#/house")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full') } }")
    page.get_by_role("switch", name=TEXT["house.dictionary"]).uncheck()
    expect(page.locator(".toast")).to_have_text(TEXT["house.unsaved"])
    page.get_by_role("link", name="Judge").click()
    expect(judge(page, "qwerta")).to_contain_text(TEXT["judge.unchecked"])


def test_a_game_is_played_under_a_sub_path(visit, server_url):
    page, outside = visit(), []

    def proxy(route):
        if route.request.url.startswith(f"{server_url}/family/"):
            route.continue_(url=route.request.url.replace("/family/", "/", 1))
        else:
            outside.append(route.request.url)
            route.abort()

    page.route("**/*", proxy)
    page.goto(f"{server_url}/family/#/play")
    page.get_by_label("Your name").fill("Ana")
    button(page, "Invite friends").first.click()
    assert page.get_by_label("Link to this table", exact=True).input_value().startswith(f"{server_url}/family/#/table/")
    assert page.locator(".qr").evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    button(page, "Add a bot").click()
    button(page, "Start the game").click()
    expect_phase(page, "composing")
    assert outside == []


def test_a_short_retry_after_is_sat_out_and_a_long_one_is_told(visit):
    page, asked = visit(expect=["429"]), []
    page.on("request", lambda request: request.url.endswith("/check") and asked.append(request))
    page.route("**/check", lambda route: route.fulfill(status=429, headers={"Retry-After": "1"}), times=1)
    expect(judge(page, "cat")).to_contain_class("valid")
    assert len(asked) == 2
    assert asked[1].timing["startTime"] - asked[0].timing["startTime"] > 900
    page.route("**/check", lambda route: route.fulfill(status=429, headers={"Retry-After": "40"}))
    enter(page, "word", "dog")
    expect(page.get_by_role("alert")).to_have_text("The server needs a short break. Try again in 40 seconds.")
    assert len(asked) == 3


def test_a_users_small_language_works_and_says_that_it_is_small(visit, tmp_path):
    words, data = tmp_path / "words.txt", {"LEXICON_DATA_DIR": str(tmp_path / "data")}
    words.write_text("chat\nchien\nzeugme\nécole\n", encoding="utf-8")
    command = [sys.executable, "-m", "lexicon", "compile", "week-12", "--words", words, "--like", "fr"]
    subprocess.run([*command, "--name", "Week 12"], env=os.environ | data, check=True, capture_output=True)
    with Server(tmp_path, env=data) as server:
        page = visit(url=server.url, expect=["422"])
        expect(judge(page, "ecole", "week-12").locator(".spelling")).to_have_text("école")
        expect(page.locator(".few")).to_contain_text("Week 12 has only 4 words")
        expect(judge(page, "zeugme").locator(".meaning")).to_contain_text("lexicon define --import FILE -l week-12")
        open_tab(page, "hand")
        enter(page, "cards", "tahcxyz")
        expect(page.locator(".found .chip")).to_have_text(["chat"])
        open_tab(page, "scribe")
        expect(page.get_by_text("Week 12 has no ten-letter word")).to_be_visible()
        open_tab(page, "play")
        button(page.locator("#getoutofix"), "Play the bots").click()
        expect(page.get_by_role("alert")).to_have_text(TEXT["problem.too_few_words"])
        page.close()
