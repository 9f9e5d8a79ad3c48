"""Word files, house lists and deck files, as people save them."""

import codecs
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon import BadCallError, House
from lexicon._files.decks import read_deck
from lexicon._files.text import open_bytes
from lexicon._files.words import read_entries, read_house_list, read_words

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
        *(LIST.encode(name) for name in ("utf-32-le", "utf-32-be")),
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
        "crêpes; œuf; Garçon;",
        'Cette semaine:\n"crêpes", "œuf", "Garçon"\n',
        "- crêpes\n- œuf\n- Garçon\n",
        "Nos mots:\n1. crêpes\n2. œuf\n10) Garçon\n",
        json.dumps(WORDS, indent=1).encode("utf-16"),
        f"// ours\n```json\n{json.dumps(WORDS)}\n```\n",
        json.dumps({"tags": ["food"], "mots": WORDS}),
        json.dumps({"data": {"list": WORDS}, "version": 2}),
        json.dumps(dict.fromkeys(WORDS, "a meaning")),
        "\n".join(json.dumps({"word": word, "by": "Ana"}) for word in WORDS),
        "3\n\tA licence, in a sentence.\ncrêpes/S. po:nom\nœuf\tis:mas\nGarçon/12,7\n",
        "OOoUserDict1\nlang: <none>\ntype: positive\ntitle: Nos mots\n---\ncrê=pes\nœuf=\nGar=çon\n",
        "OOoUserDict1\nlang: fr\ntype: negative\n---\ncrêpes==galettes\nœuf==\nGarçon==serveur\n",
        ("personal_ws-1.1 fr 3 iso8859-15\n" + LIST).encode("iso8859-15"),
    ],
)
def test_word_files(tmp_path, content):
    assert words_in(saved(tmp_path, content, "words.txt")) == WORDS


@pytest.mark.parametrize("path", sorted((SAMPLES / "word-lists").iterdir()), ids=lambda path: path.name)
def test_lists_as_other_tools_save_them_whatever_their_name(tmp_path, path):
    assert words_in(str(path)) == ["zorbl", "melon", "quibbit"]
    assert words_in(saved(tmp_path, path.read_bytes(), "list")) == ["zorbl", "melon", "quibbit"]


@pytest.mark.parametrize(
    ("content", "counts"),
    [
        ("cat 9120\ndog 455\nfish 12\n", [9120, 455, 12]),
        ("   9120 cat\n    455 dog\n     12 fish\n", [9120, 455, 12]),
        ("rank word count\n1 cat 9120\n2 dog 455\n3 fish 12\n", [9120, 455, 12]),
        ("1\tcat\t9120\n2\tdog\t455\n3\tfish\t12\n", [9120, 455, 12]),
        ('word,points,count\ncat,3,"9,120"\ndog,1,455\nfish,2,\n', [9120, 455, None]),
        ("Wort;Häufigkeit\ncat;1.009.120\ndog;4.550\nfish;12\n", [1009120, 4550, 12]),
        ("mot;fréquence\ncat;1 234,5\ndog;4,551\nfish;1e-2\n", [1234.5, 4.551, 0.01]),
        ('{"cat": 9120, "dog": 4.5, "fish": -1}', [9120, 4.5, None]),
        ('[["cat", 9120], {"word": "dog", "freq": "455"}, "fish"]', [9120, 455, None]),
        ("word,points\ncat,3\ndog,1\nfish,2\n", [None] * 3),
        ("1,cat\n2,dog\n3,fish\n", [None] * 3),
        ("1 cat\n2 dog\n3 fish\n", [None] * 3),
    ],
)
def test_counts_are_read_and_ranks_or_points_are_not(tmp_path, content, counts):
    with open_bytes(saved(tmp_path, content, "list.txt")) as file:
        entries = [(entry.word, entry.uses) for entry in read_entries(file, "list.txt", print)]
    assert entries == list(zip(["cat", "dog", "fish"], counts, strict=True))


