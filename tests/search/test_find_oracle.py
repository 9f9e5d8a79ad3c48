"""`find` and `has_prefix`, held against plain code, on a made-up language of few letters and many marks."""

import re
from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon import BadCallError, House
from lexicon._model.words import LEVELS, PARTS, Analysis, Word

from .languages import own_language

CARDS = {"ä": "a", "á": "a", "é": "e", "ñ": "n", "ß": "s", "œ": "oe", "ø": "o", "þ": "th"}
LETTERS = "aaaeeennssootthz" * 2 + "ääáéñßœ"
ASKED = "aenosthzq" * 2 + "".join(CARDS)
ALLOWED = ["zaza", "Søsa", "noþa", "äßœœ", "tatatatatatatat"]


@cache
def laid(text, distinct=""):
    return "".join(letter if letter in distinct else CARDS.get(letter, letter) for letter in text.lower())


def made_up_words():
    rng, words = Random(1), {}
    while len(words) < 6000:
        spelling = "".join(rng.choices(LETTERS, k=rng.choice([1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 7, 9, 13, 14, 15])))
        spelling = spelling.capitalize() if rng.random() < 0.2 and spelling[0] != "ß" else spelling
        kinds = [(rng.choice([spelling, "lemma"]), rng.choice([*PARTS, None]), rng.choice(LEVELS)) for _ in range(2)]
        if 2 <= len(laid(spelling)) <= 15:
            analyses = tuple(Analysis(*kind) for kind in kinds[: rng.randint(1, 2)])
            words[spelling] = Word(spelling, rng.randrange(8) / 2, rng.random() < 0.1, analyses)
    return list(words.values())


WORDS = made_up_words()
DENIED = {word.spelling.lower() for word in WORDS[::7]} | {"zaza"}
HOUSES = [None, None, House(allow=ALLOWED, deny=DENIED), House(offensive=False)]


def words_under(house):
    if house is None:
        return WORDS
    if not house.offensive:
        return [word for word in WORDS if not word.offensive]
    own = [Word(spelling, 3.0, False, (Analysis(spelling, None, "easy"),)) for spelling in ALLOWED]
    return [word for word in WORDS + own if word.spelling.lower() not in DENIED]


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    return own_language(tmp_path_factory.mktemp("oracle"), WORDS)


def expression(pattern, absent):
    parts = []
    for slot in re.findall(r"\[.*?\]|.", pattern):
        refused = f"[^#{absent}{slot[2:-1]}]"
        parts.append(refused + "*" if slot == "*" else refused if slot == "?" or "^" in slot else slot)
    return re.compile("".join(parts))


def plain_find(house=None, distinct="", length=(2, 15), part=None, base=False, level="hard", offensive=False, **texts):
    distinct = distinct.lower()
    texts = {name: laid(text, distinct) for name, text in texts.items()}
    fits = expression(texts.get("pattern", "*"), texts.get("absent", "")).fullmatch
    least, most = (length, length) if isinstance(length, int) else length
    cards, containing = texts.get("cards"), Counter(texts.get("containing", ""))
    return [
        word
        for word in words_under(house)
        if max(least, 2) <= len(row := laid(word.spelling, distinct)) <= most
        and (offensive or not word.offensive)
        and fits(row)
        and set(row) <= set(texts.get("letters", row))
        and (cards is None or (Counter(row) - Counter(cards)).total() <= cards.count("?"))
        and (not containing or containing <= Counter(row))
        and any(
            part in (None, each.part)
            and (not base or each.lemma == word.spelling)
            and LEVELS.index(each.level) <= LEVELS.index(level)
            for each in word.analyses
        )
    ]


def some(rng, least, most, letters=ASKED):
    text = "".join(rng.choices(letters, k=rng.randint(least, most)))
    return text.upper() if rng.random() < 0.5 and "ß" not in text else text


def random_pattern(rng):
    def choice():
        return some(rng, 1, 7, ASKED.replace("œ", "").replace("þ", ""))

    kinds = [lambda: "?", lambda: "*", lambda: "*", lambda: some(rng, 1, 1), lambda: f"[{choice()}]"]
    return "".join(rng.choice([*kinds, lambda: f"[^{choice()}]"])() for _ in range(rng.randint(1, 6)))


