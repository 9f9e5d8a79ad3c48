"""A table: its seats, its game and its timers. A table never changes; each action returns the next one."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from lexicon import House, games

from .._problems import ProblemError

BOT_PACE = 1.5  # seconds between a bot's moves: time to see each one
STAND_IN = "medium"
_MINUTE = 60


def fingerprint(secret: str) -> str:
    """Tokens are 256 random bits, so a plain hash hides them."""
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()


@dataclass(frozen=True)
class Seat:
    name: str
    token_hash: str | None = None
    bot: str | None = None
    waited_since: float | None = None
    minute_began: float = 0.0
    moves_that_minute: int = 0


@dataclass(frozen=True, repr=False)
class Table:
    id: str
    game_name: str
    language: str
    house: House
    options: Mapping[str, Any]
    seats: tuple[Seat, ...]
    active_at: float
    version: int = 1  # rises with each change that a view shows
    revision: int = 1  # rises with each change that is stored
    game: games.Game | None = None
    game_number: int = 0
    bots_at: float | None = None

    @property
    def host(self) -> int | None:
        """The first person seated, so a host who leaves hands over to the next."""
        return next(iter(self.people), None)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.over

    @property
    def bot_pace(self) -> float:
        return float(self.options.get("bot_pace", BOT_PACE))

    @property
    def due_at(self) -> float | None:
        """When the server next has to act with nobody asking."""
        times = (self.bots_at, self.game.deadline if self.game else None)
        return min((time for time in times if time is not None), default=None)

    def find_seat(self, token_hash: str | None) -> int | None:
        found = (number for number, seat in enumerate(self.seats) if seat.token_hash == token_hash)
        return next(found, None) if token_hash else None

    def seat_of(self, token_hash: str | None) -> int:
        seat = self.find_seat(token_hash)
        if seat is None:
            detail = "This token holds no seat at this table." if token_hash else "Send your seat's bearer token."
            raise ProblemError(401, "no_seat", detail, {"WWW-Authenticate": "Bearer"})
        return seat

    def joined(self, seat: Seat, now: float) -> "Table":
        if self.game is not None:
            raise ProblemError(409, "already_started", "Seats are taken before the first game starts. You can watch.")
        if len(self.seats) == (most := games.SEATS[self.game_name][-1]):
            raise ProblemError(409, "table_full", f"All {most} seats are taken.")
        return replace(self, seats=(*self.seats, seat))._changed(now)

    def with_bot(self, by: int, level: str, now: float) -> "Table":
        self._require_host(by, "add a bot")
        taken = {seat.name for seat in self.seats}
        name = next(name for number in range(1, len(taken) + 2) if (name := f"Bot {number}") not in taken)
        return self.joined(Seat(name, bot=level), now)

    def without(self, number: int, by: int, patience: float, now: float) -> "Table":
        """In the lobby the seat goes and later seats move up. Once a game has started, a bot takes it."""
        if not 0 <= number < len(self.seats):
            raise ProblemError(404, "no_such_seat", "This table has no such seat.")
        seat = self.seats[number]
        if self.game is not None and seat.bot is not None:
            raise ProblemError(409, "already_a_bot", "A bot plays this seat already.")
        if number != by and not self.playing:
            self._require_host(by, "remove a player")
        elif number != by and self.patience_left(number, patience, now) != 0:
            detail = f"A seat can be handed to a bot once the game has waited {patience:g} seconds on it."
            raise ProblemError(403, "too_soon", detail)
        if self.game is None:
            return replace(self, seats=self.seats[:number] + self.seats[number + 1 :])._changed(now)
        return self._seated(number, Seat(seat.name, bot=STAND_IN))._changed(now)

    def patience_left(self, number: int, patience: float, now: float) -> float | None:
        """Seconds until others may hand this seat to a bot, or None if the game is not waiting on a person there."""
        since = self.seats[number].waited_since
        return None if since is None else round(max(0.0, since + patience - now), 3)

    def started(self, by: int, referee: games.WordReferee, rng: Random, now: float) -> "Table":
        self._require_host(by, "start the game")
        if self.playing:
            raise ProblemError(409, "already_started", "A game is being played.")
        if len(self.seats) < (least := games.SEATS[self.game_name][0]):
            raise ProblemError(409, "too_few_players", f"The game needs {least} players. Invite one, or add a bot.")
        game = self.deal(len(self.seats), referee, rng)
        return replace(self, game=game, game_number=self.game_number + 1)._changed(now)

    def deal(self, seats: int, referee: games.WordReferee, rng: Random) -> games.Game:
        options = {name: value for name, value in self.options.items() if name != "bot_pace"}
        return games.start(
            self.game_name, self.language, seats, referee=referee, rng=rng, house=self.house, options=options
        )

    def moved(
        self,
        by: int,
        move: Mapping[str, object],
        most_a_minute: int,
        referee: games.WordReferee,
        rng: Random,
        now: float,
    ) -> "Table":
        if self.game is None:
            raise ProblemError(409, "wrong_phase", "The game has not started.")
        seat = self.seats[by]
        if now - seat.minute_began >= _MINUTE:
            seat = replace(seat, minute_began=now, moves_that_minute=0)
        if seat.moves_that_minute >= most_a_minute:
            wait = {"Retry-After": str(int(seat.minute_began + _MINUTE - now) + 1)}
            raise ProblemError(429, "too_many_moves", f"A seat may make {most_a_minute:,} moves a minute.", wait)
        game = self.game.apply(by, move, referee=referee, rng=rng, now=now)
        seat = replace(seat, waited_since=None, moves_that_minute=seat.moves_that_minute + 1)
        return replace(self._seated(by, seat), game=game)._changed(now)

    def on_time(self, now: float) -> "Table":
        """The table once its clock has run: this same object if nothing was due."""
        if self.game is None or (game := self.game.advance(now)) is self.game:
            return self
        return replace(self, game=game)._changed(now)

    def after_bots(self, referee: games.WordReferee, rng: Random, now: float) -> "Table":
        """Each bot that can move now moves once. One that is handed the turn meanwhile waits, so people can follow."""
        if self.game is None or self.bots_at is None or self.bots_at > now:
            return self
        game = self.game
        for number, level in self._bots_with_moves(now):
            view = game.view(number, now=now)
            move = games.bot_move(level, view, referee=referee, rng=rng, people=self.people, house=self.house)
            if move is not None:
                game = game.apply(number, move, referee=referee, rng=rng, now=now)
                if game.phase != self.game.phase:
                    break
        rested = replace(self, bots_at=None)
        return rested if game is self.game else replace(rested, game=game)._changed(now)

    def _bots_with_moves(self, now: float) -> list[tuple[int, str]]:
        game = self.game
        return [
            (number, seat.bot)
            for number, seat in enumerate(self.seats)
            if seat.bot is not None and game is not None and game.view(number, now=now)["moves"]
        ]

    def _changed(self, now: float) -> "Table":
        waited_on = set(self.people).intersection(self.game.waiting_on if self.game else ())
        seats = tuple(
            replace(seat, waited_since=(seat.waited_since or now) if number in waited_on else None)
            for number, seat in enumerate(self.seats)
        )
        # A pause that has begun is kept, or a person who keeps swapping would hold the bots still.
        bots_at = (self.bots_at or now + self.bot_pace) if self._bots_with_moves(now) else None
        return replace(self, seats=seats, version=self.version + 1, active_at=now, bots_at=bots_at)

    def _seated(self, number: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def _require_host(self, seat: int, action: str) -> None:
        if seat != self.host:
            raise ProblemError(403, "host_only", f"Only the host may {action}.")
