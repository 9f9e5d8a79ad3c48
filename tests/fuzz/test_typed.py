"""Whatever is typed as a word, hand, deck or house gets a sound answer or a clear error, and never a crash."""

import json
import pickle
import unicodedata
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon import BadCallError, House
from lexicon._model.cards import MAX_BLANKS, MAX_CARDS, MAX_COPIES, parse_deck, parse_hand
from lexicon._model.letters import ALPHABET, MAX_TYPED
from scripts.benchmarks._costly import PAIRS

from ..support import LANGUAGES

pytestmark = pytest.mark.fuzz

ANY_SIGN = st.characters(exclude_categories=())  # lone surrogates too
AWKWARD = [*"ßẞœŒæþĳİıŉǆſﬁａ'’ \t\n\0-.?,\u0301\u0308\u0316\u200b\u202e\ud800", "ae", "oe", "ue", "ss", "e'"]
REAL = ["cat", "crêpes", "Fuß", "città", "año", "água", "œuf", "Haus", "girafa", "Tischwolke"]


def mixed(*pieces, most=8):
    return st.lists(st.one_of(*pieces), max_size=most).map("".join)


LETTERS = mixed(st.sampled_from([*"aeiousrtncAESäéñçß", "ss", "ae"]), st.sampled_from(REAL), most=4)
SHORT = st.sampled_from(REAL) | LETTERS | mixed(LETTERS, st.sampled_from(AWKWARD), ANY_SIGN, most=3)
TYPED = SHORT | st.builds(lambda text, times: text * times, SHORT, st.sampled_from([2, 30, 5000]))
HANDS = mixed(st.sampled_from([*ALPHABET, *"aest?? ,"]), most=22) | TYPED
COUNTS = st.dictionaries(st.sampled_from(ALPHABET), st.integers(0, MAX_COPIES), min_size=1)
GOOD_DECKS = COUNTS.map(lambda counts: " ".join(f"{card}{count}" for card, count in counts.items()))
DECKS = GOOD_DECKS | mixed(GOOD_DECKS, st.sampled_from([*"Aaé0179 =:,;×.-²٣\n", "9" * 5000]), ANY_SIGN)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TYPED,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(SHORT, inner, max_size=3),
    max_leaves=5,
)
LISTS = st.lists(st.sampled_from(REAL) | LETTERS.map("ab{}".format), max_size=4)
SETTINGS = {
    "decks": st.dictionaries(st.sampled_from(["password", "getoutofix"]), GOOD_DECKS),
    "allow": LISTS | st.dictionaries(st.sampled_from(["*", "de", "French"]), LISTS),
    "deny": LISTS | st.dictionaries(st.sampled_from(["*", "de", "French"]), LISTS),
    "pairs": st.none() | st.lists(st.sampled_from(PAIRS), max_size=20),
    **dict.fromkeys(("dictionary", "compounds", "offensive"), st.booleans()),
}
GOOD_HOUSES = st.fixed_dictionaries({}, optional=SETTINGS)
FAULTS = st.dictionaries(st.sampled_from([*SETTINGS, "other"]), JUNK | st.lists(TYPED, max_size=2), max_size=1)
HOUSES = st.builds(dict.__or__, GOOD_HOUSES, FAULTS)
CODES = st.sampled_from(LANGUAGES)
RULES = st.sampled_from(["password", "getoutofix", "spelling"])


def assert_sound(verdict):
    assert verdict.valid == (verdict.reason is None) == (not verdict.message)
    assert set(verdict.cards) <= set(ALPHABET)
    assert len(verdict.cards) <= 2 * MAX_TYPED
    assert not verdict.valid or (verdict.word and 2 <= len(verdict.cards) <= 15)
    assert all(verdict.cards[each.position] == each.card for each in verdict.announcements)
    json.dumps(verdict.to_dict(), ensure_ascii=False).encode()


def assert_clear(error):
    assert str(error).isprintable()
    assert 10 < len(str(error)) < 300


@given(TYPED, CODES, RULES)
def test_any_text_gets_a_verdict(referee, typed, language, rules):
    verdict = referee.check(typed, language, rules=rules)
    assert_sound(verdict)
    if len(typed) < 50:
        assert referee.check(f" {unicodedata.normalize('NFD', typed)}\n", language, rules=rules) == verdict


@given(TYPED, CODES)
def test_every_call_agrees_on_what_is_a_word(referee, typed, language):
    is_valid = referee.check(typed, language, rules="spelling").valid
    assert referee.is_word(typed, language) == bool(referee.lookup(typed, language)) == is_valid


@given(HANDS, SHORT, CODES)
def test_any_hand_is_refused_or_lays_only_its_own_cards(referee, typed, word, language):
    try:
        hand = parse_hand(typed)
    except BadCallError as error:
        return assert_clear(error)
    assert set(hand.counts) <= set(ALPHABET)
    assert hand.blanks <= MAX_BLANKS
    assert 0 < sum(hand.counts.values()) + hand.blanks <= MAX_CARDS
    assert_sound(verdict := referee.check(word, language, hand=typed))
    if verdict:
        assert len(verdict.blanks) <= hand.blanks
        assert Counter(card for at, card in enumerate(verdict.cards) if at not in verdict.blanks) <= Counter(
            hand.counts
        )
    return None


@given(DECKS)
def test_any_deck_is_refused_or_reads_back_the_same(typed):
    try:
        deck = parse_deck(typed)
    except BadCallError as error:
        return assert_clear(error)
    assert deck.counts
    assert all(card in ALPHABET and 0 < count <= MAX_COPIES for card, count in deck.counts.items())
    assert parse_deck(str(deck)).counts == deck.counts
    return None


@given(HOUSES, SHORT, CODES, RULES)
def test_any_house_is_refused_or_is_kept_whole_and_obeyed(referee, settings, word, language, rules):
    try:
        house = House.from_dict(settings)
    except BadCallError as error:
        return assert_clear(error)
    assert House.from_dict(json.loads(json.dumps(house.to_dict()))) == pickle.loads(pickle.dumps(house)) == house
    assert_sound(referee.check(word, language, rules=rules, house=house))
    if isinstance(house.deny, tuple):
        assert not any(referee.is_word(denied, language, house=house) for denied in house.deny)
    if isinstance(house.allow, tuple) and not house.deny:
        reasons = {referee.check(allowed, language, rules="spelling", house=house).reason for allowed in house.allow}
        assert reasons <= {None}
    return None
