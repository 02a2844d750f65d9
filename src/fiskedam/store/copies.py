"""Whole copies of the data: a backup, or a move to PostgreSQL."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, LargeBinary, Table, cast, func, insert, select

from fiskedam.store.database import FILE_NAME, describe, explained, is_damage
from fiskedam.store.errors import StoreError
from fiskedam.store.schema import metadata


def back_up(source: Engine, folder: Path) -> None:
    """Make `folder` a data folder that holds SQLite data as it stood at one instant."""
    target, unfinished = folder / FILE_NAME, folder / f"{FILE_NAME}.unfinished"
    try:
        if target.exists() or (folder / f"{FILE_NAME}-wal").exists():
            raise StoreError(f"{folder} already holds Fiskedam data. Choose a new folder.")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        unfinished.unlink(missing_ok=True)
        try:
            with closing(source.raw_connection()) as original:
                original.cursor().execute("VACUUM INTO :path", {"path": str(unfinished)})
            with unfinished.open("r+b") as copy:
                os.fsync(copy.fileno())  # Older SQLite leaves that to the caller.
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        if is_damage(error):
            with explained(source, "read"):
                raise
        cause = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"Cannot write a backup to {folder}: {cause}. Try another.") from error


def copy_all(source: Engine, target: Engine) -> dict[str, int]:
    """Copy every row into an empty database in one transaction, and count them by table."""
    counts = {}
    with explained(target, "copy to"), target.begin() as writing:
        for table in metadata.sorted_tables:
            if writing.scalar(select(func.count()).select_from(table)):
                raise StoreError(f"There is already data in {describe(target)}. Use an empty one.")
            counts[table.name] = 0
            for rows in _batches(source, table):
                writing.execute(insert(table), rows)
                counts[table.name] += len(rows)
    return counts


def _batches(source: Engine, table: Table) -> Iterator[list[dict[str, Any]]]:
    # SQLite lets a damaged body be text, and one such row must not keep the other tables back.
    columns = [
        cast(column, LargeBinary) if isinstance(column.type, LargeBinary) else column
        for column in table.columns
    ]
    with explained(source, "read"), source.connect() as connection:
        for rows in connection.execute(select(*columns)).mappings().partitions(1000):
            yield [dict(row) for row in rows]
