"""`lexicon play` and `lexicon simulate`, run as a user would."""

import io
import json
import os
import re
import select
import subprocess
import sys
import time
from random import Random

import pytest

from lexicon import games
from lexicon._cli import main


@pytest.fixture
def lexicon(capsys, monkeypatch):
    def run(command, *more, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), encoding="utf-8"))
        status = main([*command.split(), *more])
        return status, *capsys.readouterr()

    return run


def first_words(referee, language, seed):
    game = games.start("password", language, 2, referee=referee, rng=Random(seed))
    return [referee.words_from(game.view(seat, now=0)["hand"], language)[0] for seat in range(2)]


def test_simulate_reports_wins_in_the_order_given_and_repeats(lexicon):
    command = "simulate password -l en --bots easy,hard --games 30 --seed 1 --json"
    status, out, err = lexicon(command)
    report = json.loads(out)
    assert (status, err, report["unfinished"], sum(report["wins"])) == (0, "", 0, 30)
    assert report["wins"][1] > 20
    assert sum(report["word_lengths"].values()) + sum(report["without_word"]) == 60
    assert report["moves"]["least"] <= report["moves"]["median"] <= report["moves"]["most"]
    assert lexicon(command)[1] == out != lexicon(command, "--seed", "2")[1]


def test_a_seed_repeats_in_another_process():
    command = [sys.executable, "-m", "lexicon", "simulate", "password", "-l", "es", "--games", "20", "--json"]
    outputs = {subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"}
    assert len(outputs) == 1


def test_simulate_says_whose_deck_it_is(lexicon):
    command = "simulate getoutofix -l fr --games 2"
    assert "not the publishers'" in lexicon(command)[1]
    out = lexicon(command, "--deck", "A9 E9 I9 N9 R9 S9 T9")[1]
    assert "Deck: A9 E9" in out
    assert "publishers" not in out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate password -l en --bots hard", "2 to 6"),
        ("simulate password -l en --bots none", "a level for each"),
        ("simulate password -l en --bots hard,expert", "easy, medium, hard"),
        ("simulate password -l en --games 0", "--games"),
        ("simulate password -l xx", "Unknown language"),
        ("simulate password -l en --deck A3", "3 cards"),
        ("simulate getoutofix -l en --least-length 4", "Password only"),
        ("play password -l en --clock soon", "--clock"),
        ("play password -l en --people 7", "2 to 6"),
        ("play password -l en --people Ann,Ann", "different names"),
        ("play password -l en --people \u3164,Ann", "different names"),
        ("play password -l en --pace nan", "--pace"),
        ("play getoutofix -l en --first-scribe 3", "1 to 2"),
        ("play password -l en --languages fr,en,de", "3 languages"),
        ("play password -l en --people Ann,Shit --family", "name of player 2"),
        ("play password -l en", "input ended"),
    ],
)
def test_a_bad_call_names_its_cause(lexicon, command, cause):
    status, _, err = lexicon(command)
    assert status == 2
    assert cause in err


@pytest.mark.parametrize("game", games.SEATS)
def test_bots_play_by_themselves(lexicon, game):
    status, out, _ = lexicon(f"play {game} -l de --people 0 --bots easy,medium,hard --seed 1")
    assert status == 0
    assert " won!" in out


def test_two_people_play_password_and_no_word_shows_before_its_time(lexicon, referee):
    ann, bob = first_words(referee, "en", 4)
    calls = "".join(f"{letter}\n" for letter in dict.fromkeys(bob[:-1]))
    typed = f"\nzzzz\n-3\n{ann}\n\n{bob}\n?\n12\n{calls}"
    status, out, _ = lexicon("play password -l en --seed 4 --people", "[red]Ann,Bob\x1b[2J", typed=typed)
    assert status == 0
    assert all(said in out for said in ("not in the English", "To swap", "Try ", "Type one letter", "[red]Ann won!"))
    assert "\x1b" not in out
    assert not re.search(rf"\b({ann}|{bob})\b", out[: out.rindex("call a letter")], re.IGNORECASE)


