"""The compiler, on a small invented language whose sources already lie in the cache."""

import hashlib
import inspect
import re
from pathlib import Path

import pytest

from lexicon._files.downloads import read_pins
from lexicon._files.languages import dictionaries_folder
from lexicon._model.letters import fold
from lexicon._pack import Pack
from scripts.compiler import cache, commonness, frequency
from scripts.compiler.__main__ import main
from scripts.compiler.recipe import Recipe
from tests.support import LANGUAGES

from ..build.conftest import hunspell  # noqa: F401
from ..files.test_downloads import tarball

AFF = """SET UTF-8
NEEDAFFIX !
FORBIDDENWORD *
PFX U Y 1
PFX U 0 un .
SFX S Y 3
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX S 0 's .
SFX E N 1
SFX E 0 er/S .
"""
DIC = "7\ncat/S\nberry/S\nlock/USE\nscissor/!S\nlockers/*\nParis\nkg po:symbol\n"
RECIPE = r"""
[commonness]
[non_words]
name = ["names"]
[scribe]
list = "words"
min_zipf = 2.5

[lists.plain.read]
format = "lines"
source = "invented"
files = ["list.txt"]

[lists.plurals]
from = ["plain"]
matching = '^(cat|turd)$'
rewrite = [['$', 's']]

[lists.names]
from = ["plain"]
matching = '^[A-Z]'

[lists.supplement]
supplement = ["glossary"]

[lists.glossary]
glossary = true

[lists.words]
from = ["plain", "plurals", "supplement", "glossary"]
pronounceable = "aeiou"
not_matching = '^[A-Z]'
explained = { by = [], guesses = { noun = '.{10}' } }
"""
WORDS = "cat café turd kg xiv London a can't watermelon government lighthouse pernicious guillotine"
COUNTS = {"cat": 5.0, "government": 5.5, "lighthouse": 3.5, "pernicious": 2.8, "guillotine": 3.0, "watermelon": 3.3}


@pytest.fixture
def counts(monkeypatch):
    by_language = {"xx": dict(COUNTS), "yy": {}}
    monkeypatch.setattr(frequency, "zipfs", by_language.__getitem__)
    return by_language


@pytest.fixture
def folder(tmp_path, monkeypatch, counts):
    archive = tarball({"list.txt": WORDS.replace(" ", "\n").encode(), "x.aff": AFF.encode(), "x.dic": DIC.encode()})
    digest = hashlib.sha256(archive).hexdigest()
    monkeypatch.setenv("LEXICON_CACHE", str(tmp_path / "cache"))
    (tmp_path / "cache" / "sources").mkdir(parents=True)
    (tmp_path / "cache" / "sources" / f"invented-{digest[:16]}").write_bytes(archive)
    folder = tmp_path / "dictionaries" / "xx"
    folder.mkdir(parents=True)
    pin = f'[sources.invented]\nkind = "npm"\nversion = "1"\nsha256 = "{digest}"\n'
    labels = {"offensive": "turd # a lemma", "scribe-easy": "watermelon", "scribe-skip": "guillotine"}
    labels |= {"glossary": "cat | noun | A pet.", "supplement": "", "family-words": "cats"}
    labels |= {"overcounted": "", "refused": ""}
    labels |= {"not-words": "[abbreviation]\nkg\n[old_spelling]\nkat=cat"}
    (folder / "language.toml").write_text('name = "X"\nnative_name = "X"\nvowels = "AEIOU"')
    (folder / "sources.toml").write_text(RECIPE + pin)
    for name, text in labels.items():
        (folder / f"{name}.txt").write_text(text)
    return folder


def compile_(folder, *arguments):
    return main(["--folder", str(folder.parent), *arguments])


def recipe_with(folder, lists, old="", new=""):
    path = folder / "sources.toml"
    path.write_text(path.read_text().replace(old, new) + lists, encoding="utf-8")
    return Recipe(folder, folder.parent / "derived")


def test_a_new_folder_compiles_to_a_pack_and_scribe_lists(folder):
    assert compile_(folder) == 0
    words = {word.spelling: word for word in Pack(folder / "words.pack").all_words()}
    assert words.keys() == {"cats", "café", "turd", "turds", *COUNTS}
    assert {word for word in words if words[word].offensive} == {"turd", "turds"}
    assert words["cat"].zipf == 5.0
    assert words["café"].zipf < words["cats"].zipf < 2
    assert (folder / "scribe-medium.txt").read_text().splitlines()[1:] == ["government"]
    assert (folder / "scribe-hard.txt").read_text().splitlines()[1:] == ["lighthouse", "pernicious"]


