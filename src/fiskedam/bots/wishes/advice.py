"""What the coach says. Chances run from 0 to 1, and a shared win counts as its share."""

from typing import Literal

from msgspec import Struct

from fiskedam.games.wishes.game import Preview
from fiskedam.games.wishes.moves import Move

WhyCode = Literal[
    "wins",  # It ends the game with you first, on `money`.
    "closes",  # It closes `market`, and your prize is `money`.
    "sells",  # `count` fish bring `money` at `market`.
    "leads-market",  # You then have the most fish, `count`, in `market`. First prize is `money`.
    "keeps",  # `card` would sell for `money` at `market` now.
    "pairs",  # Your boats then hold `count` fish of the species of `card`, for one big sale.
    "raises-price",  # What you hold gains `money` in worth, as a buyer comes to `market`.
    "lowers-rival",  # What `seat` holds loses `money` in worth, as a buyer leaves `market`.
    "cashes-worms",  # Your worms bring `money`.
    "collects-worms",  # You gain `count` worms.
    "leads-worms",  # You then have the most worms, `count`, which pays `money` at the end.
    "third-boat",
    "spoils-rival",  # A fish of `seat` leaves `market` for the heap.
    "rescues-fish",  # A fish of yours leaves the heap for `market`.
    "denies",  # It takes `card`, which was worth `money` to `seat`, who plays next.
    "frees-boat",  # It throws `card` back to make room.
    "waits",  # It spends `count` worms and changes little, so others must commit first.
]


class Why(Struct, frozen=True, omit_defaults=True):
    code: WhyCode
    money: int | None = None
    count: int | None = None
    market: str | None = None
    card: str | None = None
    seat: int | None = None


class Advice(Struct, frozen=True):
    move: Move
    chance: float  # The mover's, after it.
    why: tuple[Why, ...]  # One to three, the weightiest first.
    preview: Preview


class Hint(Struct, frozen=True):
    move_count: int  # Of the position that it is for.
    moves: tuple[Advice, ...]  # Up to three, the best first.


class Mistake(Struct, frozen=True):
    index: int  # Of the move. Cut the record's moves to this many to try again.
    cost: float
    played: Advice
    better: Advice


class SeatReview(Struct, frozen=True):
    """The first chance, less `lost`, plus `luck` and `gifts`, is the last chance."""

    lost: float  # By this seat's own moves: the measure of skill.
    luck: float  # From the cards drawn, and from what the coach did not foresee.
    gifts: float  # From the other players' mistakes.
    moves: int
    best_moves: int  # Those within a point of the coach's choice.
    mistakes: tuple[Mistake, ...]  # Up to three, the costliest first.


class Review(Struct, frozen=True):
    chances: tuple[tuple[float, ...], ...]  # Each seat's, before the first move and after each.
    costs: tuple[float, ...]  # What each move cost its player.
    seats: tuple[SeatReview, ...]
