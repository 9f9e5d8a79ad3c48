"""What a seat or spectator sees of a table: the engine's view of the game, and who sits where."""

from typing import Any, Literal, get_args, get_type_hints

from pydantic import BaseModel, Field, create_model

from lexicon import games

from .._models import Level
from .houses import NO_HOUSE
from .table import GameName, Moment, Table


def view_of(table: Table, seat: int | None, moment: Moment) -> dict[str, Any]:
    view = _lobby(table, seat) if table.game is None else _game_view(table, table.game, seat, moment.now)
    host, allowed = table.host, games.SEATS[table.game_name]
    is_ready = not table.playing and len(table.staying) >= table.fewest_to_start
    view["seats"] = [
        {
            "name": sitter.name,
            "bot": sitter.bot,
            "host": number == host,
            "replaceable_in": table.patience_left(number, moment),
            "language": table.language_of(sitter),
            "votes": bool(sitter.votes),
            "wins": sitter.wins,
            "stand_in": sitter.stand_in,
            "in_game": number < table.seats_in_game,
            "removed": sitter.removed,
            **in_game,
        }
        for number, (sitter, in_game) in enumerate(zip(table.seats, view["seats"], strict=True))
    ]
    return view | {
        "table": table.id,
        "version": table.version,
        "game_number": table.game_number,
        "can_start": seat is not None and seat == host and is_ready,
        "can_skip": seat is not None and table.can_skip,
        "next_game": table.game_name,
        "next_language": table.language,
        "min_seats": allowed[0],
        "max_seats": allowed[-1],
        "options": {**table.options, "bot_pace": table.bot_pace},
        "has_house": table.house != NO_HOUSE,
        "house_version": table.house_version,
    }


def _game_view(table: Table, game: games.Game, seat: int | None, now: float) -> dict[str, Any]:
    """Who sat down after the game sees it as a spectator does."""
    view: dict[str, Any] = {**game.view(seat if seat in range(game.seats) else None, now=now), "seat": seat}
    view["seats"] += [game._engine.empty_seat() for _ in table.seats[game.seats :]]
    if table.voters and seat is not None and table.seats[seat].votes is None:
        view |= game._engine.before_vote(game._state)  # its front end may not know the phase
    return view


def _lobby(table: Table, seat: int | None) -> dict[str, Any]:
    return {
        "game": table.game_name,
        "language": table.language,
        "phase": "lobby",
        "seat": seat,
        "moves": [],
        "seconds_left": None,
        "winners": [],
        "seats": [{} for _ in table.seats],
        "history": [],
    }


class Sitter(BaseModel):
    name: str
    bot: Level | None = Field(description="The level, if a bot plays this seat.")
    host: bool
    replaceable_in: float | None = Field(
        description="While a person holds up the game: seconds until the others may hand the seat to a bot."
    )
    language: str = Field(description="The seat's language; after a game, that for the next.")
    votes: bool = Field(description="Whether it votes on appeals.")
    wins: int = Field(description="Games won at this table.")
    stand_in: bool = Field(description="Whether a bot plays for the person of this name.")
    in_game: bool = Field(description="False in the lobby, and for a seat taken since the game ended.")
    removed: bool = Field(description="Whether it goes when the next game starts.")


class _AtTable(BaseModel):
    table: str
    version: int = Field(description="Rises with each change.")
    game_number: int = Field(description="0 in the lobby, then 1 for the first game at this table, and so on.")
    can_start: bool = Field(description="Whether this seat may start a game now.")
    can_skip: bool = Field(description="Whether only bots are left in the game, and may be told to finish at once.")
    next_game: GameName = Field(description="What `start` would deal. The limits and options below are its own.")
    next_language: str
    min_seats: int
    max_seats: int
    options: dict[str, float | bool | None] = Field(description="Those that the table set, and `bot_pace`.")
    has_house: bool = Field(description="Whether the table has house rules.")
    house_version: int = Field(description="Rises when the house rules change.")


class LobbyView(_AtTable):
    """A table before its first game."""

    game: GameName
    language: str
    phase: Literal["lobby"]
    seat: int | None
    moves: list[str] = Field(max_length=0)
    seconds_left: None
    winners: list[int] = Field(max_length=0)
    seats: list[Sitter]
    history: list[Any] = Field(max_length=0)


def _with_fields(typed_dict: Any, base: type[BaseModel], **replaced: Any) -> Any:
    """A model for OpenAPI, made from the engine's own type so that the two cannot drift apart."""
    fields: dict[str, Any] = {name: (kind, ...) for name, kind in (get_type_hints(typed_dict) | replaced).items()}
    return create_model(typed_dict.__name__, __base__=base, __doc__=typed_dict.__doc__, **fields)


def _at_table(game_view: Any) -> Any:
    seat = _with_fields(get_args(get_type_hints(game_view)["seats"])[0], Sitter)
    return _with_fields(game_view, _AtTable, seats=list[seat])  # type: ignore[valid-type]


View: Any = LobbyView | _at_table(games.PasswordView) | _at_table(games.GetoutofixView)
