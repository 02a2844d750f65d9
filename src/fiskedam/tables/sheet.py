"""The ink on the easel. It is relayed at once, and stored within a beat."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import Connection

from fiskedam.core import ink
from fiskedam.core.ink import Mark
from fiskedam.core.refusal import Refusal
from fiskedam.store import reads, writes
from fiskedam.store.writes import Write
from fiskedam.tables import limits
from fiskedam.tables.messages import Ink
from fiskedam.tables.reasons import TableReason

_marks_decoder = msgspec.json.Decoder(list[Mark])


class Sheet:
    def __init__(self, game: int, number: int, marks: Sequence[Mark] = ()) -> None:
        self.game = game
        self.number = number
        self.marks = list(marks)
        self.stored = len(marks)
        self._size = ink.size(marks)

    @property
    def is_wet(self) -> bool:
        return self.stored < len(self.marks)

    def add(self, start: int, marks: tuple[Mark, ...]) -> Ink | None:
        """Take those of the marks that are new, and return them. `start` leaves no gap."""
        held = len(self.marks)
        new = marks[held - start :]
        if not new:
            return None
        size = self._size + ink.size(new)
        if size > limits.SHEET_SIZE:
            raise Refusal(TableReason.SHEET_FULL, "The sheet can hold no more ink.")
        self.marks += new
        self._size = size
        return Ink(self.game, self.number, held, new)

    def whole(self) -> Ink:
        return Ink(self.game, self.number, 0, tuple(self.marks))

    def unstored(self, code: str) -> list[Write]:
        if not self.is_wet:
            return []
        body = msgspec.json.encode(self.marks[self.stored :])
        return [writes.add_ink(code, self.game, self.number, self.stored, body)]


def load_marks(connection: Connection, code: str, game: int, number: int) -> list[Mark]:
    try:
        bodies = reads.sheet(connection, code, game, number)
        return [mark for body in bodies for mark in _marks_decoder.decode(body)]
    except (msgspec.DecodeError, ValueError, TypeError) as error:
        raise Refusal(TableReason.TABLE_DAMAGED, "This drawing is damaged.") from error
