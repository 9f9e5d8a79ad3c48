"""Tables, and the idempotency keys of their moves."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "lexicon_tables",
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
    op.create_table(
        "lexicon_move_keys",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("lexicon_tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("key_hash", sa.String(64), primary_key=True),
        sa.Column("move_hash", sa.String(64), nullable=False),
    )
