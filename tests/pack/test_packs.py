"""A damaged pack is a clear error, and a new language is a new folder."""

import shutil
from pathlib import Path
from random import Random

import pytest

import lexicon
from lexicon._model import language as _language
from lexicon._model.words import Word
from lexicon._pack import Pack, write_pack

WORDS = [Word("Œuvrés", 2.5), Word("œuvres", 4.0), Word("Straße", 4.5), Word("Überraschungen", 3.1, offensive=True)]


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
    assert pack.words("strase") == [Word("Straße", 4.5)]


@pytest.fixture
def only_dutch(tmp_path, monkeypatch):
    folder = tmp_path / "nl"
    folder.mkdir()
    (folder / "language.toml").write_text(
        'name = "Dutch"\nnative_name = "Nederlands"\nvowels = "AEIOU"\npairs = ["F=V"]'
    )
    write_pack(folder / "words.pack", [Word("ideeën", 4.0), Word("vis", 4.5)])
    monkeypatch.setattr(_language, "dictionaries_folder", lambda: str(tmp_path))
    for cached in (_language.language_codes, _language._load):
        cached.cache_clear()
    yield folder
    for cached in (_language.language_codes, _language._load):
        cached.cache_clear()


def test_a_seventh_language_is_a_folder(only_dutch):
    referee = lexicon.Referee()
    assert referee.check("IDEEEN", "Nederlands").announcements == (lexicon.Announcement(4, "E", "Ë"),)
    assert referee.words_from("FIS", "nl") == referee.suggest("viss", "nl") == ["vis"]
    assert referee.match("?" * 12, "nl") == []


@pytest.mark.parametrize("name", ["words.pack", "language.toml"])
def test_a_damaged_file_is_named(only_dutch, name):
    shutil.copy(Path(__file__), only_dutch / name)
    with pytest.raises(lexicon.PackError, match=name):
        lexicon.Referee().is_word("vis", "nl")
