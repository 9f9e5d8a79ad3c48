"""`words_from`, `match`, and what all searches share. Each test runs against `Referee` and `RemoteReferee`."""

import pytest

from lexicon import BadCallError, House, NotInstalledError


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


def test_with_no_definitions_the_error_says_how_to_get_them(any_referee):
    with pytest.raises(NotInstalledError, match="lexicon define --install"):
        any_referee.define("zeugme", "fr")
