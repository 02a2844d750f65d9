"""Which cards of the pack a bot can guess and draw. Asking does not load the network."""

from functools import cache

from fiskedam.cards.pack import load_pack


@cache
def guessable() -> frozenset[str]:
    return frozenset(motif.code for motif in load_pack() if motif.sketch)


@cache
def drawable() -> frozenset[str]:
    return guessable()


@cache
def mutual() -> frozenset[str]:
    """The cards that one bot can guess from another's drawing."""
    return drawable() & guessable()
