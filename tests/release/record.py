"""Record a release: its public surface, and samples of what it stores. Run it from a checkout of that release:

PYTHONPATH=. python PATH/TO/tests/release/record.py PATH/TO/tests/samples/release-1.0.0
"""

import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import httpx
from surface import command_surface, python_surface, route_surface

from lexicon import House, Referee, games
from scripts.benchmarks._servers import Server

REFEREE = Referee()
HOUSE = House(allow=["Pikachu"], deny=["pomme"], pairs=["B=V"])


def write_lines(path, entries):
    lines = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in sorted(entries.items()))
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def saved_games():
    """The last moment of each phase of the first two rounds, with each seat's view of it."""
    found = {}
    for name, language, house in (("password", "es", HOUSE), ("getoutofix", "fr", None)):
        rng, now = Random(1), 1000.0
        game = games.start(name, language, 3, referee=REFEREE, rng=rng, house=house)
        while True:
            views = [game.view(seat, now=now) for seat in range(game.seats)]
            if views[0].get("round", 1) < 3 or game.over:
                found[f"{name}-{game.phase}"] = {"now": now, "saved": game.save(), "view": views[1]}
            if game.over:
                break
            for view in views:
                if move := games.bot_move("easy", view, referee=REFEREE, rng=rng, house=game.house):
                    game = game.apply(view["seat"], move, referee=REFEREE, rng=rng, now=now)
                    break
            else:
                now += 1
                game = game.advance(now)
    return found


def stored_table(http, game, language, moves, house=None):
    """Two people and a bot, after so many moves by the people. With None, the game has not started."""
    options = {"bot_pace": 0, "clock": None}
    body = {"game": game, "language": language, "name": "Ana", "house": house and house.to_dict(), "options": options}
    made = http.post("/v1/tables", json=body).json()
    path, rng = f"/v1/tables/{made['table']}", Random(1)
    tokens = [made["token"], http.post(f"{path}/seats", json={"name": "Zoë"}).json()["token"]]
    seats = [{"Authorization": f"Bearer {token}"} for token in tokens]
    http.post(f"{path}/seats", json={"bot": "easy"}, headers=seats[0]).raise_for_status()
    if moves is not None:
        http.post(f"{path}/start", headers=seats[0]).raise_for_status()
    while moves and (view := http.get(path, headers=(seat := rng.choice(seats))).json())["phase"] != "over":
        if move := games.bot_move("medium", view, referee=REFEREE, rng=rng, house=house):
            headers = seat | {"Idempotency-Key": f"move {moves}"}
            moves -= http.post(f"{path}/moves", json=move, headers=headers).is_success
    return {"table": made["table"], "tokens": tokens, "house": (house or House()).to_dict()}


def main(folder):
    folder.mkdir(exist_ok=True)
    write_lines(folder / "games.json", saved_games())
    shutil.copy("tests/samples/definitions-1.sqlite", folder / "definitions-fr.sqlite")
    with tempfile.TemporaryDirectory() as scratch:
        with Server(scratch) as server, httpx.Client(base_url=server.url, timeout=60) as http:
            routes = route_surface(http.get("/openapi.json").json())
            tables = {
                "lobby": stored_table(http, "password", "en", None),
                "password-dealt": stored_table(http, "password", "es", 0, HOUSE),
                "password-over": stored_table(http, "password", "en", 1000),
                "getoutofix-running": stored_table(http, "getoutofix", "de", 8),
            }
        with closing(sqlite3.connect(Path(scratch, "tables.sqlite"))) as database:
            (folder / "tables.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    write_lines(folder / "tables.json", tables)
    write_lines(folder / "surface.json", python_surface() | command_surface() | routes)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
