"""The `--think` option."""

from math import isfinite

import click


def finite(context: click.Context, parameter: click.Parameter, seconds: float) -> float:
    if not isfinite(seconds):
        raise click.BadParameter("it must be a number of seconds.")
    return seconds


think_option = click.option(
    "--think",
    type=click.FloatRange(min=0, max=60),
    default=1.0,
    show_default=True,
    metavar="SECONDS",
    callback=finite,
    help="The most time a move may take.",
)
