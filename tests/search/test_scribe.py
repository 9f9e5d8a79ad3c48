"""Scribe words."""

from itertools import combinations

import pytest

from lexicon import House, PackError
from lexicon._model.words import Analysis, Word

from ..support import LANGUAGES
from .languages import own_language


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("level", "least"), [("easy", 150), ("medium", 300), ("hard", 300)])
def test_scribe_words_are_many_playable_and_unlike(any_referee, referee, language, level, least):
    words = any_referee.scribe_words(language, level=level, count=least, seed=1)
    assert len(words) == least
    rows = [referee.check(word, language, rules="getoutofix") for word in words]
    assert all(rows)
    for one, other in combinations([verdict.cards for verdict in rows], 2):
        assert one[:6] != other[:6]
        assert one[-7:] != other[-7:]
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
    ("words", "drawn"),
    [
        (["basketball", "basketwork"], 1),
        (["proportion", "misportion"], 1),
        (["lighthouse", "nighthorse"], 1),
        (["activation", "revelation"], 2),
    ],
    ids=["first six", "last seven", "two edits", "last five"],
)
def test_words_much_alike_are_not_drawn_together(tmp_path, words, drawn):
    referee = own_language(tmp_path, [Word(word, 5.0) for word in words])
    assert len(referee.scribe_words("xx")) == drawn


def test_a_language_with_no_lists_draws_from_its_pack_by_level(tmp_path):
    words = [Word("strawberry", 4.5), Word("lighthouse", 3.0), Word("pernicious", 1.0), Word("cat", 5.0)]
    referee = own_language(tmp_path, [*words, Word("blackguard", 4.5, offensive=True)])
    drawn = [referee.scribe_words("xx", level=level) for level in ("easy", "medium", "hard")]
    assert drawn == [["strawberry"], ["lighthouse"], ["pernicious"]]


def test_base_forms_are_drawn_where_there_are_enough(tmp_path, referee):
    bases = referee.scribe_words("en", level="hard", count=60, seed=1)
    form = Word("zqxjkvwyhs", 5.0, analyses=(Analysis("zqxjkvwyh", "noun", "easy"),))
    own = own_language(tmp_path, [form, *(Word(word, 5.0) for word in bases)])
    assert sorted(own.scribe_words("xx", count=100)) == sorted(bases)


def test_a_level_with_no_word_borrows_and_a_language_with_none_draws_none(tmp_path):
    assert own_language(tmp_path / "a", [Word("strawberry", 4.5)]).scribe_words("xx", level="hard") == ["strawberry"]
    assert own_language(tmp_path / "b", [Word("cat", 4.5)]).scribe_words("xx") == []


def test_a_users_own_list_comes_before_the_pack(tmp_path):
    referee = own_language(tmp_path, [Word("strawberry", 4.5), Word("pernicious", 1.0)])
    (tmp_path / "xx" / "scribe-easy.txt").write_text("pernicious\nunknowable\n")
    (tmp_path / "xx" / "scribe-hard.txt").write_bytes(b"\xff")
    assert referee.scribe_words("xx") == ["pernicious"]
    with pytest.raises(PackError, match=r"scribe-hard\.txt"):
        referee.scribe_words("xx", level="hard")
