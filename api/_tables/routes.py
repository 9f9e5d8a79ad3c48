"""The table routes."""

import json
import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from fastapi import FastAPI, Request, Response
from pydantic import BaseModel
from pydantic_core import to_json

from .. import _models as models
from .._problems import BODY_PROBLEMS, ProblemError, problems
from . import bodies, playing, seating
from .callers import MoveKey, SeatKey, TokenHash, client_of, new_token
from .houses import NO_HOUSE, TableHouse
from .presence import heard_from
from .service import Action, Tables
from .streams import EventStream, Streams
from .table import Moment, RequestKey, Seat, Table, fingerprint, key_reused
from .views import View, view_of

_TOKEN_OPTIONAL: dict[str, Any] = {"security": [{}]}
_PROBLEMS = {
    401: "The token holds no seat here.",
    403: "This seat may not do that.",
    404: "There is no such table or seat.",
    409: "The rules or the table's state refuse it; `code` says why.",
    429: "A limit is reached.",
    503: "The database is down.",
} | BODY_PROBLEMS
_TYPICAL_WORD = 12  # characters in a house's JSON


def render(tables: Tables, table: Table, seat: int | None) -> bytes:
    return to_json(view_of(table, seat, tables.moment()))


def _private(body: bytes | str, status: int = 200) -> Response:
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def _by(token: str | None, action: Callable[[Table, int, Moment], Table]) -> Action:
    """An action of the token's seat, which shows that its player is there."""

    def act(table: Table, moment: Moment) -> Table:
        seat = table.seat_of(token)
        return action(heard_from(table, seat, moment), seat, moment)

    return act


def _key(owner: str | None, key: str | None, request: object) -> RequestKey | None:
    if not key:
        return None
    return RequestKey(fingerprint(f"{owner} {key}"), fingerprint(json.dumps(request, sort_keys=True)))


def _given(body: BaseModel | None) -> dict[str, Any]:
    return {} if body is None else body.model_dump(exclude_unset=True)


def _house_of(body: models.House | None) -> TableHouse:
    return NO_HOUSE if body is None else TableHouse.of(body.rules())


def _size_of(body: models.House | None) -> int:
    return 0 if body is None else body.size() * _TYPICAL_WORD


