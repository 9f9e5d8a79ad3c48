"""A reader whose socket is full. A real one takes megabytes of views to fill, so here `send` just never returns."""

import asyncio
import time
from dataclasses import replace
from types import SimpleNamespace

from lexicon.api._settings import Settings
from lexicon.api._tables import streams
from lexicon.api._tables.houses import NO_HOUSE
from lexicon.api._tables.table import Table


def test_a_stalled_stream_delays_no_other_and_gives_up_its_place(monkeypatch):
    monkeypatch.setattr(streams, "_STALLED_AFTER", 0.5)

    async def shown_to(table, _):
        return table

    clock = SimpleNamespace(lost=0.0)
    tables = SimpleNamespace(settings=Settings(streams_per_table=2), listeners=[], clock=clock, shown_to=shown_to)
    hub = streams.Streams(tables, lambda table, seat: b"view")
    table = Table("id", "password", "en", NO_HOUSE, {}, (), time.time())

    async def never(*_):
        await asyncio.Event().wait()

    async def stalls(message):
        if "body" in message:
            await never()

    async def watch():
        sent = asyncio.Queue()
        stalled = asyncio.create_task(streams.EventStream(hub, table, None)({}, never, stalls))
        healthy = asyncio.create_task(streams.EventStream(hub, table, None)({}, never, sent.put))
        assert (await sent.get())["status"] == 200
        for version in range(1, 50):
            tables.listeners[0](replace(table, version=version, revision=version))
            assert (await sent.get())["body"].startswith(b"id: %d\n" % version)
        assert not stalled.done()
        await stalled
        hub.admit(streams.EventStream(hub, table, None), table)  # refused if the stalled one still counted
        hub.end_all()
        await healthy

    asyncio.run(asyncio.wait_for(watch(), 30))
