"""Which languages a referee has, and that one language's fault stays its own."""

import copy
import os
import pickle
import shutil
import threading
import time
import warnings

import pytest

import lexicon
from lexicon import Announcement, BadCallError, PackError, Referee, UnknownLanguageError
from lexicon._model.words import Word
from lexicon._pack import write_pack
from lexicon._referee import registry

DUTCH = 'name = "Dutch"\nnative_name = "Nederlands"\nvowels = "AEIOU"\npairs = ["F=V"]\n'


def make_language(folder, rules=DUTCH, words=("ideeën", "vis")):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "language.toml").write_text(rules, encoding="utf-8")
    write_pack(folder / "words.pack", [Word(word, 4.0) for word in words])
    return folder


@pytest.fixture
def own(tmp_path, monkeypatch):
    """The user's own languages."""
    monkeypatch.setenv("LEXICON_DATA_DIR", str(tmp_path))
    return tmp_path / "languages"


def test_a_seventh_language_is_a_folder(tmp_path):
    folder = make_language(tmp_path / "nl")
    for referee in (Referee(folders=[tmp_path]), Referee(folders=[str(folder)])):
        assert referee.check("IDEEEN", "Nederlands").announcements == (Announcement(4, "E", "Ë"),)
        assert referee.words_from("FIS", "nl") == referee.suggest("viss", "nl_BE") == ["vis"]
        assert referee.match("?" * 12, "nl") == []
        assert referee.is_word("cat", "en")
    with pytest.raises(UnknownLanguageError):
        Referee().check("vis", "nl")


def test_a_code_with_a_hyphen_is_a_language_of_its_own(own):
    referee = Referee()
    assert referee.is_word("cat", "en-kids")  # as any `en-…` is English
    make_language(own / "en-kids", 'name = "English"\nnative_name = "English"\nvowels = "AEIOU"', ["zorbl"])
    time.sleep(registry._TRUSTED_SECONDS)
    assert [referee.is_word(word, "en-kids") for word in ("zorbl", "cat")] == [True, False]
    assert all(referee.is_word("cat", name) for name in ("en", "English", "en-GB"))


def test_a_running_referee_follows_a_users_language(own):
    referee = Referee()
    make_language(own / "nl")
    assert referee.is_word("vis", "nl")
    make_language(own / "nl", words=["kaas"])
    time.sleep(registry._TRUSTED_SECONDS)
    assert (referee.is_word("vis", "nl"), referee.check("kaas", "nl").valid) == (False, True)
    shutil.rmtree(own / "nl")
    time.sleep(registry._TRUSTED_SECONDS)
    with pytest.raises(UnknownLanguageError):
        referee.check("kaas", "nl")


def test_a_given_folder_comes_before_the_built_in_languages_and_the_data_folder_after(own, tmp_path):
    make_language(own / "fr")
    make_language(tmp_path / "given" / "fr")
    assert not Referee().is_word("ideeën", "fr")
    assert Referee(folders=[tmp_path / "given"]).is_word("ideeën", "fr")


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("name = ", "cannot be read"),
        ('name = "Aa"', "lacks the setting"),
        (DUTCH.replace('["F=V"]', "5"), "pairs must be a list"),
        (DUTCH.replace('"AEIOU"', '"A E"'), "vowels must be letters"),
        (DUTCH.replace('"Dutch"', "7"), "name must be text"),
        (DUTCH + "vowles = 1", "unknown setting, 'vowles'"),
        (DUTCH + 'aliases = "dut"', "aliases must be a list"),
        (DUTCH + 'keyboard = { "(" = "ä" }', "keyboard must be"),
        (DUTCH + 'keyboard = { ae = "ж" }', "keyboard must be"),
        (DUTCH + 'compounds = [{ part = "thing" }]', "compounds must be"),
        (DUTCH + "compounds = [3]", "compounds must be"),
    ],
)
def test_broken_rules_fail_their_own_language_alone(own, rules, cause):
    make_language(own / "aa", rules)
    referee = Referee()
    with pytest.raises(PackError, match=f"language.toml.*{cause}"):
        referee.check("vis", "aa")
    assert referee.is_word("pomme", "French")
    assert referee._catalogue()["damaged"] == ["aa"]
    with pytest.raises(UnknownLanguageError, match="Choose from de"):
        referee.check("vis", "Klingon")


def test_small_vowels_are_read_as_cards(own):
    make_language(own / "nl", DUTCH.replace("AEIOU", "aeiou"))
    assert Referee()._language("nl").vowels == "AEIOU"


def test_a_damaged_pack_is_named(own):
    (make_language(own / "nl") / "words.pack").write_text("no pack")
    with pytest.raises(PackError, match=r"words\.pack"):
        Referee().is_word("vis", "nl")


@pytest.mark.parametrize(
    ("folders", "cause"), [("a-path", "list"), ([7], "list"), (None, "list"), (["no/such"], "no folder")]
)
def test_bad_folders(folders, cause):
    with pytest.raises(BadCallError, match=cause):
        Referee(folders=folders)


@pytest.mark.parametrize(
    ("typed", "word", "cards", "announced"),
    [
        ("LODKA", "łódka", "LODKA", "ŁÓ"),
        ("THAD", "það", "THAD", "Ð"),
        ("EKO", "ɛkɔ", "EKO", "ƐƆ"),
        ("ÞAÐ", "það", "THAD", "Ð"),
        ("KIRMIZI", "kırmızı", "KIRMIZI", "ııı"),
        ("İKİ", "iki", "IKI", ""),
        ("Ĳs", "ijs", "IJS", ""),
    ],
)
def test_other_latin_letters_have_cards(own, typed, word, cards, announced):
    make_language(own / "xx", words=["łódka", "ɛkɔ", "það", "kırmızı", "iki", "ijs"])
    verdict = Referee().check(typed, "xx")
    assert (verdict.word, verdict.cards, "".join(a.letter for a in verdict.announcements)) == (word, cards, announced)


def test_a_used_referee_is_pickled_and_copied_with_its_folders(tmp_path):
    referee = Referee(folders=[make_language(tmp_path / "nl")])
    assert referee.is_word("cat", "en")
    assert referee.match("v??", "nl", house=lexicon.House(allow=["vos"])) == ["vis", "vos"]
    for other in (pickle.loads(pickle.dumps(referee)), copy.deepcopy(referee)):
        assert other.is_word("vis", "nl")
        assert other.check("cat", "en")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system does not fork")
def test_a_child_forked_while_a_language_opens_can_open_one(tmp_path):
    referee, held, done = Referee(folders=[make_language(tmp_path / "nl")]), threading.Event(), threading.Event()

    def hold():
        with registry._OPENING:
            held.set()
            done.wait()

    holder = threading.Thread(target=hold)
    holder.start()
    held.wait()
    with warnings.catch_warnings(action="ignore"):  # later Pythons warn of just this
        child = os.fork()
    if not child:
        threading.Timer(30, os._exit, [2]).start()
        os._exit(int(referee.match("v??", "nl") != ["vis"]))
    done.set()
    holder.join()
    assert os.waitpid(child, 0)[1] == 0
