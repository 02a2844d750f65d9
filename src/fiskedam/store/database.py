"""Opening SQLite or PostgreSQL, and bringing its schema up to date."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text
from sqlalchemy.exc import DBAPIError

from fiskedam.store import engines
from fiskedam.store.errors import StoreError
from fiskedam.store.schema import REVISIONS

FILE_NAME = "fiskedam.sqlite3"

_MIGRATION_LOCK = 0x6669736B
_DAMAGED = "The file is damaged. Serve from a backup, or from a new folder, with --data."
# By SQLite's error name, or PostgreSQL's SQLSTATE.
_ADVICE = {
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_NOTADB": _DAMAGED,
    "53200": "Each open table takes a lock: raise max_locks_per_transaction in PostgreSQL.",
    "42501": "Make the user in --database the owner of the database.",
}


def open_database(folder: Path, url: str | None = None, *, upgrade: bool = False) -> Engine:
    """Open the PostgreSQL database at `url`, or else the SQLite file in `folder`.

    Only with `upgrade` is it made or migrated. Data from a newer version is left untouched.
    """
    engine = engines.postgresql(url) if url else engines.sqlite(folder / FILE_NAME)
    try:
        with explained(engine, "open", "Check --database." if url else "Check --data."):
            if not url:
                _check_file(folder / FILE_NAME, upgrade)
            _prepare(engine, upgrade)
    except StoreError:
        engine.dispose()
        raise
    return engine


def is_sqlite(engine: Engine) -> bool:
    return engine.dialect.name == "sqlite"


def describe(engine: Engine) -> str:
    """Where the data is, without any password."""
    url = engine.url
    return str(url.database) if is_sqlite(engine) else f"the database {url.database!r}"


def is_damage(error: BaseException) -> bool:
    return _advice(error) == _DAMAGED


@contextmanager
def explained(engine: Engine, verb: str, usual_advice: str = "") -> Iterator[None]:
    """Turn a driver's error into one that names the data and the cause."""
    try:
        yield
    except (DBAPIError, engine.dialect.loaded_dbapi.Error) as wrapped:
        error = getattr(wrapped, "orig", wrapped)
        cause = str(error).strip().partition("\n")[0]  # Further lines may quote the row.
        message = f"Cannot {verb} {describe(engine)}: {cause}. {_advice(error) or usual_advice}"
        raise StoreError(message.strip()) from wrapped


def _advice(error: BaseException) -> str | None:
    return _ADVICE.get(getattr(error, "sqlite_errorname", "") or getattr(error, "sqlstate", ""))


def _check_file(file: Path, upgrade: bool) -> None:
    if not os.access(file, os.F_OK):
        if not upgrade:
            message = f"There is no Fiskedam data in {file.parent}. Name its folder with --data."
            raise StoreError(message)
    elif upgrade and not os.access(file, os.W_OK):
        # SQLite would open it all the same, and then refuse every move.
        raise StoreError(f"Cannot write to {file}. Make it writable, or choose another --data.")
    elif file.with_name(f"{file.name}-wal").exists():
        # A connection that may write folds a crashed server's log into the file as it closes.
        probe = engines.read_only_sqlite(file)
        try:
            with probe.connect() as connection:
                _revision(connection, str(file))
        finally:
            probe.dispose()


def _prepare(engine: Engine, upgrade: bool) -> None:
    with engine.begin() as connection:
        if not is_sqlite(engine):  # Processes that start together take turns.
            connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK}, 0)"))
        if _revision(connection, describe(engine)) != REVISIONS[-1]:
            if not upgrade:
                raise StoreError(f"Run `fiskedam serve` once to set up {describe(engine)}.")
            _migrate(connection)
    if upgrade and is_sqlite(engine):
        with closing(engine.raw_connection()) as raw:  # It cannot change inside a transaction.
            raw.cursor().execute("PRAGMA journal_mode = WAL")


def _revision(connection: Connection, where: str) -> str | None:
    """None if there is no data yet. One that this version does not know is refused."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is None or revision in REVISIONS:
        return revision
    if len(revision) != len(REVISIONS[0]) or not revision.isdigit():
        raise StoreError(f"Another program keeps its data in {where}. Give Fiskedam its own.")
    raise StoreError(
        f"A newer version of Fiskedam wrote {where}. "
        "Nothing was changed. Upgrade Fiskedam to open it."
    )


def _migrate(connection: Connection) -> None:
    from alembic import command, config  # Slow to import, and seldom needed.

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "fiskedam.store:migrations")
    command.upgrade(settings, "head")
