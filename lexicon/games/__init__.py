"""Password and Getoutofix, with bots. Nothing here reads a clock, a file or global randomness: all is handed in.

    game = games.start("password", "fr", 2, referee=referee, rng=rng, options={"clock": 90})
    game = game.apply(0, {"move": "compose", "word": "crêpes"}, referee=referee, rng=rng, now=now)
    game = game.advance(now)                    # due when `game.deadline` passes
    view = game.view(1, now=now)                # JSON-ready; `game.view(now=now)` is a spectator's
    move = games.bot_move("hard", view, referee=referee, rng=rng, people={0}, house=game.house)
    game = games.load(json.loads(json.dumps(game.save())))

A `Game` never changes, so a refused move loses nothing. `apply` raises `MalformedMoveError` for what is no move and
`IllegalMoveError` for what the rules refuse; both are `MoveError`s, with a `Refusal` as `code` and the referee's
`verdict` if a word was judged. `SEATS` gives each game's numbers of players, and `LEVELS` the bots' levels.
"""

from .._model.words import LEVELS
from ._bots import bot_move
from ._engines import SEATS
from ._game import Game, load, start
from ._getoutofix.view import GetoutofixView
from ._moves import IllegalMoveError, MalformedMoveError, MoveError, Refusal
from ._password.view import PasswordView
from ._words import WordReferee

__all__ = [
    "LEVELS",
    "SEATS",
    "Game",
    "GetoutofixView",
    "IllegalMoveError",
    "MalformedMoveError",
    "MoveError",
    "PasswordView",
    "Refusal",
    "WordReferee",
    "bot_move",
    "load",
    "start",
]
