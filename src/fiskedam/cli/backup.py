"""`fiskedam backup`"""

from pathlib import Path

import click

from fiskedam.cli.data import data_option, database_option, opened
from fiskedam.store.copies import back_up


@click.command("backup")
@click.argument("folder", type=click.Path(path_type=Path))
@data_option
@database_option
def command(folder: Path, data: Path, database: str | None) -> None:
    """Copy the data into a new FOLDER, even while games run."""
    if database:
        raise click.ClickException("Back up a PostgreSQL database with its own pg_dump.")
    with opened(data) as engine:
        back_up(engine, folder)
    click.echo(f'Copied. To restore it, run: fiskedam serve --data "{folder}"')
