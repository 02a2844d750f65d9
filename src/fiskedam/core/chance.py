"""Chance is explicit: a game asks for each outcome, and the log keeps what came out."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Protocol

Outcome = str | int


class ReplayError(Exception):
    """A log disagrees with the rules that replay it."""


class Chance(Protocol):
    def draw(self, counts: Mapping[str, int]) -> str:
        """Pick one item from a bag that holds `counts` of each."""

    def roll(self, sides: int = 6) -> int:
        """Roll a die numbered from 1."""

    def ruling(self, decide: Callable[[], str]) -> str:
        """Log a judgement as an outcome, so that a better judge cannot change an old game."""


class Fresh:
    """Makes new outcomes and notes them.

    `again` holds draws that a take-back returned to the bag. They come first, in the same order,
    so nobody can fish for a better card.
    """

    def __init__(self, random: Random, again: Sequence[Outcome] = ()) -> None:
        self._random = random
        self._again = list(again)
        self.outcomes: list[Outcome] = []

    def draw(self, counts: Mapping[str, int]) -> str:
        item = self._again.pop(0) if self._again else None
        if not isinstance(item, str) or not counts.get(item):
            item = self._random.choices(tuple(counts), tuple(counts.values()))[0]
        self.outcomes.append(item)
        return item

    def roll(self, sides: int = 6) -> int:
        face = self._random.randint(1, sides)
        self.outcomes.append(face)
        return face

    def ruling(self, decide: Callable[[], str]) -> str:
        verdict = decide()
        self.outcomes.append(verdict)
        return verdict


class Recorded:
    """Gives back logged outcomes, and fails on one that could not have happened."""

    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self._left = list(outcomes)

    def draw(self, counts: Mapping[str, int]) -> str:
        item = self._next()
        if not isinstance(item, str) or not counts.get(item):
            raise ReplayError(f"{item!r} cannot be drawn here")
        return item

    def roll(self, sides: int = 6) -> int:
        face = self._next()
        if not isinstance(face, int) or not 1 <= face <= sides:
            raise ReplayError(f"a die with {sides} sides cannot show {face!r}")
        return face

    def ruling(self, decide: Callable[[], str]) -> str:
        verdict = self._next()
        if not isinstance(verdict, str):
            raise ReplayError(f"{verdict!r} is not a ruling")
        return verdict

    def finish(self) -> None:
        if self._left:
            raise ReplayError(f"nothing here calls for the outcome {self._left[0]!r}")

    def _next(self) -> Outcome:
        if not self._left:
            raise ReplayError("an outcome is missing")
        return self._left.pop(0)
