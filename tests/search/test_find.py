"""`find` and `has_prefix` in the built-in languages, through every door."""

import json

import httpx
import pytest

from lexicon import BadCallError, House, Page, Referee
from lexicon._cli import main
from lexicon._model.letters import fold
from lexicon._model.words import Word
from lexicon._referee.pages import page_of
from lexicon._search.index import WordIndex

from ..support import LANGUAGES
from .languages import own_language


def test_a_german_wordle_list(any_referee):
    page = any_referee.find("de", length=5, part="noun", base=True, level="easy", distinct="ÄÖÜß")
    assert {"Apfel", "Käfer", "Größe"} <= set(page.words)
    assert not {"Äpfel", "Hunde", "gehen"} & set(page.words)
    assert page.total == len(page.words)


def test_distinct_letters_are_letters_of_their_own(any_referee):
    assert any_referee.find("es", pattern="NINO").words[0] == "niño"
    assert "niño" not in any_referee.find("es", pattern="NINO", distinct="Ñ").words
    assert any_referee.find("es", pattern="nin\u0303o", distinct="Ñ") == Page(["niño"], 1)
    assert "œuf" in any_referee.find("fr", length=4, pattern="OE*").words
    assert "œuf" in any_referee.find("fr", length=3, pattern="Œ*", distinct="Œ").words


def test_pages_of_each_order_join_up(any_referee, referee):
    for order in ("common", "longest", "alphabetical", "random"):
        everything = referee.find("en", length=4, order=order, seed=5)
        page = any_referee.find("en", length=4, order=order, seed=5, offset=990, limit=1020)
        assert page == Page(everything.words[990:2010], everything.total)
    shuffled = any_referee.find("en", length=4, order="random").words
    assert sorted(shuffled) == sorted(everything.words)
    assert shuffled != any_referee.find("en", length=4, order="random").words
    assert any_referee.find("en", length=4, offset=10**30, limit=10**30) == Page([], everything.total)
    assert any_referee.find("en", length=4, limit=0) == Page([], everything.total)


def test_family_mode_lists_nothing_offensive(any_referee):
    assert "fucking" in any_referee.find("en", pattern="?UCKING", offensive=True).words
    assert (
        "fucking" not in any_referee.find("en", pattern="?UCKING", offensive=True, house=House(offensive=False)).words
    )
    assert any_referee.has_prefix("fucki", "en")
    assert not any_referee.has_prefix("fucki", "en", house=House(offensive=False))
    assert any_referee.has_prefix("fucki", "en", house=House(offensive=False, allow=["fucking"]))


def test_a_pattern_that_would_make_a_regular_expression_backtrack(any_referee):
    assert any_referee.find("en", pattern="*" * 190 + "QQ").total == 0
    assert any_referee.find("en", pattern="*?" * 100).total == 0
    assert any_referee.find("en", pattern="*I" * 5 + "*", limit=3).words[0].count("i") >= 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"pattern": "CA[TR"}, r"character 3 \(\[\): it is never closed"),
        ({"pattern": " e\u0301]"}, r"character 4 \(\]\): it closes no"),
        ({"pattern": "A[^]"}, "character 2 .* no letters"),
        ({"pattern": "[A-F]"}, r"character 3 \(-\)"),
        ({"pattern": "[A?]"}, "character 3 "),
        ({"pattern": "[Œ]"}, "character 2 .* two letters"),
        ({"pattern": "^CAT"}, "character 1 "),
        ({"pattern": "C.T"}, r"character 2 \(\.\)"),
        ({"pattern": "C\x1bT"}, "character 2: "),
        ({"pattern": ""}, "empty"),
        ({"pattern": "?" * 201}, "longer than 200"),
        ({"cards": "A" * 31}, "limit is 30"),
        ({"cards": "A????"}, "more than 3 blanks"),
        ({"cards": ""}, "empty"),
        ({"letters": "AB?"}, "'letters' is wrong at character 3"),
        ({"containing": "1"}, "'containing'"),
        ({"absent": None}, "absent"),
        ({"length": (5, 4)}, "least"),
        ({"length": "5"}, "length"),
        ({"length": True}, "length"),
        ({"length": (1, 2, 3)}, "length"),
        ({"part": "pronoun"}, "noun"),
        ({"level": "expert"}, "easy"),
        ({"base": "no"}, "base"),
        ({"offensive": "no"}, "offensive"),
        ({"distinct": "N"}, "distinct"),
        ({"order": "shortest"}, "common"),
        ({"seed": 1.5}, "seed"),
        ({"offset": -1}, "offset"),
    ],
)
def test_bad_calls(any_referee, arguments, cause):
    with pytest.raises(BadCallError, match=cause):
        any_referee.find("en", **arguments)