def test_a_long_list_on_one_line(tmp_path):
    words = ["cat", "dog"] * 30_000
    for text in (", ".join(words), " ".join(words), json.dumps(words)):
        assert words_in(saved(tmp_path, text, "list.txt")) == words
    assert words_in(saved(tmp_path, "pomme de terre", "list.txt")) == ["pomme de terre"]


def test_an_entry_that_cannot_be_played_is_passed_over_with_a_notice(tmp_path):
    notices = []
    path = saved(tmp_path, "cat\nI\ndon't\nice cream\ndog\n" + "R2D2\n" * 20, "list.txt")
    assert read_house_list(path, notices.append, denied=False) == ["cat", "dog"]
    assert notices[0] == f'{path}, line 2: passed over, as "I" is not 2 to 15 letters long'
    assert 'line 4: passed over, as "ice cream" is not one word' in notices[2]
    assert notices[10:] == [f"{path}: 23 entries in all are passed over, as they cannot be played"]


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
        (b"\x7fELF" + bytes(60), "not text"),
        ("cat\n" + "a" * 200_000, "line 2: it is over"),
        ("a" * 200_000, "line 1: it is over"),
        ('[\n\n"cat",\n"dog" "fish"]', "line 4: the JSON is broken at character 7"),
        ("[" * 90_000, "nested too deeply"),
        ('{"nouns": ["cat"], "verbs": ["run"]}', "several lists"),
        ('[{"id": 1, "text": "cat"}]', "entry 1: it is neither a word"),
        ("OOoUserDict1\ncat\n", "line 1: .* no line ---"),
    ],
    ids=range(14),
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


PIECES = st.sampled_from(
    [
        *(
            "cat",
            "œuf",
            "word",
            "count",
            "Total",
            "A",
            "B",
            "É",
            "7",
            "1",
            "2.0",
            "1,234",
            "9" * 5000,
            "1e999",
            "²",
            "٣",
        ),
        *(
            "\n",
            "\n",
            "\n",
            "\r",
            " ",
            " ",
            ",",
            ",",
            ";",
            "\t",
            "|",
            '"',
            "#",
            ":",
            "=",
            "/S",
            "\\",
            "-",
            ".",
            "\0",
            "\x85",
        ),
        *("[", "]", "{", "}", '"cat"', '"words":', '"\\ud800"', "null", "NaN", "sep=;", "\ufeff", "\u0301"),
        *("OOoUserDict1\n", "---\n", "personal_ws-1.1 en 3 ", "iso8859-12\n"),
    ]
)
ENCODINGS = st.sampled_from(["utf-8", "utf-8", "utf-16", "utf-16-be"])
JSON = st.recursive(
    st.none() | st.floats() | st.integers() | PIECES, lambda inner: st.lists(inner) | st.dictionaries(PIECES, inner)
)
FILES = st.builds(str.encode, st.lists(PIECES, min_size=2).map("".join) | JSON.map(json.dumps), ENCODINGS) | st.binary()


@pytest.mark.fuzz
@given(content=FILES, name=st.sampled_from(["list.txt", "list.csv", "list.dic", "list.json"]))
def test_any_word_file_gives_a_house_list_or_a_clear_error(tmp_path_factory, content, name):
    path = saved(tmp_path_factory.getbasetemp(), content, name)
    try:
        words = read_house_list(path, [].append, denied=False)
    except BadCallError as error:
        assert name in str(error)  # noqa: PT017
    else:
        assert set(House(allow=words).allow) == set(words)


@pytest.mark.fuzz
@given(content=FILES)
def test_any_deck_file_gives_a_deck_or_a_clear_error(tmp_path_factory, content):
    deck = "A1"
    with suppress(BadCallError):
        deck = read_deck(saved(tmp_path_factory.getbasetemp(), content, "deck.csv"), [].append)
    assert House(decks={"password": deck}).decks["password"] == deck
