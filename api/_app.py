"""The FastAPI application."""

import asyncio
import gc
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Literal

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel
from uvicorn.config import STARTUP_FAILURE

from lexicon import LexiconError, PackError, Referee, __version__
from lexicon._files.languages import built_in_folders

from ._body_limit import BodyLimit
from ._docs import add_docs_routes, add_slash_redirect
from ._origins import ANY_ORIGIN, origins_pattern
from ._page import add_page_routes
from ._problems import ProblemError, install_problems, problems
from ._rate_limit import RateLimit
from ._settings import Settings, read_settings
from ._tables.routes import add_table_routes, render
from ._tables.running import running
from ._tables.service import Tables
from ._tables.streams import Streams
from ._words import add_word_routes
from ._workers import end_with_parent

_log = logging.getLogger("uvicorn.error")
_LICENCE = "GPL-3.0-or-later AND GPL-3.0-only"  # the code, and the word packs
_THREAD_TURN = 0.0001  # seconds; at Python's 0.005, a check waits that long behind a search at each read and write
_FASTAPIS_THREADS = 2  # they draw QR codes; its own 40 could crowd out the event loop


class Health(BaseModel):
    status: Literal["ok"]


def app_for_worker() -> FastAPI:
    end_with_parent()
    sys.setswitchinterval(_THREAD_TURN)
    try:
        app = create_app(read_settings({}))
    except Exception as error:
        _log.error("The server cannot start: %s", error, exc_info=not isinstance(error, LexiconError))
        sys.exit(STARTUP_FAILURE)  # with any other status, the parent would start this worker again and again
    gc.freeze()  # or each full collection pauses all requests to walk the libraries' objects again
    return app


def create_app(settings: Settings, referee: Referee | None = None) -> FastAPI:
    referee = referee or Referee()
    tables = Tables(settings, referee)
    streams = Streams(tables, partial(render, tables))
    damaged: list[str] = []

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        current_default_thread_limiter().total_tokens = _FASTAPIS_THREADS
        damaged[:] = await asyncio.to_thread(_open_languages, referee)
        async with running(tables, streams):
            yield

    app = FastAPIOffline(
        title="Lexicon",
        version=__version__,
        summary="A word referee and dictionary service, with tables for Password and Getoutofix.",
        license_info={"name": _LICENCE, "identifier": _LICENCE},
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"logs": False},  # it would record refused bodies
        generate_unique_id_function=lambda route: route.name,
        lifespan=lifespan,
    )
    install_problems(app)
    add_word_routes(app, referee)
    add_table_routes(app, tables, streams)
    add_page_routes(app)
    add_docs_routes(app)

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", responses=problems({503: "A built-in language's pack is damaged."}), tags=["server"])
    async def health() -> Health:
        """Whether the server is ready to judge words."""
        if damaged:
            raise ProblemError(503, "damaged_pack", f"These languages' files are damaged: {', '.join(damaged)}.")
        return Health(status="ok")

    _add_middleware(app, settings, tables)
    add_slash_redirect(app)
    return app


def _add_middleware(app: FastAPI, settings: Settings, tables: Tables) -> None:
    """The innermost first. What is off costs nothing."""
    app.add_middleware(BodyLimit)
    if settings.word_requests_per_minute:
        app.add_middleware(RateLimit, per_minute=settings.word_requests_per_minute)
    if settings.origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=[ANY_ORIGIN] if ANY_ORIGIN in settings.origins else [],
            allow_origin_regex=origins_pattern(settings.origins),
            allow_methods=["GET", "POST", "PATCH", "DELETE"],
            allow_headers=["Authorization", "Idempotency-Key", "Last-Event-ID"],
            expose_headers=["Retry-After"],
        )
    if settings.metrics:
        from ._metrics import add_metrics

        add_metrics(app, tables.count_live)


def _open_languages(referee: Referee) -> list[str]:
    """Open every pack before the first request; return the built-in languages whose packs are damaged."""
    catalogue = referee._catalogue()
    if isinstance(referee, Referee):
        for language in catalogue["languages"]:
            referee._prepare(language["code"])
    for code in catalogue["damaged"]:
        try:
            referee.check("", code)
        except PackError as error:
            _log.error("%s", error)
    return [code for code in catalogue["damaged"] if code in built_in_folders()]
