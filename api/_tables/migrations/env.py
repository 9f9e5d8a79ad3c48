"""Alembic runs this, on the connection that `database.migrate` hands it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table="lexicon_schema")
context.run_migrations()
