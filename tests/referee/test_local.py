"""`check`, `is_word` and house rules. Each test runs against `Referee` and `RemoteReferee`."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import lexicon
from lexicon import Announcement, BadCallError, House, Reason


def test_the_whole_verdict(any_referee):
    assert any_referee.check("crepes", "fr") == lexicon.Verdict(
        valid=True, word="crêpes", readings=("crêpés",), cards="CREPES", announcements=(Announcement(2, "E", "Ê"),)
    )


def test_a_verdict_keeps_its_word_out_of_logs(any_referee):
    assert repr(any_referee.check("crepes", "fr")) == "<Verdict valid>"
    assert str(any_referee.check("pizzazz", "en")) == "<Verdict refused: not_in_deck>"


@pytest.mark.parametrize("name", ["fr", "FR", "fr-CA", "fr_FR", "fr_FR.UTF-8", "French", "français", " FRANCAIS "])
def test_language_names(any_referee, name):
    assert any_referee.check("crepes", name).word == "crêpes"


@pytest.mark.parametrize("hand", ["CREPESXYZA", "c r e p e s", "C,R,E,P,E,S", "crêpes"])
def test_ways_to_write_a_hand(any_referee, hand):
    assert any_referee.check("crepes", "fr", hand=hand)


@pytest.mark.parametrize(
    ("typed", "language", "rules", "word"),
    [
        ("ﬁsh", "en", "spelling", "fish"),
        ("ＣＡＴ", "en", "spelling", "cat"),
        ("Fuesse", "de", "spelling", "Füße"),
        ("Fusse", "de", "spelling", "Füße"),
        ("GROESSE", "de", "spelling", "Größe"),
        ("GROESE", "de", "password", "Größe"),
        ("CITTA`", "it", "spelling", "città"),
        ("caffe'", "it", "spelling", "caffè"),
        ("ŒUF", "fr", "spelling", "œuf"),
        ("élève", "fr", "spelling", "élève"),
        ("elève", "fr", "spelling", "élève"),
    ],
)
def test_readings_of_typed_text(any_referee, typed, language, rules, word):
    assert any_referee.check(typed, language, rules=rules).word == word


@pytest.mark.parametrize(
    ("typed", "language", "rules", "reason"),
    [
        (" \t", "en", "password", "empty"),
        ("ice cream", "en", "password", "not_letters"),
        ("cat™", "en", "password", "not_letters"),
        ("cat'", "en", "password", "not_letters"),
        ("città'", "it", "password", "not_letters"),
        ("'", "it", "password", "not_letters"),
        ("1" * 300, "en", "password", "not_letters"),
        ("ß", "de", "password", "too_short"),
        ("Fussballer", "de", "getoutofix", "too_short"),
        ("a" * 201, "en", "spelling", "too_long"),
        ("s" * 19, "de", "spelling", "too_long"),
        ("c" * 20, "es", "password", "too_long"),
        ("qqqqqqqqqqq", "en", "password", "too_long"),
        ("zaino'", "it", "spelling", "unknown_word"),
        ("perchè", "it", "spelling", "unknown_word"),
        ("Waßer", "de", "password", "unknown_word"),
        ("GIRAFÁ", "es", "password", "unknown_word"),
        ("ZUESO", "es", "password", "unknown_word"),
        ("INTELIJENTE", "es", "password", "too_long"),
    ],
)
def test_reasons(any_referee, typed, language, rules, reason):
    assert any_referee.check(typed, language, rules=rules).reason is Reason(reason)


def test_length_is_that_of_the_word_found(any_referee):
    assert any_referee.check("STRASSENBAU", "de", rules="getoutofix").cards == "STRASENBAU"


def test_other_readings_take_the_same_cards(any_referee):
    assert "año" in any_referee.check("ano", "es").readings
    assert "Maße" not in any_referee.check("MASSE", "de").readings
    assert "jira" in any_referee.check("gira", "es").readings
    assert "jira" not in any_referee.check("gira", "es", rules="spelling").readings


def test_an_offensive_word_is_playable_but_never_offered(any_referee):
    assert any_referee.check("coño", "es")
    assert "coño" not in any_referee.check("cono", "es").readings


def test_a_refusal_names_the_lacking_cards_and_whose_deck_it_is(any_referee):
    assert any_referee.check("animal", "en", hand="NIMLEEOST").message == "The hand lacks these cards: A A."
    assert "not the publishers'" in any_referee.check("pizzazz", "en").message
    own = House(decks={"password": "A1 C1"})
    assert any_referee.check("cat", "en", house=own).message == "The deck lacks this card: T."


def test_a_hand_replaces_the_deck_and_spelling_needs_neither(any_referee):
    assert any_referee.check("pizzazz", "en", hand="PIZZAZZ")
    assert any_referee.check("pizzazz", "en", rules="spelling", hand="AB")


def test_pairs_hold_in_password_only(any_referee):
    assert any_referee.check("geografías", "es", hand="JEOJRAFIAS").cards == "JEOJRAFIAS"
    assert any_referee.check("geografías", "es", rules="getoutofix", hand="JEOJRAFIAS").missing == "GG"


def test_a_row_read_by_pairs_is_laid_as_typed_if_the_deck_allows(any_referee):
    assert any_referee.check("JEOGRAFIA", "es").cards == "JEOGRAFIA"
    assert any_referee.check("JEOJRAFIA", "es").cards == "GEOGRAFIA"  # the deck has one J


def test_house_allows_and_denies(any_referee):
    house = House(allow=["Pikachu", "ZORBLÉ", "both"], deny=["CREPES", "Cat", "both"])
    assert any_referee.check("pikachu", "fr", house=house).word == "Pikachu"
    assert any_referee.check("zorble", "fr", house=house).announcements == (Announcement(5, "E", "É"),)
    assert not any_referee.is_word("crêpes", "fr", house=house)
    assert not any_referee.is_word("cat", "en", house=house)
    assert not any_referee.is_word("both", "en", house=house)
    assert any_referee.is_word("cats", "en", house=house)
    assert not any_referee.is_word("pikachu", "fr")


def test_denying_one_spelling_spares_the_others(any_referee):
    assert any_referee.check("año", "es", house=House(deny=["ano"])).word == "año"
    assert "año" not in any_referee.check("ano", "es", house=House(deny=["año"])).readings
    assert not any_referee.check("Fuß", "de", house=House(deny=["FUSS"]))
    assert not any_referee.check("città", "it", house=House(deny=["citta'"]))


def test_house_pairs_replace_the_languages(any_referee):
    house = House(pairs=["b = v"])
    assert any_referee.check("BENTANA", "es", house=house).announcements == (Announcement(0, "B", "V"),)
    assert not any_referee.check("GIRAFA", "es", house=house)
    assert not any_referee.check("GIRAFA", "es", house=House(pairs=[]))
    assert any_referee.check("GIRAFA", "es", house=House())


def test_with_the_dictionary_off_length_deck_and_denials_hold(any_referee):
    house = House(dictionary=False, deny=["crêpes", "crêpés", "blorp"])
    assert any_referee.check("Zorblé", "fr", house=house).word == "zorblé"
    assert any_referee.check("Fussballer", "de", rules="getoutofix", house=house)
    assert any_referee.check("perche'", "it", house=house).word == "perché"
    reasons = [any_referee.check(word, "fr", house=house).reason for word in ("z", "zzz", "z3", "crepes", "BLORP")]
    assert reasons == ["too_short", "not_in_deck", "not_letters", "unknown_word", "unknown_word"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"language": "xx"}, "Unknown language.* Choose from de"),
        ({"language": "../en"}, "Unknown language"),
        ({"language": None}, "language"),
        ({"language": ["en"]}, "language"),
        ({"rules": "scrabble"}, "password"),
        ({"hand": "AB3"}, "only letters"),
        ({"hand": "AB????"}, "3 blanks"),
        ({"hand": ""}, "no cards"),
        ({"hand": "A" * 21}, "limit is 20"),
        ({"hand": " " * 201}, "200 characters"),
        ({"hand": ["A"]}, "hand"),
        ({"word": None}, "word"),
        ({"word": b"secret"}, "text"),
        ({"house": {"allow": []}}, "House"),
    ],
)
def test_a_bad_call_names_its_cause_and_not_the_word(any_referee, arguments, cause):
    with pytest.raises(BadCallError, match=cause) as caught:
        any_referee.check(**{"word": "secret", "language": "en"} | arguments)
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize("word", [None, 7, b"cat", ["cat"]])
def test_is_word_refuses_what_is_not_text(any_referee, word):
    assert any_referee.is_word("cat", "en")
    with pytest.raises(BadCallError):
        any_referee.is_word(word, "en")


def test_an_unknown_language_has_its_own_error(any_referee):
    with pytest.raises(lexicon.UnknownLanguageError):
        any_referee.is_word("cat", "Klingon")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"decks": {"poker": "A1"}}, "by game"),
        ({"decks": {"password": "A7 B"}}, "Entry 2"),
        ({"decks": {"password": "A7 B-2"}}, "Entry 2"),
        ({"decks": {"password": "A1.5"}}, "Entry 1"),
        ({"decks": {"password": "A7 a2"}}, "twice"),
        ({"decks": {"password": "A100"}}, "limit is 99"),
        ({"decks": {"password": "A0"}}, "no cards"),
        ({"allow": "cat"}, "list"),
        ({"allow": ["cat", "ice cream"]}, "Word 2 of the allow list is not one word"),
        ({"allow": ["a" * 16]}, "2 to 15"),
        ({"deny": ["cat"] * 10_001}, "10,000"),
        ({"pairs": ["B=B"]}, "Pair 1"),
        ({"pairs": ["B=V", "LL=Y"]}, "Pair 2"),
        ({"pairs": ["A=B", "B=C", "C=D", "D=E", "E=F", "F=G"]}, "limit is 6"),
        ({"dictionary": "no"}, "true or false"),
        ({"offensive": "no"}, "true or false"),
        ({"compounds": 1}, "true or false"),
        ({"allow": {"fr": ["pomme"], "en": "cat"}}, "list"),
        ({"allow": {7: ["pomme"]}}, "go by language"),
        ({"deny": {"fr": ["cat"] * 6000, "en": ["cat"] * 6000}}, "10,000"),
    ],
)
def test_a_bad_house(settings, cause):
    with pytest.raises(BadCallError, match=cause):
        House(**settings)


def test_a_house_is_a_value():
    house = House(decks={"password": "b2, a=7"}, allow=["Zorbl"], deny=["CAT"], pairs=["V=B"], dictionary=False)
    assert house.decks == {"password": "A7 B2"}
    assert House.from_dict(house.to_dict()) == pickle.loads(pickle.dumps(house)) == house != House()
    assert "Zorbl" not in repr(house)


def test_threads_share_a_referee(any_referee):
    work = [("crepes", "fr"), ("GIRAFA", "es"), ("Baer", "de"), ("coracao", "pt")] * 25
    with ThreadPoolExecutor(8) as threads:
        words = list(threads.map(lambda job: any_referee.check(*job).word, work))
    assert words == ["crêpes", "jirafa", "Bär", "coração"] * 25


def test_the_public_names():
    assert lexicon.__all__ == [
        *("Announcement", "BadCallError", "Entry", "House", "LexiconError", "NotInstalledError", "PackError"),
        *("Page", "Reason", "Referee", "RemoteError", "RemoteReferee", "Sense", "UnknownLanguageError", "Verdict"),
    ]
    assert all(getattr(lexicon, name).__name__ == name for name in lexicon.__all__)
