"""`fiskedam replay`"""

import json
import sys
from pathlib import Path
from typing import BinaryIO

import click

from fiskedam.cli._records import documents, error_line, error_words
from fiskedam.core.refusal import Refusal
from fiskedam.games.wishes.record import last_state, read_record, states_of
from fiskedam.games.wishes.telling import story, summary


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print one summary line a record.")
def command(file: str, as_json: bool) -> None:
    """Replay wishes records: one JSON document, or one a line. FILE may be - for standard input."""
    records = faults = 0
    with _opened(file) as stream:
        for records, document in enumerate(documents(stream), 1):
            try:
                record = read_record(document)
                if as_json:
                    click.echo(json.dumps(summary(last_state(record))))
                else:
                    told = "\n".join(story(list(states_of(record)), record.players))
                    click.echo("\n" * (records > 1) + _printable(told))
            except Refusal as refusal:
                faults += 1
                if as_json:
                    click.echo(error_line(refusal))
                click.echo(error_words(records, refusal), err=True)
    if not records:
        raise click.ClickException("The input is empty: it holds no record.")
    if faults:
        sys.exit(1)


def _opened(file: str) -> BinaryIO:
    try:
        return sys.stdin.buffer if file == "-" else Path(file).open("rb")
    except OSError as error:
        raise click.ClickException(f"Cannot read {file}: {error.strerror}.") from error


def _printable(text: str) -> str:
    """A name may have letters that the terminal's encoding lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)
