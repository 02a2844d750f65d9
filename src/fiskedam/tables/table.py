"""A live table. Changes take turns, and each is stored before any screen is told."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any, TypeVar

from fiskedam.core.ink import Mark
from fiskedam.core.refusal import Refusal
from fiskedam.core.turns import Turn
from fiskedam.store.errors import NotOwner, StoreError
from fiskedam.store.store import Store
from fiskedam.store.writes import Write
from fiskedam.tables import playing
from fiskedam.tables.bot_turns import BotTurns
from fiskedam.tables.clock import BEAT_MS, Clock, deadline_of
from fiskedam.tables.journal import Journal, Loaded
from fiskedam.tables.messages import Beat, Ink
from fiskedam.tables.reasons import TableReason
from fiskedam.tables.screens import Screen, Screens
from fiskedam.tables.sheet import Sheet
from fiskedam.tables.state import Change, State
from fiskedam.tables.time_source import Alarm, Time
from fiskedam.tables.views import Updates, encode, room_view
from fiskedam.tables.workers import Workers

T = TypeVar("T")

log = logging.getLogger("fiskedam")


@dataclass
class House:
    """What all the tables of a process share."""

    store: Store
    workers: Workers
    time: Time = field(default_factory=Time)
    random: Random = field(default_factory=SystemRandom)
    stored_changes: int = 0
    failed_writes: int = 0


class Table:
    def __init__(self, house: House, code: str, loaded: Loaded, marks: list[Mark]) -> None:
        self.house = house
        self.code = code
        self.state = loaded.state
        self.journal = Journal(house.store, code, loaded.seq, loaded.commands)
        self.screens = Screens()
        self.clock = Clock(house.time, loaded.at)
        self.sheet = _sheet_for(self.state, marks)
        self.own_cards = 0
        self.hinting = False
        self.closed: Refusal | None = None
        self.queue = asyncio.Lock()  # It is fair, so changes happen in the order they arrived.
        self.tasks: set[asyncio.Task[Any]] = set()
        self._bots = BotTurns(self, house.workers, house.time)
        self._secret = house.random.getrandbits(64)
        self._alarm: Alarm | None = None
        self._next_beat = 0
        self._tending = False
        self.clock.interrupt()
        self.clock.review(self.state, self.screens)

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Run work to its end, whatever becomes of whoever asked for it."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task

    async def catch_up(self, stamp: int) -> int:
        """With the queue held: pass deadlines due at `stamp`, and give the time to act at."""
        if self.closed:
            raise self.closed
        now = min(stamp, self.clock.now())
        while (match := self.state.match) and match.status.deadline is not None:
            if match.status.deadline > now:
                break
            change = Change.of_match(self.state, *match.expire(self.house.random))
            await self.commit(change, now)
        return max(now, match.at) if match else now

    async def commit(
        self,
        change: Change,
        at: int,
        command: str | None = None,
        *,
        also: Sequence[Write] = (),
        answer: tuple[Screen, bytes] | None = None,
    ) -> None:
        """With the queue held: store a change, make it, and tell every screen."""
        before, after = self.state, change.state
        if change.events or also or after.room != before.room:
            await self._store_with_ink(
                lambda ink: self.journal.append(before, change, at, command, [*also, *ink])
            )
            self.house.stored_changes += 1
        if command:
            self.journal.remember(command)
        self.state = after
        if after.match and after.room.games != before.room.games:
            self.clock.set(after.match.at)
        easel = after.match.status.easel if after.match else None
        held = self.sheet and (self.sheet.game, self.sheet.number)
        if held != (easel and (after.room.games, easel.sheet)):
            self.sheet = _sheet_for(after, [])
        room_changed = after.room is not before.room
        if room_changed:
            self._dismiss_forgotten()
        questions = (after.claims, after.take_back) != (before.claims, before.take_back)
        self.publish(room=room_changed or questions, answer=answer)

    async def write(self, writes: Sequence[Write]) -> None:
        """With the queue held: store something beside the log."""
        await self._store_with_ink(lambda ink: self.house.store.write(self.code, [*writes, *ink]))

    def publish(self, *, room: bool, answer: tuple[Screen, bytes] | None = None) -> None:
        if self.closed:
            return
        self.clock.review(self.state, self.screens)
        view = room_view(self.code, self.state, self.screens, self.own_cards) if room else None
        updates = Updates(self.state, self.clock, view)
        for screen in self.screens.all:
            if answer and screen is answer[0]:
                screen.link.send(updates.to(screen.device), answer[1])
            else:
                screen.link.send(updates.to(screen.device))
        self._bots.follow(bool(self.screens.all) and not self.clock.hold)
        self._set_alarm()

    def hear(self, screen: Screen, hidden: bool = False) -> None:
        """Note a sign of life."""
        changed = hidden != screen.hidden
        self.screens.hear(screen, self.clock.now(), hidden)
        if changed or self.clock.hold:
            self._review()

    def draw(self, seat_device: int | None, ink: Ink, source: Screen | None) -> None:
        """Add the artist's marks and relay them. Anybody else's, or late ones, are dropped."""
        sheet, match = self.sheet, self.state.match
        easel = match.status.easel if match else None
        if not sheet or not easel or (ink.game, ink.sheet) != (sheet.game, sheet.number):
            return
        if easel.artist is None or (match and match.players[easel.artist].device != seat_device):
            return
        if source and ink.start > len(sheet.marks):
            source.link.send(encode(sheet.whole()))
        elif added := sheet.add(ink.start, ink.marks):
            message = encode(added)
            for screen in self.screens.all:
                if screen is not source:
                    screen.link.send(message)
            if not self._alarm:
                self._set_alarm()

    def turn(self, seat: int) -> Turn:
        state = self.state
        match = state.need_game()
        return Turn(
            seat,
            state.room.seats[seat].bot or "hard",
            state.room.language(),
            state.options,
            match.game.view(match.state),
            match.game.seat_view(match.state, seat),
            tuple(self.sheet.marks) if self.sheet else (),
            self.clock.left(state),
            hash((self._secret, state.step, seat)) & 0xFFFFFFFF,
        )

    def bot_draws(self, seat: int, mark: Mark) -> None:
        sheet, easel = self.sheet, self.state.need_game().status.easel
        if sheet and easel and easel.artist == seat:
            self.draw(None, Ink(sheet.game, sheet.number, len(sheet.marks), (mark,)), None)

    def bot_moves(self, seat: int, move: Any, step: int) -> Awaitable[None]:
        return self.spawn(self._play_for_bot(seat, move, step, self.clock.now()))

    async def save(self) -> None:
        """Store the game time and the ink, so that a restart resumes from here."""
        async with self.queue:
            await self._save()

    def close(self, why: Refusal, *, retry: bool) -> None:
        if self.closed:
            return
        self.closed = why
        self._bots.follow(False)
        if self._alarm:
            self._alarm.cancel()
        for screen in self.screens.all:
            screen.link.dismiss(why, retry=retry)
        self.screens.all = []
        self.house.store.release(self.code)

    async def _play_for_bot(self, seat: int, move: Any, step: int, stamp: int) -> None:
        async with self.queue:
            try:
                now = await self.catch_up(stamp)
                state = self.state
                if step == state.step and state.seat(seat).bot and not state.take_back:
                    if not self.clock.hold:
                        change = playing.play(state, seat, move, step, now, self.house.random)
                        await self.commit(change, now)
                    return
            except Refusal as refusal:
                log.debug("a bot's move was refused", extra={"reason": refusal.reason})
        await self.house.time.sleep(BEAT_MS)  # Lest a bot that is always refused spin.

    async def _store_with_ink(self, store: Callable[[list[Write]], Awaitable[None]]) -> None:
        sheet = self.sheet
        count = len(sheet.marks) if sheet else 0
        try:
            await store(sheet.unstored(self.code) if sheet else [])
        except NotOwner as error:
            self.close(elsewhere(), retry=True)
            raise elsewhere() from error
        except StoreError as error:
            self.house.failed_writes += 1
            log.error("a write failed", extra={"cause": str(error)})
            self.clock.interrupt()  # Nobody should lose sand while their guesses cannot be kept.
            self._review()
            raise not_stored() from error
        if sheet:
            sheet.stored = count

    async def _save(self) -> None:
        if not self.closed and (deadline_of(self.state) is not None or self._has_wet_ink()):
            await self.write([self.journal.clock_write(self.clock.now())])

    def _has_wet_ink(self) -> bool:
        return self.sheet is not None and self.sheet.stored < len(self.sheet.marks)

    def _dismiss_forgotten(self) -> None:
        for screen in [s for s in self.screens if not self.state.room.device(s.device)]:
            self.screens.all.remove(screen)
            why = Refusal(TableReason.REMOVED, "The host has removed you from the table.")
            screen.link.dismiss(why, retry=False)

    def _review(self) -> None:
        hold = self.clock.hold
        self.clock.review(self.state, self.screens)
        if self.clock.hold != hold:
            self.publish(room=False)

    def _set_alarm(self) -> None:
        """Ring at the next beat or the deadline, while there is anything to count or store."""
        left = None if self.clock.hold else self.clock.left(self.state)
        now = self.house.time.now()
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        else:
            self._next_beat = now + BEAT_MS
        if not self.closed and (left is not None or self._has_wet_ink()):
            wait = self._next_beat - now
            if left is not None and not self._tending:
                wait = min(wait, left or (wait if self._doubts() else 0))
            self._alarm = self.house.time.later(max(wait, 0), self._ring)

    def _doubts(self) -> bool:
        return self.clock.in_doubt(self.state, self.screens)

    def _ring(self) -> None:
        now = self.house.time.now()
        if now >= self._next_beat:
            self._next_beat = now + BEAT_MS
            if not self.clock.hold and (left := self.clock.left(self.state)) is not None:
                beat = encode(Beat(left))
                for screen in self.screens.all:
                    screen.missed += 1
                    screen.link.send(beat)
                self._review()
        if not self._tending:
            self._tending = True
            self.spawn(self._tend(self.clock.now()))
        self._set_alarm()

    async def _tend(self, stamp: int) -> None:
        async with self.queue:
            try:
                if not self.clock.hold and not self._doubts():
                    await self.catch_up(stamp)
                await self._save()
            except Refusal:
                pass  # It has been logged, and the table has stopped or closed.
            except Exception:
                log.exception("a deadline could not be passed", extra={"table": self.code})
                self.clock.interrupt()
                self._review()
            finally:
                self._tending = False
                self._set_alarm()


def elsewhere() -> Refusal:
    return Refusal(TableReason.TABLE_ELSEWHERE, "The table is moving. Try again in a moment.")


def not_stored() -> Refusal:
    message = "The server could not store that, so nothing changed. Its disk may be full."
    return Refusal(TableReason.NOT_STORED, message)


def _sheet_for(state: State, marks: list[Mark]) -> Sheet | None:
    easel = state.match.status.easel if state.match else None
    return Sheet(state.room.games, easel.sheet, marks) if easel else None
