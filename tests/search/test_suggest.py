"""Suggestions."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon import House, PackError
from lexicon._model.words import Analysis, NonWord, Word

from ..support import LANGUAGES
from .languages import own_language


@pytest.mark.parametrize(
    ("typed", "language", "meant"),
    [
        ("crépes", "fr", "crêpes"),
        ("perchè", "it", "perché"),
        ("recieve", "en", "receive"),
        ("neccesary", "en", "necessary"),
        ("elefant", "en", "elephant"),
        ("bato", "fr", "bateau"),
        ("bentana", "es", "ventana"),
        ("Fusball", "de", "Fußball"),
        ("Farad", "de", "Fahrrad"),
        ("cachoro", "pt", "cachorro"),
        *[("choclat", "en", "chocolate"), ("becos", "en", "because"), ("yoosful", "en", "useful")],
        *[("dinozor", "fr", "dinosaure"), ("wazo", "fr", "oiseau"), ("bocou", "fr", "beaucoup")],
        *[("fileicht", "de", "vielleicht"), ("Gebutstak", "de", "Geburtstag")],
        *[("anvurgesa", "es", "hamburguesa"), ("sanaoria", "es", "zanahoria")],
        *[("conilio", "it", "coniglio"), ("kiesa", "it", "chiesa")],
        *[("mininu", "pt", "menino"), ("bisicreta", "pt", "bicicleta")],
        ("anim4l", "en", "animal"),
    ],
)
def test_suggestions(any_referee, typed, language, meant):
    assert meant in any_referee.suggest(typed, language, limit=3)


@pytest.mark.parametrize("typed", ["", "😀", "a" * 300, "qqqqqqqq"])
def test_no_suggestion_for_what_is_like_no_word(any_referee, typed):
    assert any_referee.suggest(typed, "en") == []


@pytest.mark.parametrize(
    ("language", "pairs"),
    [
        ("en", "runned>ran buyed>bought childs>children gooder>better hitted>hit sheeps>sheep"),
        ("fr", "chevals>chevaux prendu>pris faisez>faites allent>vont"),
        ("de", "gesingt>gesungen schwimmte>schwamm gebringt>gebracht"),
        ("es", "hacido>hecho sabo>sé tenió>tuvo"),
        ("it", "aprito>aperto uomi>uomini leggiuto>letto"),
        ("pt", "fazido>feito pãos>pães trazi>trouxe"),
    ],
)
def test_a_form_made_by_rule_gives_the_real_one(referee, language, pairs):
    for typed, meant in (pair.split(">") for pair in pairs.split()):
        assert meant in referee.suggest(typed, language, limit=2), typed


@pytest.mark.parametrize(("old", "language", "today"), [("Nuß", "de", "Nuss"), ("idéia", "pt", "ideia")])
def test_todays_spelling_comes_first(any_referee, old, language, today):
    assert any_referee.suggest(old, language)[0] == today
    assert today not in any_referee.suggest(old, language, house=House(deny=[today]))


def test_todays_spelling_comes_first_however_far_or_rare(tmp_path):
    words = [Word("jail", 0.0), Word("goal", 6.0)]
    referee = own_language(tmp_path, words, [NonWord("gaol", "old_spelling", "jail")])
    assert referee.suggest("gaol", "xx") == ["jail", "goal"]


def test_a_name_is_not_taken_for_a_far_word(referee):
    assert "witnessed" not in referee.suggest("wednesday", "en")


@pytest.mark.parametrize("typed", ["zorbbleflim", "zrobleflim", "zorbblefflix"])
def test_a_word_that_is_not_familiar_is_found_two_slips_away(referee, typed):
    assert referee.suggest(typed, "en", house=House(allow=["zorbleflix"])) == ["zorbleflix"]


def test_the_more_familiar_of_two_words_comes_first(tmp_path):
    def word(spelling, zipf, level):
        return Word(spelling, zipf, analyses=(Analysis(spelling, "noun", level),))

    referee = own_language(
        tmp_path, [word("stack", 4.0, "medium"), word("stick", 3.8, "easy"), word("stock", 2, "easy")]
    )
    assert referee.suggest("steck", "xx") == ["stick", "stack", "stock"]


@pytest.mark.parametrize(
    "rule",
    [
        "sounds = ['(a > b']",
        r"sounds = ['a > \2']",
        r"sounds = ['\s > b']",
        r"regular_forms = [{ part = 'noun', typed = '.+s', lemmas = ['\1'], meant = '.*' }]",
        "sounds = ['ab']",
        "regular_forms = [{ part = 'noun' }]",
    ],
)
def test_a_wrong_rule_names_its_setting(tmp_path, rule):
    with pytest.raises(PackError, match=rule.split()[0]):
        own_language(tmp_path, [Word("cat", 5.0)], rules=rule).suggest("cta", "xx")


@pytest.mark.fuzz
@given(typed=st.text("aeioustnrhgyéßœ'4 ", max_size=18) | st.text(max_size=5), language=st.sampled_from(LANGUAGES))
def test_suggestions_are_innocent_words_in_one_order(referee, typed, language):
    words = referee.suggest(typed, language, limit=20)
    assert all(referee.is_word(word, language, house=House(offensive=False)) for word in words)
    assert len({word.lower() for word in words}) == len(words)
    assert referee.suggest(typed, language, limit=3) == words[:3]
