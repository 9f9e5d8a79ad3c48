"""Notes, bans, family mode, compounds, blanks and `lookup`. Each test runs against both referees."""

import pytest

from lexicon import BadCallError, Entry, House, Reason

FAMILY = House(offensive=False)


@pytest.mark.parametrize(
    ("typed", "language", "notes"),
    [
        ("MUENCHEN", "de", ("name",)),
        ("Deutschland", "de", ("name",)),
        ("daß", "de", ("old_spelling",)),
        ("vôo", "pt", ("old_spelling",)),
        ("xqzt", "en", ()),
        ("table", "en", ()),
        ("Schulwolken", "de", ("compound",)),
        ("Schwimmtiger", "de", ("compound",)),
        ("Zeitungslöwe", "de", ("compound",)),
        ("Tischxqzt", "de", ()),
        ("tablecloud", "en", ()),
    ],
)
def test_notes(any_referee, typed, language, notes):
    assert any_referee.check(typed, language, rules="spelling").notes == notes


@pytest.mark.parametrize(("typed", "language", "today"), [("Nuß", "de", "Nuss"), ("idéia", "pt", "ideia")])
def test_todays_spelling_is_the_first_suggestion(any_referee, typed, language, today):
    assert any_referee.suggest(typed, language)[0] == today


@pytest.mark.parametrize("typed", ["Käsewolke", "KASEWOLKE", "kaesewolke"])
def test_a_house_may_take_compounds(any_referee, typed):
    house = House(compounds=True)
    assert any_referee.check(typed, "de").reason is Reason.UNKNOWN_WORD
    verdict = any_referee.check(typed, "de", house=house)
    assert (verdict.valid, verdict.word, verdict.cards) == (True, "Käsewolke", "KASEWOLKE")
    assert [said.letter for said in verdict.announcements] == ["Ä"]
    assert any_referee.match("KASEWOLKE", "de", house=house) == []
    assert any_referee.check(typed, "de", house=House(compounds=True, deny=["Käsewolke"])).notes == ("denied",)


def test_a_compound_is_explained_and_screened_by_its_parts(any_referee):
    (entry,) = any_referee.lookup("Käsewolken", "de", house=House(compounds=True))
    assert (entry.word, entry.lemma, entry.part) == ("Käsewolken", "Käsewolke", "noun")
    strict = House(compounds=True, offensive=False)
    assert any_referee.check("Wolkenarsch", "de", rules="spelling", house=strict).reason is Reason.OFFENSIVE


@pytest.mark.parametrize(
    ("banned", "typed", "twin", "language"),
    [("pomme", "POMME", "pommé", "fr"), ("Mutter", "mutter", "Mütter", "de"), ("crêpes", "crepes", "crêpés", "fr")],
)
@pytest.mark.parametrize("dictionary", [True, False])
def test_a_ban_does_not_fall_through_to_a_twin(any_referee, banned, typed, twin, language, dictionary):
    house = House(deny=[banned], dictionary=dictionary)
    verdict = any_referee.check(typed, language, house=house)
    assert (verdict.reason, verdict.word, verdict.notes) == (Reason.UNKNOWN_WORD, None, ("denied",))
    assert any_referee.check(twin, language, house=house).word.lower() == twin.lower()


def test_a_ban_holds_through_sound_pairs(any_referee):
    assert any_referee.check("GIRAFA", "es", house=House(deny=["jirafa"])).notes == ("denied",)


def test_in_the_games_an_everyday_marked_word_beats_a_rare_plain_one(any_referee):
    verdict = any_referee.check("AGUA", "pt")
    assert (verdict.word, "agua" in verdict.readings) == ("água", True)
    assert any_referee.check("agua", "pt", rules="spelling").word == "agua"
    assert any_referee.check("ano", "es").word == "ano"
    assert any_referee.check("agua", "pt", house=House(allow=["agua"])).word == "agua"
    assert not any_referee.check("água", "pt", house=House(deny=["agua"]))


@pytest.mark.parametrize("house", [FAMILY, House(offensive=False, dictionary=False)])
def test_family_mode_refuses_offensive_words(any_referee, house):
    verdict = any_referee.check("coño", "es", house=house)
    assert (verdict.reason, verdict.word, verdict.notes) == (Reason.OFFENSIVE, None, ("offensive",))
    assert any_referee.check("cono", "es", house=house).word == "cono"
    assert any_referee.lookup("coño", "es", house=house) == []