@pytest.mark.parametrize("name", ["words.pack", "scribe-hard.txt"])
def test_check_fails_on_a_changed_file_and_writes_nothing(folder, capsys, name):
    compile_(folder)
    assert compile_(folder, "--check") == 0
    (folder / name).write_bytes(b"changed")
    assert compile_(folder, "--check", "xx") == 1
    assert f"xx/{name}: DIFFERS" in capsys.readouterr().out
    assert (folder / name).read_bytes() == b"changed"


def test_the_cache_follows_the_labels_and_survives_damage(folder, tmp_path):
    compile_(folder)
    (folder / "offensive.txt").write_text("cat")
    compile_(folder)
    assert Pack(folder / "words.pack").words("cats")[0].offensive
    for path in (tmp_path / "cache" / "derived").iterdir():
        path.write_bytes(path.read_bytes()[:-5])
    assert compile_(folder) == 0
    assert compile_(folder, "--check") == 0


def test_the_cache_follows_a_list_of_any_name(folder):
    recipe_with(folder, '[lists.more]\nfile = "more.list"', '"plain", "plurals"', '"plain", "more"')
    for word in ("dog", "hen"):
        (folder / "more.list").write_text(word)
        compile_(folder)
        assert Pack(folder / "words.pack").words(word)


def test_the_cache_follows_the_library_code_that_the_compiler_uses():
    assert Path(inspect.getfile(fold)).read_bytes() in cache.code_of("readers/tables.py")


def test_the_labels_give_words_levels_and_notes(folder):
    (folder / "supplement.txt").write_text("vlog | noun | vlogs")
    compile_(folder)
    pack = Pack(folder / "words.pack")
    assert [pack.words(row)[0].analyses for row in ("cats", "vlogs", "government")] == [
        (("cat", "noun", "easy"),),
        (("vlog", "noun", "hard"),),
        (("government", "noun", "medium"),),
    ]
    assert [pack.non_words(row)[0][1:] for row in ("london", "kg", "kat")] == [
        ("name", ""),
        ("abbreviation", ""),
        ("old_spelling", "cat"),
    ]


def test_what_a_maintainer_should_read_is_printed(folder, counts, capsys):
    counts["xx"] |= {"millimetre": 3.4, "london": 5, "kg": 4, "cafe": 4, "zorbl": 2}
    (folder / "family-words.txt").write_text("cats puppy")
    (folder / "scribe-easy.txt").write_text("watermelon\ncat\n")
    assert compile_(folder) == 0
    assert capsys.readouterr().out.splitlines()[-3:] == [
        "xx: 1 common strings are refused and unclassed: millimetre",
        "xx: 1 family words are refused: puppy",
        "xx: 1 easy scribe words cannot be drawn: cat",
    ]


@pytest.mark.parametrize(
    ("line", "message"), [("vlog | thing |", "Line 1 of"), ("vlog | verb | like zorbl", "like the verb zorbl")]
)
def test_a_faulty_supplement_names_its_fault(folder, capsys, line, message):
    (folder / "supplement.txt").write_text(line)
    assert compile_(folder) == 2
    assert message in capsys.readouterr().err


def test_a_slip_is_near_a_much_commoner_word(folder):
    lists = """
        [lists.tried]
        words = ["goverment", "govvernment", "govrenment", "governments", "gowernment", "lighthose"]
        [lists.typos]
        from = ["tried"]
        slips = { of = "plain", min_zipf = 4, margin = 1 }
        [lists.misheard]
        from = ["tried"]
        slips = { of = "plain", min_zipf = 4, margin = 1, mended_by = [['w', 'v']] }"""
    recipe = recipe_with(folder, lists)
    assert recipe["typos"].keys() == {"goverment", "govvernment", "govrenment"}
    assert recipe["misheard"].keys() == {"gowernment"}


