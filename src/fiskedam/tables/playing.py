"""Moves, pauses and take-backs."""

from functools import cache
from random import Random
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from fiskedam.boxes.box import BoxReason
from fiskedam.core.game import AnyGame
from fiskedam.core.refusal import Refusal
from fiskedam.tables.actions import AnswerTakeBack, AskTakeBack, Pause
from fiskedam.tables.messages import TakeBackRequest
from fiskedam.tables.reasons import TableReason
from fiskedam.tables.state import Asker, Change, State


def read_move(game: AnyGame, move: Raw) -> Any:
    try:
        return _move_decoder(game.move_type).decode(move)
    except msgspec.DecodeError as error:
        raise Refusal(TableReason.MALFORMED, f"That is not a move: {error}") from error


def play(state: State, seat: int, move: Any, step: int, now: int, random: Random) -> Change:
    # The rules go first: "Bo was quicker" says more than "too late".
    match, event = state.need_game().play(seat, move, now, random)
    if step != state.step:
        raise stale()
    return Change.of_match(state, match, event)


def pause(state: State, asker: Asker, action: Pause) -> Change:
    asker.need_seat_or_host(state.room)
    state.need_game()
    return Change.of_room(state, asker.now, paused=action.paused)


def ask_take_back(state: State, asker: Asker, action: AskTakeBack) -> Change:
    asker.need_to_play(state.seat(action.seat))
    if not state.box.features.take_backs:
        raise Refusal(BoxReason.NOT_IN_THIS_GAME, "Moves cannot be taken back in this game.")
    taken = _taken_back(state, action.seat, asker.now)
    people = {s.device for s in state.room.seats if s.device is not None and not s.bot}
    if others := tuple(sorted(people - {asker.device})):
        return Change(replace(state, take_back=TakeBackRequest(action.seat, others)))
    return taken


def answer_take_back(state: State, asker: Asker, action: AnswerTakeBack) -> Change:
    request = state.take_back
    if not request:
        raise Refusal(TableReason.NOTHING_TO_ANSWER, "That request is no longer open.")
    asker.need_seat_or_host(state.room)
    if not action.agree:
        return Change(replace(state, take_back=None))
    if waiting := tuple(device for device in request.waiting if device != asker.device):
        return Change(replace(state, take_back=replace(request, waiting=waiting)))
    return _taken_back(state, request.seat, asker.now)


def stale() -> Refusal:
    return Refusal(TableReason.STALE, "The table has moved on. Look again.")


def _taken_back(state: State, seat: int, now: int) -> Change:
    taken = state.need_game().take_back(seat, now)
    if not taken:
        raise Refusal(TableReason.NOTHING_TO_TAKE_BACK, "You have not moved yet.")
    match, event = taken
    return Change(State(state.room, match, state.step + 1, state.claims), (event,))


@cache
def _move_decoder(move_type: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(move_type)
