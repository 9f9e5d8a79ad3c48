"""A table as a stored row. The house has a column of its own, as it can be large and never changes."""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from lexicon import House, LexiconError, games

from .table import Seat, Table

FORMAT = 1


class UnreadableTableError(Exception):
    """Its message names no part of the table, whose words are secret."""


def changing_columns(table: Table) -> dict[str, Any]:
    game = table.game and replace(table.game, house=House()).save()
    state = {
        "format": FORMAT,
        "game_name": table.game_name,
        "language": table.language,
        "options": dict(table.options),
        "seats": [asdict(seat) for seat in table.seats],
        "version": table.version,
        "game": game,
        "game_number": table.game_number,
        "bots_at": table.bots_at,
    }
    return {
        "revision": table.revision,
        "state": json.dumps(state),
        "active_at": table.active_at,
        "due_at": table.due_at,
    }


def house_column(table: Table) -> str:
    return json.dumps(table.house.to_dict())


def table_from(row: Mapping[Any, Any]) -> Table:
    try:
        state = json.loads(row["state"])
        if state.pop("format") != FORMAT:
            raise UnreadableTableError("This table was stored by a later release of Lexicon.")
        house, game = _house(row["house"]), state.pop("game")
        return Table(
            id=row["id"],
            house=house,
            seats=tuple(Seat(**seat) for seat in state.pop("seats")),
            active_at=row["active_at"],
            revision=row["revision"],
            game=game and replace(games.load(game), house=house),
            **state,
        )
    except (LexiconError, ValueError, KeyError, TypeError, AttributeError):
        raise UnreadableTableError("This table's stored state is damaged.") from None


@lru_cache(maxsize=64)
def _house(text: str) -> House:
    return House.from_dict(json.loads(text))
