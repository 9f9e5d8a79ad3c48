"""`lexicon compile`, as a user runs it."""

import sys
from pathlib import Path

import pytest

import lexicon
from lexicon._build import harvest
from lexicon._build.counts import from_wordfreq
from lexicon._build.speller import speller
from lexicon._cli import main
from lexicon._model.letters import fold
from scripts.compiler.proof import without_compounds
from tests.support import require

SAMPLES = Path(__file__).parents[1] / "samples"
TINY = SAMPLES / "files" / "tiny.dic"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command with a list as its --words, and gives the exit status and all that it printed."""
    monkeypatch.setenv("LEXICON_DATA_DIR", str(tmp_path / "data"))

    def run(*arguments, words=None):
        if words is not None:
            (tmp_path / "list.txt").write_text(words, encoding="utf-8")
            arguments = (*arguments, "--words", tmp_path / "list.txt")
        status = main(["compile", *map(str, arguments)])
        return status, "".join(capsys.readouterr())

    return run


def all_words(code, **where):
    return set(lexicon.Referee(**where).find(code, offensive=True).words)


def entries(word, code):
    return [(entry.lemma, entry.part, entry.level) for entry in lexicon.Referee().lookup(word, code)]


def test_a_list_becomes_a_language_and_every_entry_is_accounted_for(run):
    listed = "cat\ndog\ncat\nLondon\nBBC\nice cream\nкот\ncan't\na\nincomprehensibilities\nłódź\nþorn\nkız\nĳs\n"
    status, said = run("week-12", "--name", 'Class "4"', words=listed)
    assert status == 0
    assert all_words("week-12") == {"cat", "dog", "łódź", "þorn", "kız", "ijs"}
    assert "6 words from 14 entries" in said
    assert "Left out 8 entries" in said
    for reason in ("repeated (cat)", "names (London)", "abbreviations (BBC)", "phrases (ice cream)", "scripts (кот)"):
        assert reason in said
    assert "Getoutofix has too few words" in said
    referee = lexicon.Referee()
    assert referee.check("LODZ", 'Class "4"').word == "łódź"
    assert referee.check("london", "week-12").notes == ("name",)
    assert entries("cat", "week-12") == [("cat", None, "easy")]


@pytest.mark.parametrize("listed", ["CAT\nDOG\nCAFÉ", "Cat\nDog\nCafé"])
def test_capitals_throughout_do_not_mark_names(run, listed):
    run("xx", words=listed)
    assert all_words("xx") == {"cat", "dog", "café"}


def test_counts_give_order_and_levels(run):
    run("xx", words="zorbl 1\nthe 9000000\nmelon 500\n")
    assert list(lexicon.Referee().find("xx").words) == ["the", "melon", "zorbl"]
    assert [entries(word, "xx")[0][2] for word in ("the", "melon", "zorbl")] == ["easy", "medium", "hard"]


@pytest.mark.parametrize(("installed", "level"), [(True, "hard"), (False, "easy")])
def test_wordfreq_gives_levels_where_it_is_installed(run, monkeypatch, installed, level):
    if not installed:
        monkeypatch.setitem(sys.modules, "wordfreq", None)
    run("is", words="hús\nzorbl\n")
    assert [entries(word, "is")[0][2] for word in ("hús", "zorbl")] == ["easy", level]


def test_a_language_takes_the_rules_lemmas_and_flags_of_the_one_that_it_is_like(run):
    run("heft", "--like", "German", words="Bär\nhäuser\nBäume\nScheiße\nlaufen\n")
    referee = lexicon.Referee()
    assert referee.check("Baer", "heft").word == "Bär"
    assert not referee.check("Haus", "heft").valid
    assert entries("Bäume", "heft")[0] == ("Baum", "noun", "easy")
    assert "Scheiße" in all_words("heft") - set(referee.find("heft").words)
    assert referee.check("Haus", "German").valid


def test_hunspell_gives_forms_lemmas_and_parts(run):
    status, said = run("xx", "--hunspell", TINY)
    assert status == 0
    assert all_words("xx") == {"cat", "cats", "berry", "berries", "scissors", "mice", "mouse", "café", "cafés", "nap"}
    assert entries("berries", "xx") == [("berry", "noun", "easy")]
    assert entries("mice", "xx")[0][0] == "mouse"
    assert entries("scissors", "xx")[0][0] == "scissors"
    assert "names (Paris)" in said
    assert "Compounds were left out" in said


def test_an_empty_aff_file_is_remarked_on(run, tmp_path):
    (tmp_path / "x.aff").write_text("")
    (tmp_path / "x.dic").write_text("1\ncat/S")
    assert "no entry was inflected" in run("xx", "--hunspell", tmp_path / "x")[1]


def test_a_list_beside_hunspell_attests_compounds(run, hunspell):
    _, said = run("xx", "--hunspell", TINY, words="catnap\nzorbl\ncats\n")
    assert {"catnap", "napcat", "zorbl"} & all_words("xx") == {"catnap"}
    assert "the list attests them: 1 did" in said
    assert "not words of the Hunspell dictionary (zorbl)" in said


def test_without_enchant_the_report_says_that_compounds_are_missing(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "enchant", None)
    status, said = run("xx", "--hunspell", TINY, words="catnap\ncats\n")
    assert status == 0
    assert "could not be checked" in said


def test_output_goes_to_a_folder_that_only_a_referee_given_it_sees(run, tmp_path):
    run("xx", "--output", tmp_path / "mine", words="cat\n")
    assert all_words("xx", folders=[tmp_path / "mine"]) == {"cat"}
    with pytest.raises(lexicon.UnknownLanguageError):
        all_words("xx")
    assert run("xx", "--output", tmp_path / "mine", "--remove")[0] == 0
    assert list((tmp_path / "mine").iterdir()) == []


def test_compiling_again_and_removing_keep_what_the_user_wrote(run, tmp_path):
    run("xx", "--name", "Cymraeg", words="cath\n")
    folder = tmp_path / "data" / "languages" / "xx"
    edited = "# mine\n" + (folder / "language.toml").read_text().replace("AEIOU", "AEIOUWY")
    (folder / "language.toml").write_text(edited)
    (folder / "notes.txt").write_text("mine")
    assert run("xx", words="Paris\ncan't\n")[0] == 2
    assert all_words("xx") == {"cath"}
    run("xx", words="ci\n")
    assert all_words("xx") == {"ci"}
    assert (folder / "language.toml").read_text() == edited
    assert "other files" in run("xx", "--remove")[1]
    assert [path.name for path in folder.parent.rglob("*")] == ["xx", "notes.txt"]


@pytest.mark.parametrize(
    ("arguments", "words", "cause"),
    [
        (["xx"], None, "--words FILE"),
        (["xx"], "", "it has no entries"),
        (["xx"], "кот\nпёс\n", "2 in other scripts"),
        (["../xx"], "cat", "A language's code"),
        (["fr"], "cat", "built-in French"),
        (["deutsch"], "cat", "built-in German"),
        (["xx", "--like", "zz"], "cat", "Unknown language"),
        (["xx", "--name", "\x1b[2J"], "cat", "can be printed"),
        (["xx", "--remove"], "cat", "--remove takes only"),
        (["xx", "--remove"], None, "no language xx"),
        (["xx", "--hunspell", "absent.dic"], None, "absent.dic cannot be read"),
        (["xx", "--hunspell", SAMPLES / "files" / "deck.txt"], None, "needs both files"),
        (["xx", "--output", TINY], "cat", "cannot be written"),
    ],
)
def test_a_bad_call_names_its_cause_and_writes_nothing(run, tmp_path, arguments, words, cause):
    status, said = run(*arguments, words=words)
    assert (status, cause in said) == (2, True), said
    assert not (tmp_path / "data").exists()


def test_a_vast_dictionary_is_refused_from_a_sample(run, tmp_path, monkeypatch):
    endings = [a + b for a in "bcdfghjklm" for b in "aeiou"]
    rules = [f"SFX {flag} Y 50\n" + "".join(f"SFX {flag} 0 {end}/B .\n" for end in endings) for flag in "AB"]
    (tmp_path / "vast.aff").write_text("".join(rules))
    (tmp_path / "vast.dic").write_text(
        "9\n" + "".join(f"{a}{b}{c}/A\n" for a in endings for b in endings for c in endings)
    )
    monkeypatch.setattr(harvest.Harvest, "add", lambda *_: pytest.fail("the forms were gathered"))
    status, said = run("xx", "--hunspell", tmp_path / "vast.dic")
    assert (status, "4,000,000 at most" in said) == (2, True)


@pytest.mark.parametrize("source", ["list", "hunspell"])
def test_the_limit_is_exact(run, monkeypatch, source):
    arguments, words = (
        (["--hunspell", TINY], None) if source == "hunspell" else ([], "\n".join("b" + c for c in "abcdefghij"))
    )
    for most, status in ((9, 2), (10, 0)):
        monkeypatch.setattr(harvest, "MOST_FORMS", most)
        assert run("xx", *arguments, words=words)[0] == status


def test_a_language_that_was_compiled_in_format_2_still_opens():
    referee = lexicon.Referee(folders=[SAMPLES / "languages"])
    assert referee.check("CAFES", "Format two").word == "cafés"
    assert [(entry.lemma, entry.part) for entry in referee.lookup("berries", "format-2")] == [("berry", "noun")]
    assert referee.check("paris", "format-2").notes == ("name",)
    assert referee.find("format-2").total == 10


def test_dutch_accepts_the_common_words_that_hunspell_does(run, hunspell):
    path = Path("/usr/share/hunspell/nl.dic")
    require(path.is_file(), "Hunspell's Dutch dictionary is not installed.")
    status, said = run("nl", "--hunspell", path, "--name", "Nederlands")
    assert (status, "wordfreq attests" in said) == (0, True)
    common = [word for word, zipf in from_wordfreq("nl").items() if zipf >= 3 and 2 <= len(fold(word) or "") <= 15]
    with speller(without_compounds(path.with_suffix(".aff").read_bytes()), path.read_bytes()) as accepts:
        common = list(filter(accepts, common))
    referee = lexicon.Referee()
    refused = [word for word in common if referee.check(word, "nl", rules="spelling").word != word]
    assert len(refused) <= len(common) / 100 > 100
    assert all(referee.is_word(word, "nl") for word in ("zijn", "tijd", "voetbalveld"))
    assert len(referee.scribe_words("nl", count=20)) == 20
