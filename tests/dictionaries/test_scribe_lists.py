"""The scribe's word lists, as committed."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from lexicon._files.languages import dictionaries_folder
from lexicon._model.cards import DEFAULT_DECKS
from lexicon._model.letters import cards_of
from tests.support import LANGUAGES

from .test_words import entry

LEAST = {"easy": 150, "medium": 300, "hard": 300}


@cache
def listed(language, level):
    lines = Path(dictionaries_folder(), language, f"scribe-{level}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def everything(language):
    return [word for level in LEAST for word in listed(language, level)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_level_is_large_enough_and_no_row_of_cards_comes_twice(language):
    assert all(len(listed(language, level)) >= least for level, least in LEAST.items())
    assert max(Counter(map(cards_of, everything(language))).values()) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_is_ten_cards_of_the_deck_in_real_use_and_inoffensive(language):
    deck, easy = Counter(DEFAULT_DECKS["getoutofix"].counts), set(listed(language, "easy"))
    for word in everything(language):
        assert len(cards_of(word)) == 10, word
        assert Counter(cards_of(word)) <= deck, word
        assert entry(language, word).zipf >= (2.7 if word in easy else 2.5), word
        assert not entry(language, word).offensive, word


@pytest.mark.parametrize("language", LANGUAGES)
def test_medium_words_are_commoner_than_hard_ones(language):
    medium, hard = ([entry(language, word).zipf for word in listed(language, level)] for level in ("medium", "hard"))
    assert min(medium) >= max(hard)


@pytest.mark.parametrize(
    ("language", "easy", "nowhere"),
    [
        ("en", "watermelon", "euthanasia striptease washington considered relatively"),
        ("fr", "coccinelle", "assassinat holocauste australien management commencent"),
        ("es", "escarabajo", "terrorista cementerio colombiano necesitaba totalmente"),
        ("it", "scoiattolo", "massacrare terrorismo giapponesi management totalmente"),
        ("de", "Regenbogen", "Selbstmord Hakenkreuz Westerwald Management Ergebnisse"),
        ("pt", "dinossauro", "holocausto assassinar colombiano precisamos totalmente"),
    ],
)
def test_a_childs_word_is_easy_and_grim_foreign_or_inflected_ones_are_absent(language, easy, nowhere):
    assert easy in listed(language, "easy")
    assert set(nowhere.split()).isdisjoint(everything(language))
