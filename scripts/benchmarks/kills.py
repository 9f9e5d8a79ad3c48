"""Kill a server again and again in mid-move: no acknowledged move may be lost, and none applied twice.

Each server is forked from this process, which has the app built already, so a kill costs no start-up. It needs a Unix.
"""

import argparse
import gc
import http.client
import json
import os
import signal
import socket
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any

import sqlalchemy as sa
import uvicorn
from fastapi import FastAPI

from api._app import create_app
from api._settings import Settings
from api._tables.database import database_url
from lexicon import Referee, games
from lexicon._model.house import deck_for

from ._servers import Postgres, postgres_programs
from ._shared import Report

_SEATS = 4
_LONGEST_LIFE = 0.04  # seconds after a server's first acknowledged move


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=1000, metavar="N", help="on each database; default: 1000")
    kills = parser.parse_args(argv).kills
    if kills < 1:
        parser.error("--kills takes 1 or more")
    if postgres_programs() is None:
        raise SystemExit("This benchmark needs PostgreSQL's server programs.")
    columns = "Kills", "Moves acknowledged", "Cut off", "Of those, stored", "Lost", "Applied twice", "Table whole"
    report = Report(f"{_SEATS} players move while their server is killed", "Database", *columns)
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        for name, url in (("SQLite", f"sqlite:///{folder}/tables.sqlite"), ("PostgreSQL", postgres.new_database())):
            players, is_whole = _run(url, kills)
            total = sum((player.counts for player in players), Counter[str]())
            report.row(
                *(name, f"{kills:,}", *(f"{total[what]:,}" for what in ("acknowledged", "cut off", "stored"))),
                *(report.target(str(total[what]), not total[what], f"{name} {what}") for what in ("lost", "twice")),
                report.target("yes" if is_whole else "no", is_whole, f"{name} damaged"),
            )
    return report.finish()


def _ask(port: int, path: str, body: Any = None, token: str = "", key: str = "") -> Any:
    headers = {"Content-Type": "application/json", "Authorization": token and f"Bearer {token}", "Idempotency-Key": key}
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection.request(method, f"/v1/tables{path}", content, {name: v for name, v in headers.items() if v})
        response = connection.getresponse()
        answer = json.loads(response.read())
    if response.status >= 300:
        raise RuntimeError(f"the server answered {response.status}: {answer['detail']}")
    return answer


@dataclass
class _Player:
    """Swaps without pause. A move that got no answer is sent again, under its key, to the next server."""

    table: str
    seat: int
    token: str
    counts: Counter[str]
    swaps: int = 0
    unanswered: dict[str, str] | None = None

    def play(self, port: int, has_moved: threading.Event, *, only_finish: bool = False) -> None:
        try:
            with suppress(OSError, http.client.HTTPException, json.JSONDecodeError):
                view = _ask(port, self.table, token=self.token)
                stored = self.unanswered is not None and self._swaps_in(view) == self.swaps + 1
                self._audit(view, self.swaps + stored)
                while self.unanswered or not only_finish:
                    view, stored = self._swap(port, view, stored), False
                    has_moved.set()
        finally:
            has_moved.set()

    def _swap(self, port: int, view: Any, was_stored: bool) -> Any:
        is_resent = self.unanswered is not None
        source = "discards" if view["piles"]["discards"] else "pile1"
        self.unanswered = self.unanswered or {"move": "swap", "card": view["hand"][0], "source": source}
        view = _ask(port, f"{self.table}/moves", self.unanswered, self.token, f"move {self.swaps}")
        self.unanswered, self.swaps = None, self.swaps + 1
        self.counts.update({"acknowledged": 1, "cut off": is_resent, "stored": was_stored})
        self._audit(view, self.swaps)
        return view

    def _swaps_in(self, view: Any) -> int:
        return int(view["seats"][self.seat]["swaps"])

    def _audit(self, view: Any, expected: int) -> None:
        difference = self._swaps_in(view) - expected
        self.counts["twice" if difference > 0 else "lost"] += abs(difference)
        self.swaps += difference


@contextmanager
def _server(app: FastAPI) -> Iterator[int]:
    """Its port. It is killed, with no chance to tidy up, when the block ends."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port, child = listener.getsockname()[1], os.fork()
        if not child:
            try:
                uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
            finally:
                os._exit(1)
    try:
        yield port
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)


def _run(url: str, kills: int) -> tuple[list[_Player], bool]:
    for module in ("alembic.command", "alembic.config", "lexicon.games._saving", "uvicorn.protocols.http.auto"):
        import_module(module)  # once here, not in each server
    referee, rng = Referee(), Random(1)
    for language in referee._catalogue()["languages"]:
        referee._prepare(language["code"])
    app = create_app(Settings(database=url, moves_per_minute=10**9), referee)
    gc.freeze()  # or each server's first collection would copy all of this process's memory
    with _server(app) as port:
        made = _ask(port, "", {"game": "password", "language": "en", "name": "Ana"})
        table = f"/{made['table']}"
        tokens = [made["token"], *(_ask(port, f"{table}/seats", {"name": "Ben"})["token"] for _ in range(_SEATS - 1))]
        _ask(port, f"{table}/start", {}, made["token"])
    players = [_Player(table, seat, token, Counter()) for seat, token in enumerate(tokens)]
    for _ in range(kills):
        has_moved = threading.Event()
        with ThreadPoolExecutor(_SEATS) as threads, _server(app) as port:  # no thread is alive at the fork
            playing = [threads.submit(player.play, port, has_moved) for player in players]
            has_moved.wait()
            time.sleep(rng.uniform(0, _LONGEST_LIFE))
        for each in playing:
            each.result()
    with _server(app) as port:
        for player in players:
            player.play(port, threading.Event(), only_finish=True)
    return players, _is_whole(url, [player.swaps for player in players])


def _is_whole(url: str, swaps: list[int]) -> bool:
    """The stored game loads, has every card and swap, and has one key for each move."""
    engine = sa.create_engine(database_url(url), poolclass=sa.NullPool)
    with engine.connect() as connection:
        saved = json.loads(connection.scalar(sa.text("SELECT state FROM lexicon_tables")) or "")["game"]
        keys = connection.scalar(sa.text("SELECT count(*) FROM lexicon_move_keys"))
        is_sound = engine.name != "sqlite" or connection.scalar(sa.text("PRAGMA integrity_check")) == "ok"
    state, view = saved["state"], games.load(saved).view(now=0)
    cards = "".join((state["discards"], *state["piles"], *(player["hand"] for player in state["players"])))
    has_swaps = [seat.get("swaps") for seat in view["seats"]] == swaps and keys == sum(swaps)
    return is_sound and has_swaps and Counter(cards) == deck_for("password", None).counts
