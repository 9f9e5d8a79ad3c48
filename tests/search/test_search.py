"""Searches, scribe words and suggestions. Each test runs against `Referee` and `RemoteReferee`."""

from itertools import combinations

import pytest

from lexicon import BadCallError, House, NotInstalledError

from ..support import LANGUAGES


def test_words_from_gives_real_spellings_longest_first(any_referee):
    words = any_referee.words_from("f u e o s", "fr")
    assert {"œufs", "œuf", "feu", "osé"} <= set(words)
    assert words.index("œufs") < words.index("œuf") < words.index("ou")
    assert "Straße" in any_referee.words_from("STRASE", "de")
    assert "Öl" in any_referee.words_from("LO", "de")


def test_blanks_pairs_and_rules(any_referee):
    assert "zebra" in any_referee.words_from("?EBRA", "en")
    assert "jirafa" in any_referee.words_from("GIRAFA", "es")
    assert "jirafa" not in any_referee.words_from("GIRAFA", "es", rules="spelling")
    assert any_referee.words_from("YRREBWARTS", "en", rules="getoutofix") == ["strawberry"]
    assert any_referee.words_from("STRAWBERRIES", "en", rules="spelling")[0] == "strawberries"
    assert any_referee.words_from("A", "en") == []


def test_match(any_referee):
    assert any_referee.match("cr?p?s", "fr", absent="AIOUY")[0] == "crêpes"
    assert any_referee.match("A???AL", "en", absent="AO", containing="MN") == ["animal"]
    assert any_referee.match("?", "en") == any_referee.match("?" * 16, "en") == []
    assert any_referee.match("???", "en", containing="QQQQ") == []


def test_a_limit_takes_the_first_words_however_many_pages_they_span(any_referee):
    everything = any_referee.match("????", "en")
    assert len(everything) == len(set(everything)) > 2500
    for limit in (0, 1, 1000, 2001, 10**20):
        assert any_referee.match("????", "en", limit=limit) == everything[:limit]


def test_offensive_words_come_only_when_asked_for(any_referee):
    assert "fucking" not in any_referee.match("?UCKING", "en") + any_referee.words_from("FUCKING", "en")
    assert "fucking" in any_referee.match("?UCKING", "en", offensive=True)
    assert "fucking" in any_referee.words_from("FUCKING", "en", offensive=True)
    assert "fucking" not in any_referee.suggest("fuckinng", "en", limit=50)


def test_searches_honour_house_lists(any_referee):
    house = House(allow=["Tacé", "cat", "supercalifragi"], deny=["act"])
    words = any_referee.words_from("CATE", "en", house=house)
    assert [word for word in words if word in ("Tacé", "cat", "act", "at")] == ["Tacé", "cat", "at"]
    assert any_referee.match("SUPERCALI?????", "en", house=house) == ["supercalifragi"]
    assert "supercalifragi" not in any_referee.words_from("SUPERCALIFRAGI", "en", house=house)
    assert "act" not in any_referee.match("A?T", "en", house=house) + any_referee.suggest("acct", "en", house=house)
    assert any_referee.suggest("supercalifrgai", "en", house=house) == ["supercalifragi"]


@pytest.mark.parametrize(
    ("method", "arguments", "keywords", "cause"),
    [
        ("words_from", ("AB????", "en"), {}, "more than 3 blanks"),
        ("words_from", ("A" * 21, "en"), {}, "limit is 20"),
        ("words_from", ("AB", "en"), {"limit": -1}, "limit"),
        ("match", ("A*", "en"), {}, "only letters and ?"),
        ("match", ("", "en"), {}, "no cards"),
        ("match", ("A?", "en"), {"absent": "1"}, "absent"),
        ("scribe_words", ("en",), {"level": "expert"}, "easy"),
        ("scribe_words", ("en",), {"count": -1}, "count"),
        ("scribe_words", ("en",), {"seed": "x"}, "seed"),
        ("suggest", ("cta", "en"), {"limit": "5"}, "limit"),
    ],
)
def test_bad_calls(any_referee, method, arguments, keywords, cause):
    with pytest.raises(BadCallError, match=cause):
        getattr(any_referee, method)(*arguments, **keywords)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("level", "least"), [("easy", 150), ("medium", 300), ("hard", 300)])
def test_scribe_words_are_many_playable_and_unlike(any_referee, referee, language, level, least):
    words = any_referee.scribe_words(language, level=level, count=least, seed=1)
    assert len(words) == least
    rows = [referee.check(word, language, rules="getoutofix") for word in words]
    assert all(rows)
    for one, other in combinations([verdict.cards for verdict in rows], 2):
        assert one[:6] != other[:6]
        assert sum(a != b for a, b in zip(one, other, strict=True)) > 2


def test_a_seed_repeats_a_draw(any_referee, referee):
    assert any_referee.scribe_words("fr", seed=7) == referee.scribe_words("fr", seed=7, count=20)[:10]
    assert any_referee.scribe_words("fr", seed=7) != any_referee.scribe_words("fr", seed=-7)
    assert any_referee.scribe_words("fr") != any_referee.scribe_words("fr")


def test_scribe_words_honour_the_house(any_referee):
    first = any_referee.scribe_words("en", seed=3)[0]
    assert first not in any_referee.scribe_words("en", seed=3, house=House(deny=[first]))
    no_e = House(decks={"getoutofix": " ".join(f"{card}4" for card in "ABCDFGHIJKLMNOPQRSTUVWXYZ")})
    words = any_referee.scribe_words("en", count=5000, house=no_e)
    assert words
    assert "e" not in "".join(words)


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
        ("anim4l", "en", "animal"),
    ],
)
def test_suggestions(any_referee, typed, language, meant):
    assert meant in any_referee.suggest(typed, language, limit=3)


@pytest.mark.parametrize("typed", ["", "😀", "a" * 300, "qqqqqqqq"])
def test_no_suggestion_for_what_is_like_no_word(any_referee, typed):
    assert any_referee.suggest(typed, "en") == []


def test_with_no_definitions_the_error_says_how_to_get_them(any_referee):
    with pytest.raises(NotInstalledError, match="lexicon define --install"):
        any_referee.define("zeugme", "fr")
