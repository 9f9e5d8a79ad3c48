"""The example games, run as their readers run them."""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

from lexicon._model.patterns import own_letters
from lexicon._model.words import Word

from ..search.languages import own_language

EXAMPLES = Path(__file__).parents[2] / "examples"
ALPHABETS = [("en", ""), ("de", "ÄÖÜß"), ("es", "Ñ"), ("fr", ""), ("it", ""), ("pt", "")]


def run(name, *arguments, typed=""):
    command = [sys.executable, EXAMPLES / name, *arguments]
    environment = os.environ | {"PYTHONUTF8": "1"}
    return subprocess.check_output(command, input=typed, encoding="utf-8", env=environment, timeout=120).splitlines()


@pytest.mark.parametrize(("language", "distinct"), ALPHABETS)
def test_wordle_is_won_with_its_secret(referee, language, distinct):
    page = referee.find(language, length=5, base=True, level="easy", distinct=distinct, order="random", seed=4, limit=1)
    shown = run("wordle.py", language, "--distinct", distinct, "--seed", "4", typed=f"qqqqq\n{page.words[0]}\nmore\n")
    assert shown[1:] == ["That is not a word of 5 letters.", "=====", f"The word was {page.words[0]}."]


def test_wordle_marks_repeats_and_ends_after_six_tries_in_a_users_language(tmp_path, monkeypatch):
    own_language(tmp_path / "languages", [Word("añaéd", 5.0), Word("naaaa", 1.0), Word("eñeda", 1.0)])
    monkeypatch.setenv("LEXICON_DATA_DIR", str(tmp_path))
    shown = run("wordle.py", "xx", "--distinct", "Ñ", typed="naaaa\nEÑEDA\n" * 4)
    assert shown[1:] == [*[".+=..", "+=.++"] * 3, "The word was añaéd."]


def can_be_traced(letters, board, path=()):
    def is_next(place):
        return not path or (place not in path and max(abs(a - b) for a, b in zip(place, path[-1], strict=True)) == 1)

    places = (place for place in product(range(3), repeat=2) if letters and board[place[0]][place[1]] == letters[0])
    return not letters or any(can_be_traced(letters[1:], board, (*path, place)) for place in places if is_next(place))


@pytest.mark.parametrize(("language", "distinct"), ALPHABETS)
def test_boggle_finds_every_word_that_can_be_traced(referee, language, distinct):
    board = ["ser", {"es": "añt", "de": "änt"}.get(language, "ant"), "oli"]
    *lines, total = run("boggle.py", language, *board, "--distinct", distinct)
    laid = referee.find(language, cards="".join(board), length=(3, 9), distinct=distinct).words
    rows = {own_letters(word.lower(), distinct.lower()) for word in laid}
    found = [own_letters(line.split()[1].lower(), distinct.lower()) for line in lines]
    assert sorted(found) == sorted(row for row in rows if can_be_traced(row, board))
    assert total.startswith(f"{len(found)} words")
    assert len(found) > 10


@pytest.mark.parametrize(("language", "distinct"), ALPHABETS)
def test_a_spelling_bee_keeps_its_own_rules(language, distinct):
    hive, _, *lists = run("spelling_bee.py", language, "--distinct", distinct, "--seed", "1")
    letters, centre = set(hive) - set(" []"), hive[hive.index("[") + 1]
    whole, others = (
        [own_letters(w.lower(), distinct.lower()) for w in each.split(": ")[1].split(", ")] for each in lists
    )
    assert len(letters) == 7
    assert all(set(word) == letters for word in whole)
    assert all(centre in word and set(word) < letters and len(word) >= 4 for word in others)
    assert 20 <= len(whole + others) <= 80


@pytest.mark.parametrize("command", ["wordle.py zzz", "boggle.py zzz AB", "spelling_bee.py es --distinct N"])
def test_a_bad_argument_gets_one_line(command):
    name, *arguments = command.split()
    done = subprocess.run([sys.executable, EXAMPLES / name, *arguments], capture_output=True, check=False)
    assert (done.returncode, b"Traceback" in done.stderr) == (2, False)
