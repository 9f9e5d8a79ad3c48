"""Getoutofix, as the shared code sees it."""

from random import Random
from typing import Any

from .._bot_words import BotWords
from .._engine import Engine
from . import rules
from .guessing import choose_guess
from .scribing import choose_cover, choose_word
from .state import SEATS, Getoutofix
from .view import GetoutofixView, empty_seat, getoutofix_view

_DEFAULT_DECK_OF_1 = "A8 B2 C3 D2 E10 F2 G2 H2 I6 J2 K2 L3 M2 N5 O5 P2 Q2 R6 S5 T5 U4 V2 W2 X2 Y2 Z2"


def _bot_move(
    level: str, view: GetoutofixView, words: BotWords, rng: Random, people: set[int]
) -> dict[str, object] | None:
    moves = view["moves"]
    if "choose" in moves:
        word = choose_word(level, view, words, rng)
        return None if word is None else {"move": "choose", "word": word}
    if "cover" in moves:
        index = choose_cover(level, view, words, rng)
        return None if index is None else {"move": "cover", "index": index}
    if "guess" in moves:
        word = choose_guess(level, view, words, rng)
        return {"move": "pass"} if word is None else {"move": "guess", "word": word}
    if people - {view["scribe"]} or any(seat["guesses_left"] for seat in view["seats"]):
        return None
    if "turn" in moves:
        face_down = [index for index, card in enumerate(view["spread"]) if card == "down"]
        return {"move": "turn", "index": rng.choice(face_down)}
    return {"move": "buy"}


def _upgrade_from_1(state: dict[str, Any]) -> dict[str, Any]:
    """Each seat now has a language, and the default deck has changed."""
    return {**state, "languages": [state["language"]] * len(state["guesses_left"]), "former_deck": _DEFAULT_DECK_OF_1}


GETOUTOFIX: Engine[Getoutofix, GetoutofixView] = Engine(
    name="getoutofix",
    seats=SEATS,
    state_type=Getoutofix,
    own_options=("first_scribe",),
    default_clock=20,
    moves=rules.MOVES,
    begin=rules.begin,
    apply=rules.apply,
    expire=rules.expire,
    after_vote=rules.after_vote,
    view=getoutofix_view,
    empty_seat=empty_seat,
    before_vote=lambda _: {"phase": "buying"},
    word_owner=lambda view: view["scribe"],
    bot_move=_bot_move,
    upgrade_from_1=_upgrade_from_1,
)
