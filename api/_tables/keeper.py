"""Runs clocks and bots, and deletes idle tables.

Every worker does this from the stored `due_at`, so no table belongs to a process and none is forgotten in a restart.
Two workers may work out the same step; only one stores it.
"""

import asyncio
import logging
import time
import traceback
from contextlib import suppress

from .._problems import ProblemError
from .playing import after_bots
from .service import Tables
from .table import Table

_log = logging.getLogger("uvicorn.error")
_LOOK_EVERY = 0.25  # seconds; finds what other servers left due
_SWEEP_EVERY = 60
_AT_ONCE = 16  # more than there are threads, so that slow tables in the queue do not keep out the rest
_AFTER_A_FAULT = 30


class Keeper:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._steps: dict[str, asyncio.Task[None]] = {}
        self._wake = asyncio.Event()
        self._next_sweep = 0.0
        tables.listeners.append(self._notice)

    def _notice(self, table: Table) -> None:
        if table.due_at is not None and table.due_at < self._tables.clock.now() + _LOOK_EVERY:
            self._wake.set()

    async def run(self) -> None:
        try:
            while True:
                self._wake.clear()
                pause = 1.0
                with suppress(ProblemError):  # the store has logged why
                    await self._sweep()
                    pause = await self._start_due_steps()
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await self._wake.wait()
        finally:
            for step in self._steps.values():
                step.cancel()

    async def _sweep(self) -> None:
        if time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + min(_SWEEP_EVERY, self._tables.settings.idle_hours * 3600)
            await self._tables.ask(self._tables.store.delete_idle, self._tables.oldest)

    async def _start_due_steps(self) -> float:
        """Returns how long to pause."""
        soonest = await self._tables.ask(self._tables.store.soonest_due, 4 * _AT_ONCE)
        if soonest:
            await self._tables.clock.wind()
        now = self._tables.clock.now()
        due = [table_id for table_id, due_at in soonest if due_at <= now and table_id not in self._steps]
        self._tables.rng.shuffle(due)  # so that workers share a backlog, not race through it in step
        for table_id in due[: _AT_ONCE - len(self._steps)]:
            self._steps[table_id] = asyncio.create_task(self._step(table_id))
        return min([_LOOK_EVERY, *(due_at - now for _, due_at in soonest if due_at > now)])

    async def _step(self, table_id: str) -> None:
        try:
            await self._tables.change(table_id, after_bots, kind="bots", is_active=False)
            self._wake.set()  # there is room for another step
        except Exception as error:
            await self._set_aside(table_id, error)
        finally:
            del self._steps[table_id]

    async def _set_aside(self, table_id: str, error: Exception) -> None:
        """A table that cannot be advanced must not keep its place at the head of the queue."""
        if not isinstance(error, ProblemError):
            # The error's own text is left out: it might quote a word.
            frames = "".join(traceback.format_tb(error.__traceback__))
            _log.error("A table could not be advanced (%s):\n%s", type(error).__name__, frames)
        elif error.code in ("database_down", "busy"):
            return
        with suppress(ProblemError):
            await self._tables.ask(self._tables.store.postpone, table_id, self._tables.clock.now() + _AFTER_A_FAULT)
