"""Tell a table from a plain list, and pick the entries out of rows of cells."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from fiskedam.cards.lists.entries import tidy
from fiskedam.cards.lists.limits import ListReason
from fiskedam.core.refusal import Refusal

NAME_HEADINGS = ("name", "word", "navn", "ord", "motiv")
ALSO_HEADINGS = ("also", "synonyms", "også", "synonymer")
_TOTALS = ("total", "totalt", "sum", "i alt")
_ROWS_SEARCHED = 30
_MOST_TITLE_ROWS = 4


class Row(NamedTuple):
    """A row with something in it. Empty ones show as gaps in the line numbers."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(1 for cell in self.cells if cell.strip())


class Entry(NamedTuple):
    line: int
    name: str
    also: tuple[str, ...] = ()


class Header(NamedTuple):
    row: Row
    names: list[int]  # Columns. Only a header with exactly one can be read.
    also: list[int]


class Page(NamedTuple):
    """A text file or one sheet of a workbook."""

    header: Header | None
    entries: Iterable[Entry]
    sheet: str | None = None


def find_header(rows: Iterable[Row]) -> Header | None:
    """The header row. One that heads both kinds of column wins over a title such as `Ord`."""
    top = list(islice(rows, _ROWS_SEARCHED))
    headers = [
        Header(row, _columns(row, NAME_HEADINGS), _columns(row, ALSO_HEADINGS)) for row in top[:-1]
    ]
    for header in headers:
        if header.names and header.also:
            return header
    for at, header in enumerate(headers[: _MOST_TITLE_ROWS + 1]):
        headed = header.names or (header.also and (at == 0 or header.row.filled > 1))
        if headed and _are_titles(top[:at], header.row, top[at + 1]):
            return header
    return None


def table_entries(header: Header, rows: Iterable[Row]) -> Iterator[Entry]:
    name = _name_column(header)
    also = set(header.also)
    for row in rows:
        if row.line <= header.row.line or name >= len(row.cells):
            continue
        if not _repeats(header, row) and not _is_total(row, name):
            others = tuple(cell for column, cell in enumerate(row.cells) if column in also)
            yield Entry(row.line, row.cells[name], others)


def list_entries(rows: Iterable[Row]) -> Iterator[Entry]:
    """Every cell, but for a first column that counts the rows."""
    counted = 0
    for line, cells in rows:
        filled = [cell for cell in cells if cell.strip()]
        if len(filled) == 2 and filled[0].strip() == str(counted + 1) and not filled[1].isdigit():
            counted += 1
            del filled[0]
        for cell in filled:
            yield Entry(line, cell)


def _repeats(header: Header, row: Row) -> bool:
    return row.cells == header.row.cells and row.filled > 1


def _is_total(row: Row, name: int) -> bool:
    labelled = row.cells[name].strip(" :").lower() in _TOTALS
    return labelled and any(cell.strip().isdigit() or cell[:1] == "=" for cell in row.cells)


def _columns(row: Row, headings: tuple[str, ...]) -> list[int]:
    return [at for at, cell in enumerate(row.cells) if tidy(cell).lower().rstrip(":") in headings]


def _are_titles(above: list[Row], header: Row, below: Row) -> bool:
    """Whether the rows over a heading are a title, and not the start of a plain list."""
    if not above or header.line > above[-1].line + 1:
        return True
    if any(row.filled > 1 for row in above):
        return False
    return len(above) == 1 or (header.filled > 1 and len(below.cells) == len(header.cells))


def _name_column(header: Header) -> int:
    line = header.row.line
    if not header.names:
        message = f"No column is headed {', '.join(NAME_HEADINGS)}. Rename one."
        raise Refusal(ListReason.NO_NAME_COLUMN, message, line=line)
    if len(header.names) > 1:
        first, second = (tidy(header.row.cells[column]) for column in header.names[:2])
        message = f"Both “{first}” and “{second}” could hold the names. Rename one."
        raise Refusal(ListReason.TWO_NAME_COLUMNS, message, line=line, first=first, second=second)
    return header.names[0]
