"""The API's own documentation, and redirects. Every link is relative, so they work under any proxy's port and path."""

import asyncio
from functools import cache
from typing import Any
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import RedirectResponse
from pydantic_core import to_json

from ._problems import Problem

_ASSETS = "static-offline-docs"  # where FastAPIOffline serves them
_METHODS = ["GET", "POST", "PATCH", "DELETE"]


def add_docs_routes(app: FastAPI) -> None:
    """These take the place of FastAPI's, which also builds the document on the event loop."""
    _document_problems(app)
    app.router.routes[:] = [route for route in app.routes if getattr(route, "path", None) != app.openapi_url]
    building = asyncio.Lock()

    @cache
    def document(for_page: bool) -> bytes:
        return to_json(app.openapi() | ({"servers": [{"url": "."}]} if for_page else {}))

    async def openapi(request: Request) -> Response:
        async with building:
            text = await asyncio.to_thread(document, "relative" in request.query_params)
        return Response(text, media_type="application/json")

    async def docs(_: Request) -> Response:
        return get_swagger_ui_html(
            openapi_url="openapi.json?relative",
            title=f"{app.title} - Swagger UI",
            swagger_js_url=f"{_ASSETS}/swagger-ui-bundle.js",
            swagger_css_url=f"{_ASSETS}/swagger-ui.css",
            swagger_favicon_url=f"{_ASSETS}/favicon.png",
            swagger_ui_parameters={"validatorUrl": None},
        )

    app.add_route("/openapi.json", openapi, include_in_schema=False)
    app.add_route("/docs", docs, include_in_schema=False)


def add_slash_redirect(app: FastAPI) -> None:
    """`/docs/` leads to `/docs`. It must be the last route."""

    async def redirect(request: Request) -> Response:
        name, query = request.path_params["path"].rpartition("/")[2], request.scope["query_string"].decode("latin-1")
        return RedirectResponse(f"../{quote(name)}{'?' if query else ''}{query}")

    app.add_route("/{path:path}/", redirect, _METHODS, include_in_schema=False)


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
