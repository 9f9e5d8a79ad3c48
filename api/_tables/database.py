"""Connections to SQLite or PostgreSQL, and the migrations that bring either up to date."""

import logging
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from lexicon._files.folders import data_folder
from lexicon._model.errors import BadCallError

from .codec import damaged

_log = logging.getLogger("uvicorn.error")
_Result = TypeVar("_Result")

CONNECTIONS = 8
_SECONDS_TO_CONNECT = 3
_MIGRATION_LOCK = 0x4C455849  # any number that other users of the database are unlikely to choose
_SAFE_SQLITE = (3, 51, 3)
_NOT_UTF8 = "22021"  # PostgreSQL's code for it
_QUIET_SECONDS = 10  # without a failure, before the database is said to work again
# A server that hangs in mid-write must not keep a table locked from the others. PgBouncer passes on no session setting.
_BEGIN = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'"}


class DatabaseDownError(Exception):
    pass


def database_url(setting: str) -> URL:
    if not setting:
        return URL.create("sqlite", database=str(data_folder() / "tables.sqlite"))
    try:
        url = make_url(setting)
        backend = url.drivername.partition("+")[0]
        if backend in ("postgresql", "postgres"):
            return url.set(drivername="postgresql+psycopg")
        if backend == "sqlite" and url.database not in (None, "", ":memory:"):
            return url.set(drivername="sqlite")
    except (ArgumentError, ValueError):
        pass
    raise BadCallError("--database takes postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE.")


def warn_of_old_sqlite(url: URL, workers: int) -> None:
    if url.drivername == "sqlite" and workers > 1 and sqlite3.sqlite_version_info < _SAFE_SQLITE:
        _log.warning(
            "SQLite before 3.51.3 can, rarely, corrupt a database that several processes write to, and this is %s. "
            "Use one worker, a newer SQLite, or PostgreSQL.",
            sqlite3.sqlite_version,
        )


def open_engine(url: URL) -> Engine:
    """No connection is made yet. Outside `transaction`, each statement commits at once, which saves round trips."""
    shared: dict[str, Any] = {
        "isolation_level": "AUTOCOMMIT",
        "hide_parameters": True,  # from errors: they hold secret words
        "pool_size": CONNECTIONS,
        "max_overflow": 0,
    }
    if url.drivername != "sqlite":
        defaults = {
            "connect_timeout": _SECONDS_TO_CONNECT,
            "keepalives_idle": 10,
            "tcp_user_timeout": 10_000,
            "client_encoding": "utf8",  # or a SQL_ASCII database gives bytes
        }
        unset = {name: value for name, value in defaults.items() if name not in url.query}
        try:
            # Nothing is prepared: behind PgBouncer the next statement may go to another session.
            return create_engine(url, connect_args=unset | {"prepare_threshold": None}, **shared)
        except ImportError:
            raise BadCallError(
                "PostgreSQL's client library is missing, as its driver has no ready-made build for this platform. "
                "Install libpq (libpq5 on Debian), or leave out --database to use SQLite."
            ) from None
    engine = create_engine(url, connect_args={"timeout": _SECONDS_TO_CONNECT}, **shared)

    @event.listens_for(engine, "do_connect")
    def create_privately(*_: Any) -> None:
        path = Path(str(url.database))
        if not path.exists():  # opening and closing a file that SQLite has open would drop SQLite's locks on it
            path.parent.mkdir(parents=True, exist_ok=True)
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))

    @event.listens_for(engine, "connect")
    def make_durable(connection: Any, _: Any) -> None:
        # sqlite3's own error for a text that is not UTF-8 quotes it, and fails every row of the query.
        connection.text_factory = lambda data: data.decode(errors="replace")
        _switch_to_wal(connection)
        for pragma in ("synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}").close()

    return engine


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """When two processes do this to a new file together, SQLite refuses one at once, whatever its timeout."""
    deadline = time.monotonic() + _SECONDS_TO_CONNECT
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL").close()
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    """If the block fails, the pool rolls back as it takes the connection in."""
    connection.exec_driver_sql(_BEGIN[connection.dialect.name])
    yield
    connection.exec_driver_sql("COMMIT")


def migrate(engine: Engine) -> None:
    """Under a lock and in one transaction, so that servers may start together and be killed at any moment."""
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with engine.connect() as connection, transaction(connection):
        if engine.dialect.name != "sqlite":
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


class Database:
    """Runs work on a connection, once the schema is up to date. It raises `DatabaseDownError` if the database fails."""

    def __init__(self, url: URL) -> None:
        self._engine = open_engine(url)
        self._migrated = False
        self._migrating = threading.Lock()
        self._failed_at: float | None = None
        # SQLite has one writer, and makes the others sleep and retry; a queue is quicker and fair.
        self._writer: AbstractContextManager[object] = threading.Lock() if url.drivername == "sqlite" else nullcontext()

    def close(self) -> None:
        self._engine.dispose()

    def read(self, work: Callable[[Connection], _Result]) -> _Result:
        with self._watched():
            try:
                return self._run(work)
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
            return self._run(work)  # the database restarted, and the pool has now been renewed

    def write(self, work: Callable[[Connection], _Result]) -> _Result:
        with self._watched(), self._writer:
            return self._run(work)

    def _run(self, work: Callable[[Connection], _Result]) -> _Result:
        with self._engine.connect() as connection:
            return work(connection)

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Log when the database goes and when it is back. On a full disk, reads succeed between the failures."""
        try:
            self._migrate()
            yield
        except (SQLAlchemyError, OSError, CommandError) as error:
            if getattr(getattr(error, "orig", None), "sqlstate", None) == _NOT_UTF8:
                raise damaged() from None
            was_up, self._failed_at = self._failed_at is None, time.monotonic()
            if was_up:
                _log.error("The database fails, so table routes answer 503: %s", _cause(error))
            raise DatabaseDownError from None
        if (failed_at := self._failed_at) is not None and time.monotonic() - failed_at > _QUIET_SECONDS:
            self._failed_at = None
            _log.warning("The database works again.")

    def _migrate(self) -> None:
        if not self._migrated:
            with self._migrating:
                if not self._migrated:
                    migrate(self._engine)
                    self._migrated = True


def _cause(error: Exception) -> str:
    if isinstance(error, CommandError):
        return "its schema is from a later release of Lexicon"
    # Only the first line: PostgreSQL's later ones may quote a row.
    return str(getattr(error, "orig", None) or error).partition("\n")[0] or type(error).__name__
