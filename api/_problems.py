"""Errors as RFC 9457 problem documents. None repeats what the client sent: it may hold a secret word."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Scope

from lexicon._model.errors import ERRORS_BY_CODE, LexiconError, PackError, UnknownLanguageError

from ._models import UNKNOWN_FIELD, Verdict
from ._refusals import note_problem, note_verdicts

MEDIA_TYPE = "application/problem+json"

# A server with no definitions or no Enchant is not broken, so that is no 5xx.
_STATUS_BY_CODE = {"unknown_language": 422, "bad_call": 422, "damaged_pack": 503, "not_installed": 424}
_HTTP_PROBLEMS = {
    400: ("bad_call", "The body is not valid JSON in UTF-8."),
    404: ("not_found", "There is no such route. See /docs."),
    405: ("method_not_allowed", "This route does not take that method. See /docs."),
    413: ("too_large", "The body is larger than the limit of 1 MiB."),
}
_MOST_FAULTS = 3
_CLIENT_GONE = 499  # nginx's status for it; only the metrics see it


class Problem(BaseModel):
    """An RFC 9457 problem document."""

    type: str
    title: str
    status: int
    detail: str = Field(description="The cause, in plain English.")
    code: str = Field(description="The cause, for programs. Later releases may add codes.", examples=["bad_call"])
    verdict: Verdict | None = Field(None, description="Why a move's word was refused.")


class ProblemError(Exception):
    def __init__(
        self, status: int, code: str, detail: str, headers: Mapping[str, str] | None = None, **more: Any
    ) -> None:
        super().__init__(detail)
        self.status, self.code, self.detail, self.headers, self.more = status, code, detail, headers, more

    def response(self, scope: Scope) -> JSONResponse:
        note_problem(scope, self.code)
        note_verdicts(scope, [self.more.get("verdict", {}).get("reason")])
        title = HTTPStatus(self.status).phrase
        body = {"type": "about:blank", "title": title, "status": self.status, "detail": self.detail, "code": self.code}
        return JSONResponse(body | self.more, self.status, self.headers, MEDIA_TYPE)


def problems(descriptions: Mapping[int, str]) -> dict[int | str, dict[str, Any]]:
    """Error responses for OpenAPI."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {status: {"description": text, "content": content} for status, text in descriptions.items()}


BODY_PROBLEMS = {400: "The body is not JSON.", 413: "The body is over 1 MiB.", 422: "A bad call."}


def install_problems(app: FastAPI) -> None:
    for kind in (ProblemError, LexiconError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer)
    app.add_exception_handler(ClientDisconnect, _answer_nobody)


async def _answer_nobody(request: Request, error: Exception) -> Response:
    return Response(status_code=_CLIENT_GONE)


async def _answer(request: Request, error: Exception) -> JSONResponse:
    return _as_problem(request, error).response(request.scope)


def _as_problem(request: Request, error: Exception) -> ProblemError:
    if isinstance(error, ProblemError):
        return error
    if isinstance(error, RequestValidationError):
        return _invalid(request, error)
    if isinstance(error, HTTPException):
        code, detail = _HTTP_PROBLEMS.get(error.status_code, ("bad_call", HTTPStatus(error.status_code).description))
        return ProblemError(error.status_code, code, detail, error.headers)
    for code, kind in ERRORS_BY_CODE.items():
        if isinstance(error, kind):
            return ProblemError(_STATUS_BY_CODE[code], code, _detail(error))
    if isinstance(error, LexiconError):
        return ProblemError(503, "unavailable", str(error))
    return ProblemError(500, "internal_error", "The server failed. Its log has the cause.")


def _detail(error: Exception) -> str:
    if isinstance(error, UnknownLanguageError):  # its own text quotes the client
        return f"Unknown language. {error._choices}"
    if isinstance(error, PackError):  # its own text has a path of the server
        return "This language's files on the server are damaged."
    return str(error)


def _invalid(request: Request, error: RequestValidationError) -> ProblemError:
    faults = error.errors()
    if any(fault["type"] == "json_invalid" for fault in faults):
        return ProblemError(400, *_HTTP_PROBLEMS[400])
    if isinstance(error.body, bytes) and "json" not in request.headers.get("content-type", ""):
        return ProblemError(422, "bad_call", "Send the body as JSON, with Content-Type: application/json.")
    return ProblemError(422, "bad_call", " ".join(dict.fromkeys(map(_describe, faults[:_MOST_FAULTS]))))


def _describe(fault: Mapping[str, Any]) -> str:
    """Pydantic's words, except where they, or the place of the fault, would quote the client."""
    place, message = list(fault["loc"]), fault["msg"].removeprefix("Value error, ")
    for at, step in enumerate(place[:-1]):
        if step == "lists":  # the next is a key of the client's
            place[at + 1] = "*"
    if fault["type"] in ("extra_forbidden", "invalid_key"):
        place, message = place[:-1], UNKNOWN_FIELD
    elif fault["type"] == "union_tag_invalid":
        message = f"{fault['ctx']['discriminator']} should be one of {fault['ctx']['expected_tags']}"
    return f"{'.'.join(map(str, place[1:] or place))}: {message}."
