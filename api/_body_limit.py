"""Bounds what bodies cost the event loop, which parses them.

FastAPI's `max_body_size` refuses a large body too, but always in plain text, not as a problem.
"""

import asyncio
from weakref import WeakValueDictionary

from fastapi import HTTPException, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ._tables.callers import client_of

MAX_BODY = 1 << 20
_MOST_READ = 2 << 20  # and thrown away: a proxy that is cut off while it sends answers 502, not our 413
_SMALL_BODY = 8 << 10
_BYTES_A_SECOND = 10 << 20  # of one client's larger bodies: parsing them then takes a small part of the loop's time


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] == "GET":
            return await self._app(scope, receive, send)
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            if not received and _declared_size(scope) > _MOST_READ:
                raise HTTPException(413)
            message = await receive()
            received += len(message.get("body", b""))
            while MAX_BODY < received <= _MOST_READ and message.get("more_body"):
                message = await receive()
                received += len(message.get("body", b""))
            if received > MAX_BODY:
                raise HTTPException(413)
            if received > _SMALL_BODY and message["type"] == "http.request" and not message.get("more_body"):
                async with self._turns.setdefault(client_of(Request(scope)), asyncio.Lock()):
                    await asyncio.sleep(received / _BYTES_A_SECOND)
            return message

        return await self._app(scope, receive_within_limit, send)


def _declared_size(scope: Scope) -> int:
    """uvicorn has checked that it is a number of 64 bits, but it may start with more zeros than `int` takes."""
    return int(dict(scope["headers"]).get(b"content-length", b"").lstrip(b"0") or 0)
