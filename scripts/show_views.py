"""Writes docs/views.md from real games: `python -m scripts.show_views > docs/views.md`. A test keeps it current."""

import json
from collections.abc import Iterator
from random import Random
from typing import Any

from api._tables import playing, seating
from api._tables.houses import TableHouse
from api._tables.table import GameName, Moment, Seat, Table
from api._tables.views import view_of
from lexicon import House, Referee

_INTRODUCTION = """# A view of each phase

What `GET /v1/tables/{table}` and the event stream give to Ben, in seat 1. The fields are explained with
[the games](games.md#views) and [the table](front-ends.md#what-a-table-adds-to-a-view). Each `history` is cut here to
its last two events. `python -m scripts.show_views` writes this page."""
_REFEREE = Referee()


def _moment() -> Moment:
    return Moment(now=1, patience=120, referee=_REFEREE, rng=Random(1))


def _started(game: GameName, house: House) -> Iterator[Table]:
    seats = Seat("Ana", votes=True), Seat("Ben", votes=True)
    lobby = Table("4vJq1XhG0sYxkT7cN2bLwA", game, "fr", TableHouse.of(house), {"appeals": True}, seats, active_at=1)
    yield lobby
    yield seating.started(lobby, 0, _moment())


def _after(table: Table, seat: int, move: str, **fields: object) -> Table:
    return playing.moved(table, seat, {"move": move, **fields}, 1000, _moment())


def _view(table: Table, seat: int = 1) -> dict[str, Any]:
    return view_of(table, seat, _moment())


def _password() -> Iterator[Table]:
    lobby, table = _started("password", House(decks={"password": "A4 E8 N4 S4 T4"}))
    yield from (lobby, table)
    table = _after(_after(table, 0, "compose", word="nène", insist=True), 1, "compose", word="été")
    yield (table := _after(table, 0, "call", letter="T"))
    yield (table := _after(table, 0, "call", letter="E"))
    yield _after(table, 1, "vote", accept=True)


def _getoutofix() -> Iterator[Table]:
    _, table = _started("getoutofix", House())
    yield table
    table = _after(table, 0, "choose", word="téléphones")
    while (view := _view(table))["phase"] == "turning":
        table = _after(table, 1, "turn", index=view["spread"].index("down"))
        if "pass" in _view(table)["moves"]:
            if len(view["loose"]) == 2:
                yield table
            table = _after(table, 1, "pass")
    yield (table := _after(table, 0, "cover", index=view["spread"].index("P")))
    yield (table := _after(_after(_after(table, 0, "pass"), 1, "buy"), 1, "buy"))
    table = _after(_after(table, 1, "guess", word="telephones"), 1, "choose", word="chocolatée")
    while "guess" not in (view := _view(table, 0))["moves"]:
        table = _after(table, 0, "turn", index=view["spread"].index("down"))
    yield _after(table, 0, "guess", word="chocolatee")


def _as_json(view: dict[str, Any]) -> str:
    """Short fields share a line, and each seat or event has its own."""
    lines = [""]
    for name, value in (view | {"history": view["history"][-2:]}).items():
        if name in ("seats", "history") and value:
            items = ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value)
            lines += [f' "{name}": [\n{items}\n  ],', ""]
            continue
        field = f' "{name}": {json.dumps(value, ensure_ascii=False)},'
        lines[-1:] = [lines[-1] + field] if len(lines[-1] + field) < 110 else [lines[-1], field]
    return "{\n" + "\n".join(f" {line}" for line in lines if line).rstrip(",") + "\n}"


def page() -> str:
    sections = [_INTRODUCTION]
    for view in map(_view, (*_password(), *_getoutofix())):
        title = "Either game" if view["phase"] == "lobby" else view["game"].title()
        sections.append(f"## {title}: `{view['phase']}`\n\n```json\n{_as_json(view)}\n```")
    return "\n\n".join(sections) + "\n"


if __name__ == "__main__":
    print(page(), end="")
