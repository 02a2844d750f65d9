"""From a screen's command to its answer."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from fiskedam.core.refusal import Refusal
from fiskedam.store import writes
from fiskedam.store.errors import StoreError
from fiskedam.tables import actions, devices, jobs, limits, lobby, playing, seating, shelf
from fiskedam.tables.messages import Command, Done, Refused
from fiskedam.tables.reasons import Problem, TableReason
from fiskedam.tables.screens import Screen
from fiskedam.tables.state import Asker, Change, State
from fiskedam.tables.table import Table, not_stored
from fiskedam.tables.views import encode
from fiskedam.tables.workers import busy

log = logging.getLogger("fiskedam")

_DECIDERS: dict[type, Callable[[State, Asker, Any], Change]] = {
    actions.AddSeat: seating.add_seat,
    actions.EditSeat: seating.edit_seat,
    actions.RemoveSeat: seating.remove_seat,
    actions.Arrange: seating.arrange,
    actions.Choose: lobby.choose,
    actions.ToLobby: lobby.to_lobby,
    actions.Pause: playing.pause,
    actions.AskTakeBack: playing.ask_take_back,
    actions.AnswerTakeBack: playing.answer_take_back,
    actions.ClaimSeat: devices.claim_seat,
    actions.AnswerClaim: devices.answer_claim,
    actions.TakeControls: devices.take_controls,
    actions.Lock: devices.lock,
    actions.Speak: devices.speak,
}
_ABOUT_SEATS = (
    actions.EditSeat
    | actions.RemoveSeat
    | actions.Arrange
    | actions.ClaimSeat
    | actions.Start
    | actions.Rematch
    | actions.ToLobby
)
_ABOUT_THE_POSITION = actions.AskTakeBack | actions.AnswerTakeBack | actions.Preview | actions.Hint


def submit(table: Table, screen: Screen, command: Command) -> None:
    """The command is timed by its arrival, however long it then waits for its turn."""
    if len(table.tasks) >= limits.QUEUED_COMMANDS:
        refuse(screen, command.id, busy())
    else:
        table.spawn(_answer(table, screen, command, table.clock.now()))


def refuse(screen: Screen, command: str | None, why: Refusal) -> None:
    screen.link.send(encode(Refused(command, Problem.of(why))))


async def _answer(table: Table, screen: Screen, command: Command, stamp: int) -> None:
    try:
        if isinstance(command.action, actions.Hint):
            await _hint(table, screen, command, command.action.seat)
        else:
            async with table.queue:
                await _carry_out(table, screen, command, stamp)
    except Refusal as refusal:
        refuse(screen, command.id, refusal)
    except StoreError as error:
        log.error("a read failed", extra={"cause": str(error)})
        refuse(screen, command.id, not_stored())
    except Exception:
        log.exception("a command failed", extra={"table": table.code})
        refuse(screen, command.id, Refusal(TableReason.BUSY, "Something went wrong. Try again."))


async def _carry_out(table: Table, screen: Screen, command: Command, stamp: int) -> None:
    key, action, done = f"{screen.device}:{command.id}", command.action, encode(Done(command.id))
    if table.journal.has(key):
        screen.link.send(done)
        return
    now = await table.catch_up(stamp)
    state, random = table.state, table.house.random
    asker = Asker(screen.device, now, table.screens, random)
    if isinstance(action, actions.Play):
        asker.need_to_play(state.seat(action.seat))
        if table.clock.hold in ("asked", "outage"):
            raise Refusal(TableReason.PAUSED, "The game is paused.")
        move = playing.read_move(state.box.game, action.move)
        change = playing.play(state, action.seat, move, command.step, now, random)
    else:
        _check_current(state, screen, command)
        if isinstance(action, actions.Preview):
            screen.link.send(encode(Done(command.id, _preview(state, asker, action))))
            return
        if isinstance(action, actions.DeleteTable):
            await _delete(table, screen, asker, done)
            return
        change = await _decide(table, asker, action)
    await table.commit(change, now, key, answer=(screen, done))


async def _decide(table: Table, asker: Asker, action: actions.Action) -> Change:
    state = table.state
    if isinstance(action, actions.Start | actions.Rematch):
        asker.need_seat_or_host(state.room)
        wanted = state.box.features.own_cards
        cards = await shelf.load_cards(table.house.store, state.room.owner) if wanted else []
        table.own_cards = len(cards) if wanted else table.own_cards
        # In a thread, since dealing from thousands of own cards takes most of a second.
        if isinstance(action, actions.Start):
            return await asyncio.to_thread(lobby.start, state, asker, action, cards)
        return await asyncio.to_thread(lobby.rematch, state, asker, action, cards)
    change = _DECIDERS[type(action)](state, asker, action)
    if isinstance(action, actions.Pause) and not action.paused:
        table.clock.resume()
    return change


def _check_current(state: State, screen: Screen, command: Command) -> None:
    if not state.room.device(screen.device):
        raise Refusal(TableReason.REMOVED, "The host has removed you from the table.")
    if isinstance(command.action, _ABOUT_SEATS) and command.step < state.room.seated_at:
        raise playing.stale()
    if isinstance(command.action, _ABOUT_THE_POSITION) and command.step != state.step:
        raise playing.stale()


def _preview(state: State, asker: Asker, action: actions.Preview) -> Struct:
    asker.need_to_play(state.seat(action.seat))
    match = state.need_game()
    return state.box.preview(match, action.seat, playing.read_move(match.game, action.move))


async def _delete(table: Table, screen: Screen, asker: Asker, done: bytes) -> None:
    asker.need_host(table.state.room)
    sheet, table.sheet = table.sheet, None  # Or its last ink would be stored after all.
    try:
        await table.write(writes.drop_table(table.code))
    finally:
        table.sheet = sheet
    screen.link.send(done)
    table.close(Refusal(TableReason.TABLE_DELETED, "The host has deleted the table."), retry=False)


async def _hint(table: Table, screen: Screen, command: Command, seat: int) -> None:
    """Think outside the queue. The hint is given only once everyone can see that it was."""
    house, key = table.house, f"{screen.device}:{command.id}"
    _check_current(table.state, screen, command)
    Asker(screen.device, 0, table.screens, house.random).need_to_play(table.state.seat(seat))
    if table.hinting:
        raise busy()
    table.hinting = True
    try:
        hint = await house.workers.run(jobs.hint, table.state.room.game, table.bots.turn(seat))
    finally:
        table.hinting = False
    async with table.queue:
        now = await table.catch_up(table.clock.now())
        state = table.state
        _check_current(state, screen, command)
        asked = replace(state.seat(seat), hints=state.seat(seat).hints + 1)
        change = (
            Change(state) if table.journal.has(key) else Change.of_seat(state, now, seat, asked)
        )
        await table.commit(change, now, key, answer=(screen, encode(Done(command.id, hint))))
