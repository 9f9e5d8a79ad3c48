"""Password, as the shared code sees it."""

from random import Random
from typing import Any

from .._bot_words import BotWords
from .._engine import Engine
from . import rules
from .calling import choose_letter
from .composing import compose_or_swap
from .dealing import deal
from .state import SEATS, Password
from .view import PasswordView, before_vote, empty_seat, password_view


def _bot_move(
    level: str, view: PasswordView, words: BotWords, rng: Random, people: set[int]
) -> dict[str, object] | None:
    if "call" in view["moves"]:
        return {"move": "call", "letter": choose_letter(level, view, words, rng)}
    may_compose = not people or any(seat["composed"] for seat in view["seats"])
    return compose_or_swap(level, view, words, rng, may_compose=may_compose)


def _upgrade_from_1(state: dict[str, Any]) -> dict[str, Any]:
    """Language, vowels and pairs now go by seat. The deck needs no pinning: its cards are all in the state."""
    seats = len(state["players"])
    by_seat = {"languages": state["language"], "vowels": state["vowels"], "pairs": state["pairs"]}
    return {**state, **{name: [value] * seats for name, value in by_seat.items()}}


PASSWORD: Engine[Password, PasswordView] = Engine(
    name="password",
    seats=SEATS,
    state_type=Password,
    own_options=("least_length",),
    default_clock=60,
    moves=rules.MOVES,
    begin=deal,
    apply=rules.apply,
    expire=rules.expire,
    after_vote=rules.award_win,
    view=password_view,
    empty_seat=empty_seat,
    before_vote=before_vote,
    word_owner=lambda view: view["seat"] if view["target"] is None else view["target"],
    bot_move=_bot_move,
    upgrade_from_1=_upgrade_from_1,
)
