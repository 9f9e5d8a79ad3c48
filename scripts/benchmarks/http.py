"""`POST /v1/check` under wrk, against an empty FastAPI route with the same body, and beside heavy searches."""

import json
import re
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx
from fastapi import FastAPI
from pydantic import BaseModel

from ._servers import Server
from ._shared import Report

_BODY = {"word": "crepes", "language": "fr"}
_WRK_SCRIPT = f"""
wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
wrk.body = [[{json.dumps(_BODY)}]]
"""
_SECONDS = 4
_ROUNDS = 3

empty_app = FastAPI()


class _Body(BaseModel):
    word: str
    language: str


@empty_app.post("/v1/check")
async def _empty(body: _Body) -> None:
    return None


def main(argv: list[str]) -> int:
    if argv or shutil.which("wrk") is None:
        raise SystemExit("This benchmark takes no options, and needs wrk.")
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, _empty_server() as empty_url:
        script = Path(folder, "post.lua")
        script.write_text(_WRK_SCRIPT)
        rounds = [(_rate(empty_url, script), _rate(server.url, script)) for _ in range(_ROUNDS)]
        empty, ours = map(max, zip(*rounds, strict=True))
        report = Report("HTTP", "Measure", "Result")
        report.row("Empty route", f"{empty:,.0f} requests/s")
        report.row("`/v1/check` (70%)", report.target(f"{ours:,.0f}, {ours / empty:.0%}", ours >= 0.7 * empty, "rate"))
        report.row("A check alone", _latencies(server.url))
        with ThreadPoolExecutor(4) as searchers:
            until = time.monotonic() + _SECONDS
            searches = [searchers.submit(_search_heavily, server.url, code, until) for code in ("pt", "es", "de", "it")]
            report.row("A check beside four clients' heaviest searches", _latencies(server.url))
            for search in searches:
                search.result()
    return report.finish()


@contextmanager
def _empty_server() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = f"{__name__}:empty_app --port {port} --no-access-log --log-level warning".split()
    with subprocess.Popen([sys.executable, "-m", "uvicorn", *flags]) as process:
        try:
            with httpx.Client(transport=httpx.HTTPTransport(retries=7)) as client:
                client.post(f"http://127.0.0.1:{port}/v1/check", json=_BODY).raise_for_status()
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def _rate(url: str, script: Path) -> float:
    output = subprocess.check_output(
        ["wrk", "-t1", "-c32", f"-d{_SECONDS}s", "-s", script, f"{url}/v1/check"], text=True
    )
    rate = re.search(r"Requests/sec:\s*([\d.]+)", output)
    if rate is None or "Non-2xx" in output or "Socket errors" in output:
        raise SystemExit(f"Requests failed:\n{output}")
    return float(rate[1])


def _latencies(url: str) -> str:
    times, until = [], time.monotonic() + _SECONDS
    with httpx.Client(base_url=url) as client:
        while time.monotonic() < until:
            times.append(client.post("/v1/check", json=_BODY).raise_for_status().elapsed.total_seconds() * 1000)
    return f"median {statistics.median(times):.1f} ms, slowest {max(times):.0f} ms"


def _search_heavily(url: str, language: str, until: float) -> None:
    """Twenty cards with three blanks. The first also builds both of the language's indexes."""
    body = {"cards": "AAEEIIOURSTNLCDMP???", "language": language, "rules": "spelling", "limit": 1000}
    with httpx.Client(base_url=url, timeout=60) as client:
        while time.monotonic() < until:
            client.post("/v1/words-from", json=body).raise_for_status()
