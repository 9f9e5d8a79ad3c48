"""The screens that offer words: the word finder and the scribe's."""

from playwright.sync_api import expect

from .browsing import button, enter, open_tab, texts

TEXT = texts()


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
    open_tab(page, "judge")
    page.reload()
    open_tab(page, "scribe")
    button(page, "Show word 2").click()
    expect(page.locator(".spelling")).to_have_text(word)


def test_a_hand_gives_familiar_base_forms_first_and_then_all_the_rest(visit, referee):
    page = visit("#/hand")
    enter(page, "cards", "r, e, t, a, i, n ?")
    familiar = list(referee.find("en", cards="RETAIN?", base=True, level="easy", order="longest").words)[:40]
    words = referee.words_from("RETAIN?", "en")
    expect(page.locator(".familiar .chip")).to_have_text(familiar)
    expect(page.locator("#found")).to_have_text(f"{len(words):,} words")
    button(page.locator(".shelf.all"), "More words").click()
    expect(page.locator(".shelf.all .chip")).to_have_text([word for word in words[:80] if word not in familiar])


def test_a_found_word_shows_its_blank_and_its_meaning(visit, referee):
    page = visit("#/hand")
    enter(page, "cards", "hors?")
    expect(button(page, "horse").locator("u")).to_have_text("e")
    button(page, "horse").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".sayings li")).to_have_text(["Card 5: “This blank is E”"])
    expect(dialog).to_contain_text(referee.define("horse", "en")[0].text)


def test_a_hand_of_password_uses_its_sound_pairs(visit):
    page = visit("#/hand", locale="es")
    enter(page, "cards", "girafa")
    button(page, "jirafa").click()
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_accessible_name("G como J, I, R, A, F, A")


def test_pattern_length_part_and_level_narrow_the_search(visit, referee):
    page = visit("#/hand")
    page.get_by_text(TEXT["finder.more"]).click()
    for name, value in (("length", "5"), ("part", "noun"), ("level", "easy")):
        page.locator(f"#{name}").select_option(value)
    enter(page, "pattern", "h_*e")
    words = referee.find("en", pattern="h?*e", length=5, part="noun", level="easy").words
    assert "horse" in words
    expect(page.locator(".found .chip")).to_have_count(len(words))
    assert set(page.locator(".found .chip").all_text_contents()) == set(words)
    enter(page, "pattern", "h[ao")
    expect(page.get_by_role("alert")).to_have_text(TEXT["finder.bad_pattern"])


def test_results_go_with_their_hand_and_the_hand_outlasts_a_reload(visit):
    page = visit("#/hand")
    enter(page, "cards", "tac")
    expect(button(page, "cat")).to_be_visible()
    open_tab(page, "judge")
    page.reload()
    open_tab(page, "hand")
    expect(button(page, "cat")).to_be_visible()
    enter(page, "cards", "ab????")
    expect(page.get_by_role("alert")).to_contain_text("no more than 3")
    expect(page.locator(".found")).to_have_count(0)