ARGUMENTS = {
    "pattern": random_pattern,
    "cards": lambda rng: some(rng, 3, 15) + "?" * rng.randint(0, 3),
    "letters": lambda rng: some(rng, 3, 14),
    "containing": lambda rng: some(rng, 1, 3),
    "absent": lambda rng: some(rng, 1, 3),
    "length": lambda rng: rng.choice([rng.randint(1, 16), (rng.randint(0, 5), rng.randint(5, 20))]),
    "part": lambda rng: rng.choice(PARTS),
    "base": lambda rng: True,
    "level": lambda rng: rng.choice(LEVELS),
    "offensive": lambda rng: True,
}
SORT_KEYS = {
    "common": lambda word, distinct: -word.zipf,
    "longest": lambda word, distinct: (-len(laid(word.spelling, distinct.lower())), -word.zipf),
    "alphabetical": lambda word, distinct: laid(word.spelling),
    "random": lambda word, distinct: 0,
}


def check_query(own, rng, names):
    asked = {name: ARGUMENTS[name](rng) for name in names}
    asked |= {"distinct": some(rng, 0, 4, "".join(CARDS)) if rng.random() < 0.6 else "", "house": rng.choice(HOUSES)}
    order = rng.choice(list(SORT_KEYS))
    keys = {word.spelling: SORT_KEYS[order](word, asked["distinct"]) for word in plain_find(**asked)}
    everything = own.find("xx", **asked, order=order, seed=3)
    assert sorted(everything.words) == sorted(keys), asked
    assert [keys[word] for word in everything.words] == sorted(keys.values()), (asked, order)
    offset, limit = rng.choice([0, 0, 1, 70, len(keys) // 2, len(keys)]), rng.choice([0, 1, 5, 200])
    page = own.find("xx", **asked, order=order, seed=3, offset=offset, limit=limit)
    assert (page.words, page.total) == (everything.words[offset : offset + limit], len(keys)), (asked, order)
    return bool(keys)


@pytest.mark.parametrize("names", [*ARGUMENTS, "pattern absent"])
def test_each_argument(own, names):
    rng, tries = Random(names), 150 if "pattern" in names else 25
    assert sum(check_query(own, rng, names.split()) for _ in range(tries)) > tries / 2


def test_random_combinations(own):
    rng = Random(2)
    assert sum(check_query(own, rng, rng.sample(list(ARGUMENTS), rng.randint(2, 5))) for _ in range(400)) > 150


def starts_so(spelling, prefix, distinct):
    """A typed mark must be right, and a plain letter stands for a marked one that is not distinct."""
    spelled_out = {ord(sign): cards for sign, cards in CARDS.items() if len(cards) > 1 and sign not in distinct}
    word, prefix = spelling.lower().translate(spelled_out), prefix.translate(spelled_out)
    pairs = zip(prefix, word, strict=False)
    return len(word) >= len(prefix) and all(typed in (real, laid(real, distinct)) for typed, real in pairs)


def test_has_prefix(own):
    rng, answers = Random(3), Counter()
    for _ in range(1200):
        house, distinct = rng.choice(HOUSES), some(rng, 0, 5, "".join(CARDS)).lower()
        word = rng.choice([*WORDS[:50], *WORDS[::7][:50]]).spelling if rng.random() < 0.8 else rng.choice(ALLOWED)
        start = word.lower()[: rng.randint(0, 6)]
        prefix = rng.choice([start, laid(start), start[:2] + rng.choice(ASKED), rng.choice(ASKED)])
        near = [word for word in words_under(house) if laid(word.spelling).startswith(laid(prefix))]
        expected = any(starts_so(word.spelling, prefix, distinct) for word in near)
        assert own.has_prefix(prefix, "xx", distinct=distinct, house=house) is expected, (prefix, distinct, house)
        answers[expected] += 1
    assert min(answers.values()) > 100


@pytest.mark.fuzz
@given(
    pattern=st.text("aeNñœ??**[[]]^- ,\u0303", max_size=14) | st.text(max_size=4), distinct=st.sampled_from(["", "ñœ"])
)
def test_any_pattern_finds_what_a_regular_expression_does_or_gets_a_clear_error(own, pattern, distinct):
    with suppress(BadCallError):
        found = own.find("xx", pattern=pattern, distinct=distinct, length=(2, 6)).words
        if set(pattern) <= set("aeNñœ?*[]^"):
            expected = plain_find(pattern=pattern, distinct=distinct, length=(2, 6))
            assert sorted(found) == sorted(word.spelling for word in expected)
