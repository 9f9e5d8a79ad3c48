"""Bots: a move from a view, with no memory, so that any process can play any seat at any moment."""

from collections.abc import Collection
from random import Random

from .._model.errors import BadCallError
from .._model.house import House
from ._game import View
from ._getoutofix.guessing import choose_guess
from ._getoutofix.scribing import choose_cover, choose_word
from ._getoutofix.view import GetoutofixView
from ._password.calling import choose_letter
from ._password.composing import compose_or_swap
from ._password.view import PasswordView
from ._vocabulary import Vocabulary
from ._words import WordReferee

LEVELS = ("easy", "medium", "hard")


def bot_move(
    level: str,
    view: View,
    *,
    referee: WordReferee,
    rng: Random,
    people: Collection[int] = (),
    house: House | None = None,
) -> dict[str, object] | None:
    """A legal move for the view's seat, or None if the bot waits until the game has changed.

    Pass the game's `house`, and as `people` the seats that people play: bots do not start Password's clock on them,
    and leave turning and buying to them. After each change, ask every bot whose view has `moves`, one at a time.
    """
    if level not in LEVELS:
        raise BadCallError(f"Unknown bot level. Choose from {', '.join(LEVELS)}.")
    if not view["moves"]:
        return None
    words = Vocabulary(referee, view["language"], House() if house is None else house)
    others = {seat for seat in people if seat != view["seat"]}
    if view["game"] == "password":
        return _password_move(level, view, words, rng, others)
    return _getoutofix_move(level, view, words, rng, others)


def _password_move(
    level: str, view: PasswordView, words: Vocabulary, rng: Random, people: set[int]
) -> dict[str, object] | None:
    if "call" in view["moves"]:
        return {"move": "call", "letter": choose_letter(level, view, words, rng)}
    may_compose = not people or any(seat["composed"] for seat in view["seats"])
    return compose_or_swap(level, view, words, rng, may_compose=may_compose)


def _getoutofix_move(
    level: str, view: GetoutofixView, words: Vocabulary, rng: Random, people: set[int]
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
