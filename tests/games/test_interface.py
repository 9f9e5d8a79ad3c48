"""Starting, malformed moves, saving, and the referee behind a game."""

import doctest
import json
import pickle
from pathlib import Path
from random import Random

import pytest

import lexicon
from lexicon import BadCallError, House, games
from lexicon.games._simulation import simulate, steps

from ..release.samples import cut_to
from .tables import dealt, deck, getoutofix, guessing

SAMPLES = sorted((Path(__file__).parent.parent / "samples" / "games").glob("*.json"))


def test_the_public_names():
    assert set(games.__all__) == {
        *("start", "load", "bot_move", "Game", "LEVELS", "SEATS", "WordReferee", "PasswordView", "GetoutofixView"),
        *("MoveError", "IllegalMoveError", "MalformedMoveError", "Refusal"),
    }


@pytest.mark.parametrize(
    ("game", "seats", "arguments", "cause"),
    [
        ("chess", 2, {}, "Unknown game"),
        ("password", 1, {}, "2 to 6"),
        ("password", 7, {}, "2 to 6"),
        ("getoutofix", 9, {}, "2 to 8"),
        ("password", "2", {}, "whole number"),
        ("password", 2, {"house": {}}, "House"),
        ("password", 2, {"options": []}, "mapping"),
        ("password", 2, {"options": {"first_scribe": 0}}, "no option 'first_scribe'"),
        ("password", 2, {"options": {"least_length": 11}}, "2 to 10"),
        ("getoutofix", 2, {"options": {"first_scribe": 2}}, "0 to 1"),
        *(("getoutofix", 2, {"options": {"clock": bad}}, "clock") for bad in (0, -1, 3601, True, "60", float("nan"))),
        ("password", 3, {"house": deck("A15 T14")}, "29 cards, and 3 players need 30"),
        ("password", 2, {"house": deck("Q40")}, "cannot each make a word"),
        ("password", 2, {"house": deck("A20 T20"), "options": {"least_length": 9}}, "9 or more"),
        ("password", 2, {"house": deck("Q40 I9", deny=["qi", "ii", "iii", "qq", "iq"])}, "cannot each make a word"),
        ("password", 2, {"house": deck("Q19 I1", allow=["qi"])}, "cannot each make a word"),
        ("getoutofix", 2, {"house": deck("A9", dictionary=False)}, "9 letter cards"),
        ("getoutofix", 2, {"house": deck("A20 B20")}, "no ten-letter word"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(referee, game, seats, arguments, cause):
    with pytest.raises(BadCallError, match=cause):
        games.start(game, "en", seats, referee=referee, rng=Random(1), **arguments)


@pytest.mark.parametrize(
    "move",
    [
        *(None, [], "call", {}, {"move": None}, {"move": ["call"]}, {"move": "dance"}),
        *({"move": "call", "letter": bad} for bad in (None, "", "AB", "3", "œ", "с", "\ud800", 1)),
        *({"move": "swap", "card": "A", "source": bad} for bad in (None, "pile3", 1)),
        *({"move": name, "index": bad} for name in ("turn", "cover") for bad in (None, -1, 20, True, "1", 1.0)),
        *({"move": name, "word": bad} for name in ("compose", "choose", "guess") for bad in (None, 5, ["cat"])),
    ],
    ids=ascii,
)
def test_a_malformed_move_is_told_from_an_illegal_one(referee, move):
    for table in (guessing("cat", "dog"), getoutofix("playground")):
        with pytest.raises(games.MalformedMoveError) as caught:
            table.game.apply(1, move, referee=referee, rng=Random(1), now=0)
        assert caught.value.code is games.Refusal.MALFORMED_MOVE
        assert not isinstance(caught.value, games.IllegalMoveError)


@pytest.mark.parametrize("seat", [-1, 2, True, "0"])
def test_a_seat_that_is_not_there_is_a_bad_call(seat):
    table = guessing("cat", "dog")
    with pytest.raises(BadCallError, match="seat"):
        table.view(seat)
    with pytest.raises(BadCallError, match="seat"):
        table.call(seat, "A")


def test_time_must_be_a_number_and_advancing_to_no_deadline_changes_nothing():
    game = guessing("cat", "dog").game
    assert game.advance(10**9) is game
    with pytest.raises(BadCallError, match="now"):
        game.advance(float("nan"))


def test_an_error_crosses_processes():
    error = pickle.loads(pickle.dumps(dealt("CAT", "DOG").refused(0, "compose", word="dog")))
    assert (error.code, error.verdict.reason) == ("word_refused", "not_in_hand")


def test_no_repr_shows_a_secret():
    for game in (guessing("panda", "animal").game, getoutofix("pandemonic", house=House(dictionary=False)).game):
        assert "pand" not in f"{game!r} {game._state!r}".lower()


def test_a_referee_that_is_down_leaves_the_game_as_it_was():
    class Down:
        def check(self, *_, **__):
            raise lexicon.RemoteError("The server could not be reached.")

    for table, move in ((dealt("CAT", "DOG"), "compose"), (getoutofix(), "choose")):
        table.referee, before = Down(), table.game.save()
        with pytest.raises(lexicon.RemoteError):
            table.move(0, move, word="cat")
        assert table.game.save() == before


@pytest.mark.parametrize(("game", "language"), [("password", "es"), ("password", "de"), ("getoutofix", "fr")])
def test_a_whole_game_through_a_real_server_is_the_same_game(referee, server_url, game, language):
    house = House(allow=["zorp"], deny=["casa"])
    with lexicon.RemoteReferee(server_url) as remote:
        (there,), (here,) = (
            list(simulate(game, language, games.LEVELS, range(1), referee=each, seed=1, house=house))
            for each in (remote, referee)
        )
    assert there.game.over
    assert there.game == here.game


def test_both_games_have_samples():
    assert {path.name.partition("-")[0] for path in SAMPLES} == set(games.SEATS)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_stored_game_opens_whole_and_plays_on(referee, path):
    sample = json.loads(path.read_text(encoding="utf-8"))
    game = games.load(sample["saved"])
    view = game.view(1, now=sample["now"])
    assert cut_to(view, sample["view"]) == sample["view"]
    assert game.house.allow == ("zorp",)
    assert [game, *steps(game, ["hard"] * game.seats, referee, Random(1))][-1].over


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"format": "other"}, "not a saved"), ({"version": 3}, "later Lexicon"), ({"game": "chess"}, "damaged")],
)
def test_another_format_is_refused(change, cause):
    with pytest.raises(BadCallError, match=cause):
        games.load(guessing("cat", "dog").game.save() | change)


def test_the_manual_runs_and_lists_every_refusal():
    manual = Path(__file__).parents[2] / "docs" / "games.md"
    failed, attempted = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)
    assert all(f"`{code}`" in manual.read_text(encoding="utf-8") for code in games.Refusal)
