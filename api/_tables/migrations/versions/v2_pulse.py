"""The servers' pulse, each house's digest, and the idempotency key that made a table."""

import time

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("lexicon_tables", sa.Column("house_digest", sa.String(80)))
    op.add_column("lexicon_tables", sa.Column("create_key", sa.String(64)))
    op.create_index("ix_lexicon_tables_create_key", "lexicon_tables", ["create_key"], unique=True)
    op.create_table(
        "lexicon_pulse",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("beat_at", sa.Double, nullable=False),
        sa.Column("lost", sa.Double, nullable=False),
    )
    # The last change is the last sign of the old servers' life, so the stop for this upgrade is given back too.
    first_beat = "SELECT 1, coalesce(max(active_at), :now), 0 FROM lexicon_tables WHERE active_at < :now"
    op.execute(sa.text(f"INSERT INTO lexicon_pulse {first_beat}").bindparams(now=time.time()))
