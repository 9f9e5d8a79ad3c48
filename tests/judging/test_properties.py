"""Laying and reading, held against brute force."""

from collections import Counter
from itertools import combinations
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
from ..words import SPANISH_PAIRS, words_of

PAIRS = st.lists(st.sampled_from(["A=B", "A=C", "A=D", "B=C", "C=D", "D=E", "E=F"]), unique=True, max_size=5)


@settings(max_examples=1500)
@given(st.text("ABCDEF", min_size=1, max_size=6), st.text("ABCDEF", max_size=8), PAIRS)
def test_laying_finds_a_way_with_the_fewest_stand_ins(row, hand, pairs):
    laid, missing, _ = lay(row, Counter(hand), partners(normal_pairs(pairs)))
    ways = [way for way in oracle.layings(row, pairs) if not Counter(way) - Counter(hand)]
    assert len(missing) == oracle.lacking(row, hand, pairs)
    assert oracle.lacking(row, hand + missing, pairs) == 0
    if ways:
        assert laid in ways
        assert oracle.stand_ins(row, laid) == min(oracle.stand_ins(row, way) for way in ways)


@given(st.text("ABCDEF", min_size=1, max_size=6), st.text("ABCDEF", max_size=6), PAIRS, st.integers(1, 3))
def test_blanks_are_laid_only_where_no_card_serves(row, hand, pairs, blanks):
    laid, missing, places = lay(row, Counter(hand), partners(normal_pairs(pairs)), blanks)
    lacking = oracle.lacking(row, hand, pairs)
    assert len(missing) == max(lacking - blanks, 0)
    if not missing:
        assert len(places) == lacking
        assert all(laid[at] == row[at] for at in places)
        assert not Counter(card for at, card in enumerate(laid) if at not in places) - Counter(hand)


def twins(typed, step):
    return [word for word in step[typed] if oracle.cards(word.spelling) == oracle.cards(typed)]


def is_everyday(word):
    is_known = word.zipf >= 3.5 or any(analysis.level == "easy" for analysis in word.analyses)
    return is_known and not word.rare and not word.offensive


@pytest.mark.parametrize(
    ("language", "starts", "pairs"),
    [
        ("de", ("fus", "fue", "gros", "groe", "mas", "mae"), ["B=V"]),
        ("es", ("gir", "jir", "caz", "cac", "caq", "zac", "zaz", "qac"), SPANISH_PAIRS),
        ("fr", ("oeu", "coe", "cre"), []),
    ],
)
def test_the_first_step_that_finds_a_word_decides(referee, language, starts, pairs):
    keyboard, house = referee._language(language).keyboard, House(pairs=pairs)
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
            if rules != "spelling" and typed in steps[0] and all(word.rare for word in meant):
                meant = [word for word in twins(typed, steps[3]) if is_everyday(word)] or meant
            commonest = [word.spelling for word in meant if word.zipf == max(other.zipf for other in meant)]
            assert referee.check(typed, language, rules=rules, house=house).word in (commonest or [None]), typed


@pytest.mark.parametrize("language", LANGUAGES)
def test_is_word_is_the_spelling_verdict(referee, language):
    rng = Random(2)
    keyboard = referee._language(language).keyboard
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


@pytest.mark.parametrize("typed", ["carameloso", "sorate", "ramelasiru"])
def test_many_pairs_read_the_same_rows_as_trying_each(referee, typed):
    pairs = [f"{a}={b}" for group in ("AEO", "RSTL", "CM") for a, b in combinations(group, 2)]
    house, pack = House(pairs=pairs, allow=["solato"]), referee._dictionary("pt").pack
    rows = {row.lower() for row in oracle.layings(typed.upper(), pairs)}
    expected = {word.spelling for row in rows for word in pack.forms(row) if not word.offensive} | rows & {"solato"}
    verdict = referee.check(typed, "pt", hand=typed, house=house)
    assert {verdict.word, *verdict.readings} - {None} == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_lookup_gives_the_words_of_the_spelling_verdict(referee, language):
    for word, _ in Random(3).sample(words_of(language, ("fu", "gr", "oe", "ca")), 1000):
        verdict, entries = (
            referee.check(word.spelling, language, rules="spelling"),
            referee.lookup(word.spelling, language),
        )
        assert list(dict.fromkeys(entry.word for entry in entries)) == [verdict.word, *verdict.readings]
        assert entries == referee.lookup(word.spelling, language, house=House())
