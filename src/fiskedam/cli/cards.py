"""`fiskedam cards`: check a card list, or judge a guess."""

import json
import sys
from collections.abc import Iterator

import click
from msgspec import to_builtins

from fiskedam.cards.lists import MAX_LIST_BYTES, CardList, read_card_list
from fiskedam.core.players import LANGUAGES, Language
from fiskedam.games.salmon.judge import judge


@click.group()
def command() -> None:
    """Check a card list, or judge a guess."""


@command.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the cards as JSON.")
def check(file: str, as_json: bool) -> None:
    """Read a card list (.txt, .csv, .tsv or .xlsx) as a table would. - is standard input."""
    try:
        with click.open_file(file, "rb") as source:
            data = source.read(MAX_LIST_BYTES + 1)
    except OSError as error:
        raise click.FileError(file, error.strerror) from error
    found = read_card_list(data)
    if as_json:
        cards = to_builtins(found.cards)
        click.echo(json.dumps({"cards": cards, "skipped": found.skipped, "read_as": found.read_as}))
    else:
        _echo_text("\n".join(_listing(found)))
    for doubt in _doubts(found):
        click.echo(doubt, err=True)


@command.command("judge", context_settings={"ignore_unknown_options": True})
@click.option("--lang", type=click.Choice(LANGUAGES), required=True, help="The card's language.")
@click.argument("answer")
@click.argument("guess")
def judge_guess(lang: Language, answer: str, guess: str) -> None:
    """Print right, close or wrong for GUESS at a home-made card named ANSWER."""
    click.echo(judge([answer], guess, lang))


def _listing(found: CardList) -> Iterator[str]:
    for card in found.cards:
        yield f"{card.name} (also: {', '.join(card.also)})" if card.also else card.name
    count = "1 card" if len(found.cards) == 1 else f"{len(found.cards)} cards"
    yield f"\n{count}, read as a {'table' if found.read_as == 'table' else 'plain list'}."
    if found.skipped:
        yield f"Skipped as repeats: {', '.join(found.skipped)}"


def _doubts(found: CardList) -> Iterator[str]:
    if found.could_be_list:
        yield (
            "Read as a table: only what stands under the name heading is a card. "
            "If this is a plain list, move that word to its end."
        )
    if found.unread_sheets:
        yield f"Sheets with no name heading were left out: {', '.join(found.unread_sheets)}"


def _echo_text(text: str) -> None:
    # Redirected output on Windows has an encoding that lacks most letters.
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text.encode(encoding, "replace").decode(encoding))