@pytest.mark.parametrize(
    ("prefix", "language", "options", "found"),
    [
        ("crep", "fr", {}, True),
        (" CRÊPES ", "fr", {}, True),
        ("crèpe", "fr", {}, False),
        ("", "fr", {}, True),
        ("zzzq", "en", {}, False),
        ("ca t", "en", {}, False),
        ("a" * 5000, "en", {}, False),
        ("ninez", "es", {}, True),
        ("ninez", "es", {"distinct": "Ñ"}, False),
        ("Maedch", "de", {}, True),
        ("Maedch", "de", {"distinct": "Ä"}, False),
        ("citta'", "it", {}, True),
        ("gatto'", "it", {"distinct": "Ò"}, False),
        ("zorb", "en", {"house": House(allow=["zorbqq"])}, True),
        ("strawberries", "en", {"house": House(deny=["strawberries"])}, False),
        ("q", "en", {"house": House(dictionary=False)}, True),
        ("zzzq", "en", {"house": House(dictionary=False)}, True),
        ("Tischwolke", "de", {"house": House(compounds=True)}, True),
    ],
    ids=range(18),
)
def test_has_prefix(any_referee, prefix, language, options, found):
    assert any_referee.has_prefix(prefix, language, **options) is found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_start_of_what_is_word_accepts_is_a_prefix(referee, language):
    keyboard = {ord(letter): key for key, letter in referee._language(language).keyboard.items()}
    for word in referee.find(language, order="random", seed=1, limit=400).words:
        for typed in {word, fold(word.lower()), word.lower().translate(keyboard)}:
            if referee.is_word(typed, language):
                assert all(referee.has_prefix(typed[:end], language) for end in range(len(typed) + 1)), typed


def test_a_language_with_no_words_or_with_hundreds_of_letters(tmp_path):
    assert own_language(tmp_path / "none", []).find("xx", pattern="A*", cards="AB?") == Page([], 0)
    letters = [letter for letter in map(chr, range(0xE0, 0x1F00)) if fold(letter) and letter.upper().lower() == letter]
    words = [Word(letter.upper() + letter, 1.0) for letter in letters]
    referee = own_language(tmp_path / "many", words)
    assert len(letters) > 200
    assert sorted(referee.find("xx").words) == sorted(word.spelling for word in words)
    assert referee.find("xx", pattern="ữ?", distinct="ữ").words == ["Ữữ"]


def test_a_page_of_match_spells_only_its_words(referee, monkeypatch):
    options = {"absent": "", "containing": "", "offensive": False, "house": None}
    everything, spelled, spell = referee.match("?????", "en"), [], WordIndex.spell
    monkeypatch.setattr(WordIndex, "spell", lambda index, places: spelled.append(len(places)) or spell(index, places))
    assert page_of(referee.match, 5000, 3, "?????", "en", **options) == Page(everything[5000:5003], len(everything))
    assert spelled == [3]


def test_a_page_comes_from_a_subclass_that_has_its_own_match():
    class Plurals(Referee):
        def match(self, *arguments, **options):
            return [word for word in super().match(*arguments, **options) if word.endswith("s")]

    words = Plurals().match("CA??", "en")
    assert page_of(Plurals().match, 1, 2, "CA??", "en") == Page(words[1:3], len(words))


def test_the_route_gives_a_hundred_words_unless_asked(server_url):
    page = httpx.post(f"{server_url}/v1/find", json={"language": "en", "length": [4, 5]}, timeout=60).json()
    assert len(page["words"]) == 100 < page["total"]


def test_the_command(capsys, referee):
    assert (
        main(["find", "C*T", "-l", "en", "--length", "3-4", "--part", "noun", "--base", "--limit", "2", "--json"]) == 0
    )
    expected = referee.find("en", pattern="C*T", length=(3, 4), part="noun", base=True, limit=2)
    assert json.loads(capsys.readouterr().out) == expected.to_dict()
    assert main(["find", "--has-prefix", "crep", "-l", "fr"]) == 0
    assert main(["find", "--has-prefix", "ninez", "-l", "es", "--distinct", "Ñ", "--json"]) == 1
    assert capsys.readouterr().out == 'Some word starts with "crep".\n{"found": false}\n'
    assert main(["find", "--has-prefix", "crep", "-l", "fr", "--length", "5"]) == 2
    assert "does not go with --length" in capsys.readouterr().err
