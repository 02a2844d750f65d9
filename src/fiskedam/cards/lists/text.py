"""Read typed text, CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from fiskedam.cards.lists.layout import (
    Header,
    Page,
    Row,
    find_header,
    list_entries,
    table_entries,
)
from fiskedam.cards.lists.limits import ListReason
from fiskedam.core.refusal import Refusal

_DELIMITERS = "\t;,|"
_EXCEL_HINT = re.compile(r'"?sep=([^\w\n" ])"?[,;\t]*(?=\n)', re.IGNORECASE)
_END = "\x01"  # Decoded text never holds this.
# No csv dialect has several delimiters at once, as a plain list does.
_LIST_CELL = re.compile(r' *+"((?:[^"]|"")*+)" *+(?![^,;\t])|([^,;\t]+)')


def read_text(text: str) -> Page:
    delimiters = _DELIMITERS
    if hint := _EXCEL_HINT.match(text):
        text, delimiters = text[hint.end() :], hint[1]
    found = [(header, each) for each in delimiters if (header := _header(text, each))]
    if not found:
        return Page(None, list_entries(_list_rows(text)))
    header, delimiter = max(found, key=lambda pair: _evidence(pair[0]))
    if header.names and len(header.row.cells) == 1:  # A plain list under a heading.
        if not _heads_a_list(header, text):
            return Page(None, list_entries(_list_rows(text)))
        below = (row for row in _list_rows(text) if row.line > header.row.line)
        return Page(header, list_entries(below))
    rows = _table_rows(text, delimiter)
    if delimiter == ",":
        rows = (_fitted(row, header) for row in rows)
    return Page(header, table_entries(header, rows))


def list_cells(line: str) -> list[str]:
    return [plain or quoted.replace('""', '"') for quoted, plain in _LIST_CELL.findall(line)]


def _list_rows(text: str) -> Iterator[Row]:
    for number, line in enumerate(io.StringIO(text), 1):
        if line.strip(",;\t \n"):
            yield Row(number, list_cells(line.rstrip("\n")))


def _heads_a_list(header: Header, text: str) -> bool:
    """Split at the wrong delimiter, the line `kat, hund` passes for a title over `ord`."""
    as_list = find_header(_list_rows(text))
    return as_list is not None and as_list.row.line == header.row.line


def _header(text: str, delimiter: str) -> Header | None:
    def until_fault() -> Iterator[Row]:
        try:
            yield from _table_rows(text, delimiter)
        except Refusal:  # It is raised again if this turns out to be the table's delimiter.
            yield Row(0, [])

    return find_header(until_fault())


def _evidence(header: Header) -> tuple[bool, int]:
    return bool(header.names and header.also), len(header.row.cells)


def _table_rows(text: str, delimiter: str) -> Iterator[Row]:
    # Strict csv would refuse `"Big" dog`. Lenient csv lets an open quote swallow the rest of the
    # file, which shows when the line added here doesn't come out as a row of its own.
    lines = chain(io.StringIO(text), [_END])
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    with suppress(csv.Error):  # A cell of over 128 kB.
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            if "".join(cells).strip():
                yield Row(line, cells)
            line = reader.line_num + 1
    message = "A cell never ends. Look for a quotation mark that is not closed."
    raise Refusal(ListReason.OPEN_QUOTE, message, line=line)


def _fitted(row: Row, header: Header) -> Row:
    """Cope with other answers typed without quotes: `sofa,couch,settee` under `name,also`."""
    width = len(header.row.cells)
    if row.line <= header.row.line or not header.also or not "".join(row.cells[width:]).strip():
        return row
    if header.also[-1] == width - 1:
        return Row(row.line, [*row.cells[: width - 1], ",".join(row.cells[width - 1 :])])
    message = "There are more cells than headings. Put quotes round a cell with commas."
    raise Refusal(ListReason.EXTRA_CELLS, message, line=row.line)
