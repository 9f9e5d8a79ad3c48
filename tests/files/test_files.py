"""Word files, house lists and deck files, as people save them."""

import codecs
from pathlib import Path

import pytest

from lexicon import BadCallError
from lexicon._files.decks import read_deck
from lexicon._files.text import open_bytes
from lexicon._files.words import read_house_list, read_words

SAMPLES = Path(__file__).parents[1] / "samples" / "files"
WORDS = ["crêpes", "œuf", "Garçon"]
LIST = "crêpes\nœuf\nGarçon\n"


def saved(tmp_path, content, name):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return str(path)


def words_in(path, notices=None):
    with open_bytes(path) as file:
        return [word for _, word in read_words(file, path, [].append if notices is None else notices.append)]


@pytest.mark.parametrize(
    "content",
    [
        *(LIST.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        codecs.BOM_UTF16_BE + LIST.encode("utf-16-be"),
        "crêpes\n".encode() + "œuf\n".encode("cp1252") + "Garçon".encode("utf-8-sig"),
        LIST.replace("\n", "\r\n") + "\x1a",
        LIST.replace("\n", "\r"),
        "\n\n  crêpes \n\n\tœuf\n# ours\nGarçon",
        '"crêpes"\n"œuf"\n"Garçon"\n',
        "crêpes,,\n,,\nœuf,,\nGarçon,,\n",
        "Nos mots à nous\n\n" + LIST,
        "Nos mots:\n" + LIST,
        "Family list\nWord\n" + LIST,
        'word,note\ncrêpes,yum\nœuf,\nGarçon,"a boy,\nor a waiter"\n',
        "Liste 2026;;\n;;\nN°;MOT;Qui\n1;crêpes;Ana\n2;œuf;Ben\n3;Garçon;Ana\n",
        "#,word\n1,crêpes\n2,œuf\n3,Garçon\n",
        "sep=;\nWort;Punkte\ncrêpes;1,5\nœuf;2,5\nGarçon;3,5\n",
        "Added\tWords\n2026-01-02\tcrêpes\n2026-01-03\tœuf\n2026-01-04\tGarçon\n".encode("utf-16"),
        "crêpes,3\nœuf,1\nGarçon,2\n",
        "word,points\ncrêpes,3\nœuf,1\nGarçon,2\nTotal,6\n",
        "Vocabulary,Points\ncrêpes,3\nœuf,1\nGarçon,2\n",
        "Made by,Ana Costa\n\nword,points\ncrêpes,3\nœuf,1\nGarçon,2\n",
    ],
)
def test_word_files(tmp_path, content):
    assert words_in(saved(tmp_path, content, "words.txt")) == WORDS


def test_a_lone_header_is_one_in_a_spreadsheet_and_a_word_in_a_list_and_either_is_said(tmp_path):
    notices = []
    assert words_in(saved(tmp_path, "word\ncat\n", "list.csv"), notices) == ["cat"]
    assert words_in(saved(tmp_path, "word\ncat\n", "list.txt"), notices) == ["word", "cat"]
    assert "line 1: taken as a title or header" in notices[0]
    assert "line 1: taken as a word" in notices[1]
    assert words_in(saved(tmp_path, "word,12\ncat,7\n", "counts.csv")) == ["word", "cat"]


def test_a_bad_entry_of_a_list_is_kept_to_be_refused(tmp_path):
    entries = ["ice cream", "cat", "c,t", "dog", 'say "hi', "fish"]
    assert words_in(saved(tmp_path, "\n".join(entries), "words.txt")) == entries


def test_a_windows_letter_far_down_the_file(tmp_path):
    assert words_in(saved(tmp_path, b"cat\n" * 50_000 + "œuf".encode("cp1252"), "words.txt"))[-1] == "œuf"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("cat,dog\nfish,bird\n", "line 1: several columns"),
        ("1,2\n3,4\n", "line 1: no column"),
        ("mot,word\nchat,cat\n", "line 1: columns 1 and 2"),
        ('word,note\ncat,ok\ndog,"open\nfish,ok\n', "line 3: a quotation mark"),
        ("word,note\n" + "cat,ok\n" * 300 + "dog,ok,fish\n", "line 302: it has more than the 2 columns"),
        (b"PK\x03\x04\x14\0", "Excel"),
        ("cat\n" + "a" * 200_000, "line 2: it is over"),
        ("cat\n\nice cream\n", "line 3: the entry is not one word"),
    ],
    ids=range(8),
)
def test_what_is_ambiguous_or_wrong_names_its_line(tmp_path, content, message):
    with pytest.raises(BadCallError, match=message):
        read_house_list(saved(tmp_path, content, "words.csv"), print, denied=False)


@pytest.mark.parametrize(
    "content",
    [
        "A7 B2 C13",
        "a7, b2,\r\nc13 D0 # no D in our box\r\n".encode("utf-16"),
        "Our box of 22 cards\n\nA = 7\nB: 2\nC 13\n",
        'Letter,Count\n"A","7"\nB,2.0\nC,13\nTotal,22\n',
        "Anzahl;Buchstabe\n7;A\n2;B\n13;C\n;\n",
        "letter\tA\tB\tC\ncount\t7\t2\t13\n",
        "A,B,C\n7,2,13\n",
        "letter,count,note\nA,7,one is bent\nB,2,\nC,13,new\n",
    ],
)
def test_deck_files(tmp_path, content):
    assert read_deck(saved(tmp_path, content, "deck.csv"), print) == "A7 B2 C13"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("A,seven\nB,2\n", "line 1"),
        ("A,\nB,2\n", "line 1"),
        ("É,1\nB,2\n", "line 1"),
        ("A,7\nB,-2\n", "line 2"),
        ("A,7\nB,2.5\n", "line 2"),
        ("A,7\na,2\n", "line 2: .*twice"),
        ("A,7\nTotal,80\n", "line 2: .*add up to 7"),
        ("A,B,C\n7,2\n", "line 2"),
        ("A,B,C\n", "line 1"),
        ("Letter,Count\n", "no card counts"),
    ],
)
def test_bad_deck_files(tmp_path, content, message):
    with pytest.raises(BadCallError, match=message):
        read_deck(saved(tmp_path, content, "deck.csv"), print)


def test_the_stored_samples_open():
    expected = ["Pikachu", "zorblé", "quidditch"]
    for name in ("house-list.txt", "house-list.csv"):
        assert read_house_list(str(SAMPLES / name), print, denied=False) == expected
    for name in ("deck.txt", "deck.csv"):
        assert read_deck(str(SAMPLES / name), print) == "A8 B2 C3 E10 T5"
