"""Each source format, on a few invented lines."""

import lzma

import pytest

from scripts.compiler.forms import RecipeError, collect
from scripts.compiler.readers import READERS


def read(format_, *files, **options):
    return collect(READERS[format_]([data if isinstance(data, bytes) else data.encode() for data in files], **options))


def test_lines_with_tags_and_lemmas():
    pattern, parts = r"^(\w+) <(?P<tags>\w+)>", {"noun": "^n", "verb": "^v"}
    assert read("lines", "saw <n>\nsaw <v>\nof <p>", pattern=pattern, parts=parts) == {
        "saw": "saw:noun saw:verb",
        "of": "",
    }
    assert read("lines", "mice mouse", pattern=r"(\w+) (?P<lemma>\w+)", parts={"noun": ""}) == {"mice": "mouse:noun"}
    with pytest.raises(RecipeError, match="nuon is no part of speech"):
        read("lines", "", parts={"nuon": ""})


def test_paradigms_by_cell_and_with_particles():
    table = '{"abholen": {"past": ["abgeholt"], "now": {"3": ["holt", "ab"]}, "n": 1}}'
    assert read("paradigms", table, part="verb") == {
        "abholen": "abholen:verb",
        "abgeholt": "abholen:verb",
        "holt": "",
        "ab": "",
    }
    assert read("paradigms", table, part="verb", cells=r"^\.now", joined=True) == {"abholt": "abholen:verb"}


def test_a_table_and_a_thesaurus():
    table = "lemma,pos,plural,note\nHaus,noun,Häuser,x\nRom,name,Roms,x\n"
    found = read("table", table, columns="plural", tags="pos", skip_rows="name", part="noun")
    assert found == {"Haus": "Haus:noun", "Häuser": "Haus:noun"}
    found = read("thesaurus", "UTF-8\nbig|1\n(adj)|large\n", parts={"adjective": "adj"})
    assert (found["big"], found["large"]) == ("big:adjective", "")


def test_front_coded():
    records = b"\x00\x04cats\x01\x00" + b"\x03\x03ses\xfe" + b"\x00\x04went\xff\x02go"
    assert read("front_coded", lzma.compress(b"SMFC1\x00\x03" + records)) == {
        "cats": "cat",
        "catses": "cat",
        "went": "go",
    }
    with pytest.raises(RecipeError):
        read("front_coded", lzma.compress(b"other"))


def test_hunspell_tells_inflection_from_derivation():
    aff = "PFX U Y 1\nPFX U 0 un .\nSFX D Y 1\nSFX D 0 ed .\nSFX S Y 1\nSFX S 0 s .\nSFX E N 1\nSFX E 0 er/S ."
    found = read(
        "hunspell",
        aff,
        "3\nlock/UDE po:noun\nmice st:mouse\nkg po:symbol",
        skip_entries="po:symbol",
        parts={"noun": "po:noun"},
        inflects={"verb": "^D "},
        derives={"noun": "^E "},
        lemma_endings=[["s$", ""]],
    )
    assert {form: set(links.split()) for form, links in found.items()} == {
        "lock": {"lock:noun"},
        "locked": {"lock:verb"},
        "unlock": {"unlock:noun", "lock:stem"},
        "unlocked": {"unlock:verb", "lock:stem"},
        "locker": {"locker:noun", "lock:stem"},
        "lockers": {"locker:noun", "lock:stem"},
        "mice": {"mouse"},
    }


def test_apertium():
    def numbers(*values):
        return b"".join((0x4000 | value).to_bytes(2) for value in values)

    def text(string):
        return numbers(len(string), *map(ord, string))

    # One tag, so a letter's code is one more, and nothing is 1. Three labels lead from state 0 to the final state 3.
    labels = numbers(3, ord("v") + 1, ord("i") + 1, ord("a") + 1, ord("r") + 1, 1, 0)
    states = numbers(0, 1, 3, 4, 1, 0, 1, 1, 1, 1, 1, 2, 1, 0)
    data = b"LTTB" + bytes(8) + text("") + numbers(1) + text("vblex") + labels
    data += numbers(1) + text("main@standard") + b"LTTD" + bytes(8) + states
    assert read("apertium", data, parts={"verb": "^vb"}) == {"va": "ir:verb"}
    with pytest.raises(RecipeError):
        read("apertium", b"other", parts={})
