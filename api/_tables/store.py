"""Tables in the database. Every method blocks, and raises `DatabaseDownError` if the database fails.

A table is replaced only if its revision is still the one that was read. That orders simultaneous changes across any
number of servers, with no lock held while a bot thinks.
"""

import json
import time
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from lexicon import House

from .codec import UnreadableTableError, changing_columns, damaged, house_from, table_from
from .database import Database, transaction
from .houses import ParsedHouses, digest_of
from .schema import MOVE_KEYS, PULSE, TABLES
from .table import RequestKey, Table

_ROW = (
    *(TABLES.c[name] for name in ("id", "revision", "active_at", "state", "house_digest")),
    sa.case((TABLES.c.house_digest.is_(None), TABLES.c.house)).label("house"),
)
_IS_OPEN = TABLES.c.active_at >= sa.bindparam("oldest")
_IS_IT = TABLES.c.id == sa.bindparam("table")
_READ = (
    sa.select(*_ROW, MOVE_KEYS.c.move_hash)
    .outerjoin(MOVE_KEYS, (MOVE_KEYS.c.table_id == TABLES.c.id) & (MOVE_KEYS.c.key_hash == sa.bindparam("key")))
    .where(_IS_IT, _IS_OPEN)
)
_REPLACE = TABLES.update().where(_IS_IT, TABLES.c.revision == sa.bindparam("read"))
# The ids go as one JSON value: a parameter for each would cost more than the query.
_IS_LISTED = {
    "sqlite": sa.text("id IN (SELECT value FROM json_each(:ids))"),
    "postgresql": sa.text("id = ANY(ARRAY(SELECT json_array_elements_text(CAST(:ids AS json))))"),
}
_SOONEST = (
    sa.select(TABLES.c.id, TABLES.c.due_at)
    .where(TABLES.c.due_at < 1e18)  # neither null nor, in a damaged row of SQLite's, text
    .order_by(TABLES.c.due_at)
    .limit(sa.bindparam("most"))
)
_COUNT = sa.select(sa.func.count()).select_from(TABLES)


class Pulse(NamedTuple):
    beat_at: float  # by the wall clock
    lost: float  # seconds, in all outages so far


def _pulse(connection: sa.Connection) -> Pulse:
    return Pulse(*connection.execute(sa.select(PULSE.c.beat_at, PULSE.c.lost)).one())


