"""Tables with the largest house rules, against tables with none. It keeps to loopback and stops itself."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, product
from string import ascii_lowercase
from typing import Any

import httpx

from lexicon._model.house import MAX_HOUSE_WORDS

from ._servers import Server
from ._shared import Report

_TABLES = 70
_COSTLY_TABLES = 4
_TARGET = 3


def main(argv: list[str]) -> int:
    argparse.ArgumentParser(prog="scripts/bench houses", description=__doc__).parse_args(argv)
    report = Report("Tables with large houses", "Request", "Usual", "With large houses", f"Ratio (< {_TARGET})")

    def row(name: str, usual: list[float], loaded: list[float]) -> None:
        before, after = statistics.median(usual), statistics.median(loaded)
        ratio = report.target(f"{after / before:.1f}", after < _TARGET * before, name)
        report.row(
            name,
            *(f"{1000 * statistics.median(t):.1f} ms, slowest {1000 * max(t):.0f}" for t in (usual, loaded)),
            ratio,
        )

    with tempfile.TemporaryDirectory() as folder, Server(folder, "--moves-per-minute", 10**6) as server:
        small = [_Table(server, None) for _ in range(_TABLES)]
        large = [_Table(server, _house("".join(start))) for start in islice(product("abcd", repeat=4), _TABLES)]
        for name, request in (("Read", _Table.read), ("Move at", _Table.swap)):
            usual, loaded = [], []
            for one, other in list(zip(small, large, strict=True)) * 3:
                usual.append(_timed(request, one))
                loaded.append(_timed(request, other))
            row(f"{name} {_TABLES} tables in turn", usual, loaded)

        usual, loaded = [_timed(_Table.swap, small[0]) for _ in range(100)], []
        with ThreadPoolExecutor(_COSTLY_TABLES) as threads:
            houses = [_house("s" * 16 + letter) for letter in ascii_lowercase[:_COSTLY_TABLES]]
            making = [threads.submit(_Table, server, house) for house in houses]
            while not loaded or not all(table.done() for table in making):
                loaded.append(_timed(_Table.swap, small[0]))
        row(f"Move while {_COSTLY_TABLES} costly German tables are made", usual, loaded)
        for table in (*small, *large, *(table.result() for table in making)):
            table.close()
    return report.finish()


def _house(start: str) -> dict[str, list[str]]:
    return {"deny": [start + "".join(end) for end in islice(product(ascii_lowercase, repeat=3), MAX_HOUSE_WORDS)]}


def _timed(request: Callable[["_Table"], None], table: "_Table") -> float:
    began = time.perf_counter()
    request(table)
    return time.perf_counter() - began


class _Table:
    """A game of German Password that has just been dealt."""

    def __init__(self, server: Server, house: dict[str, list[str]] | None) -> None:
        self._http = httpx.Client(base_url=f"{server.url}/v1", timeout=120, verify=False)  # it speaks no TLS
        made = self._post("/tables", {"game": "password", "language": "de", "name": "Ana", "house": house})
        self._path = f"/tables/{made['table']}"
        self._post(f"{self._path}/seats", {"name": "Ben"})
        self._http.headers["Authorization"] = f"Bearer {made['token']}"
        self._view = self._post(f"{self._path}/start", {})

    def _post(self, path: str, body: object) -> Any:
        return self._http.post(path, json=body).raise_for_status().json()

    def read(self) -> None:
        self._http.get(self._path).raise_for_status()

    def swap(self) -> None:
        source = "discards" if self._view["piles"]["discards"] else "pile1"
        self._view = self._post(
            f"{self._path}/moves", {"move": "swap", "card": self._view["hand"][0], "source": source}
        )

    def close(self) -> None:
        self._http.close()
