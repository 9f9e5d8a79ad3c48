"""Refuses a body over the limit. FastAPI's `max_body_size` does too, but always in plain text, not as a problem."""

from fastapi import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 1 << 20


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] != "POST":
            return await self._app(scope, receive, send)
        declared = int(dict(scope["headers"]).get(b"content-length", 0))  # uvicorn has checked that it is a number
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            if declared <= MAX_BODY:
                message = await receive()
                received += len(message.get("body", b""))
                if received <= MAX_BODY:
                    return message
            raise HTTPException(413)

        return await self._app(scope, receive_within_limit, send)