def test_family_mode_lists_no_offensive_word_and_yields_to_the_allowed(any_referee):
    assert "coño" in any_referee.match("CONO", "es", offensive=True)
    assert "coño" not in any_referee.match("CONO", "es", offensive=True, house=FAMILY)
    assert any_referee.check("coño", "es", house=House(offensive=False, allow=["coño"]))
    with pytest.raises(BadCallError, match="offensive"):
        any_referee.match("CONO", "es", offensive="no")


def test_blanks_stand_for_what_the_hand_lacks(any_referee):
    assert any_referee.check("window", "en", hand="WINDO?").blanks == (5,)
    assert any_referee.check("window", "en", hand="WINDOW??").blanks == ()
    assert any_referee.check("jirafa", "es", hand="GIRAFA?").blanks == ()
    short = any_referee.check("window", "en", hand="WIND?")
    assert (short.reason, short.missing, short.blanks) == (Reason.NOT_IN_HAND, "W", ())


def test_lists_by_language(any_referee):
    house = House(allow={"French": ["zorblé"], "*": ["McDonald"], "nl": ["quibbit"]}, deny={"en-GB": ["table"]})
    assert [any_referee.is_word("zorble", code, house=house) for code in ("fr", "en")] == [True, False]
    assert [any_referee.is_word("table", code, house=house) for code in ("fr", "en")] == [True, False]
    assert any_referee.check("MCDONALD", "de", house=house).word == "McDonald"
    assert not any_referee.is_word("quibbit", "en", house=house)


def test_a_houses_json_has_only_the_released_keys_until_it_needs_more():
    assert list(House(allow={"*": ["zorbl"]}).to_dict()) == ["decks", "allow", "deny", "pairs", "dictionary"]
    assert House(allow={"*": ["zorbl"], "fr": []}) == House(allow=["zorbl"]) == House(allow={"zorbl": "a word"})
    house = House(allow={"fr": ["zorbl"]}, compounds=True, offensive=False)
    assert House.from_dict(house.to_dict()) == house != House(allow={"fr": ["zorbl"]})
    assert house._with_allowed("quibbit", "fr").allow == {"fr": ("quibbit", "zorbl")}


@pytest.mark.parametrize(
    ("typed", "language", "distinct", "is_word"),
    [
        ("nino", "es", "", True),
        ("nino", "es", "Ñ", False),
        ("NIÑO", "es", "ñ", True),
        ("arbol", "es", "Ñ", True),
        ("Baer", "de", "Ä", False),
        ("Baer", "de", "Ö", True),
        ("Fuss", "de", "ÄÖÜß", False),
        ("citta'", "it", "À", False),
        ("oeuf", "fr", "Œ", False),
    ],
)
def test_distinct_letters_must_be_typed_out(any_referee, typed, language, distinct, is_word):
    assert any_referee.is_word(typed, language, distinct=distinct) is is_word


@pytest.mark.parametrize("distinct", ["N", "ж", None, "ñ" * 201])
def test_distinct_takes_marked_letters(any_referee, distinct):
    with pytest.raises(BadCallError, match="distinct"):
        any_referee.is_word("nino", "es", distinct=distinct)


def test_lookup(any_referee):
    first = any_referee.lookup("YEUX", "fr")[0]
    assert first == Entry("yeux", "œil", "noun", first.zipf, "easy", False)
    assert 5 < first.zipf < 6
    assert {("see", "verb"), ("saw", "noun")} <= {(e.lemma, e.part) for e in any_referee.lookup("saw", "en")}
    assert list(dict.fromkeys(entry.word for entry in any_referee.lookup("ano", "es"))) == ["ano", "año"]
    assert any_referee.lookup("xqzt", "en") == any_referee.lookup("c4t", "en") == []
    assert any_referee.lookup("cat", "en", house=House(deny=["cat"])) == []
    assert [entry.lemma for entry in any_referee.lookup("zorbl", "en", house=House(allow=["Zorbl"]))] == ["Zorbl"]
    with pytest.raises(BadCallError):
        any_referee.lookup(None, "en")


def test_both_referees_tell_a_languages_rules(any_referee):
    spanish = any_referee._language("castellano")
    assert (spanish.code, spanish.vowels, spanish.pairs) == ("es", "AEIOU", ("C=Q", "C=Z", "G=J"))
    assert any_referee._language("de-AT").keyboard["ae"] == "ä"
