"""While the sand runs: a beat a second, deadlines passed, and time and ink stored."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from fiskedam.core.refusal import Refusal
from fiskedam.tables.clock import BEAT_MS
from fiskedam.tables.messages import Beat
from fiskedam.tables.time_source import Alarm
from fiskedam.tables.views import encode

if TYPE_CHECKING:
    from fiskedam.tables.table import Table

log = logging.getLogger("fiskedam")


class Heartbeat:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._alarm: Alarm | None = None
        self._next_beat = 0
        self._tending = False

    def keep_going(self) -> None:
        if not self._alarm:
            self.adjust()

    def adjust(self) -> None:
        """Ring at the next beat or the deadline, while there is anything to count or store."""
        table, time = self._table, self._table.house.time
        if self._alarm:
            self._alarm.cancel()
        left = self._running_out()
        if table.closed or (left is None and not (table.sheet and table.sheet.is_wet)):
            self._alarm = None
            return
        if not self._alarm:
            self._next_beat = time.now() + BEAT_MS
        wait = max(0, self._next_beat - time.now())
        if left is not None and not self._tending and (left or not self._in_doubt()):
            wait = min(wait, left)
        self._alarm = time.later(wait, self._ring)

    def _running_out(self) -> int | None:
        clock = self._table.clock
        return None if clock.hold else clock.left(self._table.state)

    def _in_doubt(self) -> bool:
        return self._table.clock.in_doubt(self._table.state, self._table.screens)

    def _ring(self) -> None:
        table, now = self._table, self._table.house.time.now()
        if now >= self._next_beat:
            self._next_beat = now + BEAT_MS
            if (left := self._running_out()) is not None:
                beat = encode(Beat(left))
                for screen in table.screens.all:
                    screen.missed += 1
                    screen.link.send(beat)
                table.review()
        if not self._tending:
            self._tending = True
            table.spawn(self._tend(table.clock.now()))
        self.adjust()

    async def _tend(self, stamp: int) -> None:
        table = self._table
        async with table.queue:
            try:
                if not table.clock.hold and not self._in_doubt():
                    await table.catch_up(stamp)
                await table.save()
            except Exception as error:
                if not isinstance(error, Refusal):
                    log.exception("a deadline could not be passed", extra={"table": table.code})
                table.interrupt()
            finally:
                self._tending = False
                self.adjust()
