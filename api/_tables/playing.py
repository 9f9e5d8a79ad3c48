"""A game at a table: people's moves, bots' moves, the clock, and what follows from each change."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from lexicon import BadCallError, House, games

from .._problems import ProblemError
from .houses import TableHouse
from .presence import is_absent, minding
from .table import Moment, Table

_MINUTE = 60
_BUY_GUARD = 1.0  # seconds in which another seat's Buy was meant for the step just bought
_HURRIED_ROUNDS = 20  # of bots' moves in one stored change
_NO_RULES = House()


def moved(table: Table, by: int, move: Mapping[str, object], most_a_minute: int, moment: Moment) -> Table:
    if table.game is None or by >= table.seats_in_game:
        raise ProblemError(409, "wrong_phase", "The game has not started.")
    seat, now = table.seats[by], moment.now
    if now - seat.minute_began >= _MINUTE:
        seat = replace(seat, minute_began=now, moves_that_minute=0)
    if seat.moves_that_minute >= most_a_minute:
        wait = {"Retry-After": str(int(seat.minute_began + _MINUTE - now) + 1)}
        raise ProblemError(429, "too_many_moves", f"A seat may make {most_a_minute:,} moves a minute.", wait)
    game = _with_house(table, table.game).apply(by, move, referee=moment.referee, rng=moment.rng, now=now)
    if move["move"] == "buy":
        table = _after_buying(table, by, move.get("step"), now)
    votes = False if seat.votes is None and move.get("insist") else seat.votes
    seat = replace(seat, votes=votes, waited_since=None, no_buy_until=0.0, moves_that_minute=seat.moves_that_minute + 1)
    return changed(table.with_seat(by, seat), moment, game)


def _after_buying(table: Table, by: int, step: object, now: float) -> Table:
    """The second of two people who tap Buy together may already have been sent the new view, so time decides."""
    assert table.game is not None
    view: Mapping[str, Any] = table.game.view(now=now)
    if now < table.seats[by].no_buy_until or step not in (None, view["steps"] + 1):
        raise ProblemError(409, "stale_version", "That step has just been bought.")
    return replace(table, seats=tuple(replace(seat, no_buy_until=now + _BUY_GUARD) for seat in table.seats))


def skipped(table: Table, moment: Moment) -> Table:
    if table.playing and table.hurried:
        return table
    if not table.can_skip:
        raise ProblemError(409, "cannot_skip", "A game can be skipped to its end once only bots are left in it.")
    return changed(replace(table, hurried=True, bots_at=None), moment)


def on_time(table: Table, moment: Moment) -> Table:
    """The table once its clock has run: this same object if nothing was due."""
    if table.game is None:
        return table
    game = table.game.advance(moment.now)
    if game is table.game and not any(is_absent(table, number, moment) for number in table.voters):
        return table
    return changed(table, moment, game)


def after_bots(table: Table, moment: Moment) -> Table:
    """Each bot that can move now moves once. One that is handed the turn meanwhile waits, so people can follow."""
    if table.game is None or table.bots_at is None or table.bots_at > moment.now or not table.people:
        return table
    before = game = _with_house(table, table.game)
    for _ in range(_HURRIED_ROUNDS if table.hurried else 1):
        for number, level in _bots_with_moves(table, game, moment.now):
            view = game.view(number, now=moment.now)
            move = games.bot_move(
                level, view, referee=moment.referee, rng=moment.rng, people=table.people, house=game.house
            )
            if move is not None:
                game = game.apply(number, move, referee=moment.referee, rng=moment.rng, now=moment.now)
                if game.phase != before.phase:
                    break
    rested = replace(table, bots_at=None)
    return rested if game is before else changed(rested, moment, game)


def changed(table: Table, moment: Moment, game: games.Game | None = None) -> Table:
    """Every change that a view shows ends here. `game` is the table's game after a move or a deadline."""
    before, now = table.game, moment.now
    table = minding(table if game is None else _moved_on(table, game), moment)
    while table.game and (silent := [n for n in table.voters if not _votes(table, n, moment)]):
        table = minding(_moved_on(table, table.game._abstaining(silent, now)), moment)

    host, game = table.host, table.game
    holding_up = set(table.people).intersection(game._state.holding_up if game else ())
    afresh = _waits_afresh(before, game)
    seats = tuple(
        replace(
            seat,
            is_host=number == host,
            waited_since=None if number not in holding_up else now if afresh else seat.waited_since or now,
        )
        for number, seat in enumerate(table.seats)
    )
    bots_at = None
    if game is not None and table.people and _bots_with_moves(table, game, now):
        # A pause that has begun is kept, or a person who keeps swapping would hold the bots still.
        bots_at = table.bots_at or now + (0 if table.hurried else table.bot_pace)
    return replace(table, seats=seats, version=table.version + 1, bots_at=bots_at)


def _votes(table: Table, number: int, moment: Moment) -> bool:
    seat = table.seats[number]
    return seat.bot is None and bool(seat.votes) and not is_absent(table, number, moment)


def _waits_afresh(before: games.Game | None, after: games.Game | None) -> bool:
    """Where anyone's move will do, a game that has moved is held up by nobody."""
    if before is None or after is None or before._state is after._state:
        return False
    is_new_wait = before.phase != after.phase or before._state.appeals != after._state.appeals
    return is_new_wait or before._state.any_may_move or after._state.any_may_move


def _moved_on(table: Table, game: games.Game) -> Table:
    """Keep what outlives the game: the words that won a vote, and the wins."""
    assert table.game is not None
    for appeal in game._state.appeals[len(table.game._state.appeals) :]:
        if appeal.allowed:
            with suppress(BadCallError):  # the list is at its limit
                house = table.house.rules()._with_allowed(appeal.word, game._state.languages[appeal.seat])
                table = table.with_house(TableHouse.of(house))
    for winner in game.winners if table.playing else ():
        table = table.with_seat(winner, replace(table.seats[winner], wins=table.seats[winner].wins + 1))
    return replace(table, game=without_house(game))


def without_house(game: games.Game) -> games.Game:
    return replace(game, house=_NO_RULES)


def _with_house(table: Table, game: games.Game) -> games.Game:
    return replace(game, house=table.house.rules())


def _bots_with_moves(table: Table, game: games.Game, now: float) -> list[tuple[int, str]]:
    return [
        (number, seat.bot)
        for number, seat in enumerate(table.seats[: game.seats])
        if seat.bot is not None and not game.over and game.view(number, now=now)["moves"]
    ]
