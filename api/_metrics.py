"""Prometheus metrics. Every label comes from a fixed set of ours, never from a request.

Several workers count in the files of a folder that they share, and whichever is asked adds them up.
"""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ._problems import ProblemError
from ._refusals import NOTED, Refusals
from ._workers import METRICS_FOLDER

_METHODS = ("GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS")
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class _Metrics:
    def __init__(self) -> None:
        self.own = own = CollectorRegistry()
        self.requests = Counter("lexicon_requests", "Requests answered.", ["method", "route", "status"], registry=own)
        self.seconds = Histogram(
            "lexicon_request_seconds", "Time until the answer starts.", ["route"], registry=own, buckets=_BUCKETS
        )
        self.refused_requests = Counter("lexicon_refused_requests", "Problems, by code.", ["reason"], registry=own)
        self.refused_words = Counter("lexicon_refused_words", "Refusing verdicts.", ["reason"], registry=own)
        self.streams = Gauge("lexicon_open_streams", "Open event streams.", registry=own, multiprocess_mode="livesum")

    def count(self, scope: Scope, status: int, seconds: float) -> None:
        route = getattr(scope.get("route"), "path", "none")  # its template, as /v1/tables/{table}
        self.requests.labels(scope["method"] if scope["method"] in _METHODS else "other", route, status).inc()
        self.seconds.labels(route).observe(seconds)

    def count_refusals(self, refusals: Refusals) -> None:
        if refusals.code is not None:
            self.refused_requests.labels(refusals.code).inc()
        for reason, words in refusals.words.items():
            self.refused_words.labels(reason).inc(words)


class _Counting:
    def __init__(self, app: ASGIApp, metrics: _Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, is_answered, is_stream = time.perf_counter(), False, False
        scope[NOTED] = Refusals()

        async def send_and_count(message: Message) -> None:
            nonlocal is_answered, is_stream
            if message["type"] == "http.response.start":
                is_answered = True
                self._metrics.count(scope, message["status"], time.perf_counter() - began)
                if is_stream := dict(message["headers"]).get(b"content-type", b"").startswith(b"text/event-stream"):
                    self._metrics.streams.inc()
            await send(message)

        try:
            return await self._app(scope, receive, send_and_count)
        except Exception:
            if not is_answered:  # Starlette answers these outside every middleware
                scope[NOTED].code = "internal_error"
                self._metrics.count(scope, 500, time.perf_counter() - began)
            raise
        finally:
            self._metrics.count_refusals(scope[NOTED])
            if is_stream:
                self._metrics.streams.dec()


class _Scrape:
    def __init__(self, own: CollectorRegistry, live_tables: int | None) -> None:
        self._own, self._live_tables = own, live_tables

    def collect(self) -> Iterable[Metric]:
        if METRICS_FOLDER in os.environ:
            yield from MultiProcessCollector(None).collect()  # type: ignore[no-untyped-call]
        else:
            yield from self._own.collect()
        if self._live_tables is not None:
            yield GaugeMetricFamily("lexicon_live_tables", "Unexpired tables in the database.", self._live_tables)


def add_metrics(app: FastAPI, count_live_tables: Callable[[], Awaitable[int]]) -> None:
    metrics = _Metrics()

    async def scrape(_: Request) -> Response:
        live_tables = None
        with suppress(ProblemError):  # the rest matters most while the database is down
            live_tables = await count_live_tables()
        text = await asyncio.to_thread(generate_latest, _Scrape(metrics.own, live_tables))
        return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)

    app.add_route("/metrics", scrape, include_in_schema=False)
    app.add_middleware(_Counting, metrics=metrics)
