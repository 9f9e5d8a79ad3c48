"""The table routes."""

import ipaddress
import json
import secrets
import time
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Header, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic_core import to_json

from lexicon import House, games

from .. import _models as models
from .._problems import BODY_PROBLEMS, ProblemError, problems
from . import bodies
from .service import Tables
from .store import MoveKey
from .streams import EventStream, Streams
from .table import Seat, Table, fingerprint
from .views import View, view_of

_bearer = HTTPBearer(scheme_name="seat", description="A seat's token.", auto_error=False)
_TOKEN_OPTIONAL: dict[str, Any] = {"security": [{}]}
_PROBLEMS = {
    401: "The token holds no seat here.",
    403: "This seat may not do that.",
    404: "There is no such table or seat.",
    409: "The rules or the table's state refuse it; `code` says why.",
    429: "A limit is reached.",
    503: "The database is down.",
} | BODY_PROBLEMS


async def _token_hash(
    request: Request, credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    if credentials is None and "authorization" in request.headers:
        raise ProblemError(401, "no_seat", "Send the token as Authorization: Bearer.", {"WWW-Authenticate": "Bearer"})
    return None if credentials is None else fingerprint(credentials.credentials)


TokenHash = Annotated[str | None, Depends(_token_hash)]


def _private(body: bytes, status: int = 200) -> Response:
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def _client(request: Request) -> str:
    """Who counts as one client: an address, or the /64 that one IPv6 subscriber holds."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return fingerprint(host)
    return fingerprint(str(address.ipv4_mapped or int(address) >> 64))


def render(tables: Tables, table: Table, seat: int | None) -> bytes:
    return to_json(view_of(table, seat, tables.settings.away_seconds, time.time()))


def add_table_routes(app: FastAPI, tables: Tables, streams: Streams) -> None:
    settings = tables.settings

    def route(method: str, path: str, *statuses: int, **more: Any) -> Callable[[Callable[..., Any]], Any]:
        errors = problems({status: _PROBLEMS[status] for status in sorted({*statuses, 422, 503})})
        more["responses"] = errors | more.get("responses", {})
        return app.api_route(f"/v1/tables{path}", methods=[method], tags=["tables"], **more)

    def seen_by(table: Table, token: str | None) -> Response:
        return _private(render(tables, table, None if token is None else table.seat_of(token)))

    @route("POST", "", 400, 413, 429, status_code=201, response_model=bodies.TableMade)
    async def create_table(body: bodies.NewTable, request: Request) -> Response:
        """Make a table and take its first seat, as host. Anyone who has the table's id can join or watch."""
        token = secrets.token_urlsafe(32)
        options = body.options.model_dump(exclude_unset=True) if body.options else {}
        host = Seat(body.name, fingerprint(token))
        table = await tables.create(
            body.game, body.language, lambda: body.house_rules() or House(), options, host, _client(request)
        )
        return _private(to_json({"table": table.id, "seat": 0, "token": token}), 201)

    @route(
        "POST",
        "/{table}/seats",
        *(400, 401, 403, 404, 409, 413),
        status_code=201,
        response_model=bodies.SeatTaken,
        openapi_extra=_TOKEN_OPTIONAL,
    )
    async def take_seat(table: str, body: bodies.NewSeat, host: TokenHash) -> Response:
        """Join in the lobby, or as host add a bot."""
        token = None if body.bot else secrets.token_urlsafe(32)

        def join(current: Table, now: float) -> Table:
            if body.bot:
                return current.with_bot(current.seat_of(host), body.bot, now)
            return current.joined(Seat(body.name or "", fingerprint(token or "")), now)

        joined = await tables.change(table, join)
        return _private(to_json({"seat": len(joined.seats) - 1, "token": token}), 201)

    @route("DELETE", "/{table}/seats/{seat}", 401, 403, 404, 409, status_code=204)
    async def leave_seat(table: str, seat: int, token: TokenHash) -> None:
        """Leave, or remove a player: the host between games, anyone once the game has waited long on that seat.

        In the lobby, later seats move up. Once a game has started, a bot takes the seat.
        """
        await tables.change(table, lambda t, now: t.without(seat, t.seat_of(token), settings.away_seconds, now))

    @route("POST", "/{table}/start", 401, 403, 404, 409, response_model=View)
    async def start_game(table: str, token: TokenHash) -> Response:
        """Host only. After `over`, this starts a new game with the same seats."""
        started = await tables.change(
            table, lambda t, now: t.started(t.seat_of(token), tables.referee, tables.rng, now)
        )
        return seen_by(started, token)

    @route("GET", "/{table}", 401, 404, response_model=View, openapi_extra=_TOKEN_OPTIONAL)
    async def view_table(table: str, token: TokenHash) -> Response:
        """The view of the token's seat, or with no token a spectator's."""
        return seen_by(await tables.get(table), token)

    @route("GET", "/{table}/house", 404, response_model=models.House)
    async def table_house(table: str) -> Response:
        """The table's house rules, as the word routes take them."""
        return _private(to_json((await tables.get(table)).house.to_dict()))

    @route("POST", "/{table}/moves", 400, 401, 404, 409, 413, 429, response_model=View)
    async def make_move(
        table: str,
        body: bodies.Move,
        token: TokenHash,
        idempotency_key: Annotated[str | None, Header(max_length=200, description="A repeat is applied once.")] = None,
    ) -> Response:
        """Make one move. It is stored before the answer, the mover's new view, is sent."""
        move = body.model_dump(exclude={"version"})
        key = None
        if idempotency_key:
            key = MoveKey(fingerprint(f"{token} {idempotency_key}"), fingerprint(json.dumps(move, sort_keys=True)))

        def play(current: Table, now: float) -> Table:
            seat = current.seat_of(token)
            if body.version not in (None, current.version):
                raise ProblemError(409, "stale_version", "The table has changed since that version.")
            return current.moved(seat, move, settings.moves_per_minute, tables.referee, tables.rng, now)

        try:
            return seen_by(await tables.change(table, play, key), token)
        except games.MoveError as error:
            status = 422 if isinstance(error, games.MalformedMoveError) else 409
            verdict = {} if error.verdict is None else {"verdict": error.verdict.to_dict()}
            raise ProblemError(status, error.code.value, str(error), None, **verdict) from None

    events = {"description": "Each event's `data` is a view.", "content": {"text/event-stream": {}}}

    @route(
        "GET",
        "/{table}/events",
        *(401, 404, 429),
        response_class=Response,
        responses={200: events},
        openapi_extra=_TOKEN_OPTIONAL,
    )
    async def watch_table(table: str, token: TokenHash) -> Response:
        """Server-sent views: the current one, then each new one. To resume, connect again; nothing is replayed."""
        current = await tables.get(table)
        if token is not None:
            current.seat_of(token)
        return EventStream(streams, current, token)
