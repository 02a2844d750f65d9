"""Builds each view from nothing, so that a secret gets into one only by being named here."""

from typing import cast

from fiskedam.core.game import Easel
from fiskedam.games.salmon import guessing, offers, results, roles, turns, walking
from fiskedam.games.salmon.phases import (
    BetweenTurns,
    Disputing,
    Hooking,
    Over,
    Performing,
    Steering,
    Tasked,
)
from fiskedam.games.salmon.state import Side, State
from fiskedam.games.salmon.views import Final, PhaseName, SeatView, SideView, View, Way

CARDS_SHOWN = 5  # Or every view would grow with the length of the game.


def view(state: State) -> View:
    phase, review = state.phase, state.review
    turn = turns.next_up(state) if isinstance(phase, BetweenTurns | Disputing) else state.turn
    settled_dispute = review.dispute if review else None
    return View(
        phase=cast(PhaseName, phase.__struct_config__.tag),
        options=state.options,
        board=state.rulings.board,
        teams=state.teams,
        sides=tuple(_side_view(state, side) for side in state.sides),
        joining=roles.joining(state),
        lake=len(state.lake),
        turn=None if isinstance(phase, Over) else turn,
        opening=state.opening,
        walk=state.walk,
        ways=_ways(state) if isinstance(phase, Steering) else (),
        task=phase.task if isinstance(phase, Tasked) else None,
        guesses=state.talk.wrong,
        nod=state.talk.nod if isinstance(phase, Performing) else None,
        result=state.results[-1] if review else None,
        dispute=phase.dispute if isinstance(phase, Disputing) else settled_dispute,
        hook=state.hook,
        final=Final(results.winners(state), phase.early) if isinstance(phase, Over) else None,
    )


def seat_view(state: State, seat: int) -> SeatView:
    phase, card = state.phase, None
    if isinstance(phase, Tasked) and seat == phase.task.performer:
        card = state.face_up(phase.drawn.card)
    return SeatView(
        card=card,
        close=tuple(typed for typed in state.talk.close if typed.seat == seat),
        may_guess=guessing.may_guess(state, seat),
        moves=offers.offered(state, seat),
    )


def easel(state: State) -> Easel | None:
    phase = state.phase
    if isinstance(phase, Tasked):
        task = phase.task
    elif state.review:
        task = state.results[-1].task
    else:
        return None
    if task.medium not in ("screen", "puppet"):
        return None
    return Easel(task.sheet, task.performer if isinstance(phase, Performing) else None)


def _side_view(state: State, side: Side) -> SideView:
    picking = isinstance(state.phase, Hooking) and side.colour == state.turn
    shown = side.cards if picking else side.cards[-CARDS_SHOWN:]
    return SideView(
        colour=side.colour,
        seats=tuple(sorted(side.rota)),
        home=side.home,
        field=side.field,
        cards=tuple(state.face_up(card, ink=False) for card in shown),
        won=len(side.cards),
        lap_points=side.lap_points,
        guess_points=side.guess_points,
        score=side.score,
        up_next=next(iter(roles.performers(state, side)), None),
    )


def _ways(state: State) -> tuple[Way, ...]:
    return tuple(Way(way, walking.path(state, way)[-1]) for way in walking.DIRECTIONS)
