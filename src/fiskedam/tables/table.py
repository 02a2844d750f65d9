"""A live table. Changes take turns, and each is stored before any screen is told."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any, TypeVar

from fiskedam.core.ink import Mark
from fiskedam.core.refusal import Refusal
from fiskedam.store.errors import NotOwner, StoreError
from fiskedam.store.store import Store
from fiskedam.store.writes import Write
from fiskedam.tables.bot_turns import BotTurns
from fiskedam.tables.clock import Clock, deadline_of
from fiskedam.tables.heartbeat import Heartbeat
from fiskedam.tables.journal import Journal, Loaded
from fiskedam.tables.reasons import TableReason
from fiskedam.tables.screens import Screen, Screens
from fiskedam.tables.sheet import Sheet
from fiskedam.tables.state import Change, State
from fiskedam.tables.time_source import Time
from fiskedam.tables.views import Updates, room_view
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
        self.bots = BotTurns(self)
        self.heartbeat = Heartbeat(self)
        self.interrupt()  # Nobody knows how long it has been out of memory.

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
        easel = after.easel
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
        self.bots.follow()
        self.heartbeat.adjust()

    def hear(self, screen: Screen, hidden: bool = False) -> None:
        """Note a sign of life."""
        changed = hidden != screen.hidden
        self.screens.hear(screen, self.clock.now(), hidden)
        if changed or self.clock.hold:
            self.review()

    def review(self) -> None:
        """Stop or start the clock as the screens require, and tell them if that is news."""
        hold = self.clock.hold
        self.clock.review(self.state, self.screens)
        if self.clock.hold != hold:
            self.publish(room=False)

    def interrupt(self) -> None:
        """Stop the sand until somebody resumes."""
        self.clock.interrupt()
        self.review()

    async def save(self) -> None:
        """With the queue held: store game time and ink, so that a restart resumes from here."""
        timed = deadline_of(self.state) is not None
        if not self.closed and (timed or (self.sheet and self.sheet.is_wet)):
            await self.write([self.journal.clock_write(self.clock.now())])

    def close(self, why: Refusal, *, retry: bool) -> None:
        if self.closed:
            return
        self.closed = why
        for screen in self.screens.all:
            screen.link.dismiss(why, retry=retry)
        self.screens.all = []
        self.bots.follow()
        self.heartbeat.adjust()
        self.house.store.release(self.code)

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
            self.interrupt()  # Nobody should lose sand while their guesses cannot be kept.
            raise not_stored() from error
        if sheet:
            sheet.stored = count

    def _dismiss_forgotten(self) -> None:
        for screen in [s for s in self.screens if not self.state.room.device(s.device)]:
            self.screens.all.remove(screen)
            why = Refusal(TableReason.REMOVED, "The host has removed you from the table.")
            screen.link.dismiss(why, retry=False)


def elsewhere() -> Refusal:
    return Refusal(TableReason.TABLE_ELSEWHERE, "The table is moving. Try again in a moment.")


def not_stored() -> Refusal:
    message = "The server could not store that, so nothing changed. Its disk may be full."
    return Refusal(TableReason.NOT_STORED, message)


def _sheet_for(state: State, marks: list[Mark]) -> Sheet | None:
    return Sheet(state.room.games, state.easel.sheet, marks) if state.easel else None
