"""Hints and reviews. They search a fixed amount, so the same question gets the same answer."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np

from fiskedam.bots.wishes.advice import Advice, Hint, Mistake, Review, SeatReview
from fiskedam.bots.wishes.features import Floats
from fiskedam.bots.wishes.network import CHANCE, result
from fiskedam.bots.wishes.question import Question
from fiskedam.bots.wishes.search import Branch, Search
from fiskedam.bots.wishes.why import reasons_for
from fiskedam.games.wishes.actions import MOVE_BUYER, Action
from fiskedam.games.wishes.game import preview_of
from fiskedam.games.wishes.moves import action_of, move_of
from fiskedam.games.wishes.position import OVER, SEATS, TURN
from fiskedam.games.wishes.state import State, advance

HINT_VISITS = 2_000
REVIEW_VISITS = 20_000  # For a whole game, however long.
MOST_MOVE_VISITS = 300
SHOWN = 3
SLIP = 0.01  # A smaller cost is within the coach's own error.


def hint(state: State) -> Hint:
    distinct: dict[tuple[int, ...], Branch] = {}
    for branch in studied(state, HINT_VISITS):
        # Three ways to move a buyer with one card would teach less than three different ideas.
        idea = branch.action[:2] if branch.action[0] == MOVE_BUYER else branch.action
        distinct.setdefault(idea, branch)
    best = list(distinct.values())[:SHOWN]
    return Hint(state.move_count, tuple(_advice(state, branch) for branch in best))


def review(states: Sequence[State]) -> Review:
    """`states` is the game before the first move and after each."""
    visits = min(MOST_MOVE_VISITS, REVIEW_VISITS // len(states))
    judged = []
    for state, following in pairwise(states):
        assert following.last
        action = action_of(state.rules, state.position, following.last.move)
        branches = studied(state, visits, action)
        played = next(branch for branch in branches if branch.action == action)
        judged.append((state, _bare(branches[0]), _bare(played)))
    end = states[-1]
    last = result(end.position)[CHANCE] if end.position[OVER] else chances(studied(end, visits)[0])
    chart = [*(chances(best) for _, best, _ in judged), last]
    costs = [max(0.0, _own(state, best) - _own(state, played)) for state, best, played in judged]

    def seat_review(seat: int) -> SeatReview:
        own = [index for index, state in enumerate(states[:-1]) if state.position[TURN] == seat]
        gifts = sum(
            float(chances(played)[seat] - chances(best)[seat])
            for state, best, played in judged
            if state.position[TURN] != seat
        )
        lost = sum(costs[index] for index in own)
        luck = float(last[seat] - chart[0][seat]) + lost - gifts
        slips = sorted((index for index in own if costs[index] >= SLIP), key=lambda it: -costs[it])
        mistakes = tuple(
            Mistake(index, _rounded(costs[index]), _advice(state, played), _advice(state, best))
            for index in slips[:SHOWN]
            for state, best, played in [judged[index]]
        )
        totals = _rounded(lost), _rounded(luck), _rounded(gifts)
        return SeatReview(*totals, len(own), len(own) - len(slips), mistakes)

    return Review(
        tuple(tuple(map(_rounded, row)) for row in chart),
        tuple(map(_rounded, costs)),
        tuple(map(seat_review, range(end.position[SEATS]))),
    )


def studied(state: State, visits: int, watched: Action | None = None) -> list[Branch]:
    """Every legal move, the best first. Money decides between chances that are shown as equal."""
    question = Question(state.rules, state.position, move_count=0)
    branches = Search(question, Random(state.position)).study(visits, watched)
    return sorted(branches, key=lambda branch: -round(_own(state, branch), 2))


def chances(branch: Branch) -> Floats:
    clipped = np.maximum(branch.value[CHANCE], 0)
    shares: Floats = clipped / clipped.sum()
    return shares


def _own(state: State, branch: Branch) -> float:
    return float(chances(branch)[state.position[TURN]])


def _bare(branch: Branch) -> Branch:
    """Without the tree below it, which a review would otherwise keep for every move."""
    return Branch(branch.action, branch.after, branch.guess, branch.value, branch.score)


def _advice(state: State, branch: Branch) -> Advice:
    move = move_of(state.rules, state.position, branch.action)
    why = reasons_for(state, advance(state, move, None))
    return Advice(move, _rounded(_own(state, branch)), why, preview_of(state, move))


def _rounded(chance: float) -> float:
    return round(float(chance), 4)
