"""The scribe's word lists, as committed."""

from collections import Counter
from functools import cache
from pathlib import Path
from statistics import median

import pytest

from lexicon._files.languages import dictionaries_folder
from lexicon._model.cards import DEFAULT_DECKS
from lexicon._model.letters import cards_of
from tests.support import LANGUAGES

from .test_words import entry

LEAST = {"easy": 250, "medium": 800, "hard": 1500}


@cache
def listed(language, level):
    lines = Path(dictionaries_folder(), language, f"scribe-{level}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def everything(language):
    return [word for level in LEAST for word in listed(language, level)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("level", "count"), LEAST.items())
def test_one_draw_gives_enough_words(referee, language, level, count):
    assert [len(referee.scribe_words(language, count=count, level=level, seed=seed)) for seed in (1, 2)] == [count] * 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_row_of_cards_comes_twice(language):
    assert max(Counter(map(cards_of, everything(language))).values()) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_is_ten_cards_of_the_deck_and_inoffensive(language):
    deck = Counter(DEFAULT_DECKS["getoutofix"].counts)
    for word in everything(language):
        assert len(cards_of(word)) == 10, word
        assert Counter(cards_of(word)) <= deck, word
        assert not entry(language, word).offensive, word


@pytest.mark.parametrize("language", LANGUAGES)
def test_medium_and_hard_words_are_base_forms_split_by_commonness(language):
    medium, hard = ([entry(language, word) for word in listed(language, level)] for level in ("medium", "hard"))
    assert [word.spelling for word in medium + hard if word.analyses[0].lemma != word.spelling] == []
    assert median(word.zipf for word in medium) >= median(word.zipf for word in hard) + 0.5


@pytest.mark.parametrize(
    ("language", "easy", "nowhere"),
    [
        ("en", "watermelon", "euthanasia striptease washington considered"),
        ("fr", "coccinelle", "assassinat holocauste australien management commencent"),
        ("es", "escarabajo", "terrorista cementerio colombiano necesitaba"),
        ("it", "scoiattolo", "massacrare terrorismo giapponesi management"),
        ("de", "Regenbogen", "Selbstmord Hakenkreuz Westerwald Management Ergebnisse"),
        ("pt", "dinossauro", "holocausto assassinar colombiano precisamos"),
    ],
)
def test_a_childs_word_is_easy_and_grim_foreign_or_inflected_ones_are_absent(language, easy, nowhere):
    assert easy in listed(language, "easy")
    assert set(nowhere.split()).isdisjoint(everything(language))
