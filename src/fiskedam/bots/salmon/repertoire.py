"""Which cards of the pack a bot can guess and draw. Asking does not load the network."""

from functools import cache

from fiskedam.cards.pack import Motif, load_pack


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


@cache
def motifs_by_word() -> dict[str, Motif]:
    """The card for each of the network's words."""
    return {motif.sketch: motif for motif in load_pack() if motif.sketch}
