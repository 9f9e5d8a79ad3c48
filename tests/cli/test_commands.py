"""The word commands, as a user runs them."""

import json
import os
import socket
import subprocess
import sys

import pytest

from lexicon._cli import main

LEXICON = [sys.executable, "-m", "lexicon"]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return run


def test_a_valid_word_with_its_announcement(run):
    status, out, _ = run("check", "crepes", "-l", "fr")
    assert status == 0
    assert out.startswith("CRÊPES is valid.")
    assert "third card, E, is announced as Ê" in out


def test_a_refusal_says_why_and_suggests_what_could_be_played(run):
    status, out, _ = run("check", "recieve", "-l", "en", "animal", "--hand", "RECEIVENML")
    assert status == 1
    assert "not in the English dictionary.\n  Perhaps: receive" in out
    assert "deceive" not in out
    assert "ANIMAL is refused. The hand lacks these cards: A A." in out


def test_json_is_a_line_a_word(run, referee, tmp_path):
    (tmp_path / "words.csv").write_text("Wort;Punkte\nBaer;1\nxqz;2\n")
    status, out, _ = run("check", "Straße", "--file", tmp_path / "words.csv", "-l", "de", "--json")
    assert status == 1
    assert list(map(json.loads, out.splitlines())) == [
        referee.check(w, "de").to_dict() for w in ("Straße", "Baer", "xqz")
    ]


