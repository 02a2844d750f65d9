"""The database as the newest migration leaves it. Bodies are JSON, and times are Unix seconds."""

from sqlalchemy import BigInteger, Column, Integer, LargeBinary, MetaData, String, Table

REVISIONS = ("0001",)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", String, primary_key=True),
    Column("shelf", String, nullable=False),  # Whose own cards it plays with.
    # Game time, stored while the sand runs. It holds while `clock_seq` is the last entry.
    Column("clock_seq", Integer, nullable=False),
    Column("clock_ms", BigInteger, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    # A second writer would repeat a number, so the key is also a fence.
    Column("code", String, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("game", Integer, nullable=False),  # The latest game to have begun.
    Column("command", String),
    Column("stored_at", BigInteger, nullable=False),
    Column("body", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

ink = Table(
    "ink",
    metadata,
    Column("code", String, primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("sheet", Integer, primary_key=True),
    Column("start", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

cards = Table(
    "cards",
    metadata,
    Column("shelf", String, primary_key=True),
    Column("id", String, primary_key=True),
    Column("place", Integer, nullable=False),
    Column("stored_at", BigInteger, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

tickets = Table(
    "tickets",
    metadata,
    Column("digest", String, primary_key=True),
    Column("code", String, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
)
