"""The options that say where the data is, shared by the commands that use it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from platformdirs import user_data_path
from sqlalchemy import Engine

from fiskedam.store.database import explained, open_database
from fiskedam.store.errors import StoreError

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    default=lambda: user_data_path("fiskedam", appauthor=False),
    envvar="FISKEDAM_DATA",
    show_envvar=True,
    metavar="DIR",
    help="The data folder. By default, the user's own.",
)
database_option = click.option(
    "--database",
    envvar="FISKEDAM_DATABASE",
    show_envvar=True,
    metavar="URL",
    help="A postgresql:// database, to use instead of the folder.",
)


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise click.ClickException(str(error)) from error


@contextmanager
def opened(data: Path, database: str | None = None, *, upgrade: bool = False) -> Iterator[Engine]:
    with plain_errors():
        engine = open_database(data, database, upgrade=upgrade)
        try:
            with explained(engine, "use"):
                yield engine
        finally:
            engine.dispose()
