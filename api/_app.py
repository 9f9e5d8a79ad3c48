"""The FastAPI application."""

import gc
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, Literal

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel

from lexicon import PackError, Referee, __version__

from ._body_limit import BodyLimit
from ._page import add_page_routes
from ._problems import Problem, ProblemError, install_problems, problems
from ._settings import Settings, read_settings
from ._tables.routes import add_table_routes, render
from ._tables.running import running
from ._tables.service import Tables
from ._tables.streams import Streams
from ._words import add_word_routes

_log = logging.getLogger("uvicorn.error")
_THREAD_TURN = 0.0005  # seconds; at Python's 0.005, a check waits that long behind a search at each read and write


class Health(BaseModel):
    status: Literal["ok"]


def app_for_worker() -> FastAPI:
    sys.setswitchinterval(_THREAD_TURN)
    app = create_app(read_settings({}))
    gc.freeze()  # or each full collection pauses all requests to walk the libraries' objects again
    return app


def create_app(settings: Settings, referee: Referee | None = None) -> FastAPI:
    referee = referee or Referee()
    tables = Tables(settings, referee)
    streams = Streams(tables, partial(render, tables))
    damaged: list[str] = []

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        damaged[:] = _open_languages(referee)
        async with running(tables, streams):
            yield

    app = FastAPIOffline(
        title="Lexicon",
        version=__version__,
        summary="A word referee and dictionary service, with tables for Password and Getoutofix.",
        license_info={"name": "GPL-3.0-or-later", "identifier": "GPL-3.0-or-later"},
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
        telemetry={"logs": False},  # it would record refused bodies
        generate_unique_id_function=lambda route: route.name,
        lifespan=lifespan,
    )
    install_problems(app)
    add_word_routes(app, referee)
    add_table_routes(app, tables, streams)
    add_page_routes(app)

    @app.get("/healthz", responses=problems({503: "A language's pack is damaged."}), tags=["server"])
    async def health() -> Health:
        """Whether the server is ready to judge words."""
        if damaged:
            raise ProblemError(503, "damaged_pack", f"These languages' files are damaged: {', '.join(damaged)}.")
        return Health(status="ok")

    app.add_middleware(BodyLimit)
    if settings.origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.origins,
            allow_methods=["GET", "POST", "PATCH", "DELETE"],
            allow_headers=["Authorization", "Idempotency-Key", "Last-Event-ID"],
            expose_headers=["Retry-After"],
        )
    _document_problems(app)
    return app


def _open_languages(referee: Referee) -> list[str]:
    """Open every pack before the first request; return the languages whose packs are damaged."""
    damaged: list[str] = referee._catalogue()["damaged"]
    for code in damaged:
        try:
            referee.check("", code)
        except PackError as error:
            _log.error("%s", error)
    return damaged


def _document_problems(app: FastAPI) -> None:
    """FastAPI lists a response's model as plain JSON only, so the routes refer to this one by name."""
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        document = generate()
        schema = Problem.model_json_schema(ref_template="#/components/schemas/{model}")
        del schema["$defs"]
        document["components"]["schemas"]["Problem"] = schema
        return document

    app.openapi = openapi  # type: ignore[method-assign]
