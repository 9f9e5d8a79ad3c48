"""The web page, and the QR codes of its invitations. These are plain routes, so they cost the others nothing."""

import hashlib
import io
from pathlib import Path
from typing import Annotated

import segno
from fastapi import FastAPI, Query, Request, Response
from starlette.exceptions import HTTPException

from ._problems import problems

_FOLDER = Path(__file__).with_name("web")
_LONGEST_LINK = 400
_SVG = "image/svg+xml"

# Not `mimetypes`: on Windows it reads the registry, where .js may be text/plain, which browsers will not run.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": _SVG,
}
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
)
_HEADERS = {
    "Cache-Control": "no-cache",  # revalidated, so that an upgrade never mixes old modules with new
    "Content-Security-Policy": "; ".join(_POLICY),
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class _File:
    def __init__(self, path: Path) -> None:
        self._body = path.read_bytes()
        self._media_type = _MEDIA_TYPES[path.suffix]
        self._tag = f'"{hashlib.sha256(self._body).hexdigest()[:20]}"'

    def answer(self, request: Request) -> Response:
        headers = _HEADERS | {"ETag": self._tag}
        if self._tag in request.headers.get("if-none-match", ""):
            return Response(None, 304, headers)
        return Response(self._body, 200, headers, self._media_type)


def add_page_routes(app: FastAPI) -> None:
    # A request's path is only ever a key here, never a path on disk.
    files = {
        path.relative_to(_FOLDER).as_posix(): _File(path) for path in _FOLDER.rglob("*") if path.suffix in _MEDIA_TYPES
    }
    index = files.pop("index.html")

    async def page(request: Request) -> Response:
        return index.answer(request)

    async def page_file(request: Request) -> Response:
        if (file := files.get(request.path_params["name"])) is None:
            raise HTTPException(404)
        return file.answer(request)

    app.add_route("/", page, include_in_schema=False)
    app.add_route("/web/{name:path}", page_file, include_in_schema=False)

    picture = {"description": "The QR code.", "content": {_SVG: {"schema": {"type": "string"}}}}
    link = Query(min_length=1, max_length=_LONGEST_LINK, pattern="^[!-~]+$", description="In ASCII, with no spaces.")

    @app.get(
        "/v1/qr-code",
        response_class=Response,
        responses={200: picture} | problems({422: "A bad call."}),
        tags=["tables"],
    )
    def qr_code(link: Annotated[str, link]) -> Response:
        """A QR code of a link, such as an invitation to a table. The server does not open the link."""
        drawing = io.BytesIO()
        segno.make_qr(link, error="m").save(drawing, kind="svg", light="#fff", omitsize=True, xmldecl=False)
        return Response(drawing.getvalue(), 200, _HEADERS, _SVG)
