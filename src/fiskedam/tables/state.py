"""All that a table's commands decide on, as values."""

from collections.abc import Container
from random import Random
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from fiskedam.boxes.box import Box
from fiskedam.boxes.catalogue import BOXES
from fiskedam.core.game import Easel
from fiskedam.core.match import Event, Match
from fiskedam.core.refusal import Refusal
from fiskedam.tables.messages import Claim, TakeBackRequest
from fiskedam.tables.reasons import TableReason
from fiskedam.tables.room import Room, Seat


class State(Struct, frozen=True):
    room: Room
    match: Match | None = None  # None in the lobby.
    step: int = 0
    # Open questions are not stored: after a restart they are asked again.
    claims: tuple[Claim, ...] = ()
    take_back: TakeBackRequest | None = None

    @property
    def box(self) -> Box:
        return BOXES[self.room.game]

    @property
    def options(self) -> Any:
        return msgspec.json.decode(self.room.options, type=self.box.options_type)

    @property
    def under_way(self) -> Match | None:
        return self.match if self.match and self.match.status.winners is None else None

    @property
    def easel(self) -> Easel | None:
        return self.match.status.easel if self.match else None

    def need_game(self) -> Match:
        match = self.under_way
        if not match:
            raise Refusal(TableReason.NO_GAME_UNDER_WAY, "No game is being played.")
        return match

    def need_lobby(self) -> None:
        if self.match:
            raise Refusal(TableReason.GAME_UNDER_WAY, "That can only be done in the lobby.")

    def seat(self, number: int) -> Seat:
        if number >= len(self.room.seats):
            raise Refusal(TableReason.NO_SUCH_SEAT, f"There is no seat {number}.")
        return self.room.seats[number]


class Asker(Struct, frozen=True, gc=False):
    """The device that sends a command, and the circumstances."""

    device: int
    now: int
    online: Container[int]
    random: Random

    def need_host(self, room: Room) -> None:
        if self.device != room.host:
            raise Refusal(TableReason.NOT_HOST, "Only the host can do that.")

    def need_seat_or_host(self, room: Room) -> None:
        if self.device != room.host and not room.holds_seat(self.device):
            raise Refusal(TableReason.NOT_SEATED, "Take a seat first.")

    def need_to_play(self, seat: Seat) -> None:
        if seat.device != self.device or seat.bot:
            raise not_your_seat()


class Change(Struct, frozen=True, gc=False):
    state: State
    events: tuple[Event, ...] = ()

    @classmethod
    def of_match(cls, state: State, match: Match, event: Event) -> "Change":
        assert state.match
        step = state.step + (match.status.moment != state.match.status.moment)
        return cls(State(state.room, match, step, state.claims), (event,))

    @classmethod
    def of_room(cls, state: State, now: int, **changes: Any) -> "Change":
        """Change the room, and tell a game that is under way about its players."""
        state = replace(state, room=replace(state.room, **changes))
        match = state.under_way
        if match and (players := state.room.players()) != match.players:
            return cls.of_match(state, *match.reseat(players, now))
        return cls(state)

    @classmethod
    def of_seat(cls, state: State, now: int, number: int, seat: Seat) -> "Change":
        seats = state.room.seats
        return cls.of_room(state, now, seats=(*seats[:number], seat, *seats[number + 1 :]))


def renumbered(state: State, match: Match | None, **changes: Any) -> State:
    """A state in which seat numbers mean something new, so that earlier commands are stale."""
    step = state.step + 1
    room = replace(state.room, seated_at=step, in_lobby=match is None, paused=False, **changes)
    return State(room, match, step)


def not_your_seat() -> Refusal:
    return Refusal(TableReason.NOT_YOUR_SEAT, "That seat is not this device's.")
