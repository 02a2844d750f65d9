"""What the player in turn is offered, and why the rest is not on offer."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from fiskedam.games.wishes.actions import (
    KEEP,
    MOVE_BUYER,
    SELL,
    SELL_ALL,
    TO_HEAP,
    WISH,
    Action,
    legal_actions,
)
from fiskedam.games.wishes.moves import Keep, Move, Sell, Wish, why_not
from fiskedam.games.wishes.pieces import CARDS, KIND_OF, OCEAN_SIZE, SPECIES, Kind, Rules, Species
from fiskedam.games.wishes.position import BAIT, BUYERS, CLOSED, OCEAN, TURN, Position, held
from fiskedam.games.wishes.reasons import Reason


class Choice(Struct, frozen=True, omit_defaults=True, gc=False):
    """The keys that a `sell-all` or `spoil` wish adds to its move."""

    market: str
    species: Species | None = None
    owner: int | None = None
    to: Literal["heap", "market"] | None = None


class WishOffer(Struct, frozen=True, gc=False):
    """A wish on offer may always be made with no choice, which declines it if it has any."""

    kind: Kind
    why_not: Reason | None
    choices: tuple[Choice, ...]  # A `buyer` wish has its choices in `Offers.buyer_reach`.


class OceanOffer(Struct, frozen=True, gc=False):
    cost: int  # In worms. It is also the card's position.
    why_not_keep: Reason | None
    wish: WishOffer


class BoatOffer(Struct, frozen=True, gc=False):
    card: str
    markets: tuple[str, ...]  # Where it may be sold.
    why_not_elsewhere: Reason | None
    wish: WishOffer


class Offers(Struct, frozen=True, gc=False):
    ocean: tuple[OceanOffer, ...]
    boats: tuple[BoatOffer, ...]  # In the order of the cards held.
    buyer_reach: tuple[tuple[str, ...], ...]  # For each buyer, where 1, 2, ... steps lead.


def offers_in(rules: Rules, position: Position) -> Offers:
    plain: set[Action] = set()
    markets: dict[int, list[int]] = {}
    choices: dict[int, list[Choice]] = {}
    for action in legal_actions(rules, position):
        verb, source, first, second = action
        if verb == MOVE_BUYER:
            continue
        if verb in (KEEP, WISH):
            plain.add(action)
        elif verb == SELL:
            markets.setdefault(source, []).append(first)
        else:
            choices.setdefault(source, []).append(_choice(rules, verb, first, second))

    def reason(verb: int, source: int) -> Reason | None:
        action = (verb, source, 0, 0)
        return None if action in plain else _reason(rules, position, action)

    def wish(source: int, card: int) -> WishOffer:
        return WishOffer(KIND_OF[card], reason(WISH, source), tuple(choices.get(source, ())))

    def in_boat(source: int, card: int) -> BoatOffer:
        allowed, elsewhere = markets[source], None
        for market in range(len(rules.markets)):
            if market not in allowed:
                elsewhere = _reason(rules, position, (SELL, source, market, 0))
                break
        names = tuple([rules.markets[market].name for market in allowed])
        return BoatOffer(CARDS[card], names, elsewhere, wish(source, card))

    ocean, cards = enumerate(position[OCEAN:BAIT]), held(position, position[TURN])
    return Offers(
        tuple([OceanOffer(at, reason(KEEP, at), wish(at, card)) for at, card in ocean]),
        tuple([in_boat(OCEAN_SIZE + cards.index(card), card) for card in cards]),
        _reach(tuple(rules.market_numbers), position[BUYERS:CLOSED], rules.buyer_steps),
    )


def offered_moves(offers: Offers) -> list[Move]:
    """Every different move that the offers describe, read as a screen reads them."""
    moves: list[Move] = []
    for at in offers.ocean:
        if not at.why_not_keep:
            moves.append(Keep(at.cost))
        moves += _wishes(offers, at.wish, at.cost, None)
    for boat in offers.boats:
        moves += [Sell(boat.card, market) for market in boat.markets]
        moves += _wishes(offers, boat.wish, None, boat.card)
    return list(dict.fromkeys(moves))


def _wishes(
    offers: Offers, offer: WishOffer, ocean: int | None, card: str | None
) -> Iterator[Wish]:
    if offer.why_not:
        return
    yield Wish(ocean, card)
    for at in offer.choices:
        yield Wish(ocean, card, species=at.species, market=at.market, owner=at.owner, to=at.to)
    if offer.kind == "buyer":
        for buyer, reach in enumerate(offers.buyer_reach):
            for steps in range(1, len(reach) + 1):
                yield Wish(ocean, card, buyer, steps)


def _choice(rules: Rules, verb: int, first: int, second: int) -> Choice:
    if verb == SELL_ALL:
        return Choice(rules.markets[second].name, SPECIES[first])
    return Choice(rules.markets[first].name, None, second, "heap" if verb == TO_HEAP else "market")


def _reason(rules: Rules, position: Position, action: Action) -> Reason:
    reason = why_not(rules, position, action).reason
    assert isinstance(reason, Reason)
    return reason


@lru_cache(maxsize=4096)
def _reach(ring: tuple[str, ...], buyers: bytes, most_steps: int) -> tuple[tuple[str, ...], ...]:
    return tuple((ring * 2)[market + 1 : market + 1 + most_steps] for market in buyers)
