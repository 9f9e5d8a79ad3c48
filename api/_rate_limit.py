"""The optional limit on each client's requests to the word routes."""

import math
import time

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from ._problems import ProblemError
from ._tables.callers import client_of

_MINUTE = 60.0


class Allowances:
    """A client may use a minute's requests at once, and they come back evenly over a minute."""

    def __init__(self, per_minute: int) -> None:
        self._each = _MINUTE / per_minute
        self._whole_at: dict[str, float] = {}  # when a client has all its requests back; the last to ask comes last

    def take(self, client: str, now: float) -> float:
        """Use one request and return 0, or return the seconds until there is one."""
        whole_at = max(self._whole_at.get(client, now), now) + self._each
        if (wait := whole_at - now - _MINUTE) > 1e-6:
            return wait
        self._whole_at.pop(client, None)
        self._whole_at[client] = whole_at
        while self._whole_at[oldest := next(iter(self._whole_at))] < now:
            del self._whole_at[oldest]
        return 0


class RateLimit:
    """It answers before the body is read, so a refusal costs next to nothing."""

    def __init__(self, app: ASGIApp, per_minute: int) -> None:
        self._app, self._allowances = app, Allowances(per_minute)
        self._detail = f"A client may make {per_minute:,} word requests a minute."

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if _is_word_route(scope) and (wait := self._allowances.take(client_of(Request(scope)), time.monotonic())):
            later = {"Retry-After": str(math.ceil(wait))}
            app = ProblemError(429, "too_many_requests", self._detail, later).response(scope)
        await app(scope, receive, send)


def _is_word_route(scope: Scope) -> bool:
    path: str = scope.get("path", "").removeprefix(scope.get("root_path", ""))
    return path.startswith("/v1/") and not path.startswith("/v1/tables")
