"""Upgrading saved games, and loading damaged ones."""

import copy
import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon import BadCallError, UnknownLanguageError, games
from lexicon.games._saving import VERSION

from ..release.samples import recorded
from .tables import REFEREE, Table, getoutofix

SAMPLES = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))["saved"]
    for path in sorted((Path(__file__).parent.parent / "samples" / "games").glob("*.json"))
} | {name: sample["saved"] for name, sample in recorded("games").items()}
ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 3, 10, 19, 99, 10**30, 0.5, float("nan"), float("inf")),
    *("", "A", "SECRET", "ñ?", "\ud800", "A" * 10, "B=V", "star", "won", "out", "buy", "guess", "round_over"),
    *("over", "buying", "guessing", "voting", "turning", "covering", "choosing", "composing"),
    *([], [0], [0, 0], {}, {"seat": 0, "word": "x", "waiting_on": [1]}),
]


def test_each_game_has_a_sample_of_each_format():
    found = {(saved["game"], saved["version"]) for saved in SAMPLES.values()}
    assert found == {(game, version) for game in games.SEATS for version in range(1, VERSION + 1)}


def test_a_word_that_fits_the_deck_a_game_began_with_can_still_be_chosen():
    word = "terrarrier"
    saved = SAMPLES["getoutofix-choosing"] | {"house": {"allow": [word]}}
    table = Table(games.load(json.loads(json.dumps(games.load(saved).save()))))
    table.move(table.view()["scribe"], "choose", word=word)
    assert getoutofix(house=table.game.house).refused(0, "choose", word=word).verdict.reason == "not_in_deck"
    own_deck = saved | {"house": {"allow": [word], "decks": {"getoutofix": "A9 E9 I9 R4 T9"}}}
    assert Table(games.load(own_deck)).refused(table.view()["scribe"], "choose", word=word).verdict.missing == "R"


def test_a_hand_dealt_from_the_former_deck_can_be_laid():
    saved = copy.deepcopy(SAMPLES["password-composing"]) | {"house": {"allow": ["rrrrrr"]}}
    seat = games.load(saved).waiting_on[0]
    saved["state"]["players"][seat]["hand"] = "RRRRRRAAAA"
    table = Table(games.load(saved))
    table.move(seat, "compose", word="rrrrrr")
    assert table.view(seat)["word"] == "rrrrrr"


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def damage(saved, rng):
    """Most parts of a save are its history's, so the few at the top are drawn as often as all of those."""
    state = saved.get("state")
    top = [(state, name) for name in (*state, "vote", "deadline", "turn")] if isinstance(state, dict) else []
    holder, key = rng.choice(rng.choice([top, None]) or list(places(saved)))
    kind = rng.random()
    if kind < 0.15:
        with suppress(KeyError):
            del holder[key]
    elif kind < 0.25 and isinstance(holder, list):
        holder.append(copy.deepcopy(holder[key]))
    else:
        holder[key] = copy.deepcopy(rng.choice(ODD_VALUES))


def play_on(game, rng):
    table = Table(game)
    for _ in range(12):
        for seat in (None, *range(game.seats)):
            json.dumps(view := table.view(seat), allow_nan=False)
            if move := games.bot_move("easy", view, referee=REFEREE, rng=rng, house=table.game.house):
                with suppress(games.IllegalMoveError):
                    table.move(seat, **move)
        table.wait(rng.choice([0, 0, 3600]))
    games.load(table.game.save())


@pytest.mark.fuzz
@settings(max_examples=60)
@given(st.sampled_from(sorted(SAMPLES)), st.integers(0, 2**32))
def test_a_damaged_save_is_refused_without_its_secrets_or_still_plays(name, seed):
    rng, refusals = Random(seed), []
    for _ in range(40):
        saved = copy.deepcopy(SAMPLES[name])
        for _ in range(rng.choice([1, 1, 2, 3])):
            damage(saved, rng)
        try:
            game = games.load(saved)
        except BadCallError as error:
            refusals.append(str(error))
        else:
            with suppress(UnknownLanguageError):  # loading asks no referee
                play_on(game, rng)
    assert refusals
    assert not any("SECRET" in message for message in refusals)


@pytest.mark.parametrize("change", [{"guesses_left": [1, 1, 1]}, {"may_turn": True}])
def test_no_guess_or_turn_is_open_before_a_word_is_chosen(change):
    saved = SAMPLES["getoutofix-choosing"]
    with pytest.raises(BadCallError, match="contradict"):
        games.load(saved | {"state": saved["state"] | change})


def test_a_round_has_its_word():
    saved = copy.deepcopy(SAMPLES["getoutofix-turning"])
    saved["state"]["round"]["word"] = ""
    with pytest.raises(BadCallError, match="contradict"):
        games.load(saved)
