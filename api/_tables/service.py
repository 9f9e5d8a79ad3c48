"""Changes to tables: read, work out the next state, store it if nobody else has, and only then tell anyone."""

import asyncio
import re
import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import replace
from random import SystemRandom
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from lexicon import House, Referee, games
from lexicon._files.languages import built_in_language

from .._problems import ProblemError
from .._settings import Settings
from .codec import UnreadableTableError
from .database import CONNECTIONS, database_url
from .store import DatabaseDownError, MoveKey, Store
from .table import Seat, Table

Action = Callable[[Table, float], Table]
"""From a table and the time to the next table. It runs again whenever another server stored a change first."""

_Result = TypeVar("_Result")
_TABLE_ID = re.compile(r"[\w-]{22}", re.ASCII)
_DATABASE_SECONDS = 5
_MOST_TRIES = 50
_HOUR = 3600


class Tables:
    def __init__(self, settings: Settings, referee: Referee) -> None:
        self.settings = settings
        self.referee = referee
        self.rng = SystemRandom()
        self.store = Store(database_url(settings.database))
        self.listeners: list[Callable[[Table], None]] = []
        # Threads of their own, so that a hung database or a thinking bot holds up no word route.
        self._database = ThreadPoolExecutor(CONNECTIONS, "database")
        self._rules = ThreadPoolExecutor(4, "rules")
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._creating = asyncio.Lock()

    def close(self) -> None:
        for threads in (self._database, self._rules):
            threads.shutdown(wait=False, cancel_futures=True)
        self.store.close()

    @property
    def oldest(self) -> float:
        """A table last changed before this time has expired."""
        return time.time() - self.settings.idle_hours * _HOUR

    async def ask(self, method: Callable[..., _Result], *arguments: Any) -> _Result:
        """Call a method of the store."""
        try:
            async with asyncio.timeout(_DATABASE_SECONDS):
                return await _run_in(self._database, method, *arguments)
        except (DatabaseDownError, TimeoutError):
            raise _database_down() from None
        except UnreadableTableError as error:
            raise ProblemError(503, "unreadable_table", str(error)) from None

    async def get(self, table_id: str) -> Table:
        return (await self._read(table_id))[0]

    async def _read(self, table_id: str, key_hash: str = "") -> tuple[Table, str | None]:
        if _TABLE_ID.fullmatch(table_id):
            table, move_hash = await self.ask(self.store.read, table_id, self.oldest, key_hash)
            if table is not None:
                return table, move_hash
        detail = f"There is no such table. Tables expire after {self.settings.idle_hours:g} idle hours."
        raise ProblemError(404, "no_such_table", detail)

    async def create(
        self, game: str, language: str, house: Callable[[], House], options: Mapping[str, Any], host: Seat, client: str
    ) -> Table:
        def lay_out() -> Table:
            table_id, code = secrets.token_urlsafe(16), built_in_language(language).code
            table = Table(table_id, game, code, house(), options, (host,), active_at=time.time())
            # A trial deal refuses impossible rules now, before any friend is invited.
            seats = games.SEATS[game]
            table.deal(min(max(seats[0], options.get("first_scribe", 0) + 1), seats[-1]), self.referee, self.rng)
            return table

        await self._require_room(client)
        table = await _run_in(self._rules, lay_out)
        async with _in_turn(self._creating):
            await self._require_room(client)
            await self.ask(self.store.add, table, client)
        return table

    async def _require_room(self, client: str) -> None:
        everyones, theirs = await self.ask(self.store.counts, self.oldest, client, time.time() - _HOUR)
        later = {"Retry-After": "600"}
        if theirs >= (most := self.settings.tables_per_client):
            raise ProblemError(429, "too_many_new_tables", f"A client may make {most:,} tables an hour.", later)
        if everyones >= (most := self.settings.max_tables):
            raise ProblemError(429, "too_many_tables", f"The server is at its limit of {most:,} open tables.", later)

    async def change(
        self, table_id: str, action: Action, key: MoveKey | None = None, threads: Executor | None = None
    ) -> Table:
        """Returns once the change is stored. Under a key that was used before, it returns the table unchanged."""
        async with _in_turn(self._turns.setdefault(table_id, asyncio.Lock())):
            for attempt in range(_MOST_TRIES):
                table, move_hash = await self._read(table_id, key.key_hash if key else "")
                if key is not None and move_hash is not None:
                    if move_hash != key.move_hash:
                        raise ProblemError(422, "key_reused", "This Idempotency-Key was used for another move.")
                    return table
                changed = await _run_in(threads or self._rules, _after, table, action)
                if changed is table:
                    return table
                changed = replace(changed, revision=table.revision + 1)
                if await self.ask(self.store.replace, changed, table.revision, key):
                    for listener in self.listeners:
                        listener(changed)
                    return changed
                await asyncio.sleep(self.rng.uniform(0, 0.002 * attempt))
        raise _busy()


def _after(table: Table, action: Action) -> Table:
    now = time.time()
    return action(table.on_time(now), now)


async def _run_in(threads: Executor, work: Callable[..., _Result], *arguments: Any) -> _Result:
    return await asyncio.get_running_loop().run_in_executor(threads, work, *arguments)


@asynccontextmanager
async def _in_turn(lock: asyncio.Lock) -> AsyncIterator[None]:
    """Queue for a lock, but not for long: behind a hung database, each in the queue would wait out its own timeout."""
    try:
        async with asyncio.timeout(2 * _DATABASE_SECONDS):
            await lock.acquire()
    except TimeoutError:
        raise _busy() from None
    try:
        yield
    finally:
        lock.release()


def _database_down() -> ProblemError:
    return ProblemError(
        503, "database_down", "The tables' database cannot be reached. Try again.", {"Retry-After": "2"}
    )


def _busy() -> ProblemError:
    return ProblemError(503, "busy", "The server is too busy to make this change. Try again.", {"Retry-After": "1"})
