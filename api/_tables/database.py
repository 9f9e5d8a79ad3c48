"""Connections to SQLite or PostgreSQL, and the migrations that bring either up to date."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError

from lexicon._files.folders import data_folder
from lexicon._model.errors import BadCallError

CONNECTIONS = 8
_SECONDS_TO_CONNECT = 3
_MIGRATION_LOCK = 0x4C455849  # any number that other users of the database are unlikely to choose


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
            # A server that hangs in mid-write must not keep a table locked from the others.
            "options": "-c idle_in_transaction_session_timeout=10s",
        }
        unset = {name: value for name, value in defaults.items() if name not in url.query}
        return create_engine(url, connect_args=unset, **shared)
    engine = create_engine(url, connect_args={"timeout": _SECONDS_TO_CONNECT}, **shared)

    @event.listens_for(engine, "do_connect")
    def create_privately(*_: Any) -> None:
        path = Path(str(url.database))
        if not path.exists():  # opening and closing a file that SQLite has open would drop SQLite's locks on it
            path.parent.mkdir(parents=True, exist_ok=True)
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))

    @event.listens_for(engine, "connect")
    def make_durable(connection: Any, _: Any) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}").close()

    return engine


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    """If the block fails, the pool rolls back as it takes the connection in."""
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.dialect.name == "sqlite" else "BEGIN")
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
