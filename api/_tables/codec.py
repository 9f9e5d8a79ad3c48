"""A table as a stored row. The house has a column of its own, as it can be large and seldom changes."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from pydantic import ConfigDict, TypeAdapter

from lexicon import House, LexiconError, games

from .houses import TableHouse, digest_of
from .table import GameName, Seat, Table


class UnreadableTableError(Exception):
    """Its message names no part of the table, whose words are secret."""


def damaged() -> UnreadableTableError:
    return UnreadableTableError("This table's stored state is damaged.")


@dataclass(frozen=True)
class _State:
    """The `state` column, apart from its `format` and `game`."""

    __pydantic_config__ = ConfigDict(allow_inf_nan=False)

    game_name: GameName
    language: str
    options: dict[str, bool | int | float | None]
    seats: tuple[Seat, ...]
    version: int
    house_version: int
    game_number: int
    bots_at: float | None
    hurried: bool


_STATE = TypeAdapter(_State)
_NAMES = [field.name for field in fields(_State)]


def _from_1(state: dict[str, Any]) -> dict[str, Any]:
    """Wins are now tallied, starting with the last game's. The other new fields of a seat have defaults."""
    winners = games.load(state["game"]).winners if state["game"] else ()
    seats = [
        {**seat, "wins": int(number in winners), "stand_in": bool(seat["bot"]) and not seat["name"].startswith("Bot ")}
        for number, seat in enumerate(state["seats"])
    ]
    return {**state, "seats": seats, "house_version": 1, "hurried": False}


_UPGRADES = (_from_1,)  # each takes a state one format on
FORMAT = len(_UPGRADES) + 1
_DAMAGE = (LexiconError, ValueError, KeyError, TypeError, AttributeError, RecursionError)


def changing_columns(table: Table) -> dict[str, Any]:
    state = _State(**{name: getattr(table, name) for name in _NAMES})
    stored = _STATE.dump_python(state, mode="json", exclude_defaults=True)
    columns = {
        "revision": table.revision,
        "state": json.dumps({"format": FORMAT, **stored, "game": table.game and table.game.save()}),
        "active_at": table.active_at,
        "due_at": table.due_at,
    }
    house = table.house
    return columns if house.unstored is None else columns | {"house": house.unstored, "house_digest": house.digest}


def table_from(row: Mapping[Any, Any], rules: Callable[[str, str], House]) -> Table:
    """`rules` gives the house of a table's id and a digest. The row has a `house` only if it has no digest yet."""
    try:
        state = _parsed(row["state"])
        if state["format"] > FORMAT:
            raise UnreadableTableError("This table was stored by a later release of Lexicon.")
        for upgrade in _UPGRADES[state["format"] - 1 :]:
            state = upgrade(state)
        table_id, digest = row["id"], row["house_digest"] or digest_of(row["house"])
        table = Table(
            id=table_id,
            house=TableHouse(digest, lambda: rules(table_id, digest), row["house"]),
            active_at=float(row["active_at"]),
            revision=int(row["revision"]),
            game=None if state["game"] is None else games.load(state["game"]),
            **vars(_STATE.validate_python(state)),
        )
        if not _holds_together(table):
            raise damaged()
    except _DAMAGE:
        raise damaged() from None
    return table


def _holds_together(table: Table) -> bool:
    seated = len(table.seats)
    seats_fit = seated == table.seats_in_game if table.playing else seated >= table.seats_in_game
    return seats_fit and table.bot_pace >= 0 and table.house.size > 0


def house_from(text: str) -> House:
    try:
        return House.from_dict(_parsed(text))
    except _DAMAGE:
        raise damaged() from None


def _parsed(text: str) -> Any:
    if not text.isascii():  # as all is that we write
        raise ValueError
    return json.loads(text)
