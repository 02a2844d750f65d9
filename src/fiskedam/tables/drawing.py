"""Who may draw, and passing their ink on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fiskedam.core.ink import Mark
from fiskedam.tables.messages import Ink
from fiskedam.tables.screens import Screen
from fiskedam.tables.views import encode

if TYPE_CHECKING:
    from fiskedam.tables.table import Table

_RESEND_SHEET_MS = 1000  # All that follows a gap has a gap too, and a sheet may be large.


def from_screen(table: Table, screen: Screen, ink: Ink) -> None:
    """Marks that are late, or not the artist's, are dropped without a word: they come in floods."""
    sheet, artist = table.sheet, _artist(table)
    if not sheet or artist is None or ink.sheet != sheet.number or ink.game != sheet.game:
        return
    seat = table.state.room.seats[artist]
    if seat.device != screen.device or seat.bot:
        return
    if ink.start <= len(sheet.marks):
        _relay(table, sheet.add(ink.start, ink.marks), screen)
    elif (now := table.house.time.now()) >= screen.next_sheet_at:
        screen.next_sheet_at = now + _RESEND_SHEET_MS
        screen.link.send(encode(sheet.whole()))


def from_bot(table: Table, seat: int, mark: Mark) -> None:
    if table.sheet and _artist(table) == seat:
        _relay(table, table.sheet.add(len(table.sheet.marks), (mark,)), None)


def _artist(table: Table) -> int | None:
    easel = table.state.easel
    return easel.artist if easel else None


def _relay(table: Table, added: Ink | None, source: Screen | None) -> None:
    if added:
        message = encode(added)
        for screen in table.screens.all:
            if screen is not source:
                screen.link.send(message)
        table.heartbeat.keep_going()
