"""Tables, their logs and ink, own cards and rescue tickets."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, LargeBinary, String

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("code", String, primary_key=True),
        Column("shelf", String, nullable=False),
        Column("clock_seq", Integer, nullable=False),
        Column("clock_ms", BigInteger, nullable=False),
    )
    op.create_table(
        "entries",
        Column("code", String, primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("game", Integer, nullable=False),
        Column("command", String),
        Column("stored_at", BigInteger, nullable=False),
        Column("body", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "ink",
        Column("code", String, primary_key=True),
        Column("game", Integer, primary_key=True),
        Column("sheet", Integer, primary_key=True),
        Column("start", Integer, primary_key=True),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "cards",
        Column("shelf", String, primary_key=True),
        Column("id", String, primary_key=True),
        Column("place", Integer, nullable=False),
        Column("stored_at", BigInteger, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "tickets",
        Column("digest", String, primary_key=True),
        Column("code", String, nullable=False),
        Column("expires_at", BigInteger, nullable=False),
    )
