"""The one face of both games: `start` one, then `apply`, `advance`, `view` and `save` it."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from .._files.languages import built_in_language
from .._model.errors import BadCallError
from .._model.house import House
from ._getoutofix import rules as getoutofix
from ._getoutofix.state import SEATS as GETOUTOFIX_SEATS
from ._getoutofix.state import Getoutofix
from ._getoutofix.view import GetoutofixView, getoutofix_view
from ._moves import Move
from ._options import moment, whole_number
from ._password import rules as password
from ._password.state import SEATS as PASSWORD_SEATS
from ._password.state import Password
from ._password.view import PasswordView, password_view
from ._words import WordReferee

SEATS: Mapping[str, range] = {"password": PASSWORD_SEATS, "getoutofix": GETOUTOFIX_SEATS}
View = PasswordView | GetoutofixView


@dataclass(frozen=True, repr=False)
class Game:
    """One moment of a game, from `start` or `load`. It never changes: `apply` and `advance` return the next one.

    Times are seconds on any one clock; use `time.time()` for a game that will be saved.
    """

    _state: Password | Getoutofix
    house: House

    def __repr__(self) -> str:
        return f"<Game {self.name}, {self.language}, {self.seats} seats, {self.phase}>"

    @property
    def name(self) -> str:
        """`password` or `getoutofix`."""
        return "password" if isinstance(self._state, Password) else "getoutofix"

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
        state, seat = self.advance(now)._state, self._seat(seat)
        if isinstance(state, Password):
            return Game(password.apply(state, seat, move, self.house, referee, rng, now), self.house)
        return Game(getoutofix.apply(state, seat, move, self.house, referee, rng, now), self.house)

    def advance(self, now: float) -> "Game":
        """The game once every deadline up to `now` has passed: this same object if none has."""
        state, now = self._state, moment(now)
        while state.deadline is not None and state.deadline <= now:
            state = password.expire(state) if isinstance(state, Password) else getoutofix.expire(state)
        return self if state is self._state else Game(state, self.house)

    def view(self, seat: int | None = None, *, now: float) -> View:
        """What a seat may see, or with None a spectator. `now` only sets `seconds_left`: advance first."""
        seat = None if seat is None else self._seat(seat)
        if isinstance(self._state, Password):
            return password_view(self._state, seat, now)
        return getoutofix_view(self._state, seat, now)

    def save(self) -> dict[str, object]:
        """The whole game, secrets included, ready for `json.dumps`. `load` reads it back."""
        from ._saving import write

        return write(self.name, self._state, self.house)

    def _seat(self, seat: int) -> int:
        return whole_number(seat, "The seat", 0, self.seats - 1)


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

    Options: `clock` (seconds, or None for no clock) in both games, `least_length` in Password, and `first_scribe`
    in Getoutofix. Raises `BadCallError` for a table that could not be dealt or could never finish.
    """
    if not isinstance(game, str) or game not in SEATS:
        raise BadCallError(f"Unknown game. Choose from {' and '.join(SEATS)}.")
    whole_number(seats, f"The number of players in {game.title()}", SEATS[game][0], SEATS[game][-1])
    if house is None:
        house = House()
    elif not isinstance(house, House):
        raise BadCallError("`house` must be a lexicon.House.")
    if game == "password":
        return Game(password.deal(built_in_language(language), seats, options, house, referee, rng), house)
    return Game(getoutofix.begin(built_in_language(language), seats, options, house, referee), house)


def load(saved: Mapping[str, object]) -> Game:
    """The game that `Game.save` wrote, in this or any earlier release. No dictionary is opened."""
    from ._saving import read

    return Game(*read(saved))
