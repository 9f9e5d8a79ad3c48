"""Tables in the database. Every method blocks, and raises `DatabaseDownError` if the database fails.

A table is replaced only if its revision is still the one that was read. That orders simultaneous changes across any
number of servers, with no lock held while a bot thinks.
"""

import json
import logging
import threading
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import NamedTuple, TypeVar

import sqlalchemy as sa
from alembic.util import CommandError
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from .codec import UnreadableTableError, changing_columns, house_column, table_from
from .database import migrate, open_engine, transaction
from .table import Table

_log = logging.getLogger("uvicorn.error")
_Result = TypeVar("_Result")

SCHEMA = sa.MetaData()
_tables = sa.Table(
    "lexicon_tables",
    SCHEMA,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("revision", sa.BigInteger, nullable=False),
    sa.Column("client", sa.String(64), nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("active_at", sa.Double, nullable=False, index=True),
    sa.Column("due_at", sa.Double, index=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("house", sa.Text, nullable=False),
    sa.Index("ix_lexicon_tables_client", "client", "created_at"),
)
_keys = sa.Table(
    "lexicon_move_keys",
    SCHEMA,
    sa.Column("table_id", sa.String(32), sa.ForeignKey(_tables.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("key_hash", sa.String(64), primary_key=True),
    sa.Column("move_hash", sa.String(64), nullable=False),
)

_READ = (
    sa.select(_tables, _keys.c.move_hash)
    .outerjoin(_keys, (_keys.c.table_id == _tables.c.id) & (_keys.c.key_hash == sa.bindparam("key")))
    .where(_tables.c.id == sa.bindparam("table"), _tables.c.active_at >= sa.bindparam("oldest"))
)
_REPLACE = _tables.update().where(_tables.c.id == sa.bindparam("table"), _tables.c.revision == sa.bindparam("read"))
# The ids go as one JSON value: a parameter for each would cost more than the query.
_IS_LISTED = {
    "sqlite": sa.text("id IN (SELECT value FROM json_each(:ids))"),
    "postgresql": sa.text("id = ANY(ARRAY(SELECT json_array_elements_text(CAST(:ids AS json))))"),
}
_SOONEST = (
    sa.select(_tables.c.id, _tables.c.due_at)
    .where(_tables.c.due_at.is_not(None))
    .order_by(_tables.c.due_at)
    .limit(sa.bindparam("most"))
)


class DatabaseDownError(Exception):
    pass


class MoveKey(NamedTuple):
    key_hash: str
    move_hash: str


class Store:
    def __init__(self, url: sa.URL) -> None:
        self._engine = open_engine(url)
        is_listed = _IS_LISTED[self._engine.dialect.name]
        self._revisions = sa.select(_tables.c.id, _tables.c.revision).where(is_listed)
        self._listed = sa.select(_tables).where(is_listed)
        self._migrated = False
        self._migrating = threading.Lock()
        self._fault = ""
        # SQLite has one writer, and makes the others sleep and retry; a queue is quicker and fair.
        self._writer: AbstractContextManager[object] = threading.Lock() if url.drivername == "sqlite" else nullcontext()

    def close(self) -> None:
        self._engine.dispose()

    def prepare(self) -> None:
        self._run(lambda _: None)

    def read(self, table_id: str, oldest: float, key_hash: str = "") -> tuple[Table | None, str | None]:
        """The table, unless idle since before `oldest`, and the hash of the move made under this key, if any."""
        values = {"table": table_id, "oldest": oldest, "key": key_hash}
        row = self._run(lambda connection: connection.execute(_READ, values).mappings().first())
        return (None, None) if row is None else (table_from(row), row["move_hash"])

    def replace(self, table: Table, read_revision: int, key: MoveKey | None) -> bool:
        """False, with nothing stored, if the table has changed since it was read."""
        values = changing_columns(table) | {"table": table.id, "read": read_revision}

        def write(connection: sa.Connection) -> bool:
            with nullcontext() if key is None else transaction(connection):
                replaced = connection.execute(_REPLACE, values).rowcount == 1
                if replaced and key is not None:
                    connection.execute(_keys.insert(), {"table_id": table.id, **key._asdict()})
            return replaced

        return self._run(write, writes=True)

    def add(self, table: Table, client: str) -> None:
        fixed = {"id": table.id, "client": client, "created_at": table.active_at, "house": house_column(table)}
        self._run(lambda connection: connection.execute(_tables.insert(), changing_columns(table) | fixed), writes=True)

    def counts(self, oldest: float, client: str, since: float) -> tuple[int, int]:
        """How many tables are open, and how many this client has made since then."""
        count = sa.select(sa.func.count()).select_from(_tables)
        both = sa.select(
            count.where(_tables.c.active_at >= oldest).scalar_subquery(),
            count.where(_tables.c.client == client, _tables.c.created_at >= since).scalar_subquery(),
        )
        everyones, theirs = self._run(lambda connection: connection.execute(both).one())
        return everyones, theirs

    def changed(self, revisions: Mapping[str, int]) -> dict[str, Table | None]:
        """The tables that are no longer at these revisions; None for one that is gone or unreadable."""

        def read(connection: sa.Connection) -> dict[str, Table | None]:
            stored = dict(connection.execute(self._revisions, {"ids": json.dumps(list(revisions))}).all())
            found: dict[str, Table | None] = {i: None for i, known in revisions.items() if stored.get(i) != known}
            if found:
                for row in connection.execute(self._listed, {"ids": json.dumps(list(found))}).mappings().all():
                    with suppress(UnreadableTableError):
                        found[row["id"]] = table_from(row)
            return found

        return self._run(read)

    def soonest_due(self, most: int) -> list[tuple[str, float]]:
        return self._run(lambda connection: [(r[0], r[1]) for r in connection.execute(_SOONEST, {"most": most})])

    def postpone(self, table_id: str, until: float) -> None:
        update = _tables.update().where(_tables.c.id == table_id).values(due_at=until)
        self._run(lambda connection: connection.execute(update), writes=True)

    def delete_idle(self, oldest: float) -> None:
        idle = _tables.delete().where(_tables.c.active_at < oldest)
        self._run(lambda connection: connection.execute(idle), writes=True)

    def _run(self, work: Callable[[sa.Connection], _Result], *, writes: bool = False) -> _Result:
        try:
            self._migrate()
            result = self._write(work) if writes else self._read(work)
        except (SQLAlchemyError, OSError, CommandError) as error:
            self._report(_cause(error))
            raise DatabaseDownError from None
        self._report("")
        return result

    def _read(self, work: Callable[[sa.Connection], _Result], *, again: bool = True) -> _Result:
        try:
            with self._engine.connect() as connection:
                return work(connection)
        except DBAPIError as error:
            if again and error.connection_invalidated:  # the database restarted, and the pool has now been renewed
                return self._read(work, again=False)
            raise

    def _write(self, work: Callable[[sa.Connection], _Result]) -> _Result:
        with self._writer, self._engine.connect() as connection:
            return work(connection)

    def _migrate(self) -> None:
        if not self._migrated:
            with self._migrating:
                if not self._migrated:
                    migrate(self._engine)
                    self._migrated = True

    def _report(self, fault: str) -> None:
        """Log when the database goes and when it comes back, not at each of the failures between."""
        if fault and not self._fault:
            _log.error("The database fails, so table routes answer 503: %s", fault)
        elif self._fault and not fault:
            _log.warning("The database works again.")
        self._fault = fault


def _cause(error: Exception) -> str:
    if isinstance(error, CommandError):
        return "its schema is from a later release of Lexicon"
    # Only the first line: PostgreSQL's later ones may quote a row.
    return str(getattr(error, "orig", None) or error).partition("\n")[0] or type(error).__name__
