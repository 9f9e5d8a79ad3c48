"""`define` with nothing installed, and the command."""

import json
import subprocess
import sys

import pytest

from lexicon import BadCallError, House, NotInstalledError, PackError, Referee, Sense
from lexicon._cli import main
from lexicon._definitions.glossary import SOURCE
from lexicon._model.words import Word
from lexicon._pack import PACK_FILE, write_pack

from .conftest import install_in, texts
from .test_store import use_sample


def lemmas(senses):
    return list(dict.fromkeys(sense.lemma for sense in senses))


@pytest.mark.parametrize(
    ("code", "word", "lemma", "part"),
    [
        ("en", "would", "would", "other"),
        ("en", "could", "could", "other"),
        ("en", "or", "or", "other"),
        ("en", "selfie", "selfie", "noun"),
        ("en", "sandwiches", "sandwich", "noun"),
        ("en", "shelves", "shelf", "noun"),
        ("en", "bunnies", "bunny", "noun"),
        ("fr", "yeux", "œil", "noun"),
        ("fr", "suis", "être", "verb"),
        ("fr", "est", "être", "verb"),
        ("fr", "ordinateur", "ordinateur", "noun"),
        ("fr", "CREPES", "crêpe", "noun"),
        ("de", "Bäume", "Baum", "noun"),
        ("de", "Pflanzen", "Pflanze", "noun"),
        ("de", "pflanzen", "pflanzen", "verb"),
        ("de", "Essen", "Essen", "noun"),
        ("de", "essen", "essen", "verb"),
        ("es", "helado", "helado", "noun"),
        ("es", "gatitos", "gato", "noun"),
        ("es", "dámelo", "dar", "verb"),
        ("es", "gafas", "gafas", "noun"),
        ("it", "dimmelo", "dire", "verb"),
        ("it", "accorgersi", "accorgere", "verb"),
        ("pt", "gatinhos", "gato", "noun"),
    ],
)
def test_a_childs_word_leads_with_its_usual_lemma(any_referee, code, word, lemma, part):
    first = any_referee.define(word, code)[0]
    assert first == Sense(lemma, first.text, "definition", code, SOURCE, part)
    assert "model-written" in first.source


@pytest.mark.parametrize(
    ("code", "word", "expected"),
    [
        ("en", "leaves", {"leaf", "leave"}),
        ("fr", "présenter", {"présenter"}),
        ("de", "liest", {"lesen"}),
        ("es", "papa", {"papa", "papá"}),
        ("es", "papá", {"papá"}),
    ],
)
def test_a_word_has_all_its_lemmas_and_no_strangers(referee, code, word, expected):
    assert set(lemmas(referee.define(word, code))) == expected


@pytest.mark.parametrize(
    ("code", "word", "said"), [("de", "Maus", "Computer"), ("fr", "baguette", "Pain"), ("fr", "crêpes", "poêle")]
)
def test_a_word_has_the_meanings_that_a_child_knows(referee, code, word, said):
    assert said in " ".join(texts(referee.define(word, code)))


def test_a_form_shows_only_senses_that_it_can_have(small, languages):
    (languages / "en" / "glossary.txt").write_text("duck | noun | A bird.\nfind | verb | To come upon.\n", "utf-8")
    assert texts(small.define("ducks", "en")) == ["A bird."]
    assert texts(small.define("found", "en")) == ["To come upon."]
    for word in ("ducked", "founded"):
        with pytest.raises(NotInstalledError):
            small.define(word, "en")


def test_a_diminutive_or_participle_leads_on_to_its_base_unless_it_has_a_line(small, languages):
    lines = "\ufeff# Saved on Windows\r\ngato | noun | Maúlla.\r\n\r\ncansar|verb|Dejar sin fuerzas.\r\n"
    (languages / "es" / "glossary.txt").write_bytes(lines.encode())
    assert lemmas(small.define("gatitos", "es") + small.define("cansadas", "es")) == ["gato", "cansar"]
    (languages / "pt" / "glossary.txt").write_text("gato | noun | Mia.\ngatos | noun | Vários.\n", "utf-8")
    assert lemmas(small.define("gatos", "pt")) == ["gatos", "gato"]