class Store:
    def __init__(self, url: sa.URL) -> None:
        self._database = Database(url)
        is_listed = _IS_LISTED[url.get_backend_name()]
        self._revisions = sa.select(TABLES.c.id, TABLES.c.revision).where(is_listed)
        self._listed = sa.select(*_ROW).where(is_listed)
        self._houses = ParsedHouses()

    def close(self) -> None:
        self._database.close()

    def read(self, table_id: str, oldest: float, key_hash: str = "") -> tuple[Table | None, str | None]:
        """The table, unless idle since before `oldest`, and the hash of the move made under this key, if any."""
        values = {"table": table_id, "oldest": oldest, "key": key_hash}
        row = self._database.read(lambda connection: connection.execute(_READ, values).mappings().first())
        return (None, None) if row is None else (table_from(row, self._house), row["move_hash"])

    def made_with(self, key: RequestKey, oldest: float) -> Table | None:
        query = sa.select(*_ROW).where(TABLES.c.create_key == key.key_hash, _IS_OPEN)
        row = self._database.read(lambda connection: connection.execute(query, {"oldest": oldest}).mappings().first())
        return None if row is None else table_from(row, self._house)

    def house_json(self, table_id: str) -> str:
        query = sa.select(TABLES.c.house, TABLES.c.house_digest).where(_IS_IT)
        row = self._database.read(lambda connection: connection.execute(query, {"table": table_id}).first())
        if row is None or not isinstance(row[0], str) or row[1] not in (None, digest_of(row[0])):
            raise damaged()
        return row[0]

    def _house(self, table_id: str, digest: str) -> House:
        """If the house has changed since the table was read, so has the revision, and nothing will be stored."""
        house = self._houses.get(digest)
        if house is None:
            house = house_from(text := self.house_json(table_id))
            self._houses.keep(digest_of(text), house)
        return house

    def replace(self, table: Table, read_revision: int, key: RequestKey | None) -> bool:
        """False, with nothing stored, if the table has changed since it was read."""
        values = changing_columns(table) | {"table": table.id, "read": read_revision}

        def write(connection: sa.Connection) -> bool:
            with nullcontext() if key is None else transaction(connection):
                replaced = connection.execute(_REPLACE, values).rowcount == 1
                if replaced and key is not None:
                    used = {"table_id": table.id, "key_hash": key.key_hash, "move_hash": key.body_hash}
                    connection.execute(MOVE_KEYS.insert(), used)
            return replaced

        return self._database.write(write)

    def add(self, table: Table, client: str, key: RequestKey | None = None) -> bool:
        """False, with nothing stored, if a table was made under this key already."""
        fixed = {"id": table.id, "client": client, "created_at": table.active_at, "create_key": key and key.key_hash}

        def write(connection: sa.Connection) -> bool:
            try:
                connection.execute(TABLES.insert(), changing_columns(table) | fixed)
            except IntegrityError:
                return False
            return True

        self._houses.keep(table.house.digest, table.house.rules())
        return self._database.write(write)

    def count_open(self, oldest: float) -> int:
        return self._database.read(lambda c: c.execute(_COUNT.where(_IS_OPEN), {"oldest": oldest}).scalar_one())

    def counts(self, oldest: float, client: str, since: float) -> tuple[int, int]:
        """How many tables are open, and how many this client has made since then."""
        both = sa.select(
            _COUNT.where(_IS_OPEN).scalar_subquery(),
            _COUNT.where(TABLES.c.client == client, TABLES.c.created_at >= since).scalar_subquery(),
        )
        everyones, theirs = self._database.read(lambda connection: connection.execute(both, {"oldest": oldest}).one())
        return everyones, theirs

    def changed(self, revisions: Mapping[str, int]) -> dict[str, Table | None]:
        """The tables that are no longer at these revisions; None for one that is gone or unreadable."""
        ids = {"ids": json.dumps(list(revisions))}
        stored = dict(self._database.read(lambda connection: connection.execute(self._revisions, ids).all()))
        found: dict[str, Table | None] = {i: None for i, known in revisions.items() if stored.get(i) != known}
        return found | self._tables(list(found)) if found else {}

    def _tables(self, table_ids: list[str]) -> dict[str, Table]:
        ids, tables = {"ids": json.dumps(table_ids)}, {}
        try:
            rows = self._database.read(lambda connection: connection.execute(self._listed, ids).mappings().all())
        except UnreadableTableError:  # PostgreSQL refuses to send a damaged row, and with it the rest
            singly = [self._tables([table_id]) for table_id in table_ids if len(table_ids) > 1]
            return {table_id: table for each in singly for table_id, table in each.items()}
        for row in rows:
            with suppress(UnreadableTableError):
                tables[row["id"]] = table_from(row, self._house)
        return tables

    def soonest_due(self, most: int) -> list[tuple[str, float]]:
        return self._database.read(lambda c: [(row[0], row[1]) for row in c.execute(_SOONEST, {"most": most})])

    def postpone(self, table_id: str, until: float) -> None:
        update = TABLES.update().where(TABLES.c.id == table_id).values(due_at=until)
        self._database.write(lambda connection: connection.execute(update))

    def delete_idle(self, oldest: float) -> None:
        idle = TABLES.delete().where(TABLES.c.active_at < oldest)
        self._database.write(lambda connection: connection.execute(idle))

    def pulse(self) -> Pulse:
        return self._database.read(_pulse)

    def beat(self, unless_within: float, outage: float) -> Pulse:
        """Show that moves can be stored, unless another server just has. A gap longer than `outage` is time lost."""

        def write(connection: sa.Connection) -> Pulse:
            now = time.time()
            gap = now - PULSE.c.beat_at
            lost = PULSE.c.lost + sa.case((gap > outage, gap), else_=0.0)
            connection.execute(PULSE.update().where(gap > 0).values(beat_at=now, lost=lost))
            return _pulse(connection)

        pulse = self.pulse()
        return pulse if time.time() - pulse.beat_at < unless_within else self._database.write(write)
