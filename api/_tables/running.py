"""The tables' background work, for as long as the server runs."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from types import FrameType

from .keeper import Keeper
from .service import Tables
from .streams import Streams


@asynccontextmanager
async def running(tables: Tables, streams: Streams) -> AsyncIterator[None]:
    await tables.prepare()
    _before_stopping(streams.end_all)
    tasks = [asyncio.create_task(work) for work in (tables.clock.run(), Keeper(tables).run(), streams.poll())]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        tables.close()


def _before_stopping(callback: Callable[[], None]) -> None:
    """uvicorn waits for open responses before it ends the lifespan, so streams must hear of the signal itself."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    uvicorns = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        if callable(handler := uvicorns[signal.Signals(number)]):
            handler(number, frame)

    for number in uvicorns:
        signal.signal(number, handle)
