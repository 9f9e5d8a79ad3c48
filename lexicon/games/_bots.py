"""Bots: a move from a view, with no memory, so that any process can play any seat at any moment."""

from collections.abc import Collection
from random import Random

from .._model.errors import BadCallError
from .._model.house import House
from .._model.words import LEVELS
from ._bot_words import BotWords
from ._engines import ENGINES, View
from ._words import WordReferee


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
    if "vote" in view["moves"]:
        return {"move": "vote", "accept": None}
    others = {seat for seat in people if seat != view["seat"]}
    return ENGINES[view["game"]].bot_move(level, view, words_for(view, referee, house), rng, others)


def words_for(view: View, referee: WordReferee, house: House | None) -> BotWords:
    """The words of the language that the view's seat has to think in now."""
    languages = view.get("languages")  # a released server's views have none
    seat = ENGINES[view["game"]].word_owner(view)
    language = languages[seat] if languages and seat is not None else view["language"]
    return BotWords(referee, language, House() if house is None else house)
