"""The one face of both games: `start` one, then `apply`, `advance`, `view` and `save` it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from .._model.errors import BadCallError
from .._model.house import House
from ._engine import Context, Engine, State
from ._engines import ENGINES, View
from ._languages import language_of
from ._moves import IllegalMoveError, Move, Refusal, read_accept, read_choice
from ._options import clock_length, known_options, moment, seat_languages, true_or_false, whole_number
from ._words import WordReferee

_ENGINE_OF = {engine.state_type: engine for engine in ENGINES.values()}


@dataclass(frozen=True, repr=False)
class Game:
    """One moment of a game, from `start` or `load`. It never changes: `apply` and `advance` return the next one.

    Times are seconds on any one clock; use `time.time()` for a game that will be saved. `house` gains each word that
    wins a vote.
    """

    _state: State
    house: House

    def __repr__(self) -> str:
        return f"<Game {self.name}, {self.language}, {self.seats} seats, {self.phase}>"

    @property
    def _engine(self) -> Engine[Any, Any]:
        return _ENGINE_OF[type(self._state)]

    @property
    def name(self) -> str:
        """`password` or `getoutofix`."""
        return self._engine.name

    @property
    def language(self) -> str:
        return self._state.language

    @property
    def seats(self) -> int:
        """How many seats there are. They count from 0, each to the left of the one before."""
        return self._state.seats

    @property
    def phase(self) -> str:
        return self._state.phase

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats: none until the game is over."""
        return self._state.winners

    @property
    def deadline(self) -> float | None:
        """When `advance` next has something to do, or None if no clock runs."""
        return self._state.deadline

    @property
    def waiting_on(self) -> tuple[int, ...]:
        """The seats whose moves would carry the game on. A scribe may also cover while not waited on."""
        return self._state.waiting_on

    def apply(self, seat: int, move: Move, *, referee: WordReferee, rng: Random, now: float) -> "Game":
        """Advance to `now`, then make the move. Raises a `MoveError`, or whatever the referee raised."""
        game, seat = self.advance(now), self._seat(seat)
        if read_choice(move, "move", (*self._engine.moves, "vote")) == "vote":
            return game._voted(seat, read_accept(move), now)
        context = Context(game.house, referee, rng, now)
        return Game(self._engine.apply(game._state, seat, move, context), game.house)

    def advance(self, now: float) -> "Game":
        """The game once every deadline up to `now` has passed: this same object if none has."""
        game, now = self, moment(now)
        while (deadline := game.deadline) is not None and deadline <= now:
            if game._state.vote is None:
                game = Game(self._engine.expire(game._state, deadline), game.house)
            else:
                game = game._abstaining(game.waiting_on, deadline)
        return game

    def view(self, seat: int | None = None, *, now: float) -> View:
        """What a seat may see, or with None a spectator. `now` only sets `seconds_left`: advance first."""
        view: View = self._engine.view(self._state, None if seat is None else self._seat(seat), now)
        return view

    def save(self) -> dict[str, object]:
        """The whole game, secrets included, ready for `json.dumps`. `load` reads it back."""
        from ._saving import write

        return write(self.name, self._state, self.house)

    def _seat(self, seat: int) -> int:
        return whole_number(seat, "The seat", 0, self.seats - 1)

    def _abstaining(self, seats: Iterable[int], now: float) -> "Game":
        """These seats, which the open vote waits on, cast no vote."""
        game = self
        for seat in seats:
            game = game._voted(seat, None, now)
        return game

    def _voted(self, seat: int, accept: bool | None, now: float) -> "Game":
        state, house = self._state, self.house
        if self.over:
            raise IllegalMoveError(Refusal.GAME_OVER, "The game is over.")
        if state.vote is None:
            raise IllegalMoveError(Refusal.WRONG_PHASE, "No word is being voted on.")
        if seat not in state.vote.waiting_on:
            why = "You cannot vote on your own word." if seat == state.vote.seat else "You have had your vote."
            raise IllegalMoveError(Refusal.CANNOT_VOTE, why)
        vote = state.vote.cast(seat, accept)
        if vote.waiting_on:
            return Game(replace(state, vote=vote), house)
        appeal = vote.outcome()
        if appeal.allowed:
            with suppress(BadCallError):  # the list is at its limit; the word stands all the same
                house = house._with_allowed(appeal.word, state.languages[appeal.seat])
        state = replace(state, vote=None, deadline=None, appeals=(*state.appeals, appeal))
        return Game(self._engine.after_vote(state, now), house)


def start(
    game: str,
    language: str,
    seats: int,
    *,
    referee: WordReferee,
    rng: Random,
    house: House | None = None,
    options: Mapping[str, object] | None = None,
) -> Game:
    """Deal a game of `password` or `getoutofix`. No clock runs yet.

    Options: `clock` (seconds, or None for no clock), `appeals` and `languages` (one for each seat) in both games,
    `least_length` in Password, and `first_scribe` in Getoutofix. Raises `BadCallError` for a table that could not be
    dealt or could never finish.
    """
    if not isinstance(game, str) or game not in ENGINES:
        raise BadCallError(f"Unknown game. Choose from {' and '.join(ENGINES)}.")
    engine = ENGINES[game]
    whole_number(seats, f"The number of players in {game.title()}", engine.seats[0], engine.seats[-1])
    if house is None:
        house = House()
    elif not isinstance(house, House):
        raise BadCallError("`house` must be a lexicon.House.")
    tables_language = language_of(referee, language)
    options = known_options(options, game.title(), ("clock", *engine.own_options, "appeals", "languages"))
    languages = [
        tables_language if name is None else language_of(referee, name)
        for name in seat_languages(options.get("languages"), seats)
    ]
    shared = {
        "language": tables_language.code,
        "languages": tuple(each.code for each in languages),
        "clock": clock_length(options.get("clock", engine.default_clock)),
        "allows_appeals": true_or_false(options.get("appeals", False), "`appeals`"),
    }
    return Game(engine.begin(shared, languages, options, Context(house, referee, rng, 0.0)), house)


def load(saved: Mapping[str, object]) -> Game:
    """The game that `Game.save` wrote, in this or any earlier release. No dictionary is opened."""
    from ._saving import read

    return Game(*read(saved))
