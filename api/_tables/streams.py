"""Live views as server-sent events.

A stream has no queue. It is woken when its table changes and sends the view that is current when it can next write,
so a slow reader skips views and costs nothing. Changes made here wake it at once; other servers' changes are found
by polling the watched tables' revisions, which works alike on both databases and cannot miss a message.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from fastapi import Response
from starlette.types import Receive, Scope, Send

from .._problems import ProblemError
from .presence import renewal_period
from .service import Tables
from .table import Table

_POLL_EVERY = 0.05  # seconds
_HEARTBEAT_EVERY = 15
_STALLED_AFTER = 30
_KEPT_FOR_A_SEAT = 3  # streams that a seat may open whatever the limit, so that spectators cannot lock players out

Render = Callable[[Table, int | None], bytes]


@dataclass
class _Watched:
    table: Table
    streams: set["EventStream"] = field(default_factory=set)

    def wake(self) -> None:
        for stream in self.streams:
            stream.wake.set()


class Streams:
    def __init__(self, tables: Tables, render: Render) -> None:
        self.tables = tables
        self.render = render
        self._watched: dict[str, _Watched] = {}
        tables.listeners.append(self._publish)

    @property
    def count(self) -> int:
        """The streams that are open in this worker."""
        return sum(len(watched.streams) for watched in self._watched.values())

    def admit(self, stream: "EventStream", table: Table) -> _Watched:
        watched = self._watched.setdefault(table.id, _Watched(table))
        own = sum(other.token_hash == stream.token_hash for other in watched.streams)
        most = self.tables.settings.streams_per_table
        if len(watched.streams) >= most and (stream.token_hash is None or own >= _KEPT_FOR_A_SEAT):
            detail = f"This table is at its limit of {most:,} streams."
            raise ProblemError(429, "too_many_streams", detail, {"Retry-After": "10"})
        watched.streams.add(stream)
        self._publish(table)
        return watched

    def release(self, stream: "EventStream", watched: _Watched) -> None:
        watched.streams.discard(stream)
        if not watched.streams:
            del self._watched[watched.table.id]

    def end_all(self) -> None:
        for table_id in self._watched:
            self._end(table_id)

    def _end(self, table_id: str) -> None:
        if watched := self._watched.get(table_id):
            for stream in watched.streams:
                stream.end()

    def _publish(self, table: Table) -> None:
        watched = self._watched.get(table.id)
        if watched is not None and table.revision > watched.table.revision:
            watched.table = table
            watched.wake()

    async def poll(self) -> None:
        lost = 0.0
        while True:
            began = time.monotonic()
            if lost != (lost := self.tables.clock.lost):
                for watched in self._watched.values():
                    watched.wake()
            try:
                await self._catch_up()
            except ProblemError:  # the database is down; streams stay open and catch up when it is back
                await asyncio.sleep(1)
            await asyncio.sleep(max(_POLL_EVERY - (time.monotonic() - began), _POLL_EVERY / 2))

    async def _catch_up(self) -> None:
        if known := {table_id: watched.table.revision for table_id, watched in self._watched.items()}:
            for table_id, table in (await self.tables.ask(self.tables.store.changed, known)).items():
                if table is None:
                    self._end(table_id)
                else:
                    self._publish(table)


class EventStream(Response):
    """It ends when the client goes or stalls, the seat is lost, the table expires or the server stops."""

    media_type = "text/event-stream"

    def __init__(self, streams: Streams, table: Table, token_hash: str | None) -> None:
        super().__init__(headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"})
        del self.headers["content-length"]
        self._streams = streams
        self._first = table
        self._ended = False
        self.token_hash = token_hash
        self.wake = asyncio.Event()

    def end(self) -> None:
        self._ended = True
        self.wake.set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        watched = self._streams.admit(self, self._first)
        listening = asyncio.create_task(self._end_on_disconnect(receive))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            with suppress(TimeoutError, OSError):
                await self._send_views(watched, send)
        finally:
            listening.cancel()
            self._streams.release(self, watched)

    async def _end_on_disconnect(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self.end()

    async def _send_views(self, watched: _Watched, send: Send) -> None:
        async def write(body: bytes) -> None:
            async with asyncio.timeout(_STALLED_AFTER):
                await send({"type": "http.response.body", "body": body, "more_body": bool(body)})

        tables, sent, lost = self._streams.tables, 0, 0.0
        pause = min(_HEARTBEAT_EVERY, renewal_period(tables.settings.away_seconds))
        while not self._ended:
            self.wake.clear()
            table = await tables.shown_to(watched.table, self.token_hash)
            seat = table.find_seat(self.token_hash)
            if seat is None and self.token_hash is not None:
                break
            # After an outage the same version is sent again, with the time that its clock was given back.
            was_given_time = lost != tables.clock.lost and table.game is not None and table.game.deadline is not None
            lost = tables.clock.lost
            if table.version > sent or was_given_time:
                sent = table.version
                await write(b"id: %d\ndata: %b\n\n" % (sent, self._streams.render(table, seat)))
            try:
                async with asyncio.timeout(pause):
                    await self.wake.wait()
            except TimeoutError:
                await write(b": still here\n\n")
        await write(b"")