def add_table_routes(app: FastAPI, tables: Tables, streams: Streams) -> None:
    def route(method: str, path: str, *statuses: int, **more: Any) -> Callable[[Callable[..., Any]], Any]:
        errors = problems({status: _PROBLEMS[status] for status in sorted({*statuses, 422, 503})})
        more["responses"] = errors | more.get("responses", {})
        return app.api_route(f"/v1/tables{path}", methods=[method], tags=["tables"], **more)

    def seen_by(table: Table, token: str | None) -> Response:
        return _private(render(tables, table, None if token is None else table.seat_of(token)))

    def code_of(language: str | None) -> str | None:
        return None if language is None else tables.referee._language(language).code

    @route("POST", "", 400, 413, 429, status_code=201, response_model=bodies.TableMade)
    async def create_table(body: bodies.NewTable, request: Request, idempotency_key: SeatKey = None) -> Response:
        """Make a table and take its first seat, as host. Anyone who has the table's id can join or watch."""
        table_id, options = secrets.token_urlsafe(16), _given(body.options)
        token, key = new_token(table_id, idempotency_key), _key("person", idempotency_key, _given(body))

        def lay_out(moment: Moment) -> Table:
            votes, own = True if "appeals" in options else None, code_of(body.seat_language)
            host = Seat(body.name, fingerprint(token), language=own, votes=votes, is_host=True, joined_with=key)
            language = tables.referee._language(body.language).code
            table = Table(table_id, body.game, language, _house_of(body.house), options, (host,), time.time())
            return seating.opened(table, moment)

        table = await tables.create(lay_out, _size_of(body.house), client_of(request), key)
        seat = 0 if key is None else table.seat_taken_with(key)
        if seat is None:
            raise key_reused()
        token = token if key is None else new_token(table.id, idempotency_key)
        return _private(to_json({"table": table.id, "seat": seat, "token": token}), 201)

    @route("PATCH", "/{table}", 400, 401, 403, 404, 409, 413, response_model=View)
    async def change_table(table: str, body: bodies.TableChanges, token: TokenHash) -> Response:
        """Host only, between games: change what the next game will be."""

        def change(current: Table, by: int, moment: Moment) -> Table:
            house = _house_of(body.house) if "house" in body.model_fields_set else None
            return seating.reset(current, by, body.game, code_of(body.language), house, _given(body.options), moment)

        size = _size_of(body.house)
        return seen_by(await tables.change(table, _by(token, change), kind="deal", house_size=size), token)

    @route(
        "POST",
        "/{table}/seats",
        *(400, 401, 403, 404, 409, 413),
        status_code=201,
        response_model=bodies.SeatTaken,
        openapi_extra=_TOKEN_OPTIONAL,
    )
    async def take_seat(table: str, body: bodies.NewSeat, host: TokenHash, idempotency_key: SeatKey = None) -> Response:
        """Join between games, or as host add a bot. A name that a bot stands in for takes that seat back."""
        token = None if body.bot else new_token(table, idempotency_key)
        # Even with no key from the client, one marks the seat that this request took.
        key = _key(host if body.bot else "person", idempotency_key or secrets.token_hex(), _given(body))

        def join(current: Table, moment: Moment) -> Table:
            if current.seat_taken_with(key) is not None:
                return current
            seat = Seat(
                body.name or "", token and fingerprint(token), body.bot, code_of(body.language), joined_with=key
            )
            if body.bot:
                return _by(host, lambda t, by, m: seating.with_bot(t, by, seat, m))(current, moment)
            return seating.joined(current, replace(seat, votes=body.votes), moment)

        joined = await tables.change(table, join, kind="deal")
        return _private(to_json({"seat": joined.seat_taken_with(key), "token": token}), 201)

    @route("PATCH", "/{table}/seats/{seat}", 400, 401, 403, 404, 409, 413, response_model=View)
    async def change_seat(table: str, seat: int, body: bodies.SeatChanges, token: TokenHash) -> Response:
        """Between games: change your own seat, or as host a bot's."""

        def change(current: Table, by: int, moment: Moment) -> Table:
            language = {"language": code_of(body.language)} if "language" in body.model_fields_set else {}
            return seating.reseated(current, seat, by, _given(body) | language, moment)

        return seen_by(await tables.change(table, _by(token, change), kind="deal"), token)

    @route("DELETE", "/{table}/seats/{seat}", 401, 403, 404, 409, status_code=204)
    async def leave_seat(table: str, seat: int, token: TokenHash, idempotency_key: MoveKey = None) -> None:
        """Leave, or remove a player: the host between games, anyone once that seat has long held up the game.

        In the lobby, later seats move up. Once a game has started, a bot takes a person's seat.
        """
        key = _key(token, idempotency_key, {"leave": seat})
        await tables.change(table, _by(token, lambda t, by, moment: seating.without(t, seat, by, moment)), key)

    @route("POST", "/{table}/start", 400, 401, 403, 404, 409, 413, response_model=View)
    async def start_game(
        table: str, token: TokenHash, body: bodies.Nothing | None = None, idempotency_key: MoveKey = None
    ) -> Response:
        """Host only. After `over`, this starts the next game, and the seats that were removed go."""
        key = _key(token, idempotency_key, {"start": True})
        return seen_by(await tables.change(table, _by(token, seating.started), key, kind="deal"), token)

    @route("POST", "/{table}/skip", 400, 401, 404, 409, 413, response_model=View)
    async def skip_to_end(table: str, token: TokenHash, body: bodies.Nothing | None = None) -> Response:
        """Once only bots are left in the game, have them finish without pausing."""
        return seen_by(await tables.change(table, _by(token, lambda t, _, moment: playing.skipped(t, moment))), token)

    @route("GET", "/{table}", 401, 404, response_model=View, openapi_extra=_TOKEN_OPTIONAL)
    async def view_table(table: str, token: TokenHash) -> Response:
        """The view of the token's seat, or with no token a spectator's. It shows that the seat's player is there."""
        return seen_by(await tables.shown_to(await tables.get(table), token), token)

    @route("GET", "/{table}/house", 404, response_model=models.House)
    async def table_house(table: str) -> Response:
        """The table's house rules, as the word routes take them."""
        return _private(await tables.ask(tables.store.house_json, (await tables.get(table)).id))

    @route("POST", "/{table}/moves", 400, 401, 404, 409, 413, 429, response_model=View)
    async def make_move(table: str, body: bodies.Move, token: TokenHash, idempotency_key: MoveKey = None) -> Response:
        """Make one move. It is stored before the answer, the mover's new view, is sent."""
        move = body.model_dump(exclude={"version"}, exclude_unset=True)

        def play(current: Table, by: int, moment: Moment) -> Table:
            if body.version not in (None, current.version):
                raise ProblemError(409, "stale_version", "The table has changed since that version.")
            return playing.moved(current, by, move, tables.settings.moves_per_minute, moment)

        return seen_by(await tables.change(table, _by(token, play), _key(token, idempotency_key, move)), token)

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