def test_an_unknown_language_lists_the_known_ones(folder, capsys):
    with pytest.raises(SystemExit, match="2"):
        compile_(folder, "zz")
    assert "choose from xx" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"plain", "plurals"', '"nothing"', "no list called nothing"),
        ('"plain", "plurals"', '"words"', "made from itself"),
        ("pronounceable", "sayable", "unknown key sayable"),
        ("^[A-Z]", "[", "list words has a missing or wrong setting"),
        ('format = "lines"', 'format = "xml"', "list plain has a missing or wrong setting: 'xml'"),
        ("list.txt", "other.txt", "no file like other.txt"),
        ("[scribe]", "[scribbler]", "[scribe]"),
    ],
)
def test_a_faulty_recipe_names_its_fault(folder, capsys, old, new, message):
    recipe_with(folder, "", old, new)
    assert compile_(folder) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ('in = ["other"]', "cat"),
        ('not_in = ["other"]', "Haus resume cats"),
        ('folded_in = ["other"]', "cat Haus"),
        ('folded_not_in = ["other"]', "resume cats"),
        ('cards_not_in = ["other"]', "cats"),
        ('lemma_in = ["other"]', "cat cats"),
        ('lemma_not_in = ["other"]', "Haus resume"),
        ("lemma_matching = 't$'", "cat cats"),
        ("lemmas = 2", "cat"),
        ('witnesses = { of = ["other", "plain", "plurals"], at_least = 2 }', "cat"),
        ("pair_matching = '^(.+)s \\1$'", "cats"),
        ("min_zipf = 4", "cat"),
        ("native = { yy = 0.5 }", "cat cats resume"),
        ('case = "capital"', "Cat Cats Haus Resume"),
        ("rewrite = [['^r'], ['^c', 'b', 'h']]", "bat hat bats hats"),
    ],
)
def test_each_step(folder, counts, step, expected):
    counts["yy"].update(haus=5, cat=5.2)
    lists = f"""
        [lists.other]
        words = ["cat", "haus", "résumé"]
        [lists.some]
        words = ["cat", "Haus", "resume"]
        [lists.tried]
        from = ["some", "plurals"]
        not_matching = 'turd'
        {step}"""
    assert recipe_with(folder, lists)["tried"].keys() == set(expected.split())


def test_a_compound_takes_the_lemma_of_its_last_part(folder):
    lists = """
        [lists.wild]
        words = ["wild"]
        [lists.tried]
        words = ["Wildcats", "wilddogs", "tamecats"]
        compounds = { first = "wild", last = "plurals" }"""
    assert recipe_with(folder, lists)["tried"] == {"Wildcats": "Wildcat"}


@pytest.mark.usefixtures("hunspell")
def test_new_stems_are_inflected_and_checked_by_a_dictionary(folder):
    lists = """
        [lists.speller.read]
        format = "hunspell"
        source = "invented"
        files = ["x.aff", "x.dic"]
        [lists.inflected]
        words = ["pony", "cat"]
        inflect = { like = "speller", flags = "S" }
        [lists.spelled]
        from = ["inflected"]
        spelled_by = "speller"
        [lists.unspelled]
        from = ["inflected"]
        not_spelled_by = "speller"
        """
    recipe = recipe_with(folder, lists)
    assert recipe["inflected"] == {"pony": "pony", "ponies": "pony", "cat": "cat", "cats": "cat"}
    assert recipe["spelled"].keys() == {"cat", "cats"}
    assert recipe["unspelled"].keys() == {"pony", "ponies"}


def test_counts_of_names_quotations_and_twins_are_cut(folder, counts):
    lemmas = {"john": "john", "johns": "john", "agua": "", "the": "", "ano": "", "año": "", "aber": "", "Aber": ""}
    lemmas |= {"Zeit": "Zeit", "Zeiten": "Zeit", "zeit": "", "muss": "müssen", "müssen": "müssen", "Muss": "Muss"}
    counts["xx"] = {"john": 5.2, "johns": 2, "agua": 5.4, "the": 5, "ano": 4, "año": 5.8, "aber": 6.5}
    counts["xx"] |= {"zeit": 6, "zeiten": 5, "muss": 6.1, "müssen": 5.9}
    counts["yy"] = {"john": 5, "agua": 2, "the": 7.7}
    settings = '[commonness]\nnames = ["famous"]\nabroad = ["yy"]\nquoted = ["yy"]\nfavoured = ["nouns"]'
    lists = '[lists.famous]\nwords = ["John", "Agua"]\n[lists.nouns]\nwords = ["Zeit", "Aber", "Muss"]'
    recipe = recipe_with(folder, lists, "[commonness]", settings)
    zipfs = commonness.rate(recipe, lemmas).counted
    assert {word for word, zipf in zipfs.items() if zipf > 4} == {
        *("agua", "año", "aber", "Zeit", "Zeiten", "muss", "müssen")
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_source_is_used_pinned_and_credited(language):
    path = Path(dictionaries_folder(), language, "sources.toml")
    notice = " ".join(Path(__file__).parents[2].joinpath("NOTICE").read_text(encoding="utf-8").split())
    sources = read_pins(path)
    assert sources.keys() == set(re.findall(r'^source = "(.+)"', path.read_text(encoding="utf-8"), re.MULTILINE))
    for source in sources.values():
        assert re.fullmatch("[0-9a-f]{64}", source.sha256)
        assert (
            f"{source.package} {source.version} ({source.kind}) {source.credit}. Licence: {source.licence}." in notice
        )
