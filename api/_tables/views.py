"""What a seat or spectator sees of a table: the engine's view of the game, and who sits where."""

from typing import Any, Literal, get_args, get_type_hints

from pydantic import BaseModel, Field, create_model

from lexicon import House, games

from .._models import Level
from .table import Table

GameName = Literal["password", "getoutofix"]


def view_of(table: Table, seat: int | None, patience: float, now: float) -> dict[str, Any]:
    view: dict[str, Any] = _lobby(table, seat) if table.game is None else dict(table.game.view(seat, now=now))
    host, allowed = table.host, games.SEATS[table.game_name]
    view["seats"] = [
        {
            "name": sitter.name,
            "bot": sitter.bot,
            "host": number == host,
            "replaceable_in": table.patience_left(number, patience, now),
            **in_game,
        }
        for number, (sitter, in_game) in enumerate(zip(table.seats, view["seats"], strict=True))
    ]
    return view | {
        "table": table.id,
        "version": table.version,
        "game_number": table.game_number,
        "can_start": seat is not None and seat == host and not table.playing and len(table.seats) >= allowed[0],
        "min_seats": allowed[0],
        "max_seats": allowed[-1],
        "options": {**table.options, "bot_pace": table.bot_pace},
        "has_house": table.house != _NO_HOUSE,
    }


_NO_HOUSE = House()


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
        description="While the game waits on a person: seconds until the others may hand the seat to a bot."
    )


class _AtTable(BaseModel):
    table: str
    version: int = Field(description="Rises with each change.")
    game_number: int = Field(description="0 in the lobby, then 1 for the first game at this table, and so on.")
    can_start: bool = Field(description="Whether this seat may start a game now.")
    min_seats: int
    max_seats: int
    options: dict[str, float | None] = Field(description="Those that the table set, and `bot_pace`.")
    has_house: bool = Field(description="Whether the table has house rules.")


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