@pytest.mark.parametrize(
    ("line", "said"), [(b"gato | noun", "Line 2 "), (b"gato | cosa | Algo.", "Line 2 "), (b"a | noun | \xf1", "UTF-8")]
)
def test_a_faulty_glossary_is_named(small, languages, line, said):
    (languages / "es" / "glossary.txt").write_bytes(b"# A comment\n" + line)
    with pytest.raises(PackError, match=said):
        small.define("gato", "es")


@pytest.mark.parametrize("word", ["zeugme", "xqzt"])
def test_with_no_sense_and_nothing_installed_the_error_gives_the_command(referee, data, word):
    with pytest.raises(NotInstalledError, match=r"lexicon define --install -l fr$") as caught:
        referee.define(word, "fr")
    assert word not in str(caught.value)
    use_sample(data, 1)
    assert referee.define(word, "fr") == []


def own_language(folder, words, more=""):
    folder.mkdir()
    (folder / "language.toml").write_text(f'name = "Mine"\nnative_name = "Mine"\nvowels = "AEIOU"\n{more}', "utf-8")
    write_pack(folder / PACK_FILE, [Word(word, 3.0) for word in words.split()])
    return Referee(folders=[folder])


def test_a_list_like_french_takes_french_meanings(tmp_path, referee, data):
    week = own_language(tmp_path / "week-12", "yeux crêpes chevaux zeugme", 'like = "fr"')
    assert week.define("yeux", "week-12") == referee.define("yeux", "fr")
    for word in ("zeugme", "maison"):
        with pytest.raises(NotInstalledError, match=r"--install -l fr$"):
            week.define(word, "week-12")
    use_sample(data, 1)
    assert "Galette très fine." in texts(week.define("crêpes", "week-12"))
    assert week.define("maison", "week-12") == []


@pytest.mark.parametrize("more", ["", 'like = "es"'])
def test_another_language_borrows_no_false_friend_and_is_told_to_import(tmp_path, more):
    catalan = own_language(tmp_path / "ca", "cama genoll finestra formatge ocell", more)
    with pytest.raises(NotInstalledError, match=r"lexicon define --import FILE -l ca$"):
        catalan.define("cama", "ca")
    with pytest.raises(BadCallError, match=r"no ready-made.*--import FILE -l ca$"):
        install_in(catalan, "ca")


def test_the_glossary_needs_no_heavy_module():
    heavy = "{'sqlite3', 'rich', 'rapidfuzz', 'numpy', 'httpx'}"
    code = f"import sys, lexicon; lexicon.Referee().define('cats', 'en'); print({heavy} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_the_command_shows_senses_with_their_kind_and_source(capsys, data, referee):
    built_in = referee.define("crêpe", "fr")[0].text
    use_sample(data, 1)
    assert main(["define", "CREPE", "-l", "fr"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[:4] == ["crêpe", f"  definition, from {SOURCE}", f"  - (noun) {built_in}", "  definition, from Sample"]
    assert "  translation (en), from Sample" in lines
    assert main(["define", "crêpe", "-l", "fr", "--json", "--family"]) == 0
    sense = {"lemma": "crêpe", "text": built_in, "kind": "definition", "language": "fr", "source": SOURCE}
    assert json.loads(capsys.readouterr().out) == {"senses": [sense | {"part": "noun"}]}


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["zeugme", "-l", "fr"], 1, "is a word in French, but"),
        (["xqzt\x1b", "-l", "fr"], 1, "not a word in French"),
        (["merde", "-l", "fr", "--family"], 1, "family mode refuses"),
        (["zeugma", "-l", "en"], 2, "lexicon define --install -l en"),
        (["xqzt", "-l", "en"], 2, "not a word in English"),
        (["maison"], 2, "its language"),
        (["-l", "fr"], 2, "Give a word"),
        (["--install", "fr"], 2, "takes no word"),
        (["--install", "-l", "xx"], 2, "Unknown language"),
        (["--import", "a.jsonl"], 2, "a language"),
    ],
)
def test_the_commands_exit_status(capsys, data, arguments, status, said):
    use_sample(data, 1)
    assert main(["define", *arguments]) == status
    out, err = capsys.readouterr()
    assert not out
    assert said in err


def test_a_word_that_only_the_house_takes_has_no_sense(referee, data):
    use_sample(data, 1, "de.sqlite")
    assert referee.define("Tischwolke", "de", house=House(compounds=True)) == []