def test_a_person_swaps_and_gets_a_hint(lexicon, referee):
    hand = games.start("password", "en", 2, referee=referee, rng=Random(4)).view(0, now=0)["hand"]
    out = lexicon("play password -l en --seed 4 --people 2", typed=f"\n?\n-{hand[0]} d\n-{hand[0]} 2\n")[1]
    assert all(said in out for said in ("Your cards spell", "no card to draw", "Pile 1: 30, pile 2: 29"))


@pytest.mark.parametrize(("vote", "told"), [("y", "It stands: 1 for, 0 against.\nAnn won!"), ("n", "Bob won!")])
def test_a_person_insists_and_the_other_votes(lexicon, vote, told):
    typed = f"\nzoozo\n!\n\nzoo\nz\no\nmaybe\n{vote}\n"
    status, out, _ = lexicon("play password -l en --seed 1 --people Ann,Bob --deck Z10,O10", typed=typed)
    assert status == 0
    assert all(said in out for said in ("Type ! to insist", "Bob, is zoozo a word?", "Type y or n.", told))
    assert "zoozo" not in out[: out.rindex("call a letter")]


def test_a_refusal_tells_its_note_in_words(lexicon):
    out = lexicon("play password -l de --no-appeals", typed="Paris\n")[1]
    assert "It is a name" in out
    assert "insist" not in out


def test_each_seat_may_have_its_language(lexicon):
    out = lexicon("play getoutofix -l en --people 0 --bots easy,hard --languages fr --seed 1")[1]
    assert all(said in out for said in ("Getoutofix in French and English", "Bot 1 (easy) [fr]"))


def test_two_people_play_getoutofix(lexicon):
    typed = "\n?\ntéléphones\n21\n" + "\n" * 90 + "cat\nordinateur\n" + "\n" * 90
    status, out, _ = lexicon("play getoutofix -l fr --seed 1 --people Ann,Bob", typed=typed)
    assert status == 0
    assert all(
        said in out for said in ("from 1 to 20", "This E is É.", "téléphones. Ann scored 10", "Ann and Bob won!")
    )


class Terminal:
    """`lexicon play` on a pseudo-terminal."""

    def __init__(self, flags):
        self.screen, self.fd, self.tty = "", *os.openpty()
        command = [sys.executable, "-m", "lexicon", "play", *flags.split()]
        env = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1"}
        self.process = subprocess.Popen(command, stdin=self.tty, stdout=self.tty, stderr=self.tty, env=env)

    def answer(self, expected, keys=""):
        seen, deadline = b"", time.monotonic() + 60
        while expected.encode() not in seen:
            assert time.monotonic() < deadline, seen
            if select.select([self.fd], [], [], 0.1)[0]:
                seen += os.read(self.fd, 65536)
        self.screen += seen.decode(errors="replace")
        os.write(self.fd, keys.encode())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)
        os.close(self.tty)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_on_a_terminal_a_secret_is_not_echoed_and_the_clock_runs(referee):
    import termios

    word = first_words(referee, "en", 4)[0]
    with Terminal("password -l en --seed 4 --people Ann,Bob --clock 2") as terminal:
        terminal.answer("Ann, press Enter", "\r")
        terminal.answer("your secret word", f"x\x7f\x1b[A{word}")
        terminal.answer("•" * len(word), "\r")
        terminal.answer("Bob, press Enter")
        assert word not in terminal.screen
        terminal.answer("", "\r")
        terminal.answer("Ann won!")
        assert " s] " in terminal.screen
        assert terminal.process.wait(30) == 0
        assert termios.tcgetattr(terminal.tty)[3] & termios.ECHO


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_a_person_who_is_out_can_skip_to_the_end():
    with Terminal("password -l en --seed 1 --bots easy,easy --deck Z20,O20 --no-dictionary --pace 1") as terminal:
        terminal.answer("secret word", "zo\r")
        terminal.answer("all a letter", "e\r")
        terminal.answer("You are out", "\r")
        terminal.answer(" won!")
        assert terminal.screen.count("You are out") <= 2
