"""The database's tables as the latest migration leaves them."""

import sqlalchemy as sa

SCHEMA = sa.MetaData()
TABLES = sa.Table(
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
    sa.Column("house_digest", sa.String(80)),
    sa.Column("create_key", sa.String(64), index=True, unique=True),
    sa.Index("ix_lexicon_tables_client", "client", "created_at"),
)
MOVE_KEYS = sa.Table(
    "lexicon_move_keys",
    SCHEMA,
    sa.Column("table_id", sa.String(32), sa.ForeignKey(TABLES.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("key_hash", sa.String(64), primary_key=True),
    sa.Column("move_hash", sa.String(64), nullable=False),
)
PULSE = sa.Table(
    "lexicon_pulse",
    SCHEMA,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("beat_at", sa.Double, nullable=False),
    sa.Column("lost", sa.Double, nullable=False),
)
