"""A table: its seats, its game and its timers. A table never changes; each action returns the next one."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal, NamedTuple

from lexicon import games

from .._problems import ProblemError
from .houses import TableHouse

BOT_PACE = 1.5  # seconds between a bot's moves: time to see each one
GameName = Literal["password", "getoutofix"]


def fingerprint(secret: str) -> str:
    """Tokens are 256 random bits, so a plain hash hides them."""
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()


class RequestKey(NamedTuple):
    """An `Idempotency-Key`, and the request that it came with."""

    key_hash: str
    body_hash: str


@dataclass(frozen=True)
class Moment:
    """What an action is handed from outside the table. Every time at a table is on the tables' own clock."""

    now: float
    patience: float  # seconds that the others wait for a seat
    referee: games.WordReferee
    rng: Random


@dataclass(frozen=True)
class Seat:
    """Field names and defaults are the stored format."""

    name: str
    token_hash: str | None = None
    bot: Literal["easy", "medium", "hard"] | None = None
    language: str | None = None  # None follows the table's
    votes: bool | None = None  # None if its front end has shown no knowledge of appeals
    is_host: bool = False
    stand_in: bool = False  # a bot that plays for the person of this name
    removed: bool = False  # it keeps its number until the next game starts
    wins: int = 0
    joined_with: RequestKey | None = None
    waited_since: float | None = None  # while it holds up the game
    absent_at: float | None = None  # while its presence matters: when it is absent, unless heard from again
    no_buy_until: float = 0.0
    minute_began: float = 0.0
    moves_that_minute: int = 0


@dataclass(frozen=True, repr=False)
class Table:
    """`game_name`, `language`, `house` and `options` are what the next deal uses."""

    id: str
    game_name: GameName
    language: str
    house: TableHouse
    options: Mapping[str, Any]
    seats: tuple[Seat, ...]
    active_at: float  # by the wall clock: when a person last changed something
    version: int = 1  # rises with each change that a view shows
    revision: int = 1  # rises with each change that is stored
    house_version: int = 1
    game: games.Game | None = None  # without its house
    game_number: int = 0
    bots_at: float | None = None
    hurried: bool = False  # the bots finish this game at once

    @property
    def host(self) -> int | None:
        """When the host leaves, the role falls to the first person seated."""
        return min(self.people, key=lambda number: not self.seats[number].is_host, default=None)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def staying(self) -> tuple[Seat, ...]:
        """The seats of the next game."""
        return tuple(seat for seat in self.seats if not seat.removed)

    @property
    def fewest_to_start(self) -> int:
        """The game's least number of seats, or as many as put its first scribe at the table."""
        return max(games.SEATS[self.game_name][0], int(self.options.get("first_scribe", 0)) + 1)

    @property
    def seats_in_game(self) -> int:
        """Later seats were taken after the game ended."""
        return 0 if self.game is None else self.game.seats

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.over

    @property
    def voters(self) -> tuple[int, ...]:
        """The seats that an open vote waits on."""
        return self.game.waiting_on if self.game is not None and self.game.phase == "voting" else ()

    @property
    def bot_pace(self) -> float:
        return float(self.options.get("bot_pace", BOT_PACE))

    @property
    def can_skip(self) -> bool:
        """Whether only bots have more to play, and are taking their time over it."""
        if self.game is None or self.game.over or self.hurried or self.voters:
            return False
        return set(self.people).isdisjoint(self.game._state.still_in)

    @property
    def due_at(self) -> float | None:
        """When the server next has to act with nobody asking. A table with no person left stands still."""
        if self.game is None or not self.people:
            return None
        times = (self.bots_at, self.game.deadline, *(self.seats[number].absent_at for number in self.voters))
        return min((time for time in times if time is not None), default=None)

    def language_of(self, seat: Seat) -> str:
        return seat.language or self.language

    def find_seat(self, token_hash: str | None) -> int | None:
        found = (number for number, seat in enumerate(self.seats) if seat.token_hash == token_hash)
        return next(found, None) if token_hash else None

    def seat_of(self, token_hash: str | None) -> int:
        seat = self.find_seat(token_hash)
        if seat is None:
            detail = "This token holds no seat at this table." if token_hash else "Send your seat's bearer token."
            raise ProblemError(401, "no_seat", detail, {"WWW-Authenticate": "Bearer"})
        return seat

    def seat_taken_with(self, key: RequestKey | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if key is not None and seat.joined_with is not None and seat.joined_with.key_hash == key.key_hash:
                if seat.joined_with != key:
                    raise key_reused()
                return number
        return None

    def patience_left(self, number: int, moment: Moment) -> float | None:
        """Seconds until others may hand this seat to a bot, or None unless a person there holds up the game."""
        since = self.seats[number].waited_since
        return None if since is None else round(min(max(0.0, since + moment.patience - moment.now), moment.patience), 3)

    def with_seat(self, number: int, seat: Seat) -> "Table":
        """One past the last seat adds a seat."""
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_house(self, house: TableHouse) -> "Table":
        return self if house == self.house else replace(self, house=house, house_version=self.house_version + 1)


def key_reused() -> ProblemError:
    return ProblemError(422, "key_reused", "This Idempotency-Key was used for another request.")
