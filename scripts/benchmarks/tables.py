"""Live tables under load: the time from a move to each other seat's update. It keeps to loopback and stops itself."""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from contextlib import ExitStack
from random import Random
from typing import Any

from ._servers import Postgres, Server, postgres_programs
from ._shared import REFEREE, Report

_LIVE = 200
_SEATS = 4
_MOVE_EVERY = 2.0
_TARGET = 0.25
_PATIENCE = 10


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench tables")
    parser.add_argument("--seconds", type=int, default=30, choices=range(4, 601), metavar="N", help="of each run")
    seconds = parser.parse_args(argv).seconds
    if postgres_programs() is None:
        raise SystemExit("This benchmark needs PostgreSQL's server programs.")
    columns = "Stored tables", "Moves", "Errors", "Median", "99th percentile (< 250 ms)"
    report = Report(f"{_LIVE} live tables of {_SEATS} seats", "Database", *columns)
    with Postgres() as postgres:
        for name, servers in (("SQLite", 1), ("PostgreSQL", 1), ("PostgreSQL, two servers", 2)):
            for stored in (_LIVE, 10 * _LIVE):
                flags = () if name == "SQLite" else ("--database", postgres.new_database())
                with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
                    load = _Load([running.enter_context(Server(folder, *flags)).port for _ in range(servers)])
                    asyncio.run(load.run(stored, seconds))
                slow = statistics.quantiles(load.delays, n=100)[-1]
                report.row(
                    *(name, f"{stored:,}", f"{load.moves:,}"),
                    report.target(str(load.errors), not load.errors, f"{name} errors"),
                    f"{statistics.median(load.delays) * 1000:.0f} ms",
                    report.target(f"{slow * 1000:.0f} ms", slow < _TARGET, f"{name} delay"),
                )
    return report.finish()


async def _request(
    port: int, method: str, path: str, token: str, body: Any
) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    """Bare HTTP, a connection a request: a library would take more of the machine than the server does."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port, limit=1 << 20)
    content = b"" if body is None else json.dumps(body).encode()
    head = f"{method} /v1/tables{path} HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: {len(content)}\r\n"
    writer.write((head + (f"Authorization: Bearer {token}\r\n" if token else "") + "\r\n").encode() + content)
    status = (await reader.readuntil(b"\r\n\r\n")).split()[1]
    if not status.startswith(b"2"):
        writer.close()
        raise ConnectionError(f"HTTP {status.decode()}")
    return reader, writer


class _Seat:
    def __init__(self, port: int, table: str, token: str) -> None:
        self.port, self.table, self.token = port, table, token
        self.view: dict[str, Any] = {"version": 0}
        self._arrived = 0.0
        self._news = asyncio.Event()

    async def post(self, path: str, body: Any = None) -> Any:
        reader, writer = await _request(self.port, "POST", self.table + path, self.token, body)
        answer = json.loads(await reader.read())
        writer.close()
        return answer

    async def listen(self) -> None:
        reader, writer = await _request(self.port, "GET", f"{self.table}/events", self.token, None)
        try:
            async for line in reader:
                if line.startswith(b"data:"):
                    self.view, self._arrived = json.loads(line[5:]), time.perf_counter()
                    self._news.set()
        finally:
            writer.close()

    async def arrival_of(self, version: int) -> float:
        while self.view["version"] < version:
            self._news.clear()
            await self._news.wait()
        return self._arrived


class _Load:
    def __init__(self, ports: list[int]) -> None:
        self._ports = ports
        self._rng = Random(1)
        self.delays: list[float] = []
        self.moves = self.errors = 0

    async def run(self, stored: int, seconds: int) -> None:
        REFEREE.words_from("AB", "en")  # the client's own index is built before the clock starts
        tables = []
        for first in range(0, stored, 10):
            tables += await asyncio.gather(*map(self._new_table, range(first, first + 10)))
        live = tables[:: stored // _LIVE]
        listening = [asyncio.create_task(seat.listen()) for seats in live for seat in seats]
        async with asyncio.timeout(60):
            await asyncio.gather(*(seat.arrival_of(1) for seats in live for seat in seats))
        await asyncio.gather(*(self._play(seats, seconds) for seats in live))
        self.errors += sum(not task.cancel() for task in listening)  # a stream that has ended

    async def _new_table(self, number: int) -> list[_Seat]:
        """Half play each game. With two servers, each has two seats of every table."""
        game = self._rng.choice(("password", "getoutofix"))
        body = {"game": game, "language": "en", "name": "Host", "options": {"clock": 600}}
        made = await _Seat(self._ports[number % len(self._ports)], "", "").post("", body)
        seats = [_Seat(self._ports[at % len(self._ports)], f"/{made['table']}", "") for at in range(_SEATS)]
        seats[0].token = made["token"]
        for seat in seats[1:]:
            seat.token = (await seat.post("/seats", {"name": "Guest"}))["token"]
        await seats[0].post("/start")
        return seats

    async def _play(self, seats: list[_Seat], seconds: int) -> None:
        first = time.perf_counter() + self._rng.uniform(0, _MOVE_EVERY)
        for number in range(int(seconds / _MOVE_EVERY)):
            # Timed from when the move was due, so a slow answer cannot hide the moves that it holds back.
            due = first + number * _MOVE_EVERY
            await asyncio.sleep(due - time.perf_counter())
            self.moves += 1
            try:
                async with asyncio.timeout(_PATIENCE):
                    mover = next((seat for seat in seats if seat.view["moves"]), seats[0])
                    over = mover.view["phase"] == "over"
                    view = await (mover.post("/start") if over else mover.post("/moves", self._move(mover.view)))
                    self.delays += [await s.arrival_of(view["version"]) - due for s in seats if s is not mover]
                    await mover.arrival_of(view["version"])
            except (OSError, EOFError):
                self.errors += 1

    def _move(self, view: dict[str, Any]) -> dict[str, Any]:
        name = next(
            m for m in ("compose", "call", "choose", "cover", "guess", "pass", "turn", "buy") if m in view["moves"]
        )
        if name == "compose":
            if words := REFEREE.words_from(view["hand"], "en", limit=1):
                return {"move": name, "word": words[0]}
            return {"move": "swap", "card": view["hand"][0], "source": "pile1"}
        if name == "call":
            return {"move": name, "letter": self._rng.choice(view["uncalled"])}
        if name in ("choose", "guess"):
            return {"move": name, "word": "strawberry" if name == "choose" else "watermelon"}
        if name in ("cover", "turn"):
            wanted = view["loose"][0] if name == "cover" else "down"
            return {"move": name, "index": view["spread"].index(wanted)}
        return {"move": name}
