"""Play by rules of thumb: look one move ahead, and put a price in dollars on what is there."""

from math import exp
from random import Random

from msgspec import Struct

from fiskedam.bots.wishes.question import Question
from fiskedam.games.wishes.actions import (
    KEEP,
    SELL,
    SELL_ALL,
    WISH,
    Action,
    card_at,
    markets_for,
)
from fiskedam.games.wishes.pieces import (
    FIRST_BOATS,
    FISH_ON,
    HEAP_LIMIT,
    KIND_OF,
    NO_CARD,
    SPECIES_OF,
    WORM_PRIZES,
    Rules,
)
from fiskedam.games.wishes.play import play, price, shares
from fiskedam.games.wishes.position import (
    BAIT,
    BOATS,
    CLOSED,
    HEAP,
    LIMITS_USED,
    OCEAN,
    OVER,
    SEATS,
    TURN,
    WORMS,
    Position,
    by_seat,
    fish_in,
    held,
    money,
    winners,
)

WIN = 1000.0


class Weights(Struct, frozen=True):
    """Dollars, or the part of a sum of dollars that counts."""

    held_price: float = 0.55  # Of what a card in a boat would sell for now.
    held_fish: float = 0.4
    held_pair: float = 0.5  # Two cards of a species, where `sell-all` is in the deck.
    held_wish: float = 0.5  # A `sell-all` or `worms` card that can be thrown back later.
    free_boat: float = 0.5
    third_boat: float = 1.5  # At the start. It shrinks as limit cards are used.
    worm: float = 0.35
    reach: float = 0.3  # Each of the first three worms, which open up the ocean.
    worm_prize: float = 0.2
    late_worm_prize: float = 0.15  # More for each limit card used.
    market_prize: float = 0.8  # Of the prize that a full market would pay.
    market_fish: float = 0.3
    heap_fine: float = 0.6
    threat: float = 0.5  # Of the prize that the next player can take by closing a market.
    left_in_ocean: float = 0.2  # Of the best catch that the next player is left.
    leader: float = 0.5  # How far the best rival counts, rather than the average one.


def best_by_thumb(question: Question, random: Random, weights: Weights = Weights()) -> Action:  # noqa: B008
    rules, position = question.rules, question.position
    actions = question.actions()
    random.shuffle(actions)
    seat = position[TURN]
    return max(actions, key=lambda it: lead(rules, play(rules, position, it), seat, weights))


def plausible(question: Question, random: Random) -> Action:
    """A beginner's move: catch something near, sell it soon, and now and then make a wish."""
    position, actions = question.position, question.actions()

    def appeal(action: Action) -> float:
        verb, source, _, _ = action
        if verb in (SELL, SELL_ALL):
            return 3.0
        if verb == KEEP:
            return 3.0 * exp(-source / 2)
        kind = KIND_OF[card_at(position, source)]
        if verb == WISH:
            wants_boat = kind == "boat" and position[BOATS + position[TURN]] == FIRST_BOATS
            has_worms = kind == "worms" and position[WORMS + position[TURN]] > source + 2
            return 2.0 if wants_boat or has_worms else 0.0
        return 0.03

    return random.choices(actions, [appeal(action) for action in actions])[0]


def lead(rules: Rules, position: Position, seat: int, weights: Weights) -> float:
    """How far ahead a seat that has just moved seems to be."""
    if position[OVER]:
        won = winners(position)
        return WIN / len(won) if seat in won else money(position, seat) - WIN
    worths = _worths(rules, position, weights)
    own = worths.pop(seat)
    return own - weights.leader * max(worths) - (1 - weights.leader) * sum(worths) / len(worths)


def _worths(rules: Rules, position: Position, w: Weights) -> list[float]:
    seats, used, following = range(position[SEATS]), position[LIMITS_USED], position[TURN]
    top = rules.limits[used]
    prices = [price(rules, position, market) for market in range(len(rules.markets))]

    def best_price(card: int) -> int:
        return max([prices[market] for market in markets_for(rules, position, SPECIES_OF[card])])

    def in_boat(card: int) -> float:
        has_wish = rules.house.boat_wishes and KIND_OF[card] in ("sell-all", "worms")
        per_fish = w.held_price * best_price(card) + w.held_fish
        return FISH_ON[card] * per_fish + w.held_wish * has_wish

    worms, heap = by_seat(position, WORMS), by_seat(position, HEAP)
    worm_prizes, fines = shares(worms, *WORM_PRIZES), shares(heap, top.first, top.second)
    worths = []
    for seat in seats:
        cards, boats = held(position, seat), position[BOATS + seat]
        pairs = len(cards) - len({SPECIES_OF[card] for card in cards})
        worths.append(
            money(position, seat)
            + sum([in_boat(card) for card in cards])
            + w.held_pair * pairs * bool(rules.mix["sell-all"])
            + w.free_boat * (len(cards) < boats)
            + w.third_boat * (boats - FIRST_BOATS) * (1 - used / len(rules.limits))
            + w.worm * worms[seat]
            + w.reach * min(worms[seat], 3)
            + (w.worm_prize + w.late_worm_prize * used) * worm_prizes[seat]
            - w.heap_fine * fines[seat] * (sum(heap) / HEAP_LIMIT) ** 2
        )

    for market in range(len(rules.markets)):
        fish = fish_in(position, market)
        if position[CLOSED + market] or not (total := sum(fish)):
            continue
        part = w.market_prize * min(1.0, total / top.limit)
        for seat, prize in enumerate(shares(fish, top.first, top.second)):
            worths[seat] += part * prize + w.market_fish * fish[seat]
        for card in held(position, following):
            if total + FISH_ON[card] >= top.limit and market in rules.buying[SPECIES_OF[card]]:
                closed = tuple(fish[seat] + FISH_ON[card] * (seat == following) for seat in seats)
                for seat, prize in enumerate(shares(closed, top.first, top.second)):
                    worths[seat] += w.threat * (1 - part / 2) * prize
                break

    worths[following] += w.left_in_ocean * max(
        in_boat(card) + w.worm * (position[BAIT + cost] - cost)
        for cost, card in enumerate(position[OCEAN:BAIT][: worms[following] + 1])
        if card != NO_CARD
    )
    return worths
