"""Threads for word work that is too slow for the event loop.

Each kind of work has a lane of its own, so a look-up never waits behind a search, and tables have other threads again.
No client gets the last thread of a lane, and work is dropped if its client has gone by the time its turn comes.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, TypeVar
from weakref import WeakValueDictionary

from fastapi import Request
from starlette.requests import ClientDisconnect

from ._tables.callers import client_of

Kind = Literal["word", "search", "batch", "house"]
_THREADS: dict[Kind, int] = {"word": 3, "search": 3, "batch": 2, "house": 2}  # they share one core, so few will do
_Result = TypeVar("_Result")


class Lane:
    def __init__(self, name: str, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._free = asyncio.Semaphore(threads)
        self._share = threads - 1
        self._shares: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, request: Request, work: Callable[[], _Result]) -> _Result:
        async with self._shares.setdefault(client_of(request), asyncio.Semaphore(self._share)), self._free:
            if await request.is_disconnected():
                raise ClientDisconnect
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)


def new_lanes() -> dict[Kind, Lane]:
    return {kind: Lane(kind, threads) for kind, threads in _THREADS.items()}
