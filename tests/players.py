"""Players for either game that know only what a screen is sent, as decoded JSON."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

Json = dict[str, Any]

_SALMON_PROGRESS = {"roll", "go", "take", "put-back", "ready", "vote", "finish"}


def offered(game: str, seat_view: Json | None) -> list[Json]:
    """Every move that a seat view lists. Salmon Lake's typed guesses are not among them."""
    if seat_view is None:
        return []
    if game == "salmon":
        return list(seat_view["moves"])
    return list({str(move): move for move in _wishes_moves(seat_view)}.values())


def pick(
    game: str, view: Json, seat_views: Mapping[Any, Json | None], random: Random
) -> tuple[int, Json] | None:
    """A seat and a move that takes the game towards its end, or None while there is only waiting.

    `seat_views` are those of one device or of several. Their keys may be text, as in JSON.
    """
    seats = {int(seat): mine for seat, mine in seat_views.items() if mine is not None}
    if game == "salmon":
        moves = list(_salmon_moves(view, seats, random))
    else:
        moves = [(seat, move) for seat, mine in seats.items() for move in offered(game, mine)]
        # Wishes alone never end a game.
        catches = [(seat, move) for seat, move in moves if move["do"] != "wish"]
        if catches and random.random() < 0.7:
            moves = catches
    return random.choice(moves) if moves else None


def _salmon_moves(view: Json, seats: dict[int, Json], random: Random) -> Iterator[tuple[int, Json]]:
    wanted = {"accept", "nobody"} if view["task"] else set()
    card = next((mine["card"] for mine in seats.values() if mine["card"]), None)
    for seat, mine in seats.items():
        yield from ((seat, m) for m in mine["moves"] if m["do"] in _SALMON_PROGRESS | wanted)
        if mine["may_guess"]:
            yield seat, {"do": "guess", "text": f"thing {random.randrange(1000)}"}
            if card:
                yield seat, {"do": "guess", "text": random.choice(list(card["names"].values()))}


def _wishes_moves(offers: Json) -> Iterator[Json]:
    for place in offers["ocean"]:
        if not place["why_not_keep"]:
            yield {"do": "keep", "ocean": place["cost"]}
        yield from _wishes(offers, place["wish"], {"do": "wish", "ocean": place["cost"]})
    for boat in offers["boats"]:
        for market in boat["markets"]:
            yield {"do": "sell", "card": boat["card"], "market": market}
        yield from _wishes(offers, boat["wish"], {"do": "wish", "card": boat["card"]})


def _wishes(offers: Json, wish: Json, plain: Json) -> Iterator[Json]:
    if wish["why_not"]:
        return
    yield plain
    for choice in wish["choices"]:
        yield plain | choice
    if wish["kind"] == "buyer":
        for buyer, reach in enumerate(offers["buyer_reach"]):
            for steps in range(1, len(reach) + 1):
                yield plain | {"buyer": buyer, "steps": steps}
