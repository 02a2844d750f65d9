"""Opening SQLite or PostgreSQL, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from fiskedam.store.errors import StoreError
from fiskedam.store.schema import REVISIONS

FILE_NAME = "fiskedam.sqlite3"

# Without these, PostgreSQL would take two hours to free the tables of a machine that vanished.
_KEEPALIVES = (
    "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"
)
_MIGRATION_LOCK = 0x6669736B


def open_database(folder: Path, url: str | None = None, *, upgrade: bool = False) -> Engine:
    """Open the PostgreSQL database at `url`, or else the SQLite file in `folder`.

    Only with `upgrade` is it made or migrated. Data from a newer version is left untouched.
    """
    if not url and not upgrade and not (folder / FILE_NAME).exists():
        raise StoreError(f"There is no Fiskedam data in {folder}. Name its folder with --data.")
    engine = _postgres(url) if url else _sqlite(folder / FILE_NAME)
    try:
        with explained(engine, "open"):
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


@contextmanager
def explained(engine: Engine, verb: str) -> Iterator[None]:
    """Turn a driver's error into one that names the data and the cause."""
    try:
        yield
    except (DBAPIError, engine.dialect.loaded_dbapi.Error) as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise StoreError(f"Cannot {verb} {describe(engine)}: {cause}.") from error


def _sqlite(path: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)), paramstyle="named", hide_parameters=True
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # The driver's own transactions leave out reads and schema changes.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # A plain fsync is no promise on macOS.

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _postgres(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise StoreError("The database must be given as postgresql://USER:PASSWORD@HOST/NAME.")
    patience = {"connect_timeout": "10", "keepalives_idle": "5", "tcp_user_timeout": "15000"}
    url = url.set(drivername="postgresql+psycopg", query={**patience, **url.query})
    try:
        engine = create_engine(url, pool_pre_ping=True, hide_parameters=True)
    except ImportError as error:
        raise StoreError("PostgreSQL needs an extra. Install fiskedam[postgres].") from error

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(_KEEPALIVES)
        connection.commit()

    return engine


def _prepare(engine: Engine, upgrade: bool) -> None:
    with engine.begin() as connection:
        if not is_sqlite(engine):  # Processes that start together take turns.
            connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK}, 0)"))
        revision = _revision(connection)
        if revision is not None and revision not in REVISIONS:
            raise StoreError(
                f"A newer version of Fiskedam wrote {describe(engine)}. "
                "Nothing was changed. Upgrade Fiskedam to open it."
            )
        if revision != REVISIONS[-1]:
            if not upgrade:
                raise StoreError(f"Run `fiskedam serve` once to set up {describe(engine)}.")
            _migrate(connection)
    if upgrade and is_sqlite(engine):
        raw = engine.raw_connection()  # The journal mode cannot change inside a transaction.
        try:
            raw.cursor().execute("PRAGMA journal_mode = WAL")
        finally:
            raw.close()


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _migrate(connection: Connection) -> None:
    from alembic import command, config  # Slow to import, and seldom needed.

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "fiskedam.store:migrations")
    command.upgrade(settings, "head")
