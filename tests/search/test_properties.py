"""Searches, held against brute force."""

from random import Random

import pytest

from lexicon import House
from lexicon._model.letters import ALPHABET

from .. import oracle
from ..support import LANGUAGES
from ..words import SPANISH_PAIRS, words_of, words_within


def assert_same_words_in_order(found, expected):
    assert sorted(found) == sorted(word.spelling for word, _ in expected)
    rank = {word.spelling: (-len(row), -word.zipf) for word, row in expected}
    assert [rank[word] for word in found] == sorted(rank.values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_words_from_is_every_word_that_check_accepts_with_the_hand(referee, language):
    rng = Random(3)
    pairs = SPANISH_PAIRS if language == "es" else []
    words = words_within(language, "AEOUSRCZQGJF")
    for _ in range(6):
        hand = "".join(rng.sample("AAEEOUSSRRCCZQGJF", 10))
        reach = {card for held in hand for card in oracle.serving(held, pairs)}
        expected = [(w, row) for w, row in words if reach.issuperset(row) and not oracle.lacking(row, hand, pairs)]
        found = referee.words_from(hand, language, offensive=True)
        assert_same_words_in_order(found, expected)
        assert all(referee.check(word, language, hand=hand) for word in found)
        offensive = {word.spelling for word, _ in expected if word.offensive}
        assert referee.words_from(hand, language) == [word for word in found if word not in offensive]


@pytest.mark.parametrize(
    ("language", "pairs"), [("es", SPANISH_PAIRS), ("fr", ["C=S", "S=Z", "C=Q", "E=I"]), ("de", [])]
)
def test_words_from_with_blanks(referee, language, pairs):
    rng = Random(4)
    words = words_of(language, ("caz", "que", "ges", "oeu", "sec"))
    seen = 0
    for blanks, size, rules in [(1, 9, "password"), (2, 8, "password"), (3, 9, "getoutofix"), (3, 14, "spelling")] * 2:
        hand = "".join(rng.sample("AAEEEIOUSSRTNCCZQGJ", size))
        lengths = {"password": range(2, 11), "getoutofix": [10], "spelling": range(2, 16)}[rules]
        in_force = pairs if rules == "password" else []
        expected = [(w, r) for w, r in words if len(r) in lengths and oracle.lacking(r, hand, in_force) <= blanks]
        found = referee.words_from(hand + "?" * blanks, language, rules=rules, offensive=True, house=House(pairs=pairs))
        sampled = {word.spelling for word, _ in words}
        assert_same_words_in_order([word for word in found if word in sampled], expected)
        seen += len(expected)
    assert seen > 50


@pytest.mark.parametrize("language", LANGUAGES)
def test_match(referee, language):
    rng = Random(5)
    words = [(word, row) for word, row in words_of(language, ("oe", "ub", "ea", "fu")) if not word.offensive]
    seen = 0
    for _, source in rng.sample(words, 40):
        pattern = source[:2] + "".join(card if rng.random() < 0.2 else "?" for card in source[2:])
        absent, containing = "".join(rng.sample(ALPHABET, 3)), "".join(rng.choices(source, k=rng.randrange(3)))
        expected = [(word, row) for word, row in words if oracle.fits_pattern(row, pattern, absent, containing)]
        assert_same_words_in_order(referee.match(pattern, language, absent=absent, containing=containing), expected)
        seen += len(expected)
    assert seen > 100
