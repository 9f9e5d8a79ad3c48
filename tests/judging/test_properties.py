"""Laying, reading and searching, held against brute force."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon import House
from lexicon._judging.laying import lay
from lexicon._model.cards import normal_pairs, partners
from lexicon._model.letters import ALPHABET

from .. import oracle
from ..support import LANGUAGES

PAIRS = st.lists(st.sampled_from(["A=B", "A=C", "A=D", "B=C", "C=D", "D=E", "E=F"]), unique=True, max_size=5)
SPANISH_PAIRS = ["G=J", "C=Z", "C=Q"]


@settings(max_examples=1500)
@given(st.text("ABCDEF", min_size=1, max_size=6), st.text("ABCDEF", max_size=8), PAIRS)
def test_laying_finds_a_way_with_the_fewest_stand_ins(row, hand, pairs):
    laid, missing = lay(row, Counter(hand), partners(normal_pairs(pairs)))
    ways = [way for way in oracle.layings(row, pairs) if not Counter(way) - Counter(hand)]
    assert len(missing) == oracle.lacking(row, hand, pairs)
    assert oracle.lacking(row, hand + missing, pairs) == 0
    if ways:
        assert laid in ways
        assert oracle.stand_ins(row, laid) == min(oracle.stand_ins(row, way) for way in ways)


@cache
def words_of(language, starts):
    """The pack's words whose rows start so, with their rows, read one by one and not through the index."""
    pack = Referee()._dictionary(language).pack
    rows = (row for trie in (pack.short_rows, pack.long_rows) for start in starts for row in trie.iterkeys(start))
    return [(word, oracle.cards(word.spelling)) for row in rows for word in pack.words(row)]


def words_within(language, letters):
    """The pack's words that use these cards only."""
    pack, allowed = Referee()._dictionary(language).pack, set(letters.lower())
    rows = (r for trie in (pack.short_rows, pack.long_rows) for start in allowed for r in trie.iterkeys(start))
    return [(word, row.upper()) for row in rows if allowed.issuperset(row) for word in pack.words(row)]


@pytest.mark.parametrize(
    ("language", "starts", "pairs"),
    [
        ("de", ("fus", "fue", "gros", "groe", "mas", "mae"), ["B=V"]),
        ("es", ("gir", "jir", "caz", "cac", "caq", "zac", "zaz", "qac"), SPANISH_PAIRS),
        ("fr", ("oeu", "coe", "cre"), []),
    ],
)
def test_the_first_step_that_finds_a_word_decides(referee, language, starts, pairs):
    keyboard, house = Referee()._dictionary(language).language.keyboard, House(pairs=pairs)
    rng = Random(1)
    words = [word for word, row in words_of(language, starts) if len(row) <= 10]
    steps = [{} for _ in range(5)]
    for word in words:
        for step, found in enumerate(steps, 1):
            for typed in oracle.ways_to_type(word.spelling, step, keyboard, pairs):
                found.setdefault(typed, []).append(word)
    typings = [typed for typed in sorted(steps[-1]) if oracle.cards(typed).lower().startswith(starts)]
    typings = [typed for typed in typings if len(oracle.cards(typed)) <= 10]  # a longer one may mean a word left out
    for typed in rng.sample(typings, min(len(typings), 1500)):
        for rules, last_step in (("spelling", 3), ("getoutofix", 4), ("password", 5)):
            meant = next((found[typed] for found in steps[:last_step] if typed in found), [])
            commonest = [word.spelling for word in meant if word.zipf == max(other.zipf for other in meant)]
            assert referee.check(typed, language, rules=rules, house=house).word in (commonest or [None]), typed


@pytest.mark.parametrize("language", LANGUAGES)
def test_is_word_is_the_spelling_verdict(referee, language):
    rng = Random(2)
    keyboard = Referee()._dictionary(language).language.keyboard
    outcomes = Counter()
    for word, _ in rng.sample(words_of(language, ("fu", "gr", "oe", "ca")), 3000):
        typed = rng.choice(sorted(oracle.ways_to_type(word.spelling, 4, keyboard, [])))
        at = rng.randrange(len(typed) + 1)
        slip = typed[:at] + rng.choice("aesséßæœäñÊİıÿµ' \u0301ﬁK") + typed[at + rng.randrange(2) :]
        for text in (word.spelling, typed, typed.upper(), slip):
            outcomes[valid := referee.check(text, language, rules="spelling").valid] += 1
            assert referee.is_word(text, language) is valid, text
    assert min(outcomes[True], outcomes[False]) > 1000


@given(st.text(max_size=12), st.sampled_from(LANGUAGES))
def test_any_text_gets_a_verdict(referee, text, language):
    assert referee.is_word(text, language) is referee.check(text, language, rules="spelling").valid
    verdict = referee.check(text, language, house=House(dictionary=False))
    assert set(verdict.cards) <= set(ALPHABET)
    assert all(referee.is_word(word, language) for word in referee.suggest(text, language))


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