def test_house_flags(run, tmp_path):
    for name, text in {"allow": "Zorbl", "deny": "CAT", "deck": "Z,1\nO,1\nR,1\nB,1"}.items():
        (tmp_path / name).write_text(text)
    lists = "--allow", tmp_path / "allow", "--deny", tmp_path / "deny"
    assert run("check", "zorbl", "-l", "en", *lists)[0] == 0
    assert run("check", "cat", "-l", "en", *lists)[0] == 1
    assert "lacks this card: L" in run("check", "zorbl", "-l", "en", *lists, "--deck", tmp_path / "deck")[1]
    assert run("check", "pizzazz", "-l", "en", "--deck", "P1 I1 A1 Z4")[0] == 0
    assert run("check", "bentana", "girafa", "-l", "es", "--pairs", "b = v, G=J")[0] == 0
    assert run("check", "girafa", "-l", "es", "--pairs", "none")[0] == 1
    assert run("check", "blorp", "-l", "en", "--no-dictionary")[0] == 0
    assert run("hand", "LBROZ", "-l", "en", "--limit", 1, *lists)[1] == "Zorbl\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "commands"),
        (["judge"], "invalid choice"),
        (["check", "cat"], "--language"),
        (["check", "cat", "-l", "Klingon"], "Unknown language 'Klingon'"),
        (["check", "cat", "-l", "en", "--hand", "12"], "only letters"),
        (["check", "cat", "-l", "en", "--deck", "box.csv"], "no file named box.csv"),
        (["check", "cat", "-l", "en", "--pairs", "BV"], "Pair 1"),
        (["check", "-l", "en", "--file", "nothing\x1b[2J.txt"], "nothing\\x1b[2J.txt cannot be read"),
        (["check", "-l", "en", "--file", "."], "cannot be read"),
        (["check", "-l", "en", "--file", os.devnull], "no words"),
        (["match", "a*", "-l", "en"], "only letters and ?"),
        (["serve", "--port", "http"], "--port (or LEXICON_PORT) must be a whole number"),
        (["serve", "--database", "mysql://ana:hunter2@127.0.0.1/x"], "takes postgresql://"),
        (["serve", "--cors-origins", "example.org"], "takes origins"),
    ],
)
def test_a_bad_call_exits_with_2(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert cause in err
    assert "hunter2" not in err


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = subprocess.run(
            [*LEXICON, "serve", "--port", str(taken.getsockname()[1])], capture_output=True, check=False
        )
    assert done.returncode == 2
    assert b"Choose another --port" in done.stderr


def test_typed_text_cannot_drive_the_terminal(run):
    assert '"cat\\x1b[2J\\udcff" is refused' in run("check", "cat\x1b[2J\udcff", "-l", "en")[1]


def test_searches_and_languages(run, referee):
    assert run("hand", "c", "a", "t?", "-l", "en")[1].split() == referee.words_from("CAT?", "en")
    page = json.loads(run("match", "?AT", "-l", "en", "--absent", "C", "--limit", 2, "--json")[1])
    found = referee.match("?AT", "en", absent="C")
    assert page == {"words": found[:2], "total": len(found)}
    assert run("scribe", "-l", "fr", "--seed", 1)[1].split() == referee.scribe_words("fr", seed=1)
    listing = run("languages")[1]
    assert all(part in listing for part in ("Ê=E", "G=J", "ß=S", "not the publishers'"))


@pytest.mark.parametrize(("word", "needed"), [("crepes", set()), ("crépes", {"numpy"})])  # it ranks suggestions
def test_a_cold_check_loads_no_heavy_library(word, needed):
    script = f"import sys, lexicon._cli as cli; cli.main('check {word} -l fr'.split()); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script]).decode(errors="replace").split()
    assert "marisa_trie" in loaded
    assert {"numpy", "fastapi", "pydantic", "rich", "httpx", "enchant", "sqlalchemy"}.intersection(loaded) == needed


def test_an_ascii_terminal_and_a_pipe():
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([*LEXICON, "check", "-l", "fr", "--json"], input="crêpes\n".encode(), env=env)
    assert json.loads(out)["word"] == "crêpes"


def in_a_terminal(arguments, answer=None):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    env = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    shown = b""
    with (
        subprocess.Popen([*LEXICON, *arguments], env=env, start_new_session=True, **streams),
        open(ours, "r+b", 0) as screen,
    ):
        os.close(theirs)
        try:
            while chunk := screen.read(65536):
                shown += chunk
                if answer and shown.endswith(b": "):
                    screen.write(answer)
                    answer = None
        except OSError:  # Linux's way to say that the other end has closed
            pass
    return shown.decode()


def test_a_secret_word_never_shows():
    shown = in_a_terminal(["check", "-l", "fr"], b"crepes\n")
    assert "Your word is valid" in shown
    assert "Announce its third card" in shown
    assert "pes" not in shown.lower()


def test_a_file_has_a_progress_bar_on_a_terminal(tmp_path):
    (tmp_path / "words.txt").write_text("cat\n" * 5000)
    shown = in_a_terminal(["check", "-l", "en", "--file", str(tmp_path / "words.txt")])
    assert "Checking" in shown
    assert shown.count("CAT is valid.") == 5000


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ("Paris -l de", "Paris is a name"),
        ("Nuß -l de", "Nuß is an old spelling: today it is written Nuss."),
        ("pdf -l en", "pdf is an abbreviation"),
        ("Tischwolke -l de", "(--compounds)"),
        ("Tischwolke -l de --compounds", "TISCHWOLKE is valid."),
        ("coltineras -l fr", "coltineras is a rare word"),
        ("Harry -l en", "harry is far better known as a name"),
        ("coño -l es --family", "Family mode does not allow it.\n"),
        ("pizzazz -l en", "It is a real word, and we may have miscounted the cards."),
        ("window -l en --hand WINDO?", "Its sixth card, W, is a blank."),
    ],
)
def test_notes_are_put_into_words(run, arguments, sentence):
    assert sentence in run("check", *arguments.split())[1]


def test_a_secret_words_note_shows_none_of_it():
    done = subprocess.run([*LEXICON, "check", "-l", "de"], input="Nuß".encode(), capture_output=True, check=False)
    assert b"It is an old spelling." in done.stdout
    assert b"Nu" not in done.stdout


def test_lookup(run, referee):
    status, out, _ = run("lookup", "yeux", "xqzt", "-l", "fr")
    assert status == 1
    assert out.startswith("yeux: a noun from œil (easy, Zipf 5.")
    assert '"xqzt" is refused.' in out
    status, out, _ = run("lookup", "saw", "-l", "en", "--json")
    assert (status, json.loads(out)) == (0, {"entries": [entry.to_dict() for entry in referee.lookup("saw", "en")]})
