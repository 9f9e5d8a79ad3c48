"""Changes to tables: read, work out the next state, store it if nobody else has, and only then tell anyone."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from functools import partial
from random import SystemRandom
from typing import Any, Literal, TypeVar
from weakref import WeakValueDictionary

from lexicon import Referee, games
from lexicon.games._words import TooFewWordsError

from .._problems import ProblemError
from .._settings import Settings
from .clock import Clock
from .codec import UnreadableTableError
from .database import CONNECTIONS, DatabaseDownError, database_url, warn_of_old_sqlite
from .playing import on_time
from .presence import absence, heard_from, minded_seats
from .store import Store
from .table import Moment, RequestKey, Table, key_reused

Action = Callable[[Table, Moment], Table]
"""From a table to the next. It runs again whenever another server stored a change first."""
Work = Literal["move", "deal", "bots"]

_Result = TypeVar("_Result")
_TABLE_ID = re.compile(r"[\w-]{22}", re.ASCII)
_DATABASE_SECONDS = 5
_MOST_TRIES = 50
_MINUTE, _HOUR = 60, 3600
_LARGE_HOUSE = 4096  # characters of JSON
# Each kind of work has threads of its own, and others again under a large house, so that none can starve another.
_THREADS: dict[tuple[Work, bool], int] = {
    ("move", False): 4,
    ("move", True): 2,
    ("deal", False): 2,
    ("deal", True): 1,
    ("bots", False): 3,
    ("bots", True): 1,
}


class Tables:
    def __init__(self, settings: Settings, referee: Referee) -> None:
        url = database_url(settings.database)
        self.settings = settings
        self.referee = referee
        self.rng = SystemRandom()
        self.store = Store(url)
        self.clock = Clock(partial(self.ask, self.store.beat), max(absence(settings.away_seconds), _MINUTE))
        self.listeners: list[Callable[[Table], None]] = []
        self._url = url
        self._database = ThreadPoolExecutor(CONNECTIONS, "database")
        self._threads = {kind: ThreadPoolExecutor(count, kind[0]) for kind, count in _THREADS.items()}
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._creating = asyncio.Lock()

    async def prepare(self) -> None:
        warn_of_old_sqlite(self._url, self.settings.workers)
        with suppress(ProblemError):  # the word routes need no database, and the store tries again at each use
            self.clock.pulse = await self.ask(self.store.pulse)

    def close(self) -> None:
        for threads in (self._database, *self._threads.values()):
            threads.shutdown(wait=False, cancel_futures=True)
        self.store.close()

    @property
    def oldest(self) -> float:
        """A table that no person has changed since this time has expired."""
        return time.time() - self.settings.idle_hours * _HOUR

    def moment(self) -> Moment:
        return Moment(self.clock.now(), self.settings.away_seconds, self.referee, self.rng)

    async def count_live(self) -> int:
        """The tables that have not expired, over all servers."""
        return await self.ask(self.store.count_open, self.oldest)

    async def ask(self, method: Callable[..., _Result], *arguments: Any) -> _Result:
        """Call a method of the store."""
        with _as_problems():
            async with asyncio.timeout(_DATABASE_SECONDS):
                return await _run_in(self._database, method, *arguments)

    async def work_out(self, kind: Work, house_size: int, work: Callable[[], _Result]) -> _Result:
        with _as_problems():
            return await _run_in(self._threads[kind, house_size > _LARGE_HOUSE], work)

    async def get(self, table_id: str) -> Table:
        return (await self._read(table_id))[0]

    async def shown_to(self, table: Table, token_hash: str | None) -> Table:
        """The table as it is about to be shown: the clock is wound, and the seat has been heard from."""
        with suppress(ProblemError):  # a table can still be looked at when nothing can be stored
            await self.clock.wind()
            seat = table.find_seat(token_hash)
            if seat is not None and minded_seats(table) and heard_from(table, seat, self.moment()) is not table:
                return await self.change(
                    table.id, lambda t, m: heard_from(t, t.seat_of(token_hash), m), is_active=False
                )
        return table

    async def _read(self, table_id: str, key_hash: str = "") -> tuple[Table, str | None]:
        if _TABLE_ID.fullmatch(table_id):
            table, move_hash = await self.ask(self.store.read, table_id, self.oldest, key_hash)
            if table is not None:
                return table, move_hash
        detail = f"There is no such table. Tables expire after {self.settings.idle_hours:g} idle hours."
        raise ProblemError(404, "no_such_table", detail)

    async def create(
        self, lay_out: Callable[[Moment], Table], house_size: int, client: str, key: RequestKey | None
    ) -> Table:
        """Under a key that was used before, it returns the table that was made then."""
        if key is not None and (made := await self.ask(self.store.made_with, key, self.oldest)):
            return made
        await self._require_room(client)
        table = await self.work_out("deal", house_size, lambda: lay_out(self.moment()))
        async with _in_turn(self._creating):
            await self._require_room(client)
            if await self.ask(self.store.add, table, client, key):
                return table
        if made := await self.ask(self.store.made_with, key, self.oldest):
            return made
        raise key_reused()  # by a table that has expired and is about to be deleted

    async def _require_room(self, client: str) -> None:
        everyones, theirs = await self.ask(self.store.counts, self.oldest, client, time.time() - _HOUR)
        later = {"Retry-After": "600"}
        if theirs >= (most := self.settings.tables_per_client):
            raise ProblemError(429, "too_many_new_tables", f"A client may make {most:,} tables an hour.", later)
        if everyones >= (most := self.settings.max_tables):
            raise ProblemError(429, "too_many_tables", f"The server is at its limit of {most:,} open tables.", later)

    async def change(
        self,
        table_id: str,
        action: Action,
        key: RequestKey | None = None,
        *,
        kind: Work = "move",
        house_size: int = 0,
        is_active: bool = True,
    ) -> Table:
        """Returns once the change is stored. Under a key that was used before, it returns the table unchanged.

        `house_size` is that of a house which the action brings. Only an active change puts off the table's expiry.
        """
        async with _in_turn(self._turns.setdefault(table_id, asyncio.Lock())):
            for attempt in range(_MOST_TRIES):
                table, move_hash = await self._read(table_id, key.key_hash if key else "")
                await self.clock.wind()
                if key is not None and move_hash is not None:
                    if move_hash != key.body_hash:
                        raise key_reused()
                    return table
                size = max(house_size, table.house.size)
                changed = await self.work_out(kind, size, partial(self._after, table, action))
                if changed is table:
                    return table
                active_at = time.time() if is_active else table.active_at
                changed = replace(changed, revision=table.revision + 1, active_at=active_at)
                if await self.ask(self.store.replace, changed, table.revision, key):
                    for listener in self.listeners:
                        listener(changed)
                    return changed
                await asyncio.sleep(self.rng.uniform(0, 0.002 * attempt))
        raise _busy()

    def _after(self, table: Table, action: Action) -> Table:
        moment = self.moment()
        return action(on_time(table, moment), moment)


@contextmanager
def _as_problems() -> Iterator[None]:
    try:
        yield
    except (DatabaseDownError, TimeoutError):
        raise _database_down() from None
    except UnreadableTableError as error:
        raise ProblemError(503, "unreadable_table", str(error)) from None
    except TooFewWordsError as error:
        raise ProblemError(422, "too_few_words", str(error)) from None
    except games.MoveError as error:
        more: dict[str, Any] = {} if error.verdict is None else {"verdict": error.verdict.to_dict()}
        if error.code is games.Refusal.WORD_REFUSED:
            more["can_insist"] = error.can_insist
        status = 422 if isinstance(error, games.MalformedMoveError) else 409
        raise ProblemError(status, error.code.value, str(error), None, **more) from None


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
