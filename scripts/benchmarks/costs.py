"""The costliest legal request of each route: what it costs, and what it does to a plain client beside it.

The unit is a plain check, the median time of `POST /v1/check` of one word while the server has nothing else to do.
"""

import argparse
import multiprocessing
import random
import statistics
import tempfile
import time
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from multiprocessing.synchronize import Event
from string import ascii_lowercase

import httpx

from ._costly import COSTLY, FRESH, MOST, Costly
from ._servers import Server
from ._shared import Report, best_seconds

_PLAIN = {"word": "crepes", "language": "fr"}
_FEW_HUNDRED = 300
_ROUNDS = 3
_SECONDS_ALONE, _SECONDS_BESIDE = 0.5, 2.0
_ABOUT_LINEAR = 15


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench costs")
    parser.add_argument("routes", nargs="*", metavar="ROUTE", help="such as check/batch; default: all")
    routes = parser.parse_args(argv).routes
    report = Report(
        "Costly requests",
        *("Request", "Cost at size 300 (≤ 300)", f"Ten times the size (≤ {_ABOUT_LINEAR}×)"),
        *("Others' median (≤ 3×)", "Others' slowest (≤ 100)"),
    )
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, httpx.Client(base_url=server.url) as http:
        for costly in COSTLY:
            if not routes or costly.route in routes:
                report.row(costly.name, *_measure(report, costly, server.port, http))
    return report.finish()


def _measure(report: Report, costly: Costly, port: int, http: httpx.Client) -> list[str]:
    _ask(port, costly.route, costly.body(1))  # an index is built once in a pack's life
    bodies = [costly.body(size) for size in (*costly.sizes, *([] if costly.route == "check/batch" else [_FEW_HUNDRED]))]
    usual, tenfold, *small = best_seconds([partial(_ask, port, costly.route, body) for body in bodies], _ROUNDS)
    rounds = [(_checks(http, _SECONDS_ALONE), _beside(costly, port, http)) for _ in range(_ROUNDS)]
    plain = min(statistics.median(alone) for alone, _ in rounds)
    # The middle round of the three, so that one pause of the machine's is not taken for the server's.
    median = statistics.median(statistics.median(beside) for _, beside in rounds) / plain
    slowest = statistics.median(max(beside) for _, beside in rounds) / plain
    return [
        report.target(f"{small[0] / plain:.0f}", small[0] <= 300 * plain, f"{costly.name} cost") if small else "",
        report.target(f"{tenfold / usual:.1f}×", tenfold <= _ABOUT_LINEAR * usual, f"{costly.name} growth"),
        report.target(f"{median:.1f}×", median <= 3, f"{costly.name} median"),
        report.target(f"{slowest:.0f}", slowest <= 100, f"{costly.name} slowest"),
    ]


def _checks(http: httpx.Client, seconds: float) -> list[float]:
    times, until = [], time.perf_counter() + seconds
    while (began := time.perf_counter()) < until:
        http.post("/v1/check", json=_PLAIN).raise_for_status()
        times.append(time.perf_counter() - began)
    return times


def _beside(costly: Costly, port: int, http: httpx.Client) -> list[float]:
    """The costly client is another process, and leaves in the middle of a request."""
    started = multiprocessing.Event()
    client = multiprocessing.Process(target=_keep_asking, args=(port, costly.route, costly.body(MOST), started))
    client.start()
    try:
        started.wait(60)
        times = _checks(http, _SECONDS_BESIDE)
        if not client.is_alive():
            raise SystemExit(f"{costly.name} failed.")
    finally:
        client.kill()
        client.join()
    time.sleep(_SECONDS_ALONE)  # for the server to finish the step that it is on
    return times


def _keep_asking(port: int, route: str, body: bytes, started: Event) -> None:
    started.set()
    until = time.monotonic() + 60
    while time.monotonic() < until:
        _ask(port, route, body)


def _ask(port: int, route: str, body: bytes) -> None:
    fresh = "".join(random.SystemRandom().choices(ascii_lowercase, k=len(FRESH)))
    with closing(HTTPConnection("127.0.0.1", port, timeout=300)) as connection:
        headers = {"Content-Type": "application/json"}
        connection.request("POST", f"/v1/{route}", body.replace(FRESH.encode(), fresh.encode()), headers)
        answer = connection.getresponse()
        if answer.status not in (200, 201):
            raise SystemExit(f"/v1/{route} answered {answer.status}: {answer.read(300)!r}")
        while answer.read(1 << 20):
            pass
