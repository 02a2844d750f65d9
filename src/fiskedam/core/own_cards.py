"""Cards that players made themselves."""

from msgspec import Struct

from fiskedam.core.ink import Mark


class OwnCard(Struct, frozen=True):
    id: str
    name: str
    also: tuple[str, ...]
    picture: tuple[Mark, ...]  # Empty for a card from a list.
