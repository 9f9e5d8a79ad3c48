"""A pack gives back its words, and a damaged one is a clear error."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lexicon
from lexicon._model.words import LEVELS, PARTS, Analysis, Form, NonWord, Word
from lexicon._pack import Pack, write_pack
from lexicon._pack.columns import columns_of_pack, columns_of_words

WORDS = [
    Word("Œuvrés", 2.5, analyses=(Analysis("œuvrer", "verb", "hard"),), rare=True),
    Word("œuvres", 4.0, analyses=(Analysis("œuvre", "noun", "medium"), Analysis("œuvrer", "verb", "hard"))),
    Word("Straße", 4.5, analyses=(Analysis("Straße", "noun", "easy"),)),
    Word("Überraschungen", 3.1, True, (Analysis("Überraschung", None, "easy"),), also_a_name=True),
]


@pytest.fixture
def pack_file(tmp_path):
    write_pack(tmp_path / "words.pack", WORDS)
    return tmp_path / "words.pack"


def test_a_pack_gives_back_its_words_whatever_their_order(pack_file, tmp_path):
    assert sorted(Pack(pack_file).all_words()) == sorted(WORDS)
    write_pack(tmp_path / "again.pack", reversed(WORDS))
    assert (tmp_path / "again.pack").read_bytes() == pack_file.read_bytes()


def test_every_flipped_bit_and_cut_is_noticed(pack_file):
    whole, rng = pack_file.read_bytes(), Random(1)
    places = [*range(60), *rng.sample(range(len(whole)), 200)]
    flipped = [whole[:at] + bytes([whole[at] ^ 1 << rng.randrange(8)]) + whole[at + 1 :] for at in places]
    for damaged in [*flipped, *(whole[:at] for at in places), whole + b"\0"]:
        pack_file.write_bytes(damaged)
        with pytest.raises(lexicon.PackError, match=r"damaged.*Reinstall"):
            Pack(pack_file)


def test_a_pack_that_is_overwritten_while_open_keeps_answering(pack_file):
    pack = Pack(pack_file)
    pack_file.write_bytes(b"")
    assert pack.forms("strase") == [Form("Straße", 4.5, everyday=True)]


LETTERS = st.text("abcéßœıþ", min_size=2, max_size=7).filter(lambda text: text[0] not in "ßı")
SPELLINGS = st.builds(lambda text, capital: text.capitalize() if capital else text, LETTERS, st.booleans())
ANALYSES = st.builds(Analysis, SPELLINGS, st.sampled_from([*PARTS, None]), st.sampled_from(LEVELS))
ANY_WORD = st.builds(
    Word,
    SPELLINGS,
    st.integers(0, 80).map(lambda tenths: tenths / 10),
    st.booleans(),
    st.lists(ANALYSES, min_size=1, max_size=3).map(tuple),
    st.booleans(),
    st.booleans(),
)


@given(st.lists(ANY_WORD, max_size=12, unique_by=lambda word: word.spelling))
def test_any_words_come_back_whole_and_as_columns(tmp_path_factory, words):
    path = tmp_path_factory.getbasetemp() / "any.pack"
    write_pack(path, words)
    assert {word.spelling: word for word in Pack(path).all_words()} == {word.spelling: word for word in words}

    def lines(columns):
        return sorted(zip(*(column.tolist() for column in columns), strict=True))

    assert lines(columns_of_pack(Pack(path))) == lines(columns_of_words(words))


def test_a_pack_keeps_what_is_no_word(tmp_path):
    non_words = [NonWord("Nuß", "old_spelling", "Nuss"), NonWord("nus", "abbreviation")]
    write_pack(tmp_path / "words.pack", WORDS, non_words)
    assert Pack(tmp_path / "words.pack").non_words("nus") == [non_words[1], NonWord("nuß", "old_spelling", "Nuss")]
