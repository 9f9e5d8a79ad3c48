"""Who sits at a table and what they will play: all that changes between games, and a seat going to a bot."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lexicon import games
from lexicon.games._names import is_offensive_name, look_of

from .._problems import ProblemError
from .houses import TableHouse
from .names import numbered, require_visible, told_apart
from .playing import changed, without_house
from .table import GameName, Moment, Seat, Table

_FOR_ANY_GAME = ("appeals", "bot_pace")


def opened(table: Table, moment: Moment) -> Table:
    """A new table, with its host seated."""
    (host,) = table.seats
    _require_fit_name(table, host, moment)
    _try_dealing(table, moment)
    return table


def joined(table: Table, seat: Seat, moment: Moment) -> Table:
    if table.playing:
        raise ProblemError(409, "already_started", "Seats are taken between games. You can watch this one.")
    if seat.bot is None:
        _require_fit_name(table, seat, moment)
    if table.language_of(seat) not in map(table.language_of, table.staying):
        _try_dealing(replace(table, seats=(seat,)), moment)
    number, seat = _returning(table, seat) or _arriving(table, seat)
    table = table.with_seat(number, seat)
    if len(table.staying) > (most := games.SEATS[table.game_name][-1]):
        raise ProblemError(409, "table_full", f"All {most} seats are taken.")
    return changed(_with_fit_names(table, moment), moment)


def _returning(table: Table, seat: Seat) -> tuple[int, Seat] | None:
    for number, held in enumerate(table.seats):
        if seat.bot is None and held.stand_in and look_of(held.name) == look_of(seat.name):
            return number, replace(seat, name=held.name, wins=held.wins, language=seat.language or held.language)
    return None


def _arriving(table: Table, seat: Seat) -> tuple[int, Seat]:
    """The place of one who came and went after the game is used again, or the seats could grow without end."""
    free = (number for number, held in enumerate(table.seats) if held.removed and number >= table.seats_in_game)
    return next(free, len(table.seats)), replace(seat, name=told_apart(seat.name, _names(table)))


def with_bot(table: Table, by: int, bot: Seat, moment: Moment) -> Table:
    _require_host(table, by, "add a bot")
    return joined(table, replace(bot, name=numbered("Bot", _names(table))), moment)


def without(table: Table, number: int, by: int, moment: Moment) -> Table:
    """In the lobby the seat goes and later seats move up. Once a game has started, a bot takes a person's."""
    seat = _seat_at(table, number)
    if table.playing and seat.bot is not None:
        raise ProblemError(409, "already_a_bot", "A bot plays this seat already.")
    if number != by and not table.playing:
        _require_host(table, by, "remove a player")
    elif number != by and table.patience_left(number, moment) != 0:
        detail = f"A seat can be handed to a bot once it has held up the game for {moment.patience:g} seconds."
        raise ProblemError(403, "too_soon", detail)
    if table.game is None:
        return changed(replace(table, seats=table.seats[:number] + table.seats[number + 1 :]), moment)
    if seat.bot is not None:
        return changed(table.with_seat(number, replace(seat, removed=True, joined_with=None)), moment)
    stand_in = Seat(seat.name, bot="medium", language=seat.language, stand_in=True, wins=seat.wins)
    return changed(table.with_seat(number, stand_in), moment)


def reseated(table: Table, number: int, by: int, settings: Mapping[str, Any], moment: Moment) -> Table:
    """A seat's `language` or `votes` changes."""
    seat = _seat_at(table, number)
    if number != by and (seat.bot is None or by != table.host):
        raise ProblemError(403, "host_only", "Players change their own seats, and the host those of the bots.")
    _require_between_games(table)
    seat = replace(seat, **settings)
    _try_dealing(replace(table, seats=(seat,)), moment)
    return changed(_with_fit_names(table.with_seat(number, seat), moment), moment)


def reset(
    table: Table,
    by: int,
    game: GameName | None,
    language: str | None,
    house: TableHouse | None,
    options: Mapping[str, Any],
    moment: Moment,
) -> Table:
    """The host changes what the next game will be. None leaves a setting as it is."""
    _require_host(table, by, "change the table")
    _require_between_games(table)
    game = game or table.game_name
    if len(table.staying) > (most := games.SEATS[game][-1]):
        raise ProblemError(409, "table_full", f"{game.title()} seats {most} at most. Remove a seat first.")
    kept = {name: value for name, value in table.options.items() if game == table.game_name or name in _FOR_ANY_GAME}
    table = replace(table, game_name=game, language=language or table.language, options=kept | dict(options))
    table = table.with_house(house or table.house)
    if options.get("appeals"):
        table = table.with_seat(by, replace(table.seats[by], votes=True))
    _try_dealing(table, moment)
    return changed(_with_fit_names(table, moment), moment)


def started(table: Table, by: int, moment: Moment) -> Table:
    _require_host(table, by, "start the game")
    _require_between_games(table)
    if len(table.staying) < (least := games.SEATS[table.game_name][0]):
        raise ProblemError(409, "too_few_players", f"The game needs {least} players. Invite one, or add a bot.")
    game = without_house(_deal(table, list(map(table.language_of, table.staying)), moment))
    return changed(
        replace(table, seats=table.staying, game=game, game_number=table.game_number + 1, hurried=False), moment
    )


def _deal(table: Table, languages: list[str], moment: Moment) -> games.Game:
    options = {name: value for name, value in table.options.items() if name != "bot_pace"}
    return games.start(
        table.game_name,
        table.language,
        len(languages),
        referee=moment.referee,
        rng=moment.rng,
        house=table.house.rules(),
        options=options | {"languages": languages},
    )


def _try_dealing(table: Table, moment: Moment) -> None:
    """A deal for as few as may play refuses impossible rules now, before friends are waiting on it."""
    languages = list(dict.fromkeys(map(table.language_of, table.staying)))
    seats = min(max(table.fewest_to_start, len(languages)), games.SEATS[table.game_name][-1])
    _deal(table, (languages * seats)[:seats], moment)


def _names(table: Table) -> list[str]:
    return [seat.name for number, seat in enumerate(table.seats) if not seat.removed or number < table.seats_in_game]


def _offends(table: Table, seat: Seat, moment: Moment) -> bool:
    languages = {table.language, *map(table.language_of, (seat, *table.staying))}
    return is_offensive_name(seat.name, languages, table.house.rules(), moment.referee)


def _require_fit_name(table: Table, seat: Seat, moment: Moment) -> None:
    require_visible(seat.name)
    if _offends(table, seat, moment):
        raise ProblemError(422, "offensive_name", "Family mode does not allow this name. Choose another.")


def _with_fit_names(table: Table, moment: Moment) -> Table:
    """Family mode, or a new language, may make a name unfit that is seated already."""
    for number, seat in enumerate(table.seats):
        if _offends(table, seat, moment):
            table = table.with_seat(number, replace(seat, name=numbered("Player", _names(table), first=number + 1)))
    return table


def _seat_at(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats) or table.seats[number].removed:
        raise ProblemError(404, "no_such_seat", "This table has no such seat.")
    return table.seats[number]


def _require_host(table: Table, seat: int, action: str) -> None:
    if seat != table.host:
        raise ProblemError(403, "host_only", f"Only the host may {action}.")


def _require_between_games(table: Table) -> None:
    if table.playing:
        raise ProblemError(409, "already_started", "A game is being played.")
